"""A class list: one person to a row, among titles, headings, totals and remarks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.tables import Row, Table, column_letters
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.spreadsheets import headers
from xrsoccer_paper.spreadsheets.headers import Block
from xrsoccer_paper.spreadsheets.ledger import NUMBER, Ledger, Reading, without_remarks
from xrsoccer_paper.spreadsheets.names import check_length, is_bye, is_name_like, key_of, look_alike

MOST_PLAYERS = 1000
_LONGEST_HEADING = 3  # In rows.


class Entry(NamedTuple):
    """What may be a player."""

    row: Row
    name: str
    columns: Sequence[int]  # Of the name and its number.
    is_numbered: bool
    lacks_cells: bool = False  # That most rows of its block have.


def read_players(table: Table, choices: Sequence[str] = (), *, fewest: int = 2) -> Reading[str]:
    """The second of two who have one name gets a number."""
    ledger = Ledger(table)
    if choices:
        blocks = headers.chosen_blocks(ledger, choices, ["chosen"] * len(choices))
    else:
        blocks = headers.find_blocks(ledger, headers.name_columns)
    if not blocks and (games := headers.find_blocks(Ledger(table), headers.pair_columns)):
        raise games[0].header.fault("bad-table", Message("class.is_games"), Message("class.first"))
    players: dict[str, tuple[Row, str]] = {}
    uses = Counter[str]()
    for row, name, *_ in listed(blocks, ledger):
        if is_bye(name):
            ledger.warn(row, "class.bye_listed")
            continue
        own = name
        while key_of(own) in players:
            uses[key_of(name)] += 1
            own = f"{name} ({uses[key_of(name)] + 1})"
        if own != name:
            ledger.warn(row, "class.namesake", name=name, other=own)
        players[key_of(own)] = (row, own)
    if not fewest <= len(players) <= MOST_PLAYERS:
        cause = Message("class.wrong_size", most=MOST_PLAYERS, count=len(players))
        advice = Joined(Message("class.one_to_a_row"), ledger.close([]).unused)
        raise Fault("bad-table", cause, advice)
    names = [name for _, name in players.values()]
    for one, other in look_alike(names):
        row, _ = players[key_of(other)]
        ledger.warn(row, "class.one_name", name=quoted(one), other=quoted(other))
    return ledger.close(names)


def is_class_list(table: Table) -> bool:
    """It has a header for names, or its rows are mostly a few words with no figures."""
    rows = [" ".join(unnumbered(row.cells)) for row in table.rows]
    names = [text for text in rows if re.fullmatch(r"[^\d:\[{]{2,40}", text)]
    has_header = headers.find_blocks(Ledger(table), headers.name_columns)
    return bool(has_header) or (len(names) > 1 and _most(len(names), rows))


def listed(blocks: list[Block], ledger: Ledger) -> list[Entry]:
    """The players under the headers. With no header, each whole row is a name."""
    groups = [list(_in_block(block, ledger)) for block in blocks] or [list(_without_header(ledger))]
    return [entry for entries in groups for entry in _in_pattern(entries, ledger)]


def unnumbered(cells: list[str]) -> list[str]:
    """The cells that are neither empty nor the row's number."""
    cells = list(filter(None, cells))
    if len(cells) > 1 and re.fullmatch(r"\d+[.)]?", cells[0]) and not cells[1].isdigit():
        return cells[1:]
    return [re.sub(r"^\d+[.)]\s+", "", cell) for cell in cells[:1]] + cells[1:]


def _in_block(block: Block, ledger: Ledger) -> Iterator[Entry]:
    columns = headers.name_columns(block.columns)
    rows = [row for row in block.rows if any(map(row.cell, columns))]
    width = max((len(row.cells) for row in rows), default=0)
    # Under a header of one cell, the comma of `Lane, Ada` parts no columns.
    is_narrow = len(block.header.cells) == 1 and ledger.table.delimiter == ","
    if is_whole := is_narrow and all(", " in row.text for row in rows if any(row.cells[1:])):
        columns = list(range(width))
    elif "chosen" not in block.columns and _spans_two_columns(block.header, columns, rows):
        columns = [*columns, columns[0] + 1]
        ledger.warn(block.header, "class.two_columns", column=column_letters(columns[1]))
    before = range(min(columns, default=0))
    numbers = [at for at in before if _counts_up([row.cell(at) for row in rows])][-1:]
    usual = [at for at in range(width) if _most(sum(bool(row.cell(at)) for row in rows), rows)]
    others = [at for at in usual if at not in columns]
    for row in rows:
        cells = list(filter(None, map(row.cell, columns)))
        name = unnumbered([", ".join(cells)] if is_whole else cells)
        is_numbered = any(re.match(f"#?{NUMBER}", c) for c in (*map(row.cell, numbers), cells[0]))
        lacks_cells = bool(others) and not any(map(row.cell, others))
        yield Entry(row, safe_line(" ".join(name)), [*numbers, *columns], is_numbered, lacks_cells)


def _spans_two_columns(header: Row, columns: list[int], rows: list[Row]) -> bool:
    """A merged header leaves the cell beside it empty, in every kind of file."""
    if len(columns) > 1 or header.cell(columns[0] + 1):
        return False
    halves = [(row.cell(columns[0]), row.cell(columns[0] + 1)) for row in rows]
    return _most(len({b for a, b in halves if " " not in a and re.fullmatch(r"\D+", b)}), rows)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(cell.strip("#.)")) for cell in cells if re.fullmatch(f"#?{NUMBER}", cell)]
    return len(numbers) > 1 and _most(1 + sum(a < b for a, b in pairwise(numbers)), numbers)


def _most(count: int, among: Sequence[object]) -> bool:
    return 2 * count > len(among)


def _without_header(ledger: Ledger) -> Iterator[Entry]:
    rows, is_joined = without_remarks(ledger.table.rows), False
    headers.warn_of_header_words(ledger, headers.name_columns)
    if _opens_with_a_title(rows):
        ledger.warn(rows[0], "class.title", text=quoted(rows[0].text))
        rows = rows[1:]
    for row in rows:
        cells = unnumbered(row.cells)
        if len(cells) > 2:
            raise row.fault("bad-table", Message("class.no_header"), Message("class.head_it"))
        is_typed = ledger.table.delimiter == "," and ", " in row.text
        is_joined |= len(cells) > 1 and (not is_typed or all(" " in cell for cell in cells))
        name = safe_line((", " if is_typed else " ").join(cells))
        yield Entry(row, name, range(len(row.cells)), cells != list(filter(None, row.cells)))
    if is_joined:
        ledger.warn(rows[0], "class.whole_rows")


def _opens_with_a_title(rows: list[Row]) -> bool:
    """Only the first row has more cells than a name has, and it is not just an unknown header."""
    widths = [len(unnumbered(row.cells)) for row in rows]
    if len(rows) < 3 or widths[0] <= 2:
        return False
    is_prose = ", " in rows[0].text
    return max(widths[1:]) <= (2 if is_prose else 1)


def _in_pattern(entries: list[Entry], ledger: Ledger) -> Iterator[Entry]:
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
