"""Where each move's number goes.

A number sits on its move, on the first line if it can, or else at the end of a leader: a thin
pointer from the move. Every place has a cost for what it would cover. The label with the fewest
good places chooses first, and then each gets two more chances to move.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.drawing.outlines import between
from xrsoccer_paper.drawing.shapes import XY, Box
from xrsoccer_paper.figures.diagrams.symbols import Ends

T = TypeVar("T")

_ALONG_A_LINE = (0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71)
_LEADER_ROOTS = (0.5, 0.35, 0.65)
_LEADER_LENGTHS = (0.9, 2.2, 4.0, 6.5, 10.0, 15.0, 22.0)  # In millimetres.
_LEADER_ANGLES = [math.tau * n / 16 for n in range(16)]
_CLEARANCE = 0.25  # Between a label and whatever it must not touch.
_SQUARE = 6.0  # Of the grid in which neighbours are looked up.
_ROUNDS = 3

# What each flaw of a place costs.
_LATER_LINE = 1.0
_OFF_CENTRE = 3.0
_NEAR_A_CROSSING = 3.0
_LEADER = 7.0
_LEADER_PER_MM = 1.2
_LEADER_SLANT = 3.0
_COVERS_OTHER_LINE = 9.0
_COVERS_OWN_LINE = 1.5
_COVERS_ARROWHEAD = 8.0
_COVERS_CARRY = 4.0
_LEADER_CROSSES_LINE = 4.0
_LEADER_CROSSES_LABEL = 25.0


class Label(NamedTuple):
    """A number, and the lines of its move."""

    size: tuple[float, float]
    lines: Sequence[Ends]


class Disc(NamedTuple):
    centre: XY
    radius: float


class Obstacles(NamedTuple):
    bounds: Box
    never_hide: Sequence[Disc]
    arrowheads: Sequence[Disc]
    carries: Sequence[Ends]


class Spot(NamedTuple):
    cost: float
    box: Box
    root: XY | None  # Where its leader meets the move.


class Placement:
    """Labels are known by their index."""

    def __init__(self, labels: Sequence[Label], obstacles: Obstacles) -> None:
        self._labels = labels
        self._bounds = obstacles.bounds
        self._discs = _Index[tuple[Disc, float]]()  # Each with the cost of covering it.
        for disc in obstacles.never_hide:
            self._add_disc(disc, math.inf)
        for disc in obstacles.arrowheads:
            self._add_disc(disc, _COVERS_ARROWHEAD)

        self._lines = _Index[tuple[Ends, int | None]]()  # Each with its label, if it has one.
        owned = [(line, owner) for owner, label in enumerate(labels) for line in label.lines]
        for line, owner in owned:
            self._lines.add(_box_of(line), (line, owner))
        for line in obstacles.carries:
            self._lines.add(_box_of(line), (line, None))
        self._neighbours = {line: self._other_moves_near(line, owner) for line, owner in owned}
        self._allowed = cache(self._find_allowed)
        self._placed: dict[int, Spot] = {}

    def spots(self) -> list[Spot | None]:
        """Returns a spot for each label, or None where the figure has no room at all."""
        labels = range(len(self._labels))
        order = sorted(labels, key=self._count_good_spots)
        for _ in range(_ROUNDS):
            for label in order:
                self._placed.pop(label, None)
                if spot := self._best(label):
                    self._placed[label] = spot
            order = [label for label in order if label in self._placed]
        return [self._placed.get(label) for label in labels]

    def _add_disc(self, disc: Disc, cost: float) -> None:
        self._discs.add(Box.around(disc.centre, 2 * disc.radius, 2 * disc.radius), (disc, cost))

    def _other_moves_near(self, line: Ends, label: int) -> list[Ends]:
        near = self._lines.near(_box_of(line))
        return [other for other, owner in near if owner not in (None, label)]

    def _count_good_spots(self, label: int) -> int:
        return sum(spot.cost < _LEADER for spot in self._allowed(label, 0))

    def _best(self, label: int) -> Spot | None:
        best = None
        lowest = math.inf
        for length in (0, *_LEADER_LENGTHS):
            if length and lowest <= _LEADER + _LEADER_PER_MM * length:
                break
            for spot in self._allowed(label, length):
                if spot.cost >= lowest:
                    break
                cost = spot.cost + self._cost_among_labels(spot)
                if cost < lowest:
                    best = spot
                    lowest = cost
        return best

    def _cost_among_labels(self, spot: Spot) -> float:
        room = spot.box.inset(-_CLEARANCE)
        if any(_overlap(room, other.box) for other in self._placed.values()):
            return math.inf
        cost = 0.0
        for other in self._placed.values():
            if spot.root and _crosses((spot.root, spot.box.centre), other.box.inset(-_CLEARANCE)):
                cost += _LEADER_CROSSES_LABEL
            if other.root and _crosses((other.root, other.box.centre), room):
                cost += _LEADER_CROSSES_LABEL
        return cost

    def _find_allowed(self, label: int, leader_length: float) -> list[Spot]:
        """Returns the allowed spots with a leader of this length, or with none, cheapest first."""
        if leader_length:
            candidates = _on_leaders(self._labels[label], leader_length)
        else:
            candidates = _on_lines(self._labels[label])
        allowed = []
        for spot, own_line in candidates:
            cost = self._full_cost(spot, label, own_line)
            if cost < math.inf:
                allowed.append(spot._replace(cost=cost))
        return sorted(allowed, key=lambda spot: spot.cost)

    def _full_cost(self, spot: Spot, label: int, own_line: Ends) -> float:
        """Returns the spot's own cost and that of all it covers, or infinity if it is forbidden."""
        cost, box, root = spot
        if not _holds(self._bounds, box):
            return math.inf
        for disc, price in self._discs.near(box.inset(-_CLEARANCE)):
            if _distance(disc.centre, box) < disc.radius + _CLEARANCE:
                cost += price
        if cost == math.inf or self._is_on_a_crossing(root or box.centre, own_line):
            return math.inf
        for line, owner in self._lines.near(box):
            sits_on_it = line == own_line and not root
            if not sits_on_it and _crosses(line, box):
                cost += _cost_of_covering(owner, label)
        if root:
            cost += _LEADER_CROSSES_LINE * self._count_crossed((root, box.centre), own_line)
        elif any(_intersect(line, own_line) for line in self._neighbours[own_line]):
            cost += _NEAR_A_CROSSING
        return cost

    def _is_on_a_crossing(self, place: XY, own_line: Ends) -> bool:
        """There, a number or its leader would belong to both moves."""
        size = 0.11 * math.dist(*own_line)
        surroundings = Box.around(place, size, size)
        return any(_crosses(line, surroundings) for line in self._neighbours[own_line])

    def _count_crossed(self, leader: Ends, own_line: Ends) -> int:
        near = self._lines.near(_box_of(leader))
        return sum(_intersect(line, leader) for line, _ in near if line != own_line)


def _cost_of_covering(owner: int | None, label: int) -> float:
    if owner is None:
        return _COVERS_CARRY
    return _COVERS_OWN_LINE if owner == label else _COVERS_OTHER_LINE


def _on_lines(label: Label) -> Iterator[tuple[Spot, Ends]]:
    """Yields each spot on the move itself, with the line that it sits on."""
    for index, line in enumerate(label.lines):
        for along in _ALONG_A_LINE:
            cost = _LATER_LINE * index + _OFF_CENTRE * abs(along - 0.5)
            yield Spot(cost, Box.around(between(*line, along), *label.size), root=None), line


def _on_leaders(label: Label, length: float) -> Iterator[tuple[Spot, Ends]]:
    """Yields each spot at the end of a leader, with the line that the leader starts from."""
    width, height = label.size
    for index, line in enumerate(label.lines):
        _, (end_x, end_y) = line
        for along in _LEADER_ROOTS:
            root = between(*line, along)
            root_x, root_y = root
            cost = _LEADER + _LEADER_PER_MM * length + _LATER_LINE * index + abs(along - 0.5)
            heading = math.atan2(end_y - root_y, end_x - root_x)
            for angle in _LEADER_ANGLES:
                x = root_x + (width / 2 + length) * math.cos(angle)
                y = root_y + (height / 2 + length) * math.sin(angle)
                # A leader that leaves its line at right angles is the easiest to follow.
                slant = abs(math.cos(angle - heading))
                box = Box.around((x, y), width, height)
                yield Spot(cost + _LEADER_SLANT * slant, box, root), line


class _Index(Generic[T]):
    """Things by the squares of a coarse grid that they touch."""

    def __init__(self) -> None:
        self._squares: defaultdict[tuple[int, int], list[T]] = defaultdict(list)

    def add(self, box: Box, thing: T) -> None:
        for square in self._touched(box):
            self._squares[square].append(thing)

    def near(self, box: Box) -> Iterable[T]:
        """Returns each thing once, in a fixed order."""
        return {thing: None for square in self._touched(box) for thing in self._squares[square]}

    def _touched(self, box: Box) -> list[tuple[int, int]]:
        across = range(int(box.left // _SQUARE), int(box.right // _SQUARE) + 1)
        down = range(int(box.top // _SQUARE), int(box.bottom // _SQUARE) + 1)
        return [(x, y) for x in across for y in down]


def _box_of(segment: Ends) -> Box:
    (x1, y1), (x2, y2) = segment
    return Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.top <= inner.top and inner.bottom <= outer.bottom


def _overlap(a: Box, b: Box) -> bool:
    # This is the innermost loop, so it avoids the properties `right` and `bottom`.
    across = a.left <= b.left + b.width and b.left <= a.left + a.width
    return across and a.top <= b.top + b.height and b.top <= a.top + a.height


def _distance(point: XY, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def _side(segment: Ends, point: XY) -> float:
    """Its sign tells on which side of the segment the point lies."""
    (x1, y1), (x2, y2) = segment
    x, y = point
    return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)


def _crosses(segment: Ends, box: Box) -> bool:
    if not _overlap(_box_of(segment), box):
        return False
    sides = [_side(segment, (x, y)) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    return min(sides) <= 0 <= max(sides)


def _intersect(a: Ends, b: Ends) -> bool:
    return _side(a, b[0]) * _side(a, b[1]) < 0 and _side(b, a[0]) * _side(b, a[1]) < 0
