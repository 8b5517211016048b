"""One move as text: digits, dashed digits, compass directions, words or points."""

import re
from dataclasses import dataclass
from typing import Literal

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import UnreadableMove
from xrsoccer_paper.game.pitch import COMPASS, NAMES, Direction, Step
from xrsoccer_paper.game.position import Report

Form = Literal["digits", "dashed", "compass", "words", "points"]

SEPARATORS = r"\s,;|"  # Between words, as the inside of a character class.
ROSE = ("7  0  1", " \\ | / ", "6- o -2", " / | \\ ", "5  4  3")
HOW_TO_MOVE = Message("notation.how_to_move")

# No column is called o, and "O12" is far more likely a slip for 012 than a point off the pitch.
_POINT = "[a-np-z][0-9]{1,2}"
_POINTS = f"{_POINT}(?:-?{_POINT})*"  # With or without dashes between them.
_NAMES = frozenset(NAMES)
_COMPASS_DIRECTIONS = {name.lower(): direction for direction, name in enumerate(COMPASS)}

# Directions as a child says them: `down down left`, `up up-right right`.
_LETTERS = {"up": "n", "down": "s", "left": "w", "right": "e"}
_LETTERS |= {name: name[0] for name in ("north", "south", "west", "east")}
_WAY = f"(?:{'|'.join(_LETTERS)})"
# Up to three of those as one word, such as `up`, `up-right` or `upright`.
WAY_WORD = rf"(?i:{_WAY}(?:-?{_WAY}){{0,2}})\b"
# Any number of such words, and perhaps a full stop or a comma after them.
_WAY_WORDS = re.compile(rf"{WAY_WORD}(?:[{SEPARATORS}]++{WAY_WORD})*+[.,]?")


@dataclass(slots=True)
class Move:
    """A move as written, or one line of it."""

    form: Form
    steps: tuple[Step, ...]
    marks: str = ""  # Such as `!?`.

    def from_across(self) -> "Move":
        """The move as it is meant by a player who sees the sheet upside down."""
        steps = (step if isinstance(step, str) else pitch.OPPOSITE[step] for step in self.steps)
        return Move(self.form, tuple(steps), self.marks)


def directions_in(digits: str) -> tuple[Direction, ...]:
    return tuple(map(int, digits))


def parse_word(word: str) -> Move | None:
    """The move or single line that `word` spells, if any. Only a move in words has spaces."""
    word = word.lower()
    if word and not word.strip("01234567"):
        return Move("digits", directions_in(word))
    pieces = word.split("-")
    if _NAMES.issuperset(pieces):
        return Move("points", tuple(pieces))
    if all(len(piece) == 1 and piece in "01234567" for piece in pieces):
        return Move("dashed", tuple(map(int, pieces)))
    if all(piece in _COMPASS_DIRECTIONS for piece in pieces):
        return Move("compass", tuple(_COMPASS_DIRECTIONS[piece] for piece in pieces))
    if re.fullmatch(_POINTS, word):  # Run together, or off the pitch.
        return Move("points", tuple(re.findall(_POINT, word)))
    return _in_words(word) if _WAY_WORDS.fullmatch(word) else None


def _in_words(text: str) -> Move:
    """Read a move in words. Commas part its lines, as in `up left, up, up`, or else spaces do."""
    has_commas = "," in text[:-1]
    separator = "," if has_commas else f"[{SEPARATORS}]+"
    names = []
    for group in re.split(separator, text):
        letters = [_LETTERS[way] for way in re.findall(_WAY, group)]
        as_one = "".join(sorted(letters, key="nsew".index))  # `left up` is nw.
        if as_one in _COMPASS_DIRECTIONS:
            names.append(as_one)
        else:
            names += letters
    return Move("words", tuple(_COMPASS_DIRECTIONS[name] for name in names))


def parse_move(text: str) -> Move:
    """Read one whole move in any form. Its lines may stand apart, as in `0 1 2`."""
    cleaned = plain(text)
    move = parse_word(cleaned.strip())
    if move is None:
        words = [word for word in re.split(f"[{SEPARATORS}]+", cleaned) if word.strip("-")]
        move = parse_word("-".join(words))
    if move is None:
        cause = Message("notation.not_a_move", text=quoted(text))
        raise UnreadableMove("bad-token", cause, HOW_TO_MOVE)
    return move


def format_move(report: Report, form: Form = "digits") -> str:
    if form == "compass":
        return "-".join(COMPASS[direction] for direction in report.directions)
    if form == "points":
        passed = [point for stroke in pitch.strokes(report.parts) for point in stroke]
        return "-".join(NAMES[point] for point in passed[1:])
    return report.digits
