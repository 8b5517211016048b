"""A position, and the one place where a move is played and a goal is scored."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from xrsoccer_paper.game import illegal, pitch
from xrsoccer_paper.game.carry import Carry, carried_for, carry, no_open_point
from xrsoccer_paper.game.illegal import Attempt
from xrsoccer_paper.game.pitch import GATES, NAMES, STEP, WAYS, Direction, Part, Point, Step
from xrsoccer_paper.game.rules import FACING, OPPONENT, PARTS_OF_A_MOVE, Rules, Score, Side

# Reading a record is mostly `Position.play`, which is why it keeps these two tricks.
# A step that leads nowhere has no bit, so the one test for a free line refuses it too.
_NO_WAY: pitch.Way = ((0, 0), 0, 0, 0, 0)
# This makes a named tuple in a third of the time of calling its class.
_new = tuple.__new__

_DIGIT_OF_STEP = {step: str(direction) for direction, step in enumerate(STEP)}


class Goal(NamedTuple):
    scorer: Side  # Whom it counts for, whoever drew it.
    own: bool
    at: Point
    restart: Point | None  # None for the winning goal.


def goal_at(gate: Point, mover: Side, free: bytearray, score: Score, rules: Rules) -> Goal:
    """The goal of a line that ends on `gate`, with `score` as it was before."""
    scorer = pitch.GATES[gate]
    wins = score.of(scorer) + 1 == rules.goals
    restart = None if wins else restart_point(free, OPPONENT[scorer])
    return Goal(scorer, own=scorer != mover, at=gate, restart=restart)


def restart_point(free: bytearray, side: Side) -> Point:
    """The open point from which `side` plays on after conceding a goal."""
    for point in _most_central_first(side):
        if free[point]:
            return point
    raise no_open_point()


@cache
def _most_central_first(side: Side) -> list[Point]:
    centre_column, centre_row = pitch.coordinates(pitch.CENTRE)

    def grades(point: Point) -> tuple[int, ...]:
        column, row = pitch.coordinates(point)
        right = (column - centre_column) * FACING[side]
        ahead = (row - centre_row) * FACING[side]
        return right**2 + ahead**2, abs(ahead), -ahead, -right

    return sorted(pitch.FIELD, key=grades)


class Position(NamedTuple):
    """The sheet at one moment. It knows nothing of the moves that led to it."""

    rules: Rules
    free: bytes = pitch.EMPTY
    ball: Point = pitch.CENTRE
    turn: Side = "home"  # Means nothing once there is a winner.
    score: Score = Score()
    winner: Side | None = None
    next_move: int = 1

    def play(
        self, steps: Iterable[Step], earlier: Sequence["Report"] = (), as_needed: bool = False
    ) -> "Report":
        """What a move does, with the position after it; or raise `IllegalMove`.

        A refusal names the move among `earlier` that is in the way. With `as_needed`, no step is
        taken past the move's end.
        """
        rules, free_before, ball, mover, score, winner, number = self
        if winner:
            raise illegal.game_over(winner)
        free = bytearray(free_before)
        turn = OPPONENT[mover]
        goal = None
        parts: list[Part] = []
        yellow: tuple[Point, ...] = ()
        carries: tuple[Carry, ...] = ()
        parts_left = PARTS_OF_A_MOVE
        for step in steps:
            part, end, direction, bit_out, bit_in = WAYS[ball].get(step, _NO_WAY)
            free_at_start = free[ball]
            if not (parts_left and free_at_start & bit_out):
                if step == NAMES[ball]:
                    continue  # The point where the ball stands draws nothing.
                attempt = Attempt(parts, carries, ball)
                drawn_by = ((move.number, move.parts) for move in earlier)
                raise illegal.refused_step(attempt, step, not parts_left, drawn_by)

            free_at_start ^= bit_out
            free_at_end = free[end] ^ bit_in
            free[ball] = free_at_start
            free[end] = free_at_end
            parts.append(part)
            parts_left -= 1
            if not free_at_start:
                yellow += (ball,)
            if not free_at_end:
                yellow += (end,)
            ball = end

            if end in GATES:
                goal = goal_at(end, mover, free, score, rules)
                score = score.with_goal(goal.scorer)
                turn = OPPONENT[goal.scorer]
                parts_left = 0
                if goal.restart is None:
                    winner = goal.scorer
                else:
                    ball = goal.restart
            elif not free_at_end:
                carried = carry(free, end, carried_for(mover, len(parts), rules), direction)
                carries += (carried,)
                ball = carried.to
                if rules.after_carry == "pass":
                    parts_left = 0
            if as_needed and not parts_left:
                break
        if parts_left:
            raise illegal.too_short(Attempt(parts, carries, ball))
        after = _new(Position, (rules, bytes(free), ball, turn, score, winner, number + 1))
        return _new(Report, (number, mover, parts, yellow, carries, goal, after))


class Report(NamedTuple):
    """What a move did. Words, JSON and figures are three views of this."""

    number: int
    player: Side
    parts: Sequence[Part]
    new_yellow: tuple[Point, ...]
    carries: tuple[Carry, ...]
    goal: Goal | None
    after: Position

    @property
    def start(self) -> Point:
        start, _ = self.parts[0]
        return start

    @property
    def ball(self) -> Point:
        """Where the ball rests, after any carry or restart."""
        return self.after.ball

    @property
    def score(self) -> Score:
        return self.after.score

    @property
    def directions(self) -> tuple[Direction, ...]:
        return tuple([STEP.index(end - start) for start, end in self.parts])

    @property
    def digits(self) -> str:
        return "".join([_DIGIT_OF_STEP[end - start] for start, end in self.parts])
