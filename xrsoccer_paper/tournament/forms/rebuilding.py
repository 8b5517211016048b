"""A tournament from its workbooks alone: one of format 1, or one that has lost its store."""

import os
import secrets
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import nearest, quoted
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.spreadsheets.forms import (
    Form,
    PlayerRow,
    Stamp,
    TableRow,
    players_bytes,
    round_bytes,
)
from xrsoccer_paper.spreadsheets.goals import read_goals
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament import changes, knockout, pairing, progress, records
from xrsoccer_paper.tournament.forms.list_changes import ListChanges
from xrsoccer_paper.tournament.forms.revisions import UNSTAMPED, Revision, Revisions
from xrsoccer_paper.tournament.forms.rows import Names, names_in, outcome_of, table_rows
from xrsoccer_paper.tournament.forms.workbook import (
    PLAYERS,
    PLAYERS_DRAW,
    Workbook,
    open_workbook,
    round_name,
    round_numbers,
)
from xrsoccer_paper.tournament.model import (
    Draw,
    DrawId,
    Entry,
    PlayerId,
    Seats,
    Settings,
    Table,
    Tournament,
)

_REPORTED = "Reported"  # The tag in which format 1 kept a table's report, such as 2:1 or +:-.


def rebuild(
    folder: str, database: sqlite3.Connection, settings: Settings
) -> tuple[Tournament, list[Text]]:
    """Read the workbooks and the records' `Reported` tags, for the migration and for a lost store.

    Call it inside the transaction that first saves the tournament, and write `format = 2` only
    after the commit. It writes no file, and raises a fault for a workbook that cannot be read.
    The records' own results are left to the step.
    """
    builder = _Builder(folder, Revisions(database), settings)
    builder.build()
    return builder.tournament, builder.notices


class _Builder:
    def __init__(self, folder: str, revisions: Revisions, settings: Settings) -> None:
        self.tournament = Tournament(settings, ())
        self.notices: list[Text] = []
        self._folder = folder
        self._revisions = revisions

    def build(self) -> None:
        rounds = {}
        for number in range(1, max(round_numbers(self._folder), default=0) + 1):
            workbook = self._open(round_name(number))
            with files.reading(self._path(workbook.name)):
                rounds[workbook] = workbook.round_form()
        seated = {
            name: workbook.name
            for workbook, form in rounds.items()
            for row in form.rows
            for name in names_in(row)
            if name
        }
        with files.reading(self._path(PLAYERS)):
            self._add_listed(self._open(PLAYERS), seated)
        self._add_unlisted(seated, rounds)
        for workbook, form in rounds.items():
            with files.reading(self._path(workbook.name)):
                self._add_round(workbook, form, seated)

    def _add_listed(self, workbook: Workbook, seated: Mapping[str, str]) -> None:
        form = workbook.players_form(frozenset(map(key_of, seated)))
        listing = ListChanges(self.tournament)
        rows = listing.take([], form.rows)
        self.tournament = listing.tournament
        if len(rows) < 2:
            cause = Message("class.wrong_size", most=MOST_PLAYERS, count=len(rows))
            raise Fault("bad-table", cause)
        stamp = Stamp(PLAYERS_DRAW, form.stamp.revision if form.stamp else UNSTAMPED)
        self._remember(workbook, stamp, rows, players_bytes(rows, stamp))
        self._revisions.keep_owners(stamp.revision, listing.owners(rows))

    def _add_unlisted(
        self, seated: Mapping[str, str], rounds: Mapping[Workbook, Form[TableRow]]
    ) -> None:
        """A name that only rounds have is a misspelling, or else that of a player who left."""
        fields = [
            {key_of(name) for row in form.rows for name in names_in(row)}
            for form in rounds.values()
        ]
        for name, file in seated.items():
            if changes.find_player(self.tournament, name):
                continue
            others = set().union(*(field for field in fields if key_of(name) in field))
            players = {p.name: p for p in self.tournament.players if key_of(p.name) not in others}
            if meant := nearest(name, players, likeness=0.6):
                misspelt = changes.rename(self.tournament, players[meant].id, name).tournament
                self._make(changes.rename(misspelt, players[meant].id, meant))
            else:
                self._make(changes.add_player(self.tournament, name))
                self._make(
                    changes.mark_absent(self.tournament, self.tournament.players[-1].id, True)
                )
                self.notices.append(Message("workbook.unlisted", name=quoted(name), file=file))

    def _add_round(
        self, workbook: Workbook, form: Form[TableRow], seated: Mapping[str, str]
    ) -> None:
        number = len(self.tournament.draws) + 1
        stamp = form.stamp or Stamp(secrets.token_hex(8), UNSTAMPED)
        if self._revisions.newest(stamp.draw):  # It is a copy of another round's workbook.
            raise Fault("bad-table", Message("folder.bad_row", round=number))
        tables = self._typed_tables(number, form.rows, os.path.getmtime(self._path(workbook.name)))
        tables += self._lost_tables(tables, seated)
        if not tables:
            raise Fault("bad-table", Message("pairs.none"), Message("folder.put_back"))
        tables.sort(key=lambda table: table.number)
        if gaps := self._gaps(tables):
            cause = Message("folder.no_table", table=gaps[0])
            raise Fault("bad-table", cause, Message("folder.as_drawn"))
        draw = Draw(DrawId(stamp.draw), number, tuple(tables))
        self.tournament = replace(self.tournament, draws=(*self.tournament.draws, draw))
        rows = table_rows(self.tournament, draw)  # Before the reports, which the file never showed.
        self._remember(workbook, stamp, rows, round_bytes(number, rows, stamp))
        for table in draw.tables:
            if entry := self._report(number, table):
                self._make(
                    changes.enter_result(self.tournament, draw.id, table.number, "report", entry)
                )

    def _typed_tables(self, number: int, rows: Sequence[TableRow], time: float) -> list[Table]:
        names = Names(self.tournament.players)
        tables: dict[int, Table] = {}
        seated: set[object] = set()
        for row in rows:
            pair = names.pair(row)
            is_whole = all(names_in(row)) and len(pair) == len(names_in(row))
            if not (is_whole and row.table and row.table not in tables and seated.isdisjoint(pair)):
                cause = Message("folder.bad_row", round=number)
                raise Fault("bad-table", cause, Message("folder.as_drawn"), place=Place(row.row))
            seated |= pair
            outcome = outcome_of(row.goals)
            table = Table(row.table, *names.known_seats(row))
            if outcome:
                table = replace(table, entries={"organiser": Entry(outcome, time)})
            tables[row.table] = table
        return list(tables.values())

    def _lost_tables(self, tables: Sequence[Table], seated: Mapping[str, str]) -> list[Table]:
        """Return the tables whose rows were deleted, as far as the rest tells them."""
        tournament = self.tournament
        taken = {player for table in tables for player in table.players}
        numbers = {table.number for table in tables}
        is_league = len(tournament.draws) < progress.league_length(tournament)
        is_by_lot = not tournament.draws or (is_league and tournament.settings.system == "swiss")
        due: Mapping[int, Seats] = {}
        if is_by_lot:
            due = self._left_over(taken, numbers, seated)
        elif progress.can_draw(tournament):
            with suppress(Fault):  # Too few may be present by now.
                due = pairing.next_seats(tournament)
        return [
            Table(number, *seats)
            for number, seats in due.items()
            if number not in numbers and taken.isdisjoint(seats)
        ]

    def _left_over(
        self, taken: set[PlayerId], numbers: set[int], seated: Mapping[str, str]
    ) -> dict[int, Seats]:
        """Seat the one or two who lack a table, unless they may be late arrivals."""
        tournament = self.tournament
        left = [player for player in tournament.names if player not in taken | tournament.absent]
        if len(left) not in (1, 2):
            return {}
        number = min(set(range(1, len(numbers) + 2)) - numbers)
        is_gap = number < max(numbers, default=0)
        plays_later = not set(left).isdisjoint(map(Names(tournament.players).identity, seated))
        system = tournament.settings.system
        fills_bracket = system == "knockout" and number == 2 ** knockout.halvings(number)
        if is_gap or fills_bracket or (plays_later and system == "all-play-all"):
            return {number: Seats(left[0], left[1] if left[1:] else None)}
        return {}

    def _gaps(self, tables: Sequence[Table]) -> list[int]:
        """Only a knockout's later rounds may skip a table's number."""
        if progress.knockout_draws(self.tournament):
            return []
        return sorted(set(range(1, tables[-1].number)) - {table.number for table in tables})

    def _report(self, number: int, table: Table) -> Entry | None:
        """The step warns of a record that cannot be read, or that is of other players."""
        path = Path(self._path(records.record_name(number, table.number)))
        if table.away is None or not path.is_file():
            return None
        with suppress(Fault), files.reading(str(path)):
            record = records.game_in(path.read_bytes(), self.tournament.settings.rules).record
            cells = record.tags.get(_REPORTED, "").split(":")
            names = Names(self.tournament.players)
            given = [names.identity(record.given_name(side)) for side in SIDES]
            for step in (1, -1):  # The two may have sat the other way round.
                seats = zip(given[::step], table.players, strict=True)
                outcome = outcome_of(read_goals(cells[::step]))
                if outcome and all(name in ("", player) for name, player in seats):
                    return Entry(outcome, path.stat().st_mtime)
        return None

    def _remember(
        self, workbook: Workbook, stamp: Stamp, rows: Sequence[PlayerRow | TableRow], ours: bytes
    ) -> None:
        """`ours` is what we would write, so a file that nobody has saved is still renewed."""
        if workbook.data == ours:
            revision = Revision(workbook.name, stamp, written=workbook.digest)
        else:
            revision = Revision(workbook.name, stamp, read=workbook.digest)
        self._revisions.keep(revision, rows)

    def _open(self, name: str) -> Workbook:
        if workbook := open_workbook(self._folder, name):
            return workbook
        advice = Message("folder.put_back")
        raise Fault("bad-tournament", Message("folder.gone"), advice, file=self._path(name))

    def _path(self, name: str) -> str:
        return os.path.join(self._folder, name)

    def _make(self, changed: changes.Changed) -> None:
        self.tournament = changed.tournament
        self.notices += changed.notices
