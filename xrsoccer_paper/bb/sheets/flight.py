"""The ball's way over the squares, laid out so that no part of it hides another."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Position
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.drawing.outlines import arrowhead, arrows, between, boxes, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Dots, Paths, Pen, Shape, centred_labels

_Leg = tuple[Square, Square]
_Line = tuple[XY, XY]
_Disc = tuple[XY, float]  # A centre and a radius.

SQUARE = 8.0
_PLAYER, _BALL, _BADGE = 2.9, 1.35, 1.55  # Radii.
_LANE, _HEAD, _AIR = 1.3, 1.8, 0.7
_AIMED, _FLOWN = Pen(look.INK, 0.35, (1.2, 1.0)), Pen(look.BALL, 0.5)


def flight(
    grid: Grid, position: Position, aimed: _Leg, paths: Sequence[list[Square]], ball: Square | None
) -> list[Shape]:
    """The aim, a numbered arrow for each path, the players and the ball."""
    aim = _trimmed((grid.centre(aimed[0]), grid.centre(aimed[1])), _PLAYER, _PLAYER)
    ways = _lanes(grid, paths, position)
    flown = [line for way in ways for line in way]
    # All the white edges, which show a line on the dark frame, lie below all the lines.
    shapes: list[Shape] = [
        boxes([grid.cell(aimed[1])], fill=look.NET),
        Paths([aim], Pen(WHITE, 0.6)),
        arrows(flown, Pen(WHITE, 1.1), _HEAD)[0],
        Paths([arrowhead(*line, _HEAD) for line in flown], Pen(WHITE, 0.6), closed=True),
        *arrows([aim], _AIMED, _HEAD),
        *arrows(flown, _FLOWN, _HEAD),
    ]
    discs = grid.players(position.at.values())
    taken = [(grid.centre(square), _PLAYER) for square in position.at]
    taken += [(line[1], _HEAD / 2) for line in (aim, *flown)]
    if ball:
        spot = x, y = grid.centre(ball)
        if ball in position.at:
            corners = [(x + dx, y + dy) for dy in (3, -3) for dx in (3, -3)]
            spot = _freest(corners, _BALL, [], [aim, *flown])
        discs.append(Dots([spot], 2 * _BALL, look.INK, Pen(WHITE, 0.3)))
        taken.append((spot, _BALL))
    for number, way in enumerate(ways, 1):
        others = [aim, *(line for line in flown if line not in way)]
        places = _places_beside(way)
        spot = _freest(places, _BADGE, taken, others)
        shapes.append(Paths([[spot, places[spot]]], Pen(look.BALL, 0.25)))
        discs.append(Dots([spot], 2 * _BADGE, WHITE, Pen(look.BALL, 0.3)))
        discs.append(centred_labels([(spot, str(number))], font(6, weight="bold")))
        taken.append((spot, _BADGE))
    return shapes + discs


def _lanes(grid: Grid, paths: Sequence[Sequence[Square]], position: Position) -> list[list[_Line]]:
    """Each leg keeps to its right, and further out where an earlier one went the same way."""
    used: set[tuple[int, _Leg]] = set()
    ways: list[list[_Line]] = []
    radii = dict.fromkeys(position.at, _PLAYER)
    for path in paths:
        ways.append([])
        for start, end in pairwise(path):
            length = start.steps_to(end)
            way = (end.file - start.file) // length, (end.rank - start.rank) // length
            steps = list(pairwise(start.moved(way, n) for n in range(length + 1)))
            lane = 1
            while any((lane, step) in used for step in steps):
                lane += 1
            used.update((lane, step) for step in steps)
            line = _shifted((grid.centre(start), grid.centre(end)), lane * _LANE)
            ways[-1].append(_trimmed(line, radii.get(start, 0.6), radii.get(end, _BALL)))
    return ways


def _places_beside(way: list[_Line]) -> dict[XY, XY]:
    """Places for a badge, each with its point of the line. The nearest to the middle come first."""
    places = {
        between(*_shifted(line, side * distance), part): between(*line, part)
        for distance in (_BADGE + 0.3, 2 * _BADGE + 0.6)
        for part in (0.5, 0.35, 0.65, 0.2, 0.8, 0.05)
        for line in way
        for side in (1, -1)
    }
    return {at: to for at, to in places.items() if all(_distance(at, leg) > _BADGE for leg in way)}


def _freest(places: Iterable[XY], radius: float, discs: list[_Disc], lines: list[_Line]) -> XY:
    """The first place with air round it. In a crowd, a line is covered sooner than a disc."""

    def room(place: XY) -> tuple[float, float]:
        to_discs = [math.dist(place, centre) - other - radius for centre, other in discs]
        to_lines = [_distance(place, line) - radius for line in lines]
        return min([0.3, *to_discs]), min([_AIR, *to_lines])

    return max(places, key=room)


def _distance(place: XY, line: _Line) -> float:
    (x, y), ((x1, y1), (x2, y2)) = place, line
    part = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / math.dist(*line) ** 2
    return math.dist(place, between(*line, min(1, max(0, part))))


def _shifted(line: _Line, to_the_right: float) -> _Line:
    (x1, y1), (x2, y2) = line
    x, y = towards((0, 0), (y1 - y2, x2 - x1), to_the_right)
    return (x1 + x, y1 + y), (x2 + x, y2 + y)


def _trimmed(line: _Line, at_start: float, at_end: float) -> _Line:
    start, end = line
    return towards(start, end, at_start), towards(end, start, at_end)
