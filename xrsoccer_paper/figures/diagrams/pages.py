"""Figures on pages: each on one of its own size, or several to a sheet of paper."""

import math
from collections.abc import Iterator, Sequence

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.paper import GRIDS, GUTTER, Paper, best_grid, cells
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Paths, Shape, label
from xrsoccer_paper.drawing.text import entry, fitted, set_lines
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.legend import legend
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import SMALLEST_SPACING

Placed = list[tuple[Figure, Box]]
Band = tuple[Sequence[Shape], float]  # What stands under the running head, and its height.

_NATURAL_SPACING = 8.5
_LEAST_NATURAL_WIDTH = 90.0
_PADDING = 2.0
_RUNNING_HEAD = 8.0
_BETWEEN_ROWS = 6.0


def alone(figure: Figure, width: float | None = None) -> Page:
    """A page that is just the figure and its legend, for an article or a screen."""
    natural = math.ceil(figure.natural_width(_NATURAL_SPACING) + 2 * _PADDING)
    width = width or max(_LEAST_NATURAL_WIDTH, natural)
    inner = width - 2 * _PADDING
    try:
        shapes, height = figure.draw(inner)
    except WrongCall as refusal:
        least = math.ceil(figure.natural_width(SMALLEST_SPACING) + 2 * _PADDING)
        refusal.suggestions = [English("The smallest {@width} that works is {n}mm.", n=least)]
        raise
    key, key_height = legend([figure.scene], figure.style, inner)
    parts = [Group(_PADDING, _PADDING, shapes), Group(_PADDING, _PADDING + height + 1, key)]
    return Page(width, round(height + key_height + 1 + 2 * _PADDING, 1), parts)


def on_paper(
    figures: Sequence[Figure],
    title: str,
    paper: Paper,
    per_page: int | None,
    width: float | None,
    *,
    upright: bool = False,
    band: Band = ((), 0),
) -> list[Page]:
    """Pages with a running head and one legend. `width` fixes the width of each figure."""
    style = figures[0].style
    count = per_page or 1
    paper, columns, rows = (paper, *GRIDS[count]) if upright else best_grid(paper, count)
    page = paper.printable
    key, key_height = legend([figure.scene for figure in figures], style, page.width)
    head = _RUNNING_HEAD + band[1]
    area = page._replace(top=page.top + head, height=page.height - head - key_height - 3)
    grid = cells(area, columns, rows)
    if width and width > grid[0].width:
        advice = English("The largest {@width} that fits is {n}mm.", n=math.floor(grid[0].width))
        raise WrongCall(f"A figure {width:g} mm wide does not fit on this page.", advice)
    if per_page or len(figures) == 1:
        starts = range(0, len(figures), len(grid))
        sheets = [list(zip(figures[start:], grid, strict=False)) for start in starts]
    else:
        sheets = _shelved(figures, area, width)

    pages = []
    for number, sheet in enumerate(sheets, 1):
        folio = f"{number} / {len(sheets)}" if len(sheets) > 1 else ""
        shapes = _running_head(page, title, folio, style, band)
        shapes.append(Group(page.left, page.bottom - key_height, key))
        shapes += _figures(sheet, width)
        pages.append(Page(*paper, shapes))
    return pages


def _figures(sheet: Placed, width: float | None) -> Iterator[Shape]:
    """Those with the same crop and room get one scale, however long their captions are."""
    widths = {figure: width or figure.useful_width(*box[2:]) for figure, box in sheet}
    spacings = {figure: figure.spacing_in(widths[figure], box.height) for figure, box in sheet}
    for figure, box in sheet:
        alike = (f for f, room in sheet if f.window == figure.window and room[2:] == box[2:])
        drawn, _ = figure.draw(widths[figure], box.height, min(spacings[f] for f in alike))
        yield Group(box.centre[0] - widths[figure] / 2, box.top, drawn)


def note(text: str, title: str, paper: Paper, style: Template, band: Band) -> Page:
    """A page with a few words in place of figures."""
    page, font = paper.printable, style.font("heading")
    top = page.top + _RUNNING_HEAD + band[1]
    lines = set_lines(entry(("", font), (text, font), page.width), page.left, top)
    return Page(*paper, _running_head(page, title, "", style, band) + lines)


def _running_head(page: Box, title: str, folio: str, style: Template, band: Band) -> list[Shape]:
    font, baseline = style.font("caption", "muted"), page.top + 3
    return [
        fitted(page.left, baseline, title, font, page.width - 18),
        label(page.right, baseline, folio, font, "end"),
        Paths([[(page.left, baseline + 2), (page.right, baseline + 2)]], style.pen("past", 0.2)),
        *([Group(page.left, page.top + _RUNNING_HEAD, band[0])] if band[0] else []),
    ]


def _shelved(figures: Sequence[Figure], area: Box, width: float | None) -> list[Placed]:
    """Two rows of two to a page, but a figure gets the width or height that it needs to be read."""
    half = (area.width - GUTTER) / 2
    rows: list[list[Figure]] = []
    has_room = False
    for figure, following in zip(figures, [*figures[1:], None], strict=True):
        is_narrow = width <= half if width else figure.readable_height(half) <= area.height
        is_paired = following and following.scene.is_beside
        must_join = figure.scene.is_beside and (is_narrow or not width)
        if must_join or (has_room and is_narrow and not is_paired):
            rows[-1].append(figure)
        else:
            rows.append([figure])
        has_room = is_narrow and len(rows[-1]) == 1

    def need(row: list[Figure]) -> float:
        each = width or (half if len(row) == 2 else area.width)
        return min(area.height, max(figure.readable_height(each) for figure in row))

    sheets = []
    while rows:
        needs = [need(row) for row in rows[:2]]
        spare = area.height - sum(needs) - _BETWEEN_ROWS
        if len(needs) == 2 and spare >= 0:
            even = (area.height - _BETWEEN_ROWS) / 2
            first = min(max(even, needs[0]), needs[0] + spare)
            heights = [first, 2 * even - first]
        else:
            heights = [area.height]
        sheet, top = Placed(), area.top
        for height in heights:
            row = rows.pop(0)
            shelf = area._replace(top=top, height=height)
            sheet += zip(row, cells(shelf, len(row), 1), strict=True)
            top += height + _BETWEEN_ROWS
        sheets.append(sheet)
    return sheets
