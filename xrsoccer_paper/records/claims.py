"""Claims: what a record says about the ball, the score and the turn, held against the game."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Score, Side, side_name
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Span
from xrsoccer_paper.records.tokens import BallClaim, GoalClaim, ScoreClaim, TurnClaim

LOST_AS_IN_CHESS: dict[Side, Score] = {"home": Score(0, 1), "away": Score(1, 0)}
AboutLastMove = BallClaim | ScoreClaim | GoalClaim


def check(claim: AboutLastMove, index: int, body: Movetext, record: Record) -> None:
    """A claim about the last move, which is the token `index` of `body`."""
    moves, position = record.game.moves, record.position
    if isinstance(claim, BallClaim):
        if claim.point != NAMES[position.ball]:
            raise _wrong_ball(claim, body.span(index), record)
    elif isinstance(claim, ScoreClaim):
        record.add_comment(claim.marks)
        if claim.score not in (None, position.score):
            raise wrong_score(claim.score, body.span(index), record)
    elif not (moves and moves[-1].goal):
        cause = Message("claim.no_goal", score=position.score)
        raise _about_last_move(body.span(index).fault("wrong-score", cause), record)


def wrong_score(claimed: Score | None, span: Span, record: Record) -> Fault:
    score = record.position.score
    fault = span.fault("wrong-score", Message("claim.score", score=score, claimed=claimed))
    if not record.game.moves:
        fault.suggestions.append(Message("claim.needs_moves"))
    elif claimed == score[::-1]:
        fault.suggestions.append(Message("claim.home_first"))
    for side, as_in_chess in LOST_AS_IN_CHESS.items():
        if claimed == as_in_chess and claimed != score[::-1] and not record.position.winner:
            fault.suggestions.append(Message("claim.resigned", name=side_name(side), side=side))
    return _about_last_move(fault, record)


def check_turn(claim: TurnClaim, index: int, body: Movetext, record: Record) -> None:
    moves, position = record.game.moves, record.position
    if position.winner or claim.side is None or claim.side == position.turn:
        return
    span = body.span(index)
    cause = Message("claim.turn", name=record.label(position.turn), other=record.label(claim.side))
    if not span.text.endswith(":") and not span.following().strip(' \t,;|"'):
        advice = Message("claim.column_order")
    elif not moves:
        advice = Message("claim.moves_first", name=side_name(position.turn))
    else:
        advice = Message("claim.after_goal" if moves[-1].goal else "claim.left_out")
    raise span.fault("wrong-turn", cause, advice)


def _wrong_ball(claim: BallClaim, span: Span, record: Record) -> Fault:
    last = record.game.moves[-1] if record.game.moves else None
    advice: Text = ""
    if ">" in span.text and span.line.plain.count(">") > 1:
        advice = Message("claim.arrow")
    elif last and last.goal and last.goal.restart is not None:
        advice = Message("claim.restarted", at=NAMES[last.goal.at])
    elif last and last.carries:
        carry = last.carries[-1]
        advice = Message("claim.carried", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    cause = Message("claim.ball", at=NAMES[record.position.ball], claimed=claim.point)
    return _about_last_move(span.fault("wrong-ball", cause, advice), record)


def _about_last_move(fault: Fault, record: Record) -> Fault:
    if moves := record.game.moves:
        fault.move, fault.player = moves[-1].number, record.label(moves[-1].player)
    return fault
