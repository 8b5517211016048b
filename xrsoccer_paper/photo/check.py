"""The reading, drawn over the straightened photo."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game.pitch import FILES, Part
from xrsoccer_paper.photo.deciding import Reading
from xrsoccer_paper.photo.lattice import POINTS
from xrsoccer_paper.photo.strokes import MARGIN

_READ, _DOUBTFUL = (0, 200, 120, 110), (235, 0, 120, 255)


def check_picture(reading: Reading, photo: Image.Image, language: Language) -> bytes:
    spacing = photo.width / (FILES - 1 + 2 * MARGIN)
    picture = Image.new("RGB", (photo.width, round(photo.height + spacing / 2)), "white")
    picture.paste(photo)
    pen = ImageDraw.Draw(picture, "RGBA")

    def ends(line: Part) -> list[float]:
        return [float(n) for n in np.ravel((POINTS[list(line)] + MARGIN) * spacing)]

    for line in reading.lines:
        pen.line(ends(line), _READ, round(spacing / 7))
    for line in reading.doubtful:
        x, y = np.reshape(ends(line), (2, 2)).mean(axis=0)
        r, width = spacing / 6, round(spacing / 30)
        pen.line(ends(line), _DOUBTFUL, 1)
        pen.ellipse((x - r, y - r, x + r, y + r), outline=_DOUBTFUL, width=width)
        for slant in () if line in reading.lines else (0.7 * r, -0.7 * r):
            pen.line((x - 0.7 * r, y - slant, x + 0.7 * r, y + slant), _DOUBTFUL, width)
    font = ImageFont.truetype(open_sans_path("regular"), round(spacing / 4))
    key = language.say(Message("photo.key"))
    pen.text((spacing / 4, photo.height + spacing / 4), key, "black", font, "lm")
    picture.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
