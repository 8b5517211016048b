"""A set-up, a shot and the map of the odds: each is a part of the board above a caption."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, pairwise

from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, RANKS, Square, goal_square, own_square
from xrsoccer_paper.bb.dice import Roll
from xrsoccer_paper.bb.odds import Odds
from xrsoccer_paper.bb.players import Position
from xrsoccer_paper.bb.setup import SetupFault
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.bb.throws import Result
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing.outlines import arrowhead, arrows, between, boxes, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Font, Page, Paths, Pen, Shape
from xrsoccer_paper.drawing.text import TextLines, entry, height_of, paragraph, set_lines

_BESIDE_THE_GRID, _PADDING = 8.0, 3
_DARKEST = (0x4F, 0xA8, 0x6C)  # Black figures can still be read on it.
_DISCS = "Solid discs are Home and hollow ones Away."
_Leg = tuple[Square, Square]
_Line = tuple[XY, XY]
_Disc = tuple[XY, float]  # A centre and a radius.

_SHOT_SQUARE = 8.0
_PLAYER, _BALL, _BADGE = 2.9, 1.35, 1.55  # Radii.
_LANE, _HEAD, _AIR = 1.3, 1.8, 0.7
_AIMED, _FLOWN = Pen(look.INK, 0.35, (1.2, 1.0)), Pen(look.BALL, 0.5)


class _Plate(Grid):
    """A grid above a caption, on a page that is cut to their size."""

    def __init__(self, square: float, files: range, ranks: range) -> None:
        super().__init__(_BESIDE_THE_GRID, _PADDING, square, files, ranks)
        self.axes = self.coordinates(self.box.bottom + 3)
        self._width = self.box.width + 2 * _BESIDE_THE_GRID
        self._caption: TextLines = []

    def add_text(self, words: str, face: Font) -> None:
        self._caption += paragraph(words, face, self._width - 2 * _PADDING)

    def add_entry(self, lead: str, colour: str, words: str) -> None:
        bold = font(8, colour, "bold")
        self._caption += entry((lead, bold), (words, font(8)), self._width - 2 * _PADDING)

    def page(self, shapes: list[Shape]) -> Page:
        top = self.box.bottom + 7
        height = round(top + height_of(self._caption) + _PADDING, 1)
        return Page(self._width, height, shapes + set_lines(self._caption, _PADDING, top))


def formation_picture(position: Position, faults: Sequence[SetupFault], heading: str) -> Page:
    """Each fault is numbered on the board and in the caption."""
    plate = _Plate(9.0, FILES, RANKS)
    plate.add_text(heading, font(9.5, weight="bold"))
    marked: dict[Box, list[str]] = {}
    for number, fault in enumerate(faults, 1):
        plate.add_entry(f"{number}.", look.BALL, fault.message)
        for square in fault.squares:
            marked.setdefault(plate.cell(square), []).append(str(number))
    framed = " A framed square bears the number of its fault." if marked else ""
    plate.add_text(f"{_DISCS} K is a keeper.{framed}", font(6.5, look.MUTED))

    small, tags = font(6, WHITE, "bold"), {}
    for cell, numbers in marked.items():
        text = ",".join(numbers)
        tags[cell.inset(0.45)._replace(width=small.width(text) + 1, height=2.3)] = text
    frames = boxes((cell.inset(0.55) for cell in marked), Pen(look.BALL, 0.4), look.PALE_RED)
    shapes = [*plate.field(), plate.axes, frames, *plate.players(position.at.values())]
    return plate.page([*shapes, boxes(tags, fill=look.BALL), look.box_labels(tags, small)])


def shot_picture(
    shooter: Shooter, aim: Square, steps: list[Roll], result: Result, heading: str
) -> Page:
    """The ball's way, with each roll in the caption."""
    side, paths = shooter.defence.side, [step.path for step in steps if step.path]
    ball = result.ball if isinstance(result.ball, Square) else None
    # In the short form, the ball comes from as far in front of the goal as its range reaches.
    reach = shooter.given_range.reach if shooter.given_range else 1
    start = shooter.kicker.square or own_square(side, aim.file, math.isqrt(reach))
    shown = [goal_square(side, FILES[0], BAR_HEIGHT), own_square(side, FILES[-1], 5), start]
    shown += filter(None, chain(*paths, [shooter.interceptor, ball]))
    files, ranks = (range(min(axis), max(axis) + 1) for axis in zip(*shown, strict=True))

    plate, numbers = _Plate(_SHOT_SQUARE, files, ranks), count(1)
    plate.add_text(heading, font(9.5, weight="bold"))
    for step in steps:
        name = f"{step.name} ({next(numbers)}):" if step.path else f"{step.name}:"
        plate.add_entry(name, look.INK, step.words)
    plate.add_text(result.conclusion, font(8.5, look.GREEN, "bold"))
    plate.add_text(f"{_DISCS} The grey square is the aim.", font(6.5, look.MUTED))
    shapes = [*plate.field(), *plate.goals(named=False), plate.axes]
    return plate.page(shapes + _flight(plate, shooter.defence.position, (start, aim), paths, ball))


def map_picture(
    shooter: Shooter, chart: Mapping[Square, Odds], *, reroll: bool, after_pass: bool
) -> Page:
    """From every square in range, the chance of a goal and where to aim."""
    kicker, side = shooter.kicker, shooter.defence.side
    ends = (goal_square(side, 0, BAR_HEIGHT).rank, own_square(side, 0, len(RANKS) // 2).rank)
    plate = _Plate(10.0, FILES, range(min(ends), max(ends) + 1))
    shapes, figures, aims = plate.tints(), [], []
    highest = max((odds.goal for odds in chart.values()), default=1) or 1
    for square, odds in chart.items():
        (x, y), share = plate.centre(square), float(odds.goal / highest)
        shade = "#" + "".join(f"{round(255 + (part - 255) * share):02X}" for part in _DARKEST)
        shapes.append(boxes([plate.cell(square)], Pen(look.GRID, 0.2), shade))
        figures.append(((x, y - 1.4), f"{float(odds.goal) * 100:.0f}"))
        aims.append(((x, y + 2.4), str(odds.aim)))
    shapes += [marking for marking in plate.markings() if isinstance(marking, Paths)]
    shapes += [*plate.goals(), plate.axes, *plate.players(shooter.other_players)]
    shapes += [
        drawn.centred_labels(figures, font(9, weight="bold")),
        drawn.centred_labels(aims, font(6)),
    ]

    traits = [
        f"AG{kicker.agility}",
        "Shoot" if kicker.shoot else "",
        "a re-roll" if reroll else "",
        f"{kicker.modifier:+} to kick" if kicker.modifier else "",
        f"{kicker.zones} more tackle zones" if kicker.zones and not kicker.square else "",
    ]
    heading = f"The chance of a goal for {kicker.side.title()}, in per cent"
    plate.add_text(f"{heading} ({', '.join(filter(None, traits))})", font(10, weight="bold"))
    limit = " After a pass, only the penalty area may shoot." if after_pass else ""
    plate.add_text(f"Under each figure is the best aim. Tackle zones count.{limit}", font(8))
    plate.add_text(shooter.defence.describe(), font(8))
    return plate.page(shapes)


def _flight(
    grid: Grid, position: Position, aimed: _Leg, paths: Sequence[list[Square]], ball: Square | None
) -> list[Shape]:
    """The aim, a numbered arrow for each path, the players and the ball, none hiding another."""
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
        discs.append(drawn.Dots([spot], 2 * _BALL, look.INK, Pen(WHITE, 0.3)))
        taken.append((spot, _BALL))
    for number, way in enumerate(ways, 1):
        others = [aim, *(line for line in flown if line not in way)]
        places = _places_beside(way)
        spot = _freest(places, _BADGE, taken, others)
        shapes.append(Paths([[spot, places[spot]]], Pen(look.BALL, 0.25)))
        discs.append(drawn.Dots([spot], 2 * _BADGE, WHITE, Pen(look.BALL, 0.3)))
        discs.append(drawn.centred_labels([(spot, str(number))], font(6, weight="bold")))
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
