"""A game's mistakes, as far as exhaustive search proves them."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from xrsoccer_paper.base.words import counted
from xrsoccer_paper.computer.player import pick
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import Remark, heading, says

Kind = Literal["missed-goal", "missed-forced-goal", "gave-goal-away"]

NOTHING_FOUND = "No goal was missed, and none was given away that could have been stopped."


class Finding(NamedTuple):
    kind: Kind
    played: Report
    better: str
    punishment: str | None = None  # The opponent's goal in one.

    def words(self) -> str:
        move = self.played.digits
        if self.kind == "missed-goal":
            return f"{move} misses a goal: {self.better} scores."
        if self.kind == "missed-forced-goal":
            return f"{move} misses a forced goal: after {self.better}, no reply can stop one."
        harm = f"allows the goal {self.punishment}" if self.punishment else "is an own goal"
        return f"{move} {harm}. {self.better} was better."

    def as_json(self) -> Json:
        played = self.played
        move = {"number": played.number, "player": played.player, "move": played.digits}
        return {**move, "kind": self.kind, "better": self.better, "message": self.words()}


def review(game: Game, on_move: Callable[[], None] = lambda: None) -> Iterator[Finding]:
    position = game.start
    for played in game.moves:
        tactics, position = Tactics(position), played.after
        if played.digits not in tactics.goals:
            yield from _findings(played, tactics)
        on_move()


def _findings(played: Report, tactics: Tactics) -> Iterator[Finding]:
    winning = tactics.goals or tactics.forcing
    if winning and played.digits not in winning:
        yield Finding(
            "missed-goal" if tactics.goals else "missed-forced-goal", played, min(winning, key=len)
        )
    if not tactics.is_safe(played.digits) and (winning or tactics.safe):
        better = min(winning, key=len) if winning else pick(tactics, "normal", random.Random(0))
        punishment = None if played.goal else min(Tactics(played.after).goals, key=len)
        yield Finding("gave-goal-away", played, better, punishment)


def review_remarks(record: Record, findings: Sequence[Finding]) -> list[Remark]:
    remarks = [
        Remark(
            f"Move {found.played.number}", f"{record.name(found.played.player)}: {found.words()}"
        )
        for found in findings
    ]
    moves = len({finding.played.number for finding in findings})
    total = f"{counted(moves, 'move')} could have been better." if moves else NOTHING_FOUND
    return [says(heading(record)), *remarks, says(total)]
