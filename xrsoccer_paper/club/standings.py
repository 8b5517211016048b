"""The table of a club or a tournament: games and goals by player."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from xrsoccer_paper.game.rules import OPPONENT, SIDES
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets.names import folded, key_of
from xrsoccer_paper.spreadsheets.results import Result

COLUMNS = ("won", "lost", "unfinished", "for", "against")
TIE_BREAKS = ("buchholz", "sonneborn_berger")


def standings(results: Iterable[Result]) -> list[Json]:
    """By games won, then goal difference, then goals."""
    return _ranked(_totals((), results).values(), merit)


def merit(row: Json) -> tuple[int, ...]:
    """Lower is better."""
    return -row["won"], row["against"] - row["for"], -row["for"]


def tournament_standings(
    players: Sequence[str], results: Sequence[Result], places: Mapping[str, int]
) -> list[Json]:
    """With tie-breaks. `places` are those of a knockout, which come first; higher is better."""
    rows = {k: row | dict.fromkeys(TIE_BREAKS, 0) for k, row in _totals(players, results).items()}
    victories = []
    for result in (result for result in results if result.score is not None):
        seated = dict(zip(SIDES, (rows[key_of(name)] for name in result.players), strict=False))
        for side, row in seated.items():
            other = seated.get(OPPONENT[side], row)
            strength = (other if result.is_played else row)["won"]
            row["buchholz"] += strength
            row["sonneborn_berger"] += strength * (result.winner == side)
            victories += [(row, other)] * (result.winner == side and other is not row)

    def by_wins(row: Json) -> tuple[int, ...]:
        return -places.get(row["player"], 0), *(-row[key] for key in ("won", *TIE_BREAKS))

    over_equals = (row for row, other in victories if by_wins(row) == by_wins(other))
    among_level = Counter(row["player"] for row in over_equals)
    return _ranked(rows.values(), lambda r: (*by_wins(r), -among_level[r["player"]], *merit(r)))


def _totals(players: Iterable[str], results: Iterable[Result]) -> dict[str, Json]:
    totals, names = defaultdict[str, Counter[str]](Counter), {key_of(n): n for n in players}
    for result in results:
        for side, name in zip(SIDES, result.players, strict=False):
            names.setdefault(key_of(name), name)
            if (score := result.score) is not None:
                goals = {"for": score.of(side), "against": score.of(OPPONENT[side])}
                totals[key_of(name)].update({result.outcome(side): 1, **goals})
    return {
        key: {"player": names[key], **{column: totals[key][column] for column in COLUMNS}}
        for key in sorted(names, key=lambda key: (folded(key), key))
    }


def _ranked(rows: Iterable[Json], order: Callable[[Json], tuple[int, ...]]) -> list[Json]:
    """Players who are level share a rank."""
    ranks: dict[tuple[int, ...], int] = {}
    ordered = enumerate(sorted(rows, key=order), 1)
    return [row | {"rank": ranks.setdefault(order(row), place)} for place, row in ordered]
