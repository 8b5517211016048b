"""Which column holds what: by the table's headers, or as the user says."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.tables import Row, Table
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.spreadsheets.header_words import bare, is_only_a_header, role_of
from xrsoccer_paper.spreadsheets.ledger import NO_ROW, REMARK, Ledger, without_remarks

_ROWS_SEARCHED = 20

Columns = dict[str, list[int]]  # By role, from left to right.
NameColumns = Callable[[Columns], list[int]]  # Picks those of names: none if a row is no header.


class Block(NamedTuple):
    """A header and the rows below it. Blocks may stand side by side, or one below another."""

    header: Row
    columns: Columns
    rows: list[Row]


class _CellShape(NamedTuple):
    column: int
    has_digits: bool
    has_spaces: bool


def pair_columns(columns: Columns) -> list[int]:
    if "home" in columns and "away" in columns:
        return [columns["home"][0], columns["away"][0]]
    return []


def name_columns(columns: Columns) -> list[int]:
    """Beside a first name, "Name" is the surname, and beside a surname, "Nombre" the first name."""
    if "chosen" in columns:
        return columns["chosen"]
    first = columns.get("first", [])[:1]
    last = columns.get("last", [])[:1]
    name = columns.get("name", [])[:1]
    if first or last:
        return (first or name) + (last or name)
    return name


def has_names_header(table: Table) -> bool:
    return _first_block(table, name_columns) is not None


def has_pairs_header(table: Table) -> bool:
    return _first_block(table, pair_columns) is not None


def has_columns(table: Table, choices: Sequence[str]) -> bool:
    rows = _possible_headers(table)
    return _index_of_header(rows, choices) is not None or not _missing_columns(rows, choices)


def find_blocks(ledger: Ledger, names_in: NameColumns) -> list[Block]:
    first = _first_block(ledger.table, names_in)
    return _split(ledger, first, names_in) if first else []


def chosen_blocks(ledger: Ledger, choices: Sequence[str], roles: Sequence[str]) -> list[Block]:
    """`choices` are headers, numbers or letters, one for each of the `roles`."""
    rows = _possible_headers(ledger.table)
    index = _index_of_header(rows, choices)
    if index is not None:
        header = rows[index]
        below = rows[index + 1 :]
        heads = [bare(cell) for cell in header.cells]
        found = [heads.index(bare(choice)) for choice in choices]
    else:
        _check_columns(rows, choices)
        header = rows[0]
        below = rows[1:]
        found = [_position(choice) for choice in choices]
        if not _opens_with_a_header(rows):
            ledger.warn(header, "class.row_read_too")
            header = NO_ROW
            below = rows
    chosen: Columns = {}
    for role, column in zip(roles, found, strict=True):
        chosen.setdefault(role, []).append(column)
    block = Block(header, _roles(header) | chosen, below)

    def names_in(columns: Columns) -> list[int]:
        """The choice holds for this header and its repetitions, and for no other."""
        return found if columns is block.columns else []

    return _split(ledger, block, names_in)


def warn_of_header_words(ledger: Ledger, names_in: NameColumns) -> None:
    """In a table that is read with no header, warn of each row that could be one."""
    for row in without_remarks(ledger.table.rows):
        if names_in(_roles(row)) and _has_only_header_words(row):
            ledger.warn(row, "class.row_read_too")


def _first_block(table: Table, names_in: NameColumns) -> Block | None:
    """Return the first header with all the rows below it."""
    rows = _possible_headers(table)
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        columns = _roles(row)
        if names_in(columns) and _is_header(rows, index):
            return Block(row, columns, rows[index + 1 :])
    return None


def _possible_headers(table: Table) -> list[Row]:
    """Return the rows but plain remarks. A cell of `#` alone may head the numbers."""
    return [row for row in table.rows if not re.match(rf"{REMARK}\s*+\D", row.cell(0))]


def _index_of_header(rows: list[Row], choices: Sequence[str]) -> int | None:
    wanted = set(map(bare, choices))
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        if wanted <= set(map(bare, row.cells)):
            return index
    return None


def _missing_columns(rows: list[Row], choices: Sequence[str]) -> list[str]:
    width = max((len(row.cells) for row in rows), default=0)
    return [choice for choice in choices if not 0 <= _position(choice) < width]


def _check_columns(rows: list[Row], choices: Sequence[str]) -> None:
    if not rows:
        raise Fault("bad-table", Message("table.empty"))
    if missing := _missing_columns(rows, choices):
        widest = max(rows, key=lambda row: len(row.cells))
        shown = some_of(map(quoted, widest.cells))
        advice = f"Give headers, numbers or letters. The columns are {shown}."
        raise WrongCall(f"The table has no column {quoted(missing[0])}.", advice)


def _position(choice: str) -> int:
    """Return the column that a number or a letter names, or else -1."""
    if re.fullmatch("[0-9]{1,3}", choice):
        return int(choice) - 1
    if re.fullmatch("[A-Za-z]", choice):
        return ord(choice.lower()) - ord("a")
    return -1


def _opens_with_a_header(rows: list[Row]) -> bool:
    """Its words are known, or one of them stands above a number."""
    if _roles(rows[0]) and _is_header(rows, 0):
        return True
    if len(rows) < 2:
        return False
    stacked = zip(rows[0].cells, rows[1].cells, strict=False)
    return any(lower.isdigit() and not upper.isdigit() for upper, lower in stacked)


def _is_header(rows: list[Row], index: int) -> bool:
    """Words that may be names make a header only where they stand above rows unlike their own."""
    row = rows[index]
    below = rows[index + 1 :][:_ROWS_SEARCHED]
    if _is_surely_a_header(row):
        return bool(below) or index == 0
    if index > 0 and _shape(rows[index - 1]) == _shape(row):
        return False
    cells = [cell for cell in row.cells if cell]
    known = [cell for cell in cells if role_of(cell)]
    if len(known) >= min(2, len(cells)):
        return True
    return bool(below) and _shape(row) not in map(_shape, below)


def _is_surely_a_header(row: Row) -> bool:
    return any(map(is_only_a_header, row.cells))


def _has_only_header_words(row: Row) -> bool:
    return all(role_of(cell) for cell in row.cells if cell)


def _shape(row: Row) -> list[_CellShape]:
    return [
        _CellShape(column, has_digits=any(map(str.isdigit, cell)), has_spaces=" " in cell)
        for column, cell in enumerate(row.cells)
        if cell
    ]


def _split(ledger: Ledger, whole: Block, names_in: NameColumns) -> list[Block]:
    """Part what stands below the first header into its blocks."""
    _warn_of_titles(ledger, whole.header, names_in(whole.columns))
    stacked = _one_below_another(whole, names_in)
    ledger.header_rows = {block.header.number for block in stacked}
    blocks = [part for block in stacked for part in _side_by_side(block, names_in)]
    for block in blocks[1:]:
        head = block.header.cell(names_in(block.columns)[0])
        ledger.warn(block.header, "table.another_block", header=quoted(head))
    return blocks


def _warn_of_titles(ledger: Ledger, header: Row, columns: list[int]) -> None:
    """A row above the header is left out, though it may look like a player's."""
    above = [row for row in ledger.table.rows if row.number < header.number]
    for row in without_remarks(above):
        if all(re.fullmatch(r"[^\d:]+", row.cell(column)) for column in columns):
            ledger.warn(row, "class.title", text=quoted(row.text))


def _one_below_another(whole: Block, names_in: NameColumns) -> list[Block]:
    blocks = [whole._replace(rows=[])]
    for row in whole.rows:
        if columns := _columns_headed_by(row, blocks[-1], names_in):
            blocks.append(Block(row, columns, []))
        else:
            blocks[-1].rows.append(row)
    return [block for block in blocks if block.rows] or blocks[:1]


def _columns_headed_by(row: Row, above: Block, names_in: NameColumns) -> Columns | None:
    """Return None for a row that belongs to the block above it, and is no new header."""
    for role in ("table", "result", "home goals"):
        if any(row.cell(column)[:1].isdigit() for column in above.columns.get(role, ())):
            return None  # It may be a game of Player 1 and Player 2.
    words = [bare(row.cell(column)) for column in names_in(above.columns)]
    heads = [bare(above.header.cell(column)) for column in names_in(above.columns)]
    if words == heads and all(words):
        return above.columns
    is_second_tier = not above.rows and _has_only_header_words(row)
    is_no_player = all(role_of(word) for word in words if word) and _is_surely_a_header(row)
    if (is_second_tier or is_no_player) and names_in(_roles(row)):
        return _roles(row)
    return None


def _side_by_side(block: Block, names_in: NameColumns) -> Iterator[Block]:
    """A block has each role's next column. One column of rounds may serve them all."""
    rows = without_remarks(block.rows)
    columns = block.columns
    width = len(names_in(columns))
    while len(names_in(columns)) == width:
        yield Block(block.header, columns, rows)
        further = {role: found[1:] for role, found in columns.items() if len(found) > 1}
        if "round" in columns:
            further.setdefault("round", columns["round"])
        columns = further


def _roles(row: Row) -> Columns:
    columns = defaultdict(list)
    for column, cell in enumerate(row.cells):
        columns[role_of(cell)].append(column)
    if columns["away"] and not columns["home"]:  # First and Second, or Player and Opponent.
        columns["home"] = columns["first"] or columns["name"]
    return {role: found for role, found in columns.items() if role and found}
