// A button that is replaced between press and release gets no click, so a new page must wait.

const ENDINGS = ["click", "change", "pointercancel"];
const LONGEST_MILLISECONDS = 2000; // A drag, or a menu that is left open, has none of those.

/** Settles when the latest tap is over, and has had its effect. */
export let endOfTap = Promise.resolve();
let endTap = () => {};

export function watchTaps() {
  addEventListener("pointerdown", beginTap, { capture: true });
  for (const ending of ENDINGS) {
    addEventListener(ending, () => setTimeout(endTap), { capture: true });
  }
}

function beginTap() {
  endOfTap = new Promise((resolve) => {
    endTap = resolve;
    setTimeout(resolve, LONGEST_MILLISECONDS);
  });
}
