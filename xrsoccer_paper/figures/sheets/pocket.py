"""The `pocket` sheet: a small pitch between the players' names and score boxes."""

from xrsoccer_paper.drawing.shapes import Box
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.sheets import parts
from xrsoccer_paper.figures.sheets.order import Order, Piece
from xrsoccer_paper.figures.templates import Template


def draw(box: Box, style: Template, order: Order) -> list[list[Piece]]:
    box, note = _with_turn_noted(box, style, order)
    head = box._replace(height=style.font("player", scale=_scale(box)).leading * 0.7)
    if place := parts.place_line(head, style, order, _scale(box)):
        box = box._replace(top=head.bottom + 1.5, height=box.bottom - head.bottom - 1.5)
    return [[*place, *note, *pitch_between_players(box, style, order)]]


def pitch_between_players(box: Box, style: Template, order: Order) -> list[Piece]:
    """Each player's row stands at their own gate."""
    scale = _scale(box)
    row = max(3.6, 6.6 * scale)
    middle = box.inset(0, row + 3 * scale)
    return [
        *parts.player_row(box._replace(height=row), "away", style, order, scale),
        *parts.pitch(middle, style, order, gate_names=box.height > 100),
        *parts.player_row(
            box._replace(top=box.bottom - row, height=row), "home", style, order, scale
        ),
    ]


def turn_wording(style: Template, order: Order) -> str:
    """Who moves next, on a sheet that shows a game so far."""
    position = order.record.position
    if not order.record.game.has_begun or position.winner:
        return ""
    name = order.name(position.turn) or style.word(position.turn)
    return style.word("to_move", name=name, move=position.next_move)


def _scale(box: Box) -> float:
    return min(1, box.width / 140, box.height / 200)


def _with_turn_noted(box: Box, style: Template, order: Order) -> tuple[Box, list[Piece]]:
    if not turn_wording(style, order):
        return box, []
    font = style.font("gate", scale=0.8)
    return box._replace(height=box.height - font.leading - 1.5), [
        lambda own: [fitted(box.left, box.bottom - 0.7, turn_wording(style, own), font, box.width)]
    ]
