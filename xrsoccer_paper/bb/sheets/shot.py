"""The picture of a shot: the ball's way, with each roll in the caption."""

import math
from collections.abc import Sequence

from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, Square, goal_square, own_square
from xrsoccer_paper.bb.dice import Step
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.flight import SQUARE, flight
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.sheets.plate import Plate
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.drawing.text import entry, paragraph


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
    plate = Plate(SQUARE, files, ranks)
    grid = plate.grid
    shapes = [*grid.field(), *grid.goals(named=False), *grid.coordinates(grid.box.bottom + 3)]
    paths, end = [step.path for step in flights], ball if isinstance(ball, Square) else None
    shapes += flight(grid, shooter.defence.position, (start, aim), paths, end)

    width = plate.caption_width
    text_font, bold = font(8), font(8, weight="bold")
    lines = paragraph(heading, font(9.5, weight="bold"), width)
    numbers = iter(range(1, len(flights) + 1))
    for step in steps:
        name = f"{step.name} ({next(numbers)}):" if step.path else f"{step.name}:"
        lines += entry((name, bold), (step.words, text_font), width)
    lines += paragraph(conclusion, font(8.5, look.GREEN, "bold"), width)
    key = "Solid discs are Home and hollow ones Away. The grey square is the aim."
    lines += paragraph(key, font(6.5, look.MUTED), width)
    return plate.page(shapes, lines)
