"""The 13 by 19 points, the eight directions and the two gates.

A point is a number, counted up each file in turn, so sorted points are in the order of file,
then rank. The lines of a game are one byte for each point, with a bit for each free direction:
a yellow point is a zero byte.
"""

from collections.abc import Iterable, Iterator

from xrsoccer_paper.game.rules import SIDES, Side

Point = int
Direction = int
Part = tuple[Point, Point]

COLUMNS, ROWS = 13, 19
COLUMN_LETTERS = "abcdefghijklm"
POINTS = range(COLUMNS * ROWS)
NAMES = [f"{letter}{rank}" for letter in COLUMN_LETTERS for rank in range(1, ROWS + 1)]
POINT_NAMED = {name: point for point, name in enumerate(NAMES)}
CENTRE = POINT_NAMED["g10"]

DIRECTIONS = range(8)
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
VECTORS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
STEP = tuple(east * ROWS + north for east, north in VECTORS)
OPPOSITE = tuple((direction + 4) % 8 for direction in DIRECTIONS)
# A line is a bit at the point that it leaves, and another at the point that it reaches.
BIT_OUT = tuple(1 << direction for direction in DIRECTIONS)
BIT_IN = tuple(1 << opposite for opposite in OPPOSITE)
# The free directions in each byte.
DIRECTIONS_IN = [tuple(d for d in DIRECTIONS if byte & BIT_OUT[d]) for byte in range(256)]

# Each gate point, and who scores there.
GATES: dict[Point, Side] = {POINT_NAMED[f"{letter}1"]: "away" for letter in "fgh"}
GATES |= {POINT_NAMED[f"{letter}{ROWS}"]: "home" for letter in "fgh"}
ATTACKED_BY = {side: [gate for gate in GATES if GATES[gate] == side] for side in SIDES}
# The ball can rest on these, while they are not yellow.
FIELD = [point for point in POINTS if point not in GATES]


def coordinates(point: Point) -> tuple[int, int]:
    """File and rank, both counted from 0."""
    return divmod(point, ROWS)


def point_at(file: int, rank: int) -> Point | None:
    return file * ROWS + rank if 0 <= file < COLUMNS and 0 <= rank < ROWS else None


def neighbour(point: Point, direction: Direction) -> Point | None:
    file, rank = coordinates(point)
    east, north = VECTORS[direction]
    return point_at(file + east, rank + north)


def steps_between(start: Point, end: Point) -> int:
    return max(abs(a - b) for a, b in zip(coordinates(start), coordinates(end), strict=True))


def steps_to_score(point: Point, side: Side) -> int:
    return min(steps_between(point, gate) for gate in ATTACKED_BY[side])


def names(points: Iterable[Point]) -> list[str]:
    return [NAMES[point] for point in sorted(points)]


def line_name(part: Part) -> str:
    return f"{NAMES[part[0]]}-{NAMES[part[1]]}"


def yellow_points(free: bytes | bytearray) -> list[Point]:
    return [point for point, directions in enumerate(free) if not directions]


def with_lines(free: bytes, lines: Iterable[Part]) -> bytes:
    """The same with `lines` drawn. One that is drawn already stays so."""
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
        for direction in DIRECTIONS_IN[(EMPTY[point] ^ free[point]) & 0b1111]:
            yield point, point + STEP[direction]


def free_lines(free: bytes) -> Iterator[Part]:
    return drawn_lines(bytes(every ^ left for every, left in zip(EMPTY, free, strict=True)))


def _lines_from(point: Point) -> int:
    ends = {BIT_OUT[direction]: neighbour(point, direction) for direction in DIRECTIONS}
    barred = (None, *GATES) if point in GATES else (None,)
    return sum(bit for bit, end in ends.items() if end not in barred)


EMPTY = bytes(map(_lines_from, POINTS))

# One part of a move: its direction, or the name of the point that it goes to.
Step = Direction | str


def _ways_from(start: Point) -> dict[Step, tuple[Part, Point, Direction, int, int]]:
    ways: dict[Step, tuple[Part, Point, Direction, int, int]] = {}
    for d in DIRECTIONS_IN[EMPTY[start]]:
        end = start + STEP[d]
        ways[d] = ways[NAMES[end]] = ((start, end), end, d, BIT_OUT[d], BIT_IN[d])
    return ways


# For each point and step: the line, its end, its direction, and its bit at either end.
WAYS = list(map(_ways_from, POINTS))
