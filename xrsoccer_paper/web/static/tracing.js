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

  const words = () => lines.value.split(/\s+/).filter(Boolean);
  const placesOf = (/** @type {string} */ word) =>
    word.split("-").flatMap((name) => (names.includes(name) ? [points[name]] : []));
  const near = (/** @type {Place} */ place, /** @type {number} */ reach) =>
    names.filter((name) => distance(points[name], place) < reach * SPACING);

  /** @param {string} line @param {number} part @returns {Place} */
  function along(line, part) {
    const [a, b] = placesOf(line);
    return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
  }

  /** @param {Place} place */
  function lineAt(place) {
    const pairs = near(place, 1.2).flatMap((a) =>
      near(points[a], 1.5).flatMap((b) => (a < b ? [`${a}-${b}`] : [])),
    );
    const gap = (/** @type {string} */ line) =>
      Math.min(...[0.25, 0.375, 0.5, 0.625, 0.75].map((part) => distance(along(line, part), place)));
    return pairs.sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
  function set(field, value) {
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }

  /** @param {string} line @param {boolean} mayRubOut */
  function touch(line, mayRubOut) {
    const ways = [line, line.split("-").reverse().join("-")];
    const others = words().filter((word) => !ways.includes(word));
    set(lines, [...others, ...(mayRubOut && others.length < words().length ? [] : [line])].join(" "));
  }

  function draw() {
    const runs = words().map(placesOf).filter((run) => run.length > 1);
    const d = runs.map((run) => `M${run.join("L")}`).join("");
    board.layer.replaceChildren(shape("path", { d, class: "traced" }));
    for (const [cx, cy] of doubtful.map((line) => along(line, 0.5))) {
      board.layer.append(shape("circle", { cx, cy, r: 2, class: "doubtful" }));
    }
    for (const [cx, cy] of placesOf(ball.value.trim().toLowerCase())) {
      board.layer.append(shape("circle", { cx, cy, r: 1.8, class: "tip" }));
    }
  }

  /** @type {string | undefined} */
  let pencil;
  let hasDrawn = false;
  const setsBall = () => one("[name=tool]:checked", HTMLInputElement).value === "ball";
  board.svg.onpointerdown = (event) => {
    hasDrawn = false;
    pencil = board.isTooFar || setsBall() ? undefined : near(board.placeOf(event), 0.5)[0];
  };
  board.svg.onpointermove = (event) => {
    const [next] = near(board.placeOf(event), 0.3);
    if (!event.buttons || !pencil || !next || next === pencil) return;
    if (distance(points[next], points[pencil]) < 1.5 * SPACING) touch(`${pencil}-${next}`, false);
    [pencil, hasDrawn] = [next, true];
  };
  board.svg.onpointerup = (event) => {
    const place = board.placeOf(event);
    pencil = undefined;
    if (board.isTooFar) return board.lookAt(place);
    if (setsBall()) set(ball, near(place, 0.5)[0] ?? ball.value);
    else if (!hasDrawn && !near(place, 0.2).length && lineAt(place)) touch(lineAt(place), true);
    board.keepInView(place);
  };
  one("#clear", HTMLButtonElement).onclick = () => set(lines, "");
  for (const field of [lines, ball]) field.addEventListener("input", draw);
  draw();
}
