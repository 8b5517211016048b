"""The `scoresheet`: numbered slots for the moves, over as many pages as a game needs."""

import math
from collections.abc import Sequence

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Labels, Paths, Shape, centred_labels
from xrsoccer_paper.drawing.text import fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.parts import Piece, SheetRequest
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES

_LEAST_SLOT_WIDTH = 30.0
_LEAST_SLOT_HEIGHT = 8.0
_GAP = 2.5  # Between columns.
_SHARES = (19, 51, 30)  # Of a slot's width: who moved, the move, the ball's point.
_LONGEST_GAME = 330


def draw(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    scale = min(1, box.width / parts.A4_WIDTH) ** 0.5
    head = box._replace(height=30 * scale)
    marks = {side: style.word(f"{side}_mark") for side in SIDES}
    note = paragraph(style.word("who_note", **marks), style.font("heading", "muted"), box.width)
    table = Box(
        box.left, head.bottom + 6, box.width, box.height - head.height - 7 - height_of(note)
    )
    number_width = style.font("number").width("888") + 1.5
    columns = _columns_of_slots(table, number_width, style)
    slots = [slot for column in columns for slot in column]
    page_count = math.ceil(_moves_to_allow_for(request) / len(slots))

    pages = []
    for page in range(page_count):
        earlier_moves = page * len(slots)
        page_number = style.word("page", page=page + 1, pages=page_count)
        pieces = _head(head, style, request, scale, page_number)
        for column in columns:
            pieces += _column_head(column[0], number_width, style)
        pieces += _empty_slots(slots, earlier_moves + 1, style)
        pieces += _written_moves(slots, request.record.game.moves[earlier_moves:], style)
        pieces += set_lines(note, box.left, table.bottom + 1)
        pages.append(pieces)
    return pages


def _columns_of_slots(table: Box, number_width: float, style: Template) -> list[list[Box]]:
    """Fills the table with slots, each with room for its number on the left."""
    least_width = max(_LEAST_SLOT_WIDTH, style.size("slot_width"))
    least_height = max(_LEAST_SLOT_HEIGHT, style.size("slot_height"))
    columns = int((table.width + _GAP) / (number_width + least_width + _GAP))
    rows = int(table.height / least_height) // 2 * 2  # Even, so that each column starts with Home.
    if columns < 1 or rows < 1:
        raise parts.too_small(style)
    step = (table.width + _GAP) / columns
    width = step - number_width - _GAP
    height = table.height / rows
    lefts = [table.left + column * step + number_width for column in range(columns)]
    tops = [table.top + row * height for row in range(rows)]
    return [[Box(left, top, width, height) for top in tops] for left in lefts]


def _moves_to_allow_for(request: SheetRequest) -> int:
    position = request.record.position
    # Careful players need about 100 moves for one goal, and 230 for three.
    expected = min(_LONGEST_GAME, 45 + 65 * position.rules.goals)
    return max(expected, position.next_move)


def _head(
    box: Box, style: Template, request: SheetRequest, scale: float, page_number: str
) -> list[Piece]:
    """Draws the title above the players' names, with the rose on their right."""
    rose_width = box.height - 2
    rose_centre = (box.right - rose_width / 2, box.top + rose_width / 2 + 0.3)
    beside_rose = box._replace(width=box.width - rose_width - 6 * scale)
    return [
        *_title(beside_rose, style, request, scale, page_number),
        *parts.rose(rose_centre, rose_width, style),
        *_lines_to_fill_in(beside_rose, style, request, scale),
    ]


def _title(
    box: Box, style: Template, request: SheetRequest, scale: float, page_number: str
) -> list[Piece]:
    """Draws the masthead, the round and table, and the number of the page."""
    top = box._replace(height=parts.MASTHEAD_HEIGHT * scale)
    masthead, room = parts.masthead(top, style, scale)
    font = style.font("text", "muted", scale=scale)
    place_width = max(room.width / 2, room.width - font.width(page_number)) - 3
    place = parts.place_line(room._replace(width=place_width), style, request, scale)
    number_width = room.width
    if place:
        number_width -= place_width + 2
    number = fitted(room.right, room.bottom, page_number, font, number_width, "end")
    return [*masthead, *place, number]


def _lines_to_fill_in(
    box: Box, style: Template, request: SheetRequest, scale: float
) -> list[Piece]:
    """Draws the players' names on the left, and the date and the result on the right."""
    names_width = box.width * 0.62
    pieces = []
    for row, side in enumerate(SIDES):
        line = Box(box.left, box.top + (13 + 8.5 * row) * scale, names_width, 7 * scale)
        pieces.append(parts.name_line(line, side, style, scale))
    date = Box(
        box.left + names_width + 4, box.top + 13 * scale, box.width - names_width - 4, 7 * scale
    )
    result = date._replace(top=box.bottom - 8.1 * scale, height=8.1 * scale)
    pieces += parts.date_line(date, style, request, scale)
    pieces += _result(result, style, request, scale)
    return pieces


def _result(room: Box, style: Template, request: SheetRequest, scale: float) -> list[Shape]:
    """Draws the box for the result, which is filled in only when the game is over."""
    frame = room._replace(left=room.left + room.width * 0.44, width=room.width * 0.56)
    font = style.font("text", "muted", scale=scale)
    baseline = font.baseline(room.centre_y)
    position = request.record.position
    score = str(position.score) if position.winner else ":"
    return [
        fitted(room.left, baseline, style.word("result"), font, frame.left - room.left - 1),
        boxes([frame], style.pen("ink", 0.3), radius=scale),
        centred_labels([(frame.centre, score)], style.font("name", scale=scale)),
    ]


def _column_head(top_slot: Box, number_width: float, style: Template) -> list[Shape]:
    font = style.font("heading", "gate", "bold")
    baseline = top_slot.top - 1.4
    who, move, ball = split_into_columns(top_slot, _SHARES)
    who_width = who.width + number_width - 0.7  # A long word reaches out over the numbers.
    return [
        fitted(who.right - 0.7, baseline, style.word("who"), font, who_width, "end"),
        fitted(move.centre_x, baseline, style.word("move"), font, move.width - 1.5, "middle"),
        fitted(ball.centre_x, baseline, style.word("ball"), font, ball.width - 1.5, "middle"),
    ]


def _empty_slots(slots: list[Box], first_number: int, style: Template) -> list[Shape]:
    font = style.font("number", "muted")
    numbers = []
    dividers = []
    ticks = []  # Between the digits of a move.
    for number, slot in enumerate(slots, first_number):
        numbers.append((slot.left - 1.2, font.baseline(slot.centre_y), str(number)))
        _, move, ball = split_into_columns(slot, _SHARES)
        dividers += [[(cell.left, slot.top), (cell.left, slot.bottom)] for cell in (move, ball)]
        for index in range(1, PARTS_OF_A_MOVE):
            x = move.left + move.width * index / PARTS_OF_A_MOVE
            ticks.append([(x, slot.bottom - 1.6), (x, slot.bottom)])
    return [
        boxes(slots[1::2], fill=style.colour("band")),
        Paths(ticks + dividers, style.pen("line", 0.12)),
        boxes(slots, style.pen("line", 0.18)),
        Labels(numbers, font, "end"),
    ]


def _written_moves(slots: list[Box], reports: Sequence[Report], style: Template) -> list[Shape]:
    """Fills in as many of the moves as there are slots."""
    font = style.font("name", scale=0.85)
    movers = []
    entries = []
    for slot, report in zip(slots, reports, strict=False):
        who, move, ball = split_into_columns(slot, _SHARES)
        mark = style.word(f"{report.player}_mark")
        baseline = font.baseline(slot.centre_y)
        movers.append(fitted(who.centre_x, baseline, mark, font, who.width - 0.6, "middle"))
        for index, digit in enumerate(report.digits):
            x = move.left + move.width * (index + 0.5) / PARTS_OF_A_MOVE
            entries.append(((x, slot.centre_y), digit))
        entries.append((ball.centre, NAMES[report.ball]))
    return [centred_labels(entries, font), *movers]
