"""The picture of a shot: the ball's way, with each roll in the caption."""

import math
from collections.abc import Sequence
from itertools import pairwise

from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, Square, goal_square, own_square
from xrsoccer_paper.bb.dice import Step
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.sheets.plate import Plate
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.drawing.outlines import arrows, between, boxes, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Dots, Page, Pen, Shape, centred_labels
from xrsoccer_paper.drawing.text import entry, paragraph

_SQUARE = 8.0


def shot_picture(
    shooter: Shooter,
    aim: Square,
    steps: Sequence[Step],
    ball: object,
    heading: str,
    conclusion: str,
) -> Page:
    side, start = shooter.defence.side, shooter.kicker.square
    flights = [step for step in steps if step.path]
    # In the short form, the ball comes from as far in front of the goal as its range reaches.
    reach = shooter.given_range.reach if shooter.given_range else 1
    start = start or own_square(side, aim.file, math.isqrt(reach))
    shown = [goal_square(side, FILES[0], BAR_HEIGHT), own_square(side, FILES[-1], 5)]
    shown += [square for step in flights for square in step.path]
    shown += [square for square in (start, shooter.interceptor, ball) if isinstance(square, Square)]
    files, ranks = (range(min(axis), max(axis) + 1) for axis in zip(*shown, strict=True))
    plate = Plate(_SQUARE, files, ranks)
    grid = plate.grid
    shapes = [*grid.field(), *grid.goals(named=False), *grid.coordinates(grid.box.bottom + 3)]
    shapes += grid.players(shooter.defence.position.at.values())

    source = grid.centre(start)
    shapes += _arrow(source, grid.centre(aim), Pen(look.INK, 0.35, (1.2, 1.0)), clear=2.8)
    shapes.append(boxes([grid.cell(aim).inset(0.7)], Pen(look.INK, 0.35, (1.2, 1.0))))
    tags = []
    for number, step in enumerate(flights, 1):
        legs = list(pairwise(map(grid.centre, step.path)))
        for leg in legs:
            shapes += _arrow(*_shifted(leg, 0.6), Pen(look.BALL, 0.6), clear=0.9)
        tags.append((between(*_shifted(legs[0], 2.5), 0.5), str(number)))
    if isinstance(ball, Square):
        x, y = grid.centre(ball)
        shift = _SQUARE * 0.3 * (ball in shooter.defence.position.at)
        shapes.append(Dots([(x + shift, y + shift)], _SQUARE * 0.34, look.INK, Pen(WHITE, 0.3)))
    for centre, text in tags:
        shapes.append(Dots([centre], 3.1, WHITE, Pen(look.BALL, 0.3)))
        shapes.append(centred_labels([(centre, text)], font(6, weight="bold")))

    width = plate.caption_width
    text_font, bold = font(8), font(8, weight="bold")
    lines = paragraph(heading, font(9.5, weight="bold"), width)
    numbers = iter(range(1, len(flights) + 1))
    for step in steps:
        name = f"{step.name} ({next(numbers)}):" if step.path else f"{step.name}:"
        lines += entry((name, bold), (step.words, text_font), width)
    lines += paragraph(conclusion, font(8.5, look.GREEN, "bold"), width)
    key = "Solid discs are Home and hollow ones Away. The dashed square is the aim."
    lines += paragraph(key, font(6.5, look.MUTED), width)
    return plate.page(shapes, lines)


def _shifted(leg: tuple[XY, XY], distance: float) -> tuple[XY, XY]:
    """To the right of its way, since a rebound may retrace the flight before it."""
    (x1, y1), (x2, y2) = leg
    x, y = towards((0, 0), (y1 - y2, x2 - x1), distance)
    return (x1 + x, y1 + y), (x2 + x, y2 + y)


def _arrow(start: XY, end: XY, pen: Pen, clear: float) -> list[Shape]:
    """With a white edge, so that it shows on the dark frame."""
    line = [(towards(start, end, clear), towards(end, start, clear))]
    return [arrows(line, Pen(WHITE, pen.width + 0.6), 2)[0], *arrows(line, pen, 2)]
