"""The board of 15 by 26 squares, its markings, and the goals that lie flat behind it."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Final, Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.text import plain, quoted

Side = Literal["home", "away"]
SIDES: Final[tuple[Side, Side]] = ("home", "away")
OPPONENT: Final[dict[Side, Side]] = {"home": "away", "away": "home"}

LETTERS = "abcdefghijklmno"
FILES, RANKS = range(len(LETTERS)), range(1, 27)
WIDE_ZONES = (FILES[:4], FILES[-4:])
CENTRE_FILES = FILES[4:-4]
MIDDLE_FILE = LETTERS.index("h")
MOUTH_FILES, MOUTH_HEIGHTS = CENTRE_FILES[1:-1], range(1, 4)
BAR_HEIGHT = 4


class Square(NamedTuple):
    """It may lie off the board. Files count from 0 and ranks from 1."""

    file: int
    rank: int

    @property
    def is_on_board(self) -> bool:
        return self.file in FILES and self.rank in RANKS

    @property
    def behind(self) -> Side | None:
        """The side behind whose back line it lies."""
        return "home" if self.rank < RANKS[0] else "away" if self.rank > RANKS[-1] else None

    @property
    def height(self) -> int:
        """How far behind a back line it lies."""
        return max(0, RANKS[0] - self.rank, self.rank - RANKS[-1])

    @property
    def is_mouth(self) -> bool:
        return self.file in MOUTH_FILES and self.height in MOUTH_HEIGHTS

    @property
    def is_frame(self) -> bool:
        return self.file in CENTRE_FILES and 0 < self.height <= BAR_HEIGHT and not self.is_mouth

    def moved(self, way: tuple[int, int], distance: int = 1) -> "Square":
        return Square(self.file + way[0] * distance, self.rank + way[1] * distance)

    def steps_to(self, other: "Square") -> int:
        return max(abs(self.file - other.file), abs(self.rank - other.rank))

    def __str__(self) -> str:
        if self.file not in FILES:
            return "beyond the side line"
        return LETTERS[self.file] + (f"+{self.height}" if self.height else str(self.rank))


def own_square(side: Side, file: int, rank: int) -> Square:
    """`rank` counts from the side's own end zone, which is 1."""
    return Square(file, rank if side == "home" else RANKS[-1] + 1 - rank)


def goal_square(defender: Side, file: int, height: int) -> Square:
    return own_square(defender, file, 1 - height)


def mouth(defender: Side) -> list[Square]:
    """By file, then height."""
    return [goal_square(defender, *place) for place in product(MOUTH_FILES, MOUTH_HEIGHTS)]


def half_of(square: Square) -> Side:
    return "home" if square.rank <= len(RANKS) // 2 else "away"


def _own_squares(side: Side, names: str) -> frozenset[Square]:
    return frozenset(own_square(side, LETTERS.index(n[0]), int(n[1:])) for n in names.split())


def _area(side: Side, files: Iterable[int], ranks: Iterable[int]) -> frozenset[Square]:
    return frozenset(own_square(side, *place) for place in product(files, ranks))


PENALTY_AREA = {side: _area(side, CENTRE_FILES, range(1, 5)) for side in SIDES}
PENALTY_SPOT = {side: own_square(side, MIDDLE_FILE, 4) for side in SIDES}
CIRCLE = frozenset().union(*(_own_squares(s, "f13 g13 h13 i13 j13 g12 h12 i12") for s in SIDES))
KICK_OFF_SQUARE = {side: own_square(side, MIDDLE_FILE, 13) for side in SIDES}
KICKING_LINE = {side: _area(side, CENTRE_FILES, [13]) for side in SIDES}
DEFENDING_LINE = {side: _own_squares(side, "e13 f12 g11 h11 i11 j12 k13") for side in SIDES}


def parse_square(text: str) -> Square:
    found = re.fullmatch("([a-o])([0-9]{1,2})", plain(text).strip().lower())
    if not found or int(found[2]) not in RANKS:
        cause = f"{quoted(text)} is not a square of the board."
        raise Fault("bad-square", cause, "Squares run from a1 to o26.")
    return Square(LETTERS.index(found[1]), int(found[2]))


def parse_goal_square(text: str, defender: Side) -> Square:
    found = re.fullmatch(r"([a-o]) ?\+? ?([1-9])", plain(text).strip().lower())
    if not found:
        cause = f"{quoted(text)} is not a square of the goal."
        raise Fault("bad-square", cause, "Give a file and a height, as in h+2.")
    return goal_square(defender, LETTERS.index(found[1]), int(found[2]))
