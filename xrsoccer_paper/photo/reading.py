"""The stages in order: find the gates, place the points, weigh each line, and use the rules."""

import io
from itertools import islice

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.game.pitch import COLUMNS, ROWS, Part
from xrsoccer_paper.photo.clutter import clutter, shadow_edges
from xrsoccer_paper.photo.deciding import FoundLines, decide, looks_drawn
from xrsoccer_paper.photo.gates import gate_pairs
from xrsoccer_paper.photo.ink import Array, blurred, ink_of, sample
from xrsoccer_paper.photo.lattice import POINTS, Lattice, fit
from xrsoccer_paper.photo.strokes import MARGIN, SCALE, traced, upright

_MOST_TRIES = 8
_SMALLEST_SPACING = 20  # In pixels.
_FEWEST_FOUND = 130  # With fewer of its points, it is no pitch.
_MOST_UNSEEN = 5
_FAINTEST_POINT = 0.03
_AS_GOOD_AS_BLURRED = 0.85
_READ, _DOUBTFUL = (0, 200, 120, 110), (235, 0, 120, 255)


def read_sheet(photo: Image.Image) -> tuple[FoundLines, Image.Image]:
    """The reading, and the straightened photo that it was made from."""
    grey = np.asarray(photo.convert("L"))
    lattice = _only_pitch(grey)
    places = lattice.in_picture(POINTS)
    if np.linalg.norm(places[ROWS:] - places[:-ROWS], axis=1).mean() < _SMALLEST_SPACING:
        raise refusal("too-blurred")
    if not (signs := upright(_flat_ink(grey, lattice))):
        raise refusal("too-blurred")
    lattice = lattice.flipped(*signs)
    strengths, paths = traced(ink := _flat_ink(grey, lattice))
    edges = shadow_edges(lattice.straightened(grey, SCALE, MARGIN))
    reading = decide(strengths, *clutter(ink, paths, looks_drawn(strengths)), edges)
    if not reading.is_legible:
        raise refusal("too-doubtful")
    return reading, Image.fromarray(lattice.straightened(np.asarray(photo), 2 * SCALE, MARGIN))


def refusal(code: str) -> Fault:
    """Why a picture cannot be read, with advice on the next one."""
    key = code.replace("-", "_")
    return Fault(code, Message(f"photo.{key}"), Message(f"photo.if_{key}"))


def _only_pitch(grey: Array) -> Lattice:
    ink = ink_of(grey, max(grey.shape) // 40)
    pitches: list[Lattice] = []
    trouble = "no-pitch"

    def is_new(gates: Array) -> bool:
        corners = np.array([(-1, -1), (COLUMNS, -1), (COLUMNS, ROWS), (-1, ROWS)], float)
        outlines = (found.in_picture(corners).astype(np.float32) for found in pitches)
        middles = [tuple(map(float, gates[index])) for index in (1, 4)]
        return all(
            cv2.pointPolygonTest(o, middle, False) < 0 for o in outlines for middle in middles
        )

    for gates in islice(filter(is_new, gate_pairs(ink)), _MOST_TRIES):
        if not (lattice := fit(ink, gates)):
            continue
        places, is_pitch = lattice.in_picture(POINTS), len(lattice.known) >= _FEWEST_FOUND
        is_inside = ((places >= 0) & (places < grey.shape[::-1])).all()
        if is_pitch and is_inside and (~_seen(_flat_ink(grey, lattice))).sum() <= _MOST_UNSEEN:
            pitches.append(lattice)
        elif is_inside and _is_black_and_white(grey):
            trouble = "no-dots"
        elif is_pitch:
            trouble = "cut-off"
    if not pitches:
        raise refusal("too-blurred" if _is_blurred(ink) else trouble)
    if len(pitches) > 1:
        raise refusal("several-pitches")
    return pitches[0]


def _is_black_and_white(grey: Array) -> bool:
    """On pure white, the only greys are the edges of black marks, from making it smaller."""
    black, greys, _, white = np.histogram(grey, (0, 64, 192, 250, 256))[0]
    return bool(white > 0.8 * grey.size and greys < 1.5 * black)


def _is_blurred(ink: Array) -> bool:
    """There are marks, but more blur hardly changes them."""
    sharp, soft = (np.percentile(blurred(ink, sigma), 99.7) for sigma in (1, 3))
    return bool(sharp > _FAINTEST_POINT and soft > _AS_GOOD_AS_BLURRED * sharp)


def _flat_ink(grey: Array, lattice: Lattice) -> Array:
    return ink_of(lattice.straightened(grey, SCALE, MARGIN), SCALE * 2 // 3)


def _seen(ink: Array) -> Array:
    """Whether there is a dot, or a line over it, at each point."""
    near = cv2.dilate(blurred(ink, 1.5), np.ones((9, 9), np.uint8))
    return sample(near, (POINTS + MARGIN) * SCALE) > _FAINTEST_POINT


def check_picture(reading: FoundLines, photo: Image.Image, language: Language) -> bytes:
    """The reading, drawn over the straightened photo."""
    spacing = photo.width / (COLUMNS - 1 + 2 * MARGIN)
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
