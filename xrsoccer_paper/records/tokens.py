"""What the pieces of a record mean. A token has no place, so one serves for every use of a word."""

from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.rules import Score, Side


@dataclass(slots=True)
class Number:
    """A move number, such as `12.`."""

    value: int
    is_repeat: bool = False  # As in `1...`, before the second move of a pair.


class BallClaim(NamedTuple):
    """Where the ball is said to be, as in `@g10`."""

    point: str


class ScoreClaim(NamedTuple):
    score: Score | None  # None for `*`.
    marks: str = ""


class GoalClaim:
    """The word `goal`."""


class TurnClaim(NamedTuple):
    """Whose move is said to be next, as in `Ada:`."""

    side: Side | None  # None for a name that both players have.


class MoveOrScore(NamedTuple):
    """`2-1` is a move in a game written in dashed digits, and a score in any other."""

    move: Move
    score: ScoreClaim


class Note(NamedTuple):
    """A comment, a variation or a mark on its own, as it was written."""

    text: str
    opener: str = ""  # `{`, `(` or `#`. A mark has none.


class BrokenTag(NamedTuple):
    name: str  # As far as it can be told.


class Nonsense(NamedTuple):
    is_date: bool = False


Claim = BallClaim | ScoreClaim | GoalClaim | TurnClaim
# A fault stands for the text that could not be read.
Token = Move | Number | Claim | MoveOrScore | Note | BrokenTag | Nonsense | Fault


def is_lone_part(token: Token) -> bool:
    """Whether it is one part of a move, as each word of `0 1 2` is."""
    return type(token) is Move and len(token.steps) == 1


def may_be_prose(token: Token) -> bool:
    """`West` and `up north` are moves only among moves. Elsewhere they are names and titles."""
    return type(token) is Nonsense or (type(token) is Move and token.form == "words")
