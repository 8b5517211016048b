"""How a scene is framed: which part of the pitch is in the picture, and which way up."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from xrsoccer_paper.figures.diagrams.scene import Scene, with_gates
from xrsoccer_paper.game.pitch import COLUMNS, GATES, ROWS, Point, coordinates
from xrsoccer_paper.game.window import Window

_FEWEST_POINTS = 7  # Along each side of a cropped figure.


class Framing(NamedTuple):
    flip: bool = False
    full_pitch: bool = False
    crop: Window | None = None  # Exactly this, whatever the scene needs.
    also_shown: Set[Point] = frozenset()  # Besides what the scene needs.
    is_beside: bool = False  # On paper it stands beside the figure before it, to be compared.

    def is_cropped(self, scene: Scene) -> bool:
        return self.crop is not None or not (scene.is_whole or self.full_pitch)

    def window(self, scene: Scene) -> Window:
        """It depends on no page, so that scenes with the same points are cropped alike."""
        if self.crop:
            return self.crop
        if not self.is_cropped(scene):
            return Window()
        return window_for(scene.in_view | self.also_shown)


def window_for(points: Set[Point]) -> Window:
    """Returns a window that holds the points, and cuts no gate in two."""
    window = _window_round(points)
    gate_points = {point for point in GATES if window.holds(point)}
    return _window_round(points | with_gates(gate_points))


def _window_round(points: Set[Point]) -> Window:
    columns, rows = zip(*map(coordinates, points), strict=True)
    return Window(_range_round(columns, COLUMNS), _range_round(rows, ROWS))


def _range_round(used: Sequence[int], limit: int) -> range:
    """Returns a range under `limit` that holds `used`, widened evenly if it is too short."""
    needed = max(used) - min(used) + 1
    length = min(limit, max(_FEWEST_POINTS, needed))
    centred_start = min(used) - (length - needed) // 2
    start = max(0, min(centred_start, limit - length))
    return range(start, start + length)
