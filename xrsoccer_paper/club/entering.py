"""Entering results and players into a tournament's files, for those with no spreadsheet."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.tables import Row
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.club.folder import PLAYERS, REPORTED, SETTINGS, Folder, record_name
from xrsoccer_paper.club.settings import read_settings
from xrsoccer_paper.club.tournament import Tournament
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.spreadsheets.names import check_length, is_bye, key_of
from xrsoccer_paper.spreadsheets.results import result_of_cells
from xrsoccer_paper.spreadsheets.round_file import HEADER


def checked_names(lines: Iterable[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in filter(None, (" ".join(safe_line(line).split()) for line in lines)):
        check_length(Row(len(names) + 1, [], ""), name)
        if is_bye(name) or key_of(name) in names:
            cause = Message("folder.name_taken", name=quoted(name))
            raise Fault("bad-table", cause, Message("folder.add_initial"))
        names[key_of(name)] = name
    return list(names.values())


def table_game(path: str, round: int, table: int) -> tuple[GameFile, Record]:
    """Until it has a move, a table's game follows the draw and the tournament's house rules."""
    file = GameFile(os.path.join(path, record_name(round, table)))
    settings = read_settings(os.path.join(path, SETTINGS))
    try:
        kept, _ = file.load(asdict(settings.rules), None)
    except Fault:  # It may state house rules of its own.
        kept, _ = file.load({}, None)
    if kept.game.has_begun:
        return file, kept
    seats = Folder(path, settings.rules).typed(round).get(table)
    if not (seats and seats.away):
        raise Fault("bad-table", Message("folder.no_table", table=table))
    record = Record.new(settings.rules)
    record.tags = kept.tags | {"Round": str(round), "Home": seats.home, "Away": seats.away}
    if resigned := kept.game.resigned:
        record.game.resign(resigned)
    return file, record


def report(record: Record, cells: Sequence[str]) -> None:
    """Keep a score with a table's game. Empty cells take it back."""
    record.tags.pop(REPORTED, None)
    if list(cells) != ["", ""]:
        result_of_cells(cells)
        record.tags[REPORTED] = ":".join(cells)


def enter_result(
    tournament: Tournament, round: int, table: int, cells: Sequence[str]
) -> list[Text]:
    """Into the workbook, or else into the table's game. Returns what to say of that."""
    if (round, table) not in tournament.folder.rows:
        raise Fault("bad-table", Message("folder.no_table", table=table))
    file, record = table_game(tournament.path, round, table)
    was_reported, said = REPORTED in record.tags, list[Text]()
    report(record, cells)
    values = [int(cell) if cell.isdecimal() else cell for cell in cells]
    name, row = f"round-{round}.xlsx", tournament.folder.rows[round, table].number
    try:
        _write(tournament.folder, name, row, dict(zip(HEADER[-2:], values, strict=True)))
        record.tags.pop(REPORTED, None)
    except Fault:
        said.append(Message("desk.kept_aside", file=name))
    if said or was_reported:
        file.save(format_record(record))
    return said


def mark_absent(tournament: Tournament, name: str, is_absent: bool) -> None:
    if row := tournament.folder.players.get(name):
        _write(tournament.folder, PLAYERS, row.number, {"Absent": "x" * is_absent})


def add_player(tournament: Tournament, typed: str) -> None:
    players = tournament.folder.players
    for name in checked_names([*players, typed])[len(players) :]:
        if tournament.is_closed:
            raise Fault("bad-table", Message("desk.too_late"))
        last = max(row.number for row in players.values())
        _write(tournament.folder, PLAYERS, last + 1, {"Name": name, "Absent": ""})


def _write(folder: Folder, name: str, row: int, values: Mapping[str, str | int]) -> None:
    from xrsoccer_paper.base.workbooks import with_cells

    path, heads = folder.path(name), list(map(key_of, folder.headers[name].cells))
    cells = {(row, heads.index(key_of(head)) + 1): value for head, value in values.items()}
    is_open = Fault("cannot-write", Message("desk.is_open", file=name))
    # Excel and LibreOffice leave these beside an open file, and would write over our change.
    if any(os.path.exists(folder.path(mark)) for mark in (f"~${name}", f".~lock.{name}#")):
        raise is_open
    with files.reading(path):
        before = Path(path).read_bytes()
        try:
            files.write_if_unchanged(path, with_cells(before, cells), before)
        except files.ChangedMeanwhile:
            raise is_open from None
