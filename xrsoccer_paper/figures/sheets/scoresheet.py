"""The `scoresheet`: numbered slots for the moves, over as many pages as a game needs."""

import math

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import Box, Labels, Paths, Shape, centred_labels
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.order import Order
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES

_LEAST_SLOT = (30.0, 8.0)
_GAP = 2.5
_MOVE_SHARE = 0.62  # Of a slot's width; the rest is for the ball's point.
_LONGEST_GAME = 330


def draw(box: Box, style: Template, order: Order) -> list[list[Shape]]:
    scale = min(1, box.width / 189) ** 0.5
    head = 30 * scale
    number_width = style.font("number").width("888") + 1.5
    table = Box(box.left, box.top + head + 6, box.width, box.height - head - 6)
    slot_width, slot_height = map(
        max, _LEAST_SLOT, (style.size("slot_width"), style.size("slot_height"))
    )
    columns = int((table.width + _GAP) / (number_width + slot_width + _GAP))
    rows = int(table.height / slot_height) // 2 * 2  # So that every column starts with Home.
    if not columns or not rows:
        raise parts.too_small(style)
    step, height = (table.width + _GAP) / columns, table.height / rows
    width = step - number_width - _GAP
    slots = [
        Box(table.left + column * step + number_width, table.top + row * height, width, height)
        for column in range(columns)
        for row in range(rows)
    ]
    pages = math.ceil(_moves_to_allow_for(order) / len(slots))
    top = box._replace(height=head)
    return [
        _head(top, style, order, scale, style.word("page", page=page + 1, pages=pages))
        + _column_heads(slots[::rows], style)
        + _slots(slots, page * len(slots), style, order)
        for page in range(pages)
    ]


def _moves_to_allow_for(order: Order) -> int:
    """Careful players need about 100 moves for one goal, and 230 for three."""
    position = order.record.position
    return max(min(_LONGEST_GAME, 45 + 65 * position.rules.goals), position.next_move)


def _head(box: Box, style: Template, order: Order, scale: float, page: str) -> list[Shape]:
    rose_width = box.height - 2
    left = box._replace(width=box.width - rose_width - 6 * scale)
    shapes, room = parts.masthead(left._replace(height=11.5 * scale), style, scale)
    font = style.font("text", "muted", scale=scale)
    shapes.append(fitted(room.right, room.bottom, page, font, room.width, "end"))
    shapes += parts.rose(
        (box.right - rose_width / 2, box.top + rose_width / 2 + 0.3), rose_width, style
    )
    names = left.width * 0.62
    for row, side in enumerate(SIDES):
        line = Box(left.left, box.top + (13 + 8.5 * row) * scale, names, 7 * scale)
        shapes += parts.name_line(line, side, style, order, scale)
    rest = Box(left.left + names + 4, box.top + 13 * scale, left.width - names - 4, 7 * scale)
    return shapes + parts.date_line(rest, style, order, scale)


def _column_heads(tops: list[Box], style: Template) -> list[Shape]:
    font, shapes = style.font("heading", "gate", "bold"), list[Shape]()
    for slot in tops:
        for key, cell in zip(("move", "ball"), _halves(slot), strict=True):
            x, baseline = cell.centre[0], slot.top - 1.4
            shapes.append(fitted(x, baseline, style.word(key), font, cell.width - 1.5, "middle"))
    return shapes


def _slots(slots: list[Box], before: int, style: Template, order: Order) -> list[Shape]:
    font, ticks, dividers = style.font("number", "muted"), [], []
    for slot in slots:
        move, ball = _halves(slot)
        dividers.append([(ball.left, slot.top), (ball.left, slot.bottom)])
        for part in range(1, PARTS_OF_A_MOVE):
            x = move.left + move.width * part / PARTS_OF_A_MOVE
            ticks.append([(x, slot.bottom - 1.6), (x, slot.bottom)])
    numbers = [
        (s.left - 1.2, font.baseline(s.centre[1]), str(n)) for n, s in enumerate(slots, before + 1)
    ]
    written = []
    for slot, report in zip(slots, order.record.game.moves[before:], strict=False):
        move, ball = _halves(slot)
        for part, digit in enumerate(report.digits):
            written.append(
                ((move.left + move.width * (part + 0.5) / PARTS_OF_A_MOVE, slot.centre[1]), digit)
            )
        written.append((ball.centre, NAMES[report.ball]))
    return [
        boxes(slots[1::2], fill=style.colour("band")),
        Paths(ticks + dividers, style.pen("line", 0.12)),
        boxes(slots, style.pen("line", 0.18)),
        Labels(numbers, font, "end"),
        centred_labels(written, style.font("name", scale=0.85)),
    ]


def _halves(slot: Box) -> tuple[Box, Box]:
    width = slot.width * _MOVE_SHARE
    return slot._replace(width=width), slot._replace(
        left=slot.left + width, width=slot.width - width
    )
