"""Moves for a search, which wants the few best of a position and not all of them.

The routes from each point are listed once, best first. A set of lines is one integer, with the
bits of `Position.free`, so a route is free if it shares no bit with the lines that are drawn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carried_for, carry
from xrsoccer_paper.game.pitch import DIRECTIONS_IN, EMPTY, GATES, STEP, Direction, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Rules, Side

DrawnLines = int

_ALL_LINES = int.from_bytes(EMPTY, "little")
_HAS_ONE_BIT = bytes(byte.bit_count() == 1 for byte in range(256))


@dataclass(slots=True)
class Route:
    """A move, or some lines of one. Routes are shared, so nothing may change one.

    As a named tuple it would make the search a tenth slower.
    """

    end: Point  # Where the ball comes to rest; for a goal, the gate point.
    lines: DrawnLines
    digits: str


def drawn_in(free: bytes) -> DrawnLines:
    return _ALL_LINES ^ int.from_bytes(free, "little")


def free_of(drawn: DrawnLines) -> bytes:
    return (_ALL_LINES ^ drawn).to_bytes(len(EMPTY), "little")


def bits_at(point: Point, directions: int) -> DrawnLines:
    """One point's byte of directions, in its place in a set of lines."""
    return directions << (8 * point)


@cache
def line(start: Point, direction: Direction) -> DrawnLines:
    end = start + STEP[direction]
    return bits_at(start, pitch.BIT_OUT[direction]) | bits_at(end, pitch.BIT_IN[direction])


@cache
def _routes(start: Point, length: int) -> list[Route]:
    """The routes of `length` lines on the empty pitch. Only a goal ends one early."""
    if length == 0 or start in GATES:
        return [Route(start, lines=0, digits="")]
    found = []
    for direction in DIRECTIONS_IN[EMPTY[start]]:
        first = line(start, direction)
        digit = str(direction)
        for rest in _routes(start + STEP[direction], length - 1):
            if not first & rest.lines:
                found.append(Route(rest.end, first | rest.lines, digit + rest.digits))
    return found


@cache
def _routes_by_end(start: Point, longest: int) -> dict[Point, list[Route]]:
    """The routes of up to `longest` lines that are no goal, by the point where they end."""
    found: dict[Point, list[Route]] = {}
    for length in range(1, longest + 1):
        for route in _routes(start, length):
            if route.end not in GATES:
                found.setdefault(route.end, []).append(route)
    return found


class Mover:
    """One side's moves, in the order of `worth`, which says how much it likes each point."""

    def __init__(self, side: Side, rules: Rules, worth: Sequence[int] = EMPTY) -> None:
        self.side = side
        self.worth = worth
        self._rules = rules
        self._draws_on_after_carry = rules.after_carry == "continue"
        self.routes = cache(self._best_first)
        self._shots = cache(self._into_the_gate)

    def moves(
        self, drawn: DrawnLines, ball: Point, length: int = PARTS_OF_A_MOVE
    ) -> Iterator[Route]:
        """Every legal way to draw `length` more lines, best first."""
        worth = self.worth
        dead_ends = _dead_ends(drawn, ball, length)
        carried = self._carried(drawn, ball, length, dead_ends) if dead_ends else []
        # `guess` asks for whole moves without a length, and this shares its entry in the cache.
        routes = self.routes(ball) if length == PARTS_OF_A_MOVE else self.routes(ball, length)
        for route in routes:
            if not drawn & route.lines and route.end not in dead_ends:
                while carried and worth[carried[-1].end] >= worth[route.end]:
                    yield carried.pop()
                yield route
        yield from reversed(carried)

    def can_score(self, drawn: DrawnLines, ball: Point) -> bool:
        for lines in self._shots(ball):
            if not drawn & lines:
                return True
        if not self._draws_on_after_carry:
            return False  # A carry never scores, and here it ends the move.
        dead_ends = _dead_ends(drawn, ball, PARTS_OF_A_MOVE - 1)
        carried = self._carried(drawn, ball, PARTS_OF_A_MOVE, dead_ends)
        return any(GATES.get(route.end) == self.side for route in carried)

    def _best_first(self, ball: Point, length: int = PARTS_OF_A_MOVE) -> list[Route]:
        return sorted(_routes(ball, length), key=self._worth_of, reverse=True)

    def _into_the_gate(self, ball: Point) -> list[DrawnLines]:
        return [route.lines for route in self.routes(ball) if GATES.get(route.end) == self.side]

    def _worth_of(self, route: Route) -> int:
        return self.worth[route.end]

    def _carried(
        self, drawn: DrawnLines, ball: Point, length: int, dead_ends: list[Point]
    ) -> list[Route]:
        """The moves with a carry, worst first."""
        found: list[Route] = []
        for stuck in dead_ends:
            for route in _routes_by_end(ball, length)[stuck]:
                if not drawn & route.lines:
                    found += self._after_carry(drawn, route, length - len(route.digits))
        return sorted(found, key=self._worth_of)

    def _after_carry(self, drawn: DrawnLines, route: Route, lines_left: int) -> list[Route]:
        """The moves that begin with `route`, at whose end the ball is stuck."""
        drawn |= route.lines
        side = carried_for(self.side, PARTS_OF_A_MOVE - lines_left, self._rules)
        heading = int(route.digits[-1])
        ball = carry(free_of(drawn), route.end, side, heading).to
        if not (lines_left and self._draws_on_after_carry):
            return [Route(ball, route.lines, route.digits)]
        return [
            Route(rest.end, route.lines | rest.lines, route.digits + rest.digits)
            for rest in self.moves(drawn, ball, lines_left)
        ]


def _dead_ends(drawn: DrawnLines, ball: Point, length: int) -> list[Point]:
    """The points within `length` lines where the ball would be stuck."""
    free = free_of(drawn)
    in_reach = _routes_by_end(ball, length)
    found = []
    if free[ball].bit_count() == 2 and ball in in_reach:
        found.append(ball)  # A triangle leaves by one of its lines and comes back by the other.
    # The methods of bytes find the points with one free line far faster than a loop over them.
    has_one_line = free.translate(_HAS_ONE_BIT)
    point = -1
    while (point := has_one_line.find(True, point + 1)) >= 0:
        if point in in_reach and point != ball:
            found.append(point)
    return found
