"""The table of a club: games and goals by player."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from xrsoccer_paper.club.names import folded, key_of
from xrsoccer_paper.club.results import Result
from xrsoccer_paper.game.rules import OPPONENT, SIDES
from xrsoccer_paper.reports.as_json import Json

COLUMNS = ("won", "lost", "unfinished", "for", "against")


def standings(results: Iterable[Result]) -> list[Json]:
    """By games won, then goal difference, then goals. Players who are level share a rank."""
    totals, names = defaultdict[str, Counter[str]](Counter), dict[str, str]()
    for result in results:
        for side, name in zip(SIDES, result.players, strict=False):
            names.setdefault(key_of(name), name)
            if (score := result.score) is not None:
                outcome = {None: "unfinished", side: "won", OPPONENT[side]: "lost"}[result.winner]
                totals[key_of(name)].update(
                    {outcome: 1, "for": score.of(side), "against": score.of(OPPONENT[side])}
                )
    rows: list[Json] = [
        {"player": names[key], **{column: totals[key][column] for column in COLUMNS}}
        for key in sorted(names, key=lambda key: (folded(key), key))
    ]
    ranks: dict[tuple[int, ...], int] = {}
    rows.sort(key=merit)
    return [
        row | {"rank": ranks.setdefault(merit(row), place)} for place, row in enumerate(rows, 1)
    ]


def merit(row: Json) -> tuple[int, ...]:
    """Lower is better."""
    return -row["won"], row["against"] - row["for"], -row["for"]
