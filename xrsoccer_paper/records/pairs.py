"""A list of who plays whom: two names a line, as typed or as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable

from xrsoccer_paper.base.faults import Doubt, Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.words import counted, quoted

MOST_PAIRS = 1000

_CELL_SEPARATORS = "\t;|,"
_VERSUS_WORD = r"-|:|vs\.?|v|versus|against"
_VERSUS = rf"(?<=\s)(?:{_VERSUS_WORD}|VS)(?=\s)"
_HEADERS = (
    r"(?i)home(?: player| team)?|first(?: player)?|(?:player|name) ?(?:1|one)",
    r"(?i)away(?: player| team)?|second(?: player)?|(?:player|name) ?(?:2|two)",
)
_LONGEST_LINE = 2000


def read_pairs(lines: Iterable[Line]) -> tuple[list[tuple[str, str]], list[Doubt]]:
    rows = _rows(lines)
    doubts = [line.encoding_doubt() for line, _ in rows if line.guessed][:1]
    if all(len(cells) == 1 for _, cells in rows):
        rows = [(line, re.sub(r"^\d+[.)]", "", cells[0]).split()) for line, cells in rows]
        message = (
            "No line has a comma, so each word was taken for a player. Write pairs as: Ada, Bo"
        )
        doubts += [Doubt(message, line.number) for line, _ in rows[:1]]
    headers = ((index, _name_columns(cells)) for index, (_, cells) in enumerate(rows))
    header, columns = next((found for found in headers if found[1]), (-1, None))
    pairs: list[tuple[str, str]] = []
    for index, (line, cells) in enumerate(rows):
        names = [cells[c] for c in columns if c < len(cells)] if columns else _without_number(cells)
        names = [name for name in names if name]
        if index < header or (not pairs and not columns and len(names) == 1):
            doubts.append(Doubt(f"{quoted(line.text)} was taken for a title.", line.number))
        elif index > header and names and not _name_columns(cells):
            pairs.append(_pair(names, line))
    if not pairs:
        raise Fault("bad-pairs", "There is no pair here.", "Write two names a line: Ada, Bo")
    return pairs, doubts


def _rows(lines: Iterable[Line]) -> list[tuple[Line, list[str]]]:
    rows: list[tuple[Line, list[str]]] = []
    for line in lines:
        if re.match(r"""(?i)[\s,;|"]*+(?:$|sep=|#(?!"?[,;\t]))""", line.plain):
            continue
        if len(rows) > MOST_PAIRS or len(line.text) > _LONGEST_LINE:
            cause = f"A list holds at most {MOST_PAIRS:,} pairs, on lines of ordinary length."
            raise Fault("bad-pairs", cause, place=line.place(0, 1))
        rows.append((line, _cells(line)))
    return rows


def _cells(line: Line) -> list[str]:
    """Split at the first kind of separator that parts the line, so a name may hold a later one."""
    # Separators and quotes are made plain, and the names keep their own characters.
    text = "".join(
        c if c in _CELL_SEPARATORS + '" ' else line.own(i, i + 1) for i, c in enumerate(line.plain)
    )
    tables = [
        next(csv.reader([text], delimiter=d, skipinitialspace=True)) for d in _CELL_SEPARATORS
    ]
    versus = re.search(_VERSUS, line.plain)
    if versus and '"' not in text and "," in text[versus.end() :] and "," in text[: versus.start()]:
        tables.pop()  # As in `Lee, Ada - Park, Bo`.
    cells = next((cells for cells in tables if sum(map(_is_filled, cells)) > 1), None)
    if cells is None and versus:
        cells = [line.own(0, versus.start()), line.own(versus.end(), len(line.plain))]
    return [cell.strip(_CELL_SEPARATORS + " ") for cell in cells or [text]]


def _is_filled(cell: str) -> bool:
    return bool(cell.strip(_CELL_SEPARATORS + " "))


def _name_columns(cells: list[str]) -> list[int] | None:
    """Where the names stand, if this is a table's header row."""
    found = [
        [i for i, cell in enumerate(cells) if re.fullmatch(header, cell)] for header in _HEADERS
    ]
    return [columns[0] for columns in found] if all(found) else None


def _without_number(cells: list[str]) -> list[str]:
    cells = [cell for cell in cells if not re.fullmatch(f"(?:{_VERSUS_WORD})?", cell)]
    if len(cells) > 2 and re.fullmatch(r"\d+[.)]?", cells[0]):
        return cells[1:]
    return [re.sub(r"^\d+[.)]\s+", "", cells[0]), *cells[1:]] if cells else []


def _pair(names: list[str], line: Line) -> tuple[str, str]:
    if len(names) != 2:
        cause = f"This line has {counted(len(names), 'name')}, and a pair has two."
        mend = "Put a comma between the two, or head their columns Home and Away."
        raise Fault("bad-pairs", cause, mend, place=line.place(0, len(line.plain)))
    return names[0], names[1]
