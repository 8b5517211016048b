"""What the store remembers of each workbook that we wrote or read."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from xrsoccer_paper.spreadsheets.forms import PlayerRow, Stamp, TableRow
from xrsoccer_paper.spreadsheets.goals import goal_cells, read_goals
from xrsoccer_paper.tournament.forms.rows import Owners

UNSTAMPED = 0  # The revision of a workbook that has no stamp, such as one of format 1.

_SCHEMA = """CREATE TABLE IF NOT EXISTS revision (
    draw TEXT NOT NULL, number INTEGER NOT NULL, file TEXT NOT NULL,
    written TEXT NOT NULL, read TEXT NOT NULL, rows BLOB NOT NULL, PRIMARY KEY (draw, number))"""
_OWNERS_SCHEMA = """CREATE TABLE IF NOT EXISTS list_owners (
    revision INTEGER PRIMARY KEY, json TEXT NOT NULL)"""

_read_goals = lru_cache(maxsize=256)(read_goals)  # Every step meets the same few scores.


class Revision(NamedTuple):
    file: str
    stamp: Stamp
    written: str = ""  # The digest of the bytes that we wrote.
    read: str = ""  # The digest of the saved file that was last taken in.


class Revisions:
    """Each revision has the rows that a saved file is compared with.

    At first they are the rows that we wrote. Then they follow what is taken in.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute(_SCHEMA)
        database.execute(_OWNERS_SCHEMA)

    def find(self, stamp: Stamp) -> Revision | None:
        return self._last("draw = ? AND number = ?", *stamp)

    def newest(self, draw: str) -> Revision | None:
        return self._last("draw = ?", draw)

    def newest_number(self, draw: str) -> int:
        newest = self.newest(draw)
        return newest.stamp.revision if newest else UNSTAMPED

    def written_as(self, file: str, digest: str) -> Revision | None:
        return self._last("file = ? AND written = ?", file, digest)

    def read_as(self, file: str, digest: str) -> Revision | None:
        return self._last("file = ? AND read = ?", file, digest)

    def draws_of(self, file: str) -> list[str]:
        query = "SELECT DISTINCT draw FROM revision WHERE file = ?"
        return [draw for [draw] in self._database.execute(query, (file,))]

    def player_rows(self, stamp: Stamp) -> list[PlayerRow]:
        return [PlayerRow(*cells) for cells in self._cells(stamp)]

    def table_rows(self, stamp: Stamp) -> list[TableRow]:
        return [
            TableRow(row, table, home, away, _read_goals(tuple(goals)))
            for row, table, home, away, goals in self._cells(stamp)
        ]

    def keep(self, revision: Revision, rows: Sequence[PlayerRow | TableRow]) -> None:
        """Keeping the same again leaves the store's file untouched."""
        packed = zlib.compress(json.dumps([_as_cells(row) for row in rows]).encode())
        self._database.execute(
            """INSERT INTO revision VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (draw, number)
            DO UPDATE SET read = excluded.read, rows = excluded.rows
            WHERE read != excluded.read OR rows != excluded.rows""",
            (*revision.stamp, revision.file, revision.written, revision.read, packed),
        )

    def owners(self, revision: int) -> Owners:
        """Whom the names stood for in this revision of the list."""
        query = "SELECT json FROM list_owners WHERE revision = ?"
        found = self._database.execute(query, (revision,)).fetchone()
        return json.loads(found[0]) if found else {}

    def keep_owners(self, revision: int, owners: Owners) -> None:
        if owners != self.owners(revision):
            query = "REPLACE INTO list_owners VALUES (?, ?)"
            self._database.execute(query, (revision, json.dumps(owners)))

    def _last(self, condition: str, *values: object) -> Revision | None:
        query = f"""SELECT file, draw, number, written, read FROM revision
            WHERE {condition} ORDER BY number DESC LIMIT 1"""
        found = self._database.execute(query, values).fetchone()
        if found is None:
            return None
        file, draw, number, written, read = found
        return Revision(file, Stamp(draw, number), written, read)

    def _cells(self, stamp: Stamp) -> Any:
        query = "SELECT rows FROM revision WHERE draw = ? AND number = ?"
        [packed] = self._database.execute(query, stamp).fetchone()
        return json.loads(zlib.decompress(packed))


def _as_cells(row: PlayerRow | TableRow) -> Sequence[object]:
    if isinstance(row, PlayerRow):
        return row
    return (row.row, row.table, row.home, row.away, [str(cell) for cell in goal_cells(row.goals)])
