"""The `scoresheet`: numbered slots for the moves, over as many pages as a game needs."""

import math

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import parted
from xrsoccer_paper.drawing.shapes import Box, Labels, Paths, Shape, centred_labels
from xrsoccer_paper.drawing.text import fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES

_LEAST_SLOT = (30.0, 8.0)
_GAP = 2.5
_SHARES = (19, 51, 30)  # Of a slot's width: who moved, the move, the ball's point.
_LONGEST_GAME = 330


def draw(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    scale = min(1, box.width / 189) ** 0.5
    head = 30 * scale
    number_width = style.font("number").width("888") + 1.5
    marks = {side: style.word(f"{side}_mark") for side in SIDES}
    note = paragraph(style.word("who_note", **marks), style.font("heading", "muted"), box.width)
    table = Box(box.left, box.top + head + 6, box.width, box.height - head - 7 - height_of(note))
    slot_width = max(_LEAST_SLOT[0], style.size("slot_width"))
    slot_height = max(_LEAST_SLOT[1], style.size("slot_height"))
    columns = int((table.width + _GAP) / (number_width + slot_width + _GAP))
    rows = int(table.height / slot_height) // 2 * 2  # So that every column starts with Home.
    if columns < 1 or rows < 1:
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
        [
            *_head(top, style, order, scale, style.word("page", page=page + 1, pages=pages)),
            *_column_heads(slots[::rows], number_width, style),
            *_slots(slots, page * len(slots), style, order),
            *set_lines(note, box.left, table.bottom + 1),
        ]
        for page in range(pages)
    ]


def _moves_to_allow_for(order: Order) -> int:
    """Careful players need about 100 moves for one goal, and 230 for three."""
    position = order.record.position
    return max(min(_LONGEST_GAME, 45 + 65 * position.rules.goals), position.next_move)


def _head(box: Box, style: Template, order: Order, scale: float, page: str) -> list[Piece]:
    rose_width = box.height - 2
    left = box._replace(width=box.width - rose_width - 6 * scale)
    masthead, room = parts.masthead(left._replace(height=11.5 * scale), style, scale)
    font = style.font("text", "muted", scale=scale)
    before_page = room._replace(width=max(room.width / 2, room.width - font.width(page)) - 3)
    place = parts.place_line(before_page, style, order, scale)
    width = room.width - (before_page.width + 2 if place else 0)
    folio = fitted(room.right, room.bottom, page, font, width, "end")
    centre = (box.right - rose_width / 2, box.top + rose_width / 2 + 0.3)
    shapes: list[Piece] = [*masthead, *place, folio, *parts.rose(centre, rose_width, style)]
    names = left.width * 0.62
    for row, side in enumerate(SIDES):
        line = Box(left.left, box.top + (13 + 8.5 * row) * scale, names, 7 * scale)
        shapes.append(parts.name_line(line, side, style, scale))
    rest = Box(left.left + names + 4, box.top + 13 * scale, left.width - names - 4, 7 * scale)
    shapes += parts.date_line(rest, style, order, scale)
    result = rest._replace(top=box.bottom - 8.1 * scale, height=8.1 * scale)
    return [*shapes, *_result(result, style, order, scale)]


def _result(room: Box, style: Template, order: Order, scale: float) -> list[Shape]:
    """Filled in only when the game is over."""
    frame = room._replace(left=room.left + room.width * 0.44, width=room.width * 0.56)
    font, position = style.font("text", "muted", scale=scale), order.record.position
    baseline, score = font.baseline(room.centre[1]), str(position.score) if position.winner else ":"
    return [
        fitted(room.left, baseline, style.word("result"), font, frame.left - room.left - 1),
        boxes([frame], style.pen("ink", 0.3), radius=scale),
        centred_labels([(frame.centre, score)], style.font("name", scale=scale)),
    ]


def _column_heads(tops: list[Box], number_width: float, style: Template) -> list[Shape]:
    font, shapes = style.font("heading", "gate", "bold"), list[Shape]()
    for slot in tops:
        who, *others = parted(slot, _SHARES)
        # Its cell is narrow, so a long word reaches out over the numbers.
        baseline, width = slot.top - 1.4, who.width + number_width - 0.7
        shapes.append(fitted(who.right - 0.7, baseline, style.word("who"), font, width, "end"))
        for key, cell in zip(("move", "ball"), others, strict=True):
            x = cell.centre[0]
            shapes.append(fitted(x, baseline, style.word(key), font, cell.width - 1.5, "middle"))
    return shapes


def _slots(slots: list[Box], before: int, style: Template, order: Order) -> list[Shape]:
    font, ticks, dividers = style.font("number", "muted"), [], []
    for slot in slots:
        _, move, ball = parted(slot, _SHARES)
        dividers += [[(cell.left, slot.top), (cell.left, slot.bottom)] for cell in (move, ball)]
        for part in range(1, PARTS_OF_A_MOVE):
            x = move.left + move.width * part / PARTS_OF_A_MOVE
            ticks.append([(x, slot.bottom - 1.6), (x, slot.bottom)])
    numbered = enumerate(slots, before + 1)
    numbers = [(slot.left - 1.2, font.baseline(slot.centre[1]), str(n)) for n, slot in numbered]
    hand, written, movers = style.font("name", scale=0.85), [], []
    for slot, report in zip(slots, order.record.game.moves[before:], strict=False):
        who, move, ball = parted(slot, _SHARES)
        mark, baseline = style.word(f"{report.player}_mark"), hand.baseline(who.centre[1])
        movers.append(fitted(who.centre[0], baseline, mark, hand, who.width - 0.6, "middle"))
        for part, digit in enumerate(report.digits):
            x = move.left + move.width * (part + 0.5) / PARTS_OF_A_MOVE
            written.append(((x, slot.centre[1]), digit))
        written.append((ball.centre, NAMES[report.ball]))
    return [
        boxes(slots[1::2], fill=style.colour("band")),
        Paths(ticks + dividers, style.pen("line", 0.12)),
        boxes(slots, style.pen("line", 0.18)),
        Labels(numbers, font, "end"),
        centred_labels(written, hand),
        *movers,
    ]
