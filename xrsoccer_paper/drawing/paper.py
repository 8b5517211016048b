"""Paper sizes, lengths, and several cells to a page."""

import math
import os
import re
import sys
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Box, Paths, Pen

# Printers need 10 mm; the rest keeps the width of a stroke out of it too.
MARGIN = 10.5
GUTTER = 8.0
# Columns and rows, by the number of cells on a page.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}

_MM_PER_UNIT = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": MM_PER_POINT}
_NUMBER = r"[0-9]{1,5}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9}"  # Such as 8, 0.8, 0,8 or .8
_LENGTH = rf"({_NUMBER}) *(mm|cm|in|pt|)"
_SIZE = rf"{_LENGTH} *[x×] *{_LENGTH}"
_SHORTEST_SIDE = 70
_LONGEST_SIDE = 1500
_LETTER_COUNTRIES = r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE)\b"
_PAPERSIZE_FILE = "/etc/papersize"
_MAC_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)

    def turned(self) -> "Paper":
        return Paper(self.height, self.width)


class PageGrid(NamedTuple):
    paper: Paper
    columns: int
    rows: int


PAPERS = {
    "a0": Paper(841, 1189),
    "a1": Paper(594, 841),
    "a2": Paper(420, 594),
    "a3": Paper(297, 420),
    "a4": Paper(210, 297),
    "a5": Paper(148, 210),
    "a6": Paper(105, 148),
    "a7": Paper(74, 105),
    "a8": Paper(52, 74),
    "a9": Paper(37, 52),
    "a10": Paper(26, 37),
    "letter": Paper(215.9, 279.4),
    "legal": Paper(215.9, 355.6),
}


def parse_length(text: str) -> float:
    """Returns the millimetres of a length such as `0.8cm`, which must be more than nothing."""
    if found := re.fullmatch(_LENGTH, plain(text).strip().lower()):
        number, unit = found.groups()
        length = _millimetres(number, unit)
        if length > 0:
            return length
    raise WrongCall(f"{quoted(text)} is not a length.", "Write it as 8mm, 0.8cm or 0.3in.")


def parse_paper(text: str) -> Paper:
    name = plain(text).strip().lower()
    if name in PAPERS:
        paper = PAPERS[name]
    elif size := re.fullmatch(_SIZE, name):
        width, width_unit, height, unit = size.groups()
        paper = Paper(_millimetres(width, width_unit or unit), _millimetres(height, unit))
    else:
        advice = "Choose a0 to a7, letter or legal, or give a size such as 200x280mm or 8x10in."
        raise WrongCall(f"There is no paper {quoted(text)}.", advice)
    if min(paper) < _SHORTEST_SIDE or max(paper) > _LONGEST_SIDE:
        cause = f"A paper of {paper.width:g} by {paper.height:g} mm cannot be used."
        advice = (
            f"Each side is from {_SHORTEST_SIDE} to {_LONGEST_SIDE} mm, as in 200x280mm or 8x10in."
        )
        raise WrongCall(cause, advice)
    return paper


def paper_name(width: float, height: float) -> str | None:
    """Returns a name such as A4 or Letter, whichever way round the paper is."""
    sides = sorted((width, height))
    for name, paper in PAPERS.items():
        if math.dist(sides, paper) < 0.1:
            return name.title()
    return None


def paper_setting(paper: Paper) -> str:
    """Returns the text that `parse_paper` reads back as this paper."""
    for name, known in PAPERS.items():
        if known == paper:
            return name
    return f"{paper.width:g}x{paper.height:g}mm"


def local_paper() -> Paper:
    """Returns the paper of the first of this computer's settings that says something."""
    return (
        _named(os.environ.get("PAPERSIZE", ""))
        or _of_locale(os.environ.get("LC_ALL") or os.environ.get("LC_PAPER", ""))
        or _of_system()
        or _of_locale(os.environ.get("LANG", ""))  # Last, as editors set en_US for everyone.
        or PAPERS["a4"]
    )


def best_grid(paper: Paper, count: int) -> PageGrid:
    """Returns the paper, turned if need be, with the grid that suits `count` upright cells best."""
    if count == 1:
        return PageGrid(paper, columns=1, rows=1)
    columns, rows = GRIDS[count]
    choices = [
        PageGrid(paper, columns, rows),
        PageGrid(paper, rows, columns),
        PageGrid(paper.turned(), columns, rows),
        PageGrid(paper.turned(), rows, columns),
    ]
    return max(choices, key=_upright_height)


def _upright_height(grid: PageGrid) -> float:
    """Returns the height of the largest picture of 2 by 3 that fits into a cell."""
    cell = cells(grid.paper.printable, grid.columns, grid.rows)[0]
    return min(cell.width * 1.5, cell.height)


def cells(area: Box, columns: int, rows: int, gutter: float = GUTTER) -> list[Box]:
    """Returns equal boxes that fill `area`, in the order of reading."""
    width = (area.width - gutter * (columns - 1)) / columns
    height = (area.height - gutter * (rows - 1)) / rows
    lefts = [area.left + column * (width + gutter) for column in range(columns)]
    tops = [area.top + row * (height + gutter) for row in range(rows)]
    return [Box(left, top, width, height) for top in tops for left in lefts]


def split_into_columns(area: Box, shares: Collection[float]) -> list[Box]:
    """Returns columns with no gutter, whose widths are to each other as `shares`."""
    widths = [area.width * share / sum(shares) for share in shares]
    lefts = accumulate(widths, initial=area.left)
    return [
        area._replace(left=left, width=width) for left, width in zip(lefts, widths, strict=False)
    ]


def cutting_marks(area: Box, grid: Sequence[Box], colour: str) -> Paths:
    """Returns dashed lines along the middle of each gutter."""
    lefts = sorted({cell.left - GUTTER / 2 for cell in grid})[1:]
    tops = sorted({cell.top - GUTTER / 2 for cell in grid})[1:]
    lines = [[(x, area.top), (x, area.bottom)] for x in lefts]
    lines += [[(area.left, y), (area.right, y)] for y in tops]
    return Paths(lines, Pen(colour, 0.15, dash=(1.5, 1.5)))


def _named(name: str) -> Paper | None:
    if not name:
        return None
    try:
        return parse_paper(name)
    except WrongCall:
        return None


def _of_locale(locale: str) -> Paper | None:
    if not locale:
        return None
    return PAPERS["letter" if re.search(_LETTER_COUNTRIES, locale) else "a4"]


def _of_system() -> Paper | None:
    try:
        if sys.platform == "win32":
            import ctypes

            country = ctypes.create_unicode_buffer(16)
            ctypes.windll.kernel32.GetUserDefaultGeoName(country, len(country))
            return _of_locale(f"_{country.value}") if country.value else None
        if sys.platform == "darwin":
            return _of_locale(_mac_locale())
        with open(_PAPERSIZE_FILE, encoding="utf-8") as file:
            without_comments = re.sub("#.*", "", file.read(4096))
        return _named(without_comments)
    except Exception:  # A setting that is absent or damaged must not stop a sheet.
        return None


def _mac_locale() -> str:
    import plistlib

    with open(os.path.expanduser(_MAC_PREFERENCES), "rb") as preferences:
        locale: str = plistlib.load(preferences)["AppleLocale"]
    if region := re.search("rg=(..)", locale):  # English in Poland is en_US@rg=plzzzz.
        return f"_{region[1].upper()}"
    return locale


def _millimetres(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _MM_PER_UNIT[unit]
