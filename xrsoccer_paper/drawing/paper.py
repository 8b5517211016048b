"""Paper sizes, lengths, and several cells to a page."""

import math
import os
import re
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Box, Paths, Pen

# Printers need 10 mm; the rest keeps the width of a stroke out of it too.
MARGIN = 10.5
GUTTER = 8.0
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}

_MM_PER_UNIT = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": MM_PER_POINT}
_NUMBER, _UNIT = r"([0-9]{1,5}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9})", "(mm|cm|in|pt|)"
_SIDES_MM = (70, 1500)
_LETTER_COUNTRIES = r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE)\b"
_PAPERSIZE_FILE = "/etc/papersize"
_MAC_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self).inset(MARGIN)

    def turned(self) -> "Paper":
        return Paper(self.height, self.width)


PAPERS = {
    # Each A size is half of the one before, rounded down.
    **{f"a{n}": Paper(*sorted([841 >> n // 2, 1189 >> (n + 1) // 2])) for n in range(11)},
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
        paper = PAPERS[name]
    elif size := re.fullmatch(rf"{_NUMBER} *{_UNIT} *[x×] *{_NUMBER} *{_UNIT}", name):
        paper = Paper(_millimetres(size[1], size[2] or size[4]), _millimetres(size[3], size[4]))
    else:
        advice = "Choose a0 to a7, letter or legal, or give a size such as 200x280mm or 8x10in."
        raise WrongCall(f"There is no paper {quoted(text)}.", advice)
    least, most = _SIDES_MM
    if not least <= min(paper) <= max(paper) <= most:
        cause = f"A paper of {paper.width:g} by {paper.height:g} mm cannot be used."
        advice = f"Each side is from {least} to {most} mm, as in 200x280mm or 8x10in."
        raise WrongCall(cause, advice)
    return paper


def paper_name(width: float, height: float) -> str | None:
    """Such as A4 or Letter, either way round."""
    sides = sorted((width, height))
    return next((name.title() for name in PAPERS if math.dist(sides, PAPERS[name]) < 0.1), None)


def paper_setting(paper: Paper) -> str:
    """What `parse_paper` reads back."""
    named = (name for name, known in PAPERS.items() if known == paper)
    return next(named, f"{paper.width:g}x{paper.height:g}mm")


def local_paper() -> Paper:
    """The first setting that says something. LANG is last, as editors set en_US for everyone."""
    get = os.environ.get
    return (
        _named(get("PAPERSIZE", ""))
        or _of_locale(get("LC_ALL") or get("LC_PAPER", ""))
        or _of_system()
        or _of_locale(get("LANG", ""))
        or PAPERS["a4"]
    )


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
    lefts = [area.left + column * (width + gutter) for column in range(columns)]
    tops = [area.top + row * (height + gutter) for row in range(rows)]
    return [Box(left, top, width, height) for top in tops for left in lefts]


def parted(area: Box, shares: Collection[float]) -> list[Box]:
    """Columns with no gutter, whose widths are to each other as `shares`."""
    widths = [area.width * share / sum(shares) for share in shares]
    lefts = accumulate(widths, initial=area.left)
    return [area._replace(left=left, width=w) for left, w in zip(lefts, widths, strict=False)]


def cutting_marks(area: Box, grid: Sequence[Box], colour: str) -> Paths:
    lefts = sorted({cell.left - GUTTER / 2 for cell in grid})[1:]
    tops = sorted({cell.top - GUTTER / 2 for cell in grid})[1:]
    lines = [[(x, area.top), (x, area.bottom)] for x in lefts]
    lines += [[(area.left, y), (area.right, y)] for y in tops]
    return Paths(lines, Pen(colour, 0.15, (1.5, 1.5)))


def _named(name: str) -> Paper | None:
    with suppress(WrongCall):
        return parse_paper(name) if name else None
    return None


def _of_locale(name: str) -> Paper | None:
    return PAPERS["letter" if re.search(_LETTER_COUNTRIES, name) else "a4"] if name else None


def _of_system() -> Paper | None:
    # A setting that is absent or damaged, whatever it raises, must not stop a sheet.
    with suppress(Exception):
        if sys.platform == "win32":
            import ctypes

            country = ctypes.create_unicode_buffer(16)
            ctypes.windll.kernel32.GetUserDefaultGeoName(country, len(country))
            return _of_locale(country.value and f"_{country.value}")
        if sys.platform == "darwin":
            import plistlib

            with open(os.path.expanduser(_MAC_PREFERENCES), "rb") as preferences:
                name = plistlib.load(preferences)["AppleLocale"]
            # English in Poland is en_US@rg=plzzzz.
            region = re.search("rg=(..)", name)
            return _of_locale(f"_{region[1].upper()}" if region else name)
        with open(_PAPERSIZE_FILE, encoding="utf-8") as file:
            return _named(re.sub("#.*", "", file.read(4096)))
    return None


def _millimetres(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _MM_PER_UNIT[unit]
