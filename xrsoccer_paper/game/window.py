"""A part of the pitch."""

from typing import NamedTuple

from xrsoccer_paper.game.pitch import COLUMNS, ROWS, Point, coordinates


class Window(NamedTuple):
    """A rectangle of the pitch. Columns and rows count from 0."""

    columns: range = range(COLUMNS)
    rows: range = range(ROWS)

    def holds(self, point: Point) -> bool:
        column, row = coordinates(point)
        return column in self.columns and row in self.rows

    def size(self, spacing: float) -> tuple[float, float]:
        """The width and the height between its outermost points."""
        return (len(self.columns) - 1) * spacing, (len(self.rows) - 1) * spacing
