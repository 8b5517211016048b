"""The order of the players, with the figures that explain it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.game.rules import OPPONENT, SIDES
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets.names import folded, key_of
from xrsoccer_paper.tournament import knockout, progress
from xrsoccer_paper.tournament.model import Draw, PlayerId, System, Table, Tournament

COLUMNS = ("won", "lost", "unfinished", "for", "against")
TIE_BREAKS = ("buchholz", "sonneborn_berger", "head_to_head")


@dataclass(frozen=True)
class Standing:
    player: PlayerId
    name: str
    rank: int  # Players who are level share one.
    figures: Mapping[str, int]  # By the names in COLUMNS and TIE_BREAKS.

    def as_json(self) -> Json:
        return {"player": self.name, **self.figures, "rank": self.rank}


def standings(tournament: Tournament) -> list[Standing]:
    """Rank by the places of a knockout, then wins, the tie-breaks, goal difference and goals."""
    system = tournament.settings.system
    final = progress.knockout_draws(tournament)
    names = _entrants(tournament)
    totals = _totals(names, _tables(tournament.draws))
    # A final must not reorder those who missed it, so its games break no ties.
    league = tournament.draws[: progress.league_length(tournament)] or tournament.draws
    breaks = _tie_breaks(names, _tables(league), system)
    places = knockout.places(final)

    merits = {}
    for player, total in totals.items():
        merits[player] = (
            places.get(player, ()),
            total["won"],
            [breaks[player][name] for name in _tie_breaks_of(system)],
            total["for"] - total["against"],
            total["for"],
        )
    by_name = sorted(names, key=lambda player: (folded(names[player]), key_of(names[player])))
    rows: list[Standing] = []
    for rank, player in enumerate(sorted(by_name, key=merits.__getitem__, reverse=True), 1):
        is_level = bool(rows) and merits[player] == merits[rows[-1].player]
        figures = totals[player] | breaks[player]
        rows.append(Standing(player, names[player], rows[-1].rank if is_level else rank, figures))
    return rows


def shown_tie_breaks(rows: Sequence[Standing], system: System = "swiss") -> list[str]:
    """Return the tie-breaks that a table needs: the head-to-head only where someone has one."""
    shown = list(_tie_breaks_of(system))
    if not any(row.figures["head_to_head"] for row in rows):
        shown.remove("head_to_head")
    return shown


def order_in_words(tournament: Tournament, rows: Sequence[Standing]) -> Message:
    """Explains the order of the standings, and the heads of their columns."""
    system = tournament.settings.system
    if not progress.knockout_draws(tournament):
        return tie_breaks_in_words(rows, system)
    sentences = [Message("prints.places_first")]
    if system != "knockout":
        sentences.append(Message("prints.final_breaks_no_ties"))
    return Joined(*sentences, tie_breaks_in_words(rows, system))


def tie_breaks_in_words(rows: Sequence[Standing], system: System) -> Message:
    order = Message("prints.order_all_play_all" if system == "all-play-all" else "prints.order")
    if "head_to_head" not in shown_tie_breaks(rows, system):
        return order
    return Joined(order, Message("prints.head_to_head_key", head=Message("standings.head_to_head")))


def _tie_breaks_of(system: System) -> tuple[str, ...]:
    if system == "all-play-all":  # All have the same opponents.
        return ("sonneborn_berger", "head_to_head")
    return TIE_BREAKS


def _entrants(tournament: Tournament) -> dict[PlayerId, str]:
    """Return the names of all but those who came too late to take part."""
    if tournament.settings.system == "swiss" or not tournament.draws:
        return tournament.names
    seated = set[PlayerId]().union(*(draw.players for draw in tournament.draws))
    return {player: name for player, name in tournament.names.items() if player in seated}


def _tables(draws: Sequence[Draw]) -> list[Table]:
    return [table for draw in draws for table in draw.tables]


def _totals(
    names: Mapping[PlayerId, str], tables: Sequence[Table]
) -> dict[PlayerId, dict[str, int]]:
    totals = {player: dict.fromkeys(COLUMNS, 0) for player in names}
    for table in tables:
        outcome = table.outcome
        if outcome is None:
            continue
        for side, player in zip(SIDES, table.players, strict=False):
            total = totals[player]
            total["for"] += outcome.score.of(side)
            total["against"] += outcome.score.of(OPPONENT[side])
            if side == outcome.winner:
                total["won"] += 1
            elif outcome.winner or table.is_forfeit:
                total["lost"] += 1
            else:
                total["unfinished"] += 1
    return totals


def _tie_breaks(
    names: Mapping[PlayerId, str], tables: Sequence[Table], system: System
) -> dict[PlayerId, dict[str, int]]:
    breaks = {player: dict.fromkeys(TIE_BREAKS, 0) for player in names}
    wins = Counter(table.winner for table in tables)
    for table in tables:
        if table.outcome is None:
            continue
        for player, opponent in zip(table.players, (table.away, table.home), strict=False):
            if system == "all-play-all":
                strength = 0 if opponent is None else wins[opponent]
            elif opponent is None or table.is_forfeit:
                strength = wins[player]
            else:
                strength = wins[opponent]
            breaks[player]["buchholz"] += strength
            if player == table.winner:
                breaks[player]["sonneborn_berger"] += strength

    # The head-to-head, still 0 here, counts wins over those who are level on all else so far.
    level = {
        player: (wins[player], *(breaks[player][name] for name in _tie_breaks_of(system)))
        for player in names
    }
    for table in tables:
        if table.winner is None or table.away is None or table.home == table.away:
            continue
        if level[table.home] == level[table.away]:
            breaks[table.winner]["head_to_head"] += 1
    return breaks
