// Starts the engine behind the first screen, or says why it has failed.
import { hasEnteredBefore } from "./choices.js";
import { listenForQuestions, startEngine } from "./engine.js";
import { followAddress, wantedPage } from "./frame.js";
import { element, showFailure, showProgress } from "./notices.js";
import { SITE } from "./places.js";
import { adviseHomeScreen } from "./storage.js";
import { chooseVersion, keepEarlyFiles, keepNewestVersion } from "./versions.js";

const SERVICE_WORKER = `${SITE}service_worker.js`;
const STORAGE_ERRORS = ["QuotaExceededError", "SecurityError"];

async function start() {
  let failure = "no-storage"; // The notice for the step that is under way.
  try {
    listenForQuestions();
    await comeUnderServiceWorker();
    if (!(await chooseVersion())) return location.reload();
    failure = "not-downloaded";
    await keepEarlyFiles(showProgress);
    failure = "not-started";
    await startEngine();
    await followAddress();
  } catch (error) {
    const isOfStorage = error instanceof DOMException && STORAGE_ERRORS.includes(error.name);
    showFailure(isOfStorage ? "no-storage" : failure, error);
  }
  element("starting").hidden = true;
  document.documentElement.classList.remove("is-opening");
  element("enter").removeAttribute("aria-busy");
  // Also after a failure, which a newer version may mend.
  addEventListener("online", update);
  await update();
}

async function update() {
  try {
    await keepNewestVersion();
  } catch {
    // There is no connection or no room. The next try goes on from what has arrived.
  }
}

async function comeUnderServiceWorker() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller?.scriptURL === SERVICE_WORKER) return;
  const isControlled = new Promise((resolve) => {
    serviceWorker.addEventListener("controllerchange", resolve);
  });
  const registration = await serviceWorker.register(SERVICE_WORKER);
  registration.active?.postMessage("claim");
  await isControlled;
}

/** Whoever has played here before goes on to the pages unasked. */
function offerEntry() {
  if (hasEnteredBefore() && !wantedPage()) history.replaceState(null, "", "#/");
  document.documentElement.classList.toggle("is-opening", Boolean(wantedPage()));
  const showWaiting = () => {
    element("enter").setAttribute("aria-busy", String(Boolean(wantedPage())));
  };
  addEventListener("popstate", showWaiting);
  element("enter").addEventListener("click", showWaiting);
  showWaiting();
}

// pages/obstacles.js has looked at the browser already.
if (!document.documentElement.classList.contains("has-failed")) {
  offerEntry();
  adviseHomeScreen();
  start();
}
