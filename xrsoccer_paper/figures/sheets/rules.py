"""The `rules` sheet: one page from which to learn the game."""

from xrsoccer_paper.drawing.paper import cells
from xrsoccer_paper.drawing.shapes import Box, Dots, Shape
from xrsoccer_paper.drawing.text import centred
from xrsoccer_paper.figures.sheets import lessons, parts
from xrsoccer_paper.figures.sheets.lessons import Lesson
from xrsoccer_paper.figures.sheets.parts import Order, Piece
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View, Window
from xrsoccer_paper.game.pitch import CENTRE, FILES, RANKS
from xrsoccer_paper.game.rules import Rules

_PICTURE = (5, 4)  # Files and ranks.

LESSONS = {
    "move": Lesson("g10", "home", "012 335", 2, "g9"),
    "covered": Lesson("g10", "home", "122 506", 1, "f9"),
    "yellow": Lesson("f10", "away", "202 524 746 171", 1, "e9"),
    "carry": Lesson("g10", "away", "603 025 247 461", 1, "e9"),
    "goal": Lesson("e16", "home", "110", 1, "e16"),
}


def draw(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    rules = order.record.position.rules
    shapes, body, scale = lessons.head(box, style)
    overview, introduction, rose = cells(body._replace(height=body.height * 0.27), 3, 1, 6 * scale)
    lower = body._replace(top=overview.bottom + 6 * scale, height=body.height * 0.73 - 6 * scale)
    panels = cells(lower, 3, 2, 6 * scale)
    art = [panel._replace(height=min(panel.width * 0.8, panel.height * 0.52)) for panel in panels]
    rose_art = rose._replace(height=rose.height * 0.56)

    shapes += _overview(overview, style, scale)
    shapes += parts.rose(rose_art.centre, min(rose_art.width, rose_art.height), style)
    shapes += lessons.pictures(LESSONS.values(), art, _PICTURE, style, scale)
    shapes += _score(art[-1], style, rules, scale)

    below = [
        lessons.under(frame, room, 2 * scale)
        for room, frame in zip([rose, *panels], [rose_art, *art], strict=True)
    ]
    return [[*shapes, *lessons.texts(_wording(style, rules), [introduction, *below], style, scale)]]


def _overview(box: Box, style: Template, scale: float) -> list[Shape]:
    font = style.font("gate", "gate", "bold", scale)
    room = box.inset(1, font.leading + 1.5 * scale)
    spacing = min(room.width / (FILES - 1), room.height / (RANKS - 1))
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
