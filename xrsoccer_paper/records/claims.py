"""What a record says of the ball, the score and the turn, held against the game.

Each claim is the token at `index` of `body`.
"""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Score, Side, side_name
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Span
from xrsoccer_paper.records.tokens import BallClaim, ScoreClaim, TurnClaim

LOST_AS_IN_CHESS: dict[Side, Score] = {"home": Score(0, 1), "away": Score(1, 0)}


def check_ball(claim: BallClaim, index: int, body: Movetext, record: Record) -> None:
    ball = NAMES[record.game.position.ball]
    if claim.point != ball:
        span = body.span(index)
        cause = Message("claim.ball", at=ball, claimed=claim.point)
        fault = span.fault("wrong-ball", cause, _advice_on_ball(span, record))
        _blame_last_move(fault, record)
        raise fault


def check_score(claim: ScoreClaim, index: int, body: Movetext, record: Record) -> None:
    if claim.score is not None and claim.score != record.game.position.score:
        raise wrong_score(claim.score, body.span(index), record)


def check_goal(index: int, body: Movetext, record: Record) -> None:
    moves = record.game.moves
    if not (moves and moves[-1].goal):
        cause = Message("claim.no_goal", score=record.position.score)
        fault = body.span(index).fault("wrong-score", cause)
        _blame_last_move(fault, record)
        raise fault


def check_turn(claim: TurnClaim, index: int, body: Movetext, record: Record) -> None:
    position = record.position
    if position.winner or claim.side is None or claim.side == position.turn:
        return
    span = body.span(index)
    cause = Message("claim.turn", name=record.label(position.turn), other=record.label(claim.side))
    raise span.fault("wrong-turn", cause, _advice_on_turn(span, record))


def wrong_score(claimed: Score, span: Span, record: Record) -> Fault:
    """The fault of a score that is not the game's, with its likely causes."""
    score = record.position.score
    fault = span.fault("wrong-score", Message("claim.score", score=score, claimed=claimed))
    is_reversed = claimed == Score(score.away, score.home)
    if not record.game.moves:
        fault.suggestions.append(Message("claim.needs_moves"))
    elif is_reversed:
        fault.suggestions.append(Message("claim.home_first"))
    for side, as_in_chess in LOST_AS_IN_CHESS.items():
        if claimed == as_in_chess and not is_reversed and not record.position.winner:
            fault.suggestions.append(Message("claim.resigned", name=side_name(side), side=side))
    _blame_last_move(fault, record)
    return fault


def _advice_on_ball(span: Span, record: Record) -> Text:
    if ">" in span.text and span.line.plain.count(">") > 1:
        return Message("claim.arrow")
    if not record.game.moves:
        return ""
    last = record.game.moves[-1]
    if last.goal and last.goal.restart is not None:
        return Message("claim.restarted", at=NAMES[last.goal.at])
    if last.carries:
        carry = last.carries[-1]
        return Message("claim.carried", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    return ""


def _advice_on_turn(span: Span, record: Record) -> Message:
    is_last_cell = not span.text.endswith(":") and not span.following().strip(' \t,;|"')
    if is_last_cell:
        return Message("claim.column_order")
    if not record.game.moves:
        return Message("claim.moves_first", name=side_name(record.position.turn))
    if record.game.moves[-1].goal:
        return Message("claim.after_goal")
    return Message("claim.left_out")


def _blame_last_move(fault: Fault, record: Record) -> None:
    if record.game.moves:
        last = record.game.moves[-1]
        fault.move = last.number
        fault.player = record.label(last.player)
