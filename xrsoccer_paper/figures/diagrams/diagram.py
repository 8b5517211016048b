"""A diagram is a scene with its framing and its caption. A `Figure` draws it in a style."""

from collections.abc import Set
from typing import NamedTuple

from xrsoccer_paper.figures.diagrams.caption import Caption
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import Point


class Diagram(NamedTuple):
    scene: Scene
    framing: Framing = Framing()
    caption: Caption = Caption()

    @property
    def in_view(self) -> set[Point]:
        return self.scene.in_view | self.framing.also_shown

    def also_showing(self, points: Set[Point]) -> "Diagram":
        also_shown = self.framing.also_shown | points
        return self._replace(framing=self.framing._replace(also_shown=also_shown))

    def figure(self, style: Template) -> Figure:
        return Figure(self.scene, style, self.framing, self.caption)


def side_by_side(left: Diagram, right: Diagram) -> list[Diagram]:
    """Returns the two with the same part of the pitch, so that they can be compared."""
    left = _for_comparison(left)
    right = _for_comparison(right)
    right = right._replace(framing=right.framing._replace(is_beside=True))
    in_either_view = left.in_view | right.in_view
    return [left.also_showing(in_either_view), right.also_showing(in_either_view)]


def _for_comparison(diagram: Diagram) -> Diagram:
    # A restart is far away, and would widen both pictures for nothing.
    return diagram._replace(scene=diagram.scene._replace(past_matters=True, ends_in_gate=True))
