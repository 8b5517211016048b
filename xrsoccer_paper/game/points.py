"""Points, lines and directions as people copy them from a sheet."""

import re
from itertools import pairwise

from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.notation import SEPARATORS, parse_word
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point


def parse_point(text: str) -> Point:
    point = pitch.POINT_NAMED.get(plain(text).strip().lower())
    if point is None:
        raise BadPosition(f"{quoted(text)} is not a point.", "Points run from a1 to m19.")
    return point


def _words(text: str) -> list[str]:
    return re.findall(f"[^{SEPARATORS}]+", re.sub(r"\s*+-\s*", "-", plain(text)))


def parse_points(text: str) -> list[Point]:
    return [parse_point(word) for word in _words(text)]


def parse_lines(text: str) -> list[Part]:
    lines: list[Part] = []
    for word in _words(text):
        path = parse_word(word)
        if path is None or path.form != "points" or len(path.steps) < 2:
            raise BadPosition(
                f"{quoted(word)} is not a line.", "Write it as g10-g11 or g10-g11-h12."
            )
        for start, end in pairwise(parse_point(str(step)) for step in path.steps):
            lines += _straight_run(start, end)
    return lines


def _straight_run(start: Point, end: Point) -> list[Part]:
    steps = pitch.steps_between(start, end)
    step = (end - start) // steps if steps else 0
    run = list(pairwise(range(start, end + step, step))) if step else []
    if not run or run[-1][1] != end or any(pitch.steps_between(a, b) != 1 for a, b in run):
        raise BadPosition(f"No straight line runs from {NAMES[start]} to {NAMES[end]}.")
    if any(a in pitch.GATES and b in pitch.GATES for a, b in run):
        raise BadPosition(f"From {NAMES[start]} to {NAMES[end]} would join two gate points.")
    return run


def parse_direction(text: str) -> Direction:
    move = parse_word(plain(text).strip())
    if move is None or len(move.steps) != 1 or isinstance(move.steps[0], str):
        raise BadPosition(
            f"{quoted(text)} is not a direction.", "Give 0 to 7, or N, NE, E and so on."
        )
    return move.steps[0]
