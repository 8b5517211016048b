"""Who plays whom, and how it ended: two names to a row, as typed or as a spreadsheet saves them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import English, Message, Text
from xrsoccer_paper.base.tables import DELIMITERS, Row, Table, split_cells
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.spreadsheets import headers, lists
from xrsoccer_paper.spreadsheets.headers import Block
from xrsoccer_paper.spreadsheets.ledger import Ledger, Reading, without_remarks
from xrsoccer_paper.spreadsheets.names import check_length, is_bye, is_name_like, key_of

BYE = "BYE"

_VERSUS_WORD = r"-|:|[vV][sS]\.?|v|[vV]ersus|against"
_DITTO = r"(?i)\W*|ditto|do\.?|jw\.?"  # Or nothing at all.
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


def read_pairs(table: Table, choices: Sequence[str] = ()) -> Reading[Pair]:
    """The pairs that get a sheet. A class list is paired in order."""
    ledger = Ledger(table)
    if blocks := blocks_of_pairs(ledger, choices):
        pairs = [pair for block in blocks for pair in in_block(block, ledger)]
    else:
        typed = [row._replace(cells=_names(row, table)) for row in without_remarks(table.rows)]
        is_one_column = all(len(row.cells) < 2 for row in typed) and not _are_two_words(typed)
        blocks = headers.find_blocks(ledger, headers.name_columns)
        is_list = blocks or is_one_column
        pairs = _in_order(blocks, ledger) if is_list else list(_as_typed(typed, ledger))
    check_names(pairs, ledger)
    seen = set()
    for row, home, away, round, *_ in pairs:
        if away == BYE:
            name: Text = safe_line(home) or Message("pairs.nobody")
            ledger.warn(row, "pairs.bye", name=name)
        elif not (home and away):
            ledger.warn(row, "pairs.alone", name=safe_line(home or away))
        for name in (home, away):
            if name not in ("", BYE) and (round, key_of(name)) in seen:
                ledger.warn(row, "pairs.twice", name=safe_line(name))
            seen.add((round, key_of(name)))
    if not (pairs := [pair for pair in pairs if pair.away != BYE]):
        raise Fault("bad-pairs", Message("pairs.none"), Message("pairs.two_a_line"))
    return ledger.close(pairs)


def blocks_of_pairs(ledger: Ledger, choices: Sequence[str]) -> list[Block]:
    if not choices:
        return headers.find_blocks(ledger, headers.pair_columns)
    if len(choices) not in _CHOSEN:
        advice = "Give Home's and Away's, and then any for the result or for each side's goals."
        raise WrongCall(English("{@columns} takes two to four columns here."), advice)
    return headers.chosen_blocks(ledger, choices, _CHOSEN[len(choices)])


def in_block(block: Block, ledger: Ledger) -> Iterator[Pair]:
    """A round's number holds for the rows below it, until another is written."""
    has_goals = "home goals" in block.columns and "away goals" in block.columns
    result = ("home goals", "away goals") if has_goals else ("result",)
    roles = ("round", "table", "home", "away", *result)
    columns = {role: block.columns[role][0] for role in roles if role in block.columns}
    round = ""
    for row in block.rows:
        cells = {role: row.cell(at) for role, at in columns.items()}
        if not re.fullmatch(_DITTO, cells.get("round", "")):
            round = cells["round"]
            ledger.use(row, [columns["round"]])
        if cells["home"] or cells["away"]:
            ledger.use(row, columns.values())
            home, away = _with_bye_last(cells["home"], cells["away"])
            typed = tuple(cells[role] for role in result if role in cells)
            yield Pair(row, home, away, round, cells.get("table", ""), typed)


def check_names(pairs: Sequence[Pair], ledger: Ledger) -> None:
    has_names = any(is_name_like(pair.home) for pair in pairs)
    for row, home, away, *_ in pairs:
        check_length(row, home, away)
        for name in (home, away):
            if name and has_names and not is_name_like(name):
                ledger.warn(row, "class.unlike", text=quoted(name))


def _in_order(blocks: list[Block], ledger: Ledger) -> list[Pair]:
    if listed := lists.listed(blocks, ledger):
        ledger.warn(listed[0].row, "pairs.in_order")
    others = [*(entry.name for entry in listed[1::2]), ""]
    return [
        Pair(home.row, *_with_bye_last(home.name, away))
        for home, away in zip(listed[::2], others, strict=False)
    ]


def _as_typed(rows: list[Row], ledger: Ledger) -> Iterator[Pair]:
    headers.warn_of_header_words(ledger, headers.pair_columns)
    if rows and _are_two_words(rows):
        ledger.warn(rows[0], "pairs.each_word")
        rows = [row._replace(cells=row.cells[0].split()) for row in rows]
    first = next((index for index, row in enumerate(rows) if len(row.cells) > 1), len(rows))
    for row in rows[:first]:
        ledger.warn(row, "class.title", text=quoted(row.text))
    widths = {row.number: len(row.cells) for row in ledger.table.rows}
    for row in rows[first:]:
        ledger.use(row, range(widths[row.number]))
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


def _are_two_words(rows: list[Row]) -> bool:
    is_unparted = all(len(row.cells) == 1 and not re.search('[",;]', row.text) for row in rows)
    return is_unparted and all(len(row.cells[0].split()) == 2 for row in rows)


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
