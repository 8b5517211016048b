"""The stages in order: find the gates, place the points, weigh each line, and use the rules."""

from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np
from PIL import Image

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.pitch import COLUMNS, ROWS
from xrsoccer_paper.photo.clutter import find_clutter, shadow_edges
from xrsoccer_paper.photo.deciding import FoundLines, decide, looks_drawn
from xrsoccer_paper.photo.gates import gate_pairs
from xrsoccer_paper.photo.ink import Array, blurred, ink_of, sample, square
from xrsoccer_paper.photo.lattice import POINTS, Lattice, fit
from xrsoccer_paper.photo.loading import Photo
from xrsoccer_paper.photo.orientation import upright_signs
from xrsoccer_paper.photo.strokes import MARGIN, SCALE, trace_strokes

_MOST_TRIES = 8
_SMALLEST_SPACING = 20  # In pixels.
_FEWEST_FOUND = 130  # With fewer of its points, it is no pitch.
_MOST_UNSEEN = 5
_FAINTEST_POINT = 0.03
_AS_GOOD_AS_BLURRED = 0.85
_OUTLINE = np.array([(-1, -1), (COLUMNS, -1), (COLUMNS, ROWS), (-1, ROWS)], float)


def read_photo(photo: Photo) -> tuple[FoundLines, Image.Image]:
    """As `read_sheet`, but a refusal says which of several pages it is about."""
    try:
        return read_sheet(photo.image)
    except Fault as fault:
        if photo.which_page:
            fault.suggestions.insert(0, photo.which_page)
        raise


def read_sheet(photo: Image.Image) -> tuple[FoundLines, Image.Image]:
    """Return the reading, and the straightened photo that it was made from."""
    grey = np.asarray(photo.convert("L"))
    lattice = _only_pitch(grey)
    if _spacing(lattice) < _SMALLEST_SPACING:
        raise refusal("too-blurred")
    signs = upright_signs(_flat_ink(grey, lattice))
    if signs is None:
        raise refusal("too-blurred")
    lattice = lattice.flipped(*signs)
    ink = _flat_ink(grey, lattice)
    strengths, paths = trace_strokes(ink)
    clutter = find_clutter(ink, paths, looks_drawn(strengths))
    edges = shadow_edges(lattice.straightened(grey, SCALE, MARGIN))
    reading = decide(strengths, clutter, edges)
    if not reading.is_legible:
        raise refusal("too-doubtful")
    return reading, Image.fromarray(lattice.straightened(np.asarray(photo), 2 * SCALE, MARGIN))


def refusal(code: str) -> Fault:
    """Why a picture cannot be read, with advice on the next one."""
    key = code.replace("-", "_")
    return Fault(code, Message(f"photo.{key}"), Message(f"photo.if_{key}"))


def _only_pitch(grey: Array) -> Lattice:
    """Return the one whole pitch in the picture, or refuse the picture."""
    ink = ink_of(grey, widest=max(grey.shape) // 40)
    pitches: list[Lattice] = []
    trouble = "no-pitch"

    def is_new(gates: Array) -> bool:
        return not any(_has_a_gate_on(found, gates) for found in pitches)

    def likely_gates() -> Iterator[Array]:
        yield from islice(filter(is_new, gate_pairs(ink)), _MOST_TRIES)
        if not pitches:  # After a winning goal, a printed ball is a ring in a diamond's place.
            rings_filled = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, square(max(grey.shape) // 180))
            yield from islice(filter(is_new, gate_pairs(rings_filled)), _MOST_TRIES)

    for gates in likely_gates():
        lattice = fit(ink, gates)
        if lattice is None:
            continue
        places = lattice.in_picture(POINTS)
        is_pitch = len(lattice.known) >= _FEWEST_FOUND
        is_inside = ((places >= 0) & (places < grey.shape[::-1])).all()
        if is_pitch and is_inside and _unseen_points(_flat_ink(grey, lattice)) <= _MOST_UNSEEN:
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


def _has_a_gate_on(lattice: Lattice, gates: Array) -> bool:
    """Tell whether the middle of either gate lies on a pitch that has been found."""
    outline = lattice.in_picture(_OUTLINE).astype(np.float32)
    middles = (gates[1].tolist(), gates[4].tolist())
    return any(cv2.pointPolygonTest(outline, middle, measureDist=False) >= 0 for middle in middles)


def _spacing(lattice: Lattice) -> float:
    """Return the mean distance from one column to the next, in pixels."""
    places = lattice.in_picture(POINTS)
    return float(np.linalg.norm(places[ROWS:] - places[:-ROWS], axis=1).mean())


def _is_black_and_white(grey: Array) -> bool:
    """On pure white, the only greys are the edges of black marks, from making it smaller."""
    black, greys, _, white = np.histogram(grey, (0, 64, 192, 250, 256))[0]
    return bool(white > 0.8 * grey.size and greys < 1.5 * black)


def _is_blurred(ink: Array) -> bool:
    """There are marks, but more blur hardly changes them."""
    sharp = np.percentile(blurred(ink, 1), 99.7)
    soft = np.percentile(blurred(ink, 3), 99.7)
    return bool(sharp > _FAINTEST_POINT and soft > _AS_GOOD_AS_BLURRED * sharp)


def _flat_ink(grey: Array, lattice: Lattice) -> Array:
    return ink_of(lattice.straightened(grey, SCALE, MARGIN), widest=SCALE * 2 // 3)


def _unseen_points(ink: Array) -> int:
    """Count the points that show neither their print nor a line over it."""
    near = cv2.dilate(blurred(ink, 1.5), square(9))
    is_seen = sample(near, (POINTS + MARGIN) * SCALE) > _FAINTEST_POINT
    return int((~is_seen).sum())
