"""The games in the served folder. A game's name is its file's path there, without `.xrs`."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from flask import abort

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.table_games import table_game
from xrsoccer_paper.app.undo_file import UndoFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most, reading
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.tournament.model import Outcome
from xrsoccer_paper.web import tournament_changes
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_tournaments import (
    TableState,
    seat_of,
    stored_tournament,
    table_state,
)
from xrsoccer_paper.web.versions import fingerprint

ID_TAG = "LinkId"  # Holds the identity of a game to which a link has been given.
_MOST_MEGABYTES = 2


class ListedGame(NamedTuple):
    name: str
    changed: datetime
    record: Record | None  # None if the file has a fault.


class StoredGame:
    """A game as it stands on disk now. Nothing of it is kept from one request to the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seat = seat_of(path)
        self.table = _table_of(path)
        self.is_saved = False  # By this request.
        self._file, record = self._load()
        self.session = Session.resumed(
            record, allows_computer=self.seat is None, run_job=site().run_job
        )
        self.session.history = self._file.undo_file.history_of(record)

    @property
    def is_closed(self) -> bool:
        return bool(self.table and self.table.why_closed)

    @property
    def takes_comments(self) -> bool:
        """A table that has not begun must get no record, which would count as play."""
        return self.session.game.has_begun and not self.is_closed

    @property
    def warnings(self) -> list[Text]:
        warning = self._file.encoding_warning
        return [warning] if warning else []

    @property
    def version(self) -> str:
        return _version(self.table, self._file.last_seen, self._file.undo_file.last_seen)

    def save(self) -> None:
        """Write the game. If another program has changed the file, write beside it and say so."""
        if not self.seat:
            self._write()
            return
        folder = TournamentFolder(str(self.path.parent))
        with folder.open_store() as store:  # No draw can come between the check and the writing.
            tournament_changes.check_unchanged(store.load(), self.seat, self.table)
            self._write()
        if self.session.position.winner:  # That may end the tournament, and close the table.
            self.table = table_state(folder.quiet_step(), self.seat)

    def report(self, outcome: Outcome | None) -> None:
        """Give the score of a table that played on paper, or with None take it back."""
        assert self.seat and self.table
        change = partial(
            tournament_changes.report, seat=self.seat, seen=self.table, outcome=outcome
        )
        tournament = TournamentFolder(str(self.path.parent)).quiet_step(change)
        self.table = table_state(tournament, self.seat)
        self.is_saved = True

    def _write(self) -> None:
        old_path = self._file.path
        self._file.save(format_record(self.session.record), self.session.history)
        self.is_saved = True
        if self._file.path != old_path:
            old = safe_line(Path(old_path).name)
            new = safe_line(Path(self._file.path).name)
            raise Fault("changed", Message("prompt.changed_meanwhile", old=old, file=new))

    def _load(self) -> tuple[GameFile, Record]:
        if self.seat:
            folder = self.path.parent
            return table_game(str(folder), stored_tournament(folder), *self.seat)
        file = GameFile(str(self.path))
        record, _warnings = file.load({}, None)
        return file, record


def version_on_disk(path: Path) -> str | None:
    """The game's version, if it has a file. This is quick, as it checks no record."""
    try:
        with open(path, "rb") as file:
            data = read_at_most(file, _MOST_MEGABYTES)
    except OSError:
        return None
    return _version(_table_of(path), data, UndoFile(str(path)).read())


def game_names() -> list[str]:
    """The games that belong to no tournament, the newest first."""
    paths = [path for path in site().folder.find("*.xrs") if not seat_of(path)]
    paths.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [path.stem for path in paths]


def listed_game(name: str) -> ListedGame:
    path = site().folder.path(f"{name}.xrs")
    changed = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        record, _warnings = GameFile(str(path)).load({}, None)
    except Fault:
        return ListedGame(name, changed, None)
    return ListedGame(name, changed, record)


def game_up_to_fault(path: Path) -> tuple[Record, Fault | None]:
    """As much of a game as can be shown. A fault that leaves nothing to show is raised."""
    try:
        return StoredGame(path).session.record, None
    except Fault as fault:
        if not fault.move:
            raise
    with reading(str(path)), open(path, "rb") as file:
        game = next(read_games(read_lines(file), {}))
    return game.record, game.fault


def game_path(game: str) -> Path:
    """The game's file. If there is no such game, the request ends with "not found"."""
    path = site().folder.path(f"{game}.xrs")
    if seat_of(path):  # A table has a game before it has a file.
        return path
    if "/" in game or not path.is_file():
        abort(404)
    return path


def store_new_game(record: Record) -> str:
    """Write a new file that is named after the players, and return the game's name."""
    record.tags.pop(ID_TAG, None)  # No earlier link may open it.
    folder = site().folder
    players = " ".join(record.short_name(side) for side in SIDES)
    with folder.lock(folder.root):
        game = folder.free_name(players, ".xrs")
        GameFile(str(folder.path(f"{game}.xrs"))).save(format_record(record))
    return game


def store_game_once(record: Record) -> str:
    """As `store_new_game`, unless a file holds just this record already."""
    record.tags.pop(ID_TAG, None)
    data = format_record(record).encode()
    for game in game_names():
        path = game_path(game)
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return game
    return store_new_game(record)


def _table_of(path: Path) -> TableState | None:
    seat = seat_of(path)
    return table_state(stored_tournament(path.parent), seat) if seat else None


def _version(table: TableState | None, data: bytes | None, undo_data: bytes) -> str:
    return fingerprint((table, data, undo_data))
