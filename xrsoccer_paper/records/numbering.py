"""Move numbers, held against the game."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import Number


class Numbering:
    """People number by move or by pair, one way to a game. One from a position starts anywhere."""

    def __init__(
        self, body: Movetext, joins_at: int | None = None, main: "Numbering | None" = None
    ) -> None:
        """`joins_at` is the next move, for a line on its own: its move may follow on the next.

        `main` is the numbering of the line that a variation branches from.
        """
        # The ways that fit all the numbers so far.
        self.by_move = True
        self.by_pair = True
        # For each move that a new number opens, the index of that number's token.
        self.numbered: dict[int, int] = {}
        self._body = body
        self._first_move = joins_at or 1
        self._last = (self._first_move - 1) // 2  # The number that was written last.
        self._has_begun = False  # A number has been seen.
        self._shift = 0  # Written numbers minus true ones.
        self._allows_empty_rows = joins_at is not None
        if main:
            self._has_begun = main._has_begun
            self._shift = main._shift
            if main.by_pair and (main._shift or not main.by_move):
                self._last = main._last - 1

    def check(self, token: Number, index: int, game: Game) -> None:
        """Check a number that stands before the next move of `game`."""
        number = token.value
        next_move = game.position.next_move
        if not self._has_begun:
            self._begin(number, game)
        due = next_move + self._shift
        if number == due == self._last + 1 and self.by_move:  # Both ways agree, as they mostly do.
            self._last = number
            self.numbered[next_move] = index
            return
        if next_move in self.numbered:
            raise self._without_move(self.numbered[next_move])
        repeats = number == self._last and token.is_repeat
        fits_by_move = self.by_move and number == due
        fits_by_pair = self.by_pair and (number == self._last + 1 or repeats)
        if not (fits_by_move or fits_by_pair):
            raise self._out_of_sequence(index, due)
        self.by_move = fits_by_move
        self.by_pair = fits_by_pair
        self._last = number
        if not repeats:
            self.numbered[next_move] = index

    def check_unused(self, token: Number, index: int, game: Game) -> None:
        """Check a number after the last move, as in the empty rows of a score sheet."""
        number = token.value
        span = self._body.span(index)
        may_be_a_move = span.text[:PARTS_OF_A_MOVE].isdigit()
        if not (self._has_begun or may_be_a_move):
            self._begin(number, game)
        self._has_begun = True
        due = game.position.next_move + self._shift
        if number not in (self._last + 1, due):
            raise self._out_of_sequence(index, due)
        if not (self._allows_empty_rows or span.opens_line):
            raise self._without_move(index)
        self._last = number
        self._allows_empty_rows = True

    def _begin(self, number: int, game: Game) -> None:
        """Count on from the first number, if it opens a game from a position."""
        self._has_begun = True
        if game.position.next_move == self._first_move and game.is_set_up:
            self._shift = number - self._first_move
            self._last = number - 1

    def _out_of_sequence(self, index: int, due: int) -> Fault:
        span = self._body.span(index)
        fitting = set()
        if self.by_move:
            fitting.add(due)
        if self.by_pair:
            fitting.add(self._last + 1)
        expected = listed(sorted(fitting), "or")
        cause = Message("record.out_of_sequence", text=quoted(span.text), expected=expected)
        return span.fault("bad-token", cause, _advice_on(span.text))

    def _without_move(self, index: int) -> Fault:
        span = self._body.span(index)
        cause = Message("record.number_alone", text=quoted(span.text))
        return span.fault("bad-token", cause, Message("record.add_move"))


def _advice_on(number: str) -> Text:
    """What to do about a number that is out of sequence, and may have been meant as a move."""
    digits = number.rstrip(".):")
    if digits.strip("01234567") or len(digits) != PARTS_OF_A_MOVE:
        return Message("record.line_left_out")
    if digits == number:
        return f"If {digits} is a move, its row needs a number. Or was a line left out?"
    mark = "full stop" if number.endswith(".") else number[-1]
    return f"Was a line left out? If {digits} is a move, remove the {mark} after it."
