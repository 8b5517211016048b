// Keeps the tracing page saying what "Play on" would start from.
import { one } from "./elements.js";
import { fetchWithin } from "./requests.js";

const PAUSE_MILLISECONDS = 150; // A stroke makes many changes.
const MOST_SECONDS = 30;

/**
 * Asks now, and after each change of the form.
 * @param {HTMLFormElement} form
 * @param {() => void} redraw is called when a new reading is shown
 */
export function keepReadingCurrent(form, redraw) {
  const box = one("#reading", HTMLElement);
  let timer = 0;

  function askSoon() {
    box.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = window.setTimeout(ask, PAUSE_MILLISECONDS);
  }

  async function ask() {
    const asked = timer;
    const options = { method: "POST", body: new FormData(form) };
    const address = box.dataset.address ?? "";
    const answer = await fetchWithin(MOST_SECONDS, address, options).catch(() => undefined);
    if (asked !== timer) return; // The form has changed again.
    box.innerHTML = answer?.response.ok ? answer.text : "";
    box.removeAttribute("aria-busy");
    redraw();
  }

  form.addEventListener("input", askSoon);
  form.addEventListener("change", askSoon);
  askSoon();
}

/** Returns the point where the reading puts the ball, or "" if it is unknown or out of date. */
export function ballAsRead() {
  const reading = document.querySelector("#reading:not([aria-busy]) [data-ball]");
  return reading?.getAttribute("data-ball") ?? "";
}
