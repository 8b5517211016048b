"""Every legal move of a position, without the cost of a report for each."""

from collections.abc import Iterator
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carried_for, carry
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, DIRECTIONS_IN, GATES, STEP, Direction, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Rules, Side

_DIGITS = "01234567"

Lines = bytes | bytearray
# A move for the search: where the ball comes to rest (on the gate point, for a goal), the digits
# and the lines of its stem, where the stem ends, and any third part.
Option = tuple[Point, str, bytes, Point, Direction | None]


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
    free = position.free[:]
    for digits, ball, whole in _stems(free, position.ball, position.turn, position.rules):
        moves += (digits,) if whole else _completions(digits, free[ball])
    return moves


@cache
def _completions(stem: str, free_directions: int) -> tuple[str, ...]:
    return tuple(stem + _DIGITS[direction] for direction in DIRECTIONS_IN[free_directions])


def options(free: Lines, ball: Point, mover: Side, rules: Rules) -> Iterator[Option]:
    scratch = bytearray(free)
    for digits, start, whole in _stems(scratch, ball, mover, rules):
        lines = bytes(scratch)
        if whole:
            yield start, digits, lines, start, None
            continue
        for direction in DIRECTIONS_IN[lines[start]]:
            rest = start + STEP[direction]
            if lines[rest] == BIT_IN[direction] and rest not in GATES:
                side = carried_for(mover, PARTS_OF_A_MOVE, rules)
                stuck = lines_after((rest, digits, lines, start, direction))
                rest = carry(stuck, rest, side, direction).to
            yield rest, digits, lines, start, direction


def digits_of(option: Option) -> str:
    return option[1] if option[4] is None else option[1] + _DIGITS[option[4]]


def lines_after(option: Option) -> bytearray:
    _, _, lines, start, direction = option
    free = bytearray(lines)
    if direction is not None:
        free[start] ^= BIT_OUT[direction]
        free[start + STEP[direction]] ^= BIT_IN[direction]
    return free


def can_score(free: Lines, ball: Point, mover: Side, rules: Rules) -> bool:
    steps, into_gate = _ways_to_score(mover)
    # Only a move that goes on after a carry can score from further away.
    if steps[ball] > PARTS_OF_A_MOVE and rules.after_carry == "pass":
        return False
    scratch = bytearray(free)
    for _, end, whole in _stems(scratch, ball, mover, rules):
        if GATES.get(end) == mover if whole else scratch[end] & into_gate[end]:
            return True
    return False


@cache
def _ways_to_score(side: Side) -> tuple[list[int], list[int]]:
    """For each point: the steps to the gate that `side` attacks, and the directions into it."""
    gates = pitch.ATTACKED_BY[side]
    steps = [pitch.steps_to_score(point, side) for point in pitch.POINTS]
    into_gate = [
        sum(BIT_OUT[d] for d in pitch.DIRECTIONS if pitch.neighbour(point, d) in gates)
        for point in pitch.POINTS
    ]
    return steps, into_gate
