"""`tournament.sqlite`: the one home of a tournament's players, draws and results."""

import json
import os
import secrets
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament.model import (
    Draw,
    DrawId,
    Entry,
    Outcome,
    Player,
    Source,
    Table,
    Tournament,
)
from xrsoccer_paper.tournament.settings import as_values, from_values

STORE = "tournament.sqlite"

_VERSION = 1
_SECONDS_TO_WAIT = 60.0  # For another process, which may be printing a large round.
_SCHEMA = (
    """CREATE TABLE player (
        place INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL,
        former_names TEXT NOT NULL, is_absent INTEGER NOT NULL)""",
    """CREATE TABLE draw (
        id TEXT PRIMARY KEY, round INTEGER NOT NULL, discarded_at REAL)""",
    """CREATE TABLE seat (
        draw TEXT NOT NULL, number INTEGER NOT NULL, home INTEGER NOT NULL, away INTEGER,
        has_moves INTEGER NOT NULL, PRIMARY KEY (draw, number))""",
    """CREATE TABLE entry (
        draw TEXT NOT NULL, number INTEGER NOT NULL, source TEXT NOT NULL,
        home_goals INTEGER NOT NULL, away_goals INTEGER NOT NULL, winner TEXT,
        ending TEXT NOT NULL, time REAL NOT NULL, PRIMARY KEY (draw, number, source))""",
    "CREATE TABLE note (key TEXT PRIMARY KEY, json TEXT NOT NULL)",
)


class Store:
    """The store within one transaction.

    Beside the model it keeps notes: JSON under a key, such as what a workbook held when it was
    last read.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._stored: Tournament | None = None

    @property
    def is_empty(self) -> bool:
        return self.note("settings") is None

    @property
    def identity(self) -> str:
        """Tells this tournament from a later one in the same folder."""
        return str(self.note("identity"))

    @property
    def revision(self) -> str:
        """Changes with the tournament, and is much quicker to read."""
        return str(self.note("revision"))

    def load(self) -> Tournament:
        if self._stored is None:
            self._stored = Tournament(
                settings=from_values(self.note("settings")),
                players=self._players(),
                draws=self._draws("discarded_at IS NULL"),
                preferred=tuple(self.note("preferred", [])),
            )
        return self._stored

    def save(self, tournament: Tournament) -> None:
        """A draw that the tournament no longer has stays in the store, as discarded."""
        before = None if self.is_empty else self.load()
        if before is None:
            self.set_note("identity", secrets.token_hex(8))
        if before != tournament:
            self.set_note("revision", secrets.token_hex(8))
        self.set_note("settings", as_values(tournament.settings))
        self.set_note("preferred", list(tournament.preferred))
        if before is None or before.players != tournament.players:
            self._save_players(tournament.players)
        earlier = {draw.id: draw for draw in before.draws} if before else {}
        for draw in tournament.draws:
            if earlier.pop(draw.id, None) != draw:
                self._save_draw(draw)
        discarded = [(time.time(), draw_id) for draw_id in earlier]
        self.connection.executemany("UPDATE draw SET discarded_at = ? WHERE id = ?", discarded)
        self._stored = tournament

    def discarded_draws(self) -> tuple[Draw, ...]:
        return self._draws("discarded_at IS NOT NULL")

    def note(self, key: str, default: Any = None) -> Any:
        row = self.connection.execute("SELECT json FROM note WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else default

    def notes(self, prefix: str) -> dict[str, Any]:
        """The notes whose keys start with `prefix`, by the rest of their keys."""
        query = "SELECT key, json FROM note WHERE substr(key, 1, ?) = ?"
        rows = self.connection.execute(query, (len(prefix), prefix))
        return {key.removeprefix(prefix): json.loads(text) for key, text in rows}

    def set_note(self, key: str, value: Any) -> None:
        """A note that is the same as before leaves the file untouched."""
        self.connection.execute(
            """INSERT INTO note VALUES (?, ?)
            ON CONFLICT (key) DO UPDATE SET json = excluded.json WHERE json != excluded.json""",
            (key, json.dumps(value)),
        )

    def delete_note(self, key: str) -> None:
        self.connection.execute("DELETE FROM note WHERE key = ?", (key,))

    def _players(self) -> tuple[Player, ...]:
        query = "SELECT id, name, former_names, is_absent FROM player ORDER BY place"
        return tuple(
            Player(player_id, name, tuple(json.loads(former_names)), bool(is_absent))
            for player_id, name, former_names, is_absent in self.connection.execute(query)
        )

    def _draws(self, condition: str) -> tuple[Draw, ...]:
        query = f"SELECT id, round FROM draw WHERE {condition} ORDER BY round, discarded_at"
        rows = self.connection.execute(query).fetchall()
        return tuple(Draw(draw_id, number, self._tables(draw_id)) for draw_id, number in rows)

    def _tables(self, draw: DrawId) -> tuple[Table, ...]:
        entries: dict[int, dict[Source, Entry]] = defaultdict(dict)
        rows = self.connection.execute("SELECT * FROM entry WHERE draw = ?", (draw,))
        for _, number, source, home_goals, away_goals, winner, ending, entered_at in rows:
            outcome = Outcome(Score(home_goals, away_goals), winner, ending)
            entries[number][source] = Entry(outcome, entered_at)
        seats = self.connection.execute("SELECT * FROM seat WHERE draw = ? ORDER BY rowid", (draw,))
        return tuple(
            Table(number, home, away, entries[number], bool(has_moves))
            for _, number, home, away, has_moves in seats
        )

    def _save_players(self, players: tuple[Player, ...]) -> None:
        rows = [
            (place, player.id, player.name, json.dumps(player.former_names), player.is_absent)
            for place, player in enumerate(players)
        ]
        self.connection.execute("DELETE FROM player")
        self.connection.executemany("INSERT INTO player VALUES (?, ?, ?, ?, ?)", rows)

    def _save_draw(self, draw: Draw) -> None:
        seats = []
        entries = []
        for table in draw.tables:
            seats.append((draw.id, table.number, table.home, table.away, table.has_moves))
            for source, entry in table.entries.items():
                outcome = entry.outcome
                result = (*outcome.score, outcome.winner, outcome.ending)
                entries.append((draw.id, table.number, source, *result, entry.time))
        self.connection.execute("REPLACE INTO draw VALUES (?, ?, NULL)", (draw.id, draw.round))
        self.connection.execute("DELETE FROM seat WHERE draw = ?", (draw.id,))
        self.connection.execute("DELETE FROM entry WHERE draw = ?", (draw.id,))
        self.connection.executemany("INSERT INTO seat VALUES (?, ?, ?, ?, ?)", seats)
        self.connection.executemany("INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?)", entries)


@contextmanager
def transaction(folder: str) -> Iterator[Store]:
    """Keep other processes out. All that is saved within counts, or after an exception none."""
    path = os.path.join(folder, STORE)
    try:
        connection = sqlite3.connect(path, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        with closing(connection):  # Closing rolls back what was not committed.
            connection.execute("BEGIN IMMEDIATE")
            _prepare(connection, path)
            yield Store(connection)
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        cause = Message("store.cannot_use", file=STORE, reason=str(error))
        if is_read_only(folder):
            cause = Message("store.read_only", file=STORE)
        raise Fault("cannot-write", cause, file=folder) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:  # Its other kinds are mistakes of ours.
            raise
        raise lost_store(folder) from error


def has_store(folder: str) -> bool:
    """The file has no bytes until its first transaction is committed."""
    path = os.path.join(folder, STORE)
    return os.path.isfile(path) and os.path.getsize(path) > 0


def is_read_only(folder: str) -> bool:
    """SQLite writes to the store, and to a journal beside it."""
    paths = [folder, os.path.join(folder, STORE)]
    return any(os.path.exists(path) and not os.access(path, os.W_OK) for path in paths)


def lost_store(folder: str) -> Fault:
    cause = Message("store.lost", file=STORE)
    return Fault("lost-store", cause, Message("store.rebuild"), file=folder)


def _prepare(connection: sqlite3.Connection, path: str) -> None:
    [version] = connection.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        raise Fault("bad-tournament", Message("store.newer"), file=path)
    if version == 0:
        for statement in _SCHEMA:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {_VERSION}")
