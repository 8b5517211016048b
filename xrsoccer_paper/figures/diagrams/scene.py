"""What a figure shows: a stretch of a game, and the position after it."""

import math
from collections.abc import Mapping, Sequence, Set
from typing import Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.game.pitch import ATTACKED_BY, GATES, Part, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.records.log import Log

Split = int | Literal["goal"]

_MOST_NUMBERED = 20
_MOST_TO_A_GOAL_FIGURE = 16


class Scene(NamedTuple):
    log: Log
    position: Position
    moves: Sequence[Report]  # Those in focus; earlier ones are the past.
    is_whole: bool = False
    numbered: bool = True
    figure: int | None = None
    fault: Fault | None = None  # Of the record, right after these moves.
    marks: Mapping[Point, str] = {}
    caption: str | None = None
    heading: str = ""  # Of a caption of one's own.
    also_shown: Set[Point] = frozenset()
    past_matters: bool = False  # The reader must see which lines are free.

    @property
    def refused(self) -> list[Part]:
        return refused_parts(self.fault)

    @property
    def start(self) -> Point | None:
        return self.moves[0].start if self.moves else None

    @property
    def new_yellow(self) -> list[Point]:
        return [point for move in self.moves for point in move.new_yellow]

    @property
    def goals(self) -> list[Point]:
        return sorted({move.goal.at for move in self.moves if move.goal})

    @property
    def restarts(self) -> list[Point]:
        goals = (move.goal for move in self.moves if move.goal)
        return sorted({goal.restart for goal in goals if goal.restart is not None})

    @property
    def action(self) -> set[Point]:
        """Every point that must be in the picture."""
        parts = [*self.refused, *(part for move in self.moves for part in move.parts)]
        points = {point for part in parts for point in part}
        points |= {gate for point in points & GATES.keys() for gate in ATTACKED_BY[GATES[point]]}
        return points | {
            *self.also_shown,
            self.position.ball,
            *self.marks,
            *(move.ball for move in self.moves),
        }


def whole_game(log: Log) -> Scene:
    moves = log.position.history
    return Scene(log, log.position, moves, is_whole=True, numbered=len(moves) <= _MOST_NUMBERED)


def stretch(log: Log, first: int, last: int) -> Scene:
    return Scene(log, log.position.after(last), log.position.history[first - 1 : last])


def split_up(log: Log, first: int, last: int, split: Split) -> list[Scene]:
    if split == "goal":
        ends = _goal_ends(log.position.history[first - 1 : last])
    else:
        ends = [*range(first + split - 1, last, split), last]
    starts = [first, *(end + 1 for end in ends)]
    return [
        stretch(log, start, end)._replace(figure=number)
        for number, (start, end) in enumerate(zip(starts, ends, strict=False), 1)
    ]


def _goal_ends(moves: Sequence[Report]) -> list[int]:
    """The last move of each figure: at every goal, and evenly in between where that is long."""
    ends, before = [], moves[0].number - 1
    for move in moves:
        if move.goal or move is moves[-1]:
            length = move.number - before
            figures = math.ceil(length / _MOST_TO_A_GOAL_FIGURE)
            ends += [before + length * n // figures for n in range(1, figures + 1)]
            before = move.number
    return ends
