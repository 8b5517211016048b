"""Move numbers. People number by move or by pair, and a game keeps to one way."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import listed, quoted
from xrsoccer_paper.records.tokens import Token


class Numbering:
    def __init__(self) -> None:
        self.by_move = self.by_pair = True
        self.rows: list[tuple[Token, int]] = []  # Each new number, and the move that it opens.
        self._last = 0
        self._in_unused_rows = False

    @classmethod
    def joining_at(cls, next_move: int) -> "Numbering":
        """For a line on its own, which may carry its move's number or its pair's."""
        numbering = cls()
        numbering._last = (next_move - 1) // 2
        numbering._in_unused_rows = True  # Its move may come on the next line.
        return numbering

    def take(self, token: Token, next_move: int, *, unused: bool) -> None:
        """Check a number that stands before move `next_move`, or after the last move."""
        number = token.value
        if unused:
            self._take_unused(token, next_move)
            return
        if self.rows and self.rows[-1][1] == next_move:
            raise _without_move(self.rows[-1][0])
        repeats = number == self._last and token.text.endswith("..")
        by_move = self.by_move and number == next_move
        by_pair = self.by_pair and (number == self._last + 1 or repeats)
        if not by_move and not by_pair:
            raise self._out_of_sequence(token, next_move)
        self.by_move, self.by_pair, self._last = by_move, by_pair, number
        if not repeats:
            self.rows.append((token, next_move))

    def _take_unused(self, token: Token, next_move: int) -> None:
        if token.value not in (self._last + 1, next_move):
            raise self._out_of_sequence(token, next_move)
        if not (self._in_unused_rows or token.opens_line):
            raise _without_move(token)
        self._last, self._in_unused_rows = token.value, True

    def _out_of_sequence(self, token: Token, next_move: int) -> Fault:
        ways = [(self.by_move, next_move), (self.by_pair, self._last + 1)]
        expected = listed(sorted({number for kept, number in ways if kept}), "or")
        cause = f"The move number {quoted(token.text)} is out of sequence: {expected} comes next."
        digits = token.text.rstrip(".):")
        if digits.strip("01234567") or len(digits) != 3:
            mend = "Was a line left out, or written twice?"
        elif digits == token.text:
            mend = f"If {digits} is a move, its row needs a number. Or was a line left out?"
        else:
            mark = "full stop" if token.text.endswith(".") else token.text[-1]
            mend = f"Was a line left out? If {digits} is a move, remove the {mark} after it."
        return token.fault("bad-token", cause, mend)


def _without_move(token: Token) -> Fault:
    cause = f"The move number {quoted(token.text)} has no move."
    return token.fault("bad-token", cause, "Add the move, or remove the number.")
