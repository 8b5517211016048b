"""The `strategy` sheet: ideas that win games, as `tests/benchmarks/strategy.py` measures."""

from xrsoccer_paper.drawing.paper import cells
from xrsoccer_paper.drawing.shapes import Box
from xrsoccer_paper.figures.sheets import lessons
from xrsoccer_paper.figures.sheets.lessons import Lesson
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template

_PICTURE = (5, 6)  # Files and ranks.

IDEAS = {
    "forward": Lesson("g8", "home", "010 565", 2, "e7"),
    "block": Lesson("g8", "home", "107 444 701 234", 2, "e7"),
    "middle": Lesson("j14", "home", "777", 1, "f14"),
    "wall": Lesson("e9", "home", "222 456 010", 1, "e6"),
    "danger": Lesson("f2", "home", "012 444", 2, "e1"),
    "force": Lesson("g15", "home", "107 444 701", 1, "e14"),
}


def draw(box: Box, style: Template, _: Order) -> list[list[Piece]]:
    shapes, body, scale = lessons.head(box, style)
    introduction = body._replace(height=body.height * 0.1)
    panels = cells(lessons.under(introduction, body, 3 * scale), 3, 2, 6 * scale)
    art = [panel._replace(height=min(panel.width * 1.2, panel.height * 0.52)) for panel in panels]
    shapes += lessons.pictures(IDEAS.values(), art, _PICTURE, style, scale)
    below = [lessons.under(frame, room, 2 * scale) for frame, room in zip(art, panels, strict=True)]
    wording = {topic: style.word(topic) for topic in ("ideas", *IDEAS)}
    return [[*shapes, *lessons.texts(wording, [introduction, *below], style, scale)]]
