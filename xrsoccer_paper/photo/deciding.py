"""From the strength of each line to a reading, with the help of the rules.

Nearly every point has an even number of lines, since a ball that arrives there leaves again.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import CENTRE, EMPTY, GATES, Part, Point
from xrsoccer_paper.photo.ink import Array
from xrsoccer_paper.photo.strokes import LINES

_FAINTEST_PEN = 0.035
_OF_THE_FAINTER_PEN = 0.47  # So much makes a line.
# Evidence is the logarithm of a line's strength over that threshold.
_CLOSE_CALL = 0.15
_MAY_BE_WRONG = 0.9  # The rules overturn nothing that is clearer, as players do leave lines out.
# What an odd point costs: a loose end, a stuck ball, and a part of those where play explains them.
_LOOSE_END_COST, _STUCK_COST, _IF_EXPLAINED = 0.7, 0.2, 0.3
_LONGEST_MEND = 4

_AT = [[index for index, line in enumerate(LINES) if point in line] for point in pitch.POINTS]


class Reading(NamedTuple):
    lines: list[Part]
    doubtful: list[Part]
    changed: list[Part]  # By the rules, against the look of the ink. They are doubtful too.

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


def decide(strengths: Array) -> Reading:
    evidence = np.log(np.maximum(strengths, 1e-4) / _threshold(strengths))
    evidence[evidence > 0] *= 2  # A stroke seldom shows by chance, while many things can hide one.
    sheet = _Sheet(evidence)
    while (best := min(sheet.mends(), default=(0, ())))[0] < -1e-9:
        sheet.flip(best[1])
    changed = {index for index, seen in enumerate(evidence > 0) if seen != sheet.drawn[index]}
    # A line is in doubt if the sheet would be nearly as likely without it, or with it.
    close = {index for cost, mend in sheet.mends() if cost < 2 * _CLOSE_CALL for index in mend}
    close.update(np.flatnonzero(abs(evidence) < _CLOSE_CALL).tolist(), sheet.between_loose_ends())
    drawn = (index for index, is_drawn in enumerate(sheet.drawn) if is_drawn)
    return Reading(
        *([LINES[index] for index in sorted(some)] for some in (drawn, close | changed, changed))
    )


def _threshold(strengths: Array) -> float:
    """A part of the fainter pen's strength. That pen draws a good third of all lines."""
    threshold = max(_FAINTEST_PEN * _OF_THE_FAINTER_PEN, 3 * float(np.percentile(strengths, 10)))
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

    def mends(self) -> Iterator[tuple[float, tuple[int, ...]]]:
        """Each short chain of weak lines from an odd point, and what reversing them all costs."""
        weight = 1 if self._has_too_many_loose_ends() else _IF_EXPLAINED
        for point in filter(self._oddness, pitch.POINTS):
            for mend in self._chains(point, ()):
                points = {end for index in mend for end in LINES[index]}
                before = sum(map(self._oddness, points))
                against = sum(self._evidence[i] * (1 if self.drawn[i] else -1) for i in mend)
                self.flip(mend)
                after = sum(map(self._oddness, points))
                self.flip(mend)
                if after < before:
                    yield against + weight * (after - before), mend

    def between_loose_ends(self) -> Iterator[int]:
        """Where there are too many loose ends, the lines that would join two."""
        for index, line in enumerate(LINES) if self._has_too_many_loose_ends() else ():
            if all(self._oddness(point) == _LOOSE_END_COST for point in line):
                yield index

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
