"""The carry: where a stuck ball goes, and which test decided it."""

from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import COLUMNS, ROWS, Direction, Point
from xrsoccer_paper.game.rules import FACING, OPPONENT, PARTS_OF_A_MOVE, Rules, Side

Test = Literal["ahead", "nearest", "ranks", "side"]
_TESTS: tuple[Test, ...] = ("ahead", "nearest", "ranks", "side")
TieBreak = Literal["side", "middle", "right"]

# The padded field has a margin as large as the pitch on every side.
_PADDED_COLUMNS = 3 * COLUMNS
_PADDED_ROWS = 3 * ROWS


class Carry(NamedTuple):
    stuck: Point
    to: Point
    made_for: Side
    heading: Direction
    free: bytes  # The lines at that moment, from which `explain` finds the reason.


class Reason(NamedTuple):
    """Why a carry went where it did."""

    test: Test | None  # None when no other point was open.
    runner_up: Point | None
    goes_back: bool
    nearer_behind: Point | None  # An open point that lost only by lying behind.


def carry(free: bytes | bytearray, stuck: Point, side: Side, heading: Direction) -> Carry:
    """The carry for `side` of a ball that got stuck by a line in the direction `heading`."""
    field = _padded_field()
    origin, steps = _search_from(stuck, side, heading)
    for step in steps:
        point = field[origin + step]
        if point is not None and free[point]:
            return Carry(stuck, point, side, heading, bytes(free))
    raise no_open_point()


def no_open_point() -> Fault:
    return Fault("no-open-point", Message("carry.no_open_point"), Message("carry.check_yellow"))


def carried_for(mover: Side, part: int, rules: Rules) -> Side:
    """Whose carry it is when the ball gets stuck on line number `part` of a move."""
    if part == PARTS_OF_A_MOVE and rules.third_part_carry == "next":
        return OPPONENT[mover]
    return mover


def leaning(stuck: Point, side: Side, heading: Direction) -> tuple[TieBreak, int]:
    """What breaks a tie between east (1) and west (-1), and which way it does."""
    east, _ = pitch.VECTORS[heading]
    if east:
        return "side", east
    column, _ = pitch.coordinates(stuck)
    middle = COLUMNS // 2
    if column != middle:
        return "middle", 1 if column < middle else -1
    return "right", FACING[side]


def explain(made: Carry) -> Reason:
    offsets = {point: _offset(made, point) for point in pitch.FIELD if made.free[point]}
    grades = {point: _grades(*offset) for point, offset in offsets.items()}
    winner, *others = sorted(grades, key=lambda point: grades[point])
    goes_back, distance, _, _ = grades[winner]
    if not others:
        return Reason(test=None, runner_up=None, goes_back=goes_back, nearer_behind=None)
    runner_up = others[0]
    nearer = (point for point in others if _distance_squared(*offsets[point]) < distance)
    return Reason(failed_test(made, runner_up), runner_up, goes_back, next(nearer, None))


def failed_test(made: Carry, point: Point) -> Test:
    """The test in which another open point lost to the one where the ball went."""
    winners = _grades(*_offset(made, made.to))
    losers = _grades(*_offset(made, point))
    results = zip(_TESTS, winners, losers, strict=True)
    return next(test for test, won, lost in results if won != lost)


def _offset(made: Carry, point: Point) -> tuple[int, int]:
    """How far a point lies from the stuck ball: to the favoured side, and ahead."""
    stuck_column, stuck_row = pitch.coordinates(made.stuck)
    column, row = pitch.coordinates(point)
    _, east = leaning(made.stuck, made.made_for, made.heading)
    return (column - stuck_column) * east, (row - stuck_row) * FACING[made.made_for]


def _grades(sideways: int, ahead: int) -> tuple[bool, int, int, bool]:
    """How an offset does in each of `_TESTS`; lower wins. `sideways` is to the favoured side."""
    return ahead < 0, _distance_squared(sideways, ahead), abs(ahead), sideways < 0


def _distance_squared(sideways: int, ahead: int) -> int:
    return sideways * sideways + ahead * ahead


@cache
def _search_from(stuck: Point, side: Side, heading: Direction) -> tuple[int, list[int]]:
    """The stuck point in the padded field, and the steps from there, best first."""
    _, east = leaning(stuck, side, heading)
    return _padded(stuck), _padded_steps(east, FACING[side])


@cache
def _padded_steps(east: int, north: int) -> list[int]:
    return [
        sideways * east * _PADDED_ROWS + ahead * north for sideways, ahead in _offsets_best_first()
    ]


@cache
def _offsets_best_first() -> list[tuple[int, int]]:
    offsets = list(product(range(1 - COLUMNS, COLUMNS), range(1 - ROWS, ROWS)))
    offsets.remove((0, 0))
    return sorted(offsets, key=lambda offset: _grades(*offset))


@cache
def _padded_field() -> list[Point | None]:
    """The field, with so wide a margin of None that no offset from any point leaves the list."""
    padded: list[Point | None] = [None] * (_PADDED_COLUMNS * _PADDED_ROWS)
    for point in pitch.FIELD:
        padded[_padded(point)] = point
    return padded


def _padded(point: Point) -> int:
    column, row = pitch.coordinates(point)
    return (column + COLUMNS) * _PADDED_ROWS + row + ROWS
