"""Rounds in files of one's own naming, as a Swiss tournament: so it is ranked and paired alike."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.text import nearest, safe_line
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.spreadsheets.results import Result, last_round
from xrsoccer_paper.tournament import changes, knockout, notices
from xrsoccer_paper.tournament.model import (
    Draw,
    DrawId,
    Entry,
    Outcome,
    Player,
    PlayerId,
    Settings,
    Source,
    Table,
    Tournament,
)


class Pairing(NamedTuple):
    round: int
    table: int
    home: str
    away: str | None  # None for a bye.


def as_tournament(results: Sequence[Result], listed: Sequence[str] = ()) -> Tournament:
    """Whoever has played but is not `listed` is absent."""
    players: dict[str, Player] = {}
    for name in listed:
        players.setdefault(key_of(name), Player(PlayerId(len(players)), name))
    for result in results:
        for name in result.players:
            players.setdefault(key_of(name), Player(PlayerId(len(players)), name, is_absent=True))

    rounds: list[list[Table]] = [[] for _ in range(_rounds_played(results))]
    for result in results:
        tables = rounds[(last_round([result]) or len(rounds)) - 1]
        home = players[key_of(result.home)].id
        away = None if result.away is None else players[key_of(result.away)].id
        tables.append(Table(len(tables) + 1, home, away, _entries(result)))
    draws = (Draw(DrawId(str(n)), n, tuple(tables)) for n, tables in enumerate(rounds, 1))
    return Tournament(Settings(rounds=len(rounds)), tuple(players.values()), tuple(draws))


def with_next_round(tournament: Tournament, seed: int, rounds: int | None) -> Tournament:
    """Draw a round, even if results are missing. `rounds` is how many are planned in all."""
    planned = rounds or knockout.halvings(len(tournament.players))
    settings = Settings(rounds=max(planned, len(tournament.draws) + 1), seed=seed)
    return changes.with_next_draw(replace(tournament, settings=settings))


def pairings(tournament: Tournament, round: int) -> list[Pairing]:
    names = tournament.names
    rows = []
    for table in tournament.draws[round - 1].tables:
        away = None if table.away is None else names[table.away]
        rows.append(Pairing(round, table.number, names[table.home], away))
    return rows


def warnings_about(tournament: Tournament) -> Iterator[Message]:
    """Name who is missing from the list, and the newest round's rematches and bye."""
    played = set[PlayerId]().union(*(draw.players for draw in tournament.draws[:-1]))
    newcomers = [player.name for player in tournament.players if player.id not in played]
    for player in tournament.players:
        if player.is_absent:
            guess = nearest(player.name, newcomers)
            advice = Message("pairing.is_that", name=safe_line(guess)) if guess else ""
            yield Joined(Message("pairing.not_listed", name=safe_line(player.name)), advice)
    yield from notices.rematches(tournament)
    for table in tournament.draws[-1].tables:
        if table.away is None:
            yield Message("pairing.bye", name=safe_line(tournament.names[table.home]))


def stored_round(path: str) -> dict[int, Result] | None:
    """Return what counts at each table, if this is a tournament's own round file.

    The file itself may be behind, since a workbook that a person saved is never written again.
    """
    folder, name = os.path.split(path)
    folder = folder or os.curdir
    match = re.fullmatch(r"round-([1-9][0-9]*)\.xlsx", name)
    if not match:
        return None
    from xrsoccer_paper.tournament.folder import TournamentFolder, is_tournament

    if not is_tournament(folder):
        return None
    tournament = TournamentFolder(folder).current()
    round = int(match[1])
    if round > len(tournament.draws):
        return None
    results = {}
    tables = tournament.draws[round - 1].tables
    for table, seats in zip(tables, pairings(tournament, round), strict=True):
        outcome = table.outcome
        results[table.number] = Result(
            seats.home,
            seats.away,
            score=outcome.score if outcome else None,
            winner=outcome.winner if outcome else None,
            round=str(round),
            goals_to_win=tournament.settings.rules.goals,
            is_forfeit=table.is_forfeit,
        )
    return results


def _rounds_played(results: Sequence[Result]) -> int:
    """Games with no round's number follow those that have one."""
    unnumbered = [result for result in results if not last_round([result])]
    games = Counter(key_of(name) for result in unnumbered for name in result.players)
    return (last_round(results) or 0) + max(games.values(), default=0)


def _entries(result: Result) -> dict[Source, Entry]:
    if result.score is None:
        return {}
    outcome = Outcome(result.score, result.winner, "forfeit" if result.is_forfeit else "goals")
    return {"organiser": Entry(outcome, time=0)}
