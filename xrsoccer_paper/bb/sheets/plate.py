"""A part of the board above a caption, on a page that is cut to their size."""

from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.drawing.shapes import Page, Shape
from xrsoccer_paper.drawing.text import Lines, height_of, set_lines

_BESIDE_THE_GRID = 8.0
_PADDING = 3


class Plate:
    def __init__(self, square: float, files: range, ranks: range) -> None:
        self.grid = Grid(_BESIDE_THE_GRID, _PADDING, square, files, ranks)
        self._width = self.grid.box.width + 2 * _BESIDE_THE_GRID
        self.caption_width = self._width - 2 * _PADDING

    def page(self, shapes: list[Shape], caption: Lines) -> Page:
        top = self.grid.box.bottom + 7
        height = round(top + height_of(caption) + _PADDING, 1)
        return Page(self._width, height, shapes + set_lines(caption, _PADDING, top))
