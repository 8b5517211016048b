"""A list of who plays whom: two names a line, as typed or as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.words import counted, quoted

Pair = tuple[str, str]

_MOST_LINES = 1000
_LONGEST_LINE = 2000
_SEPARATORS = "\t;|,"
_VERSUS_WORD = r"-|:|vs\.?|v|versus|against"
_VERSUS = rf"(?<=\s)(?:{_VERSUS_WORD}|VS)(?=\s)"
_PAIR_HEADER = (
    r"(?i)home(?: player| team)?|first(?: player)?|(?:player|name) ?(?:1|one)",
    r"(?i)away(?: player| team)?|second(?: player)?|(?:player|name) ?(?:2|two)",
)
_CLASS_HEADERS = (
    (r"(?i)(?:first|given|fore) ?name", r"(?i)(?:last|family|sur) ?name"),
    (r"(?i)(?:full )?names?|pupils?|students?|players?",),
)


class _Row(NamedTuple):
    line: Line
    cells: list[str]

    def warning(self, message: str) -> InputWarning:
        return InputWarning(message, self.line.number)


def read_pairs(lines: Iterable[Line]) -> tuple[list[Pair], list[InputWarning]]:
    rows = _rows(lines)
    warnings = [row.line.encoding_warning() for row in rows if row.line.guessed][:1]
    if table := _under_header(rows, _PAIR_HEADER, warnings):
        pairs = [_pair(row, warnings) for row in table]
    elif table := _class_list(rows, warnings):
        warnings.append(
            table[0].warning("This list has one name a line, so they were paired in order.")
        )
        names = [" ".join(filter(None, row.cells)) for row in table]
        pairs = list(zip_longest(names[::2], names[1::2], fillvalue=""))
    else:
        pairs = [_pair(row, warnings) for row in _without_header(rows, warnings)]
    if not pairs:
        raise Fault("bad-pairs", "There is no pair here.", "Write two names a line: Ada, Bo")
    return pairs, warnings


def _under_header(
    rows: list[_Row], header: tuple[str, ...], warnings: list[InputWarning]
) -> list[_Row]:
    """The columns that `header` names, if some row is that header."""
    for index, row in enumerate(rows):
        found = [[i for i, cell in enumerate(row.cells) if re.fullmatch(h, cell)] for h in header]
        if all(found):
            warnings += map(_as_title, rows[:index])
            below = (other for other in rows[index + 1 :] if other.cells != row.cells)
            return [
                _Row(line, names)
                for line, cells in below
                if any(names := [cells[at] if at < len(cells) else "" for at, *_ in found])
            ]
    return []


def _class_list(rows: list[_Row], warnings: list[InputWarning]) -> list[_Row]:
    full_names, one_column = _CLASS_HEADERS
    if table := _under_header(rows, full_names, warnings):
        return table
    if any(len(_names(row)) > 1 for row in rows) or all(map(_is_two_bare_words, rows)):
        return []
    return _under_header(rows, one_column, warnings) or [_Row(r.line, _names(r)) for r in rows]


def _without_header(rows: list[_Row], warnings: list[InputWarning]) -> list[_Row]:
    if rows and all(map(_is_two_bare_words, rows)):
        warnings.append(
            rows[0].warning("Each word was taken for a player. Write a pair as: Ada, Bo")
        )
        return [_Row(row.line, _names(row)[0].split()) for row in rows]
    first = next((index for index, row in enumerate(rows) if len(_names(row)) > 1), len(rows))
    warnings += map(_as_title, rows[:first])
    kept = (row for row in rows[first:] if not re.fullmatch(_PAIR_HEADER[0], row.cells[0]))
    return [_Row(row.line, _names(row)) for row in kept]


def _pair(row: _Row, warnings: list[InputWarning]) -> Pair:
    names, line = row.cells, row.line
    if len(names) == 1 and line.plain.rstrip(" ").endswith(tuple(_SEPARATORS)):
        names = [*names, ""]
    if len(names) != 2:
        cause = f"This line has {counted(len(names), 'name')}, and a pair has two."
        advice = (
            "Put a comma between them, or after a player with no opponent."
            if len(names) < 2
            else "Head the two columns of names Home and Away."
        )
        raise Fault("bad-pairs", cause, advice, place=line.place(0, len(line.plain)))
    if not all(names):
        warnings.append(row.warning(f"{quoted(max(names))} has no opponent."))
    return names[0], names[1]


def _as_title(row: _Row) -> InputWarning:
    return row.warning(f"{quoted(row.line.text)} was taken for a title.")


def _is_two_bare_words(row: _Row) -> bool:
    names = _names(row)
    return len(names) == 1 and len(names[0].split()) == 2 and not re.search('[",;]', row.line.plain)


def _names(row: _Row) -> list[str]:
    """The cells that are neither empty, nor a `v`, nor the row's number."""
    cells = [cell for cell in row.cells if not re.fullmatch(f"(?:{_VERSUS_WORD})?", cell)]
    if len(cells) > 1 and re.fullmatch(r"\d+[.)]?", cells[0]) and not cells[1].isdigit():
        return cells[1:]
    return [re.sub(r"^\d+[.)]\s+", "", cell) for cell in cells[:1]] + cells[1:]


def _rows(lines: Iterable[Line]) -> list[_Row]:
    rows: list[_Row] = []
    for line in lines:
        if re.match(r"""(?i)[\s,;|"]*+(?:$|sep=|#(?!"?[,;\t]))""", line.plain):
            continue
        if len(rows) > _MOST_LINES or len(line.text) > _LONGEST_LINE:
            cause = f"A list holds at most {_MOST_LINES:,} lines, of ordinary length."
            raise Fault("bad-pairs", cause, place=line.place(0, 1))
        rows.append(_Row(line, _cells(line)))
    return rows


def _cells(line: Line) -> list[str]:
    """Split at the first kind of separator that parts the line, so a name may hold a later one."""
    # Separators and quotes are made plain, and the names keep their own characters.
    text = "".join(
        c if c in _SEPARATORS + '" ' else line.own(i, i + 1) for i, c in enumerate(line.plain)
    )
    tables = [
        [
            cell.strip(_SEPARATORS + " ")
            for cell in next(csv.reader([text], delimiter=d, skipinitialspace=True))
        ]
        for d in _SEPARATORS
    ]
    versus = re.search(_VERSUS, line.plain)
    sides = [line.own(0, versus.start()), line.own(versus.end(), len(line.plain))] if versus else []
    is_versus = '"' not in text and sides and all("," in side for side in sides)  # Lee, A - Li, B
    parted = [cells for cells in tables if sum(map(bool, cells)) > 1]
    if sides and (is_versus or not parted) and parted[:1] in ([], tables[-1:]):
        return [side.strip(_SEPARATORS + '" ') for side in sides]
    return parted[0] if parted else max(tables, key=len)
