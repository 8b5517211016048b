"""A game's proved mistakes, its balance, and the moves at which that turned."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.computer.analysis import Analysis, Idea
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Position, Report

Kind = Literal["missed-goal", "missed-forced-goal", "gave-goal-away", "allowed-forced-goal"]

WIDEST_LEAD = 9.0  # In ranks: from the centre to a gate. A sure goal counts as this.
# In guesses. The balance of a long game gets no more of them than that of a short one.
BALANCE, CLOSE_LOOK, BETTER_MOVE = 1_800_000, 150_000, 5_000
_MOST_FOR_A_POSITION = 30_000
_SUSPECTS, _TURNING_POINTS, _LEAST_LOSS = 6, 3, 1.0


class Finding(NamedTuple):
    kind: Kind
    played: Report
    better: str
    punishment: str | None = None  # The opponent's goal in one, or the move that forces one.

    @property
    def harm(self) -> Message:
        is_own_goal = self.kind == "gave-goal-away" and not self.punishment
        key = "gave_own_goal" if is_own_goal else self.kind.replace("-", "_")
        moves = {"move": self.played.digits, "better": self.better, "reply": self.punishment}
        return Message(f"review.{key}", **moves)

    @property
    def message(self) -> Message:
        names_better = self.kind in ("missed-goal", "missed-forced-goal")
        return Joined(self.harm, "" if names_better else Message("review.better", move=self.better))


class TurningPoint(NamedTuple):
    played: Report
    sequel: Idea  # Of the move that was played.
    better: Idea

    @property
    def lost(self) -> float:
        return round(_lead(self.better.value) - _lead(self.sequel.value), 1)


class Review(NamedTuple):
    findings: list[Finding]
    turning_points: list[TurningPoint]
    balance: list[float]  # Home's lead in ranks after each move; the first is before any.


def steps_of_review(game: Game) -> int:
    """For a progress bar. The close looks count as much as the pass through the game."""
    return 2 * len(game.moves)


def review(game: Game, advance: Callable[[int], None] = lambda steps: None) -> Review:
    effort = min(_MOST_FOR_A_POSITION, BALANCE // (len(game.moves) + 1))
    findings, losses = list[Finding](), dict[int, float]()
    tactics = Tactics(game.start)
    before = _balance(tactics, effort)
    balance = [before]
    for played in game.moves:
        reply = Tactics(played.after)
        found = [] if played.digits in tactics.goals else list(_findings(played, tactics, reply))
        after = _balance(reply, effort)
        if played.goal:
            balance.append(WIDEST_LEAD if played.goal.scorer == "home" else -WIDEST_LEAD)
        else:
            balance.append(after)
            if not found:
                losses[played.number] = (before - after) * (1 if played.player == "home" else -1)
        findings += found
        tactics, before = reply, after
        advance(1)
    points: list[TurningPoint] = []
    for number in sorted(losses, key=lambda number: -losses[number])[:_SUSPECTS]:
        points += _close_look(game.before(number).position, game.moves[number - 1])
        advance(len(game.moves) // _SUSPECTS)
    points = sorted(points, key=lambda point: -point.lost)[:_TURNING_POINTS]
    return Review(findings, sorted(points, key=lambda point: point.played.number), balance)


def _best(tactics: Tactics, guesses: int, among: Sequence[str] = ()) -> Idea:
    analysis = Analysis(tactics, Effort(guesses), random.Random(0), among=among)
    return analysis.idea(analysis.best[0])


def _lead(ranks: float) -> float:
    return max(-WIDEST_LEAD, min(WIDEST_LEAD, ranks))


def _balance(tactics: Tactics, guesses: int) -> float:
    if tactics.position.winner:
        return 0.0
    analysis = Analysis(tactics, Effort(guesses), random.Random(0))
    lead = _lead(analysis.in_ranks(analysis.best[0]))
    return lead if tactics.position.turn == "home" else -lead


def _close_look(position: Position, played: Report) -> Iterator[TurningPoint]:
    """The quick look that made a move suspect is often wrong."""
    tactics = Tactics(position)
    better = _best(tactics, CLOSE_LOOK)
    if better.move != played.digits and tactics.is_safe(better.move):
        point = TurningPoint(played, _best(tactics, CLOSE_LOOK // 2, [played.digits]), better)
        if point.lost >= _LEAST_LOSS:
            yield point


def _findings(played: Report, tactics: Tactics, reply: Tactics) -> Iterator[Finding]:
    winning = min(tactics.goals or tactics.forcing or [""], key=len)
    if winning and played.digits not in (tactics.goals or tactics.forcing):
        yield Finding("missed-goal" if tactics.goals else "missed-forced-goal", played, winning)
    if tactics.is_safe(played.digits):
        return
    better = winning or _best(tactics, BETTER_MOVE).move
    if not tactics.is_safe(better):
        return
    if tactics.allows(played.digits) == 2:
        yield Finding("allowed-forced-goal", played, better, reply.forcing[0])
    else:
        punishment = None if played.goal else min(reply.goals, key=len)
        yield Finding("gave-goal-away", played, better, punishment)
