"""A guess at how good a position is, where the search stops."""

import math
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.moves import Lines, can_score
from xrsoccer_paper.game.pitch import BIT_IN, DIRECTIONS_IN, GATES, STEP, Point
from xrsoccer_paper.game.rules import FACING, OPPONENT, Rules, Side

GOAL = 100_000
RANK = 100  # About what one rank of progress is worth.


@cache
def worth(side: Side) -> list[int]:
    """What it is worth to `side` that the ball rests on each point. Whole numbers, so that a
    seed gives the same game on any machine."""

    def distance(point: Point, scorer: Side) -> int:
        file, rank = pitch.coordinates(point)
        gates = map(pitch.coordinates, pitch.ATTACKED_BY[scorer])
        return min(math.isqrt(RANK**2 * ((f - file) ** 2 + (r - rank) ** 2)) for f, r in gates)

    values = [
        (distance(point, OPPONENT[side]) - distance(point, side)) // 2 for point in pitch.POINTS
    ]
    for gate, scorer in GATES.items():
        values[gate] = GOAL if scorer == side else -GOAL
    return values


@cache
def _onward(side: Side) -> list[list[tuple[tuple[int, int], ...]]]:
    """For each byte, its steps and return bits: those that gain a rank, and all of them."""
    ahead = [d for d in pitch.DIRECTIONS if pitch.VECTORS[d][1] == FACING[side]]
    return [
        [
            tuple((STEP[d], BIT_IN[d]) for d in directions if d in wanted)
            for directions in DIRECTIONS_IN
        ]
        for wanted in (ahead, pitch.DIRECTIONS)
    ]


def best_reach(free: Lines, ball: Point, mover: Side, rules: Rules) -> int:
    """The worth of the best point that the mover can reach, roughly, since carries are left out.

    Most of the time three parts straight ahead are free, and then no other way needs a look.
    """
    if can_score(free, ball, mover, rules):
        return GOAL
    values = worth(mover)
    forward, any_way = _onward(mover)
    best = -GOAL
    for first, _ in forward[free[ball]]:
        for second, _ in forward[free[ball + first]]:
            at = ball + first + second
            for third, _ in forward[free[at]]:
                if best < values[at + third]:
                    best = values[at + third]
    if best > -GOAL:
        return best
    for first, back in any_way[free[ball]]:
        one = ball + first
        if one in GATES:
            continue
        if free[one] == back:
            best = max(best, values[one])
        for second, back_again in any_way[free[one] ^ back]:
            two = one + second
            if two in GATES:
                continue
            left = free[two] ^ back_again
            for third, _ in forward[left] or any_way[left] or ((0, 0),):
                if best < values[two + third]:
                    best = values[two + third]
    return best
