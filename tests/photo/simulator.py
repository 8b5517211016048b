"""Seeded photos of played sheets. No real sheet has been tried, so these stand in for them."""

import io
import random
import tempfile
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from tests.helpers import random_record, run
from tests.pdf_reading import read_pdf
from tests.photo import wear
from xrsoccer_paper import Rules
from xrsoccer_paper.drawing.png import page_image
from xrsoccer_paper.game import pitch

PIXELS_PER_MM = 7
# Each pen: its colour, its width in millimetres and how evenly it covers the paper.
PENS = [
    ((95, 95, 100), 0.45, 0.55),
    ((120, 120, 125), 0.4, 0.6),
    ((35, 50, 150), 0.35, 0.85),
    ((30, 30, 35), 0.35, 0.85),
    ((40, 120, 70), 0.45, 0.8),
    ((205, 40, 40), 0.9, 0.95),
    ((30, 70, 170), 0.9, 0.95),
]


class Kind(NamedTuple):
    hand: float  # How far a stroke strays, as a part of the spacing.
    tilt: float
    curl: float  # In millimetres.
    shadow: float
    blur: float
    noise: float
    size: tuple[int, int]
    quality: int
    ghost: float  # How much of a line a rubber leaves.
    rings: float
    wear: str = ""


KINDS = {
    "scan": Kind(0.05, 0.004, 0.2, 0.0, 0.6, 2, (1654, 2340), 85, 0.12, 0),
    "phone": Kind(0.055, 0.08, 1.5, 0.35, 0.9, 4, (1500, 2000), 80, 0.15, 0),
    "rings": Kind(0.055, 0.08, 1.5, 0.3, 0.9, 4, (1500, 2000), 80, 0.28, 0.15),
    "rough": Kind(0.08, 0.11, 3.0, 0.55, 1.1, 6, (1200, 1600), 60, 0.22, 0.05),
}
WORN = ["folded", "shadowed", "photocopied", "mirrored", "scribbled", "doodled", "shaky"]
KINDS |= {name: KINDS["phone"]._replace(wear=name) for name in WORN}
KINDS["shaky"] = KINDS["shaky"]._replace(hand=1.5 * KINDS["rough"].hand)


@cache
def printed(*options):
    """The sheet as pixels, and where each of its points is."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.pdf")
        run("sheet", *options, "-o", path)
        [page], data = read_pdf(path), path.read_bytes()
    image = page_image(data, 1, round(max(page.width, page.height) * PIXELS_PER_MM))
    dots = np.array([dot.centre for dot in page.squarish(0.55, 1.0)]) * PIXELS_PER_MM
    (left, top), (right, bottom) = (np.percentile(dots, p, axis=0) for p in (2, 98))
    columns = np.linspace(left, right, pitch.COLUMNS)
    rows = np.linspace(bottom, top, pitch.ROWS)
    return np.array(image), np.array([(x, y) for x in columns for y in rows])


def photo(kind, seed, *, moves=None, options=None, cut=False, size=None):
    """A JPEG, and the lines that are on its sheet."""
    rng = random.Random(f"{kind} {seed}")
    look = KINDS[kind]
    noise = np.random.default_rng(rng.getrandbits(32))
    if look.wear and moves is None:  # From 3 to 200, and half of the games under 25.
        moves = round(3 * (200 / 3) ** rng.random())
    game = random_record(
        Rules(), rng.random(), rng.randint(20, 250) if moves is None else moves
    ).game
    layout = (
        "--template",
        rng.choice(["match", "plain"]),
        "--paper",
        rng.choice(["a4", "letter"]),
    )
    sheet, at = printed(*layout if options is None else options)
    sheet = _played(sheet, at, game, look, rng, noise)
    if look.wear == "folded":
        sheet = wear.folded(sheet, rng)
    if look.wear == "photocopied":
        sheet = wear.photocopied(sheet, rng, noise)
    image = _photographed(sheet, look._replace(size=size or look.size), rng, noise, cut)
    if look.wear == "mirrored":
        image = image[:, ::-1]
    image = Image.fromarray(np.rot90(image, rng.randrange(4)))
    image = image.convert(rng.choice(["RGB"] * 4 + ["L"]))
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=look.quality)
    return jpeg.getvalue(), set(pitch.drawn_lines(game.position.free))


def _played(sheet, at, game, look, rng, noise):
    spacing = abs(at[1, 1] - at[0, 1])
    pens = dict(zip(("home", "away"), rng.choices(PENS, k=2), strict=True))
    layers = {name: np.zeros(sheet.shape[:2], np.uint8) for name in (*pens, "crayon")}

    def astray(place, share=1.0):
        furthest = max(0.2, 2.5 * look.hand) * spacing
        return place + noise.normal(0, share * look.hand * spacing, 2).clip(-furthest, furthest)

    def draw(side, points, pressure):
        width = round(pens[side][1] * PIXELS_PER_MM)
        for start, end in pairwise(points):
            t = np.linspace(0, 1, 9)[:, None]
            bend = astray((start + end) / 2, 1.3)
            curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end
            cv2.polylines(
                layers[side],
                [np.int32(curve * 8)],
                False,
                int(255 * pressure),
                width,
                cv2.LINE_AA,
                3,
            )

    free = game.position.free
    for move in rng.sample(game.moves, min(len(game.moves), 4)):  # Begun, and rubbed out again.
        if ways := pitch.DIRECTIONS_IN[free[move.start]]:
            ends = (move.start, move.start + pitch.STEP[rng.choice(ways)])
            draw(move.player, [astray(at[point]) for point in ends], look.ghost)
    for move in game.moves:
        for stroke in pitch.strokes(move.parts):
            draw(move.player, [astray(at[point]) for point in stroke], rng.uniform(0.75, 1))
        if rng.random() < look.rings:
            radius, width = (
                rng.uniform(0.18, 0.3) * spacing,
                round(pens[move.player][1] * PIXELS_PER_MM),
            )
            cv2.circle(
                layers[move.player],
                np.int32(astray(at[move.ball])),
                int(radius),
                230,
                width,
                cv2.LINE_AA,
            )
    width = round(pens["home"][1] * PIXELS_PER_MM)
    for line, strokes in wear.mistakes(game, at, rng) if look.wear == "scribbled" else ():
        draw("home", [astray(at[point]) for point in line], rng.uniform(0.75, 1))
        cv2.polylines(layers["home"], list(map(np.int32, strokes)), False, 240, width, cv2.LINE_AA)
    if look.wear == "doodled":
        wear.doodle(layers["home"], game, at, width, rng)
    for point in pitch.yellow_points(free):
        cv2.circle(
            layers["crayon"],
            np.int32(astray(at[point], 0.5)),
            int(rng.uniform(0.14, 0.24) * spacing),
            230,
            -1,
        )

    pens["crayon"] = ((130, 130, 130), 0, 0.6) if look.rings else ((250, 220, 30), 0, 0.7)
    grain = cv2.GaussianBlur(noise.random(sheet.shape[:2], np.float32), (0, 0), 0.6)
    inked = sheet
    for name, (colour, _, evenness) in pens.items():
        cover = (layers[name] * (1 - (1 - evenness) * grain * 1.5)).astype(np.uint8)
        tint = cv2.merge(
            [255 - cv2.convertScaleAbs(cover, alpha=1 - part / 255) for part in colour]
        )
        inked = cv2.multiply(inked, tint, scale=1 / 255)
    return inked


def _photographed(sheet, look, rng, noise, cut):
    (width, height), (rows, columns) = look.size, sheet.shape[:2]
    is_scan = not look.shadow
    corners = np.float32([(0, 0), (columns, 0), (columns, rows), (0, rows)])
    scale = min(width / columns, height / rows) * (0.99 if is_scan else rng.uniform(0.75, 0.9))
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(-1, 1) * (1 if is_scan else 9), scale)[:, :2]
    placed = (corners - corners.mean(0)) @ turn.T + noise.uniform(-1, 1, (4, 2)) * look.tilt * width
    placed *= min(1, *(0.5 * np.array(look.size) / abs(placed).max(0)))
    placed += np.array(look.size) / 2
    if cut:  # From a fifth to two fifths of the sheet is outside the picture.
        axis = rng.randrange(2)
        placed[:, axis] += rng.choice([-1, 1]) * rng.uniform(0.4, 0.5) * look.size[axis]
    to_sheet = cv2.getPerspectiveTransform(np.float32(placed), corners)

    x, y = np.meshgrid(np.linspace(0, width, 60), np.linspace(0, height, 80))
    source = cv2.perspectiveTransform(np.dstack([x, y]).astype(np.float32), to_sheet)
    for axis in range(2):
        across, down, phase = noise.uniform(-4, 4, 3)
        wave = np.sin(across * source[..., 0] / columns + down * source[..., 1] / rows + phase)
        source[..., axis] += look.curl * PIXELS_PER_MM * wave
    table = (
        (255, 255, 255) if is_scan else rng.choice([(130, 85, 45), (200, 195, 180), (45, 45, 50)])
    )
    smooth = cv2.GaussianBlur(sheet, (0, 0), max(0.1, 0.4 / scale))
    image = cv2.remap(
        smooth, cv2.resize(source, look.size), None, cv2.INTER_LINEAR, borderValue=table
    )

    shade = np.zeros((80, 60), np.float32)
    axes = (rng.randint(8, 25), rng.randint(20, 50))
    cv2.ellipse(
        shade, (rng.randrange(60), rng.randrange(80)), axes, rng.uniform(0, 180), 0, 360, 1, -1
    )
    shade = cv2.GaussianBlur(shade, (0, 0), rng.uniform(0.5, 6))
    light = (1 - look.shadow * shade) * (1 - 0.5 * look.shadow * x / width)
    lamp = (1, 1, 1) if is_scan else (0.9, rng.uniform(0.8, 0.9), rng.uniform(0.62, 0.88))
    lit = image * cv2.resize(
        np.dstack([light * part for part in lamp]).astype(np.float32), look.size
    )
    lit = wear.under_a_phone(lit, rng) if look.wear == "shadowed" else lit
    lit = cv2.GaussianBlur(lit, (0, 0), look.blur)
    lit += look.noise * noise.standard_normal((height, width, 1), np.float32)
    return lit.clip(0, 255).astype(np.uint8)
