"""Every legal move of a position, without the cost of a report for each."""

from collections.abc import Iterator
from functools import cache

from xrsoccer_paper.game.carry import carry
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, DIRECTIONS_IN, GATES, STEP, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Rules, Side

_DIGITS = "01234567"


def _stems(
    free: bytearray, ball: Point, mover: Side, rules: Rules, drawn: str = ""
) -> Iterator[tuple[str, Point, bool]]:
    """Each way to draw all but a third part: its digits, the ball, and whether it is a whole move.

    Any free direction completes a stem, so callers can deal with third parts in bulk. A stem is
    drawn on `free` while it is yielded, so `free` should be a copy.
    """
    for direction in DIRECTIONS_IN[free[ball]]:
        digits, end = drawn + _DIGITS[direction], ball + STEP[direction]
        free[ball] ^= BIT_OUT[direction]
        free[end] ^= BIT_IN[direction]
        rest, whole = end, end in GATES
        if not whole and not free[end]:
            rest, whole = carry(free, end, mover, direction).to, rules.after_carry == "pass"
        if whole or len(digits) == PARTS_OF_A_MOVE - 1:
            yield digits, rest, whole
        else:
            yield from _stems(free, rest, mover, rules, digits)
        free[ball] ^= BIT_OUT[direction]
        free[end] ^= BIT_IN[direction]


def legal_moves(position: Position) -> list[str]:
    """The legal moves as digits, in ascending order."""
    if position.winner:
        return []
    moves: list[str] = []
    free = bytearray(position.free)
    for digits, ball, whole in _stems(free, position.ball, position.turn, position.rules):
        moves += (digits,) if whole else _completions(digits, free[ball])
    return moves


@cache
def _completions(stem: str, free_directions: int) -> tuple[str, ...]:
    return tuple(stem + _DIGITS[direction] for direction in DIRECTIONS_IN[free_directions])
