"""What a person has changed in a round's workbook: spellings, seats and scores."""

import time
from collections import Counter
from collections.abc import Sequence

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import nearest, quoted
from xrsoccer_paper.spreadsheets.forms import TableRow
from xrsoccer_paper.spreadsheets.goals import Goals, Unreadable, goal_cells, read_goals
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.forms.rows import (
    Names,
    Pair,
    at_row,
    goals_of,
    names_in,
    outcome_of,
    with_present_names,
)
from xrsoccer_paper.tournament.forms.workbook import round_name
from xrsoccer_paper.tournament.model import Draw, Entry, Seats, Table, Tournament


class RoundChanges:
    def __init__(self, tournament: Tournament, round: int) -> None:
        self.tournament = tournament
        self.notices: list[Text] = []
        self.warnings: list[Text] = []
        self._round = round
        self._file = round_name(round)
        self._names = Names(tournament.players, self._draw.players)
        self._taken: dict[Pair, TableRow] = {}

    def take(self, before: Sequence[TableRow], rows: Sequence[TableRow]) -> list[TableRow]:
        """Make the changes from `before` to `rows`. Returns the rows to compare with next time.

        A row that is deleted, refused or unreadable stays among them as it was.
        """
        before = with_present_names(before, self.tournament, self._draw)
        rows = with_present_names(rows, self.tournament, self._draw)
        self._take_spellings(before, rows)
        self._taken = {self._names.pair(row): row for row in before}
        usable = self._usable(rows)
        self._take_seats([row for row in usable if self._has_moved(row)])
        for row in usable:
            self._take_score(row)
        return list(self._taken.values())

    @property
    def _draw(self) -> Draw:
        return self.tournament.draws[self._round - 1]

    def _take_spellings(self, before: Sequence[TableRow], rows: Sequence[TableRow]) -> None:
        """Another spelling is a rename. A quite different name may be someone standing in."""
        present = {self._names.identity(name) for row in rows for name in names_in(row)}
        by_table = {row.table: row for row in before}
        for row in rows:
            old = by_table.get(row.table)
            for was, name in zip(names_in(old) if old else (), names_in(row), strict=False):
                player = self._names.player(was)
                if not player or player.id in present or self._names.player(name):
                    continue
                if nearest(name, [was], likeness=0.6):
                    self._make(changes.rename(self.tournament, player.id, name))
                    self._names = Names(self.tournament.players, self._draw.players)

    def _usable(self, rows: Sequence[TableRow]) -> list[TableRow]:
        counts = Counter(self._names.pair(row) for row in rows)
        usable = []
        for row in rows:
            pair = self._names.pair(row)
            unknown = [name for name in names_in(row) if not self._names.player(name)]
            is_as_before = pair in self._taken and self._taken[pair].goals == row.goals
            if unknown and not is_as_before and all(unknown):
                self._remark(row, Message("workbook.unknown", name=quoted(unknown[0])))
            elif counts[pair] > 1:
                self._remark(row, Message("workbook.twice", name=quoted(row.home)))
            elif not unknown:
                usable.append(row)
        return usable

    def _has_moved(self, row: TableRow) -> bool:
        old = self._taken.get(self._names.pair(row))
        if old is None:
            return True
        return self._names.seats(old) != self._names.seats(row) or row.table not in (
            None,
            old.table,
        )

    def _take_seats(self, moved: Sequence[TableRow]) -> None:
        """They are taken together or not at all, since half a swap seats someone twice."""
        if not moved:
            return
        tournament = self.tournament
        notices = list(self.notices)
        try:
            self._rub_out_parted(moved)
            self._make(changes.reseat(self.tournament, self._draw.id, self._seats_by_table(moved)))
        except Fault as fault:
            self.tournament = tournament
            self.notices = notices
            refusal = Message("workbook.not_reseated", file=self._file, cause=fault.message)
            self.warnings.append(refusal)
            return
        earlier = self._taken
        players = {player for row in moved for player in self._names.pair(row)}
        self._taken = {pair: row for pair, row in earlier.items() if players.isdisjoint(pair)}
        for row in moved:
            old = earlier.get(self._names.pair(row))
            goals = self._goals_for(old, row.home) if old else None
            self._taken[self._names.pair(row)] = row._replace(goals=goals)

    def _rub_out_parted(self, moved: Sequence[TableRow]) -> None:
        """A score may be rubbed out in the same save that gives its table other players."""
        emptied = {row.table for row in moved if row.goals is None}
        pairs = set(map(self._names.pair, moved))
        for pair, old in self._taken.items():
            if old.table in emptied and pair not in pairs:
                self._rub_out(old)

    def _seats_by_table(self, moved: Sequence[TableRow]) -> dict[int, Seats]:
        seats = {}
        for row in moved:
            if row.table is None or row.table in seats:
                raise Fault("bad-table", Message("folder.bad_row", round=self._round))
            seats[row.table] = self._names.known_seats(row)
        return seats

    def _take_score(self, row: TableRow) -> None:
        pair = self._names.pair(row)
        old = self._taken.get(pair)
        if old is None or isinstance(row.goals, Unreadable):
            return
        goals = self._goals_for(row, old.home)
        table = None if goals == old.goals else self._table_of(row)
        if table is None:
            return
        outcome = outcome_of(self._goals_for(row, self.tournament.names[table.home]))
        if outcome is None:
            self._rub_out(old)
        else:
            entry = Entry(outcome, time.time())
            draw = self._draw.id
            self._make(
                changes.enter_result(self.tournament, draw, table.number, "organiser", entry)
            )
        self._taken[pair] = old._replace(goals=goals)

    def _rub_out(self, old: TableRow) -> None:
        """Withdraw the score that the row showed, but none that has taken its place since."""
        table = self._table_of(old)
        if table is None or table.source is None or table.source == "record":
            return
        if goals_of(table.outcome) != self._goals_for(old, self.tournament.names[table.home]):
            return
        draw = self._draw.id
        self._make(changes.withdraw_result(self.tournament, draw, table.number, table.source))
        score = ":".join(map(str, goal_cells(old.goals)))
        notice = Message("workbook.rubbed_out", file=self._file, table=table.number, score=score)
        self.notices.append(notice)

    def _table_of(self, row: TableRow) -> Table | None:
        pair = self._names.pair(row)
        return next((table for table in self._draw.tables if pair == set(table.players)), None)

    def _goals_for(self, row: TableRow, home: str) -> Goals:
        """Return the row's goals as they read if `home` is Home."""
        if self._names.identity(row.home) == self._names.identity(home):
            return row.goals
        return read_goals([str(cell) for cell in reversed(goal_cells(row.goals))])

    def _remark(self, row: TableRow, remark: Message) -> None:
        self.warnings.append(at_row(self._file, row.row, remark))

    def _make(self, changed: changes.Changed) -> None:
        self.tournament = changed.tournament
        self.notices += changed.notices
