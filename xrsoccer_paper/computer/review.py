"""A game's mistakes, as far as exhaustive search proves them."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from xrsoccer_paper.base.messages import Joined, Language, Message
from xrsoccer_paper.computer.evaluation import worth
from xrsoccer_paper.computer.player import pick
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Comment, Record
from xrsoccer_paper.records.writer import as_comment
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import Remark, heading, says

Kind = Literal["missed-goal", "missed-forced-goal", "gave-goal-away", "allowed-forced-goal"]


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

    def as_json(self) -> Json:
        played = self.played
        move = {"number": played.number, "player": played.player, "move": played.digits}
        return {**move, "kind": self.kind, "better": self.better, "message": self.message}


def review(game: Game, on_move: Callable[[], None] = lambda: None) -> Iterator[Finding]:
    position, tactics = game.start, Tactics(game.start)
    for played in game.moves:
        reply = Tactics(played.after)
        if played.digits not in tactics.goals:
            yield from _findings(position, played, tactics, reply)
        position, tactics = played.after, reply
        on_move()


def _findings(
    before: Position, played: Report, tactics: Tactics, reply: Tactics
) -> Iterator[Finding]:
    winning = min(tactics.goals or tactics.forcing or [""], key=len)
    if winning and played.digits not in (tactics.goals or tactics.forcing):
        yield Finding("missed-goal" if tactics.goals else "missed-forced-goal", played, winning)
    if not tactics.is_safe(played.digits):
        if winning or tactics.safe:
            better = winning or pick(tactics, "normal", random.Random(0))
            punishment = None if played.goal else min(reply.goals, key=len)
            yield Finding("gave-goal-away", played, better, punishment)
    elif reply.forcing and (better := winning or _defence(before, tactics)):
        yield Finding("allowed-forced-goal", played, better, reply.forcing[0])


def _defence(position: Position, tactics: Tactics) -> str:
    """A move after which the opponent cannot force a goal, and that gains the most ground."""
    values = worth(tactics.mover)
    moves = sorted(tactics.safe, key=lambda move: -values[tactics.moves[move].rest])
    return next(
        (m for m in moves if not Tactics(position.play(directions_in(m)).after).threatens), ""
    )


def review_remarks(record: Record, findings: Sequence[Finding]) -> list[Remark]:
    remarks = []
    for finding in findings:
        label = Message("review.move", number=finding.played.number)
        name = record.name(finding.played.player)
        remarks.append(Remark(label, Message("review.by", name=name, finding=finding.message)))
    moves = len({finding.played.number for finding in findings})
    total = Message("review.total" if moves else "review.nothing_found", count=moves)
    return [says(heading(record)), *remarks, says(total)]


def annotate(record: Record, findings: Sequence[Finding], language: Language) -> None:
    """Add each finding as a comment, and its better move as a variation, once each."""
    for finding in findings:
        number = finding.played.number
        better = as_comment(record.branch(number, finding.better), number)
        for comment in (Comment(language.say(finding.harm)), better):
            if comment.text not in record.texts(number):
                record.comments.setdefault(number, []).append(comment)
