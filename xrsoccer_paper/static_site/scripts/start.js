// Starts the engine behind the first screen, or says why it cannot.
import { listenForQuestions, startEngine } from "./engine.js";
import { followAddress, wantedPage } from "./frame.js";
import { hideNotice, showNotice, showProgress, watchButtons } from "./notices.js";
import { SITE } from "./places.js";
import { adviseHomeScreen } from "./storage.js";
import { chooseVersion, keepEarlyFiles, keepNewestVersion } from "./versions.js";

/** Returns the name of a notice, if the browser lacks something. */
function obstacle() {
  if (!isSecureContext || location.protocol === "file:") return "needs-https";
  if (!("WebAssembly" in window && "locks" in navigator)) return "too-old";
  if (!("serviceWorker" in navigator && "caches" in window)) return "no-storage";
  return undefined;
}

async function start() {
  listenForQuestions();
  await comeUnderServiceWorker();
  if (!(await chooseVersion())) {
    location.reload();
    return;
  }
  adviseHomeScreen();
  await during("not-downloaded", keepEarlyFiles(showProgress));
  await during("not-started", startEngine());
  if (wantedPage()) {
    await new Promise((resolve) => followAddress(() => resolve(undefined)));
  } else {
    followAddress(() => {});
  }
}

async function comeUnderServiceWorker() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller?.scriptURL === `${SITE}service_worker.js`) return;
  const isControlled = new Promise((resolve) => {
    serviceWorker.addEventListener("controllerchange", resolve);
  });
  const registration = await serviceWorker.register(`${SITE}service_worker.js`);
  registration.active?.postMessage("claim");
  await isControlled;
}

/**
 * Names the notice for a step's failure.
 * @param {string} name
 * @param {Promise<void>} step
 */
async function during(name, step) {
  failure = name;
  await step;
}

let failure = "no-storage";

async function startOrSayWhyNot() {
  try {
    await start();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    showNotice(isFull ? "no-storage" : failure, String(error));
  }
  hideNotice("downloading");
  hideNotice("starting");
  // Also after a failure, which a newer version may mend.
  await keepNewestVersion().catch(console.info);
}

watchButtons();
const lack = obstacle();
if (lack) {
  showNotice(lack);
} else {
  startOrSayWhyNot();
}
