"""Goals: who scores, and where the ball restarts."""

from functools import cache
from typing import NamedTuple

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import no_open_point
from xrsoccer_paper.game.pitch import Point
from xrsoccer_paper.game.rules import FACING, OPPONENT, Rules, Score, Side


class Goal(NamedTuple):
    scorer: Side  # Whom it counts for, whoever drew it.
    own: bool
    at: Point
    restart: Point | None  # None for the winning goal.


def goal_at(gate: Point, mover: Side, free: bytearray, score: Score, rules: Rules) -> Goal:
    """The goal of a part that ends on `gate`, with `score` as it was before."""
    scorer = pitch.GATES[gate]
    wins = score.of(scorer) + 1 == rules.goals
    restart = None if wins else restart_point(free, OPPONENT[scorer])
    return Goal(scorer, scorer != mover, gate, restart)


def restart_point(free: bytearray, side: Side) -> Point:
    for point in filter(free.__getitem__, _most_central_first(side)):
        return point
    raise no_open_point()


@cache
def _most_central_first(side: Side) -> list[Point]:
    centre_file, centre_rank = pitch.coordinates(pitch.CENTRE)

    def grades(point: Point) -> tuple[int, ...]:
        file, rank = pitch.coordinates(point)
        right, ahead = (file - centre_file) * FACING[side], (rank - centre_rank) * FACING[side]
        return right**2 + ahead**2, abs(ahead), -ahead, -right

    return sorted(pitch.FIELD, key=grades)
