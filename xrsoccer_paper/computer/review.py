"""A game's proved mistakes, its balance, and the moves at which that turned."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.computer.analysis import Analysis, Idea
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import Side

Kind = Literal["missed-goal", "missed-forced-goal", "gave-goal-away", "allowed-forced-goal"]

WIDEST_LEAD = 9.0  # In rows: from the centre to a gate. A sure goal counts as this.

# Efforts, in guesses.
BALANCE = 1_800_000  # For the balance of a whole game, however long,
_MOST_FOR_A_POSITION = 30_000  # and the most that one position gets of that.
CLOSE_LOOK = 150_000  # For a move that may be a turning point.
BETTER_MOVE = 5_000  # For a move to name in place of a proved mistake.

_MOST_SUSPECTS = 6  # The moves that get a close look.
_MOST_TURNING_POINTS = 3
_LEAST_LOSS = 1.0  # Of a turning point, in rows.


class Finding(NamedTuple):
    kind: Kind
    played: Report
    better: str
    punishment: str | None = None  # The opponent's goal in one, or the move that forces one.

    @property
    def harm(self) -> Message:
        is_own_goal = self.kind == "gave-goal-away" and not self.punishment
        key = "gave_own_goal" if is_own_goal else self.kind.replace("-", "_")
        return Message(
            f"review.{key}", move=self.played.digits, better=self.better, reply=self.punishment
        )

    @property
    def message(self) -> Message:
        if self.kind in ("missed-goal", "missed-forced-goal"):
            return self.harm  # It names the better move already.
        return Joined(self.harm, Message("review.better", move=self.better))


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
    balance: list[float]  # Home's lead in rows after each move; the first is before any.

    @property
    def mistakes(self) -> list[list[Finding]]:
        """The findings, move by move. One move may both miss a goal and allow one."""
        by_move = groupby(self.findings, lambda finding: finding.played.number)
        return [list(findings) for _number, findings in by_move]


def steps_of_review(game: Game) -> int:
    """The length of a progress bar. The close looks count as much as the pass through the game."""
    return 2 * len(game.moves)


def review(
    game: Game, advance: Callable[[int], None] = lambda steps: None, computer: Side | None = None
) -> Review:
    """Review a game, and tell `advance` of each few of its `steps_of_review` that are done.

    The side that the `computer` played has no turning points: they would crowd out the person's.
    """
    guesses = min(_MOST_FOR_A_POSITION, BALANCE // (len(game.moves) + 1))
    findings: list[Finding] = []
    losses: dict[int, float] = {}  # The rows that each move seems to lose, by its number.
    tactics = Tactics(game.start)
    before = _balance(tactics, guesses)
    balance = [before]
    for played in game.moves:
        reply = Tactics(played.after)
        mistakes = list(_findings(played, tactics, reply))
        findings += mistakes
        after = _balance(reply, guesses)
        if played.goal:
            balance.append(_seen_by(played.goal.scorer, WIDEST_LEAD))
        else:
            balance.append(after)
            if not mistakes and played.player != computer:
                losses[played.number] = _seen_by(played.player, before - after)
        tactics = reply
        before = after
        advance(1)
    return Review(findings, _turning_points(game, losses, advance), balance)


def is_as_good(tactics: Tactics, move: str, *, better: str, played: str) -> bool:
    """Whether `move` would do in place of `better` at a turning point, by a close look at each."""
    if move in (better, played):
        return move == better

    def lead_after(one_move: str) -> float:
        return _lead(_sequel(tactics, one_move).value)

    lead = lead_after(move)
    lead_of_better = lead_after(better)
    if lead >= lead_of_better:
        return True
    return lead_of_better - lead < _LEAST_LOSS and lead > lead_after(played)


def _turning_points(
    game: Game, losses: dict[int, float], advance: Callable[[int], None]
) -> list[TurningPoint]:
    """The few worst of the moves that seem to lose ground, in the order of the game."""
    suspects = sorted(losses, key=lambda number: -losses[number])[:_MOST_SUSPECTS]
    points = []
    for number in suspects:
        if point := _close_look(game.before(number).position, game.moves[number - 1]):
            points.append(point)
        advance(len(game.moves) // _MOST_SUSPECTS)
    worst = sorted(points, key=lambda point: -point.lost)[:_MOST_TURNING_POINTS]
    return sorted(worst, key=lambda point: point.played.number)


def _best(tactics: Tactics, guesses: int, among: Sequence[str] = ()) -> Idea:
    analysis = Analysis(tactics, Effort(guesses), random.Random(0), among=among)
    return analysis.idea(analysis.best[0])


def _sequel(tactics: Tactics, move: str) -> Idea:
    return _best(tactics, CLOSE_LOOK // 2, among=[move])


def _lead(rows: float) -> float:
    return max(-WIDEST_LEAD, min(WIDEST_LEAD, rows))


def _seen_by(side: Side, lead: float) -> float:
    """Home's lead as that of `side`, or the other way round."""
    return lead if side == "home" else -lead


def _balance(tactics: Tactics, guesses: int) -> float:
    """Home's lead in rows."""
    if tactics.position.winner:
        return 0.0
    analysis = Analysis(tactics, Effort(guesses), random.Random(0))
    return _seen_by(tactics.position.turn, _lead(analysis.in_rows(analysis.best[0])))


def _close_look(position: Position, played: Report) -> TurningPoint | None:
    """The turning point that a longer search confirms, if any. The quick one is often wrong."""
    tactics = Tactics(position)
    better = _best(tactics, CLOSE_LOOK)
    if better.move == played.digits or not tactics.is_safe(better.move):
        return None
    point = TurningPoint(played, _sequel(tactics, played.digits), better)
    return point if point.lost >= _LEAST_LOSS else None


def _findings(played: Report, tactics: Tactics, reply: Tactics) -> Iterator[Finding]:
    """The goal that a move missed, and the goal that it allowed though another move was safe."""
    if played.digits in tactics.goals:
        return
    winning = min(tactics.winning, key=len, default=None)
    if winning and played.digits not in tactics.winning:
        yield Finding("missed-goal" if tactics.goals else "missed-forced-goal", played, winning)
    if tactics.is_safe(played.digits):
        return
    better = winning or _best(tactics, BETTER_MOVE).move
    if not tactics.is_safe(better):
        return
    if tactics.allows(played.digits) == 2:
        yield Finding("allowed-forced-goal", played, better, punishment=reply.forcing[0])
    else:
        punishment = None if played.goal else min(reply.goals, key=len)
        yield Finding("gave-goal-away", played, better, punishment)
