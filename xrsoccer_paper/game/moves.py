"""Every legal move of a position, without the cost of a report for each.

A stem is the digits of the lines of a move that have been drawn so far.
"""

from functools import cache

from xrsoccer_paper.game.carry import carry
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, DIRECTIONS_IN, GATES, STEP, Direction, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE


def legal_moves(position: Position) -> list[str]:
    """The legal moves as digits, in ascending order."""
    if position.winner:
        return []
    return _moves_from(position, position.free, position.ball, stem="")


def _moves_from(position: Position, free: bytes | bytearray, ball: Point, stem: str) -> list[str]:
    """The moves that begin with `stem`, which left the lines as `free` and the ball on `ball`."""
    lines_left = PARTS_OF_A_MOVE - len(stem)
    if lines_left == 1:
        return list(_with_last_line(stem, free[ball]))
    moves: list[str] = []
    for digits, direction in _with_next_line(stem, free[ball]):
        end = ball + STEP[direction]
        free_at_end = free[end] ^ BIT_IN[direction]
        if end in GATES:
            moves.append(digits)
        elif free_at_end and lines_left == 2:
            # Nearly all moves are found here. It saves drawing the line on a copy of `free`.
            moves += _with_last_line(digits, free_at_end)
        elif free_at_end or position.rules.after_carry == "continue":
            after = bytearray(free)
            after[ball] ^= BIT_OUT[direction]
            after[end] = free_at_end
            if not free_at_end:
                end = carry(after, end, position.turn, direction).to
            moves += _moves_from(position, after, end, digits)
        else:
            moves.append(digits)  # The ball is stuck, and the carry ends the move.
    return moves


@cache
def _with_next_line(stem: str, free_directions: int) -> tuple[tuple[str, Direction], ...]:
    """Each stem that is one line longer, and the direction of that line."""
    return tuple((f"{stem}{direction}", direction) for direction in DIRECTIONS_IN[free_directions])


@cache
def _with_last_line(stem: str, free_directions: int) -> tuple[str, ...]:
    """The moves that one more line makes of a stem. Any free direction will do."""
    return tuple(f"{stem}{direction}" for direction in DIRECTIONS_IN[free_directions])
