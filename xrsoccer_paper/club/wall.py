"""Tables as pages for the wall."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.club.standings import COLUMNS
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Font, Page, Paths, Shape, Weight
from xrsoccer_paper.drawing.text import centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.parts import masthead
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.reports.as_json import Json

_ROW_HEIGHTS = (6.5, 13.0)
_LEAST_WIDTH = 120


class Column(NamedTuple):
    head: str
    share: float  # Of the width.
    cells: Sequence[str]
    is_name: bool = False
    bold_rows: int = 0  # From the top.
    size: float = 1.0


def wall(rows: Sequence[Json], round: int | None, style: Template, paper: Paper) -> Document:
    title = style.word("standings") if round is None else style.word("after_round", round=round)
    columns = [*ranks_and_names(rows, style), *(totals(rows, key, 0.11, style) for key in COLUMNS)]
    pages = table_pages(columns, title, style.word("order"), style, paper, title="")
    return Document(pages, f"xrSoccer: {title}")


def ranks_and_names(rows: Sequence[Json], style: Template) -> list[Column]:
    leaders = sum(row["rank"] <= 3 for row in rows)
    names = Column(style.word("player"), 0.35, [row["player"] for row in rows], True, leaders)
    return [totals(rows, "rank", 0.12, style), names]


def totals(rows: Sequence[Json], key: str, share: float, style: Template) -> Column:
    bold_rows = len(rows) if key in ("rank", "won") else 0
    return Column(style.word(key), share, [str(row[key]) for row in rows], bold_rows=bold_rows)


def scale_on(paper: Paper) -> float:
    if (side := min(paper.printable.width, paper.printable.height)) < _LEAST_WIDTH:
        advice = English("Use {@paper} a5 or larger.")
        raise WrongCall("The standings do not fit in so little room.", advice)
    return side / 189


def table_pages(
    columns: list[Column], heading: str, note: str, style: Template, paper: Paper, title: str
) -> list[Page]:
    page, scale, count = paper.printable, scale_on(paper), len(columns[0].cells)
    head = page._replace(height=11.5 * scale)
    top, room = masthead(head, style, scale)
    font = style.font("heading", scale=scale)
    top.append(fitted(room.right, room.bottom, heading, font, room.width, "end"))
    if title:
        head, font = head._replace(height=22 * scale), style.font("heading", "ink", "bold", scale)
        top.append(fitted(page.left, head.bottom - scale, title, font, page.width))
    foot = paragraph(note, style.font("note", "muted", scale=scale), page.width)
    top += set_lines(foot, page.left, page.bottom - height_of(foot))
    heads = Box(page.left, head.bottom + 3 * scale, page.width, 8 * scale)
    for column, cell in _cells(columns, heads):
        font = style.font("column", "gate", "bold", scale * column.size**0.5)
        top.append(_text(cell, column.head, font, column))
    rule = [(page.left, heads.bottom), (page.right, heads.bottom)]
    top.append(Paths([rule], style.pen("ink", 0.25)))
    space = page.bottom - heads.bottom - height_of(foot) - 2 * scale
    least, most = (height * scale for height in _ROW_HEIGHTS)
    first = heads._replace(top=heads.bottom, height=max(least, min(most, space / max(1, count))))
    to_a_page = int(space / first.height + 0.001)
    parts = (range(count)[start : start + to_a_page] for start in range(0, count or 1, to_a_page))
    return [Page(*paper, top + _rows(columns, part, first, style)) for part in parts]


def _rows(columns: Sequence[Column], rows: range, first: Box, style: Template) -> list[Shape]:
    lines = [first._replace(top=first.top + index * first.height) for index in range(len(rows))]
    shapes: list[Shape] = [boxes(lines[1::2], fill=style.colour("band"))]
    scale = (first.height / _ROW_HEIGHTS[1]) ** 0.6
    for row, line in zip(rows, lines, strict=True):
        for column, cell in _cells(columns, line):
            weight: Weight = "bold" if row < column.bold_rows else "regular"
            font = style.font("row", "ink", weight, scale * column.size)
            shapes.append(_text(cell, column.cells[row], font, column))
    return shapes


def _text(cell: Box, text: str, font: Font, column: Column) -> Shape:
    baseline = font.baseline(cell.centre[1])
    if column.is_name:
        return fitted(cell.left, baseline, text, font, cell.width)
    return centred(cell, baseline, text, font)


def _cells(columns: Sequence[Column], line: Box) -> list[tuple[Column, Box]]:
    whole = sum(column.share for column in columns)
    cells = split_into_columns(line, [column.share / whole for column in columns])
    return [(column, cell.inset(0.5, 0)) for column, cell in zip(columns, cells, strict=True)]
