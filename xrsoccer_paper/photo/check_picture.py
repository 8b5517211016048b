"""A reading drawn over its photo, for a person to check."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game.pitch import COLUMNS, Part
from xrsoccer_paper.photo.deciding import FoundLines
from xrsoccer_paper.photo.lattice import POINTS
from xrsoccer_paper.photo.strokes import MARGIN

_READ_COLOUR = (0, 200, 120, 110)
_DOUBT_COLOUR = (235, 0, 120, 255)


def check_picture(reading: FoundLines, photo: Image.Image, language: Language) -> bytes:
    """Return a PNG of the straightened photo, with the reading over it and a key below it."""
    spacing = photo.width / (COLUMNS - 1 + 2 * MARGIN)
    picture = Image.new("RGB", (photo.width, round(photo.height + spacing / 2)), "white")
    picture.paste(photo)
    pen = ImageDraw.Draw(picture, "RGBA")
    for line in reading.lines:
        pen.line(_ends(line, spacing), _READ_COLOUR, width=round(spacing / 7))
    for line in reading.doubtful:
        _mark_doubt(pen, line, spacing, is_drawn=line in reading.lines)
    font = ImageFont.truetype(open_sans_path("regular"), round(spacing / 4))
    key = language.say(Message("photo.key"))
    pen.text((spacing / 4, photo.height + spacing / 4), key, fill="black", font=font, anchor="lm")
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _ends(line: Part, spacing: float) -> list[float]:
    """Return the x and y of one end and then of the other, in pixels."""
    return [float(value) for value in np.ravel((POINTS[list(line)] + MARGIN) * spacing)]


def _mark_doubt(pen: ImageDraw.ImageDraw, line: Part, spacing: float, *, is_drawn: bool) -> None:
    """Ring the middle of the line, and cross the ring if the line was read as free."""
    ends = _ends(line, spacing)
    x, y = np.reshape(ends, (2, 2)).mean(axis=0)
    radius = spacing / 6
    width = round(spacing / 30)
    pen.line(ends, _DOUBT_COLOUR, width=1)
    box = (x - radius, y - radius, x + radius, y + radius)
    pen.ellipse(box, outline=_DOUBT_COLOUR, width=width)
    if not is_drawn:
        arm = 0.7 * radius
        pen.line((x - arm, y - arm, x + arm, y + arm), _DOUBT_COLOUR, width)
        pen.line((x - arm, y + arm, x + arm, y - arm), _DOUBT_COLOUR, width)
