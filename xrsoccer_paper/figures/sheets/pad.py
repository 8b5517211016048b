"""Sheets on pages: several to a page, one for each pair of players, and templates in turn."""

from collections.abc import Callable, Sequence
from functools import cache

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.paper import Paper, best_grid, cells, cutting_marks
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Shape
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets import lessons, pitches, scoresheet
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template

# A layout fills a box, with one list of pieces for each page that it takes.
Layout = Callable[[Box, Template, Order], list[list[Piece]]]
# A page of a sheet in its cell: what all such sheets have, and the pieces that differ.
_Blank = tuple[Group, list[Callable[[Order], list[Shape]]]]

_LAYOUTS: dict[str, Layout] = {
    "match": pitches.match,
    "plain": pitches.plain,
    "pocket": pitches.pocket,
    "rules": lessons.rules_sheet,
    "scoresheet": scoresheet.draw,
    "strategy": lessons.strategy_sheet,
}
_NAMELESS = ("rules", "strategy")
_MOST_PAGES = 10_000
_PER_PAGE = {"pocket": 4}


def sheets(
    templates: list[Template], orders: list[Order], paper: Paper, per_page: int | None, repeats: int
) -> Document:
    pages = pad(templates, orders, paper, per_page)
    if len(pages) * repeats > _MOST_PAGES:
        cause = f"That makes {len(pages) * repeats:,} pages, and the most is {_MOST_PAGES:,}."
        raise WrongCall(cause, English("Lower {@pages}."))
    layouts = ", ".join(dict.fromkeys(template.layout for template in templates))
    return Document(pages * repeats, f"xrSoccer sheet: {layouts}")


def pad(
    templates: Sequence[Template], orders: Sequence[Order], paper: Paper, per_page: int | None
) -> list[Page]:
    """The pages for all `orders`. One order alone fills every cell of its pages."""
    counts = [per_page or _PER_PAGE.get(template.layout, 1) for template in templates]
    spare = orders[0] if len(orders) == 1 else orders[0].masked("")
    printers = [_printer(t, count, paper) for t, count in zip(templates, counts, strict=True)]
    pages = []
    for first in range(0, len(orders), max(counts)):
        batch = orders[first : first + max(counts)]
        for template, count, printer in zip(templates, counts, printers, strict=True):
            # One page without names backs a page of pitches.
            for start in range(0, 1 if template.layout in _NAMELESS else len(batch), count):
                on_page = [*batch[start : start + count], *[spare] * count][:count]
                pages += printer(on_page)
    return pages


def _printer(template: Template, count: int, paper: Paper) -> Callable[[list[Order]], list[Page]]:
    """Makes the pages for `count` orders at a time, and lays out only once what they share."""
    paper, columns, rows = best_grid(paper, count)
    grid = cells(paper.printable, columns, rows)
    marks = cutting_marks(paper.printable, grid, template.colour("dot"))

    @cache
    def blanks(order: Order) -> list[list[_Blank]]:
        """By cell, and then by page."""
        drawn = _LAYOUTS[template.layout](grid[0]._replace(left=0, top=0), template, order)
        return [[_blank(cell, pieces) for pieces in drawn] for cell in grid]

    def filled(cell: int, order: Order) -> list[list[Shape]]:
        return [
            [common, common._replace(shapes=[shape for piece in own for shape in piece(order)])]
            for common, own in blanks(order.masked("?"))[cell]
        ]

    return lambda orders: [
        Page(*paper, [marks, *(shape for sheet in page for shape in sheet)])
        for page in zip(*map(filled, range(count), orders), strict=True)
    ]


def _blank(cell: Box, pieces: list[Piece]) -> _Blank:
    common = [piece for piece in pieces if not callable(piece)]
    return Group(cell.left, cell.top, common), [piece for piece in pieces if callable(piece)]
