"""The pitch in a web page: SVG for one position or for every step of a replay, and its colours."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from xrsoccer_paper.drawing.shapes import XY, Paths, Shape
from xrsoccer_paper.drawing.svg import to_fragment
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Symbols
from xrsoccer_paper.figures.replay.steps import ReplayState, at_each, on
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Point
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import SIDES

_SPACING = 8
_RIM = 8
_COLOURS = ("ink", "muted", "dot", "gate", "home", "away", "yellow", "refused")


def shared_css(style: Template) -> str:
    """The theme, and the rules for any `<svg class="board">`."""
    given = "".join(f"--{key}-given:{style.colour(key)};" for key in _COLOURS)
    return f":root{{{given}}}\n" + Path(__file__).with_name("board.css").read_text("utf-8")


class _Roles(Template):
    """It draws with the names of colours, and leaves their values to the page."""

    def colour(self, key: str) -> str:
        return key


class Board:
    def __init__(self, style: Template, *, flip: bool = False) -> None:
        self._style = _Roles(style._values, style.typeface, style.language)
        self._symbols = Symbols(self._style, _SPACING)
        self.view = View(0, 0, _SPACING, Window(), flip)
        left, top, width, height = self.view.box.inset(-_RIM)
        self.view_box = f"{left:g} {top + _RIM / 2:g} {width - _RIM / 4:g} {height - _RIM / 2:g}"

    def still(self, scene: Scene) -> str:
        layers = self._lines(scene), self._yellow(scene), self._latest(scene), self._ball(scene)
        return self._stacked(*layers, scene.marks)

    def draw(
        self, main: list[ReplayState], steps: Sequence[ReplayState], marks: Mapping[Point, str]
    ) -> str:
        """As it stands at the end of `main`."""
        played = {step.key for step in main}

        def from_each(svg: Callable[[Scene, bool], str]) -> str:
            drawn = ((step.key, svg(step.scene, bool(step.back))) for step in steps)
            return "".join(f'<g data-from="{k}"{on(k in played)}>{d}</g>' for k, d in drawn if d)

        latest = at_each(steps, "g", lambda step: self._latest(step.scene), main[-1])
        ball = at_each(steps, "g", lambda step: self._ball(step.scene), main[-1])
        return self._stacked(from_each(self._lines), from_each(self._yellow), latest, ball, marks)

    def _stacked(
        self, lines: str, yellow: str, latest: str, ball: str, marks: Mapping[Point, str]
    ) -> str:
        view, style = self.view, self._style
        font, named = style.font("coordinates", "muted", scale=1.9), style.shows("coordinates")
        lettered = [(view.at[point], text) for point, text in marks.items()]
        layers = {
            "ranks": named and to_fragment([view.rank_numbers(-5, font)]),
            "files": named and to_fragment([view.file_letters(view.box.bottom + 4.8, font)]),
            "past": lines,
            "points": to_fragment(view.points(style, 1)),
            "yellow": yellow,
            "latest": latest,
            "marks": to_fragment(self._symbols.lettered(lettered, "paper", "ink", "ink", True)),
            "ball": ball,
        }
        return "".join(f'<g class="{name}">{svg or ""}</g>' for name, svg in layers.items())

    def _lines(self, scene: Scene, only_new: bool = False) -> str:
        at, thin = self.view.at, Symbols(self._style, _SPACING * 0.6)
        set_up = [] if only_new else pitch.drawn_lines(scene.game.start.free)
        pen = self._style.pen("ink", thin.size("home"))
        shapes: list[Shape] = [Paths([(at[a], at[b]) for a, b in set_up], pen)]
        for side in SIDES[::-1]:
            moves = scene.moves if only_new else scene.game.moves
            shapes += thin.lines(side, self._runs(move for move in moves if move.player == side))
        return to_fragment(shapes)

    def _runs(self, moves: Iterable[Report]) -> list[list[XY]]:
        return [[self.view.at[p] for p in run] for m in moves for run in pitch.strokes(m.parts)]

    def _yellow(self, scene: Scene, only_new: bool = False) -> str:
        points = scene.new_yellow if only_new else pitch.yellow_points(scene.position.free)
        return to_fragment([self._symbols.yellow([self.view.at[p] for p in points], size=0.75)])

    def _latest(self, scene: Scene) -> str:
        bold = Layers(scene, self.view, self._style)
        bold.symbols.scale = 1.5  # It must stand out among three hundred others, on a phone.
        return self._covered(scene) + to_fragment(bold.over_the_past())

    def _covered(self, scene: Scene) -> str:
        """The line that a refused move would cover, and the move that drew it, with its number."""
        if not (scene.fault and scene.fault.code == "covers-line"):
            return ""
        at, big, line = self.view.at, Symbols(self._style, _SPACING * 2), scene.refused[-1]
        shapes: list[Shape] = [Paths([(at[line[0]], at[line[1]])], self._style.pen("halo", 3.4))]
        in_the_way = {point for part in scene.refused for point in part}
        for move in scene.game.moves:
            if line in move.parts or line[::-1] in move.parts:
                points = [at[point] for part in move.parts for point in part]
                spot = max(points, key=lambda xy: min(math.dist(xy, at[p]) for p in in_the_way))
                shapes += big.lines(move.player, self._runs([move]))
                shapes += big.pills(move.player, [(spot, str(move.number))])
        return f'<g class="covered">{to_fragment(shapes)}</g>'

    def _ball(self, scene: Scene) -> str:
        return to_fragment(self._symbols.ball(self.view.at[scene.ball]))
