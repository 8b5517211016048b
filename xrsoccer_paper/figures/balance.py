"""Who was ahead in the course of a game, as a chart in characters or in shapes."""

import math

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer.review import WIDEST_LEAD, Review
from xrsoccer_paper.drawing.shapes import Box, Dots, Labels, Paths, Shape, label
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import Remark, says

HEIGHT = 38.0
_COLUMNS, _ROWS = 48, 3  # Rows on each side of level.
_NAMES = 20.0


def in_characters(record: Record, review: Review) -> list[Remark]:
    leads, count = review.balance[1:], len(record.game.moves)
    if count < 2:
        return []
    each = math.ceil(count / _COLUMNS)
    columns = [max(leads[at : at + each], key=abs) for at in range(0, count, each)]
    heights = [round(lead / WIDEST_LEAD * _ROWS) for lead in columns]
    names = {_ROWS: record.name("home"), -_ROWS: record.name("away")}
    remarks = [says(Message("review.balance"))]
    for row in range(_ROWS, -_ROWS - 1, -1):
        bars = ("-" if not row else "#" if height / row >= 1 else " " for height in heights)
        remarks.append(Remark(names.get(row, " "), f"|{''.join(bars)}|"))
    return [*remarks, Remark(" ", f" 1{count:>{max(3, len(heights) - 1)}}")]


def in_shapes(record: Record, review: Review, width: float, style: Template) -> list[Shape]:
    """Goals are dots on the edge, and turning points are rings on the curve."""
    box, count = Box(_NAMES, 6, width - _NAMES - 2, HEIGHT - 15), max(1, len(record.game.moves))
    level, small = box.centre[1], style.font("caption", "muted")
    curve = [
        (box.left + box.width * number / count, level - lead / WIDEST_LEAD * box.height / 2)
        for number, lead in enumerate(review.balance)
    ]
    step = next(n for n in (1, 2, 5, 10, 20, 50, 100) if count / n <= 16)
    ticks = [(curve[n][0], box.bottom + 4.5, str(n)) for n in range(step, len(curve), step)]
    rules = [[(box.left, y), (box.right, y)] for y in (box.top, level, box.bottom)]
    goals = [curve[move.number] for move in record.game.moves if move.goal]
    turns = [curve[point.played.number] for point in review.turning_points]
    shapes: list[Shape] = [
        label(0, 2.5, style.language.say(Message("review.chart")), small),
        Paths([[(box.left, level), *curve, (curve[-1][0], level)]], fill=style.colour("past")),
        Paths(rules, style.pen("dot", 0.15)),
        Paths([curve], style.pen("ink", 0.35)),
        Dots(goals, 2.0, style.colour("gate")),
        Dots(turns, 2.6, pen=style.pen("refused", 0.4)),
        Labels(ticks, small, "middle"),
    ]
    for side, y in zip(SIDES, (box.top + 2, box.bottom), strict=True):
        font = style.font("caption", side, "bold")
        shapes.append(fitted(0, y, player_name(record, side, style), font, _NAMES - 2))
    return shapes
