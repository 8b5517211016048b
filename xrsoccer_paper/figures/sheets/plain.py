"""The `plain` sheet: the pitch alone."""

from xrsoccer_paper.drawing.shapes import Box
from xrsoccer_paper.drawing.text import centred
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.order import Order, Piece
from xrsoccer_paper.figures.sheets.pocket import turn_wording
from xrsoccer_paper.figures.templates import Template


def draw(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    if not _heading(style, order):
        return [[*parts.pitch(box, style, order)]]
    font = style.font("name", scale=min(1, box.width / 150))
    baseline, room = box.top + font.leading * 0.8, 1.4 * font.leading
    below = box._replace(top=box.top + room, height=box.height - room)
    pitch = parts.pitch(below, style, order)
    return [[lambda own: [centred(box, baseline, _heading(style, own), font)], *pitch]]


def _heading(style: Template, order: Order) -> str:
    has_begun, players = order.record.game.has_begun, ""
    if order.home or order.away or has_begun:
        score = order.record.position.score if has_begun else "–"
        players = f"{order.home or style.word('home')} {score} {order.away or style.word('away')}"
    notes = parts.place_wording(style, order), players, turn_wording(style, order)
    return " · ".join(filter(None, notes))
