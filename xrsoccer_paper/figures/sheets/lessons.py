"""What the `rules` and `strategy` sheets share: small pictures with words under them."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Shape
from xrsoccer_paper.drawing.text import Lines, fitted, height_of, paragraph, set_lines
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import POINT_NAMED, coordinates
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record

_LEAST_ROOM = (100, 150)


class Lesson(NamedTuple):
    """A small picture. The engine replays it."""

    ball: str
    mover: Side
    moves: str  # The last may be one to refuse.
    shown: int  # How many of the last legal moves are in colour.
    corner: str  # The picture's bottom left point.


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


def head(box: Box, style: Template) -> tuple[list[Shape], Box, float]:
    """The masthead, the room under it, and the scale of the page."""
    if box.width < _LEAST_ROOM[0] or box.height < _LEAST_ROOM[1]:
        raise parts.too_small(style)
    scale = min(box.width / 189, box.height / 265)
    top = box._replace(height=11.5 * scale)
    shapes, room = parts.masthead(top, style, scale)
    font = style.font("heading", "muted", scale=scale)
    shapes.append(fitted(room.right, room.bottom, style.word("subtitle"), font, room.width, "end"))
    return shapes, under(top, box, 5 * scale), scale


def under(frame: Box, room: Box, gap: float) -> Box:
    return room._replace(top=frame.bottom + gap, height=room.bottom - frame.bottom - gap)


def pictures(
    lessons: Iterable[Lesson],
    frames: list[Box],
    size: tuple[int, int],
    style: Template,
    scale: float,
) -> list[Shape]:
    """`size` is in files and ranks. A frame with no lesson stays empty."""
    shapes: list[Shape] = [boxes(frames, style.pen("line", 0.15), radius=2 * scale)]
    lesson_style = diagram_style(style.language, style.typeface)
    lesson_style.adopt_colours(style)
    for lesson, frame in zip(lessons, frames, strict=False):
        (file, rank), box = coordinates(POINT_NAMED[lesson.corner]), frame.inset(0.5)
        window = Window(range(file, file + size[0]), range(rank, rank + size[1]))
        view = View.centred(box, min(box.width / size[0], box.height / size[1]), window)
        shapes += Layers(scene_of(lesson), view, lesson_style).shapes(label_room=None)
    return shapes


def texts(wording: dict[str, str], rooms: list[Box], style: Template, scale: float) -> list[Shape]:
    """Each topic under its heading, all in one size: the largest at which each fits its room."""
    while True:
        heading = style.font("heading", "gate", "bold", scale)
        text = style.font("text", scale=scale)
        blocks: list[Lines] = [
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
