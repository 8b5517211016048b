"""The standings as pages for the wall."""

from collections.abc import Sequence

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.club.standings import COLUMNS
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, parted
from xrsoccer_paper.drawing.shapes import Box, Font, Page, Paths, Shape
from xrsoccer_paper.drawing.text import centred, fitted
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.parts import masthead
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.reports.as_json import Json

_ROW_HEIGHTS = (6.5, 13.0)
_SHARES = {"rank": 0.1, "player": 0.35, **dict.fromkeys(COLUMNS, 0.11)}  # Of the width.
_LEAST_WIDTH = 120


def wall(rows: Sequence[Json], round: int | None, style: Template, paper: Paper) -> Document:
    page = paper.printable
    if min(page.width, page.height) < _LEAST_WIDTH:
        advice = English("Use {@paper} a5 or larger.")
        raise WrongCall("The standings do not fit in so little room.", advice)
    scale = min(page.width, page.height) / 189
    head = page._replace(height=11.5 * scale)
    top, room = masthead(head, style, scale)
    title = style.word("standings") if round is None else style.word("after_round", round=round)
    heading = style.font("heading", scale=scale)
    top.append(fitted(room.right, room.bottom, title, heading, room.width, "end"))
    note = style.font("note", "muted", scale=scale)
    top.append(fitted(page.left, page.bottom - 0.8, style.word("order"), note, page.width))
    heads = Box(page.left, head.bottom + 3 * scale, page.width, 8 * scale)
    for key, cell in _cells(heads).items():
        font = style.font("column", "gate", "bold", scale)
        top.append(_text(cell, style.word(key), font, key))
    space = page.bottom - heads.bottom - 6 * scale
    least, most = (height * scale for height in _ROW_HEIGHTS)
    height = max(least, min(most, space / max(1, len(rows))))
    to_a_page = int(space / height + 0.001)
    first = heads._replace(top=heads.bottom, height=height)
    parts = (rows[start : start + to_a_page] for start in range(0, len(rows) or 1, to_a_page))
    pages = [
        Page(*paper, top + _rows(part, first, style, height / _ROW_HEIGHTS[1])) for part in parts
    ]
    return Document(pages, f"xrSoccer: {title}")


def _rows(rows: Sequence[Json], first: Box, style: Template, scale: float) -> list[Shape]:
    lines = [first._replace(top=first.top + index * first.height) for index in range(len(rows))]
    rule = Paths([[(first.left, first.top), (first.right, first.top)]], style.pen("ink", 0.25))
    shapes: list[Shape] = [boxes(lines[1::2], fill=style.colour("band")), rule]
    for row, line in zip(rows, lines, strict=True):
        for key, cell in _cells(line).items():
            stands_out = key in ("rank", "won") or (key == "player" and row["rank"] <= 3)
            font = style.font("row", "ink", "bold" if stands_out else "regular", scale**0.6)
            shapes.append(_text(cell, str(row[key]), font, key))
    return shapes


def _text(cell: Box, text: str, font: Font, key: str) -> Shape:
    baseline = font.baseline(cell.centre[1])
    if key == "player":
        return fitted(cell.left, baseline, text, font, cell.width)
    return centred(cell, baseline, text, font)


def _cells(line: Box) -> dict[str, Box]:
    cells = (cell.inset(0.5, 0) for cell in parted(line, _SHARES.values()))
    return dict(zip(_SHARES, cells, strict=True))
