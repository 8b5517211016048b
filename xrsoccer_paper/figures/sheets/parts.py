"""What the sheets share: the pitch to play on, the players' rows, the rose and the masthead."""

import math
from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English, english
from xrsoccer_paper.drawing import furniture
from xrsoccer_paper.drawing.outlines import arrows, boxes, crosses
from xrsoccer_paper.drawing.shapes import XY, Box, Dots, Shape, centred_labels
from xrsoccer_paper.drawing.text import centred, fitted
from xrsoccer_paper.figures.diagrams.layers import game_so_far
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.view import SMALLEST_SPACING, View
from xrsoccer_paper.game.pitch import CENTRE, COLUMNS, ROWS, VECTORS
from xrsoccer_paper.game.rules import HOUSE_RULES, MOST_GOALS, Rules, Side
from xrsoccer_paper.game.window import Window
from xrsoccer_paper.records.record import Record

A4_WIDTH = 189  # Between the margins. A sheet of this width has the scale 1.
MASTHEAD_HEIGHT = 11.5
_FULL_SIZE_SPACING = 10.0


class SheetRequest(NamedTuple):
    """What a sheet is asked to show."""

    record: Record  # The house rules, and any moves so far.
    home: str = ""
    away: str = ""
    spacing: float | None = None
    round: str = ""
    table: str = ""
    link: str = ""  # For a QR code.

    def name(self, side: Side) -> str:
        return self.home if side == "home" else self.away

    def masked(self, mask: str) -> "SheetRequest":
        """Returns the order with `mask` for each given text that differs from pair to pair."""
        return self._replace(
            home=mask if self.home else "",
            away=mask if self.away else "",
            round=mask if self.round else "",
            table=mask if self.table else "",
            link=mask if self.link else "",
        )


# Many sheets share one layout, so what differs between them is a function of the request.
OwnPiece = Callable[[SheetRequest], list[Shape]]
Piece = Shape | OwnPiece


def too_small(style: Template) -> WrongCall:
    cause = f"The {style.layout} sheet does not fit in so little room."
    advice = English("Use a larger {@paper}, a smaller {@per_page}, or shorter wording.")
    return WrongCall(cause, advice)


def pitch(
    box: Box, style: Template, request: SheetRequest, *, gate_names: bool = True
) -> list[Shape]:
    """Draws the pitch with coordinates on all four sides, as large as `box` allows."""
    scale = min(1, box.width / 14 / _FULL_SIZE_SPACING, box.height / 20 / _FULL_SIZE_SPACING)
    font = style.font("coordinates", "muted", scale=max(scale, 0.1))
    gate_font = style.font("gate", "gate", "bold", max(scale, 0.1))
    # The coordinates keep clear of the largest mark that can stand on the edge.
    clearance = 0.9 + max(style.size("gate") * scale, 2.4 * scale, style.size("dot")) / 2
    beside = clearance + font.width("19")
    above = clearance + font.leading + (gate_font.leading if gate_names else 0)
    spacing = _spacing(box.inset(beside, above), style, request.spacing)

    view = View.centred(box, spacing, Window())
    edges = view.box
    mark_scale = min(scale, spacing / _FULL_SIZE_SPACING + 0.1)
    to_letters = clearance + font.leading / 2
    to_numbers = (clearance + beside) / 2
    shapes = [
        *view.points(style, mark_scale),
        Dots([view.at[CENTRE]], style.size("ring") * mark_scale, pen=style.pen("ink", 0.22)),
        view.column_letters(edges.top - to_letters, font),
        view.column_letters(edges.bottom + to_letters - 0.3, font),
        view.row_numbers(edges.left - to_numbers, font),
        view.row_numbers(edges.right + to_numbers, font),
    ]
    if gate_names:
        to_name = above - gate_font.leading / 2
        middles = {"away_gate": edges.top - to_name, "home_gate": edges.bottom + to_name}
        shapes += [
            centred(box, gate_font.baseline(middle), style.word(key), gate_font)
            for key, middle in middles.items()
        ]
    if request.record.game.has_begun:
        under, over = game_so_far(
            request.record, view, diagram_style(style.language, style.typeface)
        )
        return [*under, *shapes, *over]
    return shapes


def player_row(
    box: Box, side: Side, style: Template, request: SheetRequest, scale: float
) -> list[Piece]:
    """Draws a line for the name, and a box for each goal."""
    position = request.record.position
    step = min(box.height + 0.7, box.width * 0.6 / MOST_GOALS)
    goals = position.rules.goals
    line_width = min(box.width - goals * step - 3 * scale, 100)
    line = Box(box.left, box.top, line_width, box.height - 0.8)
    row = Box(box.right - goals * step, box.bottom - step * 0.9, goals * step, step * 0.9)
    score = score_boxes(row, goals, position.score.of(side), style)
    return [name_line(line, side, style, scale), *score]


def name_line(box: Box, side: Side, style: Template, scale: float) -> Piece:
    bold = style.font("player", "ink", "bold", scale)
    name_font = style.font("name", scale=scale)
    word = style.word(side)
    pen = style.pen("line", 0.2)
    return lambda request: furniture.line_to_fill_in(
        box, word, bold, request.name(side), name_font, pen
    )


def place_wording(style: Template, request: SheetRequest) -> str:
    """Returns the round and the table, as far as they are given."""
    given = {"round": request.round, "table": request.table}
    return " · ".join(style.word(key, **given) for key, text in given.items() if text)


def place_line(room: Box, style: Template, request: SheetRequest, scale: float) -> list[Piece]:
    if not place_wording(style, request):
        return []
    font = style.font("player", "gate", "bold", scale)

    def draw(own: SheetRequest) -> list[Shape]:
        return [fitted(room.left, room.bottom, place_wording(style, own), font, room.width)]

    return [draw]


def score_boxes(row: Box, goals: int, scored: int, style: Template) -> list[Shape]:
    """Draws a box for each goal: crossed if it is scored, and else numbered."""
    step = row.width / goals
    side = row.height
    squares = [Box(row.left + (n + 1) * step - side, row.top, side, side) for n in range(goals)]
    numbers = [(square.centre, str(n)) for n, square in enumerate(squares, 1)][scored:]
    font = style.typeface.font(side, style.colour("dot"))
    if side <= font.width("11") + 0.4:
        numbers = []  # They would not fit.
    cross_pen = style.pen("ink", min(0.4, side / 8))
    return [
        boxes(squares[:-1], style.pen("muted", 0.2), radius=side / 7),
        boxes(squares[-1:], style.pen("ink", side / 14), radius=side / 7),
        centred_labels(numbers, font),
        crosses([square.centre for square in squares[:scored]], side * 0.5, cross_pen),
    ]


def rose(centre: XY, width: float, style: Template) -> list[Shape]:
    """Draws the eight directions and their digits."""
    font = style.typeface.font(width * 0.36, style.colour("ink"), "bold")
    x, y = centre
    to_digit = width / 2 - font.cap_height / 2

    def spoke(direction: int, distance: float) -> XY:
        east, north = VECTORS[direction]
        reach = distance / math.hypot(east, north)
        return x + east * reach, y - north * reach

    tip = to_digit - font.cap_height * 0.95
    directions = range(len(VECTORS))
    spokes = [(spoke(direction, width * 0.07), spoke(direction, tip)) for direction in directions]
    digits = [(spoke(direction, to_digit), str(direction)) for direction in directions]
    return [
        Dots([centre], width * 0.05, style.colour("ink")),
        *arrows(spokes, style.pen("ink", 0.22), width * 0.06),
        centred_labels(digits, font),
    ]


def masthead(box: Box, style: Template, scale: float) -> tuple[list[Shape], Box]:
    name = [
        (style.word("title_accent"), style.font("title", "gate", "bold", scale)),
        (style.word("title"), style.font("title", "ink", "bold", scale)),
    ]
    return furniture.masthead(box, name, style.pen("gate", 0.5 * scale))


def date_room(room: Box, style: Template, scale: float) -> Box:
    font = style.font("text", scale=scale)
    width = min(room.width, max(45 * scale, 2.1 * font.width(style.word("date"))))
    return Box(room.right - width, room.top, width, room.height)


def date_line(room: Box, style: Template, request: SheetRequest, scale: float) -> list[Shape]:
    font = style.font("text", "muted", scale=scale)
    line = date_room(room, style, scale)
    date = request.record.tags.get("Date", "")
    return furniture.line_to_fill_in(
        line, style.word("date"), font, date, font, style.pen("line", 0.2)
    )


def under_house_rules(topic: str, style: Template, rules: Rules) -> str:
    """Returns a topic's wording, and what house rules add to it, such as `carry_pass`."""
    keys = (f"{topic}_{getattr(rules, rule.name)}" for rule in HOUSE_RULES)
    variants = [key for key in keys if f"common.{key}" in english().words]
    return " ".join(map(style.word, [topic, *variants]))


def win_wording(style: Template, rules: Rules) -> str:
    return style.word("win_one") if rules.goals == 1 else style.word("win", goals=rules.goals)


def _spacing(room: Box, style: Template, wanted: float | None) -> float:
    """Returns the wanted spacing, or else the largest that fits, to a tenth of a millimetre."""
    largest = math.floor(10 * min(room.width / (COLUMNS - 1), room.height / (ROWS - 1))) / 10
    if largest < SMALLEST_SPACING:
        raise too_small(style)
    if wanted is None:
        return largest
    if wanted > largest + 1e-9:
        cause = f"Points {wanted:g} mm apart do not fit on this {style.layout} sheet."
        raise WrongCall(cause, f"The largest spacing that fits is {largest:g}mm.")
    if wanted < SMALLEST_SPACING:
        cause = f"Points {wanted:g} mm apart leave no room for the row numbers."
        raise WrongCall(cause, f"The spacing can be from {SMALLEST_SPACING:g}mm to {largest:g}mm.")
    return wanted
