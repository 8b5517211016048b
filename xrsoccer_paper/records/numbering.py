"""Move numbers. People number by move or by pair, and a game keeps to one way."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import Number


class Numbering:
    def __init__(
        self, body: Movetext, joins_at: int | None = None, pair: int | None = None
    ) -> None:
        """`joins_at` is the next move, for a line on its own: its move may follow on the next.

        `pair` is the number of that move's pair, where it cannot be worked out.
        """
        self.by_move = self.by_pair = True
        self.rows: dict[int, int] = {}  # For each move that a new number opens, the token's index.
        self._body = body
        self._last = pair - 1 if pair else ((joins_at or 1) - 1) // 2
        self._in_unused_rows = joins_at is not None

    @property
    def pair(self) -> int | None:
        """The number of the last pair, in a game that is numbered so."""
        return None if self.by_move else self._last

    def take(self, token: Number, index: int, next_move: int, is_unused: bool) -> None:
        """Check a number that stands before move `next_move`, or after the last move."""
        number, last = token.value, self._last
        if is_unused:
            if number not in (last + 1, next_move):
                raise self._out_of_sequence(index, next_move)
            if not (self._in_unused_rows or self._body.span(index).opens_line):
                raise self._without_move(index)
            self._last, self._in_unused_rows = number, True
            return
        if number == next_move == last + 1 and self.by_move:  # Both ways agree, as they mostly do.
            self._last, self.rows[next_move] = number, index
            return
        if next_move in self.rows:
            raise self._without_move(self.rows[next_move])
        repeats = number == last and token.is_repeat
        by_move = self.by_move and number == next_move
        by_pair = self.by_pair and (number == last + 1 or repeats)
        if not by_move and not by_pair:
            raise self._out_of_sequence(index, next_move)
        self.by_move, self.by_pair, self._last = by_move, by_pair, number
        if not repeats:
            self.rows[next_move] = index

    def _out_of_sequence(self, index: int, next_move: int) -> Fault:
        span = self._body.span(index)
        ways = [(self.by_move, next_move), (self.by_pair, self._last + 1)]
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
