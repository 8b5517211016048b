"""The rules on one page."""

from xrsoccer_paper.bb.sheets import look, rules
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Page, Shape
from xrsoccer_paper.drawing.text import (
    Lines,
    centred,
    entry,
    fitted,
    height_of,
    paragraph,
    set_lines,
)


def reference(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Reference")
    size = min(11, room.width / 17)
    table = room._replace(height=5 * size * 0.62)
    shapes += _range_table(table, size * 0.85)
    shapes.append(
        fitted(room.left, room.bottom - 0.8, rules.CREDIT, font(7, look.MUTED), room.width)
    )
    top = table.bottom + 5
    columns = cells(room._replace(top=top, height=room.bottom - top - 5), 2, 1)
    sections = (rules.kicks(), rules.the_rest())
    while True:
        blocks = [_blocks(column, size, columns[0].width) for column in sections]
        tallest = max(sum(height_of(lines) + gap for lines, gap in column) for column in blocks)
        if tallest <= columns[0].height or size <= SMALLEST_TYPE:
            break
        size -= 0.25
    for column, box in zip(blocks, columns, strict=True):
        top = box.top
        for lines, gap in column:
            shapes += set_lines(lines, box.left, top)
            top += height_of(lines) + gap
    return Page(*paper, shapes)


def _range_table(box: Box, size: float) -> list[Shape]:
    rows = rules.range_rows()
    shapes: list[Shape] = [boxes(cells(box, 1, len(rows), 0)[::2], fill=look.PALE_GREEN)]
    texts = [text for row in rows for text in row]
    for index, (cell, text) in enumerate(zip(cells(box, 5, len(rows), 0), texts, strict=True)):
        face = font(size, weight="bold" if index < 5 or index % 5 == 0 else "regular")
        shapes.append(centred(cell, face.baseline(cell.centre[1]), text, face))
    return shapes


def _blocks(sections: list[rules.Section], size: float, width: float) -> list[tuple[Lines, float]]:
    """Each heading and entry, with the gap below it."""
    text, bold, heading = (
        font(size),
        font(size, weight="bold"),
        font(size * 1.2, look.GREEN, "bold"),
    )
    blocks = []
    for title, entries in sections:
        blocks.append((paragraph(title, heading, width), size / 20))
        for lead, words in entries:
            gap = size / (2.5 if (lead, words) == entries[-1] else 9)
            blocks.append((entry((lead, bold), (words, text), width), gap))
    return blocks
