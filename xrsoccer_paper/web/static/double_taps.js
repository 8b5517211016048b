// An answer can come between the two taps of a double tap, and the second would act on it.
import { targetOf } from "./elements.js";

const MOST_MILLISECONDS = 350;
const MOST_PIXELS = 20;

/**
 * The last click, if it was a tap on a button or a link.
 * @type {MouseEvent | undefined}
 */
let lastTap;
let timeOfLastTap = 0;

export function ignoreSecondTaps() {
  document.addEventListener("keydown", () => {
    lastTap = undefined;
  });
  document.addEventListener("click", (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !targetOf(event, "button, a")) {
      lastTap = undefined;
      return;
    }
    if (lastTap && isDoubleTap(lastTap, event)) event.preventDefault();
    lastTap = event;
    timeOfLastTap = event.timeStamp;
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDoubleTap(first, second) {
  const control = targetOf(first, "button, a");
  const isStillShown = control !== null && control.getClientRects().length > 0;
  if (isStillShown && control !== targetOf(second, "button, a")) return false; // Its neighbour.
  const milliseconds = second.timeStamp - timeOfLastTap;
  const pixels = Math.hypot(second.x - first.x, second.y - first.y);
  return milliseconds <= MOST_MILLISECONDS && pixels < MOST_PIXELS;
}
