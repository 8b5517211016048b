"""Where every point is. Work outwards from the gates, and follow the paper as it curls.

Places on the pitch are in spacings: x from file a, and y down from rank 19.
"""

from typing import NamedTuple

import cv2
import numpy as np

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import COLUMNS, ROWS
from xrsoccer_paper.photo.ink import Array, blurred, circle, peaks, sample

POINTS = np.array(
    [(file, ROWS - 1 - rank) for file, rank in map(pitch.coordinates, pitch.POINTS)], float
)

_GATES = [pitch.POINT_NAMED[name] for name in ("f19", "g19", "h19", "f1", "g1", "h1")]
_IS_INSIDE = ((POINTS > 0) & (POINTS < (COLUMNS - 1, ROWS - 1))).all(axis=1)
_SEARCH_SCALE, _SEARCH_MARGIN = 40, 3  # Pixels to a spacing, and spacings round the pitch.
_CURL, _CURL_LENGTH = 0.45, 7.0  # How far paper strays from a plane, and over what distance.
# How well a gate, a bare dot and a meeting of hand-drawn lines tell a point's place.
_GATE_ERROR, _DOT_ERROR, _KNOT_ERROR = 0.04, 0.025, 0.1
_SURE_ENOUGH, _FURTHEST = 0.11, 0.22
_FAINTEST_DOT = 0.035


class Lattice(NamedTuple):
    plane: Array  # From the pitch to the picture.
    known: Array  # The points that were found.
    weights: Array  # With which their offsets from the plane spread to other places.

    def in_picture(self, places: Array) -> Array:
        return _through(self.plane, places + _likeness(places, self.known) @ self.weights)

    def straightened(self, image: Array, scale: int, margin: int) -> Array:
        """The pitch upright, with `scale` pixels to a spacing and `margin` spacings round it."""
        size = ((COLUMNS - 1 + 2 * margin) * scale, (ROWS - 1 + 2 * margin) * scale)
        # The map is smooth, so it is worked out for blocks of pixels, and a block beyond the edge.
        block = 8
        x, y = np.meshgrid(*((np.arange(-1, n // block + 1) + 0.5) * block - 0.5 for n in size))
        places = self.in_picture(np.stack([x.ravel(), y.ravel()], axis=1) / scale - margin)
        coarse = places.reshape(*x.shape, 2).astype(np.float32)
        source = cv2.resize(coarse, None, fx=block, fy=block)
        source = np.ascontiguousarray(source[block:-block, block:-block])
        return cv2.remap(
            image, source[..., 0], source[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )

    def flipped(self, x: int, y: int) -> "Lattice":
        """The same, with the files reversed if `x` is -1, and the ranks if `y` is."""
        flip = np.array(
            [[x, 0, (COLUMNS - 1) * (x < 0)], [0, y, (ROWS - 1) * (y < 0)], [0, 0, 1.0]]
        )
        return Lattice(self.plane @ flip, _through(flip, self.known), self.weights * (x, y))


def fit(ink: Array, gates: Array) -> Lattice | None:
    """None if these are no gates."""
    plane = cv2.findHomography(POINTS[_GATES], gates)[0]
    if plane is None:
        return None
    dots, knots = _landmarks(ink, Lattice(plane, POINTS[:0], POINTS[:0]))
    found = {point: (place, _GATE_ERROR) for point, place in zip(_GATES, gates, strict=True)}
    for marks, error in ((dots, _DOT_ERROR), (knots, _KNOT_ERROR), (dots, _DOT_ERROR)):
        allowed = _IS_INSIDE | (marks is dots)  # At the edge, a rank's number looks like a knot.
        while True:
            lattice, doubt = _through_those(found, plane)
            to_pitch = np.linalg.inv(lattice.plane)
            expected = _through(to_pitch, lattice.in_picture(POINTS))
            misses = np.linalg.norm(expected[:, None] - _through(to_pitch, marks), axis=2)
            reach = np.minimum(_FURTHEST, 3 * np.hypot(doubt, error))
            sure = np.flatnonzero(allowed & (doubt < _SURE_ENOUGH) & (misses.min(axis=1) < reach))
            if not (new := [point for point in sure.tolist() if point not in found]):
                break
            found |= {point: (marks[misses[point].argmin()], error) for point in new}
    return lattice


def _landmarks(ink: Array, lattice: Lattice) -> tuple[Array, Array]:
    """In the picture: bare dots, and places where lines may meet."""
    flat = blurred(lattice.straightened(ink, _SEARCH_SCALE, _SEARCH_MARGIN), 1.2)
    dots = peaks(flat, _FAINTEST_DOT, 3)
    rim, around = (
        sample(flat, dots[:, None] + circle(20) * radius * _SEARCH_SCALE)
        / sample(flat, dots)[:, None]
        for radius in (0.09, 0.16)
    )
    dots = dots[(np.ptp(rim, axis=1) < 0.4) & (around.max(axis=1) < 0.4)]  # Round, and alone.
    knots = peaks(blurred(flat, 0.13 * _SEARCH_SCALE), 0.08, 6)
    far_away = [(-1e4, -1e4)]  # So that neither is empty.
    return (
        np.concatenate([lattice.in_picture(dots / _SEARCH_SCALE - _SEARCH_MARGIN), far_away]),
        np.concatenate([lattice.in_picture(knots / _SEARCH_SCALE - _SEARCH_MARGIN), far_away]),
    )


def _through_those(found: dict[int, tuple[Array, float]], plane: Array) -> tuple[Lattice, Array]:
    """A plane, a Gaussian process for what it leaves over, and how unsure each point's place is."""
    known = POINTS[list(found)]
    places, errors = (np.array(column) for column in zip(*found.values(), strict=True))
    better = cv2.findHomography(known, places)[0]
    plane = plane if better is None else better
    offsets = _through(np.linalg.pinv(plane), places) - known
    inverse = np.linalg.inv(_likeness(known, known) + np.diag(errors**2))
    links = _likeness(POINTS, known)
    doubt = np.sqrt(np.maximum(0, _CURL**2 - ((links @ inverse) * links).sum(axis=1)))
    return Lattice(plane, known, inverse @ offsets), doubt


def _likeness(some: Array, others: Array) -> Array:
    squares = (some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * some @ others.T
    likeness: Array = _CURL**2 * np.exp(-squares / (2 * _CURL_LENGTH**2))
    return likeness


def _through(plane: Array, places: Array) -> Array:
    projected = places @ plane[:, :2].T + plane[:, 2]
    flat: Array = projected[:, :2] / projected[:, 2:]
    return flat
