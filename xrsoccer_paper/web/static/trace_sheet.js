// Tracing a sheet. The text fields hold the lines and the ball, and Python judges them.
// A point is its name, such as "g10", and a line is two of those, such as "g10-g11".
import { BoardView, SPACING, distance } from "./board_view.js";
import { one, shape } from "./elements.js";
import { onEachPage } from "./showing.js";
import { ballAsRead, keepReadingCurrent } from "./trace_reading.js";

/** @typedef {import("./board_view.js").Place} Place */

const CENTRE_POINT = "g10";
const SEPARATORS = /[\s,]+/;

// How near a place must be to a point, in spacings.
const REACH = {
  tapOnPoint: 0.2, // Such a tap means none of the point's lines.
  strokeThrough: 0.33,
  strokeFrom: 0.5,
  ball: 0.7,
  endOfTappedLine: 1.2,
  neighbour: 1.5,
};
const LONGEST_TAP = SPACING / 3;
const FRACTIONS_OF_A_LINE = [0.25, 0.375, 0.5, 0.625, 0.75]; // Where a tap's distance is measured.
const BONUS_IF_DRAWN = SPACING / 12; // Where two diagonals cross, the one that is drawn is meant.

/**
 * @param {Place} from
 * @param {Place} to
 * @param {number} fraction
 * @returns {Place}
 */
function between(from, to, fraction) {
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Returns the lines of a typed run such as "a1-a2-a3", so that a tap can rub out one of them.
 * @param {string} word
 */
function linesOfRun(word) {
  const points = word.split("-");
  if (points.length <= 2) return [word];
  return points.slice(1).map((point, index) => `${points[index]}-${point}`);
}

/** Where the points lie on the board. */
class Grid {
  /** @param {Record<string, Place>} places */
  constructor(places) {
    this.places = places;
    this.points = Object.keys(places);
  }

  /**
   * Returns the places of the points that a word names. It may name none.
   * @param {string} word
   */
  placesOf(word) {
    const points = word.split("-").filter((point) => this.points.includes(point));
    return points.map((point) => this.places[point]);
  }

  /**
   * Returns the points within reach, the nearest first.
   * @param {Place} place
   * @param {number} reach
   */
  pointsNear(place, reach) {
    const distanceTo = (/** @type {string} */ point) => distance(this.places[point], place);
    const near = this.points.filter((point) => distanceTo(point) < reach * SPACING);
    return near.sort((a, b) => distanceTo(a) - distanceTo(b));
  }

  /** @param {Place} place */
  linesNear(place) {
    const lines = [];
    for (const start of this.pointsNear(place, REACH.endOfTappedLine)) {
      for (const end of this.pointsNear(this.places[start], REACH.neighbour)) {
        if (start < end) lines.push(`${start}-${end}`);
      }
    }
    return lines;
  }

  /**
   * @param {string} a
   * @param {string} b
   */
  areNeighbours(a, b) {
    return distance(this.places[a], this.places[b]) < REACH.neighbour * SPACING;
  }

  /**
   * @param {string} line
   * @param {number} fraction
   */
  along(line, fraction) {
    const [from, to] = this.placesOf(line);
    return between(from, to, fraction);
  }

  /**
   * @param {string} line
   * @param {Place} place
   */
  distanceToLine(line, place) {
    const places = FRACTIONS_OF_A_LINE.map((fraction) => this.along(line, fraction));
    return Math.min(...places.map((onLine) => distance(onLine, place)));
  }
}

/** What has been traced, as the form's fields hold it. */
class Sheet {
  linesField = one("#lines", HTMLTextAreaElement);
  ballField = one("#ball", HTMLInputElement);

  get lines() {
    const words = this.linesField.value.toLowerCase().split(SEPARATORS).filter(Boolean);
    return words.flatMap(linesOfRun);
  }

  get ball() {
    return this.ballField.value.trim().toLowerCase();
  }

  /** @param {string} line */
  linesExcept(line) {
    const reversed = line.split("-").reverse().join("-");
    return this.lines.filter((other) => other !== line && other !== reversed);
  }

  /** @param {string} line */
  has(line) {
    return this.linesExcept(line).length < this.lines.length;
  }

  /** @param {string} line */
  add(line) {
    fill(this.linesField, [...this.linesExcept(line), line].join(" "));
  }

  /** @param {string} line */
  rubOut(line) {
    fill(this.linesField, this.linesExcept(line).join(" "));
  }
}

/** Turns strokes and taps into lines and the ball, and slides the board under two fingers. */
class Fingers {
  /**
   * Where each finger is, by its id.
   * @type {Map<number, Place>}
   */
  places = new Map();
  /**
   * Where a touch began, for as long as it may be a tap.
   * @type {Place | undefined}
   */
  tapped;
  /**
   * The last point that a stroke went through.
   * @type {string | undefined}
   */
  lastPoint;

  /**
   * @param {BoardView} view
   * @param {Grid} grid
   * @param {Sheet} sheet
   */
  constructor(view, grid, sheet) {
    this.view = view;
    this.grid = grid;
    this.sheet = sheet;
  }

  listen() {
    const { svg } = this.view;
    svg.onpointerdown = (event) => this.down(event);
    svg.onpointermove = (event) => this.move(event);
    svg.onpointerup = (event) => this.up(event);
    svg.onpointercancel = () => this.places.clear();
  }

  get isPlacingBall() {
    return one("[name=tool]:checked", HTMLInputElement).value === "ball";
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    const place = this.view.placeOf(event);
    this.view.svg.setPointerCapture(event.pointerId);
    this.places.set(event.pointerId, place);
    if (this.places.size === 1) {
      this.tapped = place;
      this.lastPoint = this.grid.pointsNear(place, REACH.strokeFrom)[0];
    } else {
      this.tapped = undefined;
      this.lastPoint = undefined;
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const before = this.places.get(event.pointerId);
    if (!before) return;
    const place = this.view.placeOf(event);
    if (this.tapped && distance(this.tapped, place) > LONGEST_TAP) this.tapped = undefined;
    if (this.places.size > 1) {
      this.view.slide(before[0] - place[0], before[1] - place[1]);
      return;
    }
    this.places.set(event.pointerId, place);
    if (!this.view.isTooFar && !this.isPlacingBall) this.stroke(before, place);
  }

  /** @param {PointerEvent} event */
  up(event) {
    const place = this.view.placeOf(event);
    const wasAlone = this.places.size === 1;
    this.places.clear(); // So the last finger of a slide draws nothing.
    if (!wasAlone) return;
    if (this.view.isTooFar) {
      this.view.lookAt(place);
      return;
    }
    if (this.isPlacingBall) {
      const [point] = this.grid.pointsNear(place, REACH.ball);
      if (point) fill(this.sheet.ballField, point);
    } else if (this.tapped) {
      this.toggleLineAt(this.tapped);
    }
    this.view.keepInView(place);
  }

  /**
   * A quick stroke is reported in leaps, so this looks for points all along one.
   * @param {Place} from
   * @param {Place} to
   */
  stroke(from, to) {
    const steps = Math.ceil(distance(from, to));
    for (let step = 1; step <= steps; step++) {
      const [point] = this.grid.pointsNear(between(from, to, step / steps), REACH.strokeThrough);
      if (!point || point === this.lastPoint) continue;
      if (this.lastPoint && this.grid.areNeighbours(this.lastPoint, point)) {
        this.sheet.add(`${this.lastPoint}-${point}`);
      }
      this.lastPoint = point;
    }
  }

  /** @param {Place} place */
  toggleLineAt(place) {
    if (this.grid.pointsNear(place, REACH.tapOnPoint).length > 0) return;
    const line = this.nearestLine(place);
    if (!line) return;
    if (this.sheet.has(line)) {
      this.sheet.rubOut(line);
    } else {
      this.sheet.add(line);
    }
  }

  /** @param {Place} place */
  nearestLine(place) {
    let nearest;
    let least = Infinity;
    for (const line of this.grid.linesNear(place)) {
      let gap = this.grid.distanceToLine(line, place);
      if (this.sheet.has(line)) gap -= BONUS_IF_DRAWN;
      if (gap < least) {
        nearest = line;
        least = gap;
      }
    }
    return nearest;
  }
}

/**
 * @param {BoardView} view
 * @param {Grid} grid
 * @param {Sheet} sheet
 * @param {string[]} doubtful the lines that a photo left unclear
 */
function draw(view, grid, sheet, doubtful) {
  const lines = sheet.lines.map((line) => grid.placesOf(line)).filter((ends) => ends.length > 1);
  const path = lines.map(([from, to]) => `M${from}L${to}`).join("");
  view.layer.replaceChildren(shape("path", { d: path, class: "traced" }));
  for (const line of doubtful) {
    const [cx, cy] = grid.along(line, 0.5);
    view.layer.append(shape("circle", { cx, cy, r: 3, class: "doubtful" }));
  }
  for (const [cx, cy] of grid.placesOf(sheet.ball || ballAsRead())) {
    view.layer.append(shape("circle", { cx, cy, r: 1.8, class: "tip" }));
    view.showBallOnMap([cx, cy]);
  }
}

function setUpTracing() {
  /** @type {{points: Record<string, Place>, photoBox: Record<string, number>}} */
  const { points, photoBox } = JSON.parse(one("#board", SVGSVGElement).dataset.marks ?? "");
  const view = new BoardView(points[CENTRE_POINT], { isWhole: true });
  const photo = one("#photo", HTMLInputElement).value;
  if (photo) view.svg.prepend(shape("image", { href: photo, ...photoBox }));
  const doubtful = one("#doubtful", HTMLInputElement).value.split(" ").filter(Boolean);
  const grid = new Grid(points);
  const sheet = new Sheet();
  const redraw = () => draw(view, grid, sheet, doubtful);
  new Fingers(view, grid, sheet).listen();
  one("#clear", HTMLButtonElement).onclick = () => fill(sheet.linesField, "");
  const form = one("form.side", HTMLFormElement);
  keepReadingCurrent(form, redraw);
  form.addEventListener("input", redraw);
  redraw();
}

onEachPage(setUpTracing);
