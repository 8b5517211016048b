"""A position and the moves that led to it: the one place where a move is played."""

from xrsoccer_paper.game import illegal, pitch
from xrsoccer_paper.game.carry import Carry, carried_for, carry
from xrsoccer_paper.game.goals import goal_at
from xrsoccer_paper.game.illegal import Attempt
from xrsoccer_paper.game.pitch import BIT_IN, BIT_OUT, GATES, STEP, Direction, Part, Point
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE, Rules, Score, Side


class Position:
    __slots__ = ("ball", "free", "history", "resigned", "rules", "score", "turn", "winner")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.free = bytearray(pitch.EMPTY)
        self.ball = pitch.CENTRE
        self.turn: Side = "home"  # Means nothing once there is a winner.
        self.score = Score()
        self.winner: Side | None = None
        self.resigned: Side | None = None
        self.history: list[Report] = []

    def play(self, directions: tuple[Direction, ...]) -> Report:
        """Play a move, or raise `IllegalMove` and change nothing."""
        if self.winner:
            raise illegal.game_over(self.winner)
        free, ball, mover = self.free, self.ball, self.turn
        parts: list[Part] = []
        yellow: tuple[Point, ...] = ()
        carries: tuple[Carry, ...] = ()
        parts_left = PARTS_OF_A_MOVE
        for direction in directions:
            if not parts_left:
                raise illegal.too_long(self._abandon(parts, carries, ball, direction))
            if not free[ball] & BIT_OUT[direction]:
                attempt = self._abandon(parts, carries, ball, direction)
                raise illegal.no_free_line(attempt, direction, self.history)
            start, ball = ball, ball + STEP[direction]
            free[start] ^= BIT_OUT[direction]
            free[ball] ^= BIT_IN[direction]
            parts.append((start, ball))
            parts_left -= 1
            if not free[start]:
                yellow += (start,)
            if not free[ball]:
                yellow += (ball,)
            if ball in GATES:
                parts_left = 0
            elif not free[ball]:
                side = carried_for(mover, len(parts), self.rules)
                carries += (carry(free, ball, side, direction),)
                ball = carries[-1].to
                if self.rules.after_carry == "pass":
                    parts_left = 0
        if parts_left:
            raise illegal.too_short(self._abandon(parts, carries, ball, None))

        goal = None
        self.turn = OPPONENT[mover]
        if ball in GATES:
            goal = goal_at(ball, mover, free, self.score, self.rules)
            self.score = self.score.with_goal(goal.scorer)
            self.turn = OPPONENT[goal.scorer]
            if goal.restart is None:
                self.winner = goal.scorer
            else:
                ball = goal.restart
        self.ball = ball
        number = len(self.history) + 1
        fields = (number, mover, directions, parts, yellow, carries, goal, ball, self.score)
        report = tuple.__new__(Report, fields)  # Report(*fields), in a third of the time.
        self.history.append(report)
        return report

    def resign(self, side: Side) -> None:
        if self.winner:
            raise illegal.game_over(self.winner)
        self.resigned, self.winner = side, OPPONENT[side]

    def undo(self) -> Report | None:
        """Take back a resignation, or else the last move, whose report is returned."""
        self.winner = None
        if self.resigned:
            self.resigned = None
            return None
        report = self.history.pop()
        for part in report.parts:
            pitch.toggle(self.free, part)
        self.ball, self.turn = report.start, report.player
        self.score = self.history[-1].score if self.history else Score()
        return report

    def preview(self, directions: tuple[Direction, ...]) -> Report:
        """The report of a move, without playing it."""
        report = self.play(directions)
        self.undo()
        return report

    def copy(self) -> "Position":
        twin = Position(self.rules)
        twin.free, twin.history = self.free[:], self.history[:]
        twin.ball, twin.turn, twin.score = self.ball, self.turn, self.score
        twin.winner, twin.resigned = self.winner, self.resigned
        return twin

    def after(self, moves: int) -> "Position":
        """A copy of this game as it stood after its first `moves` moves."""
        earlier = self.copy()
        while len(earlier.history) > moves:
            earlier.undo()
        return earlier

    def _abandon(
        self, parts: list[Part], carries: tuple[Carry, ...], ball: Point, refused: Direction | None
    ) -> Attempt:
        for part in parts:
            pitch.toggle(self.free, part)
        return Attempt(parts, carries, ball, refused)
