"""Where a workbook that we may not write into no longer shows what counts."""

from collections.abc import Iterator, Sequence

from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.spreadsheets.forms import PlayerRow, TableRow
from xrsoccer_paper.spreadsheets.goals import Unreadable
from xrsoccer_paper.tournament.forms.rows import Names
from xrsoccer_paper.tournament.forms.workbook import PLAYERS
from xrsoccer_paper.tournament.model import Tournament


def list_behind(shown: Sequence[PlayerRow], tournament: Tournament) -> Iterator[Message]:
    names = Names(tournament.players)
    listed = {names.identity(row.name) for row in shown}
    lost = [safe_line(player.name) for player in tournament.players if player.id not in listed]
    if lost:
        yield Message("workbook.no_player_row", file=PLAYERS, names=some_of(lost))
    behind = []
    for row in shown:
        player = names.player(row.name)
        if player is None:
            behind.append(safe_line(row.name))
        elif (player.name, player.is_absent) != (row.name, row.is_absent):
            behind.append(safe_line(player.name))
    if behind:
        yield Message("workbook.behind_players", file=PLAYERS, names=some_of(behind))


def round_behind(
    file: str, shown: Sequence[TableRow], counting: Sequence[TableRow], names: Names
) -> Iterator[Message]:
    by_seats = {names.seats(row): row for row in shown}
    seated = {player for seats in by_seats for player in seats}
    behind = []
    for row in counting:
        own = by_seats.get(names.seats(row))
        if seated.isdisjoint(names.seats(row)):
            yield Message("workbook.no_table_row", file=file, table=row.table, game=_game(row))
        elif own is None or not _agrees(own, row):
            behind.append(row.table)
    if behind:
        yield Message(
            "workbook.behind_tables", file=file, count=len(behind), tables=some_of(behind)
        )


def _agrees(shown: TableRow, counting: TableRow) -> bool:
    if shown.table not in (None, counting.table):
        return False
    if isinstance(shown.goals, Unreadable):
        return counting.goals is None  # The cell has a warning of its own.
    return shown.goals == counting.goals


def _game(row: TableRow) -> Message:
    if row.away is None:
        return Message("results.bye", home=safe_line(row.home))
    return Message("results.game", home=safe_line(row.home), away=safe_line(row.away))
