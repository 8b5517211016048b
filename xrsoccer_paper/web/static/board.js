// The board under a finger: closer up where its points would be too small to touch.
import { one } from "./finding.js";

/** @typedef {[number, number]} Place */

export const SPACING = 8;
const LEAST_PIXELS = 46; // From one point to the next.

/** @param {Place} a @param {Place} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

export class Board {
  svg = one("#board", SVGSVGElement);
  /** What the script draws. */
  layer = this.svg.appendChild(shape("g", { class: "entered" }));
  #button = one("#zoom", HTMLButtonElement);
  #whole = DOMRect.fromRect(this.svg.viewBox.baseVal);
  #isWhole;
  /** @type {Place} */
  #centre;

  /** @param {Place} centre @param {boolean} isWhole */
  constructor(centre, isWhole) {
    this.#centre = centre;
    this.#isWhole = isWhole;
    this.svg.append(...this.svg.querySelectorAll(".ranks, .files"));
    this.#button.onclick = () => {
      this.#isWhole = !this.#isWhole;
      this.#fit();
    };
    new ResizeObserver(() => this.#fit()).observe(this.svg);
    this.#fit();
  }

  /** Whether a touch can only say where to look closer. */
  get isTooFar() {
    return this.#isWhole && !this.#button.hidden;
  }

  /** @param {Place} place */
  lookAt(place) {
    [this.#centre, this.#isWhole] = [place, false];
    this.#fit();
  }

  /** Move only if the place, or a step from it, would be out of sight. @param {Place} place */
  keepInView([x, y]) {
    const view = this.svg.viewBox.baseVal;
    const toEdge = Math.min(x - view.x, y - view.y, view.x + view.width - x, view.y + view.height - y);
    if (!this.#isWhole && toEdge < 1.6 * SPACING) this.lookAt([x, y]);
  }

  /** @param {MouseEvent} event @returns {Place} */
  placeOf(event) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x, y];
  }

  #fit() {
    const whole = this.#whole;
    const room = this.svg.getBoundingClientRect();
    const wholeScale = Math.min(room.width / whole.width, room.height / whole.height);
    const isTouched = matchMedia("(pointer: coarse), (max-width: 599px)").matches;
    this.#button.hidden = !isTouched || wholeScale * SPACING >= LEAST_PIXELS;
    this.#button.setAttribute("aria-pressed", String(this.#isWhole));
    const scale = this.#button.hidden || this.#isWhole ? wholeScale : LEAST_PIXELS / SPACING;
    if (!scale) return;
    const width = Math.min(whole.width, room.width / scale);
    const height = Math.min(whole.height, room.height / scale);
    const left = Math.max(whole.left, Math.min(whole.right - width, this.#centre[0] - width / 2));
    const top = Math.max(whole.top, Math.min(whole.bottom - height, this.#centre[1] - height / 2));
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    // The coordinates stay in sight, since the players copy the move to paper by them.
    this.svg.querySelector(".ranks")?.setAttribute("transform", `translate(${left - whole.left})`);
    const raised = top + height - whole.bottom;
    this.svg.querySelector(".files")?.setAttribute("transform", `translate(0 ${raised})`);
  }
}
