"""Paper sizes, lengths, and several cells to a page."""

import locale
import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import listed, quoted
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Box, Paths, Pen

# Printers need 10 mm; the rest keeps the width of a stroke out of it too.
MARGIN = 10.5
GUTTER = 8.0
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}

_MM_PER_UNIT = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": MM_PER_POINT}
_NUMBER, _UNIT = r"([0-9]{1,5}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9})", "(mm|cm|in|pt|)"
_SIDES_MM = (70, 1500)
_LETTER_COUNTRIES = r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE)\b"


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self).inset(MARGIN)

    def turned(self) -> "Paper":
        return Paper(self.height, self.width)


PAPERS = {
    "a3": Paper(297, 420),
    "a4": Paper(210, 297),
    "a5": Paper(148, 210),
    "letter": Paper(215.9, 279.4),
    "legal": Paper(215.9, 355.6),
}


def parse_length(text: str) -> float:
    found = re.fullmatch(rf"{_NUMBER} *{_UNIT}", plain(text).strip().lower())
    if not found or not (length := _millimetres(found[1], found[2])):
        raise WrongCall(f"{quoted(text)} is not a length.", "Write it as 8mm, 0.8cm or 0.3in.")
    return length


def parse_paper(text: str) -> Paper:
    name = plain(text).strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    found = re.fullmatch(rf"{_NUMBER} *{_UNIT} *[x×] *{_NUMBER} *{_UNIT}", name)
    if not found:
        advice = f"Choose {listed(PAPERS, 'or')}, or give a size such as 200x280mm or 8x10in."
        raise WrongCall(f"There is no paper {quoted(text)}.", advice)
    paper = Paper(_millimetres(found[1], found[2] or found[4]), _millimetres(found[3], found[4]))
    least, most = _SIDES_MM
    if not least <= min(paper) <= max(paper) <= most:
        cause = f"A paper of {paper.width:g} by {paper.height:g} mm cannot be used."
        raise WrongCall(
            cause, f"Each side is from {least} to {most} mm, as in 200x280mm or 8x10in."
        )
    return paper


def local_paper() -> Paper:
    """Letter where the locale's country uses it, and A4 elsewhere."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), "")
    if not name and os.name == "nt":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")  # type: ignore[attr-defined,unused-ignore]
    return PAPERS["letter" if re.search(_LETTER_COUNTRIES, name) else "a4"]


def best_grid(paper: Paper, count: int) -> tuple[Paper, int, int]:
    """The paper, turned if need be, and the columns and rows that suit upright cells best."""
    if count == 1:
        return paper, 1, 1

    def cell_size(choice: tuple[Paper, int, int]) -> float:
        cell = cells(choice[0].printable, *choice[1:])[0]
        return min(cell.width * 1.5, cell.height)

    grids = (GRIDS[count], GRIDS[count][::-1])
    return max(((p, *grid) for p in (paper, paper.turned()) for grid in grids), key=cell_size)


def cells(area: Box, columns: int, rows: int, gutter: float = GUTTER) -> list[Box]:
    width = (area.width - gutter * (columns - 1)) / columns
    height = (area.height - gutter * (rows - 1)) / rows
    return [
        Box(
            area.left + column * (width + gutter), area.top + row * (height + gutter), width, height
        )
        for row in range(rows)
        for column in range(columns)
    ]


def cutting_marks(area: Box, grid: Sequence[Box], colour: str) -> Paths:
    lefts = sorted({cell.left - GUTTER / 2 for cell in grid})[1:]
    tops = sorted({cell.top - GUTTER / 2 for cell in grid})[1:]
    lines = [[(x, area.top), (x, area.bottom)] for x in lefts]
    lines += [[(area.left, y), (area.right, y)] for y in tops]
    return Paths(lines, Pen(colour, 0.15, (1.5, 1.5)))


def _millimetres(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _MM_PER_UNIT[unit]
