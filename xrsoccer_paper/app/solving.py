"""A goal puzzle as somebody solves it, with the computer defending."""

from copy import copy
from functools import lru_cache
from typing import Literal

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.puzzles import Puzzle, best_defence, puzzles
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.notation import directions_in, parse_move
from xrsoccer_paper.game.pitch import NAMES, Part
from xrsoccer_paper.game.position import Report

State = Literal["begun", "defended", "solved", "missed", "own_goal", "escaped", "conceded"]


@lru_cache(maxsize=64)  # Each try asks for its puzzle again.
def numbered_puzzle(level: Level, number: int) -> Puzzle:
    """The first puzzle of the printed set whose seed is this number."""
    return next(puzzles(level, number))


def cause_for_learner(refusal: Fault) -> Text:
    """Why a try is refused, beside a board that marks the place and numbers no moves."""
    if refusal.code == "covers-line":
        return Message("solving.covers_line")
    return refusal.cause


class Solving:
    """Each move is judged by what happens on the board, so any true solution counts."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.game = copy(puzzle.game)
        self.solver = puzzle.game.position.turn

    @property
    def moves(self) -> list[Report]:
        """The solver's moves, and the computer's replies."""
        return self.game.moves[len(self.puzzle.game.moves) :]

    @property
    def latest(self) -> list[Report]:
        """The solver's last move, and any reply to it."""
        is_answered = self.moves and self.moves[-1].player != self.solver
        return self.moves[-2:] if is_answered else self.moves[-1:]

    @property
    def tried(self) -> list[str]:
        """The solver's moves, in digits."""
        return [move.digits for move in self.moves if move.player == self.solver]

    @property
    def state(self) -> State:
        if not self.moves:
            return "begun"
        last = self.moves[-1]
        if last.goal and last.goal.scorer == self.solver:
            return "solved"
        if last.player == self.solver:
            return "own_goal" if last.goal else "missed"
        if last.goal:
            return "conceded"
        return "defended" if Tactics(last.after).can_score else "escaped"

    @property
    def takes_move(self) -> bool:
        return self.state in ("begun", "defended")

    @property
    def news(self) -> Message:
        """The task, or what came of the last try."""
        if self.state == "begun":
            return Message("solving.score" if self.puzzle.goal_in == 1 else "solving.force")
        if self.state in ("missed", "escaped"):
            return Message(f"solving.{self.state}", at=NAMES[self.game.position.ball])
        return Message(f"solving.{self.state}")

    def play(self, typed: str) -> None:
        """Play a move and any reply to it, or raise a `Fault` and change nothing."""
        if not self.takes_move:
            raise Fault("game-over", Message("solving.over"))
        report = self.game.play(parse_move(typed).steps)
        if not report.goal and len(self.tried) < self.puzzle.goal_in:
            self.game.play(directions_in(best_defence(report.after)))

    def hint(self) -> Part:
        """The first line of a move that works."""
        return self.game.position.play(directions_in(self._right_move())).parts[0]

    def answer(self) -> list[Report]:
        """The moves from here to the goal, with the computer's reply."""
        shown = Solving(self.puzzle)
        shown.game = copy(self.game)
        while shown.takes_move:
            shown.play(shown._right_move())
        return shown.moves[len(self.moves) :]

    def caption(self, move: Report) -> Message:
        """What a move of the answer does."""
        if move.player != self.solver:
            return Message("solving.step_defence")
        return Message("solving.step_goal" if move.goal else "solving.step_force")

    def _right_move(self) -> str:
        if not self.moves:
            return self.puzzle.solutions[0]
        return min(Tactics(self.game.position).goals, key=len)
