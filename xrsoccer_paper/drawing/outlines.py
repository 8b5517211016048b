"""Paths that drawings are made of: boxes, diamonds, arrows, arcs and rounded corners."""

import math
from collections.abc import Iterable, Sequence

from xrsoccer_paper.drawing.shapes import XY, Box, Path, Paths, Pen, Shape

# How far along its tangents a cubic's handles lie when it stands in for a quarter circle.
ROUNDNESS = 0.5523


def between(start: XY, end: XY, part: float) -> XY:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def towards(start: XY, end: XY, distance: float) -> XY:
    return between(start, end, distance / math.dist(start, end))


def boxes(
    rectangles: Iterable[Box], pen: Pen | None = None, fill: str | None = None, radius: float = 0
) -> Paths:
    return Paths([_box(box, radius) for box in rectangles], pen, fill, closed=True)


def circle(centre: XY, diameter: float) -> Path:
    (x, y), r = centre, diameter / 2
    handle = r * ROUNDNESS
    return [
        (x + r, y),
        (x + r, y + handle, x + handle, y + r, x, y + r),
        (x - handle, y + r, x - r, y + handle, x - r, y),
        (x - r, y - handle, x - handle, y - r, x, y - r),
        (x + handle, y - r, x + r, y - handle, x + r, y),
    ]


def diamonds(
    centres: Iterable[XY], width: float, pen: Pen | None = None, fill: str | None = None
) -> Paths:
    r = width / 2
    paths = [[(x, y - r), (x + r, y), (x, y + r), (x - r, y)] for x, y in centres]
    return Paths(paths, pen, fill, closed=True)


def crosses(centres: Iterable[XY], width: float, pen: Pen) -> Paths:
    r = width / 2
    return Paths([[(x - r, y - s), (x + r, y + s)] for x, y in centres for s in (r, -r)], pen)


def arrowhead(coming_from: XY, tip: XY, length: float) -> Path:
    x, y = towards(tip, coming_from, length)
    across, down = (tip[1] - y) * 0.42, (x - tip[0]) * 0.42
    return [tip, (x + across, y + down), (x - across, y - down)]


def arrows(lines: Sequence[tuple[XY, XY]], pen: Pen, head: float) -> list[Shape]:
    return [
        Paths([[start, towards(tip, start, head * 0.8)] for start, tip in lines], pen),
        Paths([arrowhead(start, tip, head) for start, tip in lines], fill=pen.colour, closed=True),
    ]


def rounded(points: Sequence[XY], radius: float, roundness: float = 2 / 3) -> Path:
    """A line through `points` that leaves it `radius` before each corner."""
    path: list[tuple[float, ...]] = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        enter, leave = towards(corner, before, radius), towards(corner, after, radius)
        handles = (*between(enter, corner, roundness), *between(leave, corner, roundness))
        path += [enter, (*handles, *leave)]
    return [*path, points[-1]]


def bend(start: XY, end: XY, bulge: float, inside: XY) -> XY:
    """The control point of an arc that bulges to the side of `inside`."""
    (x, y), length = between(start, end, 0.5), math.dist(start, end)
    across, down = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    reach = 2 * bulge if (inside[0] - x) * across + (inside[1] - y) * down >= 0 else -2 * bulge
    return x + across * reach, y + down * reach


def arc(start: XY, control: XY, end: XY) -> Path:
    return [start, (*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end)]


def _box(box: Box, radius: float) -> Path:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
    if not radius:
        return corners
    middle = (box.centre[0], top)
    return rounded([middle, *corners, middle], radius, ROUNDNESS)
