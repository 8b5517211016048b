// Which part of a board is in sight: it is seen closer up where its points are too small to touch.
import { one, setAttributes, shape } from "./elements.js";

/** @typedef {[number, number]} Place x and y, in the units of the board's SVG */

export const SPACING = 8; // From one point to the next.
const LEAST_PIXELS = 46; // From one point to the next, for a finger.
const GUTTER = 5.4; // For the coordinates, at the left and at the foot.
const IN_SIGHT = 1.45 * SPACING; // A step, and the ring round it.
const TOUCH_SCREEN = "(pointer: coarse), (max-width: 599px)";

/**
 * @param {Place} a
 * @param {Place} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

export class BoardView {
  svg = one("#board", SVGSVGElement);
  /** For what a script draws over the position. */
  layer = this.svg.appendChild(shape("g", { class: "entered" }));
  #frame = one(".pitch", HTMLElement);
  #wholeBoard = DOMRect.fromRect(this.svg.viewBox.baseVal);
  #rowNumbers = one("#board .row-numbers", SVGGElement);
  #columnLetters = one("#board .column-letters", SVGGElement);
  #corner = shape("rect", { width: GUTTER, height: GUTTER + 1, class: "gutter" });
  #isCropped = this.#frame.classList.contains("is-cropped"); // It is then always seen whole.
  #sightOnMap = shape("rect", { class: "seen" });
  #ballOnMap = shape("circle", { r: 0, class: "ball" });
  #isWhole;
  #centre;

  /**
   * @param {Place} centre
   * @param {{isWhole: boolean}} options
   */
  constructor(centre, { isWhole }) {
    this.#centre = centre;
    this.#isWhole = isWhole;
    if (this.#isCropped) return;
    this.#addGutters();
    this.#drawMap();
    this.#zoomButton.onclick = () => {
      this.#isWhole = !this.#isWhole;
      this.#fit();
    };
    new ResizeObserver(() => this.#fit()).observe(this.svg);
    this.#fit();
  }

  get #zoomButton() {
    return one("#zoom", HTMLButtonElement);
  }

  /** Whether the points are too small to touch, so that a touch brings them closer. */
  get isTooFar() {
    return this.#isWhole && this.#frame.classList.contains("needs-zoom");
  }

  /** @param {Place} place */
  showBallOnMap([cx, cy]) {
    setAttributes(this.#ballOnMap, { cx, cy, r: SPACING });
  }

  /** @param {Place} place */
  lookAt(place) {
    this.#centre = place;
    this.#isWhole = false;
    this.#fit();
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  slide(right, down) {
    if (this.#isWhole) return;
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    this.lookAt([x + width / 2 + right, y + height / 2 + down]);
  }

  /**
   * Slides no further than it takes to see a place and a step from it.
   * @param {Place} place
   */
  keepInView([x, y]) {
    const { left, right, top, bottom } = DOMRect.fromRect(this.svg.viewBox.baseVal);
    this.slide(
      x - clamp(x, left + GUTTER + IN_SIGHT, right - IN_SIGHT),
      y - clamp(y, top + IN_SIGHT, bottom - GUTTER - IN_SIGHT),
    );
  }

  /**
   * @param {MouseEvent} event
   * @returns {Place}
   */
  placeOf(event) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x, y];
  }

  /** The coordinates stay in sight, since the players copy the move to paper by them. */
  #addGutters() {
    const { x, y, width, height, bottom } = this.#wholeBoard;
    const atLeft = shape("rect", { x, y, width: GUTTER, height, class: "gutter" });
    const atFoot = shape("rect", { x, y: bottom - GUTTER, width, height: GUTTER, class: "gutter" });
    this.#rowNumbers.prepend(atLeft);
    this.#columnLetters.prepend(atFoot);
    this.svg.append(this.#rowNumbers, this.#columnLetters, this.#corner);
  }

  /** The zoom button is a small pitch, with the gates, the ball and what is in sight. */
  #drawMap() {
    const { x, y, width, height } = this.#wholeBoard;
    const map = one("#map", SVGSVGElement);
    const gates = one(".points .fill-gate", SVGElement).cloneNode(true);
    map.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    map.append(shape("rect", { x, y, width, height }), this.#sightOnMap, gates, this.#ballOnMap);
  }

  /** Chooses the scale and the part to show, for the room that the page gives. */
  #fit() {
    if (this.#isCropped || !this.svg.isConnected) return;
    this.#frame.classList.toggle("is-whole", this.#isWhole); // The page then gives it more room.
    const wholeScale = this.#scaleOfWhole();
    const needsZoom = matchMedia(TOUCH_SCREEN).matches && wholeScale * SPACING < LEAST_PIXELS;
    this.#frame.classList.toggle("needs-zoom", needsZoom);
    this.#zoomButton.hidden = !needsZoom;
    this.#zoomButton.setAttribute("aria-pressed", String(this.#isWhole));
    // The button has come or gone, which may have changed the room.
    const scale = needsZoom && !this.#isWhole ? LEAST_PIXELS / SPACING : this.#scaleOfWhole();
    if (scale) this.#show(this.#partInSight(scale));
  }

  /** Returns how many pixels a unit of the board has, if all of it is shown. */
  #scaleOfWhole() {
    const room = this.svg.getBoundingClientRect();
    return Math.min(room.width / this.#wholeBoard.width, room.height / this.#wholeBoard.height);
  }

  /** @param {number} scale */
  #partInSight(scale) {
    const whole = this.#wholeBoard;
    const room = this.svg.getBoundingClientRect();
    const width = Math.min(whole.width, room.width / scale);
    const height = Math.min(whole.height, room.height / scale);
    const x = clamp(this.#centre[0] - width / 2, whole.left, whole.right - width);
    const y = clamp(this.#centre[1] - height / 2, whole.top, whole.bottom - height);
    return new DOMRect(x, y, width, height);
  }

  /** @param {DOMRect} part */
  #show({ x, y, width, height, bottom }) {
    const whole = this.#wholeBoard;
    setAttributes(this.svg, { viewBox: `${x} ${y} ${width} ${height}` });
    setAttributes(this.#sightOnMap, { x, y, width, height });
    setAttributes(this.#corner, { x, y: bottom - GUTTER });
    setAttributes(this.#rowNumbers, { transform: `translate(${x - whole.left})` });
    setAttributes(this.#columnLetters, { transform: `translate(0 ${bottom - whole.bottom})` });
  }
}
