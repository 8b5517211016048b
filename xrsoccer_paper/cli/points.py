"""Points, lines and directions as options give them."""

import re
from itertools import pairwise

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.cli.options import Parsed
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.notation import parse_word
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point


def parse_point(text: str) -> Point:
    point = pitch.POINT_NAMED.get(plain(text).strip().lower())
    if point is None:
        raise WrongCall(f"{quoted(text)} is not a point.", "Points run from a1 to m19.")
    return point


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", re.sub(r"\s*+-\s*", "-", plain(text)))


def _points(text: str) -> list[Point]:
    return [parse_point(word) for word in _words(text)]


def _lines(text: str) -> list[Part]:
    lines: list[Part] = []
    for word in _words(text):
        path = parse_word(word)
        if path is None or len(path.points) < 2:
            raise WrongCall(f"{quoted(word)} is not a line.", "Write it as g10-g11 or g10-g11-h12.")
        for start, end in pairwise(map(parse_point, path.points)):
            lines += _straight_run(start, end)
    return lines


def _straight_run(start: Point, end: Point) -> list[Part]:
    steps = pitch.steps_between(start, end)
    run = (
        list(pairwise(range(start, end + (end - start) // steps, (end - start) // steps)))
        if steps
        else []
    )
    if not run or run[-1][1] != end or any(pitch.direction_between(*line) is None for line in run):
        raise WrongCall(f"No straight line runs from {NAMES[start]} to {NAMES[end]}.")
    if any(a in pitch.GATES and b in pitch.GATES for a, b in run):
        raise WrongCall(f"From {NAMES[start]} to {NAMES[end]} would join two gate points.")
    return run


def _direction(text: str) -> Direction:
    move = parse_word(plain(text).strip())
    if move is None or len(move.directions) != 1:
        raise WrongCall(
            f"{quoted(text)} is not a direction.", "Give 0 to 7, or N, NE, E and so on."
        )
    return move.directions[0]


POINT = Parsed("point", parse_point)
POINTS = Parsed("points", _points)
LINES = Parsed("lines", _lines)
DIRECTION = Parsed("direction", _direction)
