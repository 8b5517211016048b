"""The pitch, or a part of it, at a place on the page: its dots, gates and coordinates."""

from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import diamonds
from xrsoccer_paper.drawing.shapes import XY, Box, Dots, Font, Shape, centred_labels
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import COLUMN_LETTERS, COLUMNS, GATES, ROWS, Point, coordinates

# Closer than this, rank numbers of the smallest type would touch.
SMALLEST_SPACING = 2.6


class Window(NamedTuple):
    files: range = range(COLUMNS)
    ranks: range = range(ROWS)

    def holds(self, point: Point) -> bool:
        file, rank = coordinates(point)
        return file in self.files and rank in self.ranks


class View:
    """`left` and `top` are the place of the window's top left point."""

    def __init__(
        self, left: float, top: float, spacing: float, window: Window, flip: bool = False
    ) -> None:
        self.spacing, self.window, self.flip = spacing, window, flip
        files, ranks = window
        self.box = Box(left, top, (len(files) - 1) * spacing, (len(ranks) - 1) * spacing)
        across, down = (files[::-1], ranks) if flip else (files, ranks[::-1])
        self.x = {file: left + index * spacing for index, file in enumerate(across)}
        self.y = {rank: top + index * spacing for index, rank in enumerate(down)}
        self.at: dict[Point, XY] = {
            file * ROWS + rank: (self.x[file], self.y[rank]) for file in files for rank in ranks
        }

    @classmethod
    def centred(cls, box: Box, spacing: float, window: Window) -> "View":
        size = ((len(points) - 1) * spacing for points in window)
        return cls(*Box.around(box.centre, *size)[:2], spacing, window)

    @property
    def gates(self) -> list[XY]:
        return [self.at[gate] for gate in GATES if gate in self.at]

    def points(self, style: Template, scale: float) -> list[Shape]:
        """The dots, and the gates as diamonds, which differ from them in black and white too."""
        dots = [xy for point, xy in self.at.items() if point not in GATES]
        return [
            Dots(dots, style.size("dot") * max(0.7, scale), style.colour("dot")),
            diamonds(self.gates, style.size("gate") * scale, fill=style.colour("gate")),
        ]

    def file_letters(self, middle: float, font: Font) -> Shape:
        return centred_labels((((x, middle), COLUMN_LETTERS[f]) for f, x in self.x.items()), font)

    def rank_numbers(self, centre: float, font: Font) -> Shape:
        return centred_labels((((centre, y), str(rank + 1)) for rank, y in self.y.items()), font)
