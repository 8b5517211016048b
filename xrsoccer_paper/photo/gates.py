"""Where the two gates may be: rows of three diamonds that face each other."""

from collections.abc import Iterator
from itertools import combinations

import cv2
import numpy as np

from xrsoccer_paper.photo.ink import Array, blurred, circle, peaks, sample

_SOLID = (0.3, 0.48)  # Levels of ink at which to look for diamonds, for pale and for busy sheets.
_MOST_BLOTS, _MOST_ROWS = 500, 120
_SPACING_IN_RADII = (3.0, 16.0)
_PITCH_IN_SPACINGS = (10.0, 30.0)  # It is 18 long, but a tilt shortens one way or the other.


def gate_pairs(ink: Array) -> Iterator[Array]:
    """Six centres each, the likeliest first: one gate from left to right, then the one below it."""
    smooth = blurred(ink, 1)
    rows = [row for level in _SOLID for row in _rows(*_blots(smooth, level))]
    rows.sort(key=lambda row: -row[0])
    pairs = []
    for (merit, top), (other_merit, bottom) in combinations(_distinct(rows), 2):
        across, other, down = top[2] - top[0], bottom[2] - bottom[0], bottom[1] - top[1]
        if across[0] * down[1] < across[1] * down[0]:
            top, across = top[::-1], -across
        if across @ other < 0:
            bottom, other = bottom[::-1], -other
        width, other_width, length = (float(np.hypot(*way)) for way in (across, other, down))
        least, most = _PITCH_IN_SPACINGS
        is_square = abs(across @ down) < 0.5 * width * length
        is_alike = 0.55 < width / other_width < 1.8 and across @ other > 0.85 * width * other_width
        if is_square and is_alike and least < 4 * length / (width + other_width) < most:
            pairs.append((min(merit, other_merit), np.concatenate([top, bottom])))
    return (centres for _, centres in sorted(pairs, key=lambda pair: -pair[0]))


def _blots(ink: Array, level: float) -> tuple[Array, Array, Array]:
    """Centres and radii of solid patches, and how much darker each is than what lies round it."""
    depth = cv2.distanceTransform((ink > level).astype(np.uint8), cv2.DIST_L2, 5)
    centres = peaks(blurred(depth, 1), 1.5, 3)
    radii = sample(depth, centres)
    inside, around = (
        sample(ink, centres[:, None] + circle(16) * radii[:, None, None] * reach)
        for reach in (0.6, 2.2)
    )
    merits = inside.min(axis=1) - 1.5 * around.mean(axis=1)
    best = np.argsort(-merits * np.sqrt(radii))[:_MOST_BLOTS]
    return centres[best], radii[best], merits[best]


def _rows(centres: Array, radii: Array, merits: Array) -> Iterator[tuple[float, Array]]:
    """Three alike blots, evenly spaced."""
    apart = np.linalg.norm(centres[:, None] - centres, axis=2)
    ratios, (least, most) = radii[:, None] / radii, _SPACING_IN_RADII
    may_pair = (least * radii < apart) & (apart < most * radii) & (ratios > 0.6) & (ratios < 1.67)
    for middle, centre in enumerate(centres):
        near = np.flatnonzero(may_pair[middle])
        ways = centres[near] - centre
        askew = np.linalg.norm(ways[:, None] + ways, axis=2) / apart[middle, near]
        for one, other in np.argwhere(np.triu(askew < 0.16)):
            row = [near[one], middle, near[other]]
            merit = merits[row].mean() * np.sqrt(radii[row].min()) - askew[one, other]
            yield float(merit), centres[row]


def _distinct(rows: list[tuple[float, Array]]) -> list[tuple[float, Array]]:
    kept: dict[frozenset[tuple[int, ...]], tuple[float, Array]] = {}
    for merit, row in rows:
        kept.setdefault(frozenset(map(tuple, (row // 6).astype(int))), (merit, row))
    return list(kept.values())[:_MOST_ROWS]
