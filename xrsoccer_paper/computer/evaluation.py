"""A guess at how good a position is, where the search stops."""

import math
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import BIT_OUT, GATES, Point
from xrsoccer_paper.game.routes import DrawnLines, Mover, bits_at, line
from xrsoccer_paper.game.rules import FACING, OPPONENT, PARTS_OF_A_MOVE, Rules, Side

GOAL = 100_000  # Less one for each move that the scorer needs.
ONE_ROW = 100  # About what one row of progress is worth.
_HALF_A_MOVE = ONE_ROW * PARTS_OF_A_MOVE // 2
_HINDRANCE = 6  # The cost of each bit in `_in_the_way`; found by self-play.
_EAST = pitch.COMPASS.index("E")


@cache
def worth(side: Side) -> list[int]:
    """What it is worth to `side` that the ball rests on each point.

    These are whole numbers, so that a seed gives the same game on any machine.
    """
    other = OPPONENT[side]
    values = [(_to_gate(point, other) - _to_gate(point, side)) // 2 for point in pitch.POINTS]
    for gate, scorer in GATES.items():
        values[gate] = GOAL if scorer == side else -GOAL
    return values


def _to_gate(point: Point, scorer: Side) -> int:
    """The straight distance to the gate that `scorer` attacks, with `ONE_ROW` to a row."""
    column, row = pitch.coordinates(point)
    gates = map(pitch.coordinates, pitch.ATTACKED_BY[scorer])
    squared = min((column - x) ** 2 + (row - y) ** 2 for x, y in gates)
    return math.isqrt(ONE_ROW**2 * squared)


@cache
def mover(side: Side, rules: Rules) -> Mover:
    return Mover(side, rules, worth(side))


def guess(player: Mover, drawn: DrawnLines, ball: Point) -> int:
    """What a position seems to be worth to the player to move.

    It counts the best point in reach, carries aside, and the lines round about. The reply will
    take back some of the ground, so half a move is taken off.
    """
    value = player.worth[ball]
    for route in player.routes(ball):
        if not drawn & route.lines:
            if route.end not in GATES:
                value = player.worth[route.end]
            elif GATES[route.end] == player.side:
                return GOAL - 1
            break
    own, other = _in_the_way(player.side, ball)
    hindrance = (drawn & own).bit_count() - (drawn & other).bit_count()
    return value - _HALF_A_MOVE - _HINDRANCE * hindrance


@cache
def _in_the_way(side: Side, ball: Point) -> tuple[DrawnLines, DrawnLines]:
    """The lines that hinder `side`, and those that hinder its opponent.

    A line along a row counts twice, by both its bits: whoever meets it has no step aside there.
    """
    column, row = pitch.coordinates(ball)

    def points(ahead: int, sideways: range) -> list[Point]:
        found = (pitch.point_at(column + east, row + ahead * FACING[side]) for east in sideways)
        return [point for point in found if point is not None]

    def along_rows(*rows_ahead: int) -> DrawnLines:
        lines = 0
        for ahead in rows_ahead:
            for point in points(ahead, range(-2, 2)):
                if pitch.EMPTY[point] & BIT_OUT[_EAST]:
                    lines |= line(point, _EAST)
        return lines

    forward = sum(
        BIT_OUT[direction]
        for direction, (_, north) in enumerate(pitch.VECTORS)
        if north == FACING[side]
    )
    # The lines that lead on from the points that two or three lines forward can reach.
    leading_on = 0
    for ahead in (2, 3):
        for point in points(ahead, range(-ahead, ahead + 1)):
            leading_on |= bits_at(point, forward)
    return leading_on | along_rows(1, 2, 3), along_rows(-1, -2, -3)
