"""Carry drills: moves from played-out games that get the ball stuck. Where does it go?

Left alone, a game seldom meets the rare carries, and only in a thicket of lines. So both players
of these games head for a few target points and use up their lines.
"""

import random
from collections.abc import Iterator
from typing import Literal, NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.computer import Level
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, explain, leaning
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import CENTRE, FIELD, GATES, NAMES, ROWS, STEP, Direction, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import Rules, side_name
from xrsoccer_paper.reports.verdict import why

# What decides a carry: the distance, the row, one of the three ties between east and west, or
# that the ball must go back.
Case = Literal["nearest", "ranks", "side", "middle", "right", "back"]
_CASES: dict[Level, tuple[Case, ...]] = {
    "easy": ("nearest",),
    "normal": ("ranks", "side"),
    "strong": ("middle", "right", "back"),
}

_STEPS_IN_VIEW = 3
_MOST_MOVES = 70
_MOST_DRAWN = 0.4  # Of the lines in view.
_MOST_NEIGHBOURS_AS_TARGETS = 3
_SHARE_IN_THE_CENTRE = 0.2
_WHIM = 1.6  # How many steps of a detour a player may take for no reason.
# An odd number of lines meets on an edge, so the ball gets stuck there. So it does where it starts.
_EDGE = [point for point in FIELD if pitch.EMPTY[point].bit_count() % 2]
# On column g that is g10, and then a point that the ball was carried to.
_CENTRAL_CROSS = [pitch.POINT_NAMED[name] for name in ("g10", "f10", "h10", "g11", "g9")]


class Drill(NamedTuple):
    game: Game  # The game so far, without the move that gets stuck.
    report: Report  # Of that move.

    @property
    def move(self) -> str:
        return self.report.digits

    @property
    def carry(self) -> Carry:
        return self.report.carries[0]

    @property
    def to(self) -> Point:
        return self.carry.to

    @property
    def stuck(self) -> Position:
        """The position to show: the move is drawn, and the ball is not yet lifted."""
        return self.report.after._replace(ball=self.carry.stuck, turn=self.report.player)

    @property
    def case(self) -> Case:
        reason = explain(self.carry)
        if reason.goes_back:
            return "back"
        if reason.test == "side":
            tie_break, _ = leaning(self.carry.stuck, self.carry.made_for, self.carry.heading)
            return tie_break
        return "ranks" if reason.test == "ranks" else "nearest"

    @property
    def in_view(self) -> set[Point]:
        """The points to show: the same for each drill of a level, so they give nothing away.

        The rare cases need whole rows, to see where column g is and whether anything is open.
        """
        stuck = self.carry.stuck
        if self.case in _CASES["strong"]:
            return {point for point in pitch.POINTS if _rows_apart(point, stuck) <= _STEPS_IN_VIEW}
        return set(_within(_STEPS_IN_VIEW, of=stuck))

    @property
    def task(self) -> Message:
        side = self.carry.made_for
        start, end = self.report.parts[-1]
        return Joined(
            Message("drill.stuck", name=side_name(side), start=NAMES[start], at=NAMES[end]),
            Message(f"drill.attacks_{side}", name=side_name(side)),
            Message("drill.where"),
        )

    @property
    def answer(self) -> Message:
        """Where the ball goes, and which step of the rules page decides that."""
        step = Message(f"drill.step_{self.case}")
        return Message("drill.answer", stuck=NAMES[self.carry.stuck], to=NAMES[self.to], step=step)

    @property
    def why(self) -> Message:
        return why(self.carry, side_name(self.carry.made_for))


def drills(level: Level, seed: int) -> Iterator[Drill]:
    """Endless drills, each from a game of its own. The level's cases come equally often.

    A case does not have the same stuck point, answer or player twice running.
    """
    rng = random.Random(seed)
    cases = _CASES[level]
    last_carries: dict[Case, Carry] = {}
    while True:
        for case in rng.sample(cases, len(cases)):
            drill = _find(case, rng, unlike=last_carries.get(case))
            last_carries[case] = drill.carry
            yield drill


def _find(case: Case, rng: random.Random, unlike: Carry | None) -> Drill:
    while True:
        for drill in _in_one_game(_targets(case, rng), rng):
            if unlike and _is_alike(drill.carry, unlike):
                continue
            if drill.case == case and _is_readable(drill):
                return drill


def _is_alike(carry: Carry, other: Carry) -> bool:
    return carry.stuck == other.stuck or carry.to == other.to or carry.made_for == other.made_for


def _targets(case: Case, rng: random.Random) -> list[Point]:
    """Points that may bring about the case, as they turn yellow."""
    if case == "back":
        end_row = rng.choice((0, ROWS - 1))
        return [point for point in FIELD if pitch.coordinates(point)[1] == end_row]
    if case == "right":
        return _CENTRAL_CROSS
    middle = CENTRE if rng.random() < _SHARE_IN_THE_CENTRE else rng.choice(_EDGE)
    neighbours = [point for point in _within(1, of=middle) if point not in GATES]
    return [middle, *rng.sample(neighbours, rng.randint(0, _MOST_NEIGHBOURS_AS_TARGETS))]


def _in_one_game(targets: list[Point], rng: random.Random) -> Iterator[Drill]:
    game = Game(Position(Rules()))
    while targets and len(game.moves) < _MOST_MOVES and not game.position.winner:
        report = game.play(_lines_towards(targets, game.position, rng), as_needed=True)
        if report.carries:
            yield Drill(game.before(report.number), report)
        targets = [point for point in targets if game.position.free[point]]


def _lines_towards(
    targets: list[Point], position: Position, rng: random.Random
) -> Iterator[Direction]:
    """The lines of a move, for as long as it asks for more."""
    free = position.free
    ball = position.ball
    while True:
        costs = {
            direction: _detour(ball, ball + STEP[direction], targets) + rng.uniform(0, _WHIM)
            for direction in pitch.DIRECTIONS_IN[free[ball]]
        }
        best = min(costs, key=lambda direction: costs[direction])
        yield best
        free = pitch.with_lines(free, [(ball, ball + STEP[best])])
        ball += STEP[best]


def _detour(start: Point, end: Point, targets: list[Point]) -> int:
    """How far a line is from using up a target. A goal sends the ball a long way off."""
    if start in targets:
        return 0
    if end in GATES:
        return ROWS
    return min(pitch.steps_between(end, target) for target in targets)


def _is_readable(drill: Drill) -> bool:
    """Whether the answer and its rival are well inside the picture, and that is no thicket."""
    rivals = {drill.to, explain(drill.carry).runner_up}
    if not rivals.issubset(_within(_STEPS_IN_VIEW - 1, of=drill.carry.stuck)):
        return False
    in_view = drill.in_view
    lines = sum(pitch.EMPTY[point].bit_count() for point in in_view)
    free = sum(drill.carry.free[point].bit_count() for point in in_view)
    return lines - free <= _MOST_DRAWN * lines


def _within(steps: int, *, of: Point) -> list[Point]:
    return [point for point in pitch.POINTS if pitch.steps_between(point, of) <= steps]


def _rows_apart(point: Point, other: Point) -> int:
    _, row = pitch.coordinates(point)
    _, other_row = pitch.coordinates(other)
    return abs(row - other_row)
