"""The `plain` sheet: the pitch alone."""

from xrsoccer_paper.drawing.shapes import Box, Shape
from xrsoccer_paper.drawing.text import centred
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.order import Order
from xrsoccer_paper.figures.sheets.pocket import turn_wording
from xrsoccer_paper.figures.templates import Template


def draw(box: Box, style: Template, order: Order) -> list[list[Shape]]:
    position = order.record.position
    if not (order.home or order.away or order.record.game.has_begun):
        return [parts.pitch(box, style, order)]
    font = style.font("name", scale=min(1, box.width / 150))
    names = {"home": order.home or style.word("home"), "away": order.away or style.word("away")}
    score = f" {position.score} " if order.record.game.has_begun else " – "
    note = f"{names['home']}{score}{names['away']}"
    if order.record.game.has_begun and not position.winner:
        note += " · " + turn_wording(style, order)
    heading = centred(box, box.top + font.leading * 0.8, note, font)
    room = 1.4 * font.leading
    below = box._replace(top=box.top + room, height=box.height - room)
    return [[heading, *parts.pitch(below, style, order)]]
