"""Sheets on pages: several to a page, one for each pair of players, and templates in turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.paper import Paper, best_grid, cells, cutting_marks
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Shape
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets import pitches, rules_and_strategy, scoresheet
from xrsoccer_paper.figures.sheets.parts import Order, OwnPiece, Piece
from xrsoccer_paper.figures.templates import Template

# A layout fills a box, with one list of pieces for each page that it takes.
Layout = Callable[[Box, Template, Order], list[list[Piece]]]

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
    templates: list[Template], orders: list[Order], paper: Paper, per_page: int | None, repeats: int
) -> Document:
    pages = pad(templates, orders, paper, per_page)
    page_count = len(pages) * repeats
    if page_count > _MOST_PAGES:
        cause = f"That makes {page_count:,} pages, and the most is {_MOST_PAGES:,}."
        raise WrongCall(cause, English("Lower {@pages}."))
    layouts = ", ".join(dict.fromkeys(template.layout for template in templates))
    return Document(pages * repeats, f"xrSoccer sheet: {layouts}")


def pad(
    templates: Sequence[Template], orders: Sequence[Order], paper: Paper, per_page: int | None
) -> list[Page]:
    """Returns the pages for all `orders`. One order alone fills every cell of its pages."""
    spare = orders[0] if len(orders) == 1 else orders[0].masked("")
    printers = [_Printer(template, paper, per_page, spare) for template in templates]
    # The templates take turns after as many orders as the fullest page holds.
    batch_size = max(printer.per_page for printer in printers)
    pages = []
    for batch in _batches(orders, batch_size):
        for printer in printers:
            pages += printer.pages(batch)
    return pages


def _batches(orders: Sequence[Order], size: int) -> list[Sequence[Order]]:
    return [orders[first : first + size] for first in range(0, len(orders), size)]


class _Blank(NamedTuple):
    """One page of a sheet in its cell, before the names are filled in."""

    shared: Group
    own_pieces: list[OwnPiece]

    def filled_in(self, order: Order) -> list[Shape]:
        own = [shape for piece in self.own_pieces for shape in piece(order)]
        return [self.shared, Group(self.shared.x, self.shared.y, own)]


class _Printer:
    """Makes the pages of one template, and lays out only once what its sheets share."""

    def __init__(
        self, template: Template, paper: Paper, per_page: int | None, spare: Order
    ) -> None:
        self.per_page = per_page or _USUAL_PER_PAGE.get(template.layout, 1)
        self._template = template
        self._spare = spare  # For the cells that no order takes.
        grid = best_grid(paper, self.per_page)
        self._paper = grid.paper
        self._cells = cells(grid.paper.printable, grid.columns, grid.rows)
        self._marks = cutting_marks(grid.paper.printable, self._cells, template.colour("dot"))
        self._laid_out: dict[Order, list[list[_Blank]]] = {}

    def pages(self, orders: Sequence[Order]) -> list[Page]:
        if self._template.layout in _WITHOUT_NAMES:
            orders = orders[: self.per_page]  # One such page backs a page of pitches.
        pages = []
        for batch in _batches(orders, self.per_page):
            spares = [self._spare] * (self.per_page - len(batch))
            pages += self._side_by_side([*batch, *spares])
        return pages

    def _side_by_side(self, orders: list[Order]) -> list[Page]:
        """Returns pages with an order in each cell, as many as one sheet takes."""
        blanks_by_cell = [self._blanks(order)[cell] for cell, order in enumerate(orders)]
        pages = []
        for blanks in zip(*blanks_by_cell, strict=True):
            shapes: list[Shape] = [self._marks]
            for blank, order in zip(blanks, orders, strict=True):
                shapes += blank.filled_in(order)
            pages.append(Page(self._paper.width, self._paper.height, shapes))
        return pages

    def _blanks(self, order: Order) -> list[list[_Blank]]:
        """Returns blanks by cell and then by page. Orders with the same fields given share them."""
        pattern = order.masked("?")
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
