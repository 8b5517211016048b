"""Ink that is no line of the game: crosses, scribbles, numbers and doodles."""

import cv2
import numpy as np

from xrsoccer_paper.photo.ink import Array, blurred, sample
from xrsoccer_paper.photo.lattice import POINTS
from xrsoccer_paper.photo.strokes import LINES, MARGIN, SCALE

_STROKE, _POINT = 7, 18  # In pixels: a blurred stroke's width, and a crayon's or ring's reach.
_ON, _NEAR = np.r_[-11:-4, 5:12], np.arange(-24, 25, 2)  # Pixels to the side of a path.
_ON_THE_POINT = 0.06  # In spacings. Print hits both its points so well, and a doodle does not.
_AS_DARK = 0.6  # Of the line's own ink.


def clutter(ink: Array, paths: Array, is_line: Array) -> tuple[Array, Array]:
    """For each path, the share that such ink covers of a strip along its middle, and round it."""
    ink = blurred(ink, 0.8)
    rest, edge = np.zeros_like(ink), MARGIN * SCALE - _STROKE  # The margins have the labels.
    rest[edge:-edge, edge:-edge] = ink[edge:-edge, edge:-edge]
    cv2.polylines(rest, list(np.rint(paths[is_line]).astype(np.int32)), False, 0, _STROKE)
    for x, y in ((POINTS + MARGIN) * SCALE).astype(int).tolist():
        cv2.circle(rest, (x, y), _POINT, 0, -1)
    start, way = paths[:, :1], paths[:, -1:] - paths[:, :1]
    across = way[..., ::-1] * (1, -1) / np.linalg.norm(way, axis=2, keepdims=True)
    dark = _AS_DARK * np.median(sample(ink, paths), axis=1)[:, None, None]

    def covered(along: Array, asides: Array) -> Array:
        places = along[:, :, None] + across[:, None] * asides[:, None]
        return np.asarray((sample(rest, places) > dark).mean(axis=(1, 2)))

    beyond = start + way * np.linspace(-0.5, 1.5, 40)[:, None]
    ends = paths[:, (0, -1)] / SCALE
    misses_a_point = (abs(ends - ends.round()) > _ON_THE_POINT).any(axis=(1, 2))
    return covered(paths[:, 2:-2], _ON), covered(beyond, _NEAR) * misses_a_point


def shadow_edges(grey: Array) -> Array:
    """For each of `LINES`, the share of the light that is lost from one side of it to the other."""
    reach = np.ones((SCALE // 3 | 1,) * 2, np.uint8)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, reach, iterations=2).clip(1)
    lost = 1 - cv2.erode(paper, reach) / cv2.dilate(paper, reach)
    starts, ends = (POINTS[np.transpose(LINES)] + MARGIN) * SCALE
    return np.asarray(np.median(sample(lost, np.linspace(starts, ends, 9)), axis=0))
