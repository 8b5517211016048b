"""Who plays whom, and how it ended: two names to a row, as typed or as a spreadsheet saves them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning, WrongCall
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import English, Message, Text
from xrsoccer_paper.base.tables import DELIMITERS, Row, Table, split_cells
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club import headers, lists
from xrsoccer_paper.club.headers import Header
from xrsoccer_paper.club.names import is_bye, key_of

BYE = "BYE"

_VERSUS_WORD = r"-|:|[vV][sS]\.?|v|[vV]ersus|against"
_CHOSEN = {
    2: ("home", "away"),
    3: ("home", "away", "result"),
    4: ("home", "away", "home goals", "away goals"),
}


class Pair(NamedTuple):
    row: Row
    home: str
    away: str  # BYE for a bye, and empty if nobody is named.
    round: str = ""
    table: str = ""
    result: tuple[str, ...] = ()  # The cells as typed: one score, or the goals of each side.


def read_pairs(table: Table, choices: Sequence[str] = ()) -> tuple[list[Pair], list[InputWarning]]:
    """The pairs that get a sheet. A class list is paired in order."""
    warnings, rows = table.warnings[:], lists.without_remarks(table.rows)
    if header := header_of_pairs(table, choices, warnings):
        pairs = list(under_header(header))
    else:
        typed = [row._replace(cells=_names(row, table)) for row in rows]
        is_one_column = all(len(row.cells) < 2 for row in typed) and not all(
            map(_is_two_words, typed)
        )
        listed = lists.under_header(table, warnings)
        if listed := listed or [(row, "".join(row.cells)) for row in typed if is_one_column]:
            warnings.append(listed[0][0].warning("pairs.in_order"))
            others = [*(name for _, name in listed[1::2]), ""]
            pairs = [
                Pair(row, *_with_bye_last(home, away))
                for (row, home), away in zip(listed[::2], others, strict=False)
            ]
        else:
            pairs = list(_as_typed(typed, warnings))
    seen = set()
    for row, home, away, round, *_ in pairs:
        if away == BYE:
            name: Text = safe_line(home) or Message("pairs.nobody")
            warnings.append(row.warning("pairs.bye", name=name))
        elif not (home and away):
            warnings.append(row.warning("pairs.alone", name=safe_line(home or away)))
        for name in (home, away):
            if name not in ("", BYE) and (round, key_of(name)) in seen:
                warnings.append(row.warning("pairs.twice", name=safe_line(name)))
            seen.add((round, key_of(name)))
    if not (pairs := [pair for pair in pairs if pair.away != BYE]):
        raise Fault("bad-pairs", Message("pairs.none"), Message("pairs.two_a_line"))
    return pairs, warnings


def header_of_pairs(
    table: Table, choices: Sequence[str], warnings: list[InputWarning]
) -> Header | None:
    rows = lists.without_remarks(table.rows)
    if not choices:
        return headers.find_header(rows, headers.is_of_pairs, warnings)
    if len(choices) not in _CHOSEN:
        advice = "Give Home's and Away's, and then any for the result or for each side's goals."
        raise WrongCall(English("{@columns} takes two to four columns here."), advice)
    return headers.chosen_header(rows, choices, _CHOSEN[len(choices)], warnings)


def under_header(header: Header) -> Iterator[Pair]:
    """Tables may stand side by side."""
    columns = header.columns
    has_goals = "home goals" in columns and "away goals" in columns
    for row in header.rows:
        for block in range(min(len(columns["home"]), len(columns["away"]))):
            cells = {role: row.cell(at[min(block, len(at) - 1)]) for role, at in columns.items()}
            result = ("home goals", "away goals") if has_goals else ("result",)
            about = (
                cells.get("round", ""),
                cells.get("table", ""),
                tuple(cells[r] for r in result if r in cells),
            )
            if cells["home"] or cells["away"]:
                home, away = _with_bye_last(cells["home"], cells["away"])
                yield Pair(row, home, away, *about)


def _as_typed(rows: list[Row], warnings: list[InputWarning]) -> Iterator[Pair]:
    if rows and all(map(_is_two_words, rows)):
        warnings.append(rows[0].warning("pairs.each_word"))
        rows = [row._replace(cells=row.cells[0].split()) for row in rows]
    first = next((index for index, row in enumerate(rows) if len(row.cells) > 1), len(rows))
    warnings += map(headers.as_title, rows[:first])
    for row in rows[first:]:
        names = row.cells[:]
        if len(names) == 1 and row.text.rstrip(" ")[-1] in DELIMITERS:
            names.append("")
        if len(names) != 2:
            advice = Message("pairs.comma" if len(names) < 2 else "pairs.head_them")
            raise row.fault("bad-pairs", Message("pairs.not_two", count=len(names)), advice)
        yield Pair(row, *_with_bye_last(*names))


def _with_bye_last(home: str, away: str) -> tuple[str, str]:
    """Nobody has the bye of a row such as `BYE, BYE`."""
    if is_bye(home) or is_bye(away):
        return next((name for name in (home, away) if not is_bye(name)), ""), BYE
    return home, away


def _is_two_words(row: Row) -> bool:
    return (
        len(row.cells) == 1 and len(row.cells[0].split()) == 2 and not re.search('[",;]', row.text)
    )


def _names(row: Row, table: Table) -> list[str]:
    """A typed list may part each line in its own way."""
    cells, is_parted = row.cells, table.delimiter not in ("", ",") and len(row.cells) > 1
    if not (is_parted or "\n" in row.text or (not table.delimiter and len(cells) > 1)):
        line = Line(row.number, row.text)
        ways = (split_cells(row.text, d) for d in DELIMITERS if table.delimiter)
        parted = [way for way in ways if sum(map(bool, way)) > 1]
        cells = parted[0] if parted else [cell.strip(DELIMITERS + " ") for cell in cells]
        if versus := re.search(rf"(?<=\s)(?:{_VERSUS_WORD})(?=\s)", line.plain):
            sides = [line.own(0, versus.start()), line.own(versus.end(), len(line.plain))]
            # As in `Lee, A - Li, B`.
            by_commas = '"' not in line.plain and all("," in side for side in sides)
            if not parted or (by_commas and parted[0] == split_cells(row.text, ",")):
                cells = [side.strip(DELIMITERS + '" ') for side in sides]
    return lists.unnumbered([cell for cell in cells if not re.fullmatch(_VERSUS_WORD, cell)])
