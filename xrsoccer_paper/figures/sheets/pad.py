"""Sheets on pages: several to a page, one for each pair of players, and templates in turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.paper import Paper, best_grid, cells, cutting_marks
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Shape
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets import pitches, rules_and_strategy, scoresheet
from xrsoccer_paper.figures.sheets.parts import OwnPiece, Piece, SheetRequest
from xrsoccer_paper.figures.templates import Template

# A layout fills a box, with one list of pieces for each page that it takes.
Layout = Callable[[Box, Template, SheetRequest], list[list[Piece]]]

_LAYOUTS: dict[str, Layout] = {
    "match": pitches.match,
    "plain": pitches.plain,
    "pocket": pitches.pocket,
    "rules": rules_and_strategy.rules_sheet,
    "scoresheet": scoresheet.draw,
    "strategy": rules_and_strategy.strategy_sheet,
}
_WITHOUT_NAMES = ("rules", "strategy")
_MOST_PAGES = 10_000
_USUAL_PER_PAGE = {"pocket": 4}


def sheets(
    templates: list[Template],
    requests: list[SheetRequest],
    paper: Paper,
    per_page: int | None,
    repeats: int,
) -> Document:
    pages = pad(templates, requests, paper, per_page)
    page_count = len(pages) * repeats
    if page_count > _MOST_PAGES:
        cause = f"That makes {page_count:,} pages, and the most is {_MOST_PAGES:,}."
        raise WrongCall(cause, English("Lower {@pages}."))
    layouts = ", ".join(dict.fromkeys(template.layout for template in templates))
    return Document(pages * repeats, f"xrSoccer sheet: {layouts}")


def pad(
    templates: Sequence[Template],
    requests: Sequence[SheetRequest],
    paper: Paper,
    per_page: int | None,
) -> list[Page]:
    """Returns the pages for all `requests`. One request alone fills every cell of its pages."""
    spare = requests[0] if len(requests) == 1 else requests[0].masked("")
    printers = [_Printer(template, paper, per_page, spare) for template in templates]
    # The templates take turns after as many requests as the fullest page holds.
    batch_size = max(printer.per_page for printer in printers)
    pages = []
    for batch in _batches(requests, batch_size):
        for printer in printers:
            pages += printer.pages(batch)
    return pages


def _batches(requests: Sequence[SheetRequest], size: int) -> list[Sequence[SheetRequest]]:
    return [requests[first : first + size] for first in range(0, len(requests), size)]


class _Blank(NamedTuple):
    """One page of a sheet in its cell, before the names are filled in."""

    shared: Group
    own_pieces: list[OwnPiece]

    def filled_in(self, request: SheetRequest) -> list[Shape]:
        own = [shape for piece in self.own_pieces for shape in piece(request)]
        return [self.shared, Group(self.shared.x, self.shared.y, own)]


class _Printer:
    """Makes the pages of one template, and lays out only once what its sheets share."""

    def __init__(
        self, template: Template, paper: Paper, per_page: int | None, spare: SheetRequest
    ) -> None:
        self.per_page = per_page or _USUAL_PER_PAGE.get(template.layout, 1)
        self._template = template
        self._spare = spare  # For the cells that no order takes.
        grid = best_grid(paper, self.per_page)
        self._paper = grid.paper
        self._cells = cells(grid.paper.printable, grid.columns, grid.rows)
        self._marks = cutting_marks(grid.paper.printable, self._cells, template.colour("dot"))
        self._laid_out: dict[SheetRequest, list[list[_Blank]]] = {}

    def pages(self, requests: Sequence[SheetRequest]) -> list[Page]:
        if self._template.layout in _WITHOUT_NAMES:
            requests = requests[: self.per_page]  # One such page backs a page of pitches.
        pages = []
        for batch in _batches(requests, self.per_page):
            spares = [self._spare] * (self.per_page - len(batch))
            pages += self._side_by_side([*batch, *spares])
        return pages

    def _side_by_side(self, requests: list[SheetRequest]) -> list[Page]:
        """Returns pages with a request in each cell, as many as one sheet takes."""
        blanks_by_cell = [self._blanks(request)[cell] for cell, request in enumerate(requests)]
        pages = []
        for blanks in zip(*blanks_by_cell, strict=True):
            shapes: list[Shape] = [self._marks]
            for blank, request in zip(blanks, requests, strict=True):
                shapes += blank.filled_in(request)
            pages.append(Page(self._paper.width, self._paper.height, shapes))
        return pages

    def _blanks(self, request: SheetRequest) -> list[list[_Blank]]:
        """Returns blanks by cell and then by page. Orders with the same fields given share them."""
        pattern = request.masked("?")
        if pattern not in self._laid_out:
            layout = _LAYOUTS[self._template.layout]
            pages = layout(self._cells[0]._replace(left=0, top=0), self._template, pattern)
            self._laid_out[pattern] = [
                [_blank(cell, pieces) for pieces in pages] for cell in self._cells
            ]
        return self._laid_out[pattern]


def _blank(cell: Box, pieces: list[Piece]) -> _Blank:
    shared = [piece for piece in pieces if not callable(piece)]
    own_pieces = [piece for piece in pieces if callable(piece)]
    return _Blank(Group(cell.left, cell.top, shared), own_pieces)
