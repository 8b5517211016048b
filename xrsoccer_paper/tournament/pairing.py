"""Who sits where in the next round, in any system, and the lot for a place in the final."""

import random
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament import all_play_all, knockout, progress, swiss
from xrsoccer_paper.tournament.history import History
from xrsoccer_paper.tournament.model import PlayerId, Seats, Tournament
from xrsoccer_paper.tournament.standings import standings


class Lot(NamedTuple):
    """Players who are level on everything, with too few places in the final for them all."""

    chosen: list[PlayerId]
    left_out: list[PlayerId]
    is_overruled: bool


def next_seats(tournament: Tournament) -> dict[int, Seats]:
    """Return the next round by table. The same seed, players and results give the same round."""
    rng = _dice(tournament)
    by_lot = _by_lot(tournament, rng)
    history = History(tournament.draws)
    rounds_after = progress.league_length(tournament) - len(tournament.draws) - 1
    if rounds_after < 0:
        bracket = _knockout_round(tournament, by_lot)
        return {number: history.seated(*seats, rng) for number, seats in bracket.items()}

    if tournament.settings.system == "swiss":
        order = _present(tournament, _ranked(tournament, by_lot))
        round = swiss.next_round(order, history, rounds_after, rng)
    elif not tournament.draws:
        round = all_play_all.first_round(by_lot)
    else:
        round = all_play_all.next_round(tournament.draws)
        if any(history.is_rematch(*seats) for seats in round):  # Seats were changed by hand.
            round = swiss.next_round(_ranked(tournament, by_lot), history, rounds_after, rng)
    return dict(enumerate(round, 1))


def lot(tournament: Tournament) -> Lot | None:
    """Return the lot for the last places in the final, once the rounds before it are over."""
    length = progress.league_length(tournament)
    league = tournament.after(length)
    if not tournament.settings.final or len(league.draws) < length or progress.waiting(league):
        return None
    if len(tournament.draws) > length:
        finalists = tournament.draws[length].players
    else:
        order = _ranked(league, _by_lot(league, _dice(league)))
        present = [player for player in order if player not in league.absent]
        finalists = frozenset(present[: league.settings.final])
    rows = standings(league)
    cut = max((row.rank for row in rows if row.player in finalists), default=0)
    level = [row.player for row in rows if row.rank == cut]
    chosen = [player for player in level if player in finalists]
    left_out = [player for player in level if player not in finalists | league.absent]
    better = {row.player for row in rows if row.rank < cut}
    # A result that was corrected later, and no lot, may be why someone is missing.
    if not left_out or not better <= finalists | league.absent:
        return None
    return Lot(chosen, left_out, is_overruled=not set(chosen).isdisjoint(league.preferred))


def _knockout_round(tournament: Tournament, by_lot: list[PlayerId]) -> dict[int, Seats]:
    if draws := progress.knockout_draws(tournament):
        return knockout.next_round(draws)
    seeds = by_lot
    if tournament.settings.system != "knockout":
        seeds = _present(tournament, _ranked(tournament, by_lot))[: tournament.settings.final]
    return dict(enumerate(knockout.first_round(seeds), 1))


def _dice(tournament: Tournament) -> random.Random:
    return random.Random(f"{tournament.settings.seed} {len(tournament.draws) + 1}")


def _by_lot(tournament: Tournament, rng: random.Random) -> list[PlayerId]:
    """Shuffle the players. Neither the order of the list nor a mended name changes the lot."""
    first_names = {
        player.id: key_of((*player.former_names, player.name)[0]) for player in tournament.players
    }
    return rng.sample(sorted(first_names, key=first_names.__getitem__), len(first_names))


def _ranked(tournament: Tournament, by_lot: list[PlayerId]) -> list[PlayerId]:
    """Order by rank, then by the organiser's choice, and then by the lot."""
    ranks = {row.player: row.rank for row in standings(tournament)}
    order = dict.fromkeys([*tournament.preferred, *by_lot])
    return sorted((player for player in order if player in ranks), key=ranks.__getitem__)


def _present(tournament: Tournament, players: list[PlayerId]) -> list[PlayerId]:
    present = [player for player in players if player not in tournament.absent]
    if len(present) < 2:
        raise Fault("not-paired", Message("tournament.too_few"))
    return present
