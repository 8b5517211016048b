"""The `rules` and `strategy` sheets: small pictures with words under them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import boxes, crosses
from xrsoccer_paper.drawing.paper import cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Dots, Shape, centred_labels
from xrsoccer_paper.drawing.text import TextLines, centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.examples import (
    CARRIES,
    IDEAS,
    RULES,
    CarryExample,
    Example,
    loser_in,
    scene_of,
    scene_of_carry,
)
from xrsoccer_paper.figures.sheets.parts import Piece, SheetRequest
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.view import View
from xrsoccer_paper.game.pitch import (
    CENTRE,
    COLUMN_LETTERS,
    COLUMNS,
    POINT_NAMED,
    ROWS,
    coordinates,
)
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.window import Window

_LEAST_WIDTH = 100
_LEAST_HEIGHT = 150
# How much of the pitch a picture shows.
_PICTURE_COLUMNS = 5
_RULE_ROWS = 4
_CARRY_ROWS = 3
_IDEA_ROWS = 6
_PICTURE_WIDTH = 33.0  # Beside a rule, on A4.


class _Panel(NamedTuple):
    """A topic of the rules. Its words stand to the right of its picture, if it has one."""

    topic: str
    words: str
    picture_height: float = 0
    picture: Callable[[Box], list[Shape]] | None = None


def rules_sheet(box: Box, style: Template, request: SheetRequest) -> list[list[Piece]]:
    """Lays out the game and its rules on the left, and the carry in a box on the right."""
    rules = request.record.position.rules
    scale = _scale(box, style)
    shapes, body = _head(box, style, scale)
    left, right = cells(body, columns=2, rows=1, gutter=4 * scale)
    calling = right._replace(height=32 * scale)
    carry_box = _under(calling, right, gap=3 * scale)
    columns = [
        (left, _rule_panels(style, rules, scale)),
        (calling, [_calling_panel(style, scale)]),
        (carry_box.inset(2.5 * scale), _carry_panels(style, rules, scale)),
    ]
    shapes.append(boxes([carry_box], style.pen("gate", 0.3 * scale), radius=2 * scale))
    return [[*shapes, *_columns(columns, style, scale)]]


def strategy_sheet(box: Box, style: Template, _: SheetRequest) -> list[list[Piece]]:
    """Lays out an introduction, and under it six panels of ideas."""
    scale = _scale(box, style)
    shapes, body = _head(box, style, scale)
    introduction = body._replace(height=body.height * 0.1)
    lower = _under(introduction, body, gap=3 * scale)
    panels = cells(lower, columns=3, rows=2, gutter=6 * scale)
    frames = [_frame(panel, height_to_width=1.2) for panel in panels]

    for example, frame in zip(IDEAS.values(), frames, strict=True):
        shapes += _example(example, _IDEA_ROWS, style, scale, frame)
    captions = dict(zip(IDEAS, _caption_rooms(frames, panels, scale), strict=True))
    shapes += _texts({"ideas": introduction, **captions}, style, scale)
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


def _columns(columns: list[tuple[Box, list[_Panel]]], style: Template, scale: float) -> list[Shape]:
    """Stacks the panels of each room, with all words in the largest size at which they fit."""
    indent = (_PICTURE_WIDTH + 3) * scale

    def indent_of(panel: _Panel) -> float:
        return indent if panel.picture else 0

    def words_of(panel: _Panel, room: Box, type_scale: float) -> TextLines:
        return _block(panel.topic, panel.words, room.width - indent_of(panel), style, type_scale)

    def height_needed(panel: _Panel, room: Box, type_scale: float) -> float:
        return max(panel.picture_height, height_of(words_of(panel, room, type_scale)))

    def gap(room: Box, panels: list[_Panel], type_scale: float) -> float:
        spare = room.height - sum(height_needed(panel, room, type_scale) for panel in panels)
        return spare / max(1, len(panels) - 1)

    def fits(type_scale: float) -> bool:
        return all(gap(room, panels, type_scale) >= 1.5 * scale for room, panels in columns)

    type_scale = _largest_type(fits, style, scale)
    shapes: list[Shape] = []
    for room, panels in columns:
        top = room.top
        between = gap(room, panels, type_scale)
        for panel in panels:
            if panel.picture:
                frame = Box(room.left, top, _PICTURE_WIDTH * scale, panel.picture_height)
                shapes += panel.picture(frame)
            shapes += set_lines(
                words_of(panel, room, type_scale), room.left + indent_of(panel), top
            )
            top += height_needed(panel, room, type_scale) + between
    return shapes


def _rule_panels(style: Template, rules: Rules, scale: float) -> list[_Panel]:
    wording = {topic: parts.under_house_rules(topic, style, rules) for topic in RULES}
    if rules.goals > 1:
        wording["goal"] += f" {style.word('restart')} {style.word('restart_tie')}"
    overview = partial(_overview, style=style, scale=scale)
    panels = [_Panel("game", style.word("game"), 55 * scale, overview)]
    for topic, example in RULES.items():
        picture = partial(_example, example, _RULE_ROWS, style, scale)
        panels.append(_Panel(topic, wording[topic], 26 * scale, picture))
    win = f"{parts.win_wording(style, rules)} {style.word('no_draws')}"
    won_game = partial(_won_game, style=style, rules=rules, scale=scale)
    return [*panels, _Panel("win", win, 22 * scale, won_game)]


def _calling_panel(style: Template, scale: float) -> _Panel:
    def rose(frame: Box) -> list[Shape]:
        return parts.rose(frame.centre, frame.height, style)

    return _Panel("directions", style.word("directions"), 30 * scale, rose)


def _carry_panels(style: Template, rules: Rules, scale: float) -> list[_Panel]:
    panels = [_Panel("steps", style.word("steps"))]
    for topic, example in CARRIES.items():
        picture = partial(_carry_example, example, style, scale)
        panels.append(
            _Panel(topic, parts.under_house_rules(topic, style, rules), 23 * scale, picture)
        )
    return panels


def _example(example: Example, rows: int, style: Template, scale: float, frame: Box) -> list[Shape]:
    view = _view(frame, example.corner, rows)
    layers = Layers(scene_of(example), view, _diagram_style(style))
    return [_outline(frame, style, scale), *layers.shapes(label_room=None)]


def _carry_example(example: CarryExample, style: Template, scale: float, frame: Box) -> list[Shape]:
    """Draws a carry over its column letters, and crosses out the point that loses."""
    font = style.font("gate", "muted", scale=scale)
    view = _view(frame._replace(height=frame.height - font.leading), example.corner, _CARRY_ROWS)
    scene = scene_of_carry(example)
    losers = [place for point, place in view.at.items() if point == loser_in(scene)]
    return [
        _outline(frame, style, scale),
        *Layers(scene, view, _diagram_style(style)).shapes(label_room=None),
        crosses(losers, 2 * scale, style.pen("ink", 0.35 * scale)),
        view.column_letters(frame.bottom - font.leading * 0.7, font),
    ]


def _view(frame: Box, corner: str, rows: int) -> View:
    column, row = coordinates(POINT_NAMED[corner])
    window = Window(range(column, column + _PICTURE_COLUMNS), range(row, row + rows))
    box = frame.inset(0.5)
    return View.centred(box, min(box.width / _PICTURE_COLUMNS, box.height / rows), window)


def _diagram_style(style: Template) -> Template:
    return diagram_style(style.language, style.typeface).changed("colours", **style.colours)


def _outline(frame: Box, style: Template, scale: float) -> Shape:
    return boxes([frame], style.pen("line", 0.15), radius=2 * scale)


def _texts(rooms: dict[str, Box], style: Template, scale: float) -> list[Shape]:
    """Sets each topic in its room, all in one size: the largest at which each fits."""

    def blocks(type_scale: float) -> list[tuple[TextLines, Box]]:
        return [
            (_block(topic, style.word(topic), room.width, style, type_scale), room)
            for topic, room in rooms.items()
        ]

    def fits(type_scale: float) -> bool:
        return all(height_of(block) <= room.height for block, room in blocks(type_scale))

    shapes: list[Shape] = []
    for block, room in blocks(_largest_type(fits, style, scale)):
        shapes += set_lines(block, room.left, room.top)
    return shapes


def _largest_type(fits: Callable[[float], bool], style: Template, scale: float) -> float:
    """Returns the largest scale of type, up to `scale`, that fits."""
    while not fits(scale):
        if style.font("text", scale=scale).size == SMALLEST_TYPE:
            raise parts.too_small(style)
        scale *= 0.97
    return scale


def _block(topic: str, words: str, width: float, style: Template, scale: float) -> TextLines:
    """Returns the lines of a topic under its heading."""
    heading_font = style.font("heading", "gate", "bold", scale)
    heading = paragraph(style.word(f"{topic}_heading"), heading_font, width)
    return heading + paragraph(words, style.font("text", scale=scale), width)


def _overview(box: Box, style: Template, scale: float) -> list[Shape]:
    """Draws a small empty pitch, with the gates' names and the letters a, g and m."""
    font = style.font("gate", "gate", "bold", scale)
    letter_font = style.font("gate", "muted", scale=scale)
    above = paragraph(style.word("away_gate"), font, box.width)
    below = paragraph(style.word("home_gate"), font, box.width)
    room = box.inset(1, max(height_of(above), height_of(below)) + 1.5 * scale)
    room = room._replace(height=room.height - letter_font.leading)
    spacing = min(room.width / (COLUMNS - 1), room.height / (ROWS - 1))
    view = View.centred(room, spacing, Window())
    under_letters = view.box.bottom + scale + letter_font.leading
    letters = [
        ((view.x[column], under_letters - letter_font.leading * 0.6), COLUMN_LETTERS[column])
        for column in (0, COLUMNS // 2, COLUMNS - 1)
    ]
    return [
        *view.points(style, spacing / 4),
        Dots([view.at[CENTRE]], style.size("ring") * 0.7 * scale, pen=style.pen("ink", 0.22)),
        *_centred_lines(above, box, top=view.box.top - scale - height_of(above)),
        centred_labels(letters, letter_font),
        *_centred_lines(below, box, top=under_letters),
    ]


def _centred_lines(lines: TextLines, box: Box, top: float) -> list[Shape]:
    shapes: list[Shape] = []
    for line in lines:
        width = sum(font.width(text) for text, font in line)
        shapes += set_lines([line], box.centre_x - width / 2, top)
        top += height_of([line])
    return shapes


def _won_game(frame: Box, style: Template, rules: Rules, scale: float) -> list[Shape]:
    """Draws the score boxes of a game that Home has won."""
    room = frame.inset(1.5 * scale)
    font = style.font("gate", "ink", "bold", scale)
    step = min(room.width / rules.goals, 5 * scale)
    width = step * rules.goals

    def score_row(side: str, scored: int, top: float) -> list[Shape]:
        row = Box(room.centre_x - width / 2, top, width, step * 0.9)
        name = centred(room, top - 1.5 * scale, style.word(side), font)
        return [*parts.score_boxes(row, rules.goals, scored, style), name]

    return [
        _outline(frame, style, scale),
        *score_row("home", scored=rules.goals, top=room.top + room.height * 0.23),
        *score_row("away", scored=rules.goals * 2 // 3, top=room.top + room.height * 0.74),
    ]
