"""How hard some moves are to follow in one figure, and where to break them up."""

from collections.abc import Sequence

from xrsoccer_paper.game.pitch import Part, coordinates, strokes
from xrsoccer_paper.game.position import Report

_EASY = 24  # The load of a figure that is followed at a glance.
_THICKET = 4 * _EASY
_LOAD_OF_A_CARRY = 3
_ROWS_AT_FULL_SIZE = 11  # A taller figure is printed smaller.


def load(moves: Sequence[Report]) -> float:
    """Counts what the eye must sort out: moves, carries, and places where lines meet or cross."""
    points = [point for move in moves for stroke in strokes(move.parts) for point in stroke[1:]]
    middles = [_doubled_middle(line) for move in moves for line in move.parts]
    meetings = len(points) - len(set(points))
    crossings = len(middles) - len(set(middles))
    carries = [carry for move in moves for carry in move.carries]
    shown = [moves[0].start, *points, *(carry.to for carry in carries)]
    rows = [row for _, row in map(coordinates, shown)]
    shrinking = max(1, (max(rows) - min(rows) + 1) / _ROWS_AT_FULL_SIZE)
    return (len(moves) + meetings + crossings + _LOAD_OF_A_CARRY * len(carries)) * shrinking


def is_thicket(moves: Sequence[Report]) -> bool:
    return bool(moves) and load(moves) > _THICKET


def easy_stretches(moves: Sequence[Report]) -> list[Sequence[Report]]:
    """Breaks the moves into as few easy figures as will do, and spreads the load among them."""
    fewest = _filled(moves, _EASY)
    for most in range(_EASY // 2, _EASY, 2):
        stretches = _filled(moves, most)
        if len(stretches) == len(fewest):
            return stretches
    return fewest


def _filled(moves: Sequence[Report], most: int) -> list[Sequence[Report]]:
    """Each stretch takes moves until the next would bring its load over `most`."""
    stretches = [[moves[0]]]
    for move in moves[1:]:
        if load([*stretches[-1], move]) > most:
            stretches.append([])
        stretches[-1].append(move)
    return list(stretches)


def _doubled_middle(line: Part) -> tuple[int, int]:
    """Only two diagonals that cross have the same middle."""
    (column, row), (next_column, next_row) = map(coordinates, line)
    return column + next_column, row + next_row
