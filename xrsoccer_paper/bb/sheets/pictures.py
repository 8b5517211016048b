"""A set-up, a shot and the map of the odds: each is a part of the board above a caption."""

import math
from collections.abc import Mapping, Sequence

from xrsoccer_paper.bb.board import BAR_HEIGHT, COLUMNS, ROWS, Square, goal_square, own_square
from xrsoccer_paper.bb.dice import ThrowReport
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.odds import Odds
from xrsoccer_paper.bb.players import Formation
from xrsoccer_paper.bb.setup import SetupFault
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.flight import flight
from xrsoccer_paper.bb.sheets.grid import SquareGrid, columns_and_rows_around
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.bb.throws import ActionResult
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import WHITE, Box, Font, Page, Paths, Pen, Shape
from xrsoccer_paper.drawing.text import TextLines, entry, height_of, paragraph, set_lines

_BESIDE_THE_GRID = 8.0
_PADDING = 3
_DARKEST = (0x4F, 0xA8, 0x6C)  # Black figures can still be read on it.
_DISCS = "Solid discs are Home and hollow ones Away."


class _CaptionedGrid(SquareGrid):
    """A grid above a caption, on a page that is cut to their size."""

    def __init__(self, size: float, columns: range, rows: range) -> None:
        super().__init__(_BESIDE_THE_GRID, _PADDING, size, columns, rows)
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


def formation_picture(formation: Formation, faults: Sequence[SetupFault], heading: str) -> Page:
    """Draw a set-up, with each fault numbered on the board and in the caption."""
    grid = _CaptionedGrid(size=9.0, columns=COLUMNS, rows=ROWS)
    grid.add_text(heading, font(9.5, weight="bold"))
    marked: dict[Box, list[str]] = {}
    for number, fault in enumerate(faults, 1):
        grid.add_entry(f"{number}.", look.BALL, fault.message)
        for square in fault.squares:
            marked.setdefault(grid.cell(square), []).append(str(number))
    framed = " A framed square bears the number of its fault." if marked else ""
    grid.add_text(f"{_DISCS} K is a keeper.{framed}", font(6.5, look.MUTED))

    small = font(6, WHITE, "bold")
    tags = {}
    for cell, numbers in marked.items():
        text = ",".join(numbers)
        tag = cell.inset(0.45)._replace(width=small.width(text) + 1, height=2.3)
        tags[tag] = text
    frames = boxes((cell.inset(0.55) for cell in marked), Pen(look.BALL, 0.4), look.PALE_RED)
    shapes = [*grid.field(), grid.axes, frames, *grid.players(formation.at.values())]
    return grid.page([*shapes, boxes(tags, fill=look.BALL), look.box_labels(tags, small)])


def shot_picture(
    shooter: Shooter, aim: Square, reports: list[ThrowReport], result: ActionResult, heading: str
) -> Page:
    """Draw the ball's way, with each throw in the caption."""
    side = shooter.defence.side
    start = _start_of_shot(shooter, aim)
    paths = [report.path for report in reports if report.path]
    ball = result.ball if isinstance(result.ball, Square) else None

    # The goal and five whole rows in front of it are always shown.
    shown = [goal_square(side, COLUMNS[0], BAR_HEIGHT), own_square(side, COLUMNS[-1], 5), start]
    for path in paths:
        shown += path
    if shooter.interceptor_square:
        shown.append(shooter.interceptor_square)
    if ball:
        shown.append(ball)
    columns, rows = columns_and_rows_around(shown)
    grid = _CaptionedGrid(size=8.0, columns=columns, rows=rows)

    grid.add_text(heading, font(9.5, weight="bold"))
    arrow_number = 0
    for report in reports:
        lead = report.name
        if report.path:
            arrow_number += 1
            lead += f" ({arrow_number})"
        grid.add_entry(f"{lead}:", look.INK, report.words)
    grid.add_text(result.conclusion, font(8.5, look.GREEN, "bold"))
    grid.add_text(f"{_DISCS} The grey square is the aim.", font(6.5, look.MUTED))

    shapes = [*grid.field(), *grid.goals(named=False), grid.axes]
    shapes += flight(grid, shooter.defence.formation, start=start, aim=aim, paths=paths, ball=ball)
    return grid.page(shapes)


def _start_of_shot(shooter: Shooter, aim: Square) -> Square:
    """Return the kicker's square or, in the short form, one as far out as the range reaches."""
    if shooter.kicker.square:
        return shooter.kicker.square
    assert shooter.given_range
    return own_square(shooter.defence.side, aim.column, math.isqrt(shooter.given_range.reach))


def map_picture(
    shooter: Shooter, best_shots: Mapping[Square, Odds], *, reroll: bool, after_pass: bool
) -> Page:
    """Draw the chance of a goal, and where to aim, on every square in range."""
    side = shooter.defence.side
    bar_corner = goal_square(side, COLUMNS[0], BAR_HEIGHT)
    halfway_corner = own_square(side, COLUMNS[-1], len(ROWS) // 2)
    columns, rows = columns_and_rows_around([bar_corner, halfway_corner])
    grid = _CaptionedGrid(size=10.0, columns=columns, rows=rows)

    shapes = grid.tints()
    percents = []
    aims = []
    highest = max((odds.goal for odds in best_shots.values()), default=0)
    for square, odds in best_shots.items():
        share = float(odds.goal / highest) if highest else 0.0
        shapes.append(boxes([grid.cell(square)], Pen(look.GRID, 0.2), _shade(share)))
        x, y = grid.centre(square)
        percents.append(((x, y - 1.4), f"{float(odds.goal) * 100:.0f}"))
        aims.append(((x, y + 2.4), str(odds.aim)))
    # The penalty spot is left out, since it would lie under a figure.
    shapes += [marking for marking in grid.markings() if isinstance(marking, Paths)]
    shapes += [
        *grid.goals(),
        grid.axes,
        *grid.players(shooter.other_players),
        drawn.centred_labels(percents, font(9, weight="bold")),
        drawn.centred_labels(aims, font(6)),
    ]

    grid.add_text(_map_heading(shooter.kicker, reroll=reroll), font(10, weight="bold"))
    key = "Under each figure is the best aim. Tackle zones count."
    if after_pass:
        key += " After a pass, only the penalty area may shoot."
    grid.add_text(key, font(8))
    grid.add_text(shooter.defence.describe(), font(8))
    return grid.page(shapes)


def _shade(share: float) -> str:
    """Return a colour between white, for 0, and the darkest green, for 1."""
    red, green, blue = (round(255 + (darkest - 255) * share) for darkest in _DARKEST)
    return f"#{red:02X}{green:02X}{blue:02X}"


def _map_heading(kicker: Kicker, *, reroll: bool) -> str:
    traits = [f"AG{kicker.agility}"]
    if kicker.shoot:
        traits.append("Shoot")
    if reroll:
        traits.append("a re-roll")
    if kicker.modifier:
        traits.append(f"{kicker.modifier:+} to kick")
    if kicker.zones and kicker.square is None:
        traits.append(f"{kicker.zones} more tackle zones")
    return f"The chance of a goal for {kicker.side.title()}, in per cent ({', '.join(traits)})"
