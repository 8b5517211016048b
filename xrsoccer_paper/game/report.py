"""What a move did. Words, JSON and figures are three views of this."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.goals import Goal
from xrsoccer_paper.game.pitch import Direction, Part, Point
from xrsoccer_paper.game.rules import Score, Side


class Report(NamedTuple):
    number: int
    player: Side
    directions: tuple[Direction, ...]
    parts: Sequence[Part]
    new_yellow: tuple[Point, ...]
    carries: tuple[Carry, ...]
    goal: Goal | None
    ball: Point  # After any carry or restart.
    score: Score

    @property
    def start(self) -> Point:
        return self.parts[0][0]

    @property
    def digits(self) -> str:
        return "".join(map(str, self.directions))


def strokes(parts: Sequence[Part]) -> list[list[Point]]:
    """The points passed without lifting the pencil: one list, unless a carry came in between."""
    runs: list[list[Point]] = []
    for start, end in parts:
        if not runs or runs[-1][-1] != start:
            runs.append([start])
        runs[-1].append(end)
    return runs
