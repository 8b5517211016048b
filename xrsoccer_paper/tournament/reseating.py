"""Seats that are changed by hand, and which such changes are refused."""

from collections.abc import Mapping
from dataclasses import replace

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.game.rules import OPPONENT, Score
from xrsoccer_paper.tournament import progress
from xrsoccer_paper.tournament.model import (
    Draw,
    Outcome,
    PlayerId,
    Seats,
    Table,
    Tournament,
)


def reseated(tournament: Tournament, old: Draw, seats: Mapping[int, Seats]) -> Draw:
    """Return the draw with these seats at the tables that they name."""
    if old in progress.knockout_draws(tournament)[1:]:
        raise Fault("bad-table", Message("changes.bracket_stands", round=old.round))
    by_pair = {frozenset(table.players): table for table in old.tables}
    tables = {table.number: table for table in old.tables}
    for number, (home, away) in seats.items():
        tables[number] = _moved(by_pair, Table(number, home, away))
    _check_seats(tournament, old, tables)
    return replace(old, tables=tuple(tables[number] for number in sorted(tables)))


def _moved(by_pair: Mapping[frozenset[PlayerId], Table], new: Table) -> Table:
    """Return the new table with the results that its two players had, at any table or side."""
    old = by_pair.get(frozenset(new.players))
    if old is None:
        return new
    if old.home == new.home:
        return replace(old, number=new.number)
    entries = {}
    for source, entry in old.entries.items():
        outcome = entry.outcome
        score = Score(outcome.score.away, outcome.score.home)
        winner = OPPONENT[outcome.winner] if outcome.winner else None
        entries[source] = replace(entry, outcome=Outcome(score, winner, outcome.ending))
    return replace(new, entries=entries)


def _check_seats(tournament: Tournament, old: Draw, tables: Mapping[int, Table]) -> None:
    system = tournament.settings.system
    is_swiss = system == "swiss" and old.round <= progress.league_length(tournament)
    has_fixed_field = system != "swiss" and len(tournament.draws) > 1
    numbers = {table.number for table in old.tables}
    seated: set[PlayerId] = set()
    for number, table in tables.items():
        if number < 1 or (number not in numbers and not is_swiss):
            raise Fault("bad-table", Message("changes.no_game", table=number))
        for player in table.players:
            if player not in tournament.names:
                raise Fault("bad-tournament", Message("changes.player_gone"))
            name = safe_line(tournament.names[player])
            if player in seated:
                raise Fault("bad-table", Message("results.twice", name=name, round=old.round))
            if has_fixed_field and player not in tournament.draws[0].players:
                raise Fault("bad-table", Message("changes.left_out", names=name))
            seated.add(player)
    pairs = {frozenset(table.players) for table in tables.values()}
    for table in old.tables:
        is_parted = frozenset(table.players) not in pairs
        loses_record = table.has_moves and tables[table.number].players != table.players
        if loses_record or (is_parted and progress.is_in_use(tournament, table)):
            raise Fault("would-replace", Message("changes.table_in_use", table=table.number))
