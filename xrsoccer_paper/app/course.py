"""The course: the lessons of `course.toml`, and how a try at one is judged."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from xrsoccer_paper.app.drilling import objection
from xrsoccer_paper.app.solving import cause_for_learner
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.computer.drills import Drill
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import directions_in, parse_move
from xrsoccer_paper.game.pitch import POINT_NAMED, Point, strokes
from xrsoccer_paper.game.points import parse_point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import Rules, side_name
from xrsoccer_paper.reports.verdict import stroke_words

Aim = Literal["reach", "goal", "own_goal", "yellow", "carry", "call", "defend"]


class Judgement(NamedTuple):
    is_right: bool
    says: Text
    move: Report | None = None  # The try, if it was a legal move.
    reply: Report | None = None  # The goal that this move allows.
    refusal: Fault | None = None  # Of the try, if it was not legal.
    point: Point | None = None  # The try, if it was a point.


@dataclass(frozen=True)
class Lesson:
    """One step of the course. `course.toml` explains the fields."""

    name: str
    aim: Aim
    solution: str
    moves: str = ""
    goals: int = 1
    star: str = ""

    @property
    def title(self) -> Message:
        return Message(f"course.{self.name}_title")

    @property
    def rule(self) -> Message:
        return Message(f"course.{self.name}_rule")

    @property
    def task(self) -> Message:
        name = side_name(self.solved.player)
        return Message(f"course.{self.aim}_task", name=name, move=self.solution)

    @property
    def game(self) -> Game:
        game = Game(Position(Rules(goals=self.goals)))
        for digits in self.moves.split():
            game.play(directions_in(digits))
        return game

    @property
    def solved(self) -> Report:
        return self.game.play(directions_in(self.solution))

    @property
    def drill(self) -> Drill:
        """Only a lesson on the carry has one."""
        return Drill(self.game, self.solved)

    @property
    def starred(self) -> Point | None:
        return POINT_NAMED.get(self.star)

    def game_after(self, move: Report) -> Game:
        game = self.game
        return Game(game.start, [*game.moves, move])

    def judge(self, typed: str) -> Judgement:
        """Judges a move in any notation, or for a carry the name of a point."""
        try:
            if self.aim == "carry":
                return self._judge_point(parse_point(typed))
            return self._judge_move(self.game.play(parse_move(typed).steps))
        except Fault as refusal:
            return Judgement(False, cause_for_learner(refusal), refusal=refusal)

    def _judge_point(self, point: Point) -> Judgement:
        drill = self.drill
        if point == drill.to:
            return Judgement(True, drill.why, point=point)
        return Judgement(False, objection(drill, point), point=point)

    def _judge_move(self, move: Report) -> Judgement:
        is_right = self._is_met_by(move)
        if move.goal and move.goal.own and not is_right:
            return Judgement(False, Message("course.own_goal_by_mistake"), move)
        outcome = "right" if is_right else "wrong"
        way = ", ".join(map(stroke_words, strokes(move.parts)))
        says = Message(f"course.{self.aim}_{outcome}", move=move.digits, way=way)
        reply = _scoring_reply(move) if self.aim == "defend" else None
        return Judgement(is_right, says, move, reply)

    def _is_met_by(self, move: Report) -> bool:
        match self.aim:
            case "reach":
                return move.ball == self.starred
            case "goal":
                return move.goal is not None and not move.goal.own
            case "own_goal":
                return move.goal is not None and move.goal.own
            case "yellow":
                return self.starred in move.new_yellow
            case "defend":
                return move.goal is None and _scoring_reply(move) is None
            case _:
                return move.digits == self.solution


@cache
def lessons(kind: Literal["step", "rare"] = "step") -> dict[str, Lesson]:
    """The steps of the course, or the rare carries, in order and by name."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {table["name"]: Lesson(**table) for table in tables[kind]}


def _scoring_reply(move: Report) -> Report | None:
    goals = Tactics(move.after).goals
    return move.after.play(directions_in(min(goals, key=len))) if goals else None
