"""Where the two gates may be: rows of three diamonds that face each other."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from xrsoccer_paper.photo.ink import Array, blurred, circle, peaks, sample

_INK_LEVELS = (0.3, 0.48)  # At which to look for diamonds: on pale sheets, and on busy ones.
_MOST_BLOTS = 500
_MOST_GATES = 120
_SPACING_IN_RADII = (3.0, 16.0)
_PITCH_IN_SPACINGS = (10.0, 30.0)  # It is 18 long, but a tilt shortens one way or the other.


class _Blots(NamedTuple):
    """Solid patches of ink, any of which may be a diamond."""

    centres: Array
    radii: Array
    merits: Array  # How much darker each is than what lies round it.


class _Candidate(NamedTuple):
    """Three blots that may be a gate, or six that may be both."""

    merit: float
    centres: Array


def gate_pairs(ink: Array) -> Iterator[Array]:
    """Yield six centres at a time, the likeliest first: the top gate, then the bottom one."""
    smooth = blurred(ink, 1)
    gates = [gate for level in _INK_LEVELS for gate in _gates(_blots(smooth, level))]
    pairs = []
    for one, other in combinations(_distinct(_best_first(gates)), 2):
        top, bottom = _left_to_right(one.centres, other.centres)
        if _face_each_other(top, bottom):
            pairs.append(_Candidate(min(one.merit, other.merit), np.concatenate([top, bottom])))
    return (pair.centres for pair in _best_first(pairs))


def _best_first(candidates: list[_Candidate]) -> list[_Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.merit)


def _left_to_right(top: Array, bottom: Array) -> tuple[Array, Array]:
    """Order the centres of both gates from left to right, as seen with `top` at the top."""
    across = top[2] - top[0]
    down = bottom[1] - top[1]
    if across[0] * down[1] < across[1] * down[0]:  # A negative cross product: right to left.
        top = top[::-1]
        across = -across
    if across @ (bottom[2] - bottom[0]) < 0:
        bottom = bottom[::-1]
    return top, bottom


def _face_each_other(top: Array, bottom: Array) -> bool:
    top_way = top[2] - top[0]
    bottom_way = bottom[2] - bottom[0]
    down = bottom[1] - top[1]
    top_width = float(np.hypot(*top_way))
    bottom_width = float(np.hypot(*bottom_way))
    length = float(np.hypot(*down))
    is_at_right_angles = abs(top_way @ down) < 0.5 * top_width * length
    is_parallel = top_way @ bottom_way > 0.85 * top_width * bottom_width
    is_as_wide = 0.55 < top_width / bottom_width < 1.8
    spacing = (top_width + bottom_width) / 4  # Each gate is two spacings wide.
    least, most = _PITCH_IN_SPACINGS
    is_a_pitch_apart = least < length / spacing < most
    return bool(is_at_right_angles and is_parallel and is_as_wide and is_a_pitch_apart)


def _blots(ink: Array, level: float) -> _Blots:
    """Find patches darker than `level`. The depth of ink at a patch's centre is its radius."""
    depth = cv2.distanceTransform((ink > level).astype(np.uint8), cv2.DIST_L2, 5)
    centres = peaks(blurred(depth, 1), least=1.5, apart=3)
    radii = sample(depth, centres)
    rims = circle(16) * radii[:, None, None]
    inside = sample(ink, centres[:, None] + rims * 0.6)
    around = sample(ink, centres[:, None] + rims * 2.2)
    merits = inside.min(axis=1) - 1.5 * around.mean(axis=1)
    best = np.argsort(-merits * np.sqrt(radii))[:_MOST_BLOTS]
    return _Blots(centres[best], radii[best], merits[best])


def _gates(blots: _Blots) -> Iterator[_Candidate]:
    """Yield each row of three alike blots that are evenly spaced."""
    centres, radii, merits = blots
    apart = np.linalg.norm(centres[:, None] - centres, axis=2)
    ratios = radii[:, None] / radii
    least, most = _SPACING_IN_RADII
    may_pair = (least * radii < apart) & (apart < most * radii) & (ratios > 0.6) & (ratios < 1.67)
    for middle, centre in enumerate(centres):
        near = np.flatnonzero(may_pair[middle])
        ways = centres[near] - centre
        # The ways from the middle of an even row to its two ends cancel out.
        askew = np.linalg.norm(ways[:, None] + ways, axis=2) / apart[middle, near]
        for one, other in np.argwhere(np.triu(askew < 0.16)):
            row = [near[one], middle, near[other]]
            merit = merits[row].mean() * np.sqrt(radii[row].min()) - askew[one, other]
            yield _Candidate(float(merit), centres[row])


def _distinct(gates: list[_Candidate]) -> list[_Candidate]:
    """Keep the first of any gates that lie within a few pixels of each other."""
    by_place: dict[frozenset[tuple[int, ...]], _Candidate] = {}
    for gate in gates:
        rough_centres = (gate.centres // 6).astype(int)
        by_place.setdefault(frozenset(map(tuple, rough_centres)), gate)
    return list(by_place.values())[:_MOST_GATES]
