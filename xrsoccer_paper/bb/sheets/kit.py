"""All the pages of `bb sheet`, of which the last has the rules."""

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.bb import rules
from xrsoccer_paper.bb.board import CIRCLE, PENALTY_AREA, SIDES
from xrsoccer_paper.bb.sheets import boards, look, pieces
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing import text
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import PAPERS, Paper, cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Page, Shape

_USUAL_SQUARE = 29
_SMALLEST_SQUARE = 15


def upright(paper: Paper) -> Paper:
    paper = Paper(min(paper), max(paper))
    if paper.width < PAPERS["a5"].width or paper.height < PAPERS["a5"].height:
        raise WrongCall("The pieces do not fit on so small a paper.", "Use A5 or larger.")
    return paper


def kit(paper: Paper, square: float | None, *, overlays: bool) -> list[Page]:
    landscape = paper.turned()
    largest = pieces.largest_square(landscape)
    size = square or min(_USUAL_SQUARE, largest)
    if not _SMALLEST_SQUARE <= size <= largest:
        cause = f"The pieces cannot be made for {size:g} mm squares on this paper."
        advice = "A square can be from {least}mm to {most}mm here, and more on a larger {@paper}."
        raise WrongCall(cause, English(advice, least=_SMALLEST_SQUARE, most=largest))
    if overlays:
        areas = {f"{side.title()}’s penalty area": PENALTY_AREA[side] for side in SIDES}
        areas["The centre circle"] = CIRCLE
        field = [pieces.overlay(landscape, size, *area) for area in areas.items()]
    else:
        field = boards.tiled(paper, size) if square else [boards.one_page(paper)]
    goals = [pieces.goal(landscape, size, side) for side in SIDES]
    return [*field, *goals, pieces.aids(paper, size), _reference(paper)]


def _reference(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Reference")
    size = min(11, room.width / 17)
    table = room._replace(height=5 * size * 0.62)
    shapes += _range_table(table, size * 0.85)
    small = font(7, look.MUTED)
    shapes.append(text.fitted(room.left, room.bottom - 0.8, rules.CREDIT, small, room.width))
    top = table.bottom + 5
    columns = cells(room._replace(top=top, height=room.bottom - top - 5), 2, 1)
    sections = rules.columns()
    while True:
        blocks = [_blocks(column, size, columns[0].width) for column in sections]
        tallest = max(
            sum(text.height_of(lines) + gap for lines, gap in column) for column in blocks
        )
        if tallest <= columns[0].height or size <= SMALLEST_TYPE:
            break
        size -= 0.25
    for column, box in zip(blocks, columns, strict=True):
        top = box.top
        for lines, gap in column:
            shapes += text.set_lines(lines, box.left, top)
            top += text.height_of(lines) + gap
    return Page(*paper, shapes)


def _range_table(box: Box, size: float) -> list[Shape]:
    rows = rules.range_rows()
    shapes: list[Shape] = [boxes(cells(box, 1, len(rows), 0)[::2], fill=look.PALE_GREEN)]
    texts = [words for row in rows for words in row]
    for index, (cell, words) in enumerate(zip(cells(box, 5, len(rows), 0), texts, strict=True)):
        face = font(size, weight="bold" if index < 5 or index % 5 == 0 else "regular")
        shapes.append(text.centred(cell, face.baseline(cell.centre[1]), words, face))
    return shapes


def _blocks(sections: rules.Column, size: float, width: float) -> list[tuple[text.Lines, float]]:
    """Each heading and entry, with the gap below it."""
    plain, bold, blocks = font(size), font(size, weight="bold"), []
    for title, entries in sections.items():
        blocks.append(
            (text.paragraph(title, font(size * 1.2, look.GREEN, "bold"), width), size / 20)
        )
        for number, (lead, words) in enumerate(entries.items(), 1):
            gap = size / (2.5 if number == len(entries) else 9)
            blocks.append((text.entry((lead, bold), (words, plain), width), gap))
    return blocks
