"""A tournament's two forms, `players.xlsx` and `round-N.xlsx`, as typed rows.

Reading judges each row alone. Whether the rows agree with each other is for the tournament to say.
"""

import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.messages import Joined, Message, listed
from xrsoccer_paper.base.tables import Row, Table, column_letters, read_table
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.spreadsheets.goals import (
    Goals,
    Unreadable,
    goal_cells,
    is_blank,
    is_half_typed,
    read_goals,
)
from xrsoccer_paper.spreadsheets.headers import Block, has_pairs_header
from xrsoccer_paper.spreadsheets.ledger import Ledger, without_remarks
from xrsoccer_paper.spreadsheets.names import (
    check_length,
    is_bye,
    is_name_like,
    is_total,
    key_of,
    left_out,
)
from xrsoccer_paper.spreadsheets.pairs import BYE, Pair, blocks_of_pairs, goal_columns, in_block
from xrsoccer_paper.spreadsheets.round_file import ROUND_HEADER

PLAYERS_HEADER = ("Name", "Absent")

# Nothing, an unticked checkbox as each spreadsheet saves it, and "no" in our languages.
_PRESENT = {"", "0", "☐", "□", "false", "fałsz", "ложь", "хибність", "falsch", "falso", "faux"}
_PRESENT |= {"no", "nie", "нет", "ні", "nein", "non"}
_STAMP = r"revision (?P<revision>[0-9]{1,12}) of draw (?P<draw>.*)\."

T = TypeVar("T")


class Stamp(NamedTuple):
    """What a workbook was written from."""

    draw: str
    revision: int


class PlayerRow(NamedTuple):
    row: int  # As the spreadsheet numbers it. Writing takes no notice of it.
    name: str
    is_absent: bool = False


class TableRow(NamedTuple):
    row: int
    table: int | None  # None if the cell holds no number.
    home: str  # Either name is empty if it was rubbed out.
    away: str | None  # None for a bye.
    goals: Goals = None


@dataclass(frozen=True)
class Form(Generic[T]):
    stamp: Stamp | None
    rows: list[T]
    warnings: list[InputWarning]  # They name each unreadable cell, and each row that is left out.


def players_bytes(rows: Iterable[PlayerRow], stamp: Stamp) -> bytes:
    cells = [(row.name, "x" if row.is_absent else "") for row in rows]
    return _stamped([PLAYERS_HEADER, *cells], stamp)


def round_bytes(round: int, rows: Iterable[TableRow], stamp: Stamp) -> bytes:
    cells = [
        (round, row.table or "", row.home, row.away or BYE, *goal_cells(row.goals)) for row in rows
    ]
    return _stamped([ROUND_HEADER, *cells], stamp)


def read_players_form(data: bytes, known: Collection[str] = ()) -> Form[PlayerRow]:
    """Raises a Fault for a file that is no such form. A `known` name is never left out."""
    table = _table(data).first_sheet(_players_header)
    header = _players_header(table)
    if not header:
        raise _no_header(table, PLAYERS_HEADER)
    heads = [key_of(cell) for cell in header.cells]
    name_column = heads.index("name")
    absent_column = heads.index("absent")
    known_keys = set(map(key_of, known))
    below = [row for row in table.rows if row.number > header.number and row.cell(name_column)]
    unremarked = {row.number for row in without_remarks(below)}
    has_names = any(is_name_like(row.cell(name_column)) for row in below)
    rows = []
    warnings = list(table.warnings)
    for row in below:
        name = row.cell(name_column)
        check_length(row, name)
        is_known = key_of(name) in known_keys
        if not is_known and (row.number not in unremarked or row.cells == header.cells):
            continue
        if is_bye(name):
            warnings.append(row.warning("class.bye_listed"))
        elif not is_known and (is_total(name) or (has_names and not is_name_like(name))):
            warnings.append(left_out(row, name))
        else:
            is_absent = key_of(row.cell(absent_column)).rstrip(".") not in _PRESENT
            rows.append(PlayerRow(row.number, name, is_absent))
    return Form(_stamp(data), rows, warnings)


def read_round_form(data: bytes) -> Form[TableRow]:
    """Raises a Fault for a file that is no such form."""
    ledger = Ledger(_table(data).first_sheet(has_pairs_header))
    blocks = blocks_of_pairs(ledger, ())
    if not blocks or not all(map(goal_columns, blocks)):
        raise _no_header(ledger.table, ROUND_HEADER)
    rows = [row for block in blocks for row in _table_rows(block, ledger)]
    return Form(_stamp(data), rows, ledger.warnings)


def _table_rows(block: Block, ledger: Ledger) -> Iterator[TableRow]:
    for pair in in_block(block, ledger):
        check_length(pair.row, pair.home, pair.away)
        table = int(pair.table) if re.fullmatch("[0-9]{1,4}", pair.table) else None
        if pair.away == BYE:
            yield TableRow(pair.row.number, table, pair.home, None)
            continue
        goals = read_goals(pair.result)
        if isinstance(goals, Unreadable):
            ledger.warnings.append(_unreadable(pair, goal_columns(block)))
        yield TableRow(pair.row.number, table, pair.home, pair.away, goals)


def _unreadable(pair: Pair, columns: Sequence[int]) -> InputWarning:
    row = pair.row
    game = Message("results.game", home=safe_line(pair.home), away=safe_line(pair.away))
    if is_half_typed(pair.result):
        return row.warning("results.half_missing", game=game)
    filled = [column for column in columns if not is_blank(row.cell(column))]
    wrong = [column for column in filled if not re.fullmatch("[0-9]{1,2}", row.cell(column))]
    cells = [f"{column_letters(at)}{row.number} ({quoted(row.cell(at))})" for at in wrong or filled]
    return row.warning("results.unreadable", game=game, cells=listed(cells))


def _players_header(table: Table) -> Row | None:
    for row in table.rows:
        if set(map(key_of, PLAYERS_HEADER)) <= set(map(key_of, row.cells)):
            return row
    return None


def _no_header(table: Table, heads: Sequence[str]) -> Fault:
    cause = Message("folder.no_header", heads=listed(map(quoted, heads)))
    hints = [warning.message for warning in table.warnings]
    first = table.rows[0] if table.rows else Row(1, [], "")
    return first.fault("bad-table", cause, Joined(*hints, Message("folder.head_or_move")))


def _table(data: bytes) -> Table:
    return read_table(io.BytesIO(data), "form.xlsx", None)


def _stamped(rows: Iterable[Sequence[str | int]], stamp: Stamp) -> bytes:
    from xrsoccer_paper.base.workbooks import workbook_bytes

    return workbook_bytes(rows, label=f"revision {stamp.revision} of draw {stamp.draw}.")


def _stamp(data: bytes) -> Stamp | None:
    from xrsoccer_paper.base.workbooks import read_label

    found = re.fullmatch(_STAMP, read_label(data))
    return Stamp(found["draw"], int(found["revision"])) if found else None
