"""Where every point is. Work outwards from the gates, and follow the paper as it curls.

Places on the pitch are in spacings: x from column a, and y down from row 19.
"""

from collections.abc import Container
from typing import NamedTuple

import cv2
import numpy as np

from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import COLUMNS, ROWS
from xrsoccer_paper.photo.ink import Array, blurred, circle, peaks, sample

POINTS = np.array(
    [(column, ROWS - 1 - row) for column, row in map(pitch.coordinates, pitch.POINTS)], float
)

_GATES = [pitch.POINT_NAMED[name] for name in ("f19", "g19", "h19", "f1", "g1", "h1")]
_IS_INSIDE = np.all((POINTS > 0) & (POINTS < (COLUMNS - 1, ROWS - 1)), axis=1)
_SEARCH_SCALE = 40  # Pixels to a spacing.
_SEARCH_MARGIN = 3  # Spacings round the pitch.
_CURL = 0.45  # How far paper strays from a plane,
_CURL_LENGTH = 7.0  # and over what distance.
# How well a gate, a bare point and a junction of hand-drawn lines tell a point's place.
_GATE_ERROR = 0.04
_BARE_POINT_ERROR = 0.025
_JUNCTION_ERROR = 0.1
_SURE_ENOUGH = 0.11  # A point is looked for once its place is known so well,
_FURTHEST = 0.22  # and no further than this from there.
_FAINTEST_POINT = 0.035
_BLOCK = 8  # In pixels.


class _Sighting(NamedTuple):
    place: Array  # In the picture.
    error: float


class _Landmarks(NamedTuple):
    """Marks of one kind, any of which may show where a point is."""

    places: Array  # In the picture.
    error: float
    may_show: Array  # For each point, whether such a mark is to be trusted there.


class Lattice(NamedTuple):
    """A map from places on the pitch to pixels of the picture."""

    plane: Array  # The perspective of a flat sheet.
    known: Array  # The points that were found.
    weights: Array  # With which their offsets from the plane spread to other places.

    def in_picture(self, places: Array) -> Array:
        return _projected(self.plane, places + _covariance(places, self.known) @ self.weights)

    def straightened(self, image: Array, scale: int, margin: int) -> Array:
        """The pitch upright, with `scale` pixels to a spacing and `margin` spacings round it."""
        width = (COLUMNS - 1 + 2 * margin) * scale
        height = (ROWS - 1 + 2 * margin) * scale
        # The map is smooth, so it is worked out for blocks of pixels, and a block beyond the edge.
        x, y = np.meshgrid(_block_centres(width), _block_centres(height))
        places = self.in_picture(np.stack([x.ravel(), y.ravel()], axis=1) / scale - margin)
        coarse = places.reshape(*x.shape, 2).astype(np.float32)
        source = cv2.resize(coarse, None, fx=_BLOCK, fy=_BLOCK)
        source = np.ascontiguousarray(source[_BLOCK:-_BLOCK, _BLOCK:-_BLOCK])
        return cv2.remap(
            image, source[..., 0], source[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )

    def flipped(self, x: int, y: int) -> "Lattice":
        """The same, with the columns reversed if `x` is -1, and the rows if `y` is."""
        shift_x = COLUMNS - 1 if x < 0 else 0
        shift_y = ROWS - 1 if y < 0 else 0
        flip = np.array([[x, 0, shift_x], [0, y, shift_y], [0, 0, 1.0]])
        return Lattice(self.plane @ flip, _projected(flip, self.known), self.weights * (x, y))


def fit(ink: Array, gates: Array) -> Lattice | None:
    """Return the lattice that grows from six centres of diamonds, or None if they are no gates."""
    plane, _ = cv2.findHomography(POINTS[_GATES], gates)
    if plane is None:
        return None
    bare_points, junctions = _landmarks(ink, Lattice(plane, known=POINTS[:0], weights=POINTS[:0]))
    found = {
        point: _Sighting(place, _GATE_ERROR) for point, place in zip(_GATES, gates, strict=True)
    }
    lattice, doubt = _fitted(found, plane)
    for landmarks in (bare_points, junctions, bare_points):
        while new := _sightings(landmarks, lattice, doubt, found):
            found |= new
            lattice, doubt = _fitted(found, plane)
    return lattice


def _sightings(
    landmarks: _Landmarks, lattice: Lattice, doubt: Array, found: Container[int]
) -> dict[int, _Sighting]:
    """Return the points, not yet found, that have a landmark where the lattice expects them."""
    to_pitch = np.linalg.inv(lattice.plane)
    expected = _projected(to_pitch, lattice.in_picture(POINTS))
    misses = np.linalg.norm(expected[:, None] - _projected(to_pitch, landmarks.places), axis=2)
    reach = np.minimum(_FURTHEST, 3 * np.hypot(doubt, landmarks.error))
    is_sure = landmarks.may_show & (doubt < _SURE_ENOUGH) & (misses.min(axis=1) < reach)
    return {
        point: _Sighting(landmarks.places[misses[point].argmin()], landmarks.error)
        for point in np.flatnonzero(is_sure).tolist()
        if point not in found
    }


def _landmarks(ink: Array, lattice: Lattice) -> tuple[_Landmarks, _Landmarks]:
    """Return the bare points, and the junctions where lines may meet."""

    def in_picture(pixels: Array) -> Array:
        places = lattice.in_picture(pixels / _SEARCH_SCALE - _SEARCH_MARGIN)
        far_away = [(-1e4, -1e4)]  # So that there is always a nearest one.
        return np.concatenate([places, far_away])

    flat = blurred(lattice.straightened(ink, _SEARCH_SCALE, _SEARCH_MARGIN), 1.2)
    junctions = peaks(blurred(flat, 0.13 * _SEARCH_SCALE), least=0.08, apart=6)
    everywhere = np.ones(len(POINTS), bool)
    return (
        _Landmarks(in_picture(_bare_points(flat)), _BARE_POINT_ERROR, may_show=everywhere),
        # At the edge, a row's number looks like a junction.
        _Landmarks(in_picture(junctions), _JUNCTION_ERROR, may_show=_IS_INSIDE),
    )


def _bare_points(flat: Array) -> Array:
    spots = peaks(flat, least=_FAINTEST_POINT, apart=3)

    def ink_round(radius: float) -> Array:
        """Return the ink on a ring round each spot, as a share of the spot's own."""
        ring = spots[:, None] + circle(20) * radius * _SEARCH_SCALE
        return np.asarray(sample(flat, ring) / sample(flat, spots)[:, None])

    is_round = np.ptp(ink_round(0.09), axis=1) < 0.4
    is_alone = ink_round(0.16).max(axis=1) < 0.4
    return np.asarray(spots[is_round & is_alone])


def _fitted(found: dict[int, _Sighting], gates_plane: Array) -> tuple[Lattice, Array]:
    """Return a lattice through the points found, and how unsure it is of each point's place.

    It is a plane, and a Gaussian process for what the plane leaves over.
    """
    known = POINTS[list(found)]
    places = np.array([sighting.place for sighting in found.values()])
    errors = np.array([sighting.error for sighting in found.values()])
    plane, _ = cv2.findHomography(known, places)
    if plane is None:
        plane = gates_plane
    offsets = _projected(np.linalg.pinv(plane), places) - known
    inverse = np.linalg.inv(_covariance(known, known) + np.diag(errors**2))
    links = _covariance(POINTS, known)
    doubt = np.sqrt(np.maximum(0, _CURL**2 - ((links @ inverse) * links).sum(axis=1)))
    return Lattice(plane, known, inverse @ offsets), doubt


def _covariance(some: Array, others: Array) -> Array:
    """Return, for each two places, how far the paper curls alike at both."""
    squares = (some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * some @ others.T
    covariance: Array = _CURL**2 * np.exp(-squares / (2 * _CURL_LENGTH**2))
    return covariance


def _block_centres(pixels: int) -> Array:
    return (np.arange(-1, pixels // _BLOCK + 1) + 0.5) * _BLOCK - 0.5


def _projected(plane: Array, places: Array) -> Array:
    projected = places @ plane[:, :2].T + plane[:, 2]
    flat: Array = projected[:, :2] / projected[:, 2:]
    return flat
