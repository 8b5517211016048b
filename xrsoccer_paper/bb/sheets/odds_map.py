"""The map of the odds: from every square in range, the chance of a goal and where to aim."""

from collections.abc import Mapping

from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, RANKS, Square, goal_square, own_square
from xrsoccer_paper.bb.odds import Odds
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.sheets.plate import Plate
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import Page, Paths, Pen, centred_labels
from xrsoccer_paper.drawing.text import paragraph

_SQUARE = 10.0
_DARKEST = (0x4F, 0xA8, 0x6C)  # Black figures can still be read on it.


def map_picture(
    shooter: Shooter, chart: Mapping[Square, Odds], *, reroll: bool, after_pass: bool
) -> Page:
    kicker, side = shooter.kicker, shooter.defence.side
    ends = (goal_square(side, 0, BAR_HEIGHT).rank, own_square(side, 0, len(RANKS) // 2).rank)
    plate = Plate(_SQUARE, FILES, range(min(ends), max(ends) + 1))
    grid = plate.grid
    shapes = grid.tints()
    highest = max((odds.goal for odds in chart.values()), default=1) or 1
    for square, odds in chart.items():
        shapes.append(
            boxes([grid.cell(square)], Pen(look.GRID, 0.2), _shade(float(odds.goal / highest)))
        )
    cells = {grid.centre(square): odds for square, odds in chart.items()}
    shapes += [
        *(marking for marking in grid.markings() if isinstance(marking, Paths)),
        *grid.goals(),
        *grid.coordinates(grid.box.bottom + 3),
        *grid.players(shooter.other_players),
        centred_labels(
            [((x, y - 1.4), f"{float(o.goal) * 100:.0f}") for (x, y), o in cells.items()],
            font(9, weight="bold"),
        ),
        centred_labels([((x, y + 2.4), str(odds.aim)) for (x, y), odds in cells.items()], font(6)),
    ]

    traits = [f"AG{kicker.agility}", *["Shoot"] * kicker.shoot, *["a re-roll"] * reroll]
    traits += [f"{kicker.modifier:+} to kick"] * bool(kicker.modifier)
    traits += [f"{kicker.zones} more tackle zones"] * (not kicker.square and bool(kicker.zones))
    width = plate.caption_width
    heading = f"The chance of a goal for {kicker.side.title()}, in per cent ({', '.join(traits)})"
    limit = " After a pass, only the penalty area may shoot." if after_pass else ""
    note = (
        "Under each figure is the best aim. Tackle zones"
        f" count.{limit}\n{shooter.defence.describe()}"
    )
    lines = paragraph(heading, font(10, weight="bold"), width) + paragraph(note, font(8), width)
    return plate.page(shapes, lines)


def _shade(share: float) -> str:
    return "#" + "".join(f"{round(255 + (part - 255) * share):02X}" for part in _DARKEST)
