"""Which way up the straightened sheet lies. The numbers of its rows tell, in any language."""

from functools import cache
from itertools import product

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game.pitch import COLUMNS, ROWS
from xrsoccer_paper.photo.ink import Array, blurred
from xrsoccer_paper.photo.strokes import MARGIN, SCALE

_TYPE_SIZES = (7, 8.5, 10, 12, 14.5, 17)  # In pixels: from a poster to a small spacing.
_REACH = SCALE // 3  # Above and below a row.
_CLEAR_LEAD = 0.03
_OVERSAMPLING = 4


def upright_signs(ink: Array) -> tuple[int, int] | None:
    """Return the signs of x and y that undo a half turn or a mirror, or None if that is unclear."""
    likeness = {}
    for x, y in product((1, -1), repeat=2):
        flipped = np.ascontiguousarray(ink[::y, ::x])
        likeness[x, y] = _likeness(blurred(flipped, 0.7))
    best, second, *_ = sorted(likeness, key=lambda signs: -likeness[signs])
    if likeness[best] - likeness[second] < _CLEAR_LEAD:
        return None
    return best


def _likeness(ink: Array) -> float:
    """Return how well the two margins match the numbers, at the size that suits them best."""
    left = ink[:, : MARGIN * SCALE]
    right = ink[:, (MARGIN + COLUMNS - 1) * SCALE :]
    return float(max((_match(left, size) + _match(right, size)) / 2 for size in _TYPE_SIZES))


def _match(margin: Array, size: float) -> float:
    """Return how well a margin matches the numbers, at the distance that suits them best."""
    matches = []
    for row in range(1, ROWS + 1):
        middle = (MARGIN + ROWS - row) * SCALE
        patch = margin[middle - _REACH : middle + _REACH]
        by_place = cv2.matchTemplate(patch, _printed(row, size), cv2.TM_CCOEFF_NORMED)
        matches.append(by_place.max(axis=0))
    with_leeway = cv2.dilate(np.array(matches), np.ones((1, 5), np.uint8))
    best: float = with_leeway.mean(axis=0).max()
    return best


@cache
def _printed(number: int, size: float) -> Array:
    width = round(1.5 * size)
    height = round(1.3 * size)
    image = Image.new("L", (_OVERSAMPLING * width, _OVERSAMPLING * height))
    font = ImageFont.truetype(open_sans_path("regular"), round(_OVERSAMPLING * size))
    middle = (image.width / 2, image.height / 2)
    ImageDraw.Draw(image).text(middle, str(number), fill=255, font=font, anchor="mm")
    return blurred(np.asarray(image.reduce(_OVERSAMPLING), np.float32) / 255, 1.1)
