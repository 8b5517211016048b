"""The pitch of a replay: one SVG that holds what every step adds."""

from collections.abc import Callable, Mapping, Sequence

from xrsoccer_paper.drawing.shapes import WHITE, Paths, Shape
from xrsoccer_paper.drawing.svg import to_fragment
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.symbols import Symbols
from xrsoccer_paper.figures.replay.steps import Step, at_each, on
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Point

_SPACING = 8
_RIM = 8


class Board:
    def __init__(self, style: Template, *, flip: bool) -> None:
        self._style = style
        self._view = View(0, 0, _SPACING, Window(), flip)
        self._symbols = Symbols(style, _SPACING)
        self._paints: dict[str, str] = {}

    @property
    def view_box(self) -> str:
        left, top, width, height = self._view.box.inset(-_RIM)
        return f"{left:g} {top + _RIM / 2:g} {width - _RIM / 4:g} {height - _RIM / 2:g}"

    @property
    def css(self) -> str:
        """For all that has been drawn."""
        return "".join(f".{name}{{{paint}}}" for paint, name in self._paints.items())

    def draw(self, main: list[Step], steps: Sequence[Step], marks: Mapping[Point, str]) -> str:
        """As it stands at the end of `main`."""
        view, style, played = self._view, self._style, {step.key for step in main}

        def from_each(shapes: Callable[[Step], list[Shape]]) -> str:
            drawn = ((step.key, self._svg(shapes(step))) for step in steps)
            return "".join(f'<g data-from="{k}"{on(k in played)}>{d}</g>' for k, d in drawn if d)

        ink, font = style.colour("ink"), style.font("coordinates", "muted", scale=1.15)
        names = [view.rank_numbers(-5, font), view.file_letters(view.box.bottom + 5, font)]
        lettered = [(view.at[point], text) for point, text in marks.items()]
        return "".join(
            [
                self._svg(names if style.shows("coordinates") else []),
                f'<g class="past">{from_each(self._lines)}</g>',
                self._svg(view.points(style, 1)),
                f'<g class="yellow">{from_each(self._yellow)}</g>',
                f'<g class="latest">{at_each(steps, "g", self._latest, main[-1])}</g>',
                self._svg(self._symbols.lettered(lettered, WHITE, ink, ink, square=True)),
                f'<g class="ball">{at_each(steps, "g", self._ball, main[-1])}</g>',
            ]
        )

    def _lines(self, step: Step) -> list[Shape]:
        at, scene, thin = self._view.at, step.scene, Symbols(self._style, _SPACING * 0.6)
        shapes: list[Shape] = []
        if not step.back:
            set_up = [(at[a], at[b]) for a, b in pitch.drawn_lines(scene.game.start.free)]
            shapes.append(Paths(set_up, self._style.pen("ink", thin.size("home"))))
        for move in scene.moves if step.back else scene.game.moves:
            runs = [[at[point] for point in run] for run in pitch.strokes(move.parts)]
            shapes += thin.lines(move.player, runs)
        return shapes

    def _yellow(self, step: Step) -> list[Shape]:
        at, scene = self._view.at, step.scene
        points = scene.new_yellow if step.back else pitch.yellow_points(scene.position.free)
        return [self._symbols.yellow([at[point] for point in points], size=0.75)]

    def _latest(self, step: Step) -> str:
        bold = Layers(step.scene, self._view, self._style)
        bold.symbols.scale = 1.25  # It must stand out among three hundred others, on a phone.
        return self._svg(bold.over_the_past())

    def _ball(self, step: Step) -> str:
        return self._svg(self._symbols.ball(self._view.at[step.scene.ball]))

    def _svg(self, shapes: Sequence[Shape]) -> str:
        return to_fragment(shapes, self._paints)
