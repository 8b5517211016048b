"""The pitch in a web page: SVG for one position or for every step of a replay, and its colours."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from xrsoccer_paper.drawing.shapes import XY, Dots, Paths, Pen, Shape
from xrsoccer_paper.drawing.svg import to_fragment
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Symbols
from xrsoccer_paper.figures.replay.steps import ReplayState, share
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.game.window import Window

_SPACING = 8
_RIM = 8
_TRIM = 2  # Off the top and right rims, which hold no coordinates but must hold a carry's arc.
_CROP_RIM = 3  # How much is shown of a line that leaves a crop.


def shared_css(style: Template) -> str:
    """Returns the theme, and the rules for any `<svg class="board">`."""
    given = "".join(f"--{key}-given:{colour};" for key, colour in style.colours.items())
    return f":root{{{given}}}\n" + Path(__file__).with_name("board.css").read_text("utf-8")


class ColourNames(Template):
    """A style that draws with the names of colours, and leaves their values to the page."""

    def colour(self, key: str) -> str:
        return key


class Board:
    """Draws the inside of an `<svg class="board">`, which must have this `view_box`."""

    def __init__(self, style: Template, *, flip: bool = False, crop: Window | None = None) -> None:
        self._style = ColourNames(style.values, style.typeface, style.language)
        self._symbols = Symbols(self._style, _SPACING)
        self._thin_symbols = Symbols(self._style, _SPACING * 0.6)
        self.view = View(left=0, top=0, spacing=_SPACING, window=Window(), flip=flip)
        window = crop or Window()
        self.in_sight = View(
            left=min(self.view.x[column] for column in window.columns),
            top=min(self.view.y[row] for row in window.rows),
            spacing=_SPACING,
            window=window,
            flip=flip,
        )
        left, top, width, height = self.in_sight.box.inset(-_RIM)
        self.width = width - _TRIM
        self.view_box = f"{left:g} {top + _TRIM:g} {self.width:g} {height - _TRIM:g}"

    def still(self, scene: Scene, unplayed: Sequence[Report] = ()) -> str:
        """Draws one position, with the scene's moves in bold and the unplayed ones dashed."""
        return self._stack(
            past=self._all_lines(scene),
            yellow=self._all_yellow(scene),
            latest=self._latest(scene) + self._unplayed(unplayed),
            ball=self._ball(scene),
            marks=self._marks(scene.marks),
        )

    def as_printed(self, figure: Figure) -> str:
        """Draws a figure of this crop, whose style is `ColourNames` with only the pitch shown."""
        shapes, _ = figure.draw(figure.natural_width(_SPACING), spacing=_SPACING)
        assert figure.layers
        x = self.in_sight.box.left - figure.layers.view.box.left
        y = self.in_sight.box.top - figure.layers.view.box.top
        drawn = to_fragment(map(_shortened, shapes))
        return f'{self._coordinates()}<g transform="translate({x:g} {y:g})">{drawn}</g>'

    def draw(
        self, main: list[ReplayState], steps: Sequence[ReplayState], marks: Mapping[Point, str]
    ) -> str:
        """Draws every step, and shows the pitch as it stands at the end of `main`.

        `marks` stand at every step, over the step's own.
        """
        played = {step.key for step in main}
        past = []
        yellow = []
        for step in steps:
            if step.back:
                new_lines = self._lines(step.scene.moves)
                new_yellow = self._yellow(step.scene.new_yellow)
            else:
                new_lines = self._all_lines(step.scene)
                new_yellow = self._all_yellow(step.scene)
            past.append(_switched("data-from", step.key, new_lines, is_on=step.key in played))
            yellow.append(_switched("data-from", step.key, new_yellow, is_on=step.key in played))
        own_marks = _at_each_step(steps, lambda scene: self._marks(scene.marks), first=main[-1])
        return self._stack(
            past="".join(past),
            yellow="".join(yellow),
            latest=_at_each_step(steps, self._latest, first=main[-1]),
            ball=_at_each_step(steps, self._ball, first=main[-1]),
            marks=own_marks + self._marks(marks),
        )

    def _stack(self, *, past: str, yellow: str, latest: str, ball: str, marks: str) -> str:
        view = self.in_sight
        layers = {  # By their class names, from the bottom up.
            "past": past,
            "points": to_fragment(map(_shortened, view.points(self._style, scale=1))),
            "yellow": yellow,
            "latest": latest,
            "marks": marks,
            "ball": ball,
        }
        return self._coordinates() + self._cropped(_groups(layers))

    def _coordinates(self) -> str:
        view = self.in_sight
        row_numbers: list[Shape] = []
        column_letters: list[Shape] = []
        if self._style.shows("coordinates"):
            font = self._style.font("coordinates", "muted", scale=1.9)
            row_numbers.append(view.row_numbers(view.box.left - 5, font))
            column_letters.append(view.column_letters(view.box.bottom + 4.8, font))
        coordinates = {
            "row-numbers": to_fragment(row_numbers),
            "column-letters": to_fragment(column_letters),
        }
        return _groups(coordinates)

    def _cropped(self, svg: str) -> str:
        if self.in_sight.window == Window():
            return svg
        crop = self.in_sight.box
        whole = self.view.box
        x = crop.left - _rim(crop.left, whole.left)
        y = crop.top - _rim(crop.top, whole.top)
        width = crop.right + _rim(crop.right, whole.right) - x
        height = crop.bottom + _rim(crop.bottom, whole.bottom) - y
        place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
        return f'<svg {place} viewBox="{x:g} {y:g} {width:g} {height:g}">{svg}</svg>'

    def _all_lines(self, scene: Scene) -> str:
        return self._lines(scene.game.moves, set_up=pitch.drawn_lines(scene.game.start.free))

    def _lines(self, moves: Sequence[Report], set_up: Iterable[Part] = ()) -> str:
        at = self.view.at
        pen = self._style.pen("ink", self._thin_symbols.size("home"))
        shapes: list[Shape] = [Paths([(at[start], at[end]) for start, end in set_up], pen)]
        for side in reversed(SIDES):
            strokes = self._strokes(move for move in moves if move.player == side)
            shapes += self._thin_symbols.lines(side, strokes)
        return to_fragment(shapes)

    def _strokes(self, moves: Iterable[Report]) -> list[list[XY]]:
        strokes = (stroke for move in moves for stroke in pitch.strokes(move.parts))
        seen = (stroke for stroke in strokes if any(point in self.in_sight.at for point in stroke))
        return [[self.view.at[point] for point in stroke] for stroke in seen]

    def _all_yellow(self, scene: Scene) -> str:
        return self._yellow(pitch.yellow_points(scene.position.free))

    def _yellow(self, points: Iterable[Point]) -> str:
        places = [self.view.at[point] for point in points if point in self.in_sight.at]
        return to_fragment([self._symbols.yellow(places, size=0.75)])

    def _latest(self, scene: Scene) -> str:
        bold = Layers(scene, self.view, self._style)
        bold.symbols.scale = 1.5  # It must stand out among three hundred others, on a phone.
        return self._covered(scene) + to_fragment(bold.over_the_past()) + self._arrows(scene)

    def _unplayed(self, moves: Sequence[Report]) -> str:
        """Draws each move as a dashed arrow, with a ring where the ball would lie."""
        at = self.view.at
        symbols = self._symbols
        shapes: list[Shape] = []
        for move in moves:
            for stroke in self._strokes([move]):
                shapes += symbols.dashed_stroke(stroke)
            arcs = [
                symbols.carry_arc(at[carry.stuck], at[carry.to], self.view.box)
                for carry in move.carries
            ]
            shapes += symbols.carries("arrow", arcs, end_gap=symbols.ring_size / 2)
            end = move.goal.at if move.goal else move.ball
            shapes.append(Dots([at[end]], symbols.ring_size, pen=self._style.pen("arrow", 0.4)))
        return _groups({"unplayed": to_fragment(shapes)}) if moves else ""

    def _arrows(self, scene: Scene) -> str:
        at = self.view.at
        arrows = [(at[start], at[end]) for start, end in scene.arrows]
        return to_fragment(self._symbols.arrows(arrows)) if arrows else ""

    def _covered(self, scene: Scene) -> str:
        """Draws the line that a refused move would cover, and the numbered move that drew it."""
        if not (scene.fault and scene.fault.code == "covers-line"):
            return ""
        at = self.view.at
        start, end = scene.refused[-1]
        large = Symbols(self._style, _SPACING * 2)
        shapes: list[Shape] = [Paths([(at[start], at[end])], self._style.pen("halo", 3.4))]
        for move in scene.game.moves:
            if (start, end) in move.parts or (end, start) in move.parts:
                place = self._furthest_end(move.parts, away_from=scene.refused)
                shapes += large.lines(move.player, self._strokes([move]))
                shapes += large.pills(move.player, [(place, str(move.number))])
        return f'<g class="covered">{to_fragment(shapes)}</g>'

    def _furthest_end(self, lines: Sequence[Part], away_from: Sequence[Part]) -> XY:
        ends = [self.view.at[point] for line in lines for point in line]
        avoided = [self.view.at[point] for line in away_from for point in line]
        return max(ends, key=lambda end: min(math.dist(end, other) for other in avoided))

    def _marks(self, marks: Mapping[Point, str]) -> str:
        texts = [(self.view.at[point], text) for point, text in marks.items()]
        shapes = self._symbols.lettered(texts, fill="paper", ink="ink", outline="ink", square=True)
        return to_fragment(shapes) if marks else ""

    def _ball(self, scene: Scene) -> str:
        return to_fragment(self._symbols.ball(self.view.at[scene.ball]))


def _shortened(shape: Shape) -> Shape:
    """Turns the pitch's dots into tiny round-ended lines, at a third of the bytes."""
    if isinstance(shape, Dots) and shape.fill == "dot" and not shape.pen:
        # Of no length at all, a PDF viewer would stretch them.
        lines = [((x, y), (x + 0.01, y)) for x, y in shape.centres]
        return Paths(lines, Pen("dot", shape.diameter))
    return shape


def _rim(edge_of_crop: float, edge_of_pitch: float) -> float:
    """Nothing is cut off at the pitch's own edge, where a carry may bulge outwards."""
    return _RIM if edge_of_crop == edge_of_pitch else _CROP_RIM


def _groups(svg_by_class: Mapping[str, str]) -> str:
    return "".join(f'<g class="{name}">{svg}</g>' for name, svg in svg_by_class.items())


def _at_each_step(
    steps: Sequence[ReplayState], draw: Callable[[Scene], str], first: ReplayState
) -> str:
    return "".join(
        _switched("data-at", " ".join(shared.keys), shared.content, is_on=shared.shows_at_first)
        for shared in share(steps, lambda step: draw(step.scene), first)
    )


def _switched(attribute: str, keys: str, svg: str, *, is_on: bool) -> str:
    """Wraps SVG in a group that `steps.js` shows and hides."""
    if not svg:
        return ""
    state = ' class="on"' if is_on else ""
    return f'<g {attribute}="{keys}"{state}>{svg}</g>'
