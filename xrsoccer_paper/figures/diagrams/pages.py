"""Figures on pages: each on one of its own size, or several to a sheet of paper."""

import math
from collections.abc import Iterator, Sequence

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.paper import GRIDS, GUTTER, Paper, best_grid, cells
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Paths, Shape, label
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.legend import legend
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import SMALLEST_SPACING

_NATURAL_SPACING = 8.5
_LEAST_NATURAL_WIDTH = 90.0
_PADDING = 2.0
_RUNNING_HEAD = 8.0
_BETWEEN_ROWS = 6.0

_Sheet = list[tuple[Figure, Box]]  # The figures of one page, each with its room.
_Row = list[Figure]


def alone(figure: Figure, width: float | None = None) -> Page:
    """Returns a page that is just the figure and its legend, for an article or a screen."""
    width = width or max(_LEAST_NATURAL_WIDTH, _padded_width(figure, _NATURAL_SPACING))
    inner_width = width - 2 * _PADDING
    try:
        drawn, height = figure.draw(inner_width)
    except WrongCall as refusal:
        least = _padded_width(figure, SMALLEST_SPACING)
        refusal.suggestions = [English("The smallest {@width} that works is {n}mm.", n=least)]
        raise
    key, key_height = legend([figure.scene], figure.style, inner_width)
    shapes = [Group(_PADDING, _PADDING, drawn), Group(_PADDING, _PADDING + height + 1, key)]
    return Page(width, round(height + key_height + 1 + 2 * _PADDING, 1), shapes)


def on_paper(
    figures: Sequence[Figure],
    title: str,
    paper: Paper,
    *,
    per_page: int | None = None,
    width: float | None = None,
    upright: bool = False,
) -> list[Page]:
    """Returns pages with a running head and one legend. `width` fixes that of each figure."""
    style = figures[0].style
    if upright:
        columns, rows = GRIDS[per_page or 1]
    else:
        paper, columns, rows = best_grid(paper, per_page or 1)
    page = paper.printable
    key, key_height = legend([figure.scene for figure in figures], style, page.width)
    height = page.height - _RUNNING_HEAD - key_height - 3
    area = page._replace(top=page.top + _RUNNING_HEAD, height=height)
    grid = cells(area, columns, rows)
    if width and width > grid[0].width:
        advice = English("The largest {@width} that fits is {n}mm.", n=math.floor(grid[0].width))
        raise WrongCall(f"A figure {width:g} mm wide does not fit on this page.", advice)
    if per_page or len(figures) == 1:
        sheets = _sheets_by_grid(figures, grid)
    else:
        sheets = _sheets_by_need(figures, area, width)

    pages = []
    for number, sheet in enumerate(sheets, 1):
        page_number = f"{number} / {len(sheets)}" if len(sheets) > 1 else ""
        shapes = _running_head(page, title, page_number, style)
        shapes.append(Group(page.left, page.bottom - key_height, key))
        shapes += _draw_figures(sheet, width)
        pages.append(Page(*paper, shapes))
    return pages


def _padded_width(figure: Figure, spacing: float) -> int:
    return math.ceil(figure.natural_width(spacing) + 2 * _PADDING)


def _running_head(page: Box, title: str, page_number: str, style: Template) -> list[Shape]:
    font = style.font("caption", "muted")
    baseline = page.top + 3
    return [
        fitted(page.left, baseline, title, font, page.width - 18),
        label(page.right, baseline, page_number, font, "end"),
        Paths([[(page.left, baseline + 2), (page.right, baseline + 2)]], style.pen("past", 0.2)),
    ]


def _draw_figures(sheet: _Sheet, width: float | None) -> Iterator[Shape]:
    """Figures with the same crop and room get one scale, however long their captions are."""
    widths = {figure: width or figure.useful_width(box.width, box.height) for figure, box in sheet}
    spacings = {figure: figure.spacing_in(widths[figure], box.height) for figure, box in sheet}
    kinds = {figure: (figure.window, box.width, box.height) for figure, box in sheet}
    for figure, box in sheet:
        spacing = min(spacings[other] for other in kinds if kinds[other] == kinds[figure])
        drawn, _ = figure.draw(widths[figure], box.height, spacing)
        centre, _ = box.centre
        yield Group(centre - widths[figure] / 2, box.top, drawn)


def _sheets_by_grid(figures: Sequence[Figure], grid: Sequence[Box]) -> list[_Sheet]:
    firsts = range(0, len(figures), len(grid))
    return [list(zip(figures[first:], grid, strict=False)) for first in firsts]


def _sheets_by_need(figures: Sequence[Figure], area: Box, width: float | None) -> list[_Sheet]:
    """Puts two rows of two on a page, but gives a figure the room that it needs to be read."""
    rows = _rows_of(figures, area, width)
    sheets = []
    while rows:
        needs = [_height_needed(row, area, width) for row in rows[:2]]
        sheet: _Sheet = []
        top = area.top
        for height in _row_heights(needs, area.height):
            row = rows.pop(0)
            room = area._replace(top=top, height=height)
            sheet += zip(row, cells(room, len(row), 1), strict=True)
            top += height + _BETWEEN_ROWS
        sheets.append(sheet)
    return sheets


def _rows_of(figures: Sequence[Figure], area: Box, width: float | None) -> list[_Row]:
    """Two figures share a row if they are to be compared, or if both are narrow enough."""
    half = _half_width(area)
    rows: list[_Row] = []
    row_has_room = False
    for figure, following in zip(figures, [*figures[1:], None], strict=True):
        is_narrow = width <= half if width else figure.readable_height(half) <= area.height
        opens_a_pair = following is not None and following.framing.is_beside
        closes_a_pair = figure.framing.is_beside and (is_narrow or not width)
        if closes_a_pair or (row_has_room and is_narrow and not opens_a_pair):
            rows[-1].append(figure)
        else:
            rows.append([figure])
        row_has_room = is_narrow and len(rows[-1]) == 1
    return rows


def _half_width(area: Box) -> float:
    return (area.width - GUTTER) / 2


def _height_needed(row: _Row, area: Box, width: float | None) -> float:
    if not width:
        width = _half_width(area) if len(row) == 2 else area.width
    return min(area.height, max(figure.readable_height(width) for figure in row))


def _row_heights(needs: list[float], height: float) -> list[float]:
    """Shares a page between two rows as evenly as their needs allow, or gives it to the first."""
    spare = height - sum(needs) - _BETWEEN_ROWS
    if len(needs) < 2 or spare < 0:
        return [height]
    even = (height - _BETWEEN_ROWS) / 2
    first = min(max(even, needs[0]), needs[0] + spare)
    return [first, 2 * even - first]
