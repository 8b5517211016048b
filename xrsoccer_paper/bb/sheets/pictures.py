"""A set-up, a shot and the map of the odds: each is a part of the board above a caption."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain, count

from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, RANKS, Square, goal_square, own_square
from xrsoccer_paper.bb.dice import Step
from xrsoccer_paper.bb.odds import Odds
from xrsoccer_paper.bb.players import Position
from xrsoccer_paper.bb.setup import SetupFault
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.flight import SQUARE, flight
from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.bb.throws import Result
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import WHITE, Box, Font, Page, Paths, Pen, Shape, centred_labels
from xrsoccer_paper.drawing.text import Lines, entry, height_of, paragraph, set_lines

_BESIDE_THE_GRID, _PADDING = 8.0, 3
_DARKEST = (0x4F, 0xA8, 0x6C)  # Black figures can still be read on it.
_DISCS = "Solid discs are Home and hollow ones Away."


class _Plate(Grid):
    """A grid above a caption, on a page that is cut to their size."""

    def __init__(self, square: float, files: range, ranks: range) -> None:
        super().__init__(_BESIDE_THE_GRID, _PADDING, square, files, ranks)
        self.axes = self.coordinates(self.box.bottom + 3)
        self._width = self.box.width + 2 * _BESIDE_THE_GRID
        self._caption: Lines = []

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
    shooter: Shooter, aim: Square, steps: list[Step], result: Result, heading: str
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

    plate, numbers = _Plate(SQUARE, files, ranks), count(1)
    plate.add_text(heading, font(9.5, weight="bold"))
    for step in steps:
        name = f"{step.name} ({next(numbers)}):" if step.path else f"{step.name}:"
        plate.add_entry(name, look.INK, step.words)
    plate.add_text(result.conclusion, font(8.5, look.GREEN, "bold"))
    plate.add_text(f"{_DISCS} The grey square is the aim.", font(6.5, look.MUTED))
    shapes = [*plate.field(), *plate.goals(named=False), plate.axes]
    return plate.page(shapes + flight(plate, shooter.defence.position, (start, aim), paths, ball))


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
    shapes += [centred_labels(figures, font(9, weight="bold")), centred_labels(aims, font(6))]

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
