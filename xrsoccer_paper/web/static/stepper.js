// Steps through a short line of moves: the macro `stepper` of pages/_touch_board.html.
import { targetOf } from "./elements.js";

export function stepOnTap() {
  document.addEventListener("click", (event) => {
    const button = targetOf(event, ".stepper [data-step]");
    const stepper = button?.closest(".stepper");
    if (button && stepper) step(stepper, Number(button.getAttribute("data-step")));
  });
  document.addEventListener("keydown", (event) => {
    const stepper = targetOf(event, ".stepper");
    if (!stepper || event.altKey || event.metaKey) return;
    if (event.key === "ArrowLeft") step(stepper, -1);
    if (event.key === "ArrowRight") step(stepper, 1);
  });
}

/**
 * @param {Element} stepper
 * @param {number} by
 */
function step(stepper, by) {
  const boards = [...stepper.querySelectorAll(".step")];
  const captions = stepper.querySelectorAll(".step-caption");
  const next = boards.findIndex((board) => !board.hasAttribute("hidden")) + by;
  if (!boards[next]) return;
  for (const [index, board] of boards.entries()) {
    board.toggleAttribute("hidden", index !== next);
    captions[index].toggleAttribute("hidden", index !== next);
  }
  // A button that was truly disabled would lose the keyboard's focus.
  const [back, on] = stepper.querySelectorAll("[data-step]");
  back.setAttribute("aria-disabled", String(next === 0));
  on.setAttribute("aria-disabled", String(next === boards.length - 1));
}
