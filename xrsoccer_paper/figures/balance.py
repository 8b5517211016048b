"""Who was ahead in the course of a game, as a chart in characters or in shapes."""

import math

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer.review import WIDEST_LEAD, Review
from xrsoccer_paper.drawing.shapes import Box, Dots, Labels, Paths, Shape
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import Remark, says

HEIGHT = 32.0
_NAMES_WIDTH = 20.0
_BETWEEN_TICKS = 8.0  # At least, in millimetres.
_MOST_BARS = 48
_TALLEST_BAR = 3  # In rows of text, on each side of level.


def in_characters(record: Record, review: Review) -> list[Remark]:
    played = len(record.game.moves)
    if played < 2:
        return []
    leads = review.balance[1:]
    moves_per_bar = math.ceil(played / _MOST_BARS)
    bars = []
    for first in range(0, played, moves_per_bar):
        widest = max(leads[first : first + moves_per_bar], key=abs)
        bars.append(round(widest / WIDEST_LEAD * _TALLEST_BAR))

    names = {_TALLEST_BAR: record.name("home"), -_TALLEST_BAR: record.name("away")}
    remarks = [says(Message("review.balance"))]
    for row in range(_TALLEST_BAR, -_TALLEST_BAR - 1, -1):
        characters = "".join(_character(bar, row) for bar in bars)
        remarks.append(Remark(names.get(row, " "), f"|{characters}|"))
    last_number = str(played).rjust(max(3, len(bars) - 1))
    remarks.append(Remark(" ", f" 1{last_number}"))
    return remarks


def _character(bar: int, row: int) -> str:
    """Home's bars and rows are positive, and Away's negative."""
    if row == 0:
        return "-"
    reaches_row = bar >= row if row > 0 else bar <= row
    return "#" if reaches_row else " "


def in_shapes(record: Record, review: Review, width: float, style: Template) -> list[Shape]:
    """Goals are dots on the edge, and turning points are rings on the curve."""
    box = Box(left=_NAMES_WIDTH, top=2, width=width - _NAMES_WIDTH - 2, height=HEIGHT - 9)
    _, level = box.centre
    played = max(1, len(record.game.moves))
    xs = [box.left + box.width * number / played for number in range(len(review.balance))]
    ys = [level - lead / WIDEST_LEAD * box.height / 2 for lead in review.balance]
    curve = list(zip(xs, ys, strict=True))

    least_step = played * _BETWEEN_TICKS / box.width
    step = next((n for n in (1, 2, 5, 10, 20, 50) if n >= least_step), 100)
    ticks = [(xs[number], box.bottom + 4.5, str(number)) for number in range(step, len(xs), step)]
    grid = [[(box.left, y), (box.right, y)] for y in (box.top, level, box.bottom)]
    goals = [curve[move.number] for move in record.game.moves if move.goal]
    turning_points = [curve[point.played.number] for point in review.turning_points]
    small = style.font("caption", "muted")
    shapes: list[Shape] = [
        Paths([[(box.left, level), *curve, (xs[-1], level)]], fill=style.colour("past")),
        Paths(grid, style.pen("dot", 0.15)),
        Paths([curve], style.pen("ink", 0.35)),
        Dots(goals, 2.0, style.colour("gate")),
        Dots(turning_points, 2.6, pen=style.pen("refused", 0.4)),
        Labels(ticks, small, "middle"),
    ]
    for side, baseline in zip(SIDES, (box.top + 2, box.bottom), strict=True):
        name = player_name(record, side, style)
        font = style.font("caption", side, "bold")
        shapes.append(fitted(0, baseline, name, font, _NAMES_WIDTH - 2))
    return shapes
