"""A short cut through lines that hold only digits, move numbers and claims, as the writer's do.

Making a token of each word costs more than playing its move. So such lines stay whole, and are
played straight from their words. At the first surprise the ordinary reader starts again and has
the last word, so nothing here decides what is legal.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.pitch import DIRECTIONS, NAMES
from xrsoccer_paper.game.rules import MOST_GOALS
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.tokens import Token

_MOVES = {
    "".join(digits): directions
    for parts in (1, 2, 3)
    for digits, directions in zip(
        product("01234567", repeat=parts), product(DIRECTIONS, repeat=parts), strict=True
    )
}
_NUMBERS = {f"{number}.": number for number in range(1, 500)}
_CLAIMS = [f"@{name}" for name in NAMES]
_CLAIMS += [f"{home}:{away}" for home, away in product(range(MOST_GOALS + 1), repeat=2)]
CLEAN_WORDS = frozenset([*_MOVES, *_NUMBERS, *_CLAIMS])


class CleanLines(NamedTuple):
    lines: list[Line]
    words: list[str]


def opens_a_game(words: Sequence[str]) -> bool:
    """With a whole first move, as opposed to a bare row number."""
    return any(len(word) == 3 and word in _MOVES for word in words[:2]) and words[0] not in (
        "1",
        "01",
    )


def play_quickly(log: Log, tokens: Sequence[Token]) -> bool:
    """Whether the tokens were all clean lines and comments, and every word held."""
    position = log.position
    play, history, directions_of = position.play, position.history, _MOVES.get
    number = 0  # The last one seen, which must be that of the move after it.
    try:
        for kind, value, *_ in tokens:
            if kind == "comment":
                log.add_comment(value)
                continue
            if kind != "clean":
                return False
            for word in value.words:
                if directions := directions_of(word):
                    play(directions)
                elif word in _NUMBERS:
                    if not number <= len(history) == _NUMBERS[word] - 1:
                        return False
                    number = _NUMBERS[word]
                elif word != f"@{NAMES[position.ball]}" and word != str(position.score):
                    return False
    except IllegalMove:
        return False
    return number <= len(history)
