"""The `plain` sheet: the pitch alone."""

from xrsoccer_paper.drawing.shapes import Box, Shape
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.order import Order
from xrsoccer_paper.figures.sheets.pocket import turn_wording
from xrsoccer_paper.figures.templates import Template


def draw(box: Box, style: Template, order: Order) -> list[list[Shape]]:
    position = order.log.position
    if not (order.home or order.away or position.history):
        return [parts.pitch(box, style, order)]
    font = style.font("name", scale=min(1, box.width / 150))
    names = {"home": order.home or style.word("home"), "away": order.away or style.word("away")}
    score = f" {position.score} " if position.history else " – "
    note = f"{names['home']}{score}{names['away']}"
    if position.history and not position.winner:
        note += " · " + turn_wording(style, order)
    heading = fitted(box.centre[0], box.top + font.leading * 0.8, note, font, box.width, "middle")
    room = 1.4 * font.leading
    return [
        [
            heading,
            *parts.pitch(box._replace(top=box.top + room, height=box.height - room), style, order),
        ]
    ]
