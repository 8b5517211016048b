"""The games in the served folder. A game's name is its file's path there, without `.xrs`."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from flask import abort

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.undo_file import UndoFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most, reading
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club.entering import table_game
from xrsoccer_paper.club.tournament import is_tournament
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.web.folder import refuse_symlinks_in
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.versions import fingerprint

ID_TAG = "LinkId"  # Holds the identity of a game to which a link has been given.
_FILE_OF_A_TABLE = re.compile(r"round-(?P<round>[1-9][0-9]{0,3})-table-(?P<table>[1-9][0-9]{0,3})")
_MOST_MEGABYTES = 2


class Seat(NamedTuple):
    """Where a game is played in a tournament."""

    round: int
    table: int


class ListedGame(NamedTuple):
    name: str
    changed: datetime
    record: Record | None  # None if the file has a fault.


class StoredGame:
    """A game as it stands on disk now. Nothing of it is kept from one request to the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seat = seat_of(path)
        self.is_closed = _is_closed(path)
        self.is_saved = False  # By this request.
        self._file, record = self._load()
        self.session = Session.resumed(
            record, allows_computer=self.seat is None, run_job=site().run_job
        )
        self.session.history = self._file.undo_file.history_of(record)

    @property
    def warnings(self) -> list[Text]:
        warning = self._file.encoding_warning
        return [warning] if warning else []

    @property
    def version(self) -> str:
        record = self.session.record
        # Before its first move, a table gets other players if its round is drawn again.
        names = [] if record.game.has_begun else [record.name(side) for side in SIDES]
        return _version(self.is_closed, self._file.last_seen, self._file.undo_file.last_seen, names)

    def save(self) -> None:
        """Write the game. If another program has changed the file, write beside it and say so."""
        old_path = self._file.path
        self._file.save(format_record(self.session.record), self.session.history)
        self.is_saved = True
        if self._file.path != old_path:
            old = safe_line(Path(old_path).name)
            new = safe_line(Path(self._file.path).name)
            raise Fault("changed", Message("prompt.changed_meanwhile", old=old, file=new))

    def _load(self) -> tuple[GameFile, Record]:
        if self.seat:
            refuse_symlinks_in(self.path.parent)
            return table_game(str(self.path.parent), self.seat.round, self.seat.table)
        file = GameFile(str(self.path))
        record, _warnings = file.load({}, None)
        return file, record


def version_if_begun(path: Path) -> str | None:
    """The version that the game has if it has begun. This is quick, as it checks no record."""
    try:
        with open(path, "rb") as file:
            data = read_at_most(file, _MOST_MEGABYTES)
    except OSError:
        return None
    return _version(_is_closed(path), data, UndoFile(str(path)).read(), names=[])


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


def seat_of(path: Path) -> Seat | None:
    found = _FILE_OF_A_TABLE.fullmatch(path.stem)
    if found and is_tournament(str(path.parent)):
        return Seat(round=int(found["round"]), table=int(found["table"]))
    return None


def store_new_game(record: Record) -> str:
    """Write a new file that is named after the players, and return the game's name."""
    record.tags.pop(ID_TAG, None)  # No earlier link may open it.
    folder = site().folder
    players = " ".join(record.short_name(side) for side in SIDES)
    with folder.lock(folder.root):
        game = folder.free_name(players, ".xrs")
        GameFile(str(folder.path(f"{game}.xrs"))).save(format_record(record))
    return game


def _is_closed(path: Path) -> bool:
    """Whether it is a table's game, and the next round has been drawn."""
    seat = seat_of(path)
    return seat is not None and path.with_name(f"round-{seat.round + 1}.xlsx").exists()


def _version(is_closed: bool, data: bytes | None, undo_data: bytes, names: list[Text]) -> str:
    return fingerprint((is_closed, data, undo_data, names))
