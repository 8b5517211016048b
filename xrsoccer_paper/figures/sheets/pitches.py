"""The sheets to play on: `match`, `pocket` and `plain`."""

from xrsoccer_paper.drawing.furniture import scale_bar
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Paths, Shape
from xrsoccer_paper.drawing.text import TextLines, centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import Rules

_LEAST_FOR_A_SIDEBAR = (115, 150)
_WIDEST_CODE, _ROOMY_SCALE = 28, 0.9


def match(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    """The pitch, names, score boxes, the rose and the rules in a few lines."""
    if box.width < _LEAST_FOR_A_SIDEBAR[0] or box.height < _LEAST_FOR_A_SIDEBAR[1]:
        return pocket(box, style, order)
    scale = min(1.3, box.width / 189, box.height / 255) ** 0.7
    head = box._replace(height=11.5 * scale)
    masthead, room = parts.masthead(head, style, scale)
    before_date = room._replace(width=parts.date_room(room, style, scale).left - room.left - 3)
    shapes: list[Piece] = [*masthead, *parts.date_line(room, style, order, scale)]
    shapes += parts.place_line(before_date, style, order, scale)

    top, bottom = head.bottom + 4 * scale, box.bottom - 9 * scale
    sidebar_width, gap = style.size("sidebar") * scale, 3 * scale
    main = Box(box.left, top, box.width - sidebar_width - 2 * gap, bottom - top)
    shapes += _pitch_between_players(main, style, order)
    divider = [(main.right + gap, top), (main.right + gap, bottom)]
    shapes.append(Paths([divider], style.pen("line", 0.12)))
    sidebar = Box(box.right - sidebar_width, top, sidebar_width, main.height)
    if order.link:
        from xrsoccer_paper.drawing.qr import qr_shape

        side = min(sidebar_width, _WIDEST_CODE)
        code = Box(sidebar.left, bottom - side, side, side)
        shapes.append(lambda own: [qr_shape(own.link, code)])
        sidebar = sidebar._replace(height=main.height - side - gap)
    shapes += _sidebar(sidebar, style, order, scale)

    note, baseline = style.font("note", "muted", scale=scale), box.bottom - 0.7
    turn = _turn_wording(style, order)
    width = 90 if turn else box.width
    shapes += scale_bar(box.left, baseline, style.word("scale"), note, width)
    if turn:
        bold = style.font("text", "ink", "bold", scale)
        left = box.width - width - 2
        shapes.append(
            lambda own: [fitted(box.right, baseline, _turn_wording(style, own), bold, left, "end")]
        )
    return [shapes]


def _sidebar(box: Box, style: Template, order: Order, scale: float) -> list[Shape]:
    """On small paper a QR code takes the room of the first rules, which no house rule changes."""
    rules, first = order.record.position.rules, 2 if order.link and scale < _ROOMY_SCALE else 0
    heading = style.font("heading", "gate", "bold", scale)
    lines = paragraph(style.word("directions"), heading, box.width)
    rose_width, top = min(box.width, 40) * 0.84, box.top + height_of(lines) + 2 * scale
    shapes = set_lines(lines, box.left, box.top)
    shapes += parts.rose((box.centre[0], top + rose_width / 2), rose_width, style)
    top += rose_width + 3 * scale
    while True:
        blocks, gap = _blocks(box.width, style, rules, scale, first), 3.2 * scale
        if top + sum(height_of(block) + gap for block in blocks) - gap <= box.bottom:
            break
        if style.font("text", scale=scale).size == SMALLEST_TYPE:
            raise parts.too_small(style)
        scale *= 0.96
    for block in blocks:
        shapes += set_lines(block, box.left, top)
        top += height_of(block) + gap
    return shapes


def _blocks(
    width: float, style: Template, rules: Rules, scale: float, first: int
) -> list[TextLines]:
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
            for topic, wording in list(topics.items())[first:]
        ),
    ]


def pocket(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    """A small pitch between the players' names and score boxes."""
    box, note = _with_turn_noted(box, style, order)
    head = box._replace(height=style.font("player", scale=_scale(box)).leading * 0.7)
    if place := parts.place_line(head, style, order, _scale(box)):
        box = box._replace(top=head.bottom + 1.5, height=box.bottom - head.bottom - 1.5)
    return [[*place, *note, *_pitch_between_players(box, style, order)]]


def _pitch_between_players(box: Box, style: Template, order: Order) -> list[Piece]:
    """Each player's row stands at their own gate."""
    scale = _scale(box)
    row = max(3.6, 6.6 * scale)
    top, middle = box._replace(height=row), box.inset(0, row + 3 * scale)
    return [
        *parts.player_row(top, "away", style, order, scale),
        *parts.pitch(middle, style, order, gate_names=box.height > 100),
        *parts.player_row(top._replace(top=box.bottom - row), "home", style, order, scale),
    ]


def _turn_wording(style: Template, order: Order) -> str:
    """Who moves next, on a sheet that shows a game so far."""
    position = order.record.position
    if not order.record.game.has_begun or position.winner:
        return ""
    name = order.name(position.turn) or style.word(position.turn)
    return style.word("to_move", name=name, move=position.next_move)


def _scale(box: Box) -> float:
    return min(1, box.width / 140, box.height / 200)


def _with_turn_noted(box: Box, style: Template, order: Order) -> tuple[Box, list[Piece]]:
    if not _turn_wording(style, order):
        return box, []
    font = style.font("gate", scale=0.8)
    return box._replace(height=box.height - font.leading - 1.5), [
        lambda own: [fitted(box.left, box.bottom - 0.7, _turn_wording(style, own), font, box.width)]
    ]


def plain(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    """The pitch alone."""
    if not _heading(style, order):
        return [[*parts.pitch(box, style, order)]]
    font = style.font("name", scale=min(1, box.width / 150))
    baseline, room = box.top + font.leading * 0.8, 1.4 * font.leading
    below = box._replace(top=box.top + room, height=box.height - room)
    pitch = parts.pitch(below, style, order)
    return [[lambda own: [centred(box, baseline, _heading(style, own), font)], *pitch]]


def _heading(style: Template, order: Order) -> str:
    has_begun, players = order.record.game.has_begun, ""
    if order.home or order.away or has_begun:
        score = order.record.position.score if has_begun else "–"
        players = f"{order.home or style.word('home')} {score} {order.away or style.word('away')}"
    notes = parts.place_wording(style, order), players, _turn_wording(style, order)
    return " · ".join(filter(None, notes))
