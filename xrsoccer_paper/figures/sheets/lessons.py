"""The `rules` and `strategy` sheets: small pictures with words under them."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Dots, Shape
from xrsoccer_paper.drawing.text import TextLines, centred, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import CENTRE, COLUMNS, POINT_NAMED, ROWS, coordinates
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record

_LEAST_ROOM = (100, 150)
_RULE_PICTURE, _IDEA_PICTURE = (5, 4), (5, 6)  # Files and ranks.
_Size = tuple[int, int]


class Lesson(NamedTuple):
    """A small picture. The engine replays it."""

    ball: str
    mover: Side
    moves: str  # The last may be one to refuse.
    shown: int  # How many of the last legal moves are in colour.
    corner: str  # The picture's bottom left point.


LESSONS = {
    "move": Lesson("g10", "home", "012 335", 2, "g9"),
    "covered": Lesson("g10", "home", "122 506", 1, "f9"),
    "yellow": Lesson("f10", "away", "202 524 746 171", 1, "e9"),
    "carry": Lesson("g10", "away", "603 025 247 461", 1, "e9"),
    "goal": Lesson("e16", "home", "110", 1, "e16"),
}
# Ideas that win games, as `tests/benchmarks/strategy.py` measures.
IDEAS = {
    "forward": Lesson("g8", "home", "010 565", 2, "e7"),
    "block": Lesson("g8", "home", "107 444 701 234", 2, "e7"),
    "middle": Lesson("j14", "home", "777", 1, "f14"),
    "wall": Lesson("e9", "home", "222 456 010", 1, "e6"),
    "danger": Lesson("f2", "home", "012 444", 2, "e1"),
    "force": Lesson("g15", "home", "107 444 701", 1, "e14"),
}


def rules_sheet(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    rules = order.record.position.rules
    shapes, body, scale = _head(box, style)
    overview, introduction, rose = cells(body._replace(height=body.height * 0.27), 3, 1, 6 * scale)
    lower = body._replace(top=overview.bottom + 6 * scale, height=body.height * 0.73 - 6 * scale)
    panels = cells(lower, 3, 2, 6 * scale)
    art = [panel._replace(height=min(panel.width * 0.8, panel.height * 0.52)) for panel in panels]
    rose_art = rose._replace(height=rose.height * 0.56)

    shapes += _overview(overview, style, scale)
    shapes += parts.rose(rose_art.centre, min(rose_art.width, rose_art.height), style)
    shapes += _pictures(LESSONS.values(), art, _RULE_PICTURE, style, scale)
    shapes += _score(art[-1], style, rules, scale)

    pairs = zip([rose_art, *art], [rose, *panels], strict=True)
    below = [_under(frame, room, 2 * scale) for frame, room in pairs]
    return [[*shapes, *_texts(_wording(style, rules), [introduction, *below], style, scale)]]


def strategy_sheet(box: Box, style: Template, _: Order) -> list[list[Piece]]:
    shapes, body, scale = _head(box, style)
    introduction = body._replace(height=body.height * 0.1)
    panels = cells(_under(introduction, body, 3 * scale), 3, 2, 6 * scale)
    art = [panel._replace(height=min(panel.width * 1.2, panel.height * 0.52)) for panel in panels]
    shapes += _pictures(IDEAS.values(), art, _IDEA_PICTURE, style, scale)
    below = [_under(frame, room, 2 * scale) for frame, room in zip(art, panels, strict=True)]
    wording = {topic: style.word(topic) for topic in ("ideas", *IDEAS)}
    return [[*shapes, *_texts(wording, [introduction, *below], style, scale)]]


def scene_of(lesson: Lesson) -> Scene:
    start = Setup((), POINT_NAMED[lesson.ball], lesson.mover).proof(Rules(goals=1)).position()
    record, fault = Record(Game(start)), None
    try:
        for move in lesson.moves.split():
            record.game.play(directions_in(move))
    except IllegalMove as refusal:
        fault = refusal
    played = len(record.game.moves)
    scene = stretch(record, played - lesson.shown + 1, played)
    return scene._replace(fault=fault, past_matters=True)


def _head(box: Box, style: Template) -> tuple[list[Shape], Box, float]:
    """The masthead, the room under it, and the scale of the page."""
    if box.width < _LEAST_ROOM[0] or box.height < _LEAST_ROOM[1]:
        raise parts.too_small(style)
    scale = min(box.width / 189, box.height / 265)
    top = box._replace(height=11.5 * scale)
    shapes, room = parts.masthead(top, style, scale)
    font = style.font("heading", "muted", scale=scale)
    shapes.append(fitted(room.right, room.bottom, style.word("subtitle"), font, room.width, "end"))
    return shapes, _under(top, box, 5 * scale), scale


def _under(frame: Box, room: Box, gap: float) -> Box:
    return room._replace(top=frame.bottom + gap, height=room.bottom - frame.bottom - gap)


def _pictures(
    lessons: Iterable[Lesson], frames: list[Box], size: _Size, style: Template, scale: float
) -> list[Shape]:
    """`size` is in files and ranks. A frame with no lesson stays empty."""
    shapes: list[Shape] = [boxes(frames, style.pen("line", 0.15), radius=2 * scale)]
    lesson_style = diagram_style(style.language, style.typeface).changed("colours", **style.colours)
    for lesson, frame in zip(lessons, frames, strict=False):
        (file, rank), box = coordinates(POINT_NAMED[lesson.corner]), frame.inset(0.5)
        window = Window(range(file, file + size[0]), range(rank, rank + size[1]))
        view = View.centred(box, min(box.width / size[0], box.height / size[1]), window)
        shapes += Layers(scene_of(lesson), view, lesson_style).shapes(label_room=None)
    return shapes


def _texts(wording: dict[str, str], rooms: list[Box], style: Template, scale: float) -> list[Shape]:
    """Each topic under its heading, all in one size: the largest at which each fits its room."""
    while True:
        heading = style.font("heading", "gate", "bold", scale)
        text = style.font("text", scale=scale)
        blocks: list[TextLines] = [
            paragraph(style.word(f"{topic}_heading"), heading, room.width)
            + paragraph(words, text, room.width)
            for (topic, words), room in zip(wording.items(), rooms, strict=True)
        ]
        placed = list(zip(blocks, rooms, strict=True))
        if all(height_of(block) <= room.height for block, room in placed):
            return [s for block, room in placed for s in set_lines(block, room.left, room.top)]
        if text.size == SMALLEST_TYPE:
            raise parts.too_small(style)
        scale *= 0.97


def _overview(box: Box, style: Template, scale: float) -> list[Shape]:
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


def _score(frame: Box, style: Template, rules: Rules, scale: float) -> list[Shape]:
    """The score boxes of a game that Home has won."""
    room, font = frame.inset(4 * scale), style.font("gate", "ink", "bold", scale)
    step = min(room.width / rules.goals, 8 * scale)
    left, shapes = room.centre[0] - step * rules.goals / 2, []
    for key, scored, share in (("home", rules.goals, 0.2), ("away", rules.goals * 2 // 3, 0.7)):
        row = Box(left, room.top + room.height * share, step * rules.goals, step * 0.9)
        shapes += parts.score_boxes(row, rules.goals, scored, style)
        shapes.append(centred(room, row.top - 1.5 * scale, style.word(key), font))
    return shapes


def _wording(style: Template, rules: Rules) -> dict[str, str]:
    wording = {topic: style.word(topic) for topic in ("game", "directions", *LESSONS)}
    wording["carry"] = parts.carry_wording(style, rules)
    wording["goal"] += "" if rules.goals == 1 else " " + style.word("restart")
    wording["win"] = f"{parts.win_wording(style, rules)} {style.word('no_draws')}"
    return wording
