"""The `match` sheet: the pitch, names, score boxes, the rose and the rules in a few lines."""

from xrsoccer_paper.drawing.furniture import scale_bar
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Paths, Shape
from xrsoccer_paper.drawing.text import Lines, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets import parts, pocket
from xrsoccer_paper.figures.sheets.order import Order, Piece
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import Rules

_LEAST_FOR_A_SIDEBAR = (115, 150)


def draw(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    if box.width < _LEAST_FOR_A_SIDEBAR[0] or box.height < _LEAST_FOR_A_SIDEBAR[1]:
        return pocket.draw(box, style, order)
    scale = min(1.3, box.width / 189, box.height / 255) ** 0.7
    head = box._replace(height=11.5 * scale)
    masthead, room = parts.masthead(head, style, scale)
    before_date = room._replace(width=parts.date_room(room, style, scale).left - room.left - 3)
    shapes: list[Piece] = [*masthead, *parts.date_line(room, style, order, scale)]
    shapes += parts.place_line(before_date, style, order, scale)

    top, bottom = head.bottom + 4 * scale, box.bottom - 9 * scale
    sidebar_width, gap = style.size("sidebar") * scale, 3 * scale
    main = Box(box.left, top, box.width - sidebar_width - 2 * gap, bottom - top)
    shapes += pocket.pitch_between_players(main, style, order)
    divider = [(main.right + gap, top), (main.right + gap, bottom)]
    shapes.append(Paths([divider], style.pen("line", 0.12)))
    sidebar = Box(box.right - sidebar_width, top, sidebar_width, main.height)
    shapes += _sidebar(sidebar, style, order.record.position.rules, scale)

    note, baseline = style.font("note", "muted", scale=scale), box.bottom - 0.7
    turn = pocket.turn_wording(style, order)
    width = 90 if turn else box.width
    shapes += scale_bar(box.left, baseline, style.word("scale"), note, width)
    if turn:
        bold = style.font("text", "ink", "bold", scale)
        left = box.width - width - 2
        shapes.append(
            lambda own: [
                fitted(box.right, baseline, pocket.turn_wording(style, own), bold, left, "end")
            ]
        )
    return [shapes]


def _sidebar(box: Box, style: Template, rules: Rules, scale: float) -> list[Shape]:
    heading = style.font("heading", "gate", "bold", scale)
    lines = paragraph(style.word("directions"), heading, box.width)
    rose_width, top = min(box.width, 40) * 0.84, box.top + height_of(lines) + 2 * scale
    shapes = set_lines(lines, box.left, box.top)
    shapes += parts.rose((box.centre[0], top + rose_width / 2), rose_width, style)
    top += rose_width + 3 * scale
    while True:
        blocks, gap = _blocks(box.width, style, rules, scale), 3.2 * scale
        if top + sum(height_of(block) + gap for block in blocks) - gap <= box.bottom:
            break
        if style.font("text", scale=scale).size == SMALLEST_TYPE:
            raise parts.too_small(style)
        scale *= 0.96
    for block in blocks:
        shapes += set_lines(block, box.left, top)
        top += height_of(block) + gap
    return shapes


def _blocks(width: float, style: Template, rules: Rules, scale: float) -> list[Lines]:
    text, bold = style.font("text", scale=scale), style.font("text", "ink", "bold", 1.05 * scale)
    heading = style.font("heading", "gate", "bold", scale)
    topics = {
        "move": style.word("move"),
        "yellow": style.word("yellow"),
        "carry": parts.carry_wording(style, rules),
        "goal": style.word("goal_one" if rules.goals == 1 else "goal"),
        "win": parts.win_wording(style, rules),
    }
    return [
        paragraph(style.word("calling"), text, width),
        [],
        paragraph(style.word("how_to_play"), heading, width),
        *(
            paragraph(style.word(f"{topic}_heading"), bold, width) + paragraph(wording, text, width)
            for topic, wording in topics.items()
        ),
    ]
