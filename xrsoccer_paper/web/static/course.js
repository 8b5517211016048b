// Remembers on this device which steps of the course are done.
//
// data-solved  The step of this name has just been solved.
// data-lesson  The element gets the class "is-done" if the step of this name is done.
import { all } from "./elements.js";
import { onEachPage } from "./showing.js";

/** @param {string | undefined} name */
function storageKey(name) {
  return `xrsoccer-course ${name}`;
}

function showProgress() {
  try {
    for (const verdict of all("[data-solved]", HTMLElement)) {
      localStorage.setItem(storageKey(verdict.dataset.solved), "done");
    }
    for (const step of all("[data-lesson]", HTMLElement)) {
      step.classList.toggle("is-done", !!localStorage.getItem(storageKey(step.dataset.lesson)));
    }
  } catch {
    return; // The browser stores nothing. The course works without its progress.
  }
  for (const card of all("#resume", HTMLAnchorElement)) {
    const next = card.querySelector("[data-lesson]:not(.is-done)");
    card.href = next?.getAttribute("data-address") ?? card.dataset.whenDone ?? card.href;
  }
}

onEachPage(showProgress);
addEventListener("pageshow", showProgress); // Back may bring a page as it was left.
// The form that had the focus has gone, and Enter should lead on.
onEachPage(() => document.getElementById("onward")?.focus({ preventScroll: true }));
