"""The reference page: the table of ranges, and the rules in two columns."""

from typing import NamedTuple

from xrsoccer_paper.bb import rules
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing import text
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Box, Page, Shape


class _Paragraph(NamedTuple):
    lines: text.TextLines
    gap_below: float

    @property
    def height(self) -> float:
        return text.height_of(self.lines) + self.gap_below


def reference_page(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Reference")
    size = min(11, room.width / 17)
    table = room._replace(height=5 * size * 0.62)
    shapes += _range_table(table, size * 0.85)
    small = font(7, look.MUTED)
    shapes.append(text.fitted(room.left, room.bottom - 0.8, rules.CREDIT, small, room.width))

    top = table.bottom + 5
    columns = cells(room._replace(top=top, height=room.bottom - top - 5), columns=2, rows=1)
    for column, paragraphs in zip(columns, _fitted_rules(columns[0], size), strict=True):
        top = column.top
        for paragraph in paragraphs:
            shapes += text.set_lines(paragraph.lines, column.left, top)
            top += paragraph.height
    return Page(*paper, shapes)


def _range_table(box: Box, size: float) -> list[Shape]:
    rows = rules.range_rows()
    strips = cells(box, columns=1, rows=len(rows), gutter=0)
    shapes: list[Shape] = [boxes(strips[::2], fill=look.PALE_GREEN)]
    across = len(rows[0])
    for index, cell in enumerate(cells(box, columns=across, rows=len(rows), gutter=0)):
        row, column = divmod(index, across)
        is_heading = row == 0 or column == 0
        face = font(size, weight="bold" if is_heading else "regular")
        _, y = cell.centre
        shapes.append(text.centred(cell, face.baseline(y), rows[row][column], face))
    return shapes


def _fitted_rules(room: Box, size: float) -> list[list[_Paragraph]]:
    """Return each column's paragraphs, in the largest type up to `size` that fits `room`."""
    page_columns = rules.page_columns()
    while True:
        columns = [_paragraphs(sections, size, room.width) for sections in page_columns]
        tallest = max(sum(paragraph.height for paragraph in column) for column in columns)
        if tallest <= room.height or size <= SMALLEST_TYPE:
            return columns
        size -= 0.25


def _paragraphs(sections: rules.Sections, size: float, width: float) -> list[_Paragraph]:
    plain = font(size)
    bold = font(size, weight="bold")
    heading = font(size * 1.2, look.GREEN, "bold")
    paragraphs = []
    for title, entries in sections.items():
        paragraphs.append(_Paragraph(text.paragraph(title, heading, width), gap_below=size / 20))
        for number, (lead, words) in enumerate(entries.items(), 1):
            ends_section = number == len(entries)
            gap = size / 2.5 if ends_section else size / 9
            paragraphs.append(_Paragraph(text.entry((lead, bold), (words, plain), width), gap))
    return paragraphs
