"""Paths that drawings are made of: boxes, diamonds, arrows, arcs and rounded corners."""

import math
from collections.abc import Iterable, Sequence

from xrsoccer_paper.drawing.shapes import XY, Box, Path, Paths, Pen, Shape

# How far along its tangents a cubic's handles lie when it stands in for a quarter circle.
ROUNDNESS = 0.5523
_HALF_ARROWHEAD = 0.42  # Half its width, as a share of its length.


def between(start: XY, end: XY, share: float) -> XY:
    """Returns the place that lies `share` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: XY, end: XY, distance: float) -> XY:
    return between(start, end, distance / math.dist(start, end))


def boxes(
    rectangles: Iterable[Box], pen: Pen | None = None, fill: str | None = None, radius: float = 0
) -> Paths:
    return Paths([_box(box, radius) for box in rectangles], pen, fill, closed=True)


def circle(centre: XY, diameter: float) -> Path:
    x, y = centre
    r = diameter / 2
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
    strokes = []
    for x, y in centres:
        strokes.append([(x - r, y - r), (x + r, y + r)])
        strokes.append([(x - r, y + r), (x + r, y - r)])
    return Paths(strokes, pen)


def arrowhead(coming_from: XY, tip: XY, length: float) -> Path:
    x, y = towards(tip, coming_from, length)
    tip_x, tip_y = tip
    across = (tip_y - y) * _HALF_ARROWHEAD
    down = (x - tip_x) * _HALF_ARROWHEAD
    return [tip, (x + across, y + down), (x - across, y - down)]


def arrows(lines: Sequence[tuple[XY, XY]], pen: Pen, head: float) -> list[Shape]:
    return [
        Paths([[start, towards(tip, start, head * 0.8)] for start, tip in lines], pen),
        Paths([arrowhead(start, tip, head) for start, tip in lines], fill=pen.colour, closed=True),
    ]


def rounded(points: Sequence[XY], radius: float, roundness: float = 2 / 3) -> Path:
    """Returns a path through `points` that starts to turn `radius` before each corner."""
    path: list[tuple[float, ...]] = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        enter = towards(corner, before, radius)
        leave = towards(corner, after, radius)
        handles = (*between(enter, corner, roundness), *between(leave, corner, roundness))
        path += [enter, (*handles, *leave)]
    return [*path, points[-1]]


def bend(start: XY, end: XY, bulge: float, inside: XY) -> XY:
    """Returns the control point of an arc that bulges to the side of `inside`."""
    x, y = between(start, end, 0.5)
    length = math.dist(start, end)
    # One unit at a right angle to the line.
    across = (end[1] - start[1]) / length
    down = (start[0] - end[0]) / length
    points_inside = (inside[0] - x) * across + (inside[1] - y) * down >= 0
    reach = 2 * bulge if points_inside else -2 * bulge  # An arc gets halfway to its control point.
    return x + across * reach, y + down * reach


def arc(start: XY, control: XY, end: XY) -> Path:
    return [start, (*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end)]


def _box(box: Box, radius: float) -> Path:
    corners = [
        (box.right, box.top),
        (box.right, box.bottom),
        (box.left, box.bottom),
        (box.left, box.top),
    ]
    if not radius:
        return corners
    middle = (box.centre_x, box.top)
    return rounded([middle, *corners, middle], radius, ROUNDNESS)
