"""On the straightened sheet: how strongly each of the 890 lines is drawn."""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from xrsoccer_paper.game import pitch
from xrsoccer_paper.photo.ink import Array, sample
from xrsoccer_paper.photo.lattice import POINTS

SCALE = 48  # Pixels to a spacing.
MARGIN = 1  # Spacings round the pitch.
LINES = list(pitch.drawn_lines(bytes(len(pitch.POINTS))))  # All that a full sheet has.

# The ridge filter's reach, in pixels.
_RIDGE_ACROSS = 1.8
_RIDGE_ALONG = 2.6

_STATIONS = np.array([0, *np.linspace(0.2, 0.8, 11), 1])  # Where a line is sampled, from 0 to 1.
_INNER = np.arange(1, 12)  # The stations that count. Nearer to a point, other lines crowd in.
_WEAKEST = slice(1, 4)  # The stations that decide: a line is as good as its poor stretch.

# How a hand strays from the straight line, in spacings.
_END_STRAYS = np.linspace(-0.36, 0.36, 19)
_BENDS = np.linspace(-0.12, 0.12, 7)
_FURTHEST_STRAY = 0.37  # At the inner stations.
_STRAY_COST = 2.2

_CREASE_SLOPES = np.linspace(-0.05, 0.05, 21)
_CREASE_DEPTH = 1.25  # A factor to spare, since its depth varies.
_CREASE_STEP = 8  # Pixels between the samples along one.


class Strokes(NamedTuple):
    """For each of `LINES`, the gently bent path that has the most ink along it."""

    strengths: Array
    paths: Array  # The x and y of each station, in pixels.


def trace_strokes(ink: Array) -> Strokes:
    asides, discounts = _courses()
    offsets = np.arange(-SCALE // 2, SCALE // 2 + 1)
    starts, ends = POINTS[np.transpose(LINES)]
    strengths = np.zeros(len(LINES))
    paths = np.zeros((len(LINES), len(_STATIONS), 2))
    for way in np.unique(ends - starts, axis=0):
        runs_this_way = ((ends - starts) == way).all(axis=1)
        along = way / np.hypot(*way)
        across = np.array([-along[1], along[0]])
        ridges = _without_creases(_ridges(ink, along, across), way)
        stations = (starts[runs_this_way, None] + MARGIN + _STATIONS[:, None] * way) * SCALE
        # By line, station and offset to the side.
        bands = sample(ridges, stations[:, :, None] + offsets[:, None] * across)
        # By line, course and station, the weakest station first.
        on_courses = np.sort(bands[:, _INNER, asides[:, _INNER] - offsets[0]], axis=2)
        merits = on_courses[..., _WEAKEST].mean(axis=2) * discounts
        strengths[runs_this_way] = merits.max(axis=1)
        paths[runs_this_way] = stations + asides[merits.argmax(axis=1), :, None] * across
    return Strokes(strengths, paths)


def _courses() -> tuple[Array, Array]:
    """For each course that a hand may take: its pixels aside at each station, and its discount."""
    start, end, bend = np.array(list(product(_END_STRAYS, _END_STRAYS, _BENDS))).T[..., None]
    courses = start + (end - start) * _STATIONS + 4 * bend * _STATIONS * (1 - _STATIONS)
    strays = (courses[:, _INNER] ** 2).mean(axis=1) + ((end - start)[:, 0] / 2) ** 2
    is_gentle = abs(courses[:, _INNER]).max(axis=1) < _FURTHEST_STRAY
    asides = np.rint(courses[is_gentle] * SCALE).astype(int)
    return asides, np.exp(-_STRAY_COST * strays[is_gentle])


def _ridges(ink: Array, along: Array, across: Array) -> Array:
    """Return the ink that runs this way, with paper on either side of it."""
    steps = np.arange(-9, 10)
    grid = np.dstack(np.meshgrid(steps, steps))
    aside = (grid @ across / _RIDGE_ACROSS) ** 2
    ahead = (grid @ along / _RIDGE_ALONG) ** 2
    kernel = (1 - aside) * np.exp(-(aside + ahead) / 2)
    return cv2.filter2D(ink, -1, (kernel / kernel[kernel > 0].sum()).astype(np.float32))


def _without_creases(ridges: Array, way: Array) -> Array:
    step_x, step_y = way
    if step_y == 0:
        return ridges - _creases(ridges)
    if step_x == 0:
        return ridges - _creases(ridges.T).T
    return ridges  # Nobody folds a sheet on the slant.


def _creases(ridges: Array) -> Array:
    """Return what runs straight from margin to margin, as a fold or a copier's streak does."""
    near = cv2.dilate(ridges, np.ones((5, 1), np.uint8))[:, ::_CREASE_STEP]
    rows, columns = np.indices(near.shape)
    found: Array = np.zeros_like(near)
    for slope in _CREASE_SLOPES:
        rise = np.rint(_CREASE_STEP * slope * columns).astype(int)
        runs = near[(rows + rise) % len(near), columns]
        # A long game fills whole rows, but leaves the paper beyond their numbers bare.
        in_margins = np.minimum(runs[:, :3].mean(axis=1), runs[:, -2:].mean(axis=1))
        all_along = np.minimum(np.percentile(runs, 15, axis=1), _CREASE_DEPTH * in_margins)
        found = np.maximum(found, all_along[(rows - rise) % len(near)])
    return np.repeat(_CREASE_DEPTH * (found - np.median(found)).clip(0), _CREASE_STEP, axis=1)
