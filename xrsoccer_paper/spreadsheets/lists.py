"""A class list: one person to a row, among titles, headings, totals and remarks."""

import re
from collections import Counter
from collections.abc import Sequence, Sized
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
from xrsoccer_paper.spreadsheets.names import (
    check_length,
    is_bye,
    is_name_like,
    is_total,
    key_of,
    left_out,
    look_alike,
)

MOST_PLAYERS = 1000
_LONGEST_HEADING = 3  # In rows.
_FEWEST_IN_A_SHEET = 3  # Fewer cells of a few words are likelier a title and a note.


class Entry(NamedTuple):
    """What may be a player."""

    row: Row
    name: str
    columns: Sequence[int]  # Of the name and its number.
    is_numbered: bool
    lacks_cells: bool = False  # That most rows of its block have.


def read_players(table: Table, choices: Sequence[str] = (), *, fewest: int = 2) -> Reading[str]:
    """Return the names in the list's order. The second of two with one name gets a number."""
    ledger = Ledger(sheet_with_a_list(table, choices))
    entries = _told_apart(listed(_blocks_of_names(ledger, choices), ledger), ledger)
    if not fewest <= len(entries) <= MOST_PLAYERS:
        cause = Message("class.wrong_size", most=MOST_PLAYERS, count=len(entries))
        hints = [warning.message for warning in ledger.table.warnings]
        advice = Joined(*hints, Message("class.one_to_a_row"), ledger.close([]).unused)
        raise Fault("bad-table", cause, advice)
    rows = {entry.name: entry.row for entry in entries}
    for one, other in look_alike(rows):
        ledger.warn(rows[other], "class.one_name", name=quoted(one), other=quoted(other))
    return ledger.close(list(rows))


def sheet_with_a_list(table: Table, choices: Sequence[str]) -> Table:
    """Pass over a workbook's leading sheets that hold no players, such as "Read me"."""
    if choices:
        return table.first_sheet(lambda sheet: headers.has_columns(sheet, choices))
    return table.first_sheet(_holds_players)


def is_class_list(table: Table) -> bool:
    """Whether it has a header for names, or its rows are mostly a few words with no figures."""
    if headers.has_names_header(table):
        return True
    texts = [" ".join(unnumbered(row.cells)) for row in table.rows]
    names = [text for text in texts if re.fullmatch(r"[^\d:\[{]{2,40}", text)]
    return len(names) > 1 and _are_most(names, texts)


def listed(blocks: list[Block], ledger: Ledger) -> list[Entry]:
    """Return the players under the headers. With no header, each whole row is a name."""
    if not blocks:
        return _players_among(_without_header(ledger), ledger)
    return [entry for block in blocks for entry in _players_among(_in_block(block, ledger), ledger)]


def unnumbered(cells: list[str]) -> list[str]:
    """Return the cells that are neither empty nor the row's number."""
    filled = [cell for cell in cells if cell]
    if not filled:
        return []
    first, *others = filled
    if others and re.fullmatch(r"\d+[.)]?", first) and not others[0].isdigit():
        return others
    return [re.sub(r"^\d+[.)]\s+", "", first), *others]


def _holds_players(sheet: Table) -> bool:
    if headers.has_names_header(sheet) or headers.has_pairs_header(sheet):
        return True
    cells = [cell for row in sheet.rows for cell in unnumbered(row.cells)]
    names = [cell for cell in cells if not re.search(r"\w{3}[.!?]$", cell)]  # No sentence.
    return len(names) >= _FEWEST_IN_A_SHEET and _are_most(names, cells) and is_class_list(sheet)


def _blocks_of_names(ledger: Ledger, choices: Sequence[str]) -> list[Block]:
    if choices:
        return headers.chosen_blocks(ledger, choices, ["chosen"] * len(choices))
    if blocks := headers.find_blocks(ledger, headers.name_columns):
        return blocks
    if games := headers.find_blocks(ledger, headers.pair_columns):
        raise games[0].header.fault("bad-table", Message("class.is_games"), Message("class.first"))
    return []


def _told_apart(entries: list[Entry], ledger: Ledger) -> list[Entry]:
    """Return the entries without BYE, and each with a name of its own."""
    players: dict[str, Entry] = {}
    namesakes = Counter[str]()
    for entry in entries:
        if is_bye(entry.name):
            ledger.warn(entry.row, "class.bye_listed")
            continue
        name = entry.name
        while key_of(name) in players:
            namesakes[key_of(entry.name)] += 1
            name = f"{entry.name} ({namesakes[key_of(entry.name)] + 1})"
        if name != entry.name:
            ledger.warn(entry.row, "class.namesake", name=entry.name, other=name)
        players[key_of(name)] = entry._replace(name=name)
    return list(players.values())


def _in_block(block: Block, ledger: Ledger) -> list[Entry]:
    columns = headers.name_columns(block.columns)
    rows = [row for row in block.rows if any(map(row.cell, columns))]
    width = max((len(row.cells) for row in rows), default=0)
    has_commas = _has_commas_in_names(block.header, rows, ledger.table)
    if has_commas:
        columns = list(range(width))
    elif "chosen" not in block.columns and _spans_two_columns(block.header, columns, rows):
        columns = [columns[0], columns[0] + 1]
        ledger.warn(block.header, "class.two_columns", column=column_letters(columns[1]))
    before_names = range(min(columns, default=0))
    numbering = [column for column in before_names if _counts_up(rows, column)][-1:]
    other_columns = [
        column
        for column in range(width)
        if column not in columns and _are_most([row for row in rows if row.cell(column)], rows)
    ]
    entries = []
    for row in rows:
        cells = [row.cell(column) for column in columns if row.cell(column)]
        parts = unnumbered([", ".join(cells)] if has_commas else cells)
        openings = [*map(row.cell, numbering), cells[0]]
        entry = Entry(
            row,
            name=safe_line(" ".join(parts)),
            columns=[*numbering, *columns],
            is_numbered=any(re.match(f"#?{NUMBER}", cell) for cell in openings),
            lacks_cells=bool(other_columns) and not any(map(row.cell, other_columns)),
        )
        entries.append(entry)
    return entries


def _has_commas_in_names(header: Row, rows: list[Row], table: Table) -> bool:
    """Under a header of one cell, the comma of `Lane, Ada` parts no columns."""
    if len(header.cells) != 1 or table.delimiter != ",":
        return False
    return all(", " in row.text for row in rows if any(row.cells[1:]))


def _spans_two_columns(header: Row, columns: list[int], rows: list[Row]) -> bool:
    """A merged header leaves the cell beside it empty, in every kind of file."""
    left = columns[0]
    right = left + 1
    if len(columns) > 1 or header.cell(right):
        return False
    beside_one_word = {row.cell(right) for row in rows if " " not in row.cell(left)}
    return _are_most([cell for cell in beside_one_word if re.fullmatch(r"\D+", cell)], rows)


def _counts_up(rows: list[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows]
    numbers = [int(cell.strip("#.)")) for cell in cells if re.fullmatch(f"#?{NUMBER}", cell)]
    if len(numbers) < 2:
        return False
    rising = [later for earlier, later in pairwise(numbers) if earlier < later]
    return _are_most([numbers[0], *rising], numbers)


def _are_most(some: Sized, among: Sized) -> bool:
    return 2 * len(some) > len(among)


def _without_header(ledger: Ledger) -> list[Entry]:
    headers.warn_of_header_words(ledger, headers.name_columns)
    rows = without_remarks(ledger.table.rows)
    if _opens_with_a_title(rows):
        ledger.warn(rows[0], "class.title", text=quoted(rows[0].text))
        rows = rows[1:]
    entries = []
    has_joined_columns = False
    for row in rows:
        cells = unnumbered(row.cells)
        if len(cells) > 2:
            raise row.fault("bad-table", Message("class.no_header"), Message("class.head_it"))
        has_typed_comma = ledger.table.delimiter == "," and ", " in row.text
        is_surname_first = has_typed_comma and not all(" " in cell for cell in cells)
        if len(cells) > 1 and not is_surname_first:
            has_joined_columns = True
        separator = ", " if has_typed_comma else " "
        name = safe_line(separator.join(cells))
        is_numbered = cells != [cell for cell in row.cells if cell]
        entries.append(Entry(row, name, range(len(row.cells)), is_numbered))
    if has_joined_columns:
        ledger.warn(rows[0], "class.whole_rows")
    return entries


def _opens_with_a_title(rows: list[Row]) -> bool:
    """Only the first row has more cells than a name has, and it is not just an unknown header."""
    widths = [len(unnumbered(row.cells)) for row in rows]
    if len(rows) < 3 or widths[0] <= 2:
        return False
    is_prose = ", " in rows[0].text
    return max(widths[1:]) <= (2 if is_prose else 1)


def _players_among(entries: list[Entry], ledger: Ledger) -> list[Entry]:
    """Each entry that is unlike the others gets a warning, whether it is kept or not."""
    for entry in entries:
        check_length(entry.row, entry.name)
    # Where no entry is like a name, the players go by numbers.
    named = [entry for entry in entries if is_name_like(entry.name)]
    named = named or [entry for entry in entries if not is_total(entry.name)]
    names = {entry.name for entry in named}
    numbered = sum(entry.is_numbered for entry in named)
    players = []
    for entry, traits in zip(entries, _rare_traits(entries, named, ledger.table), strict=True):
        lacks_number = numbered > 1 and not entry.is_numbered
        is_heading = "digits" in traits and len(traits) > 1 and not entry.is_numbered
        if lacks_number and 2 * numbered >= len(named):
            ledger.warn(entry.row, "class.no_number", text=quoted(entry.name))
        elif is_heading or entry.name not in names:
            label = next(filter(is_total, entry.row.cells), entry.name)  # The name may be the sum.
            ledger.warnings.append(left_out(entry.row, label))
        else:
            if (traits or lacks_number) and not is_bye(entry.name):
                ledger.warn(entry.row, "class.unlike", text=quoted(entry.name))
            ledger.use(entry.row, entry.columns)
            players.append(entry)
    return players


def _rare_traits(entries: list[Entry], named: list[Entry], table: Table) -> list[set[str]]:
    """Return each entry's traits that fewer than half of the named ones have."""
    usual_words = median_low([len(entry.name.split()) for entry in named] or [0])
    apart = _set_apart(table.rows)

    def traits(entry: Entry) -> set[str]:
        words = len(entry.name.split())
        has = {
            "digits": any(map(str.isdigit, entry.name)),
            "apart": not entry.is_numbered and (entry.lacks_cells or entry.row.number in apart),
            "one word": words == 1,
            "many words": words > usual_words + 2,
        }
        return {trait for trait in has if has[trait]}

    counts = Counter(trait for entry in named for trait in traits(entry))
    common = {trait for trait in counts if 2 * counts[trait] >= len(named)}
    return [traits(entry) - common for entry in entries]


def _set_apart(rows: list[Row]) -> set[int]:
    """Return the numbers of the few rows that empty ones part from a longer run."""
    runs: list[list[int]] = []
    last_line = -1
    for row in rows:
        if row.number > last_line + 1:
            runs.append([])
        runs[-1].append(row.number)
        last_line = row.number + row.text.count("\n")
    longest = max(map(len, runs), default=0)
    short = [run for run in runs if len(run) <= _LONGEST_HEADING and len(run) < longest]
    return {number for run in short for number in run}
