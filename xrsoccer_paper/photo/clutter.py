"""Ink that is no line of the game: crosses, scribbles, numbers and doodles."""

from typing import NamedTuple

import cv2
import numpy as np

from xrsoccer_paper.photo.ink import Array, blurred, sample, square
from xrsoccer_paper.photo.lattice import POINTS
from xrsoccer_paper.photo.strokes import LINES, MARGIN, SCALE

_STROKE_WIDTH = 7  # In pixels, once it is blurred.
_POINT_RADIUS = 18  # In pixels: how far a crayon or a ring reaches.
# The pixels to the side of a path that count as on it, and as near it.
_ON = np.r_[-11:-4, 5:12]
_NEAR = np.arange(-24, 25, 2)
_ON_THE_POINT = 0.06  # In spacings. Print hits both its points so well, and a doodle does not.
_AS_DARK = 0.6  # Of the line's own ink.


class Clutter(NamedTuple):
    """For each of `LINES`, the share of a strip that such ink covers."""

    on: Array  # A narrow strip along its middle.
    near: Array  # A wide one, which reaches past its ends.


def find_clutter(ink: Array, paths: Array, is_line: Array) -> Clutter:
    ink = blurred(ink, 0.8)
    stray_ink = _without_the_game(ink, paths[is_line])
    start = paths[:, :1]
    way = paths[:, -1:] - start
    across = way[..., ::-1] * (1, -1) / np.linalg.norm(way, axis=2, keepdims=True)
    dark = _AS_DARK * np.median(sample(ink, paths), axis=1)[:, None, None]

    def covered(along: Array, offsets: Array) -> Array:
        places = along[:, :, None] + across[:, None] * offsets[:, None]
        return np.asarray((sample(stray_ink, places) > dark).mean(axis=(1, 2)))

    extended = start + way * np.linspace(-0.5, 1.5, 40)[:, None]
    ends = paths[:, (0, -1)] / SCALE
    misses_a_point = (abs(ends - ends.round()) > _ON_THE_POINT).any(axis=(1, 2))
    near = np.where(misses_a_point, covered(extended, _NEAR), 0)
    return Clutter(on=covered(paths[:, 2:-2], _ON), near=near)


def shadow_edges(grey: Array) -> Array:
    """For each of `LINES`, the share of the light that is lost from one side of it to the other."""
    reach = square(SCALE // 3)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, reach, iterations=2).clip(1)
    lost = 1 - cv2.erode(paper, reach) / cv2.dilate(paper, reach)
    starts, ends = (POINTS[np.transpose(LINES)] + MARGIN) * SCALE
    return np.asarray(np.median(sample(lost, np.linspace(starts, ends, 9)), axis=0))


def _without_the_game(ink: Array, drawn_paths: Array) -> Array:
    """Return the ink less the lines, the points, and the margins with their labels."""
    edge = MARGIN * SCALE - _STROKE_WIDTH
    rest = np.zeros_like(ink)
    rest[edge:-edge, edge:-edge] = ink[edge:-edge, edge:-edge]
    strokes = list(np.rint(drawn_paths).astype(np.int32))
    cv2.polylines(rest, strokes, isClosed=False, color=0, thickness=_STROKE_WIDTH)
    for x, y in ((POINTS + MARGIN) * SCALE).astype(int).tolist():
        cv2.circle(rest, (x, y), _POINT_RADIUS, color=0, thickness=cv2.FILLED)
    return rest
