"""A shot on a grid: arrows, their numbers, the players and the ball, none hiding another."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Formation
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import SquareGrid
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.drawing.outlines import arrowhead, arrows, between, boxes, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Dots, Paths, Pen, Shape, centred_labels

_PLAYER_RADIUS = 2.9
_BALL_RADIUS = 1.35
_BADGE_RADIUS = 1.55  # A badge is the disc with an arrow's number.
_LANE_WIDTH = 1.3
_ARROWHEAD = 1.8
_ENOUGH_GAP_TO_A_DISC = 0.3
_ENOUGH_GAP_TO_A_LINE = 0.7
_AIM_PEN = Pen(look.INK, 0.35, (1.2, 1.0))
_FLIGHT_PEN = Pen(look.BALL, 0.5)


class _Segment(NamedTuple):
    start: XY
    end: XY

    def at(self, share: float) -> XY:
        return between(self.start, self.end, share)

    def distance_to(self, place: XY) -> float:
        x, y = place
        x1, y1 = self.start
        x2, y2 = self.end
        length = math.dist(self.start, self.end)
        share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length**2
        nearest = self.at(min(1, max(0, share)))
        return math.dist(place, nearest)

    def shifted_right(self, distance: float) -> "_Segment":
        x1, y1 = self.start
        x2, y2 = self.end
        dx, dy = towards((0, 0), (y1 - y2, x2 - x1), distance)
        return _Segment((x1 + dx, y1 + dy), (x2 + dx, y2 + dy))

    def trimmed(self, at_start: float, at_end: float) -> "_Segment":
        start = towards(self.start, self.end, at_start)
        end = towards(self.end, self.start, at_end)
        return _Segment(start, end)


class _Obstacle(NamedTuple):
    """A disc that a badge should not cover."""

    centre: XY
    radius: float


def flight(
    grid: SquareGrid,
    formation: Formation,
    *,
    start: Square,
    aim: Square,
    paths: Sequence[list[Square]],
    ball: Square | None,
) -> list[Shape]:
    """Draw the aim, a numbered arrow for each path, the players and the ball."""
    aim_line = _Segment(grid.centre(start), grid.centre(aim))
    aim_line = aim_line.trimmed(_PLAYER_RADIUS, _PLAYER_RADIUS)
    drawn_paths = _in_lanes(grid, paths, formation)
    flown = [segment for path in drawn_paths for segment in path]
    segments = [aim_line, *flown]

    lines = [boxes([grid.cell(aim)], fill=look.NET), *_arrows(aim_line, flown)]
    discs = grid.players(formation.at.values())
    obstacles = [_Obstacle(grid.centre(square), _PLAYER_RADIUS) for square in formation.at]
    obstacles += [_Obstacle(segment.end, _ARROWHEAD / 2) for segment in segments]

    if ball:
        spot = grid.centre(ball)
        if ball in formation.at:
            spot = _freest(_corners_around(spot), _BALL_RADIUS, obstacles=[], segments=segments)
        discs.append(Dots([spot], 2 * _BALL_RADIUS, look.INK, Pen(WHITE, 0.3)))
        obstacles.append(_Obstacle(spot, _BALL_RADIUS))

    for number, path in enumerate(drawn_paths, 1):
        others = [segment for segment in segments if segment not in path]
        places = _places_beside(path)
        spot = _freest(places, _BADGE_RADIUS, obstacles, others)
        lines.append(Paths([[spot, places[spot]]], Pen(look.BALL, 0.25)))
        discs.append(Dots([spot], 2 * _BADGE_RADIUS, WHITE, Pen(look.BALL, 0.3)))
        discs.append(centred_labels([(spot, str(number))], font(6, weight="bold")))
        obstacles.append(_Obstacle(spot, _BADGE_RADIUS))
    return lines + discs


def _arrows(aim_line: _Segment, flown: list[_Segment]) -> list[Shape]:
    # All the white edges, which show a line on the dark frame, lie below all the lines.
    white_shafts = arrows(flown, Pen(WHITE, 1.1), _ARROWHEAD)[0]
    heads = [arrowhead(segment.start, segment.end, _ARROWHEAD) for segment in flown]
    return [
        Paths([aim_line], Pen(WHITE, 0.6)),
        white_shafts,
        Paths(heads, Pen(WHITE, 0.6), closed=True),
        *arrows([aim_line], _AIM_PEN, _ARROWHEAD),
        *arrows(flown, _FLIGHT_PEN, _ARROWHEAD),
    ]


def _in_lanes(
    grid: SquareGrid, paths: Sequence[Sequence[Square]], formation: Formation
) -> list[list[_Segment]]:
    """Return each path's segments. Each keeps right, and further out beside an earlier one."""
    used: set[tuple[int, tuple[Square, Square]]] = set()  # A lane, and a step in it.
    drawn_paths = []
    for path in paths:
        segments = []
        for start, end in pairwise(path):
            steps = _single_steps(start, end)
            lane = 1
            while any((lane, step) in used for step in steps):
                lane += 1
            used.update((lane, step) for step in steps)
            at_start = _PLAYER_RADIUS if start in formation.at else 0.6
            at_end = _PLAYER_RADIUS if end in formation.at else _BALL_RADIUS
            segment = _Segment(grid.centre(start), grid.centre(end))
            segments.append(segment.shifted_right(lane * _LANE_WIDTH).trimmed(at_start, at_end))
        drawn_paths.append(segments)
    return drawn_paths


def _single_steps(start: Square, end: Square) -> list[tuple[Square, Square]]:
    """Return each step of a straight or diagonal way, as the squares before and after it."""
    length = start.steps_to(end)
    east = (end.column - start.column) // length
    north = (end.row - start.row) // length
    squares = [start.moved((east, north), distance) for distance in range(length + 1)]
    return list(pairwise(squares))


def _corners_around(centre: XY) -> list[XY]:
    x, y = centre
    return [(x + dx, y + dy) for dy in (3, -3) for dx in (3, -3)]


def _places_beside(path: list[_Segment]) -> dict[XY, XY]:
    """Return places for a badge, each with where it joins the path. The most central come first."""
    distances = (_BADGE_RADIUS + 0.3, 2 * _BADGE_RADIUS + 0.6)
    shares = (0.5, 0.35, 0.65, 0.2, 0.8, 0.05)
    places = {}
    for distance, share, segment in product(distances, shares, path):
        for to_the_right in (distance, -distance):
            place = segment.shifted_right(to_the_right).at(share)
            if all(other.distance_to(place) > _BADGE_RADIUS for other in path):
                places[place] = segment.at(share)
    return places


def _freest(
    places: Iterable[XY], radius: float, obstacles: list[_Obstacle], segments: list[_Segment]
) -> XY:
    """Return the first place with room round it. In a crowd, cover a line sooner than a disc."""

    def gaps(place: XY) -> tuple[float, float]:
        to_discs = [math.dist(place, disc.centre) - disc.radius - radius for disc in obstacles]
        to_lines = [segment.distance_to(place) - radius for segment in segments]
        return min([_ENOUGH_GAP_TO_A_DISC, *to_discs]), min([_ENOUGH_GAP_TO_A_LINE, *to_lines])

    return max(places, key=gaps)
