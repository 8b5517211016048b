"""Lists for the wall: what one says, as values, and its pages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English, Text
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Font, Page, Paths, Shape, Weight
from xrsoccer_paper.drawing.text import centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets.parts import masthead
from xrsoccer_paper.figures.templates import Template

# In millimetres, on A4.
_WIDTH = 189
_LEAST_ROW_HEIGHT = 6.5
_MOST_ROW_HEIGHT = 13.0

_LEAST_WIDTH = 120
_PADDING = 0.5
_SHRUNK = 0.7  # The share of its size down to which a text shrinks to fit.


class Column(NamedTuple):
    head: Text
    share: float  # Of the width.
    cells: Sequence[Text]
    is_name: bool = False
    bold_rows: int = 0  # From the top.
    size: float = 1.0


class Listing(NamedTuple):
    heading: Text
    columns: Sequence[Column]
    note: Text  # At the foot of each page.
    announcement: Text = ""  # Above the rows.


def scale_on(paper: Paper) -> float:
    """Returns the size of a page on this paper, where A4 is 1."""
    side = min(paper.printable.width, paper.printable.height)
    if side < _LEAST_WIDTH:
        advice = English("Use {@paper} a5 or larger.")
        raise WrongCall("The standings do not fit in so little room.", advice)
    return side / _WIDTH


def listing_pages(listing: Listing, style: Template, paper: Paper, title: str = "") -> list[Page]:
    """Returns as many pages as the rows need, each with all that stands around the rows."""
    page = paper.printable
    scale = scale_on(paper)
    frame, bottom_of_title = _title(listing.heading, title, style, page, scale)

    font = style.font("column", "ink", scale=1.1 * scale)
    announcement = paragraph(style.language.say(listing.announcement), font, page.width)
    top_of_announcement = bottom_of_title + 3 * scale
    frame += set_lines(announcement, page.left, top_of_announcement)

    heads = Box(page.left, top_of_announcement + height_of(announcement), page.width, 8 * scale)

    font = style.font("note", "muted", scale=scale)
    note = paragraph(style.language.say(listing.note), font, page.width)
    top_of_note = page.bottom - height_of(note)
    frame += set_lines(note, page.left, top_of_note)

    rows = range(len(listing.columns[0].cells))
    space = top_of_note - heads.bottom - 2 * scale
    height = min(_MOST_ROW_HEIGHT * scale, space / max(1, len(rows)))
    height = max(_LEAST_ROW_HEIGHT * scale, height)
    first_line = heads._replace(top=heads.bottom, height=height)
    to_a_page = int(space / height + 0.001)

    columns = _widened(listing.columns, style, first_line, scale)
    frame += _heads(columns, heads, style, scale)
    pages = []
    for start in range(0, max(1, len(rows)), to_a_page):
        body = _rows(columns, rows[start : start + to_a_page], first_line, style)
        pages.append(Page(paper.width, paper.height, frame + body))
    return pages


def _title(
    heading: Text, title: str, style: Template, page: Box, scale: float
) -> tuple[list[Shape], float]:
    """Returns the masthead with the heading and any title, and where they end."""
    head = page._replace(height=11.5 * scale)
    shapes, room = masthead(head, style, scale)
    font = style.font("heading", scale=scale)
    words = style.language.say(heading)
    shapes.append(fitted(room.right, room.bottom, words, font, room.width, "end"))
    if not title:
        return shapes, head.bottom
    bottom = page.top + 22 * scale
    font = style.font("heading", "ink", "bold", scale)
    shapes.append(fitted(page.left, bottom - scale, title, font, page.width))
    return shapes, bottom


def _widened(columns: Sequence[Column], style: Template, line: Box, scale: float) -> list[Column]:
    """Widens each column whose head or figures would be cut, at the cost of the names."""
    whole = sum(column.share for column in columns)
    widened = []
    for column in columns:
        needed = _head_font(column, style, scale * _SHRUNK).width(style.language.say(column.head))
        if not column.is_name:
            font = style.font("row", scale=_row_scale(line) * column.size * _SHRUNK)
            texts = set(map(style.language.say, column.cells))
            needed = max([needed, *map(font.width, texts)])
        share = whole * (needed + 2 * _PADDING + 0.1) / line.width
        widened.append(column._replace(share=max(column.share, share)))
    excess = sum(column.share for column in widened) - whole
    place = [column.is_name for column in columns].index(True)
    names = widened[place]
    widened[place] = names._replace(share=max(names.share - excess, names.share / 2))
    return widened


def _row_scale(line: Box) -> float:
    """Letters shrink less than their rows."""
    return math.pow(line.height / _MOST_ROW_HEIGHT, 0.6)


def _head_font(column: Column, style: Template, scale: float) -> Font:
    return style.font("column", "gate", "bold", scale * column.size**0.5)


def _heads(columns: Sequence[Column], line: Box, style: Template, scale: float) -> list[Shape]:
    shapes = []
    for column, cell in _cells(columns, line):
        font = _head_font(column, style, scale)
        shapes.append(_text(cell, style.language.say(column.head), font, column))
    rule = [(line.left, line.bottom), (line.right, line.bottom)]
    shapes.append(Paths([rule], style.pen("ink", 0.25)))
    return shapes


def _rows(columns: Sequence[Column], rows: range, first: Box, style: Template) -> list[Shape]:
    lines = [first._replace(top=first.top + index * first.height) for index in range(len(rows))]
    shapes: list[Shape] = [boxes(lines[1::2], fill=style.colour("band"))]
    scale = _row_scale(first)
    for row, line in zip(rows, lines, strict=True):
        for column, cell in _cells(columns, line):
            weight: Weight = "bold" if row < column.bold_rows else "regular"
            font = style.font("row", "ink", weight, scale * column.size)
            shapes.append(_text(cell, style.language.say(column.cells[row]), font, column))
    return shapes


def _text(cell: Box, text: str, font: Font, column: Column) -> Shape:
    baseline = font.baseline(cell.centre[1])
    if column.is_name:
        return fitted(cell.left, baseline, text, font, cell.width)
    return centred(cell, baseline, text, font)


def _cells(columns: Sequence[Column], line: Box) -> list[tuple[Column, Box]]:
    whole = sum(column.share for column in columns)
    cells = split_into_columns(line, [column.share / whole for column in columns])
    return [(column, cell.inset(_PADDING, 0)) for column, cell in zip(columns, cells, strict=True)]
