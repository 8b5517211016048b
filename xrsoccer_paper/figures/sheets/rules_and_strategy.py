"""The `rules` and `strategy` sheets: small pictures with words under them."""

from collections.abc import Iterable

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Dots, Shape
from xrsoccer_paper.drawing.text import TextLines, centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.examples import IDEAS, RULES, Example, scene_of
from xrsoccer_paper.figures.sheets.parts import Piece, SheetRequest
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game.pitch import CENTRE, COLUMNS, POINT_NAMED, ROWS, coordinates
from xrsoccer_paper.game.rules import Rules

_LEAST_WIDTH = 100
_LEAST_HEIGHT = 150
# How much of the pitch a picture shows.
_PICTURE_COLUMNS = 5
_RULE_ROWS = 4
_IDEA_ROWS = 6


def rules_sheet(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    """Lays out the pitch, an introduction and the rose, and under them six panels of rules."""
    rules = request.record.position.rules
    scale = _scale(box, style)
    shapes, body = _head(box, style, scale)
    gutter = 6 * scale
    upper = body._replace(height=body.height * 0.27)
    overview, introduction, rose_panel = cells(upper, columns=3, rows=1, gutter=gutter)
    lower = body._replace(top=overview.bottom + gutter, height=body.height * 0.73 - gutter)
    panels = cells(lower, columns=3, rows=2, gutter=gutter)
    frames = [_frame(panel, height_to_width=0.8) for panel in panels]
    rose_frame = rose_panel._replace(height=rose_panel.height * 0.56)

    shapes += _overview(overview, style, scale)
    shapes += parts.rose(rose_frame.centre, min(rose_frame.width, rose_frame.height), style)
    shapes += _pictures(RULES.values(), frames, _RULE_ROWS, style, scale)
    shapes += _won_game(frames[-1], style, rules, scale)
    captions = _caption_rooms([rose_frame, *frames], [rose_panel, *panels], scale)
    shapes += _texts(_rules_wording(style, rules), [introduction, *captions], style, scale)
    return [[*shapes]]


def strategy_sheet(box: Box, style: Template, _: SheetRequest) -> list[list[Piece]]:
    """Lays out an introduction, and under it six panels of ideas."""
    scale = _scale(box, style)
    shapes, body = _head(box, style, scale)
    introduction = body._replace(height=body.height * 0.1)
    lower = _under(introduction, body, gap=3 * scale)
    panels = cells(lower, columns=3, rows=2, gutter=6 * scale)
    frames = [_frame(panel, height_to_width=1.2) for panel in panels]

    shapes += _pictures(IDEAS.values(), frames, _IDEA_ROWS, style, scale)
    wording = {topic: style.word(topic) for topic in ("ideas", *IDEAS)}
    shapes += _texts(wording, [introduction, *_caption_rooms(frames, panels, scale)], style, scale)
    return [[*shapes]]


def _scale(box: Box, style: Template) -> float:
    """Returns the size of the sheet against one on A4, and refuses one too small to read."""
    if box.width < _LEAST_WIDTH or box.height < _LEAST_HEIGHT:
        raise parts.too_small(style)
    return min(box.width / parts.A4_WIDTH, box.height / 265)


def _head(box: Box, style: Template, scale: float) -> tuple[list[Shape], Box]:
    """Returns the masthead with its subtitle, and the room under it."""
    top = box._replace(height=parts.MASTHEAD_HEIGHT * scale)
    shapes, room = parts.masthead(top, style, scale)
    font = style.font("heading", "muted", scale=scale)
    shapes.append(fitted(room.right, room.bottom, style.word("subtitle"), font, room.width, "end"))
    return shapes, _under(top, box, gap=5 * scale)


def _frame(panel: Box, height_to_width: float) -> Box:
    """Returns the top of a panel for its picture, which leaves about half for the words."""
    return panel._replace(height=min(panel.width * height_to_width, panel.height * 0.52))


def _caption_rooms(frames: list[Box], panels: list[Box], scale: float) -> list[Box]:
    pairs = zip(frames, panels, strict=True)
    return [_under(frame, panel, gap=2 * scale) for frame, panel in pairs]


def _under(frame: Box, room: Box, gap: float) -> Box:
    return room._replace(top=frame.bottom + gap, height=room.bottom - frame.bottom - gap)


def _pictures(
    examples: Iterable[Example], frames: list[Box], rows: int, style: Template, scale: float
) -> list[Shape]:
    """Draws each example in its frame. A frame that is left over stays empty."""
    shapes: list[Shape] = [boxes(frames, style.pen("line", 0.15), radius=2 * scale)]
    diagram = diagram_style(style.language, style.typeface).changed("colours", **style.colours)
    for example, frame in zip(examples, frames, strict=False):
        column, row = coordinates(POINT_NAMED[example.corner])
        window = Window(range(column, column + _PICTURE_COLUMNS), range(row, row + rows))
        box = frame.inset(0.5)
        spacing = min(box.width / _PICTURE_COLUMNS, box.height / rows)
        view = View.centred(box, spacing, window)
        shapes += Layers(scene_of(example), view, diagram).shapes(label_room=None)
    return shapes


def _texts(wording: dict[str, str], rooms: list[Box], style: Template, scale: float) -> list[Shape]:
    """Sets each topic in its room, all in one size: the largest at which each fits."""
    while True:
        blocks = _blocks(wording, rooms, style, scale)
        if all(height_of(block) <= room.height for block, room in zip(blocks, rooms, strict=True)):
            break
        if style.font("text", scale=scale).size == SMALLEST_TYPE:
            raise parts.too_small(style)
        scale *= 0.97
    shapes: list[Shape] = []
    for block, room in zip(blocks, rooms, strict=True):
        shapes += set_lines(block, room.left, room.top)
    return shapes


def _blocks(
    wording: dict[str, str], rooms: list[Box], style: Template, scale: float
) -> list[TextLines]:
    """Returns the lines of each topic under its heading."""
    heading_font = style.font("heading", "gate", "bold", scale)
    text_font = style.font("text", scale=scale)
    blocks = []
    for (topic, words), room in zip(wording.items(), rooms, strict=True):
        heading = paragraph(style.word(f"{topic}_heading"), heading_font, room.width)
        blocks.append(heading + paragraph(words, text_font, room.width))
    return blocks


def _overview(box: Box, style: Template, scale: float) -> list[Shape]:
    """Draws a small empty pitch, with the names of the gates."""
    font = style.font("gate", "gate", "bold", scale)
    room = box.inset(1, font.leading + 1.5 * scale)
    spacing = min(room.width / (COLUMNS - 1), room.height / (ROWS - 1))
    view = View.centred(box, spacing, Window())
    return [
        *view.points(style, 0.7 * scale),
        Dots([view.at[CENTRE]], style.size("ring") * 0.7 * scale, pen=style.pen("ink", 0.22)),
        centred(box, box.top + font.cap_height + 0.5, style.word("away_gate"), font),
        centred(box, box.bottom - 0.3, style.word("home_gate"), font),
    ]


def _won_game(frame: Box, style: Template, rules: Rules, scale: float) -> list[Shape]:
    """Draws the score boxes of a game that Home has won."""
    room = frame.inset(4 * scale)
    font = style.font("gate", "ink", "bold", scale)
    step = min(room.width / rules.goals, 8 * scale)
    width = step * rules.goals

    def score_row(side: str, scored: int, top: float) -> list[Shape]:
        row = Box(room.centre_x - width / 2, top, width, step * 0.9)
        name = centred(room, top - 1.5 * scale, style.word(side), font)
        return [*parts.score_boxes(row, rules.goals, scored, style), name]

    return [
        *score_row("home", scored=rules.goals, top=room.top + room.height * 0.2),
        *score_row("away", scored=rules.goals * 2 // 3, top=room.top + room.height * 0.7),
    ]


def _rules_wording(style: Template, rules: Rules) -> dict[str, str]:
    wording = {topic: style.word(topic) for topic in ("game", "directions", *RULES)}
    wording["carry"] = parts.carry_wording(style, rules)
    if rules.goals > 1:
        wording["goal"] += " " + style.word("restart")
    wording["win"] = f"{parts.win_wording(style, rules)} {style.word('no_draws')}"
    return wording
