"""The rows of a list that are unlike the others: titles, headings, totals and remarks."""

import re
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from xrsoccer_paper.base.tables import Row
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.club.ledger import Ledger
from xrsoccer_paper.club.names import check_length, is_bye, is_name_like

NUMBER = r"\d{1,9}(?:[.)]|$)"  # With which a row opens.
REMARK = r"#(?!N/A$|[A-Z/0]+[!?]$)"  # But not a spreadsheet's error, such as #REF!.
_LONGEST_HEADING = 3  # In rows.


class Entry(NamedTuple):
    """What may be a player."""

    row: Row
    name: str
    columns: Sequence[int]  # Of the name and its number.
    is_numbered: bool
    lacks_cells: bool = False  # That most rows of its block have.


def without_remarks(rows: list[Row]) -> list[Row]:
    """A row that opens with # is a remark. So is `#1`, but only among rows numbered 2 and 3."""
    is_numbered = any(re.match(NUMBER, row.cell(0)) for row in rows)
    remark = REMARK if is_numbered else rf"{REMARK}(?!\d)"
    return [row for row in rows if not re.match(remark, row.cell(0))]


def in_pattern(entries: list[Entry], ledger: Ledger) -> Iterator[Entry]:
    """Those that are players. Each that is unlike the others gets a warning, kept or not."""
    has_names = any(is_name_like(entry.name) for entry in entries)
    named = [entry for entry in entries if is_name_like(entry.name) or not has_names]
    numbered = sum(entry.is_numbered for entry in named)
    words = median_low([len(entry.name.split()) for entry in named] or [0])
    apart = _set_apart(ledger.table.rows)

    def signs(entry: Entry) -> tuple[bool, ...]:
        own_words = len(entry.name.split())
        is_loose = not entry.is_numbered and (entry.lacks_cells or entry.row.number in apart)
        has_digits = any(map(str.isdigit, entry.name))
        return has_digits, is_loose, own_words == 1, own_words > words + 2

    is_rare = [2 * sum(sign) < len(named) for sign in zip(*map(signs, named), strict=True)]
    for entry in entries:
        check_length(entry.row, entry.name)
        has_digits, *others = (a and b for a, b in zip(signs(entry), is_rare, strict=True))
        lacks_number = numbered > 1 and not entry.is_numbered
        is_no_name = has_names and not is_name_like(entry.name)
        if lacks_number and 2 * numbered >= len(named):
            ledger.warn(entry.row, "class.no_number", text=quoted(entry.name))
        elif is_no_name or (has_digits and any(others) and not entry.is_numbered):
            ledger.warn(entry.row, "class.no_name", text=quoted(entry.name))
        else:
            if (has_digits or any(others) or lacks_number) and not is_bye(entry.name):
                ledger.warn(entry.row, "class.unlike", text=quoted(entry.name))
            ledger.use(entry.row, entry.columns)
            yield entry


def _set_apart(rows: list[Row]) -> set[int]:
    """The few rows that empty ones part from a longer run."""
    runs, end = list[list[int]](), -1
    for row in rows:
        if row.number > end + 1:
            runs.append([])
        runs[-1].append(row.number)
        end = row.number + row.text.count("\n")
    most = min(_LONGEST_HEADING, max(map(len, runs), default=0) - 1)
    return {number for run in runs if len(run) <= most for number in run}
