"""What happened in some moves, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, explain
from xrsoccer_paper.game.pitch import NAMES, Point, coordinates
from xrsoccer_paper.game.position import Goal, Report
from xrsoccer_paper.game.rules import FACING, OPPONENT, PARTS_OF_A_MOVE, SIDES, Side
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import why

_TELLING_DISTANCE = 3  # In rows or columns. Less is not worth a word.
_SHORTEST_BUILD_UP = 3  # In moves. Of fewer, a goal or a carry says all.


class _Carried(NamedTuple):
    number: int  # Of its move.
    carry: Carry


def story(moves: Sequence[Report], record: Record) -> Message:
    """Tells where the ball went, each carry with its reason, and the goal of the last move."""
    last = moves[-1]
    carries = [_Carried(move.number, carry) for move in moves for carry in move.carries]
    build_up = moves[:-1] if last.goal else moves
    sentences = []
    if len(build_up) >= _SHORTEST_BUILD_UP or not (carries or last.goal):
        sentences.append(_course(build_up, record))
    sentences += _carries(carries, record)
    if last.goal:
        sentences.append(_goal(last, last.goal, record))
    return Joined(*sentences)


def _course(moves: Sequence[Report], record: Record) -> Message:
    start = moves[0].start
    end = moves[-1].ball
    points = {"start": NAMES[start], "end": NAMES[end]}
    if len(moves) < _SHORTEST_BUILD_UP:
        return Message("article.goes", **points)
    for side in SIDES:
        far = max((move.ball for move in moves), key=lambda ball: _advance(ball, side))
        beyond_both = _advance(far, side) - max(_advance(start, side), _advance(end, side))
        if beyond_both >= _TELLING_DISTANCE:
            names = {"name": record.name(side), "other": record.name(OPPONENT[side])}
            return Message("article.turned_back", **names, **points, far=NAMES[far])
    for side in SIDES:
        gain = _advance(end, side) - _advance(start, side)
        if gain >= _TELLING_DISTANCE:
            is_close = pitch.steps_to_score(end, side) <= PARTS_OF_A_MOVE
            key = "article.closes_in" if is_close else "article.gains"
            return Message(key, name=record.name(side), count=gain, **points)
    is_sideways = pitch.steps_between(start, end) >= _TELLING_DISTANCE
    return Message("article.drifts" if is_sideways else "article.circles", **points)


def _advance(point: Point, side: Side) -> int:
    """Grows by one with each row towards the gate that `side` attacks."""
    _, row = coordinates(point)
    return row * FACING[side]


def _carries(carries: Sequence[_Carried], record: Record) -> Iterator[Message]:
    """Carries in a row that have the usual reason share a sentence."""
    for is_usual, group in groupby(carries, lambda each: _is_usual(each.carry)):
        run = list(group)
        if is_usual and len(run) > 1:
            yield from _summary(run)
            continue
        for each in run:
            carry, fields = each.carry, _fields(each, record)
            if is_usual:
                yield Message("article.usual_carry", **fields)
            else:
                key = "article.carry_back" if explain(carry).goes_back else "article.carry"
                yield Message(key, **fields, why=why(carry, record.name(carry.made_for)))


def _summary(run: Sequence[_Carried]) -> Iterator[Message]:
    """The list of moves names each carry, so this counts them, and tells of one that stands out."""
    yield Message("article.usual_carries", number=run[0].number, count=len(run))
    longest, second, *_ = sorted(run, key=_length, reverse=True)
    if _length(longest) >= _TELLING_DISTANCE and _length(longest) > _length(second):
        number, carry = longest
        points = {"stuck": NAMES[carry.stuck], "to": NAMES[carry.to]}
        yield Message("article.longest_carry", number=number, **points)


def _length(carried: _Carried) -> int:
    return pitch.steps_between(carried.carry.stuck, carried.carry.to)


def _is_usual(carry: Carry) -> bool:
    reason = explain(carry)
    return reason.test == "nearest" and not reason.goes_back


def _fields(carried: _Carried, record: Record) -> dict[str, object]:
    number, carry = carried
    name = record.name(carry.made_for)
    return {"number": number, "stuck": NAMES[carry.stuck], "to": NAMES[carry.to], "name": name}


def _goal(move: Report, goal: Goal, record: Record) -> Message:
    scored = Message(
        "article.own_goal" if goal.own else "article.goal",
        number=move.number,
        name=record.name(move.player),
        start=NAMES[move.start],
        at=NAMES[goal.at],
        score=f"{move.score.home}:{move.score.away}",
    )
    if goal.restart is None:
        return Joined(scored, Message("verdict.wins", name=record.name(goal.scorer)))
    return Joined(scored, Message("article.restart", at=NAMES[goal.restart]))
