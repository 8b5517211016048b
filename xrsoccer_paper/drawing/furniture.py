"""What the sheets of any game have: a masthead, lines to write on and a bar to check the scale."""

from collections.abc import Sequence

from xrsoccer_paper.drawing.shapes import Box, Font, Paths, Pen, Run, Shape, TextLine
from xrsoccer_paper.drawing.text import cut, fitted

SCALE_BAR = 50  # Its length in millimetres.


def masthead(box: Box, name: Sequence[Run], rule: Pen) -> tuple[list[Shape], Box]:
    """Returns a name above a rule along the bottom of `box`, and the room left beside it."""
    runs: list[Run] = []
    used = 0.0
    for text, font in name:
        if text:
            shown = cut(text, font, 0.6 * box.width - used)
            runs.append((shown, font))
            used += font.width(shown)
    baseline = box.bottom - box.height * 0.27
    shapes: list[Shape] = [Paths([[(box.left, box.bottom), (box.right, box.bottom)]], rule)]
    if runs:
        shapes.append(TextLine(box.left, baseline, runs))
    room = Box(box.left + used + 6, box.top, box.width - used - 6, baseline - box.top)
    return shapes, room


def line_to_fill_in(
    box: Box, name: str, name_font: Font, value: str, value_font: Font, pen: Pen
) -> list[Shape]:
    """Returns a named line along the bottom of `box`, perhaps filled in."""
    caption = fitted(box.left, box.bottom, name, name_font, box.width * 0.5)
    [(_, _, shown_name)] = caption.items
    start = box.left + caption.font.width(shown_name) + 0.6 * name_font.cap_height + 0.5
    line = [(start, box.bottom + 0.6), (box.right, box.bottom + 0.6)]
    shapes: list[Shape] = [caption, Paths([line], pen)]
    if value:
        shapes.append(fitted(start + 1, box.bottom - 0.3, value, value_font, box.right - start - 1))
    return shapes


def scale_bar(left: float, baseline: float, text: str, font: Font, width: float) -> list[Shape]:
    """Returns a ruler with a tick at each centimetre, and `text` beside it."""
    lines = [[(left, baseline), (left + SCALE_BAR, baseline)]]
    for mm in range(0, SCALE_BAR + 1, 10):
        tick = 1.8 if mm in (0, SCALE_BAR) else 1
        lines.append([(left + mm, baseline), (left + mm, baseline - tick)])
    caption = fitted(left + SCALE_BAR + 2.5, baseline, text, font, width - SCALE_BAR - 2.5)
    return [Paths(lines, Pen(font.colour, 0.2)), caption]
