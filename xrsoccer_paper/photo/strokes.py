"""On the straightened sheet: how strongly each of the 890 lines is drawn, and which way is up."""

from functools import cache
from itertools import product

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import COLUMNS, ROWS
from xrsoccer_paper.photo.ink import Array, blurred, sample
from xrsoccer_paper.photo.lattice import POINTS

SCALE, MARGIN = 48, 1  # Pixels to a spacing, and spacings round the pitch.
LINES = list(pitch.drawn_lines(bytes(len(pitch.POINTS))))

_ACROSS, _ALONG = 1.8, 2.6  # The ridge filter's reach, in pixels.
_WHOLE = np.array([0, *np.linspace(0.2, 0.8, 11), 1])  # Stations along a line.
_INNER = np.arange(1, 12)  # Nearer to a point, other lines crowd in.
_FURTHEST = 0.37  # That a stroke strays at those, in spacings.
_CREASE_SLOPES, _CREASE_DEPTH = np.linspace(-0.05, 0.05, 21), 1.25  # Its depth varies.
_STRAYS = np.linspace(-0.36, 0.36, 19)  # Of a stroke's ends, in spacings.
_BENDS = np.linspace(-0.12, 0.12, 7)
_WEAKEST = slice(1, 4)  # The stations that decide: a line is as good as its poor stretch.
_STRAY_COST = 2.2
_TYPE_SIZES = (7, 8.5, 10, 12, 14.5, 17)  # In pixels: from a poster to a small spacing.
_REACH = SCALE // 3  # Above and below a rank.
_CLEAR_LEAD = 0.03


def traced(ink: Array) -> tuple[Array, Array]:
    """For each of `LINES`, the ink along the best gently bent path, and that path in pixels."""
    start, end, bend = np.array(list(product(_STRAYS, _STRAYS, _BENDS))).T[..., None]
    courses = start + (end - start) * _WHOLE + 4 * bend * _WHOLE * (1 - _WHOLE)
    strays = (courses[:, _INNER] ** 2).mean(axis=1) + ((end - start)[:, 0] / 2) ** 2
    gentle = abs(courses[:, _INNER]).max(axis=1) < _FURTHEST
    asides = np.rint(courses[gentle] * SCALE).astype(int)
    discount = np.exp(-_STRAY_COST * strays[gentle])
    offsets = np.arange(-SCALE // 2, SCALE // 2 + 1)

    starts, ends = (POINTS[list(points)] for points in zip(*LINES, strict=True))
    found, paths = np.zeros(len(LINES)), np.zeros((len(LINES), len(_WHOLE), 2))
    for way in np.unique(ends - starts, axis=0):
        chosen = ((ends - starts) == way).all(axis=1)
        along = way / np.hypot(*way)
        across = np.array([-along[1], along[0]])
        ridges = _ridges(ink, along, across)
        if not way.all():
            ridges -= _creases(ridges) if way[0] else _creases(ridges.T).T
        middles = (starts[chosen, None] + MARGIN + _WHOLE[:, None] * way) * SCALE
        bands = sample(ridges, middles[:, :, None] + offsets[:, None] * across)
        on_paths = np.sort(bands[:, _INNER, asides[:, _INNER] - offsets[0]], axis=2)
        merits = on_paths[..., _WEAKEST].mean(axis=2) * discount
        found[chosen] = merits.max(axis=1)
        paths[chosen] = middles + asides[merits.argmax(axis=1), :, None] * across
    return found, paths


def _creases(ridges: Array) -> Array:
    """What runs straight from margin to margin, as a fold or a copier's streak does, and no pen."""
    near = cv2.dilate(ridges, np.ones((5, 1), np.uint8))[:, ::8]
    rows, columns = np.indices(near.shape)
    found: Array = np.zeros_like(near)
    for slope in _CREASE_SLOPES:
        rise = np.rint(8 * slope * columns).astype(int)
        runs = near[(rows + rise) % len(near), columns]
        # A long game fills whole ranks, but leaves the paper beyond their numbers bare.
        in_margins = np.minimum(runs[:, :3].mean(axis=1), runs[:, -2:].mean(axis=1))
        all_along = np.minimum(np.percentile(runs, 15, axis=1), _CREASE_DEPTH * in_margins)
        found = np.maximum(found, all_along[(rows - rise) % len(near)])
    return np.repeat(_CREASE_DEPTH * (found - np.median(found)).clip(0), 8, axis=1)


def _ridges(ink: Array, along: Array, across: Array) -> Array:
    """Ink that runs this way, with paper on either side of it."""
    grid = np.dstack(np.meshgrid(*[np.arange(-9, 10)] * 2))
    aside, ahead = (grid @ across / _ACROSS) ** 2, (grid @ along / _ALONG) ** 2
    kernel = (1 - aside) * np.exp(-(aside + ahead) / 2)
    return cv2.filter2D(ink, -1, (kernel / kernel[kernel > 0].sum()).astype(np.float32))


def upright(ink: Array) -> tuple[int, int] | None:
    """The signs of x and y that undo a half turn or a mirror, or None if that is unclear.

    The rank numbers tell, in any language.
    """
    *_, (second, _), (best, signs) = sorted(
        (_likeness(blurred(np.ascontiguousarray(ink[::y, ::x]), 0.7)), (x, y))
        for x, y in product((1, -1), repeat=2)
    )
    return signs if best - second >= _CLEAR_LEAD else None


def _likeness(ink: Array) -> float:
    """How well the margins match the numbers, at the size and the distance that suit them best."""
    right = (MARGIN + COLUMNS - 1) * SCALE
    fits = []
    for size in _TYPE_SIZES:
        sides = []
        for left in (0, right):
            rows = []
            for rank in range(1, ROWS + 1):
                middle = (MARGIN + ROWS - rank) * SCALE
                margin = ink[middle - _REACH : middle + _REACH, left : left + MARGIN * SCALE]
                matches = cv2.matchTemplate(margin, _number(rank, size), cv2.TM_CCOEFF_NORMED)
                rows.append(matches.max(axis=0))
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
