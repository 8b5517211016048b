"""The picture of a set-up, with each fault numbered on the board and in the caption."""

from collections.abc import Sequence

from xrsoccer_paper.bb.board import FILES, RANKS, Square
from xrsoccer_paper.bb.players import Position
from xrsoccer_paper.bb.setup import SetupFault
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.bb.sheets.plate import Plate
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import WHITE, Box, Page, Pen, centred_labels
from xrsoccer_paper.drawing.text import entry, paragraph

_SQUARE = 9.0
_KEY = "Solid discs are Home and hollow ones Away. K is a keeper."


def formation_picture(position: Position, faults: Sequence[SetupFault], heading: str) -> Page:
    plate = Plate(_SQUARE, FILES, RANKS)
    grid, width = plate.grid, plate.caption_width
    lines = paragraph(heading, font(9.5, weight="bold"), width)
    marked: dict[Square, list[str]] = {}
    for number, fault in enumerate(faults, 1):
        lines += entry((f"{number}.", font(8, look.BALL, "bold")), (fault.message, font(8)), width)
        for square in fault.squares:
            marked.setdefault(square, []).append(str(number))
    key = _KEY + " A framed square bears the number of its fault." * bool(marked)
    lines += paragraph(key, font(6.5, look.MUTED), width)

    small, tags = font(6, WHITE, "bold"), {}
    for square, numbers in marked.items():
        text, cell = ",".join(numbers), grid.cell(square).inset(0.45)
        tags[Box(cell.left, cell.top, small.width(text) + 1, 2.3)] = text
    shapes = [
        *grid.field(),
        *grid.coordinates(grid.box.bottom + 3),
        boxes((grid.cell(s).inset(0.55) for s in marked), Pen(look.BALL, 0.4), look.PALE_RED),
        *grid.players(position.at.values()),
        boxes(tags, fill=look.BALL),
        centred_labels([(tag.centre, text) for tag, text in tags.items()], small),
    ]
    return plate.page(shapes, lines)
