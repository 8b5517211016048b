"""A guess at how good a position is, where the search stops."""

import math
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, DIRECTIONS_IN, GATES, STEP, Point
from xrsoccer_paper.game.routes import DrawnLines, Mover, free_of, line
from xrsoccer_paper.game.rules import FACING, OPPONENT, PARTS_OF_A_MOVE, Rules, Side

GOAL = 100_000  # Less one for each move that the scorer needs.
RANK = 100  # About what one rank of progress is worth.
_HALF_A_MOVE = RANK * PARTS_OF_A_MOVE // 2
_HINDRANCE = 6  # Of each bit in `_in_the_way`; found by self-play.
_EAST = pitch.COMPASS.index("E")


@cache
def worth(side: Side) -> list[int]:
    """What it is worth to `side` that the ball rests on each point. Whole numbers, so that a
    seed gives the same game on any machine."""

    def distance(point: Point, scorer: Side) -> int:
        file, rank = pitch.coordinates(point)
        gates = map(pitch.coordinates, pitch.ATTACKED_BY[scorer])
        return min(math.isqrt(RANK**2 * ((f - file) ** 2 + (r - rank) ** 2)) for f, r in gates)

    other = OPPONENT[side]
    values = [(distance(point, other) - distance(point, side)) // 2 for point in pitch.POINTS]
    for gate, scorer in GATES.items():
        values[gate] = GOAL if scorer == side else -GOAL
    return values


@cache
def mover(side: Side, rules: Rules) -> Mover:
    return Mover(side, rules, worth(side))


def guess(player: Mover, drawn: DrawnLines, ball: Point) -> int:
    """For the player to move: the best point in reach, carries aside, and the lines round about.

    The reply will take back some of the ground, so half a move is taken off.
    """
    value = player.worth[ball]
    for end, lines, _ in player.routes(ball):
        if not drawn & lines:
            if player.worth[end] == GOAL:
                return GOAL - 1
            value = value if end in GATES else player.worth[end]
            break
    own, other = _in_the_way(player.side, ball)
    hindrance = (drawn & own).bit_count() - (drawn & other).bit_count()
    return value - _HALF_A_MOVE - _HINDRANCE * hindrance


@cache
def _in_the_way(side: Side, ball: Point) -> tuple[DrawnLines, DrawnLines]:
    """The lines that hinder `side`, and those that hinder its opponent.

    A line along a rank counts twice, by both its bits: whoever meets it has no step aside there.
    """
    file, rank = pitch.coordinates(ball)

    def row(ahead: int, files: range) -> list[Point]:
        points = (pitch.point_at(file + f, rank + ahead * FACING[side]) for f in files)
        return [point for point in points if point is not None]

    def along(ranks: tuple[int, ...]) -> DrawnLines:
        points = (point for ahead in ranks for point in row(ahead, range(-2, 2)))
        return sum(line(p, _EAST) for p in points if pitch.EMPTY[p] & BIT_OUT[_EAST])

    forward = sum(BIT_OUT[d] for d in pitch.DIRECTIONS if pitch.VECTORS[d][1] == FACING[side])
    onward = sum(forward << 8 * point for n in (2, 3) for point in row(n, range(-n, n + 1)))
    return onward | along((1, 2, 3)), along((-1, -2, -3))


@cache
def _onward(side: Side | None) -> list[tuple[tuple[int, int], ...]]:
    """For each byte, its steps and return bits: those that gain `side` a rank, or all of them."""
    wanted = [d for d in pitch.DIRECTIONS if not side or pitch.VECTORS[d][1] == FACING[side]]
    return [tuple((STEP[d], BIT_IN[d]) for d in free if d in wanted) for free in DIRECTIONS_IN]


def best_reach(player: Mover, drawn: DrawnLines, ball: Point) -> int:
    """The rougher guess of `normal`, on which its seeded games depend.

    Most of the time three parts straight ahead are free, and then no other way gets a look.
    """
    if player.can_score(drawn, ball):
        return GOAL
    free, values = free_of(drawn), player.worth
    forward, any_way = _onward(player.side), _onward(None)
    reached = [
        ball + first + second + third
        for first, _ in forward[free[ball]]
        for second, _ in forward[free[ball + first]]
        for third, _ in forward[free[ball + first + second]]
    ]
    for first, back in () if reached else any_way[free[ball]]:
        if (one := ball + first) in GATES:
            continue
        if free[one] == back:
            reached.append(one)
        for second, back_again in any_way[free[one] ^ back]:
            if (two := one + second) not in GATES:
                left = free[two] ^ back_again
                reached += [two + third for third, _ in forward[left] or any_way[left]] or [two]
    return max((values[point] for point in reached), default=-GOAL)
