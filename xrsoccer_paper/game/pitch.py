"""The 13 by 19 points, the eight directions and the two gates.

A point is a number, counted up each column in turn, so sorted points are in the order of column,
then row. The lines of a game are one byte for each point, with a bit for each free direction:
a yellow point is a zero byte.
"""

from collections.abc import Iterable, Iterator

from xrsoccer_paper.game.rules import SIDES, Side

Point = int
Direction = int
Part = tuple[Point, Point]  # One line: its start and its end.

COLUMNS = 13
ROWS = 19
COLUMN_LETTERS = "abcdefghijklm"
POINTS = range(COLUMNS * ROWS)
NAMES = [f"{letter}{row}" for letter in COLUMN_LETTERS for row in range(1, ROWS + 1)]
POINT_NAMED = {name: point for point, name in enumerate(NAMES)}
CENTRE = POINT_NAMED["g10"]

DIRECTIONS = range(8)
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
# How far each direction goes east and north, and what it adds to a point.
VECTORS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
STEP = tuple(east * ROWS + north for east, north in VECTORS)  # Offsets, unlike a `Step`.
OPPOSITE = tuple((direction + 4) % 8 for direction in DIRECTIONS)
# A line is a bit at the point that it leaves, and another at the point that it reaches.
BIT_OUT = tuple(1 << direction for direction in DIRECTIONS)
BIT_IN = tuple(1 << opposite for opposite in OPPOSITE)
_NORTH_TO_SOUTH_EAST = 0b1111  # Each line leaves just one of its ends in these directions.
# The free directions in each byte.
DIRECTIONS_IN = [tuple(d for d in DIRECTIONS if byte & BIT_OUT[d]) for byte in range(256)]

# Each gate point, and who scores there.
GATES: dict[Point, Side] = {POINT_NAMED[f"{letter}1"]: "away" for letter in "fgh"}
GATES |= {POINT_NAMED[f"{letter}{ROWS}"]: "home" for letter in "fgh"}
ATTACKED_BY = {side: [gate for gate in GATES if GATES[gate] == side] for side in SIDES}
# The ball can rest on these, while they are not yellow.
FIELD = [point for point in POINTS if point not in GATES]


def coordinates(point: Point) -> tuple[int, int]:
    """The column and the row of a point, both counted from 0."""
    return divmod(point, ROWS)


def point_at(column: int, row: int) -> Point | None:
    return column * ROWS + row if 0 <= column < COLUMNS and 0 <= row < ROWS else None


def neighbour(point: Point, direction: Direction) -> Point | None:
    column, row = coordinates(point)
    east, north = VECTORS[direction]
    return point_at(column + east, row + north)


def steps_between(start: Point, end: Point) -> int:
    """The fewest lines that join two points on the empty pitch."""
    start_column, start_row = coordinates(start)
    end_column, end_row = coordinates(end)
    return max(abs(end_column - start_column), abs(end_row - start_row))


def steps_to_score(point: Point, side: Side) -> int:
    return min(steps_between(point, gate) for gate in ATTACKED_BY[side])


def names(points: Iterable[Point]) -> list[str]:
    return [NAMES[point] for point in sorted(points)]


def line_name(part: Part) -> str:
    start, end = part
    return f"{NAMES[start]}-{NAMES[end]}"


def yellow_points(free: bytes | bytearray) -> list[Point]:
    return [point for point, directions in enumerate(free) if not directions]


def with_lines(free: bytes, lines: Iterable[Part]) -> bytes:
    """A copy of `free` with `lines` drawn. One that is drawn already stays so."""
    drawn = bytearray(free)
    for start, end in lines:
        direction = STEP.index(end - start)
        drawn[start] &= ~BIT_OUT[direction]
        drawn[end] &= ~BIT_IN[direction]
    return bytes(drawn)


def strokes(parts: Iterable[Part]) -> list[list[Point]]:
    """The points passed without lifting the pencil: one list, unless a carry came in between."""
    runs: list[list[Point]] = []
    for start, end in parts:
        if not runs or runs[-1][-1] != start:
            runs.append([start])
        runs[-1].append(end)
    return runs


def drawn_lines(free: bytes | bytearray) -> Iterator[Part]:
    """Every drawn line, once."""
    for point in POINTS:
        for direction in DIRECTIONS_IN[(EMPTY[point] ^ free[point]) & _NORTH_TO_SOUTH_EAST]:
            yield point, point + STEP[direction]


def free_lines(free: bytes) -> Iterator[Part]:
    """Every free line, once: the drawn lines of a pitch with free and drawn swapped."""
    return drawn_lines(bytes(every ^ left for every, left in zip(EMPTY, free, strict=True)))


def _lines_from(point: Point) -> int:
    """A point's byte on the empty pitch. No line leaves the pitch or joins two gate points."""
    bits = 0
    for direction in DIRECTIONS:
        end = neighbour(point, direction)
        if end is not None and not (point in GATES and end in GATES):
            bits |= BIT_OUT[direction]
    return bits


EMPTY = bytes(map(_lines_from, POINTS))

# One line of a move as it is given: its direction, or the name of the point that it goes to.
Step = Direction | str
# A line, its end, its direction, its bit at its start, and its bit at its end. It is a plain
# tuple because `Position.play` unpacks one for every line, and a named one unpacks more slowly.
Way = tuple[Part, Point, Direction, int, int]


def _ways_from(start: Point) -> dict[Step, Way]:
    ways: dict[Step, Way] = {}
    for direction in DIRECTIONS_IN[EMPTY[start]]:
        end = start + STEP[direction]
        way = ((start, end), end, direction, BIT_OUT[direction], BIT_IN[direction])
        ways[direction] = way
        ways[NAMES[end]] = way
    return ways


# Where each step leads from each point.
WAYS = list(map(_ways_from, POINTS))
