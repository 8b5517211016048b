"""A class list: one person to a row."""

import re
from collections import Counter
from collections.abc import Sequence

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import Row, Table
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.club import headers
from xrsoccer_paper.club.names import is_bye, key_of, look_alike

Listed = list[tuple[Row, str]]
_MOST_PLAYERS = 1000


def read_players(table: Table, choices: Sequence[str] = ()) -> tuple[list[str], list[InputWarning]]:
    """The second of two who have one name gets a number."""
    warnings, rows = table.warnings[:], without_remarks(table.rows)
    if choices:
        header = headers.chosen_header(rows, choices, ["chosen"] * len(choices), warnings)
        listed = _in_columns(header, header.columns["chosen"], table)
    else:
        listed = under_header(table, warnings) or _without_header(rows, table, warnings)
    warnings += [row.warning("class.bye_listed") for row, name in listed if is_bye(name)]
    listed = [(row, name) for row, name in listed if not is_bye(name)]
    if not 2 <= len(listed) <= _MOST_PLAYERS:
        cause = Message("class.wrong_size", most=_MOST_PLAYERS, count=len(listed))
        raise Fault("bad-table", cause, Message("class.one_to_a_row"))
    players: dict[str, tuple[Row, str]] = {}
    uses = Counter[str]()
    for row, name in listed:
        own = name
        while key_of(own) in players:
            uses[key_of(name)] += 1
            own = f"{name} ({uses[key_of(name)] + 1})"
        if own != name:
            warnings.append(row.warning("class.namesake", name=name, other=own))
        players[key_of(own)] = (row, own)
    names = [name for _, name in players.values()]
    for one, other in look_alike(names):
        row, _ = players[key_of(other)]
        warnings.append(row.warning("class.one_name", name=quoted(one), other=quoted(other)))
    return names, warnings


def under_header(table: Table, warnings: list[InputWarning]) -> Listed:
    """The names, if the table has a known header for them."""
    header = headers.find_header(without_remarks(table.rows), headers.name_columns, warnings)
    return _in_columns(header, headers.name_columns(header.columns), table) if header else []


def without_remarks(rows: list[Row]) -> list[Row]:
    """A row that opens with # is a remark, but `#1 Ada` is a name and `#` alone a header."""
    return [row for row in rows if not re.match(r"#\s*+\D", row.cell(0))]


def unnumbered(cells: list[str]) -> list[str]:
    """The cells that are neither empty nor the row's number."""
    cells = list(filter(None, cells))
    if len(cells) > 1 and re.fullmatch(r"\d+[.)]?", cells[0]) and not cells[1].isdigit():
        return cells[1:]
    return [re.sub(r"^\d+[.)]\s+", "", cell) for cell in cells[:1]] + cells[1:]


def _in_columns(header: headers.Header, columns: list[int], table: Table) -> Listed:
    def cells(row: Row) -> list[str]:
        # Under a header of one cell, the comma of `Lane, Ada` parts no columns.
        is_whole = header.width == 1 and table.delimiter == ","
        return [", ".join(filter(None, row.cells))] if is_whole else list(map(row.cell, columns))

    return [
        (row, name) for row in header.rows if (name := safe_line(" ".join(unnumbered(cells(row)))))
    ]


def _without_header(rows: list[Row], table: Table, warnings: list[InputWarning]) -> Listed:
    listed, is_joined = [], False
    for row in rows:
        cells = unnumbered(row.cells)
        if len(cells) > 2:
            raise row.fault("bad-table", Message("class.no_header"), Message("class.head_it"))
        is_typed = table.delimiter == "," and ", " in row.text
        is_joined |= len(cells) > 1 and not is_typed
        listed.append((row, safe_line((", " if is_typed else " ").join(cells))))
    if is_joined:
        warnings.append(rows[0].warning("class.whole_rows"))
    return listed
