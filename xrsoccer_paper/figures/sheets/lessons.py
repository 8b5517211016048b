"""The small pictures on the `rules` sheet. The engine replays each one."""

from typing import NamedTuple

from xrsoccer_paper.drawing.shapes import Box, Shape
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import POINT_NAMED, coordinates
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record

_FILES, _RANKS = 5, 4


class Lesson(NamedTuple):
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


def scene_of(lesson: Lesson) -> Scene:
    start = Setup((), POINT_NAMED[lesson.ball], lesson.mover).proof(Rules(goals=1)).position()
    record, fault = Record(Game(start)), None
    try:
        for move in lesson.moves.split():
            record.game.play(directions_in(move))
    except IllegalMove as refusal:
        fault = refusal
    played = len(record.game.moves)
    return stretch(record, played - lesson.shown + 1, played)._replace(
        fault=fault, past_matters=True
    )


def picture(lesson: Lesson, box: Box, style: Template) -> list[Shape]:
    file, rank = coordinates(POINT_NAMED[lesson.corner])
    spacing = min(box.width / _FILES, box.height / _RANKS)
    left, top, _, _ = Box.around(box.centre, (_FILES - 1) * spacing, (_RANKS - 1) * spacing)
    view = View(left, top, spacing, Window(range(file, file + _FILES), range(rank, rank + _RANKS)))
    return Layers(scene_of(lesson), view, style).shapes(label_room=None)
