"""A tournament as the rows of its forms, and the players and results that rows stand for."""

from collections.abc import Collection, Mapping, Sequence

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.spreadsheets.forms import PlayerRow, TableRow
from xrsoccer_paper.spreadsheets.goals import Forfeit, Goals, Resignation
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament.model import Draw, Outcome, Player, PlayerId, Seats, Tournament

_FIRST_ROW = 2  # Under the header.

Identity = PlayerId | str  # A name that is nobody's stands for itself.
Pair = frozenset[Identity]
Owners = Mapping[str, PlayerId]  # Whom the names of a list stood for, by their keys.


class Names:
    """Finds players by name: first among those `seated`, and by a present name before a former."""

    def __init__(self, players: Sequence[Player], seated: Collection[PlayerId] = ()) -> None:
        self._players: dict[str, Player] = {}
        for group in (players, [player for player in players if player.id in seated]):
            self._players |= {key_of(name): own for own in group for name in own.former_names}
            self._players |= {key_of(own.name): own for own in group}

    def keep_with(self, owners: Owners) -> None:
        """Let these names stand for their owners, though others may have been given them since."""
        by_id = {player.id: player for player in self._players.values()}
        self._players |= {key: by_id[owner] for key, owner in owners.items() if owner in by_id}

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(self._players)

    def player(self, name: str) -> Player | None:
        return self._players.get(key_of(name))

    def identity(self, name: str) -> Identity:
        player = self.player(name)
        return player.id if player else key_of(name)

    def seats(self, row: TableRow) -> tuple[Identity, ...]:
        return tuple(map(self.identity, names_in(row)))

    def pair(self, row: TableRow) -> Pair:
        return frozenset(self.seats(row))

    def known_seats(self, row: TableRow) -> Seats:
        """For a row whose names are all players'."""
        away = None if row.away is None else self._players[key_of(row.away)].id
        return Seats(self._players[key_of(row.home)].id, away)


def names_in(row: TableRow) -> list[str]:
    return [row.home] if row.away is None else [row.home, row.away]


def player_rows(tournament: Tournament) -> list[PlayerRow]:
    players = enumerate(tournament.players, _FIRST_ROW)
    return [PlayerRow(row, player.name, player.is_absent) for row, player in players]


def table_rows(tournament: Tournament, draw: Draw) -> list[TableRow]:
    names = {player.id: player.name for player in tournament.players}
    rows = []
    for row, table in enumerate(draw.tables, _FIRST_ROW):
        if table.away is None:
            rows.append(TableRow(row, table.number, names[table.home], None))
        else:
            goals = goals_of(table.outcome)
            rows.append(TableRow(row, table.number, names[table.home], names[table.away], goals))
    return rows


def with_present_names(
    rows: Sequence[TableRow], tournament: Tournament, draw: Draw
) -> list[TableRow]:
    """Rename the rows that name their table's players, since an old name may be another's now."""
    players = {player.id: player for player in tournament.players}
    tables = {table.number: table for table in draw.tables}
    renamed = []
    for row in rows:
        seated = [players[own] for own in tables[row.table].players] if row.table in tables else []
        names = names_in(row)
        if len(names) == len(seated) and all(map(_has_had, seated, names)):
            away = None if row.away is None else seated[1].name
            renamed.append(row._replace(home=seated[0].name, away=away))
        else:
            renamed.append(row)
    return renamed


def _has_had(player: Player, name: str) -> bool:
    return key_of(name) in map(key_of, (player.name, *player.former_names))


def goals_of(outcome: Outcome | None) -> Goals:
    if outcome is None:
        return None
    if outcome.ending == "forfeit":
        return Forfeit(outcome.winner)
    if outcome.ending == "resignation" and outcome.winner:
        return Resignation(outcome.winner)
    return outcome.score


def outcome_of(goals: Goals) -> Outcome | None:
    """None for cells that are empty or cannot be read."""
    if isinstance(goals, Forfeit):
        return Outcome(Score(), goals.winner, "forfeit")
    if isinstance(goals, Resignation):
        return Outcome(Score(), goals.winner, "resignation")
    if not isinstance(goals, Score):
        return None
    if goals.home == goals.away:
        return Outcome(goals, None)
    return Outcome(goals, "home" if goals.home > goals.away else "away")


def at_row(file: str, row: int, remark: Text) -> Message:
    return Message("workbook.at_row", file=file, row=row, remark=remark)
