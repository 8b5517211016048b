"""Who plays whom, and how it ended: two names to a row, as typed or as a spreadsheet saves them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import English, Message, Text
from xrsoccer_paper.base.tables import DELIMITERS, Row, Table, split_cells
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.spreadsheets import headers, lists
from xrsoccer_paper.spreadsheets.headers import Block
from xrsoccer_paper.spreadsheets.ledger import Ledger, Reading, without_remarks
from xrsoccer_paper.spreadsheets.names import (
    check_length,
    is_bye,
    is_name_like,
    is_total,
    key_of,
    left_out,
)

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
    """Return the pairs that get a sheet. A class list is paired in order."""
    ledger = Ledger(lists.sheet_with_a_list(table, choices))
    pairs = _all_pairs(ledger, choices)
    check_names(pairs, ledger)
    _warn_of_seats(pairs, ledger)
    games = [pair for pair in pairs if pair.away != BYE]
    if not games:
        raise Fault("bad-pairs", Message("pairs.none"), Message("pairs.two_a_line"))
    return ledger.close(games)


def blocks_of_pairs(ledger: Ledger, choices: Sequence[str]) -> list[Block]:
    if not choices:
        return headers.find_blocks(ledger, headers.pair_columns)
    if len(choices) not in _CHOSEN:
        advice = "Give Home's and Away's, and then any for the result or for each side's goals."
        raise WrongCall(English("{@columns} takes two to four columns here."), advice)
    return headers.chosen_blocks(ledger, choices, _CHOSEN[len(choices)])


def goal_columns(block: Block) -> list[int]:
    """Return those of each side's goals, or else the one of the result, if there is any."""
    if "home goals" in block.columns and "away goals" in block.columns:
        return [block.columns["home goals"][0], block.columns["away goals"][0]]
    return block.columns.get("result", [])[:1]


def in_block(block: Block, ledger: Ledger) -> Iterator[Pair]:
    """A round's number holds for the rows below it, until another is written."""
    roles = [role for role in ("round", "table", "home", "away") if role in block.columns]
    columns = {role: block.columns[role][0] for role in roles}
    goals = goal_columns(block)
    round = ""
    for row in block.rows:
        cells = {role: row.cell(column) for role, column in columns.items()}
        if total := _total_in([cells["home"], cells["away"]]):
            ledger.warnings.append(left_out(row, total))
            continue
        if not re.fullmatch(_DITTO, cells.get("round", "")):
            round = cells["round"]
            ledger.use(row, [columns["round"]])
        if cells["home"] or cells["away"]:
            ledger.use(row, [*columns.values(), *goals])
            home, away = _with_bye_last(cells["home"], cells["away"])
            result = tuple(map(row.cell, goals))
            yield Pair(row, home, away, round, table=cells.get("table", ""), result=result)


def check_names(pairs: Sequence[Pair], ledger: Ledger) -> None:
    has_names = any(is_name_like(pair.home) for pair in pairs)
    for pair in pairs:
        check_length(pair.row, pair.home, pair.away)
        for name in (pair.home, pair.away):
            if name and has_names and not is_name_like(name):
                ledger.warn(pair.row, "class.unlike", text=quoted(name))


def _all_pairs(ledger: Ledger, choices: Sequence[str]) -> list[Pair]:
    if blocks := blocks_of_pairs(ledger, choices):
        return [pair for block in blocks for pair in in_block(block, ledger)]
    if blocks := headers.find_blocks(ledger, headers.name_columns):
        return _in_order(blocks, ledger)
    table = ledger.table
    rows = [row._replace(cells=_names(row, table)) for row in without_remarks(table.rows)]
    if all(len(row.cells) < 2 for row in rows) and not _are_two_words(rows):
        return _in_order([], ledger)
    return list(_as_typed(rows, ledger))


def _warn_of_seats(pairs: Sequence[Pair], ledger: Ledger) -> None:
    """Warn of byes, of players with no opponent, and of those with two seats in a round."""
    seated = set()
    for pair in pairs:
        if pair.away == BYE:
            player: Text = safe_line(pair.home) or Message("pairs.nobody")
            ledger.warn(pair.row, "pairs.bye", name=player)
        elif not (pair.home and pair.away):
            ledger.warn(pair.row, "pairs.alone", name=safe_line(pair.home or pair.away))
        for name in (pair.home, pair.away):
            seat = (pair.round, key_of(name))
            if name not in ("", BYE) and seat in seated:
                ledger.warn(pair.row, "pairs.twice", name=safe_line(name))
            seated.add(seat)


def _in_order(blocks: list[Block], ledger: Ledger) -> list[Pair]:
    entries = lists.listed(blocks, ledger)
    if entries:
        ledger.warn(entries[0].row, "pairs.in_order")
    opponents = [entry.name for entry in entries[1::2]]
    return [
        Pair(entry.row, *_with_bye_last(entry.name, opponent))
        for entry, opponent in zip(entries[::2], [*opponents, ""], strict=False)
    ]


def _as_typed(rows: list[Row], ledger: Ledger) -> Iterator[Pair]:
    """Read rows that have no header, and whose cells are just their names."""
    headers.warn_of_header_words(ledger, headers.pair_columns)
    if rows and _are_two_words(rows):
        ledger.warn(rows[0], "pairs.each_word")
        rows = [row._replace(cells=row.cells[0].split()) for row in rows]
    titles = list(takewhile(lambda row: len(row.cells) < 2, rows))
    for row in titles:
        ledger.warn(row, "class.title", text=quoted(row.text))
    widths = {row.number: len(row.cells) for row in ledger.table.rows}
    for row in rows[len(titles) :]:
        if total := _total_in(row.cells):
            ledger.warnings.append(left_out(row, total))
            continue
        ledger.use(row, range(widths[row.number]))
        names = list(row.cells)
        if len(names) == 1 and row.text.rstrip(" ")[-1] in DELIMITERS:
            names.append("")
        if len(names) != 2:
            advice = Message("pairs.comma" if len(names) < 2 else "pairs.head_them")
            raise row.fault("bad-pairs", Message("pairs.not_two", count=len(names)), advice)
        yield Pair(row, *_with_bye_last(*names))


def _total_in(cells: Sequence[str]) -> str:
    """Return the cell that labels a total, unless another holds an opponent for it."""
    if any(map(is_name_like, cells)):
        return ""
    return next(filter(is_total, cells), "")


def _with_bye_last(home: str, away: str) -> tuple[str, str]:
    if is_bye(home) and is_bye(away):
        return "", BYE
    if is_bye(home):
        return away, BYE
    if is_bye(away):
        return home, BYE
    return home, away


def _are_two_words(rows: list[Row]) -> bool:
    is_unparted = all(len(row.cells) == 1 and not re.search('[",;]', row.text) for row in rows)
    return is_unparted and all(len(row.cells[0].split()) == 2 for row in rows)


def _names(row: Row, table: Table) -> list[str]:
    is_parted = table.delimiter != "," and len(row.cells) > 1
    cells = row.cells if is_parted or "\n" in row.text else _parted_anew(row, table)
    return lists.unnumbered([cell for cell in cells if not re.fullmatch(_VERSUS_WORD, cell)])


def _parted_anew(row: Row, table: Table) -> list[str]:
    """A typed list may part each line in its own way."""
    line = Line(row.number, row.text)
    sides = _around_versus(line)
    for delimiter in DELIMITERS if table.delimiter else "":
        cells = split_cells(row.text, delimiter)
        if len([cell for cell in cells if cell]) < 2:
            continue
        # As in `Lee, A - Li, B`.
        has_commas_in_names = sides and '"' not in line.plain and all("," in side for side in sides)
        if delimiter == "," and has_commas_in_names:
            break
        return cells
    if sides:
        return [side.strip(DELIMITERS + '" ') for side in sides]
    return [cell.strip(DELIMITERS + " ") for cell in row.cells]


def _around_versus(line: Line) -> list[str]:
    versus = re.search(rf"(?<=\s)(?:{_VERSUS_WORD})(?=\s)", line.plain)
    if not versus:
        return []
    return [line.own(0, versus.start()), line.own(versus.end(), len(line.plain))]
