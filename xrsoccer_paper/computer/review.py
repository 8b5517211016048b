"""A game's mistakes, as far as exhaustive search proves them."""

import random
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from xrsoccer_paper.computer.player import pick
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.records.log import Log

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


def review(log: Log, on_move: Callable[[], None] = lambda: None) -> Iterator[Finding]:
    position = Position(log.position.rules)
    for played in log.position.history:
        tactics = Tactics(position)
        position.play(played.directions)
        if played.digits not in tactics.goals:
            yield from _findings(played, tactics, position)
        on_move()


def _findings(played: Report, tactics: Tactics, after: Position) -> Iterator[Finding]:
    winning = tactics.goals or tactics.forcing
    if winning and played.digits not in winning:
        yield Finding(
            "missed-goal" if tactics.goals else "missed-forced-goal", played, min(winning, key=len)
        )
    if not tactics.is_safe(played.digits) and (winning or tactics.safe):
        better = min(winning, key=len) if winning else pick(tactics, "normal", random.Random(0))
        punishment = None if played.goal else min(Tactics(after).goals, key=len)
        yield Finding("gave-goal-away", played, better, punishment)


def variation(log: Log, number: int, *moves: str) -> Log:
    """The game with `moves` in place of move `number` and all after it."""
    other = Log.at(log.position.after(number - 1), log.tags)
    for move in moves:
        other.position.play(directions_in(move))
    return other
