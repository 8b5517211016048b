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
COLUMNS = range(len(LETTERS))
ROWS = range(1, 27)
WIDE_ZONES = (COLUMNS[:4], COLUMNS[-4:])
CENTRE_COLUMNS = COLUMNS[4:-4]
MIDDLE_COLUMN = LETTERS.index("h")
END_ZONE_ROWS = (ROWS[0], ROWS[-1])
MOUTH_COLUMNS = CENTRE_COLUMNS[1:-1]
MOUTH_HEIGHTS = range(1, 4)
BAR_HEIGHT = 4

# One step: so many columns to the east, and so many rows to the north.
SquareOffset = tuple[int, int]

_BOARD_SQUARE = re.compile("(?P<letter>[a-o])(?P<row>[0-9]{1,2})")
_GOAL_SQUARE = re.compile(r"(?P<letter>[a-o]) ?\+? ?(?P<height>[1-9])")


class Square(NamedTuple):
    """A square, which may lie off the board. Columns count from 0 and rows from 1."""

    column: int
    row: int

    @property
    def is_on_board(self) -> bool:
        return self.column in COLUMNS and self.row in ROWS

    @property
    def behind(self) -> Side | None:
        """The side behind whose back line it lies."""
        if self.row < ROWS[0]:
            return "home"
        if self.row > ROWS[-1]:
            return "away"
        return None

    @property
    def height(self) -> int:
        """How far behind a back line it lies."""
        return max(0, ROWS[0] - self.row, self.row - ROWS[-1])

    @property
    def is_mouth(self) -> bool:
        return self.column in MOUTH_COLUMNS and self.height in MOUTH_HEIGHTS

    @property
    def is_frame(self) -> bool:
        return self.column in CENTRE_COLUMNS and 0 < self.height <= BAR_HEIGHT and not self.is_mouth

    @property
    def row_name(self) -> str:
        """The row's number or, behind a back line, the height, as in `+2`."""
        return f"+{self.height}" if self.height else str(self.row)

    def moved(self, direction: SquareOffset, distance: int = 1) -> "Square":
        east, north = direction
        return Square(self.column + east * distance, self.row + north * distance)

    def steps_to(self, other: "Square") -> int:
        return max(abs(self.column - other.column), abs(self.row - other.row))

    def __str__(self) -> str:
        if self.column not in COLUMNS:
            return "beyond the side line"
        return LETTERS[self.column] + self.row_name


def own_square(side: Side, column: int, row: int) -> Square:
    """Return the square in `row` as counted from the side's own end zone, which is 1."""
    return Square(column, row if side == "home" else ROWS[-1] + 1 - row)


def goal_square(defender: Side, column: int, height: int) -> Square:
    return own_square(defender, column, 1 - height)


def mouth(defender: Side) -> list[Square]:
    """Return the squares between the posts and under the bar, by column and then height."""
    places = product(MOUTH_COLUMNS, MOUTH_HEIGHTS)
    return [goal_square(defender, column, height) for column, height in places]


def half_of(square: Square) -> Side:
    return "home" if square.row <= len(ROWS) // 2 else "away"


def parse_square(text: str) -> Square:
    found = _BOARD_SQUARE.fullmatch(plain(text).strip().lower())
    if not found or int(found["row"]) not in ROWS:
        cause = f"{quoted(text)} is not a square of the board."
        raise Fault("bad-square", cause, "Squares run from a1 to o26.")
    return Square(LETTERS.index(found["letter"]), int(found["row"]))


def parse_goal_square(text: str, defender: Side) -> Square:
    found = _GOAL_SQUARE.fullmatch(plain(text).strip().lower())
    if not found:
        cause = f"{quoted(text)} is not a square of the goal."
        raise Fault("bad-square", cause, "Give a column and a height, as in h+2.")
    return goal_square(defender, LETTERS.index(found["letter"]), int(found["height"]))


def _own_squares(side: Side, names: str) -> frozenset[Square]:
    """Return the named squares for Home, and their mirror image for Away."""
    squares = map(parse_square, names.split())
    return frozenset(own_square(side, square.column, square.row) for square in squares)


def _area(side: Side, columns: Iterable[int], rows: Iterable[int]) -> frozenset[Square]:
    return frozenset(own_square(side, column, row) for column, row in product(columns, rows))


_HALF_CIRCLE = "f13 g13 h13 i13 j13 g12 h12 i12"
CIRCLE = _own_squares("home", _HALF_CIRCLE) | _own_squares("away", _HALF_CIRCLE)
PENALTY_AREA = {side: _area(side, CENTRE_COLUMNS, range(1, 5)) for side in SIDES}
PENALTY_SPOT = {side: own_square(side, MIDDLE_COLUMN, 4) for side in SIDES}
KICK_OFF_SQUARE = {side: own_square(side, MIDDLE_COLUMN, 13) for side in SIDES}
KICKING_LINE = {side: _area(side, CENTRE_COLUMNS, [13]) for side in SIDES}
DEFENDING_LINE = {side: _own_squares(side, "e13 f12 g11 h11 i11 j12 k13") for side in SIDES}
