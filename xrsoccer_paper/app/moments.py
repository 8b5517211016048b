"""A review as moments that a child can read, and a second try at one of them."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.app.advice import ReviewedGame, review_game
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.computer.review import Finding, Review, TurningPoint, is_as_good
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, Side
from xrsoccer_paper.records.record import Record

_MOST_SHOWN_FIRST = 3
# In rows, as a turning point's loss is, and more than any of those.
_WEIGHTS = {
    "missed-goal": 40,
    "gave-goal-away": 40,
    "missed-forced-goal": 20,
    "allowed-forced-goal": 20,
}
_COST_A_GOAL = 100  # Added if the goal that a move allowed was scored. It outweighs the others.


class Moment(NamedTuple):
    """A move that could have been better."""

    played: Report
    harm: Text  # What was wrong with it.
    gain: Message  # What the better move does.
    played_line: list[str]  # The move, and what could follow it.
    better_line: list[str]
    weight: float


class Judgement(NamedTuple):
    is_good: bool
    words: Message
    line: list[str]  # The move that was tried, and the moves that prove the words.


class ToldReview(NamedTuple):
    reviewed: ReviewedGame
    first: list[Moment]
    rest: list[Moment]

    @property
    def moments(self) -> list[Moment]:
        return self.first + self.rest


def tell_review(record: Record, computer: Side | None) -> ToldReview:
    """Review a game, in which the computer may have played one side."""
    reviewed = review_game(record)
    moments = moments_of(record, reviewed.review)
    first = shown_first(moments, computer)
    return ToldReview(reviewed, first, [moment for moment in moments if moment not in first])


def moments_of(record: Record, review: Review) -> list[Moment]:
    """One for each move that the review names, in the order of the game."""
    moments = [_mistake(record, findings) for findings in review.mistakes]
    moments += [_turning_point(point) for point in review.turning_points]
    return sorted(moments, key=lambda moment: moment.played.number)


def shown_first(moments: Sequence[Moment], computer: Side | None) -> list[Moment]:
    """The weightiest few, in the order of the game. The computer's only if it alone erred."""

    def rank(moment: Moment) -> tuple[float, int]:
        # Of equal ones, the later is likelier to have decided the game.
        return -moment.weight, -moment.played.number

    persons = [moment for moment in moments if moment.played.player != computer]
    ranked = sorted(persons or moments, key=rank)
    return sorted(ranked[:_MOST_SHOWN_FIRST], key=lambda moment: moment.played.number)


def task(position: Position, played: str) -> Message:
    """What a second try must do, that the move which was played did not."""
    tactics = Tactics(position)
    if tactics.goals:
        return Message("moment.task_score")
    if tactics.forcing:
        return Message("moment.task_force")
    return Message("moment.task_improve" if tactics.is_safe(played) else "moment.task_defend")


def judge(record: Record, tried: str, moment: Moment) -> Judgement:
    """Judge a legal move in a record that stops before the moment. It must do the `task`."""
    played = moment.played.digits
    position = record.position
    tactics = Tactics(position)
    line = _to_the_goal(position, tried)
    if tried in tactics.goals:
        return Judgement(True, Message("moment.scores"), line)
    if not tactics.is_safe(tried):
        return Judgement(False, _goal_allowed(record, position.turn, line), line)
    if tactics.goals:
        return Judgement(False, Message("moment.no_goal"), [tried])
    if tried in tactics.forcing:
        return Judgement(True, Message("moment.forces"), line)
    if tactics.forcing:
        return _defended(record, tried)
    if not tactics.is_safe(played):
        return Judgement(True, Message("moment.defends"), line)
    if is_as_good(tactics, tried, better=moment.better_line[0], played=played):
        return Judgement(True, Message("moment.as_good"), line)
    key = "moment.same_move" if tried == played else "moment.not_as_good"
    return Judgement(False, Message(key), line)


def _mistake(record: Record, findings: Sequence[Finding]) -> Moment:
    first = findings[0]
    last = findings[-1]
    played = first.played
    position = record.game.before(played.number).position
    harms = []
    gain = Message("moment.defends")
    if first.kind == "missed-goal":
        harms.append(Message("moment.missed_goal"))
        gain = Message("moment.scores")
    elif first.kind == "missed-forced-goal":
        harms.append(Message("moment.missed_forced_goal"))
        gain = Message("moment.forces")
    played_line = [played.digits]
    weight = sum(_WEIGHTS[finding.kind] for finding in findings)
    if last.kind in ("gave-goal-away", "allowed-forced-goal"):
        played_line = _to_the_goal(position, played.digits)
        harms.append(_goal_allowed(record, played.player, played_line))
        sequel = record.game.moves[played.number - 1 :][: len(played_line)]
        if any(move.goal and move.goal.scorer != played.player for move in sequel):
            weight += _COST_A_GOAL
    return Moment(
        played,
        harm=Joined(*harms),
        gain=gain,
        played_line=played_line,
        better_line=_to_the_goal(position, first.better),
        weight=weight,
    )


def _turning_point(point: TurningPoint) -> Moment:
    return Moment(
        point.played,
        harm=Message("moment.loses_ground", count=round(point.lost)),
        gain=Message("moment.keeps_ground"),
        played_line=point.sequel.line,
        better_line=point.better.line,
        weight=point.lost,
    )


def _goal_allowed(record: Record, mover: Side, line: Sequence[str]) -> Message:
    """Words for a move that is not safe. Its `line` ends with the goal."""
    if len(line) == 1:
        return Message("moment.own_goal")
    key = "moment.allows_goal" if len(line) == 2 else "moment.allows_forced_goal"
    return Message(key, name=record.name(OPPONENT[mover]))


def _defended(record: Record, tried: str) -> Judgement:
    """Refute a move that forces no goal, with a reply after which there is none to score."""
    after = record.position.play(directions_in(tried)).after
    replies = Tactics(after)
    defence = next(
        reply
        for reply in sorted(replies.quiet, key=replies.gain, reverse=True)
        if not replies.other.can_score(*replies.after(reply))
    )
    words = Message("moment.defended", name=record.name(after.turn))
    return Judgement(False, words, [tried, defence])


def _to_the_goal(position: Position, move: str) -> list[str]:
    """`move`, and if a goal in one or two is then sure for either side, one way to that goal."""
    played = position.play(directions_in(move))
    if played.goal:
        return [move]
    replies = Tactics(played.after)
    if replies.winning:
        return [move, *_to_the_goal(played.after, min(replies.winning, key=len))]
    if all(replies.other.can_score(*replies.after(reply)) for reply in replies.quiet):
        defence = max(replies.quiet or replies.moves, key=replies.gain)
        return [move, *_to_the_goal(played.after, defence)]
    return [move]
