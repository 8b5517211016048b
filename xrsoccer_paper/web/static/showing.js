// Puts an answer in place of the page, keeping the focus and what is unfolded.
//
// data-after  on a hidden element: the code of the fault that it is the way out of.
// data-for    on an element with an id: the id that takes over its focus.
import { shownChoosers } from "./choosers.js";
import { all, one, targetOf } from "./elements.js";
import { copyEntries } from "./entries.js";
import { progress, showAlert, showOfflineAlert } from "./notices.js";

/** @type {(() => void)[]} */
const setUps = [];

/**
 * Runs `setUp` now, and again each time that an answer has replaced the page.
 * @param {() => void} setUp
 */
export function onEachPage(setUp) {
  setUps.push(setUp);
  setUp();
}

/**
 * Shows a page. A fault shows above the present page, which stays as it is.
 * @param {string} html
 */
export function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const main = page.querySelector("main");
  const fault = page.getElementById("fault");
  const isOnFaultPage = document.querySelector("main #fault") !== null;
  if (!main) {
    showOfflineAlert(); // The answer is none of our pages.
  } else if (fault && !isOnFaultPage) {
    showFault(fault);
  } else {
    replacePage(page, main);
  }
}

/** @param {HTMLElement} fault */
function showFault(fault) {
  showAlert(fault);
  for (const wayOut of all(`[data-after="${fault.dataset.code}"]`, HTMLElement)) {
    wayOut.hidden = false;
    wayOut.scrollIntoView({ block: "center" });
  }
}

/**
 * @param {Document} page
 * @param {HTMLElement} main
 */
function replacePage(page, main) {
  if (page.documentElement.lang !== document.documentElement.lang) {
    copyEntries(page);
    translateSurroundings(page);
  }
  const focused = document.activeElement?.closest("[id]");
  copyOpenFolds(page);
  keepNews(page);
  one("main", HTMLElement).replaceWith(main);
  one("#spoken", HTMLElement).textContent = main.querySelector("#verdict")?.textContent ?? "";
  for (const setUp of setUps) setUp();
  if (focused) focusOn(focused.getAttribute("data-for") ?? focused.id);
}

/**
 * Takes the words outside <main> from a page in another language.
 * @param {Document} page
 */
function translateSurroundings(page) {
  one("header", HTMLElement).replaceWith(page.querySelector("header") ?? "");
  progress.replaceChildren(page.querySelector("#progress span") ?? "");
  progress.setAttribute("aria-label", progress.textContent ?? "");
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  one("#sentences", HTMLElement).replaceWith(page.querySelector("#sentences") ?? "");
  one("header summary", HTMLElement).focus();
}

/**
 * Opens in `page` the folds and choosers that are open now.
 * @param {Document} page
 */
function copyOpenFolds(page) {
  for (const fold of all("details[open][id]", HTMLElement)) {
    page.getElementById(fold.id)?.setAttribute("open", "");
  }
  for (const chooser of shownChoosers()) page.getElementById(chooser.id)?.removeAttribute("hidden");
}

/**
 * What was said only once stays until it is dismissed, however soon the next answer comes.
 * A new draw ends it, since it may be true no longer.
 * @param {Document} page
 */
function keepNews(page) {
  const news = page.getElementById("news");
  if (!news || news.dataset.draw !== document.getElementById("news")?.dataset.draw) return;
  const saidNow = [...news.children].map((item) => item.textContent);
  const earlier = all("#news > *", HTMLElement);
  news.prepend(...earlier.filter((item) => !saidNow.includes(item.textContent)));
}

export function dismissNewsOnTap() {
  document.addEventListener("click", (event) => {
    if (!event.defaultPrevented) targetOf(event, "#news button")?.parentElement?.remove();
  });
}

/** @param {string} id */
function focusOn(id) {
  const element = document.getElementById(id);
  const control = element?.querySelector("summary") ?? element;
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && control.type === "text") {
    // Typing goes on after what was entered, and not before it.
    control.setSelectionRange(control.value.length, control.value.length);
  }
}
