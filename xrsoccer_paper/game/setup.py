"""A set-up: what stands on a sheet, before anybody has checked that it can be played."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.pitch import GATES, NAMES, Part, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules, Side


class Setup(NamedTuple):
    lines: Iterable[Part] = ()
    ball: Point = pitch.CENTRE
    turn: Side = "home"

    def position(self, rules: Rules) -> Position:
        """The position to play from, or a `bad-position` fault."""
        free, ball = pitch.with_lines(pitch.EMPTY, self.lines), self.ball
        if ball in GATES:
            raise BadPosition(f"The ball cannot rest on {NAMES[ball]}, a gate point.")
        if not free[ball]:
            cause = f"The ball cannot rest on {NAMES[ball]}: no free line is left there."
            raise BadPosition(cause, "To see where it is carried, use: xrsoccer carry")
        return Position(rules, free, ball, self.turn)
