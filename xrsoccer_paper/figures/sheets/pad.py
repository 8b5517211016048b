"""Sheets on pages: several to a page, one for each pair of players, and templates in turn."""

from collections.abc import Callable, Sequence
from importlib import import_module

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.drawing.paper import Paper, best_grid, cells, cutting_marks
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Shape
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.order import Order
from xrsoccer_paper.figures.templates import Template

# A layout fills a box, with one list of shapes for each page that it takes.
Layout = Callable[[Box, Template, Order], list[list[Shape]]]

_MOST_PAGES = 10_000
_PER_PAGE = {"pocket": 4}


def sheets(
    templates: Sequence[Template],
    orders: Sequence[Order],
    paper: Paper,
    per_page: int | None,
    repeats: int,
) -> Document:
    pages = pad(templates, orders, paper, per_page)
    if len(pages) * repeats > _MOST_PAGES:
        cause = f"That makes {len(pages) * repeats:,} pages, and the most is {_MOST_PAGES:,}."
        raise WrongCall(cause, "Lower --pages.")
    layouts = ", ".join(dict.fromkeys(template.layout for template in templates))
    return Document(pages * repeats, f"xrSoccer sheet: {layouts}")


def pad(
    templates: Sequence[Template], orders: Sequence[Order], paper: Paper, per_page: int | None
) -> list[Page]:
    """The pages for all `orders`. One order alone fills every cell of its pages."""
    counts = [per_page or _PER_PAGE.get(template.layout, 1) for template in templates]
    spare = orders[0] if len(orders) == 1 else orders[0]._replace(home="", away="")
    pages = []
    for first in range(0, len(orders), max(counts)):
        batch = orders[first : first + max(counts)]
        for template, count in zip(templates, counts, strict=True):
            # The rules have no names, and one page of them backs a page of pitches.
            for start in range(0, 1 if template.layout == "rules" else len(batch), count):
                on_page = [*batch[start : start + count], *[spare] * count][:count]
                pages += _pages(template, on_page, paper)
    return pages


def _pages(template: Template, orders: Sequence[Order], paper: Paper) -> list[Page]:
    draw: Layout = import_module(f"{__package__}.{template.layout}").draw
    paper, columns, rows = best_grid(paper, len(orders))
    grid = cells(paper.printable, columns, rows)
    drawn = {order: draw(grid[0]._replace(left=0, top=0), template, order) for order in set(orders)}
    marks = cutting_marks(paper.printable, grid, template.colour("dot"))
    return [
        Page(*paper, [marks, *(Group(c.left, c.top, s) for c, s in zip(grid, page, strict=True))])
        for page in zip(*(drawn[order] for order in orders), strict=True)
    ]
