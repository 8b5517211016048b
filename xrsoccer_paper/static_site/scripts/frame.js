// Shows in the frame the page that the address names after its "#", and keeps the two the same.
//
// The history is the outer page's alone, since browsers lose a frame's own entries on a reload.
// So the frame never goes anywhere by itself: see also web/static/addresses.js.
import { chooseLanguage, noteEntry } from "./choices.js";
import { element, followLanguage } from "./notices.js";
import { PAGES } from "./places.js";
import { showStorageNotice } from "./storage.js";

const SHARED_GAME = "#game=";
/** Into a frame of the HTML, a reload would put its last page before any engine can answer. */
const frame = document.createElement("iframe");
const firstTitle = document.title;

/** Whether the frame has the page that the address names, and not one on its way out. */
let hasArrived = false;

/** Returns the address of the page to show, or nothing for the first screen. */
export function wantedPage() {
  const { hash } = location;
  if (hash.startsWith(SHARED_GAME)) return `${PAGES}shared?${hash.slice(1)}`;
  if (!hash.startsWith("#/")) return undefined;
  const address = new URL(PAGES + hash.slice(2)).href;
  return address.startsWith(PAGES) ? address : PAGES;
}

/** Returns when the page has loaded, or at once for the first screen. */
export async function followAddress() {
  Object.assign(frame, { id: "pages", title: firstTitle, hidden: true });
  element("stage").prepend(frame);
  frame.addEventListener("load", () => {
    if (shownPage().startsWith(PAGES)) adoptPage();
  });
  frame.addEventListener("leave", (event) => {
    event.preventDefault();
    goTo(/** @type {CustomEvent<string>} */ (event).detail);
  });
  addEventListener("popstate", showWantedPage);
  if (!wantedPage()) return;
  showWantedPage();
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
}

function inner() {
  return /** @type {Window} */ (frame.contentWindow);
}

/** Returns its address, unless it is the browser's own page for an error. */
function shownPage() {
  return frame.contentDocument?.URL ?? "";
}

/** @param {boolean} isShown */
function showFrame(isShown) {
  frame.hidden = !isShown;
  element("first-screen").hidden = isShown;
}

function showWantedPage() {
  const address = wantedPage();
  hasArrived = false;
  if (!address) {
    showFrame(false);
    document.title = firstTitle;
  }
  const isSamePage = address?.split("#")[0] === shownPage().split("#")[0];
  inner().location.replace(address ?? "about:blank");
  if (isSamePage && address?.includes("#")) hasArrived = true; // Nothing will load.
}

/** @param {string} address */
function goTo(address) {
  history.replaceState({ ...history.state, scrolled: inner().scrollY }, "");
  if (address !== shownPage()) history.pushState(null, "", outerAddress(address));
  showWantedPage();
}

/** @param {string} address Of a page. */
function outerAddress(address) {
  return `#/${address.slice(PAGES.length)}`;
}

function adoptPage() {
  const page = inner();
  hasArrived = true;
  showFrame(true);
  noteEntry();
  showStorageNotice();
  page.addEventListener("click", followLink);
  watchAddressAndLanguage(page);
  if (history.state?.scrolled) page.scrollTo(0, history.state.scrolled);
  page.focus();
}

/** @param {Window} page */
function watchAddressAndLanguage(page) {
  // No event tells of this call, with which a page notes its menus or a replay its move.
  const replaceState = page.history.replaceState.bind(page.history);
  page.history.replaceState = (...values) => {
    replaceState(...values);
    copyFromPage();
  };
  const root = page.document.documentElement;
  const languageWatcher = new MutationObserver(() => {
    chooseLanguage(root.lang);
    copyFromPage();
  });
  languageWatcher.observe(root, { attributeFilter: ["lang"] });
  copyFromPage();
}

function copyFromPage() {
  if (!hasArrived) return;
  const page = inner();
  history.replaceState(history.state, "", outerAddress(page.location.href));
  document.title = page.document.title;
  followLanguage(page.document.documentElement.lang || document.documentElement.lang);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const opensAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
  if (!link?.href || link.hasAttribute("download")) return;
  if (event.defaultPrevented || opensAnotherTab) return;
  event.preventDefault();
  if (link.href.startsWith(PAGES)) {
    goTo(link.href);
  } else {
    location.assign(link.href);
  }
}
