"""What the rules say about a reading: which lines to change so that it could have been played.

Nearly every point has an even number of lines, since a ball that arrives there leaves again.
So an odd point has a cost, and so has going against the evidence for a line.
"""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import CENTRE, EMPTY, GATES, Point
from xrsoccer_paper.photo.ink import Array
from xrsoccer_paper.photo.strokes import LINES

_MAY_BE_WRONG = 0.9  # The rules overturn no clearer evidence, as players do leave lines out.
_LOOSE_END_COST = 0.7
_STUCK_COST = 0.2
_LONGEST_MEND = 4
_LARGEST_ISLAND = 8

# Here a line is its index in `LINES`.
LineIndices = tuple[int, ...]
LINES_AT = [[index for index, line in enumerate(LINES) if point in line] for point in pitch.POINTS]


class Mend(NamedTuple):
    """Lines to flip, from drawn to free or back. Below zero, that makes the sheet likelier."""

    cost: float
    lines: LineIndices


class LikelySheet:
    """The lines that are taken to be drawn: at first, those with evidence above zero."""

    def __init__(self, evidence: Array) -> None:
        self.drawn: list[bool] = (evidence > 0).tolist()
        self._evidence: list[float] = evidence.tolist()
        self._weak_at = [
            [index for index in lines if abs(evidence[index]) < _MAY_BE_WRONG] for lines in LINES_AT
        ]

    def flip(self, lines: LineIndices) -> None:
        for index in lines:
            self.drawn[index] = not self.drawn[index]

    def mends(self, weight_if_explained: float) -> Iterator[Mend]:
        """Yield each short chain of weak lines from an odd point, with the cost of flipping it.

        Odd points weigh less while play could explain all of them.
        """
        weight = 1 if self._has_too_many_loose_ends() else weight_if_explained
        for point in filter(self._cost_at, pitch.POINTS):
            for chain in self._chains(point, ()):
                points = {end for index in chain for end in LINES[index]}
                before = sum(map(self._cost_at, points))
                against = sum(map(self._evidence_against_flipping, chain))
                self.flip(chain)
                after = sum(map(self._cost_at, points))
                self.flip(chain)
                if after <= before:
                    yield Mend(against + weight * (after - before), chain)

    def between_loose_ends(self) -> Iterator[int]:
        for index, line in enumerate(LINES):
            if all(self._cost_at(point) == _LOOSE_END_COST for point in line):
                yield index

    def islands(self) -> list[LineIndices]:
        """Return each small group of lines that is joined to nothing else, nor to the centre."""
        groups = {point: {point} for point in pitch.POINTS}
        for start, end in compress(LINES, self.drawn):
            joined = groups[start] | groups[end]
            groups |= dict.fromkeys(joined, joined)
        islands = []
        for group in {frozenset(group) for group in groups.values() if CENTRE not in group}:
            lines = {index for point in group for index in LINES_AT[point] if self.drawn[index]}
            if 0 < len(lines) <= _LARGEST_ISLAND:
                islands.append(tuple(lines))
        return islands

    def cost_of_odd_points(self) -> float:
        return sum(map(self._cost_at, pitch.POINTS))

    def _evidence_against_flipping(self, index: int) -> float:
        return self._evidence[index] if self.drawn[index] else -self._evidence[index]

    def _has_too_many_loose_ends(self) -> bool:
        """The ball leaves one, and so may each goal and each carry."""
        costs = list(map(self._cost_at, pitch.POINTS))
        goals = sum(self.drawn[index] for gate in GATES for index in LINES_AT[gate])
        return costs.count(_LOOSE_END_COST) > 1 + goals + costs.count(_STUCK_COST)

    def _chains(self, point: Point, so_far: LineIndices) -> Iterator[LineIndices]:
        if len(so_far) == _LONGEST_MEND:
            return
        for index in self._weak_at[point]:
            if index not in so_far:
                chain = (*so_far, index)
                start, end = LINES[index]
                yield chain
                yield from self._chains(end if point == start else start, chain)

    def _cost_at(self, point: Point) -> float:
        if point in GATES:
            return 0
        count = sum(self.drawn[index] for index in LINES_AT[point])
        usual_remainder = 1 if point == CENTRE else 0  # The first move only leaves the centre.
        if count % 2 == usual_remainder:
            return 0
        return _STUCK_COST if count == EMPTY[point].bit_count() else _LOOSE_END_COST
