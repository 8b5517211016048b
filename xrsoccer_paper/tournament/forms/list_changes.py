"""What a person has changed in `players.xlsx`."""

from collections.abc import Sequence

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import nearest, quoted
from xrsoccer_paper.spreadsheets.forms import PlayerRow
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.forms.rows import Names, Owners, at_row
from xrsoccer_paper.tournament.forms.workbook import PLAYERS
from xrsoccer_paper.tournament.model import Player, Tournament


class ListChanges:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.notices: list[Text] = []
        self.warnings: list[Text] = []
        self._names = Names(tournament.players)
        self._kept: Owners = {}

    def recall(self, owners: Owners, rows: Sequence[PlayerRow]) -> None:
        """An old name stays with its owner, until their new name is typed into the list."""
        added = {key_of(row.name) for row in rows} - set(owners)
        updated = {own.id for own in self.tournament.players if key_of(own.name) in added}
        self._kept = {key: owner for key, owner in owners.items() if owner not in updated}
        self._names.keep_with(self._kept)

    def owners(self, rows: Sequence[PlayerRow]) -> Owners:
        """Return whom the rows stand for, once they are taken."""
        names = Names(self.tournament.players)
        names.keep_with(self._kept)
        players = {key_of(row.name): names.player(row.name) for row in rows}
        return {key: player.id for key, player in players.items() if player}

    def take(self, before: Sequence[PlayerRow], rows: Sequence[PlayerRow]) -> list[PlayerRow]:
        """Make the changes from `before` to `rows`. Returns the rows to compare with next time."""
        earlier = {key_of(row.name): row for row in before}
        listed = self._once_each(rows)
        gone = [row for key, row in earlier.items() if key not in listed]
        taken = []
        for key, row in listed.items():
            try:
                if key in earlier:
                    self._take_listed(earlier[key], row)
                else:
                    self._take_new(row, gone, listed)
                taken.append(row)
            except Fault as fault:
                self.warnings.append(at_row(PLAYERS, row.row, fault.message))
        return taken

    def _once_each(self, rows: Sequence[PlayerRow]) -> dict[str, PlayerRow]:
        listed = {}
        for row in rows:
            if key_of(row.name) in listed:
                cause = Message("workbook.twice", name=quoted(row.name))
                self.warnings.append(at_row(PLAYERS, row.row, cause))
            else:
                listed[key_of(row.name)] = row
        return listed

    def _take_listed(self, old: PlayerRow, row: PlayerRow) -> None:
        player = self._names.player(old.name)
        if player is None:
            return  # They have been removed since.
        if row.name != old.name:
            self._make(changes.rename(self.tournament, player.id, row.name))
        if row.is_absent != old.is_absent:
            self._make(changes.mark_absent(self.tournament, player.id, row.is_absent))

    def _take_new(
        self, row: PlayerRow, gone: Sequence[PlayerRow], listed: dict[str, PlayerRow]
    ) -> None:
        player = self._names.player(row.name)
        if player and key_of(player.name) != key_of(row.name) and key_of(player.name) in listed:
            player = None  # A newcomer with the name that someone else once had.
        old = self._row_of(player, gone) if player else self._typed_over(row, gone)
        if old:
            self._take_listed(old, row)
            return
        if player is None:
            self._make(changes.add_player(self.tournament, row.name))
            player = self.tournament.players[-1]
        if row.is_absent:
            self._make(changes.mark_absent(self.tournament, player.id, True))

    def _row_of(self, player: Player, rows: Sequence[PlayerRow]) -> PlayerRow | None:
        return next((row for row in rows if self._names.identity(row.name) == player.id), None)

    def _typed_over(self, row: PlayerRow, gone: Sequence[PlayerRow]) -> PlayerRow | None:
        """Return the row whose name this unknown one replaces.

        If several are gone, another list may have been pasted in. Then the spelling must agree.
        """
        for old in gone:
            if old.row == row.row and self._names.player(old.name):
                likeliest = nearest(row.name, [other.name for other in gone], likeness=0.6)
                if len(gone) == 1 or likeliest == old.name:
                    return old
        return None

    def _make(self, changed: changes.Changed) -> None:
        self.tournament = changed.tournament
        self.notices += changed.notices
