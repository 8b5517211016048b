"""One move as text: digits, dashed digits, compass directions or points."""

import re
from typing import Literal, NamedTuple

from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.game import illegal, pitch
from xrsoccer_paper.game.illegal import Attempt, IllegalMove, UnreadableMove
from xrsoccer_paper.game.pitch import COMPASS, NAMES, POINT_NAMED, Direction
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.report import Report, strokes

Form = Literal["digits", "dashed", "compass", "points"]

ROSE = ("7  0  1", " \\ | / ", "6- o -2", " / | \\ ", "5  4  3")
HOW_TO_MOVE = "A move is three directions from 0 to 7, as in 012, N-NE-E or g11-h12-i12."

# No file is called o, and "O12" is far more likely a slip for 012 than a point off the pitch.
_POINT = "[a-np-z][0-9]{1,2}"
_COMPASS_DIRECTIONS = {name.lower(): direction for direction, name in enumerate(COMPASS)}


class Move(NamedTuple):
    """A move as written. Points become directions only in a position."""

    form: Form
    directions: tuple[Direction, ...] = ()
    points: tuple[str, ...] = ()

    @property
    def length(self) -> int:
        return len(self.directions) + len(self.points)

    def joined(self, other: "Move") -> "Move":
        return Move(self.form, self.directions + other.directions, self.points + other.points)

    def from_across(self) -> "Move":
        """As meant by a player who sees the sheet upside down."""
        return self._replace(directions=tuple(pitch.OPPOSITE[d] for d in self.directions))


def directions_in(digits: str) -> tuple[Direction, ...]:
    return tuple(map(int, digits))


def parse_word(word: str) -> Move | None:
    """A move, or one part of it, written without spaces."""
    word = word.lower()
    if word and not word.strip("01234567"):
        return Move("digits", directions_in(word))
    pieces = word.split("-")
    if all(len(piece) == 1 and piece in "01234567" for piece in pieces):
        return Move("dashed", tuple(map(int, pieces)))
    if all(piece in _COMPASS_DIRECTIONS for piece in pieces):
        return Move("compass", tuple(_COMPASS_DIRECTIONS[piece] for piece in pieces))
    if re.fullmatch(f"{_POINT}(?:-?{_POINT})*", word):
        return Move("points", points=tuple(re.findall(_POINT, word)))
    return None


def parse_move(text: str) -> Move:
    """One whole move in any form, lone parts included."""
    words = [word for word in re.split(r"[\s,;|]+", plain(text)) if word.strip("-")]
    move = parse_word("-".join(words))
    if move is None:
        raise UnreadableMove("bad-token", f"{quoted(text)} is not a move.", HOW_TO_MOVE)
    return move


def format_move(report: Report, form: Form = "digits") -> str:
    if form == "compass":
        return "-".join(COMPASS[direction] for direction in report.directions)
    if form == "points":
        passed = [point for stroke in strokes(report.parts) for point in stroke]
        return "-".join(NAMES[point] for point in passed[1:])
    return report.digits


def directions_of(move: Move, position: Position) -> tuple[Direction, ...]:
    """The directions that `move` draws. The point where the ball stands draws nothing."""
    directions = move.directions
    for name in move.points:
        attempt, ended = _try_out(directions, position)
        point = POINT_NAMED.get(name)
        if point == attempt.ball:
            continue
        if ended:
            raise illegal.too_long(attempt)
        if point is None:
            raise illegal.off_pitch(attempt, f"to {name}")
        direction = pitch.direction_between(attempt.ball, point)
        if direction is None:
            raise illegal.not_adjacent(attempt, point)
        directions += (direction,)
    return directions


def _try_out(directions: tuple[Direction, ...], position: Position) -> tuple[Attempt, bool]:
    """Where the first parts of a move leave the ball, and whether they end the move."""
    try:
        report = position.preview(directions)
    except IllegalMove as refusal:
        attempt = illegal.attempt_of(refusal)
        if attempt is None or refusal.code != "too-short":
            raise
        return attempt, False
    return Attempt(report.parts, report.carries, report.ball), True
