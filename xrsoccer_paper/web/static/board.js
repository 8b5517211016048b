// The board under a finger: closer up where its points would be too small to touch.
import { one } from "./finding.js";

/** @typedef {[number, number]} Place */

export const SPACING = 8;
const LEAST_PIXELS = 46; // From one point to the next.
const GUTTER = 5.4; // For the coordinates, at the left and at the foot.
const IN_SIGHT = 1.45 * SPACING; // A step, and the ring round it.

/** @param {Place} a @param {Place} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  change(element, attributes);
  element.textContent = text;
  return element;
}

/** @param {Element} element @param {Record<string, string | number>} attributes */
function change(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
}

export class Board {
  svg = one("#board", SVGSVGElement);
  /** What the script draws. */
  layer = this.svg.appendChild(shape("g", { class: "entered" }));
  #button = one("#zoom", HTMLButtonElement);
  #whole = DOMRect.fromRect(this.svg.viewBox.baseVal);
  #corner = shape("rect", { width: GUTTER, height: GUTTER + 1, class: "gutter" });
  #mapped = shape("rect", { class: "seen" });
  #mappedBall = shape("circle", { r: 0, class: "ball" });
  #isWhole;
  /** @type {Place} */
  #centre;

  /** @param {Place} centre @param {boolean} isWhole */
  constructor(centre, isWhole) {
    this.#centre = centre;
    this.#isWhole = isWhole;
    this.#addGutters();
    this.#drawMap();
    this.#button.onclick = () => {
      this.#isWhole = !this.#isWhole;
      this.#fit();
    };
    new ResizeObserver(() => this.#fit()).observe(this.svg);
    this.#fit();
  }

  /** The coordinates stay in sight, since the players copy the move to paper by them. */
  #addGutters() {
    const { x, y, width, height, bottom } = this.#whole;
    const [ranks, files] = [one(".ranks", SVGGElement), one("#board .files", SVGGElement)];
    ranks.prepend(shape("rect", { x, y, width: GUTTER, height, class: "gutter" }));
    files.prepend(shape("rect", { x, y: bottom - GUTTER, width, height: GUTTER, class: "gutter" }));
    this.svg.append(ranks, files, this.#corner);
  }

  /** The button is a small pitch, with the gates, the ball and the part that is in sight. */
  #drawMap() {
    const { x, y, width, height } = this.#whole;
    const map = one("#map", SVGSVGElement);
    const gates = one(".points .fill-gate", SVGElement).cloneNode(true);
    map.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    map.append(shape("rect", { x, y, width, height }), this.#mapped, gates, this.#mappedBall);
  }

  /** @param {Place} place */
  mapBall([cx, cy]) {
    change(this.#mappedBall, { cx, cy, r: SPACING });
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

  /** @param {number} right @param {number} down */
  slide(right, down) {
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    if (!this.#isWhole) this.lookAt([x + width / 2 + right, y + height / 2 + down]);
  }

  /** Move no further than it takes to see a place and a step from it. @param {Place} place */
  keepInView([x, y]) {
    const { left, right, top, bottom } = DOMRect.fromRect(this.svg.viewBox.baseVal);
    this.slide(
      x - within(x, left + GUTTER + IN_SIGHT, right - IN_SIGHT),
      y - within(y, top + IN_SIGHT, bottom - GUTTER - IN_SIGHT),
    );
  }

  /** @param {MouseEvent} event @returns {Place} */
  placeOf(event) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x, y];
  }

  /** How many pixels a unit of the board has, if all of it is shown. */
  get #wholeScale() {
    const room = this.svg.getBoundingClientRect();
    return Math.min(room.width / this.#whole.width, room.height / this.#whole.height);
  }

  #fit() {
    const whole = this.#whole;
    const isTouched = matchMedia("(pointer: coarse), (max-width: 599px)").matches;
    this.svg.classList.toggle("is-whole", this.#isWhole); // The page then gives it more room.
    this.#button.hidden = !isTouched || this.#wholeScale * SPACING >= LEAST_PIXELS;
    this.#button.setAttribute("aria-pressed", String(this.#isWhole));
    const scale = this.#button.hidden || this.#isWhole ? this.#wholeScale : LEAST_PIXELS / SPACING;
    if (!scale || !this.svg.isConnected) return;
    const room = this.svg.getBoundingClientRect();
    const width = Math.min(whole.width, room.width / scale);
    const height = Math.min(whole.height, room.height / scale);
    const x = within(this.#centre[0] - width / 2, whole.left, whole.right - width);
    const y = within(this.#centre[1] - height / 2, whole.top, whole.bottom - height);
    change(this.svg, { viewBox: `${x} ${y} ${width} ${height}` });
    change(this.#mapped, { x, y, width, height });
    change(this.#corner, { x, y: y + height - GUTTER });
    const [right, down] = [x - whole.left, y + height - whole.bottom];
    change(one(".ranks", SVGGElement), { transform: `translate(${right})` });
    change(one("#board .files", SVGGElement), { transform: `translate(0 ${down})` });
  }
}
