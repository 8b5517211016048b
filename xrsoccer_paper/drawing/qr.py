"""QR codes. The only module that knows segno."""

import segno

from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import Box, Shape


def qr_shape(text: str, box: Box) -> Shape:
    """Returns a code as wide as `box`, round which the paper must be blank."""
    rows = segno.make_qr(text, error="l").matrix
    side = box.width / len(rows)
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    squares = (Box(box.left + x * side, box.top + y * side, side, side) for x, y in dark)
    return boxes(squares, fill="#000000")


def qr_svg(text: str) -> str:
    """Returns a code as a data: address, for a picture in a web page."""
    return str(segno.make_qr(text, error="l").svg_data_uri(scale=8, light="white"))
