// The board that takes a point: by touch, by the arrow keys, or by its name in the text field.
import { SPACING, distance } from "./board_view.js";
import { one, shape, targetOf } from "./elements.js";

/** @typedef {import("./board_view.js").Place} Place */

/** @type {Record<string, Place>} */
const STEP_OF_KEY = {
  ArrowUp: [0, -SPACING],
  ArrowRight: [SPACING, 0],
  ArrowDown: [0, SPACING],
  ArrowLeft: [-SPACING, 0],
};
const COLUMN_LETTER = /^[a-m]$/i;

export class PointEntry {
  field = one("#move", HTMLInputElement);
  playButton = one("#play", HTMLButtonElement);

  /**
   * @param {import("./board_view.js").BoardView} view
   * @param {Record<string, Place>} points by name
   * @param {Place} ball where the arrow keys start
   */
  constructor(view, points, ball) {
    this.view = view;
    this.points = new Map(Object.entries(points));
    this.ball = ball;
  }

  listen() {
    this.field.addEventListener("input", () => this.draw());
    // Or a phone's keyboard would cover the board.
    this.field.oninvalid = (event) => event.preventDefault();
    this.view.svg.onclick = (event) => this.touch(this.view.placeOf(event));
    document.onkeydown = (event) => this.press(event);
    this.draw();
  }

  get chosen() {
    return this.points.get(this.field.value.trim().toLowerCase());
  }

  /** @param {Place} place */
  touch(place) {
    this.chooseNear(place);
    if (this.view.isTooFar) this.view.lookAt(place);
  }

  /** @param {Place} place */
  chooseNear(place) {
    const byDistance = [...this.points].sort(
      ([, a], [, b]) => distance(a, place) - distance(b, place),
    );
    const [name] = byDistance[0];
    this.field.value = name;
    this.field.dispatchEvent(new Event("input"));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isShortcut || targetOf(event, "input:not(#move), select, .stepper")) return;
    const step = STEP_OF_KEY[event.key];
    if (step) {
      event.preventDefault();
      const [x, y] = this.chosen ?? this.ball;
      this.chooseNear([x + step[0], y + step[1]]);
      this.field.focus({ preventScroll: true }); // So that Enter sends it.
    } else if (COLUMN_LETTER.test(event.key)) {
      // A letter begins a point's name, so it replaces the one before.
      this.field.focus({ preventScroll: true });
      this.field.select();
    }
  }

  draw() {
    const { chosen, view } = this;
    view.layer.replaceChildren();
    this.playButton.classList.toggle("main", chosen !== undefined);
    if (!chosen) return;
    const [cx, cy] = chosen;
    view.layer.append(shape("circle", { cx, cy, r: 2.9, class: "chosen" }));
    view.keepInView(chosen);
  }
}
