// Tracing a sheet. The text fields hold the lines and the ball, and the server judges them.
import { Board, SPACING, distance, shape } from "./board.js";
import { one } from "./finding.js";

/** @typedef {import("./board.js").Place} Place */

export function traceLines() {
  /** @type {{points: Record<string, Place>, doubtful: string[]}} */
  const { points, doubtful } = JSON.parse(one("#board", SVGSVGElement).dataset.marks ?? "");
  const names = Object.keys(points);
  const board = new Board(points.g10, true);
  const lines = one("#lines", HTMLTextAreaElement);
  const ball = one("#ball", HTMLInputElement);

  /** A typed run counts as its lines, so that a tap can rub out one of them. */
  const words = () =>
    lines.value.toLowerCase().split(/[\s,]+/).filter(Boolean).flatMap((word) => {
      const run = word.split("-");
      return run.length > 2 ? run.slice(1).map((name, index) => `${run[index]}-${name}`) : [word];
    });
  const placesOf = (/** @type {string} */ word) =>
    word.split("-").flatMap((name) => (names.includes(name) ? [points[name]] : []));
  const near = (/** @type {Place} */ place, /** @type {number} */ reach) =>
    names
      .filter((name) => distance(points[name], place) < reach * SPACING)
      .sort((a, b) => distance(points[a], place) - distance(points[b], place));

  /** @param {string} line @param {number} part @returns {Place} */
  function along(line, part) {
    const [a, b] = placesOf(line);
    return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
  }

  /** @param {string} line */
  function without(line) {
    const ways = [line, line.split("-").reverse().join("-")];
    return words().filter((word) => !ways.includes(word));
  }

  /** @param {Place} place */
  function lineAt(place) {
    const pairs = near(place, 1.2).flatMap((a) =>
      near(points[a], 1.5).flatMap((b) => (a < b ? [`${a}-${b}`] : [])),
    );
    const parts = [0.25, 0.375, 0.5, 0.625, 0.75];
    // Where two diagonals cross, the one that is drawn is meant.
    const gap = (/** @type {string} */ line) =>
      Math.min(...parts.map((part) => distance(along(line, part), place))) -
      (without(line).length < words().length ? SPACING / 12 : 0);
    const gaps = pairs.map(gap);
    return pairs[gaps.indexOf(Math.min(...gaps))];
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
  function set(field, value) {
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }

  /** @param {string} line @param {boolean} mayRubOut */
  function touch(line, mayRubOut) {
    const others = without(line);
    const rubsOut = mayRubOut && others.length < words().length;
    set(lines, (rubsOut ? others : [...others, line]).join(" "));
  }

  function draw() {
    const runs = words().map(placesOf).filter((run) => run.length > 1);
    const d = runs.map((run) => `M${run.join("L")}`).join("");
    board.layer.replaceChildren(shape("path", { d, class: "traced" }));
    for (const [cx, cy] of doubtful.map((line) => along(line, 0.5))) {
      board.layer.append(shape("circle", { cx, cy, r: 3, class: "doubtful" }));
    }
    for (const [cx, cy] of placesOf(ball.value.trim().toLowerCase())) {
      board.layer.append(shape("circle", { cx, cy, r: 1.8, class: "tip" }));
      board.mapBall([cx, cy]);
    }
  }

  /** @type {string | undefined} */
  let pencil;
  /** Where each finger is on the board. @type {Map<number, Place>} */
  const fingers = new Map();
  /** Where a touch began, for as long as it may be a tap. @type {Place | undefined} */
  let tapped;
  const setsBall = () => one("[name=tool]:checked", HTMLInputElement).value === "ball";

  /** A quick stroke is reported in leaps, over the dots between. @param {Place[]} leap */
  function stroke([from, to]) {
    const count = Math.ceil(distance(from, to));
    for (let step = 1; step <= count; step++) {
      const [x, y] = from.map((value, axis) => value + ((to[axis] - value) * step) / count);
      const [next] = near([x, y], 0.33);
      if (!next || next === pencil) continue;
      const isBeside = pencil && distance(points[next], points[pencil]) < 1.5 * SPACING;
      if (isBeside) touch(`${pencil}-${next}`, false);
      pencil = next;
    }
  }

  board.svg.onpointerdown = (event) => {
    if (event.button) return;
    const place = board.placeOf(event);
    board.svg.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place);
    tapped = fingers.size === 1 ? place : undefined;
    pencil = tapped && near(place, 0.5)[0];
  };
  board.svg.onpointermove = (event) => {
    const [before, place] = [fingers.get(event.pointerId), board.placeOf(event)];
    if (!before) return;
    if (tapped && distance(tapped, place) > SPACING / 3) tapped = undefined;
    if (fingers.size > 1) return board.slide(before[0] - place[0], before[1] - place[1]);
    fingers.set(event.pointerId, place);
    if (!board.isTooFar && !setsBall()) stroke([before, place]);
  };
  board.svg.onpointercancel = () => fingers.clear();
  board.svg.onpointerup = (event) => {
    const [place, wasAlone] = [board.placeOf(event), fingers.size === 1];
    fingers.clear(); // So the last finger of a slide draws nothing.
    if (!wasAlone) return;
    if (board.isTooFar) return board.lookAt(place);
    if (setsBall()) set(ball, near(place, 0.7)[0] ?? ball.value);
    else if (tapped && !near(tapped, 0.2).length && lineAt(tapped)) touch(lineAt(tapped), true);
    board.keepInView(place);
  };
  one("#clear", HTMLButtonElement).onclick = () => set(lines, "");
  for (const field of [lines, ball]) field.addEventListener("input", draw);
  draw();
}
