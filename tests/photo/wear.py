"""What befalls a sheet besides the game. Strokes are arrays of places, in the sheet's pixels."""

import cv2
import numpy as np

from xrsoccer_paper.game import pitch


def mistakes(game, at, rng):
    """Lines that were never played, as pairs of points, each with the strokes that cancel it."""
    spacing = abs(at[1, 1] - at[0, 1])
    free = game.position.free
    for move in rng.sample(game.moves, min(len(game.moves), rng.randint(1, 3))):
        if not (ways := pitch.DIRECTIONS_IN[free[move.start]]):
            continue
        line = (move.start, move.start + pitch.STEP[rng.choice(ways)])
        start, end = at[list(line)]
        along = (end - start) / np.hypot(*(end - start)) * spacing
        across = along[::-1] * (1, -1)
        if rng.random() < 0.5:
            middle = start + (end - start) * rng.uniform(0.4, 0.6)
            arm = rng.uniform(0.13, 0.24)
            arms = [arm * (along * slant * rng.uniform(0.7, 1.2) + across) for slant in (1, -1)]
            yield line, [np.array([middle - way, middle + way]) for way in arms]
        else:
            steps = np.linspace(0.15, 0.85, rng.randint(6, 12))
            reach = rng.uniform(0.1, 0.2)
            zigzag = [
                start + (end - start) * step + across * reach * (-1) ** n * rng.uniform(0.6, 1.3)
                for n, step in enumerate(steps)
            ]
            yield line, [np.array(zigzag)]


def doodle(layer, game, at, width, rng):
    """Numbers beside the first moves, and a few faces, stars, spirals and words."""
    spacing = abs(at[1, 1] - at[0, 1])

    def write(text, place, height):
        font = cv2.FONT_HERSHEY_SIMPLEX
        size = cv2.getFontScaleFromHeight(font, round(height * spacing))
        cv2.putText(layer, text, np.int32(place), font, size, 220, 1, cv2.LINE_AA)

    for number, move in enumerate(game.moves[: rng.randint(5, 30)], 1):
        aside = np.array([rng.uniform(-0.5, 0.3), rng.uniform(-0.2, 0.5)]) * spacing
        write(str(number), at[move.ball] + aside, rng.uniform(0.25, 0.4))
    turn = np.linspace(0, 2 * np.pi, 60)
    ring = np.stack([np.cos(turn), np.sin(turn)], axis=1)
    shapes = [
        [ring, 0.6 * ring[5:25], 0.1 * ring - (0.35, 0.3), 0.1 * ring + (0.35, -0.3)],
        [ring[[0, 24, 47, 12, 35, 0]]],
        [np.concatenate([ring] * 3) * np.linspace(0.1, 1, 180)[:, None]],
    ]
    for _ in range(rng.randint(1, 3)):
        centre = np.array([rng.uniform(at[:, axis].min(), at[:, axis].max()) for axis in (0, 1)])
        spin = cv2.getRotationMatrix2D((0, 0), rng.uniform(-40, 40), rng.uniform(0.5, 1.2))[:, :2]
        strokes = [np.int32(centre + stroke @ spin * spacing) for stroke in rng.choice(shapes)]
        cv2.polylines(layer, strokes, False, 220, width, cv2.LINE_AA)
    write(rng.choice(["GOAL!", "ha ha", "I win"]), rng.choice(at), rng.uniform(0.4, 0.7))


def folded(sheet, rng):
    """In four and opened again: two creases, and quarters that slope and catch the light apart."""
    rows, columns = sheet.shape[:2]
    x, y = np.meshgrid(np.arange(columns, dtype=np.float32), np.arange(rows, dtype=np.float32))
    light = np.ones_like(x)
    source = [x, y]
    for axis, (across, along) in enumerate([(x, y), (y, x)]):
        beside = across - rng.uniform(0.48, 0.52) * across.max()
        beside += rng.uniform(-0.015, 0.015) * (along - along.max() / 2)
        groove = np.exp(-((beside / rng.uniform(1.5, 4)) ** 2))
        depth = rng.uniform(0.1, 0.3) * (1 + 0.3 * np.sin(along / rng.uniform(30, 150)))
        light *= (1 - depth * groove) * (1 - rng.uniform(0.03, 0.18) * (beside > 0))
        source[1 - axis] = source[1 - axis] + rng.uniform(-0.025, 0.025) * abs(beside)
        source[axis] = source[axis] + rng.uniform(-0.02, 0.02) * abs(beside)
    lit = (sheet * light[..., None]).astype(np.uint8)
    return cv2.remap(lit, *source, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def photocopied(sheet, rng, noise):
    """Grey, harder and a little fatter, with specks of toner and a streak from the drum."""
    grey = cv2.GaussianBlur(cv2.cvtColor(sheet, cv2.COLOR_RGB2GRAY), (0, 0), 0.9)
    grain = cv2.GaussianBlur(noise.standard_normal(grey.shape, np.float32), (0, 0), 0.8)
    black = rng.uniform(60, 130)
    white = rng.uniform(225, 245)
    copy = ((grey + 20 * grain - black) * 235 / (white - black) + 20).clip(20, 255)
    rows, columns = copy.shape
    for _ in range(rng.randint(100, 600)):
        place = (rng.randrange(columns), rng.randrange(rows))
        cv2.circle(copy, place, rng.choice([0, 1, 1, 2]), rng.uniform(30, 150), -1)
    left = rng.randrange(columns)
    copy[:, left : left + rng.randint(1, 4)] *= rng.uniform(0.8, 0.95)
    return cv2.cvtColor(copy.astype(np.uint8), cv2.COLOR_GRAY2RGB)


def under_a_phone(image, rng):
    """The hard shadow of a phone and the arm that holds it, often square to the sheet."""
    height, width = image.shape[:2]
    shade = np.zeros((height, width), np.float32)
    centre = (rng.uniform(0.25, 0.75) * width, rng.uniform(0.35, 0.8) * height)
    angle = rng.choice([0, 45, 90]) + rng.uniform(-12, 12)
    outline = cv2.boxPoints((centre, (0.3 * width, 0.6 * width), angle))
    cv2.fillPoly(shade, [np.int32(outline)], 1)
    cv2.line(shade, np.int32(centre), (rng.randrange(width), height), 1, width // 8)
    shade = cv2.GaussianBlur(shade, (0, 0), rng.uniform(0.8, 4))
    return image * (1 - rng.uniform(0.4, 0.65) * shade[..., None])
