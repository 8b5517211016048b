"""From the strength of each line to a reading, with the help of the rules.

Nearly every point has an even number of lines, since a ball that arrives there leaves again.
"""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import CENTRE, EMPTY, GATES, Part, Point
from xrsoccer_paper.photo.ink import Array
from xrsoccer_paper.photo.strokes import LINES

_FAINTEST_PENS = (0.035, 0.07, 0.12, 0.18)  # Each is tried.
_OF_THE_FAINTER_PEN = 0.5  # So much makes a line.
# Evidence is the logarithm of a line's strength over that threshold.
_CLOSE_CALL = 0.15
_MAY_BE_WRONG = 0.9  # The rules overturn nothing that is clearer, as players do leave lines out.
# What an odd point costs: a loose end, a stuck ball, and a part of those where play explains them.
_LOOSE_END_COST, _STUCK_COST, _IF_EXPLAINED = 0.7, 0.2, 0.5
_LONGEST_MEND = 4
# Clutter near a line or on it makes its evidence weak, and more of it makes the line doubtful.
_NEAR_WEAKENS, _NEAR_DOUBTS = 0.006, 0.025
_ON_WEAKENS, _ON_DOUBTS, _ON_CANCELS = 0.02, 0.07, 0.16
_KEPT_IN_CLUTTER, _CLUTTER_COST, _IF_CANCELLED = 0.4, 0.22, -0.05
_EDGE_HIDES, _IF_HIDDEN = 0.25, -0.2  # A line along a hard shadow merges with it.
_IF_IN_DOUBT = 0.7  # For `_IF_EXPLAINED`: the rules raise a doubt sooner than they change a line.
_BESIDE_A_CHANGE = 0.6  # Weaker evidence is in doubt there: the rules may have picked wrongly.
_LARGEST_ISLAND, _MOST_DOUBTS = 8, 25
_NO = np.zeros(len(LINES))

_AT = [[index for index, line in enumerate(LINES) if point in line] for point in pitch.POINTS]


class FoundLines(NamedTuple):
    lines: list[Part]
    doubtful: list[Part]
    changed: list[Part]  # By the rules, against the look of the ink. They are doubtful too.
    is_legible: bool

    def doubts(self) -> list[Message]:
        changed, drawn = set(self.changed), set(self.lines)
        unsure = set(self.doubtful) - changed
        kinds = {
            "photo.doubtful_drawn": unsure & drawn,
            "photo.doubtful_free": unsure - drawn,
            "photo.added": changed & drawn,
            "photo.left_out": changed - drawn,
        }
        return [
            Message(kind, lines=" ".join(map(pitch.line_name, sorted(lines))))
            for kind, lines in kinds.items()
            if lines
        ]


def decide(strengths: Array, on: Array = _NO, near: Array = _NO, edge: Array = _NO) -> FoundLines:
    """`on` and `near` are the clutter of each line, and `edge` is a shadow's along it."""
    seen = _evidence(strengths)
    is_cluttered = (near > _NEAR_WEAKENS) | (on > _ON_WEAKENS)
    at_most = np.where(on > _ON_CANCELS, _IF_CANCELLED, _KEPT_IN_CLUTTER * seen - _CLUTTER_COST)
    evidence = np.where(is_cluttered, np.minimum(seen, at_most), seen)
    sheet = _Sheet(evidence := np.where(edge > _EDGE_HIDES, seen.clip(_IF_HIDDEN), evidence))
    while (best := min(sheet.mends(_IF_EXPLAINED), default=(0, ())))[0] < -1e-9:
        sheet.flip(best[1])
    for island in sheet.islands():
        if is_cluttered[list(island)].mean() >= 0.5:  # A doodle.
            sheet.flip(island)
    changed = _those((seen > 0) != sheet.drawn)
    # A line is in doubt if the sheet would be nearly as likely without it, or with it.
    close = {i for cost, mend in sheet.mends(_IF_IN_DOUBT) if cost < 2 * _CLOSE_CALL for i in mend}
    close |= changed | _those(abs(seen) < _CLOSE_CALL)
    # These do not count against the photo: a made-up position has many, and so has a doodled sheet.
    odd = _those(((on > _ON_DOUBTS) | (near > _NEAR_DOUBTS)) & sheet.drawn)
    odd.update(sheet.between_loose_ends(), *sheet.islands())
    beside = {other for index in changed for point in LINES[index] for other in _AT[point]}
    odd |= beside & _those(abs(evidence) < _BESIDE_A_CHANGE)
    lines, doubtful, overturned = (
        [LINES[index] for index in sorted(some)]
        for some in (_those(np.array(sheet.drawn)), close | odd, changed)
    )
    return FoundLines(lines, doubtful, overturned, is_legible=len(close) <= _MOST_DOUBTS)


def _those(holds: Array) -> set[int]:
    return set(np.flatnonzero(holds).tolist())


def looks_drawn(strengths: Array) -> Array:
    return _evidence(strengths) > 0


def _evidence(strengths: Array) -> Array:
    """Where few lines are drawn, shadows and erased lines may pass for a pen. Loose ends tell."""
    ratios = [np.maximum(strengths, 1e-4) / _threshold(strengths, pen) for pen in _FAINTEST_PENS]
    evidence: Array = np.log(min(ratios, key=lambda ratio: _Sheet(np.log(ratio)).oddness()))
    # A stroke seldom shows by chance, while many things can hide one.
    return np.where(evidence > 0, 2 * evidence, evidence)


def _threshold(strengths: Array, faintest: float) -> float:
    """A part of the fainter pen's strength. That pen draws a good third of all lines."""
    threshold = max(faintest * _OF_THE_FAINTER_PEN, 3 * float(np.percentile(strengths, 10)))
    for _ in range(8):
        if len(drawn := strengths[strengths > threshold]) < 3:
            break
        threshold = max(threshold, _OF_THE_FAINTER_PEN * float(np.percentile(drawn, 25)))
    return threshold


class _Sheet:
    def __init__(self, evidence: Array) -> None:
        self.drawn: list[bool] = (evidence > 0).tolist()
        self._evidence: list[float] = evidence.tolist()
        self._weak = [[i for i in lines if abs(evidence[i]) < _MAY_BE_WRONG] for lines in _AT]

    def flip(self, mend: tuple[int, ...]) -> None:
        for index in mend:
            self.drawn[index] = not self.drawn[index]

    def mends(self, if_explained: float) -> Iterator[tuple[float, tuple[int, ...]]]:
        """Each short chain of weak lines from an odd point, and what reversing them all costs."""
        weight = 1 if self._has_too_many_loose_ends() else if_explained
        for point in filter(self._oddness, pitch.POINTS):
            for mend in self._chains(point, ()):
                points = {end for index in mend for end in LINES[index]}
                before = sum(map(self._oddness, points))
                against = sum(self._evidence[i] * (1 if self.drawn[i] else -1) for i in mend)
                self.flip(mend)
                after = sum(map(self._oddness, points))
                self.flip(mend)
                if after <= before:
                    yield against + weight * (after - before), mend

    def between_loose_ends(self) -> Iterator[int]:
        for index, line in enumerate(LINES):
            if all(self._oddness(point) == _LOOSE_END_COST for point in line):
                yield index

    def islands(self) -> list[tuple[int, ...]]:
        """Each small group of lines that is joined to nothing else, nor to the centre."""
        groups = {point: {point} for point in pitch.POINTS}
        for start, end in compress(LINES, self.drawn):
            joined = groups[start] | groups[end]
            groups |= dict.fromkeys(joined, joined)
        apart = {frozenset(group) for group in groups.values() if CENTRE not in group}
        found = ({i for point in group for i in _AT[point] if self.drawn[i]} for group in apart)
        return [tuple(lines) for lines in found if 0 < len(lines) <= _LARGEST_ISLAND]

    def oddness(self) -> float:
        return sum(map(self._oddness, pitch.POINTS))

    def _has_too_many_loose_ends(self) -> bool:
        """The ball leaves one, and so may each goal and each carry."""
        costs = list(map(self._oddness, pitch.POINTS))
        goals = sum(self.drawn[index] for gate in GATES for index in _AT[gate])
        return costs.count(_LOOSE_END_COST) > 1 + goals + costs.count(_STUCK_COST)

    def _chains(self, point: Point, mend: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        for index in self._weak[point] if len(mend) < _LONGEST_MEND else ():
            if index not in mend:
                yield (*mend, index)
                yield from self._chains(sum(LINES[index]) - point, (*mend, index))

    def _oddness(self, point: Point) -> float:
        count = sum(self.drawn[index] for index in _AT[point])
        if point in GATES or (count + (point == CENTRE)) % 2 == 0:
            return 0
        return _STUCK_COST if count == EMPTY[point].bit_count() else _LOOSE_END_COST
