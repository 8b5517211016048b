// The board that takes a move line by line, by touch or by keys. See web/touch_board.py.
// The text field holds the move, and Python has listed what is legal.
import { BoardView, SPACING, distance } from "./board_view.js";
import { one, shape } from "./elements.js";
import { PointEntry } from "./point_entry.js";
import { stepOnTap } from "./stepper.js";
import { onEachPage } from "./showing.js";

/** @typedef {import("./board_view.js").Place} Place */
/**
 * @typedef {object} BoardData
 * @property {string[]} legalMoves
 * @property {Record<string, Place>} ballAfter for each unfinished start of a legal move, even ""
 * @property {Place[]} steps how far each digit goes to the right and down
 * @property {boolean} opensWhole
 * @property {Record<string, Place>} points by name, if the board asks for one of them
 */

const SEPARATORS = /[\s,-]/g;
const ONLY_DIGITS = /^[0-7]*$/;
const KEY_OF_A_MOVE = /^([0-7]|Backspace)$/;

/** A tapped move that was sent only to learn what is in the way of its last line. */
let tappedInVain = "";

/** The legal moves, and where their lines lie. */
class Moves {
  /** @param {BoardData} data */
  constructor({ legalMoves, ballAfter, steps }) {
    this.legalMoves = legalMoves;
    this.ballAfter = ballAfter;
    this.steps = steps;
  }

  /** @param {string} digits */
  isWhole(digits) {
    return this.legalMoves.includes(digits);
  }

  /** @param {string} digits */
  isUnfinished(digits) {
    return Object.keys(this.ballAfter).includes(digits);
  }

  /** @param {string} digits */
  isLegalSoFar(digits) {
    return this.isUnfinished(digits) || this.isWhole(digits);
  }

  /**
   * Returns as much of a typed move as can be drawn.
   * @param {string} typed
   */
  legalStartOf(typed) {
    let digits = typed;
    while (!this.isLegalSoFar(digits)) digits = digits.slice(0, -1);
    return digits;
  }

  /**
   * Returns the digits with each line that could follow, legal or not.
   * @param {string} digits
   */
  continuations(digits) {
    if (!this.isUnfinished(digits)) return [];
    return this.steps.map((_, digit) => `${digits}${digit}`);
  }

  /** @param {string} digits */
  startOfLastLine(digits) {
    return this.ballAfter[digits.slice(0, -1)];
  }

  /**
   * @param {string} digits
   * @returns {Place}
   */
  endOfLastLine(digits) {
    const [x, y] = this.startOfLastLine(digits);
    const [right, down] = this.steps[Number(digits.slice(-1))];
    return [x + right, y + down];
  }

  /**
   * Returns where the move goes on from, which after a carry is not the end of its last line.
   * @param {string} digits
   */
  tipOf(digits) {
    return this.ballAfter[digits] ?? this.endOfLastLine(digits);
  }
}

/** The form that holds a move, and its picture on the board. */
class MoveEntry {
  form = one("#entry", HTMLFormElement);
  field = one("#move", HTMLInputElement);
  playButton = one("#play", HTMLButtonElement);
  takeBackButton = one("#take-back", HTMLButtonElement);
  /** @type {SVGPathElement | null} A cropped board may show no gate. */
  gates = document.querySelector("#board .points .fill-gate");

  /**
   * @param {BoardView} view
   * @param {Moves} moves
   */
  constructor(view, moves) {
    this.view = view;
    this.moves = moves;
  }

  listen() {
    this.field.addEventListener("input", () => this.draw());
    // Or a phone's keyboard would cover the rings.
    this.field.oninvalid = (event) => event.preventDefault();
    this.takeBackButton.hidden = false;
    this.takeBackButton.onclick = () => this.takeBack();
    this.view.svg.onclick = (event) => this.touch(this.view.placeOf(event));
    document.onkeydown = (event) => this.leadKeyToField(event);
  }

  get typed() {
    return this.field.value.replace(SEPARATORS, "");
  }

  get digits() {
    return this.moves.legalStartOf(this.typed);
  }

  /** @param {string} digits */
  enter(digits) {
    this.field.value = digits;
    if (this.moves.isLegalSoFar(digits)) {
      this.field.dispatchEvent(new Event("input"));
    } else {
      // The answer says what is in the way, and the legal lines are kept.
      tappedInVain = digits;
      this.playButton.click();
      this.field.value = this.digits;
    }
  }

  /** Takes back what cannot be drawn, or else the last line. */
  takeBack() {
    const isAllDrawn = this.moves.isLegalSoFar(this.typed);
    this.enter(isAllDrawn ? this.digits.slice(0, -1) : this.digits);
  }

  /** @param {Place} place */
  touch(place) {
    const { digits, moves } = this;
    const touched = moves
      .continuations(digits)
      .find((next) => isInSquareOf(moves.endOfLastLine(next), place));
    const isOnPointBefore = digits && distance(moves.startOfLastLine(digits), place) <= SPACING / 2;
    if (this.view.isTooFar) {
      // A finger is not exact at this size, so only a ring counts.
      this.view.lookAt(moves.tipOf(digits));
      if (touched && moves.isLegalSoFar(touched)) this.enter(touched);
    } else if (isOnPointBefore) {
      this.enter(digits.slice(0, -1));
    } else if (touched) {
      this.enter(touched);
    } else {
      this.pointOutWhatToTap();
    }
  }

  /** Points out the rings, or the button once the move is whole. */
  pointOutWhatToTap() {
    this.draw(); // New rings blink afresh.
    const rings = [...this.view.layer.querySelectorAll(".ring")];
    for (const target of rings.length ? rings : [this.playButton]) {
      target.classList.add("is-pointed-out");
    }
  }

  /** @param {KeyboardEvent} event */
  leadKeyToField(event) {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    const isInAField = /** @type {Element} */ (event.target).matches("input, select");
    if (isShortcut || isInAField || !KEY_OF_A_MOVE.test(event.key)) return;
    const end = this.field.value.length;
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(end, end);
  }

  draw() {
    const { typed, digits, moves, view } = this;
    const [cx, cy] = moves.tipOf(digits);
    view.layer.replaceChildren(shape("path", { d: this.pathOf(digits), class: "lines" }));
    if (digits) view.layer.append(shape("circle", { cx, cy, r: 1.5, class: "tip" }));
    for (const next of moves.continuations(digits)) {
      if (moves.isLegalSoFar(next)) this.drawRing(next);
    }
    this.takeBackButton.disabled = !this.field.value;
    // Only Python can tell whether a move in words is whole.
    const mayBeWhole = moves.isWhole(typed) || !ONLY_DIGITS.test(typed);
    this.playButton.classList.toggle("main", mayBeWhole);
    this.playButton.classList.remove("is-pointed-out");
    view.keepInView([cx, cy]);
  }

  /** @param {string} digits */
  pathOf(digits) {
    let path = "";
    for (let length = 1; length <= digits.length; length++) {
      const start = digits.slice(0, length);
      path += `M${this.moves.startOfLastLine(start)}L${this.moves.endOfLastLine(start)}`;
    }
    return path;
  }

  /**
   * Draws the ring that is touched to enter the last of these digits.
   * @param {string} digits
   */
  drawRing(digits) {
    const { layer } = this.view;
    const [x, y] = this.moves.endOfLastLine(digits);
    if (this.gates?.isPointInFill(new DOMPoint(x, y))) {
      // The ring would hide the gate, so a larger one stands behind it.
      layer.append(shape("path", { d: `M${x} ${y - 4}l4 4-4 4-4-4z`, class: "gate" }));
    }
    layer.append(shape("circle", { cx: x, cy: y, r: 2.3, class: "ring", "data-digits": digits }));
    layer.append(shape("text", { x, y }, digits.slice(-1)));
  }
}

/**
 * @param {Place} point
 * @param {Place} place
 */
function isInSquareOf(point, place) {
  const across = Math.abs(point[0] - place[0]);
  const down = Math.abs(point[1] - place[1]);
  return Math.max(across, down) <= SPACING / 2;
}

/**
 * The highlighted moves are yet to be copied to paper, so as much of them as fits is in sight.
 * A move that is suggested comes before them.
 * @param {Place} ball
 * @returns {Place}
 */
function firstCentre(ball) {
  const shown = document.querySelector("#board .unplayed") ? "#board .unplayed" : "#board .latest";
  const { x, y, width, height } = one(shown, SVGGElement).getBBox();
  if (!width && !height) return ball;
  const clearOfGutters = 2;
  return [x + width / 2 - clearOfGutters, y + height / 2 + clearOfGutters];
}

function setUpBoard() {
  document.onkeydown = null;
  const json = document.querySelector("#board")?.getAttribute("data-touch-board");
  if (!json) return;
  /** @type {BoardData} */
  const data = JSON.parse(json);
  const ball = data.ballAfter[""];
  const view = new BoardView(firstCentre(ball), { isWhole: data.opensWhole });
  view.showBallOnMap(ball);
  view.keepInView(ball);
  if (document.querySelector("#hinted")) scrollTo(0, 0); // Its button may be far below the board.
  if (!document.querySelector("#entry")) return;
  if (Object.keys(data.points).length) {
    new PointEntry(view, data.points, ball).listen();
    return;
  }
  const entry = new MoveEntry(view, new Moves(data));
  entry.listen();
  if (tappedInVain && entry.field.value === tappedInVain) entry.enter(entry.digits);
  tappedInVain = "";
  entry.draw();
}

onEachPage(setUpBoard);
stepOnTap();
