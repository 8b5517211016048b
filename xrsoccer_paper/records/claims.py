"""What a record says of the ball, the score, the turn and move numbers, held against the game."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Score, Side, side_name
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Span
from xrsoccer_paper.records.tokens import BallClaim, GoalClaim, Number, ScoreClaim, TurnClaim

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


class Numbering:
    """People number by move or by pair, one way to a game. One from a position starts anywhere."""

    def __init__(
        self, body: Movetext, joins_at: int | None = None, main: "Numbering | None" = None
    ) -> None:
        """`joins_at` is the next move, for a line on its own: its move may follow on the next.

        `main` is the numbering of the line that a variation branches from.
        """
        self.by_move = self.by_pair = True
        self.rows: dict[int, int] = {}  # For each move that a new number opens, the token's index.
        self._body, self._first = body, joins_at or 1
        self._shift: int | None = main._shift if main else None  # Written number minus true one.
        is_in_a_pair = main and main.by_pair and (main._shift or not main.by_move)
        self._last: int = main._last - 1 if main and is_in_a_pair else (self._first - 1) // 2
        self._in_unused_rows = joins_at is not None

    def take(self, token: Number, index: int, game: Game, is_unused: bool) -> None:
        """Check a number that stands before the next move of `game`, or after the last move."""
        number, next_move = token.value, game.position.next_move
        if self._shift is None:
            self._shift = 0
            may_be_a_move = is_unused and self._body.span(index).text[:3].isdigit()
            if next_move == self._first and game.is_set_up and not may_be_a_move:
                self._shift, self._last = number - next_move, number - 1
        last, due = self._last, next_move + self._shift
        if is_unused:
            if number not in (last + 1, due):
                raise self._out_of_sequence(index, due)
            if not (self._in_unused_rows or self._body.span(index).opens_line):
                raise self._without_move(index)
            self._last, self._in_unused_rows = number, True
            return
        if number == due == last + 1 and self.by_move:  # Both ways agree, as they mostly do.
            self._last, self.rows[next_move] = number, index
            return
        if next_move in self.rows:
            raise self._without_move(self.rows[next_move])
        repeats = number == last and token.is_repeat
        by_move = self.by_move and number == due
        by_pair = self.by_pair and (number == last + 1 or repeats)
        if not by_move and not by_pair:
            raise self._out_of_sequence(index, due)
        self.by_move, self.by_pair, self._last = by_move, by_pair, number
        if not repeats:
            self.rows[next_move] = index

    def _out_of_sequence(self, index: int, due: int) -> Fault:
        span = self._body.span(index)
        ways = [(self.by_move, due), (self.by_pair, self._last + 1)]
        expected = listed(sorted({number for kept, number in ways if kept}), "or")
        cause = Message("record.out_of_sequence", text=quoted(span.text), expected=expected)
        digits = span.text.rstrip(".):")
        if digits.strip("01234567") or len(digits) != 3:
            advice: Text = Message("record.line_left_out")
        elif digits == span.text:
            advice = f"If {digits} is a move, its row needs a number. Or was a line left out?"
        else:
            mark = "full stop" if span.text.endswith(".") else span.text[-1]
            advice = f"Was a line left out? If {digits} is a move, remove the {mark} after it."
        return span.fault("bad-token", cause, advice)

    def _without_move(self, index: int) -> Fault:
        span = self._body.span(index)
        cause = Message("record.number_alone", text=quoted(span.text))
        return span.fault("bad-token", cause, Message("record.add_move"))
