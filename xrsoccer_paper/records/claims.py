"""Claims: what a record says about the ball, the score and the turn, held against the game."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Score, Side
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
        cause = f"This move is no goal: the score stays {position.score}."
        raise _about_last_move(body.span(index).fault("wrong-score", cause), record)


def wrong_score(claimed: Score | None, span: Span, record: Record) -> Fault:
    score = record.position.score
    advice = "Home's goals come first." if claimed == score[::-1] else ""
    advice = advice if record.game.moves else "A result counts only with the moves that led to it."
    fault = span.fault("wrong-score", f"The score is {score}, not {claimed}.", advice)
    for side, as_in_chess in LOST_AS_IN_CHESS.items():
        if claimed == as_in_chess and claimed != score[::-1] and not record.position.winner:
            fault.suggestions.append(
                f'If {side.title()} resigned, add the tag [Resigned "{side}"].'
            )
    return _about_last_move(fault, record)


def check_turn(claim: TurnClaim, index: int, body: Movetext, record: Record) -> None:
    moves, position = record.game.moves, record.position
    if position.winner or claim.side is None or claim.side == position.turn:
        return
    span = body.span(index)
    cause = f"It is the turn of {record.label(position.turn)}, not of {record.label(claim.side)}."
    if not span.text.endswith(":") and not span.following().strip(' \t,;|"'):
        advice = "In a table, the player's column goes before the move's."
    elif not moves:
        advice = f"{position.turn.title()} moves first."
    elif moves[-1].goal:
        advice = "After a goal, the player who conceded moves."
    else:
        advice = "Was a move left out?"
    raise span.fault("wrong-turn", cause, advice)


def _wrong_ball(claim: BallClaim, span: Span, record: Record) -> Fault:
    last = record.game.moves[-1] if record.game.moves else None
    advice = ""
    if ">" in span.text and span.line.plain.count(">") > 1:
        advice = "An arrow says where the ball is. Write a move with dashes, as in g11-h12-i12."
    elif last and last.goal and last.goal.restart is not None:
        advice = f"It restarts there after the goal on {NAMES[last.goal.at]}."
    elif last and last.carries:
        stuck, to = NAMES[last.carries[-1].stuck], NAMES[last.carries[-1].to]
        advice = f"It was stuck on {stuck}, and the rules carry it to {to}."
    cause = f"The ball is on {NAMES[record.position.ball]}, not on {claim.point}."
    return _about_last_move(span.fault("wrong-ball", cause, advice), record)


def _about_last_move(fault: Fault, record: Record) -> Fault:
    if moves := record.game.moves:
        fault.move, fault.player = moves[-1].number, record.label(moves[-1].player)
    return fault
