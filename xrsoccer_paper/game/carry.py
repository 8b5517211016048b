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


def _grades(sideways: int, ahead: int) -> tuple[bool, int, int, bool]:
    """The four tests in order; lower wins. `sideways` counts towards the favoured side."""
    return ahead < 0, sideways**2 + ahead**2, abs(ahead), sideways < 0


@cache
def _offsets_best_first() -> list[tuple[int, int]]:
    offsets = product(range(1 - COLUMNS, COLUMNS), range(1 - ROWS, ROWS))
    return sorted(offsets, key=lambda offset: _grades(*offset))[1:]  # All but (0, 0).


@cache
def _field_in_a_margin() -> list[Point | None]:
    """The field, with so wide a margin of None that no offset from any point leaves the list."""
    padded: list[Point | None] = [None] * (3 * COLUMNS * _PADDED_ROWS)
    for point in pitch.FIELD:
        padded[_padded(point)] = point
    return padded


@cache
def _padded_steps(east: int, north: int) -> list[int]:
    return [x * east * _PADDED_ROWS + y * north for x, y in _offsets_best_first()]


@cache
def _search_from(stuck: Point, side: Side, heading: Direction) -> tuple[int, list[int]]:
    """The stuck point in the padded field, and the steps from there, best first."""
    _, east = leaning(stuck, side, heading)
    return _padded(stuck), _padded_steps(east, FACING[side])


def _padded(point: Point) -> int:
    return (point // ROWS + COLUMNS) * _PADDED_ROWS + point % ROWS + ROWS


def leaning(stuck: Point, side: Side, heading: Direction) -> tuple[str, int]:
    """What breaks a tie between east (1) and west (-1), and which way it does."""
    ways = {
        "side": pitch.VECTORS[heading][0],
        "middle": COLUMNS // 2 - stuck // ROWS,
        "right": FACING[side],
    }
    return next((why, 1 if way > 0 else -1) for why, way in ways.items() if way)


def carry(free: bytes | bytearray, stuck: Point, side: Side, heading: Direction) -> Carry:
    field, (origin, steps) = _field_in_a_margin(), _search_from(stuck, side, heading)
    for step in steps:
        point = field[origin + step]
        if point is not None and free[point]:
            return Carry(stuck, point, side, heading, bytes(free))
    raise no_open_point()


def no_open_point() -> Fault:
    return Fault("no-open-point", Message("carry.no_open_point"), Message("carry.check_yellow"))


def carried_for(mover: Side, part: int, rules: Rules) -> Side:
    for_the_other = part == PARTS_OF_A_MOVE and rules.third_part_carry == "next"
    return OPPONENT[mover] if for_the_other else mover


def explain(made: Carry) -> Reason:
    stuck_file, stuck_rank = pitch.coordinates(made.stuck)
    (_, east), north = leaning(made.stuck, made.made_for, made.heading), FACING[made.made_for]

    def grades(point: Point) -> tuple[bool, int, int, bool]:
        file, rank = pitch.coordinates(point)
        return _grades((file - stuck_file) * east, (rank - stuck_rank) * north)

    winner, *others = sorted(filter(made.free.__getitem__, pitch.FIELD), key=grades)
    goes_back, distance, *_ = grades(winner)
    if not others:
        return Reason(None, None, goes_back, None)
    results = zip(_TESTS, grades(winner), grades(others[0]), strict=True)
    test = next(test for test, won, lost in results if won != lost)
    nearer = next((point for point in others if grades(point)[1] < distance), None)
    return Reason(test, others[0], goes_back, nearer)
