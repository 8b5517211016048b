"""From the strength of each line to a reading, with the help of the rules.

A line's evidence is the logarithm of its strength over the threshold: above zero, it looks drawn.
"""

from typing import NamedTuple

import numpy as np

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Part
from xrsoccer_paper.photo.clutter import Clutter
from xrsoccer_paper.photo.ink import Array
from xrsoccer_paper.photo.parity import LINES_AT, LikelySheet
from xrsoccer_paper.photo.strokes import LINES

_FAINTEST_PENS = (0.035, 0.07, 0.12, 0.18)  # Each is tried.
_OF_THE_FAINTER_PEN = 0.5  # So much makes a line.
_CLOSE_CALL = 0.15
_MOST_CLOSE_CALLS = 25

# The weight of odd points that play explains. The rules raise a doubt sooner than change a line.
_WEIGHT_TO_CHANGE = 0.5
_WEIGHT_TO_DOUBT = 0.7
_BESIDE_A_CHANGE = 0.6  # Weaker evidence is in doubt there: the rules may have picked wrongly.

# Clutter near a line or on it makes its evidence weak, and more of it makes the line doubtful.
_NEAR_WEAKENS = 0.006
_NEAR_DOUBTS = 0.025
_ON_WEAKENS = 0.02
_ON_DOUBTS = 0.07
_ON_CANCELS = 0.16
_KEPT_IN_CLUTTER = 0.4
_CLUTTER_COST = 0.22
_EVIDENCE_IF_CANCELLED = -0.05

# A line along a hard shadow merges with it.
_EDGE_HIDES = 0.25
_EVIDENCE_IF_HIDDEN = -0.2

_ZEROS = np.zeros(len(LINES))
_NO_CLUTTER = Clutter(on=_ZEROS, near=_ZEROS)


class FoundLines(NamedTuple):
    lines: list[Part]
    doubtful: list[Part]
    changed: list[Part]  # By the rules, against the look of the ink. They are doubtful too.
    is_legible: bool

    def doubts(self) -> list[Message]:
        changed = set(self.changed)
        drawn = set(self.lines)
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


def decide(
    strengths: Array, clutter: Clutter = _NO_CLUTTER, shadow_edges: Array = _ZEROS
) -> FoundLines:
    """Return the likeliest lines, and those that a person should check."""
    seen = _evidence(strengths)
    evidence = _weakened(seen, clutter, shadow_edges)
    sheet = _likeliest_sheet(evidence, clutter)
    changed = _indices((seen > 0) != sheet.drawn)
    close_calls = changed | _close_calls(sheet, seen)
    # These do not count against the photo: a made-up position has many, and so has a doodled sheet.
    suspect = _suspect_lines(sheet, clutter) | _weak_lines_beside(changed, evidence)
    return FoundLines(
        lines=_lines(_indices(np.array(sheet.drawn))),
        doubtful=_lines(close_calls | suspect),
        changed=_lines(changed),
        is_legible=len(close_calls) <= _MOST_CLOSE_CALLS,
    )


def looks_drawn(strengths: Array) -> Array:
    return _evidence(strengths) > 0


def _evidence(strengths: Array) -> Array:
    """Where few lines are drawn, shadows and erased lines may pass for a pen. Loose ends tell."""
    by_pen = [
        np.log(np.maximum(strengths, 1e-4) / _threshold(strengths, pen)) for pen in _FAINTEST_PENS
    ]
    evidence = min(by_pen, key=lambda evidence: LikelySheet(evidence).cost_of_odd_points())
    # A stroke seldom shows by chance, while many things can hide one.
    return np.where(evidence > 0, 2 * evidence, evidence)


def _threshold(strengths: Array, faintest: float) -> float:
    """Return a share of the fainter pen's strength. That pen draws a good third of all lines."""
    threshold = max(faintest * _OF_THE_FAINTER_PEN, 3 * float(np.percentile(strengths, 10)))
    for _ in range(8):
        drawn = strengths[strengths > threshold]
        if len(drawn) < 3:
            break
        threshold = max(threshold, _OF_THE_FAINTER_PEN * float(np.percentile(drawn, 25)))
    return threshold


def _weakened(seen: Array, clutter: Clutter, shadow_edges: Array) -> Array:
    """Return the evidence, less sure where clutter may fake a line or a shadow may hide one."""
    at_most = np.where(
        clutter.on > _ON_CANCELS, _EVIDENCE_IF_CANCELLED, _KEPT_IN_CLUTTER * seen - _CLUTTER_COST
    )
    evidence = np.where(_is_cluttered(clutter), np.minimum(seen, at_most), seen)
    return np.where(shadow_edges > _EDGE_HIDES, seen.clip(_EVIDENCE_IF_HIDDEN), evidence)


def _is_cluttered(clutter: Clutter) -> Array:
    return (clutter.near > _NEAR_WEAKENS) | (clutter.on > _ON_WEAKENS)


def _likeliest_sheet(evidence: Array, clutter: Clutter) -> LikelySheet:
    """Make the best mend while there is one that helps, and then leave out the doodles."""
    sheet = LikelySheet(evidence)
    while True:
        best = min(sheet.mends(_WEIGHT_TO_CHANGE), default=None)
        if best is None or best.cost >= -1e-9:  # Rounding must not pass for a gain.
            break
        sheet.flip(best.lines)
    is_cluttered = _is_cluttered(clutter)
    for island in sheet.islands():
        is_doodle = is_cluttered[list(island)].mean() >= 0.5
        if is_doodle:
            sheet.flip(island)
    return sheet


def _close_calls(sheet: LikelySheet, seen: Array) -> set[int]:
    """Return the lines without which, or with which, the sheet would be nearly as likely."""
    close = _indices(abs(seen) < _CLOSE_CALL)
    for mend in sheet.mends(_WEIGHT_TO_DOUBT):
        if mend.cost < 2 * _CLOSE_CALL:
            close.update(mend.lines)
    return close


def _suspect_lines(sheet: LikelySheet, clutter: Clutter) -> set[int]:
    """Return the lines that are drawn in much clutter, join two loose ends, or form an island."""
    in_much_clutter = (clutter.on > _ON_DOUBTS) | (clutter.near > _NEAR_DOUBTS)
    suspect = _indices(in_much_clutter & sheet.drawn)
    return suspect.union(sheet.between_loose_ends(), *sheet.islands())


def _weak_lines_beside(changed: set[int], evidence: Array) -> set[int]:
    beside = {other for index in changed for point in LINES[index] for other in LINES_AT[point]}
    return beside & _indices(abs(evidence) < _BESIDE_A_CHANGE)


def _indices(holds: Array) -> set[int]:
    return set(np.flatnonzero(holds).tolist())


def _lines(indices: set[int]) -> list[Part]:
    return [LINES[index] for index in sorted(indices)]
