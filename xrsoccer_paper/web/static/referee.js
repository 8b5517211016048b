// Entering a move part by part. The text field holds it, and the server has listed what is legal.
import { Board, SPACING, distance, shape } from "./board.js";
import { all, one } from "./finding.js";

/** @typedef {import("./board.js").Place} Place */
/**
 * @typedef {object} Ways
 * @property {string[]} moves every legal move
 * @property {Record<string, Place>} rests where the ball is after each start of one
 * @property {Place[]} steps by digit
 */

export function enterMoves() {
  /** @type {Ways} */
  const { moves, rests, steps } = JSON.parse(one("#board", SVGSVGElement).dataset.ways ?? "");
  // The last move is yet to be copied to paper, so as much of it as fits is in sight.
  const { x, y, width, height } = one("#board .latest", SVGGElement).getBBox();
  /** @type {Place} */
  const centre = width || height ? [x + width / 2 - 2, y + height / 2 + 2] : rests[""];
  const board = new Board(centre, !moves.length && !document.querySelector("[data-at-once]"));
  board.mapBall(rests[""]);
  board.keepInView(rests[""]);
  const [field] = all("#move", HTMLInputElement);
  document.onkeydown = null;
  if (!field) return;
  const form = one("#entry", HTMLFormElement);
  const play = one("#play", HTMLButtonElement);
  const gates = one("#board .points .fill-gate", SVGPathElement);
  const takeBack = one("#take-back", HTMLButtonElement);

  /** @param {string} digits */
  const isLegalStart = (digits) => Object.hasOwn(rests, digits) || moves.includes(digits);

  /** @param {string} digits @returns {Place} */
  function endOf(digits) {
    const [x, y] = rests[digits.slice(0, -1)];
    const [right, down] = steps[Number(digits.at(-1))];
    return [x + right, y + down];
  }

  /** As much of the field as can be drawn. */
  function entered() {
    let digits = field.value.replace(/[\s,-]/g, "");
    while (!isLegalStart(digits)) digits = digits.slice(0, -1);
    return digits;
  }

  /** The ways on, legal or not. @param {string} digits */
  const waysOn = (digits) => (digits in rests ? steps.map((_, digit) => digits + digit) : []);

  function draw() {
    const digits = entered();
    const starts = [...digits].map((_, index) => digits.slice(0, index + 1));
    const path = starts.map((start) => `M${rests[start.slice(0, -1)]}L${endOf(start)}`).join("");
    const tip = rests[digits] ?? endOf(digits);
    board.layer.replaceChildren(shape("path", { d: path, class: "parts" }));
    const [cx, cy] = tip;
    if (digits) board.layer.append(shape("circle", { cx, cy, r: 1.5, class: "tip" }));
    for (const way of waysOn(digits).filter(isLegalStart)) {
      const [x, y] = endOf(way);
      // The ring would hide a gate, so a larger one stands behind it.
      const diamond = shape("path", { d: `M${x} ${y - 4}l4 4-4 4-4-4z`, class: "gate" });
      if (gates.isPointInFill(new DOMPoint(x, y))) board.layer.append(diamond);
      board.layer.append(shape("circle", { cx: x, cy: y, r: 2.3, class: "way", "data-way": way }));
      board.layer.append(shape("text", { x, y }, way.at(-1)));
    }
    takeBack.disabled = !field.value;
    play.classList.toggle("main", !/^[0-7]*$/.test(field.value) || moves.includes(field.value));
    board.keepInView(tip);
  }

  /** @param {string} digits */
  function enter(digits) {
    field.value = digits;
    if (isLegalStart(digits)) return void field.dispatchEvent(new Event("input"));
    form.requestSubmit(play); // The referee says what is in the way, and the legal parts are kept.
    field.value = entered();
  }

  field.addEventListener("input", draw);
  field.oninvalid = (event) => event.preventDefault(); // Or a phone's keyboard covers the rings.
  takeBack.hidden = false;
  takeBack.onclick = () => enter(isLegalStart(field.value) ? entered().slice(0, -1) : entered());
  board.svg.onclick = (event) => {
    const place = board.placeOf(event);
    const digits = entered();
    if (board.isTooFar) return board.lookAt(rests[digits] ?? endOf(digits));
    const isTouched = (/** @type {string} */ way) =>
      endOf(way).every((value, axis) => Math.abs(value - place[axis]) <= SPACING / 2);
    const way = waysOn(digits).find(isTouched);
    // The point before is the way back.
    const before = digits ? rests[digits.slice(0, -1)] : undefined;
    if (before && distance(before, place) <= SPACING / 2) enter(digits.slice(0, -1));
    else if (way) enter(way);
  };
  document.onkeydown = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, select")) return;
    if (!/^([0-7]|Backspace)$/.test(event.key)) return;
    field.focus({ preventScroll: true }); // The key then goes to the field.
    field.setSelectionRange(field.value.length, field.value.length);
  };
  draw();
}
