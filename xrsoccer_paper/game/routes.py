"""Moves for a search, which wants the few best of a position and not all of them.

The routes from each point are listed once, best first. A set of lines is one integer, with the
bits of `Position.free`, so a route is free if it shares no bit with the lines that are drawn.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carried_for, carry
from xrsoccer_paper.game.pitch import DIRECTIONS_IN, EMPTY, GATES, STEP, Direction, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Rules, Side

DrawnLines = int
# Where the ball comes to rest (for a goal, the gate point), the lines drawn, and the digits.
Route = tuple[Point, DrawnLines, str]

_ALL = int.from_bytes(EMPTY, "little")
_HAS_ONE_BIT = bytes(byte.bit_count() == 1 for byte in range(256))


def drawn_in(free: bytes) -> DrawnLines:
    return _ALL ^ int.from_bytes(free, "little")


def free_of(drawn: DrawnLines) -> bytes:
    return (_ALL ^ drawn).to_bytes(len(EMPTY), "little")


def line(start: Point, direction: Direction) -> DrawnLines:
    end = start + STEP[direction]
    return pitch.BIT_OUT[direction] << 8 * start | pitch.BIT_IN[direction] << 8 * end


@cache
def _routes(start: Point, parts: int) -> list[Route]:
    """On the empty pitch, in the order of their digits. Only a goal ends one early."""
    if not parts or start in GATES:
        return [(start, 0, "")]
    return [
        (end, first | others, f"{direction}{digits}")
        for direction in DIRECTIONS_IN[EMPTY[start]]
        for first in [line(start, direction)]
        for end, others, digits in _routes(start + STEP[direction], parts - 1)
        if not first & others
    ]


@cache
def _routes_by_end(start: Point, parts: int) -> dict[Point, list[Route]]:
    """Those of up to `parts` parts that are no goal."""
    found: dict[Point, list[Route]] = {}
    for length in range(1, parts + 1):
        for route in _routes(start, length):
            if route[0] not in GATES:
                found.setdefault(route[0], []).append(route)
    return found


class Mover:
    """One side's moves, in the order of `worth`, which says how much it likes each point."""

    def __init__(self, side: Side, rules: Rules, worth: Sequence[int] = EMPTY) -> None:
        self.side, self.worth, self._rules = side, worth, rules
        self._goes_on = rules.after_carry == "continue"
        self.routes = cache(self._best_first)
        self._shots = cache(self._into_the_gate)

    def _best_first(self, ball: Point, parts: int = PARTS_OF_A_MOVE) -> list[Route]:
        return sorted(_routes(ball, parts), key=self._worth_of, reverse=True)

    def _into_the_gate(self, ball: Point) -> list[DrawnLines]:
        return [lines for end, lines, _ in self.routes(ball) if GATES.get(end) == self.side]

    def _worth_of(self, route: Route) -> int:
        return self.worth[route[0]]

    def moves(
        self, drawn: DrawnLines, ball: Point, parts: int = PARTS_OF_A_MOVE
    ) -> Iterator[Route]:
        dead_ends, worth = _dead_ends(drawn, ball, parts), self.worth
        carried = self._carried(drawn, ball, parts, dead_ends) if dead_ends else []
        for route in self.routes(ball) if parts == PARTS_OF_A_MOVE else self.routes(ball, parts):
            if not drawn & route[1] and route[0] not in dead_ends:
                while carried and worth[carried[-1][0]] >= worth[route[0]]:
                    yield carried.pop()
                yield route
        yield from reversed(carried)

    def can_score(self, drawn: DrawnLines, ball: Point) -> bool:
        for lines in self._shots(ball):
            if not drawn & lines:
                return True
        if not self._goes_on:
            return False  # A carry never scores, and here it ends the move.
        dead_ends = _dead_ends(drawn, ball, PARTS_OF_A_MOVE - 1)
        carried = self._carried(drawn, ball, PARTS_OF_A_MOVE, dead_ends)
        return any(GATES.get(rest) == self.side for rest, _, _ in carried)

    def _carried(
        self, drawn: DrawnLines, ball: Point, parts: int, dead_ends: list[Point]
    ) -> list[Route]:
        """The moves with a carry, worst first."""
        found: list[Route] = []
        for stuck in dead_ends:
            for _, lines, digits in _routes_by_end(ball, parts)[stuck]:
                if drawn & lines:
                    continue
                left = parts - len(digits)
                side = carried_for(self.side, PARTS_OF_A_MOVE - left, self._rules)
                to = carry(free_of(drawn | lines), stuck, side, int(digits[-1])).to
                ends = self.moves(drawn | lines, to, left) if left and self._goes_on else None
                found += [(e, lines | more, digits + d) for e, more, d in ends or [(to, 0, "")]]
        return sorted(found, key=self._worth_of)


def _dead_ends(drawn: DrawnLines, ball: Point, parts: int) -> list[Point]:
    """The points in reach where the ball would be stuck. Its own point may be one, by a loop."""
    free, in_reach = free_of(drawn), _routes_by_end(ball, parts)
    found = [ball] if free[ball].bit_count() == 2 and ball in in_reach else []
    is_last_line, point = free.translate(_HAS_ONE_BIT), -1
    while (point := is_last_line.find(1, point + 1)) >= 0:
        if point in in_reach and point != ball:
            found.append(point)
    return found
