"""A diploma, with a place or for taking part."""

from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.drawing import furniture
from xrsoccer_paper.drawing.outlines import boxes, diamonds
from xrsoccer_paper.drawing.paper import Paper, split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Dots, Page, Paths, Shape, Weight
from xrsoccer_paper.drawing.text import centred
from xrsoccer_paper.figures.sheets.parts import masthead
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.tournament.wall import scale_on

_PLACES = {1: "prints.place_1", 2: "prints.place_2", 3: "prints.place_3"}


class Diploma(NamedTuple):
    name: str
    rank: int


def diploma_page(diploma: Diploma, style: Template, paper: Paper, title: str) -> Page:
    scale = scale_on(paper)
    frame = paper.printable.inset(0.5)
    box = frame.inset(14 * scale)

    def line(text: Text, *, at: float, size: float, colour: str, weight: Weight) -> Shape:
        font = style.font("heading", colour, weight, scale * size)
        return centred(box, box.top + at * box.height, style.language.say(text), font)

    logo, _ = masthead(box._replace(height=11.5 * scale), style, scale)
    place = Message(_PLACES.get(diploma.rank, "prints.took_part"))
    shapes = [
        boxes([frame], style.pen("gate", 0.9)),
        boxes([frame.inset(2 * scale)], style.pen("gate", 0.25)),
        *logo,
        line(Message("prints.diploma"), at=0.25, size=3.6, colour="gate", weight="bold"),
        line(diploma.name, at=0.41, size=2.4, colour="ink", weight="bold"),
        line(place, at=0.51, size=1.7, colour="gate", weight="regular"),
        line(title, at=0.60, size=1.3, colour="ink", weight="regular"),
        *_goal(box.centre_x, box.top + 0.76 * box.height, style, scale),
        *_date_and_signature(box, style, scale),
    ]
    return Page(paper.width, paper.height, shapes)


def _goal(x: float, y: float, style: Template, scale: float) -> list[Shape]:
    """Returns an ornament: the end of a pitch, and a move into its gate."""
    step = 8 * scale
    dots = [(x + column * step, y + row * step) for column in range(-3, 4) for row in range(3)]
    gate = [(x + column * step, y - step) for column in (-1, 0, 1)]
    shot = [(x - 2 * step, y + step), (x - step, y + step), (x - step, y), (x, y - step)]
    return [
        Dots(dots, scale, style.colour("muted")),
        diamonds(gate, 3.6 * scale, fill=style.colour("gate")),
        Paths([shot], style.pen("ink", 0.6 * scale)),
    ]


def _date_and_signature(box: Box, style: Template, scale: float) -> list[Shape]:
    font = style.font("column", "muted", scale=scale * 1.2)
    pen = style.pen("muted", 0.2)
    foot = Box(box.left, box.bottom - 8 * scale, box.width, 8 * scale)
    left, _, right = split_into_columns(foot, (0.38, 0.08, 0.54))
    signature = style.language.say(Message("prints.signature"))
    return [
        *furniture.line_to_fill_in(left, style.word("date"), font, "", font, pen),
        *furniture.line_to_fill_in(right, signature, font, "", font, pen),
    ]
