"""The pitch, or a part of it, at a place on the page: its points, gates and coordinates."""

from xrsoccer_paper.drawing.outlines import diamonds
from xrsoccer_paper.drawing.shapes import XY, Box, Dots, Font, Shape, centred_labels
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import COLUMN_LETTERS, GATES, ROWS, Point
from xrsoccer_paper.game.window import Window

# Closer than this, row numbers of the smallest type would touch.
SMALLEST_SPACING = 2.6


class View:
    """A window on the page, with its top left point at `left` and `top`."""

    def __init__(
        self, left: float, top: float, spacing: float, window: Window, flip: bool = False
    ) -> None:
        self.spacing = spacing
        self.window = window
        self.flip = flip
        self.box = Box(left, top, *window.size(spacing))
        left_to_right = window.columns[::-1] if flip else window.columns
        top_to_bottom = window.rows if flip else window.rows[::-1]
        self.x = {column: left + index * spacing for index, column in enumerate(left_to_right)}
        self.y = {row: top + index * spacing for index, row in enumerate(top_to_bottom)}
        self.at: dict[Point, XY] = {
            column * ROWS + row: (self.x[column], self.y[row])
            for column in window.columns
            for row in window.rows
        }

    @classmethod
    def centred(cls, box: Box, spacing: float, window: Window) -> "View":
        place = Box.around(box.centre, *window.size(spacing))
        return cls(place.left, place.top, spacing, window)

    @property
    def gates(self) -> list[XY]:
        return [self.at[gate] for gate in GATES if gate in self.at]

    def points(self, style: Template, scale: float) -> list[Shape]:
        """Gates are diamonds, so that they differ from other points in black and white too."""
        ordinary = [place for point, place in self.at.items() if point not in GATES]
        return [
            Dots(ordinary, style.size("dot") * max(0.7, scale), style.colour("dot")),
            diamonds(self.gates, style.size("gate") * scale, fill=style.colour("gate")),
        ]

    def column_letters(self, middle: float, font: Font) -> Shape:
        letters = [((x, middle), COLUMN_LETTERS[column]) for column, x in self.x.items()]
        return centred_labels(letters, font)

    def row_numbers(self, centre: float, font: Font) -> Shape:
        numbers = [((centre, y), str(row + 1)) for row, y in self.y.items()]
        return centred_labels(numbers, font)
