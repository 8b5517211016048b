"""Where each move's number goes.

A number sits on its move's own line, on the first part if it can, or else at the end of a
leader. Every place has a cost for what it would cover. The label with the fewest good places
chooses first, and then each gets two more chances to move.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.drawing.outlines import between
from xrsoccer_paper.drawing.shapes import XY, Box

Segment = tuple[XY, XY]
T = TypeVar("T")

_ALONG_A_PART = (0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71)
_LEADER_ROOTS = (0.5, 0.35, 0.65)
_LEADER_LENGTHS = (0.9, 2.2, 4.0, 6.5, 10.0, 15.0, 22.0)  # In millimetres.
_LEADER_ANGLES = [math.tau * n / 16 for n in range(16)]
_AIR = 0.25  # Between a label and whatever it must not touch.
_SQUARE = 6.0  # Of the grid in which neighbours are looked up.

_LATER_PART = 1.0
_OFF_CENTRE = 3.0
_NEAR_A_CROSSING = 3.0
_LEADER = 7.0
_LEADER_PER_MM = 1.2
_COVERS_OTHER_LINE = 9.0
_COVERS_OWN_LINE = 1.5
_COVERS_ARROWHEAD = 8.0
_COVERS_CARRY = 4.0
_LEADER_CROSSES_LINE = 4.0
_LEADER_CROSSES_LABEL = 25.0


class Label(NamedTuple):
    """A number, and the parts of its move."""

    size: tuple[float, float]
    parts: Sequence[Segment]


class Disc(NamedTuple):
    centre: XY
    radius: float


class Obstacles(NamedTuple):
    bounds: Box
    never_hide: Sequence[Disc]
    arrowheads: Sequence[Disc]
    carries: Sequence[Segment]


class Spot(NamedTuple):
    cost: float
    box: Box
    root: XY | None  # Where its leader meets the move.


class Placement:
    def __init__(self, labels: Sequence[Label], obstacles: Obstacles) -> None:
        self._labels = labels
        self._bounds = obstacles.bounds
        self._discs = _Index[tuple[Disc, float]]()
        priced = [(disc, math.inf) for disc in obstacles.never_hide]
        priced += [(disc, _COVERS_ARROWHEAD) for disc in obstacles.arrowheads]
        for disc, cost in priced:
            self._discs.add(Box.around(disc.centre, 2 * disc.radius, 2 * disc.radius), (disc, cost))
        self._lines = _Index[tuple[Segment, int | None]]()
        owned = [(part, owner) for owner, wanted in enumerate(labels) for part in wanted.parts]
        for line in (*owned, *((segment, None) for segment in obstacles.carries)):
            self._lines.add(_box_of(line[0]), line)
        # For each part, the nearby lines of other moves.
        self._neighbours = {
            part: [line for line, by in self._lines.near(_box_of(part)) if by not in (None, owner)]
            for part, owner in owned
        }
        self._allowed = cache(self._find_allowed)
        self._placed: dict[int, Spot] = {}

    def spots(self) -> list[Spot | None]:
        """A spot for each label, or None where the figure has no room at all."""
        labels = range(len(self._labels))
        order = sorted(labels, key=lambda n: sum(s.cost < _LEADER for s in self._allowed(n, 0)))
        for _ in range(3):
            for label in order:
                self._placed.pop(label, None)
                if spot := self._best(label):
                    self._placed[label] = spot
            order = [label for label in order if label in self._placed]
        return [self._placed.get(label) for label in labels]

    def _best(self, label: int) -> Spot | None:
        best, lowest = None, math.inf
        for length in (0, *_LEADER_LENGTHS):
            if length and lowest <= _LEADER + _LEADER_PER_MM * length:
                break
            for spot in self._allowed(label, length):
                if spot.cost >= lowest:
                    break
                if (cost := spot.cost + self._clash(spot)) < lowest:
                    best, lowest = spot, cost
        return best

    def _clash(self, spot: Spot) -> float:
        """What a spot costs among the labels that are placed already."""
        cost, room = 0.0, spot.box.inset(-_AIR)
        if any(_overlap(room, other.box) for other in self._placed.values()):
            return math.inf
        for other in self._placed.values():
            for leader, box in ((spot, other.box), (other, spot.box)):
                if leader.root and _crosses((leader.root, leader.box.centre), box.inset(-_AIR)):
                    cost += _LEADER_CROSSES_LABEL
        return cost

    def _find_allowed(self, label: int, leader_length: float) -> list[Spot]:
        """The allowed spots with a leader of this length, or with none, cheapest first."""
        wanted = self._labels[label]
        raw = _on_leaders(wanted, leader_length) if leader_length else _on_line(wanted)
        costed = (self._costed(spot, label, part) for spot, part in raw)
        return sorted((spot for spot in costed if spot.cost < math.inf), key=lambda spot: spot.cost)

    def _costed(self, spot: Spot, label: int, own_part: Segment) -> Spot:
        box, bounds, cost = spot.box, self._bounds, spot.cost
        inside = bounds.left <= box.left and box.right <= bounds.right
        if not (inside and bounds.top <= box.top and box.bottom <= bounds.bottom):
            return spot._replace(cost=math.inf)
        for (centre, radius), price in self._discs.near(box.inset(-_AIR)):
            cost += price if _distance(centre, box) < radius + _AIR else 0
        if cost == math.inf:
            return spot._replace(cost=cost)
        for line, owner in self._lines.near(box):
            if (line != own_part or spot.root) and _crosses(line, box):
                prices = {None: _COVERS_CARRY, label: _COVERS_OWN_LINE}
                cost += prices.get(owner, _COVERS_OTHER_LINE)
        # On a crossing, a number or its leader would belong to both moves.
        reach = 0.11 * math.dist(*own_part)
        anchor = Box.around(spot.root or box.centre, reach, reach)
        others = self._neighbours[own_part]
        if any(_crosses(line, anchor) for line in others):
            return spot._replace(cost=math.inf)
        crossings = (line for line in others if _intersect(line, own_part))
        cost += _NEAR_A_CROSSING if not spot.root and any(crossings) else 0
        if spot.root:
            leader = (spot.root, box.centre)
            lines = (line for line, owner in self._lines.near(_box_of(leader)) if line != own_part)
            cost += _LEADER_CROSSES_LINE * sum(_intersect(line, leader) for line in lines)
        return spot._replace(cost=cost)


def _on_line(wanted: Label) -> Iterator[tuple[Spot, Segment]]:
    for index, part in enumerate(wanted.parts):
        for along in _ALONG_A_PART:
            cost = _LATER_PART * index + _OFF_CENTRE * abs(along - 0.5)
            yield Spot(cost, Box.around(between(*part, along), *wanted.size), None), part


def _on_leaders(wanted: Label, length: float) -> Iterator[tuple[Spot, Segment]]:
    width, height = wanted.size
    for index, part in enumerate(wanted.parts):
        for along in _LEADER_ROOTS:
            root = between(*part, along)
            cost = _LEADER + _LEADER_PER_MM * length + _LATER_PART * index + abs(along - 0.5)
            heading = math.atan2(part[1][1] - root[1], part[1][0] - root[0])
            for angle in _LEADER_ANGLES:
                x = root[0] + (width / 2 + length) * math.cos(angle)
                y = root[1] + (height / 2 + length) * math.sin(angle)
                # A leader that leaves its line at right angles is the easiest to follow.
                slant = abs(math.cos(angle - heading))
                yield Spot(cost + 3 * slant, Box.around((x, y), width, height), root), part


class _Index(Generic[T]):
    """Things by the squares of a coarse grid that they touch."""

    def __init__(self) -> None:
        self._squares: defaultdict[tuple[int, int], list[T]] = defaultdict(list)

    def add(self, box: Box, thing: T) -> None:
        for square in self._touched(box):
            self._squares[square].append(thing)

    def near(self, box: Box) -> Iterable[T]:
        return {thing: None for square in self._touched(box) for thing in self._squares[square]}

    def _touched(self, box: Box) -> list[tuple[int, int]]:
        across = range(int(box.left // _SQUARE), int(box.right // _SQUARE) + 1)
        down = range(int(box.top // _SQUARE), int(box.bottom // _SQUARE) + 1)
        return [(x, y) for x in across for y in down]


def _box_of(segment: Segment) -> Box:
    (x1, y1), (x2, y2) = segment
    return Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))


def _overlap(a: Box, b: Box) -> bool:
    across = a.left <= b.left + b.width and b.left <= a.left + a.width
    return across and a.top <= b.top + b.height and b.top <= a.top + a.height


def _distance(point: XY, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def _side(segment: Segment, point: XY) -> float:
    (x1, y1), (x2, y2) = segment
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def _crosses(segment: Segment, box: Box) -> bool:
    if not _overlap(_box_of(segment), box):
        return False
    sides = [_side(segment, (x, y)) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    return min(sides) <= 0 <= max(sides)


def _intersect(a: Segment, b: Segment) -> bool:
    return _side(a, b[0]) * _side(a, b[1]) < 0 and _side(b, a[0]) * _side(b, a[1]) < 0
