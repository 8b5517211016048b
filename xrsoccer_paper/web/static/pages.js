// Sends forms without leaving the page, keeps what was typed, and keeps a page current.
// Every page comes whole from the server.
import { enterMoves } from "./referee.js";
import { traceLines } from "./tracing.js";
import { all, one } from "./finding.js";
import { copyEntries, forgetEntries, keepEntries } from "./keeping.js";

const alert = one("#alert", HTMLElement);
const progress = one("#progress", HTMLElement);
let offline = document.documentElement.dataset.offline ?? "";
let isBusy = false;
let turn = 0; // Counts what the user has sent, so that an older answer never hides a newer one.
/** The request that this page answers, if it is not its address. @type {Request | undefined} */
let source;

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  progress.hidden = !busy;
}

/** Nobody scrolls a projector, so its letters are as large as lets everything show. */
function fillWall() {
  const [wall] = all(".wall main", HTMLElement);
  if (!wall) return;
  const { clientWidth, clientHeight } = document.documentElement;
  wall.style.fontSize = "";
  for (let size = clientWidth / 42; clientWidth >= 700 && size >= 10; size *= 0.97) {
    wall.style.fontSize = `${size}px`;
    if (document.documentElement.scrollHeight <= clientHeight) break;
  }
}

function start() {
  keepEntries();
  fillWall();
  if (document.querySelector("[data-ways]")) enterMoves();
  if (document.querySelector("[data-marks]")) traceLines();
  for (const picture of all("img.paper", HTMLImageElement).filter((each) => !each.complete)) {
    progress.hidden = false;
    picture.onload = picture.onerror = () => (progress.hidden = !isBusy);
  }
  sendWhatWaits();
}

function sendWhatWaits() {
  for (const form of all("form[data-at-once]", HTMLFormElement)) {
    form.requestSubmit(form.querySelector("button"));
  }
}

/** @param {Document} page */
function takeLanguage(page) {
  copyEntries(page);
  one("header", HTMLElement).replaceWith(page.querySelector("header") ?? "");
  progress.replaceChildren(page.querySelector("#progress span") ?? "");
  progress.ariaLabel = progress.textContent;
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  offline = page.documentElement.dataset.offline ?? "";
  one("header summary", HTMLElement).focus();
}

/** A fault shows above the page, which stays as it is. @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const fault = page.getElementById("fault");
  const main = page.querySelector("main");
  const isOwnFault = fault && document.querySelector("main #fault");
  alert.replaceChildren(isOwnFault ? "" : (fault ?? (main ? "" : offline)));
  for (const wayOut of all(`[data-after="${fault?.dataset.code}"]`, HTMLElement)) {
    wayOut.hidden = false;
    wayOut.scrollIntoView({ block: "center" });
  }
  if ((fault && !isOwnFault) || !main) return;
  if (page.documentElement.lang !== document.documentElement.lang) takeLanguage(page);
  const focused = document.activeElement?.closest("[id]");
  for (const { id } of all("details[open][id]", HTMLElement)) {
    if (!id.startsWith("table-")) page.getElementById(id)?.setAttribute("open", "");
  }
  one("main", HTMLElement).replaceWith(main);
  one("#spoken", HTMLElement).textContent = main.querySelector("#verdict")?.textContent ?? "";
  start();
  const twin = focused && document.getElementById(focused.getAttribute("data-for") ?? focused.id);
  (twin?.querySelector("summary") ?? twin)?.focus({ preventScroll: true });
}

/**
 * One request at a time, so that a double tap sends nothing twice.
 * @param {Request | string} request
 * @param {(response: Response) => Promise<(() => void) | void>} handle returns what to do next
 */
async function send(request, handle, seconds = 180) {
  if (isBusy) return;
  setBusy(true);
  turn += 1;
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    const next = await handle(await fetch(request, { signal }));
    setBusy(false);
    next?.();
  } catch {
    setBusy(false);
    alert.textContent = offline;
  }
}

/** @param {Response} response */
async function toShow(response) {
  const html = await response.text();
  return () => show(html);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "get" && !("live" in form.dataset)) return void (progress.hidden = false);
  event.preventDefault();
  const body = new FormData(form);
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  if (form.method === "get") {
    const query = new URLSearchParams([...body].map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", `?${query}`);
    return showAddress();
  }
  const request = new Request(form.action, { method: "POST", body });
  const again = "onlyReads" in form.dataset ? request.clone() : undefined;
  if ("live" in form.dataset) form.reset(); // So that the same photo can be chosen again.
  /** @param {Response} response */
  async function handle(response) {
    if (response.ok) source = again;
    if (response.ok) forgetEntries(form);
    if (!response.redirected) return toShow(response);
    return () => {
      setBusy(true);
      location.assign(response.url);
    };
  }
  send(request, handle, form.id === "entry" ? 15 : undefined);
});

/** The choices may change again while their page is on its way. */
function showAddress() {
  const asked = location.href;
  send(asked, async (response) => (location.href === asked ? toShow(response) : showAddress));
}

/** @param {string} code */
function switchLanguage(code) {
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  one(".languages", HTMLDetailsElement).open = false;
  if (code === document.documentElement.lang) return;
  send(address.href, async (response) => toShow(source ? await fetch(source.clone()) : response));
}

// An answer can come between the two taps of a double tap, and the second would act on it.
/** @type {MouseEvent | undefined} */
let lastClick;
document.addEventListener("keydown", () => (lastClick = undefined));
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button, a");
  const last = lastClick;
  lastClick = button && event.detail ? event : undefined;
  if (!lastClick || !last || event.timeStamp - last.timeStamp > 350) return;
  if (Math.hypot(event.x - last.x, event.y - last.y) < 20) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form[data-live]");
  if (form instanceof HTMLFormElement) form.requestSubmit();
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || link.protocol === "blob:") return;
  if (event.defaultPrevented) return;
  if (!link.matches("[download], [lang]")) return void (progress.hidden = false);
  event.preventDefault();
  if (link.lang) return switchLanguage(link.lang);
  send(link.href, async (response) => {
    if (!response.ok) return toShow(response);
    const file = document.createElement("a");
    const names = response.headers.get("Content-Disposition") ?? "";
    file.download = decodeURIComponent(names.match(/([^='" ]+)"?$/)?.[1] ?? "");
    file.href = URL.createObjectURL(await response.blob());
    file.click();
  });
});

alert.addEventListener("click", () => getSelection()?.isCollapsed && alert.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && setBusy(false));
addEventListener("resize", fillWall);
document.fonts.addEventListener("loadingdone", fillWall);

const isShown = (/** @type {HTMLElement} */ element) => element.offsetHeight > 0;

async function watch() {
  const { version, every } = one("main", HTMLElement).dataset;
  const choices = "details select:focus, details input:focus:valid";
  const isChoosing = document.querySelector(choices) || all("[popover]", HTMLElement).some(isShown);
  if (version && !isBusy && !isChoosing && !document.hidden) {
    const address = new URL(location.href);
    const before = turn;
    address.searchParams.set("since", version);
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(10000) });
      const html = await response.text();
      if (html && before === turn) show(html);
      else if (alert.textContent === offline) {
        alert.replaceChildren();
        sendWhatWaits();
      }
    } catch {
      alert.textContent = offline;
    }
  }
  setTimeout(watch, Number(every ?? 4000));
}

// The cookie has the secret now, and the screen may be projected.
const address = new URL(location.href);
address.searchParams.delete("token");
address.searchParams.delete("lang");
history.replaceState(null, "", address);
start();
setTimeout(watch, 1000);
