"""Which gate is which. The rank numbers tell, in any language."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game.pitch import FILES, RANKS
from xrsoccer_paper.photo.ink import Array, blurred
from xrsoccer_paper.photo.strokes import MARGIN, SCALE

_TYPE_SIZES = (7, 8.5, 10, 12, 14.5, 17)  # In pixels: from a poster to a small spacing.
_REACH = SCALE // 3  # Above and below a rank.
_CLEAR_LEAD = 0.03


def is_upside_down(ink: Array) -> bool | None:
    """None if the numbers cannot be read."""
    upright, turned = (
        _likeness(blurred(np.ascontiguousarray(way), 0.7)) for way in (ink, ink[::-1, ::-1])
    )
    return None if abs(upright - turned) < _CLEAR_LEAD else turned > upright


def _likeness(ink: Array) -> float:
    """How well the margins match the numbers, at the size and the distance that suit them best."""
    right = (MARGIN + FILES - 1) * SCALE
    fits = []
    for size in _TYPE_SIZES:
        sides = []
        for left in (0, right):
            rows = []
            for rank in range(1, RANKS + 1):
                middle = (MARGIN + RANKS - rank) * SCALE
                margin = ink[middle - _REACH : middle + _REACH, left : left + MARGIN * SCALE]
                rows.append(
                    cv2.matchTemplate(margin, _number(rank, size), cv2.TM_CCOEFF_NORMED).max(axis=0)
                )
            sides.append(cv2.dilate(np.array(rows), np.ones((1, 5), np.uint8)).mean(axis=0).max())
        fits.append(sum(sides) / 2)
    return float(max(fits))


@cache
def _number(rank: int, size: float) -> Array:
    fine, width, height = 4, round(1.5 * size), round(1.3 * size)
    image = Image.new("L", (fine * width, fine * height))
    font = ImageFont.truetype(open_sans_path("regular"), round(fine * size))
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), str(rank), 255, font, "mm")
    return blurred(np.asarray(image.reduce(fine), np.float32) / 255, 1.1)
