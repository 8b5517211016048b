"""Every legal move of a position, without the cost of a report for each."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carried_for, carry
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, DIRECTIONS_IN, GATES, STEP, Direction, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Rules, Side

_DIGITS = "01234567"

Lines = bytes | bytearray

_new = tuple.__new__  # Makes a named tuple in a third of the time of calling its class.


class Option(NamedTuple):
    """A move for the search: a stem, and perhaps a third part."""

    rest: Point  # Where the ball comes to rest; for a goal, the gate point.
    stem: str
    stem_lines: bytes
    stem_end: Point
    third: Direction | None

    @property
    def digits(self) -> str:
        return self.stem if self.third is None else self.stem + _DIGITS[self.third]

    def lines_after(self) -> bytearray:
        _, _, lines, start, direction = self
        free = bytearray(lines)
        if direction is not None:
            free[start] ^= BIT_OUT[direction]
            free[start + STEP[direction]] ^= BIT_IN[direction]
        return free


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


def options(free: Lines, ball: Point, mover: Side, rules: Rules) -> Iterator[Option]:
    scratch = bytearray(free)
    for digits, start, whole in _stems(scratch, ball, mover, rules):
        lines = bytes(scratch)
        if whole:
            yield Option(start, digits, lines, start, None)
            continue
        for direction in DIRECTIONS_IN[lines[start]]:
            rest = start + STEP[direction]
            if lines[rest] == BIT_IN[direction] and rest not in GATES:
                side = carried_for(mover, PARTS_OF_A_MOVE, rules)
                stuck = Option(rest, digits, lines, start, direction).lines_after()
                rest = carry(stuck, rest, side, direction).to
            yield _new(Option, (rest, digits, lines, start, direction))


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
