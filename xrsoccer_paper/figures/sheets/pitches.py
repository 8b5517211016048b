"""The sheets to play on: `match`, `pocket` and `plain`."""

from xrsoccer_paper.drawing.furniture import scale_bar
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Font, Paths, Shape
from xrsoccer_paper.drawing.text import TextLines, centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.parts import Piece, SheetRequest
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import Rules

# A match sheet in less room has no sidebar, and so is a pocket sheet.
_LEAST_WIDTH = 115
_LEAST_HEIGHT = 150
_WIDEST_QR_CODE = 28
_GAP = 3.2  # Between the sidebar's paragraphs. It narrows once the type can get no smaller.
_SCALE_FOR_CODE_AND_ALL_RULES = 0.9


def match(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    """Lays out the pitch, names, score boxes, the rose and the rules in a few lines."""
    if box.width < _LEAST_WIDTH or box.height < _LEAST_HEIGHT:
        return pocket(box, style, request)
    scale = min(1.3, box.width / parts.A4_WIDTH, box.height / 255) ** 0.7
    head = box._replace(height=parts.MASTHEAD_HEIGHT * scale)
    top = head.bottom + 4 * scale
    bottom = box.bottom - 9 * scale
    sidebar_width = style.size("sidebar") * scale
    gap = 3 * scale
    main = Box(box.left, top, box.width - sidebar_width - 2 * gap, bottom - top)
    divider = [(main.right + gap, top), (main.right + gap, bottom)]
    sidebar = Box(box.right - sidebar_width, top, sidebar_width, main.height)

    pieces = _head(head, style, request, scale)
    pieces += _pitch_between_players(main, style, request)
    pieces.append(Paths([divider], style.pen("line", 0.12)))
    if request.link:
        side = min(sidebar_width, _WIDEST_QR_CODE)
        pieces.append(_qr_code(Box(sidebar.left, bottom - side, side, side)))
        sidebar = sidebar._replace(height=main.height - side - gap)
    pieces += _sidebar(sidebar, style, request, scale)
    pieces += _foot(box, style, request, scale)
    return [pieces]


def _head(box: Box, style: Template, request: SheetRequest, scale: float) -> list[Piece]:
    """Draws the masthead, the round and table, and a line for the date."""
    masthead, room = parts.masthead(box, style, scale)
    date_left = parts.date_room(room, style, scale).left
    before_date = room._replace(width=date_left - room.left - 3)
    return [
        *masthead,
        *parts.date_line(room, style, request, scale),
        *parts.place_line(before_date, style, request, scale),
    ]


def _foot(box: Box, style: Template, request: SheetRequest, scale: float) -> list[Piece]:
    """Draws the scale bar along the bottom of `box`, and beside it whose turn it is."""
    note = style.font("note", "muted", scale=scale)
    baseline = box.bottom - 0.7
    if not _turn_wording(style, request):
        return [*scale_bar(box.left, baseline, style.word("scale"), note, box.width)]
    bar_width = 90
    turn_width = box.width - bar_width - 2
    bold = style.font("text", "ink", "bold", scale)

    def turn(own: SheetRequest) -> list[Shape]:
        return [fitted(box.right, baseline, _turn_wording(style, own), bold, turn_width, "end")]

    return [*scale_bar(box.left, baseline, style.word("scale"), note, bar_width), turn]


def _qr_code(box: Box) -> Piece:
    from xrsoccer_paper.drawing.qr import qr_shape

    return lambda request: [qr_shape(request.link, box)]


def _sidebar(box: Box, style: Template, request: SheetRequest, scale: float) -> list[Shape]:
    """Draws the rose, and under it the rules in the largest type that fits."""
    heading_font = style.font("heading", "gate", "bold", scale)
    heading = paragraph(style.word("directions"), heading_font, box.width)
    rose_width = min(box.width, 40) * 0.84
    top = box.top + height_of(heading) + 2 * scale
    shapes = set_lines(heading, box.left, box.top)
    shapes += parts.rose((box.centre_x, top + rose_width / 2), rose_width, style)
    top += rose_width + 3 * scale

    topics = _rules_in_brief(style, request.record.position.rules)
    if request.link and scale < _SCALE_FOR_CODE_AND_ALL_RULES:
        # The QR code takes the room of the rules that no house rule changes.
        del topics["move"]
        del topics["yellow"]
    while True:
        blocks = _blocks(topics, box.width, style, scale)
        spare = box.bottom - top - sum(height_of(block) for block in blocks)
        widest_gap = spare / (len(blocks) - 1)
        if widest_gap >= _GAP * scale or style.font("text", scale=scale).size == SMALLEST_TYPE:
            break
        scale *= 0.96
    if widest_gap < 0:
        raise parts.too_small(style)
    gap = min(_GAP * scale, widest_gap)
    for block in blocks:
        shapes += set_lines(block, box.left, top)
        top += height_of(block) + gap
    return shapes


def _rules_in_brief(style: Template, rules: Rules) -> dict[str, str]:
    return {
        "move": style.word("move"),
        "yellow": style.word("yellow"),
        "carry": f"{parts.under_house_rules('carry', style, rules)} {style.word('carry_rest')}",
        "goal": style.word("goal_one" if rules.goals == 1 else "goal"),
        "win": parts.win_wording(style, rules),
    }


def _blocks(topics: dict[str, str], width: float, style: Template, scale: float) -> list[TextLines]:
    """Returns the sidebar's paragraphs, between which it leaves gaps."""
    text = style.font("text", scale=scale)
    bold = style.font("text", "ink", "bold", 1.05 * scale)
    heading = style.font("heading", "gate", "bold", scale)
    blocks = [
        paragraph(style.word("calling"), text, width),
        [],  # A second gap.
        paragraph(style.word("how_to_play"), heading, width),
    ]
    for topic, wording in topics.items():
        title = paragraph(style.word(f"{topic}_heading"), bold, width)
        blocks.append(title + paragraph(wording, text, width))
    return blocks


def pocket(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    """Lays out a small pitch between the players' names and score boxes."""
    turn: list[Piece] = []
    if _turn_wording(style, request):
        font = style.font("gate", scale=0.8)
        turn.append(_turn_note(box, style, font))
        box = box._replace(height=box.height - font.leading - 1.5)
    scale = _scale(box)
    head = box._replace(height=style.font("player", scale=scale).leading * 0.7)
    place = parts.place_line(head, style, request, scale)
    if place:
        box = box._replace(top=head.bottom + 1.5, height=box.bottom - head.bottom - 1.5)
    return [[*place, *turn, *_pitch_between_players(box, style, request)]]


def _pitch_between_players(box: Box, style: Template, request: SheetRequest) -> list[Piece]:
    """Draws the pitch, with each player's name and score at their own gate."""
    scale = _scale(box)
    row_height = max(3.6, 6.6 * scale)
    top = box._replace(height=row_height)
    middle = box.inset(0, row_height + 3 * scale)
    bottom = top._replace(top=box.bottom - row_height)
    return [
        *parts.player_row(top, "away", style, request, scale),
        *parts.pitch(middle, style, request, gate_names=box.height > 100),
        *parts.player_row(bottom, "home", style, request, scale),
    ]


def _turn_wording(style: Template, request: SheetRequest) -> str:
    """Returns who moves next, on a sheet that shows a game so far."""
    position = request.record.position
    if not request.record.game.has_begun or position.winner:
        return ""
    name = request.name(position.turn) or style.word(position.turn)
    return style.word("to_move", name=name, move=position.next_move)


def _scale(box: Box) -> float:
    return min(1, box.width / 140, box.height / 200)


def _turn_note(box: Box, style: Template, font: Font) -> Piece:
    baseline = box.bottom - 0.7
    return lambda request: [
        fitted(box.left, baseline, _turn_wording(style, request), font, box.width)
    ]


def plain(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    """Lays out the pitch alone, under a heading if there is anything to say."""
    if not _heading(style, request):
        return [[*parts.pitch(box, style, request)]]
    font = style.font("name", scale=min(1, box.width / 150))
    baseline = box.top + font.leading * 0.8
    heading_height = 1.4 * font.leading
    below = box._replace(top=box.top + heading_height, height=box.height - heading_height)

    def heading(own: SheetRequest) -> list[Shape]:
        return [centred(box, baseline, _heading(style, own), font)]

    return [[heading, *parts.pitch(below, style, request)]]


def _heading(style: Template, request: SheetRequest) -> str:
    notes = [
        parts.place_wording(style, request),
        _players_wording(style, request),
        _turn_wording(style, request),
    ]
    return " · ".join(note for note in notes if note)


def _players_wording(style: Template, request: SheetRequest) -> str:
    home = request.home or style.word("home")
    away = request.away or style.word("away")
    if request.record.game.has_begun:
        return f"{home} {request.record.position.score} {away}"
    if request.home or request.away:
        return f"{home} – {away}"
    return ""
