"""Points, lines and directions as people copy them from a sheet."""

import re
from itertools import pairwise

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.notation import SEPARATORS, parse_word
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point


def parse_point(text: str) -> Point:
    point = pitch.POINT_NAMED.get(plain(text).strip().lower())
    if point is None:
        raise BadPosition(Message("lines.not_a_point", text=quoted(text)), Message("lines.points"))
    return point


def _words(text: str) -> list[str]:
    closed_up = re.sub(r" ?([-:]) ?", r"\1", " ".join(plain(text).split()))
    return re.findall(f"[^{SEPARATORS}]+", closed_up)


def parse_points(text: str) -> list[Point]:
    return [parse_point(word) for word in _words(text)]


def parse_lines(text: str, pencil: Point | None = None) -> list[Part]:
    """Runs such as `g10-g11-h12` and `a1-a5`, and traces such as `g10:012`.

    Bare directions go on from where the last line ended, or at first from `pencil`.
    """
    lines: list[Part] = []
    for word in _words(text):
        name, colon, rest = word.rpartition(":")
        path = parse_word(rest)
        pencil = parse_point(name) if colon else lines[-1][1] if lines else pencil
        if path and path.form == "points" and len(path.steps) > 1 and not colon:
            for start, end in pairwise(parse_point(str(step)) for step in path.steps):
                lines += _straight_run(start, end)
        elif path and path.form != "points" and pencil is not None:
            for step in map(int, path.steps):
                if (to := pitch.neighbour(pencil, step)) is None:
                    way = {"at": NAMES[pencil], "digit": step}
                    raise BadPosition(Message("lines.off_pitch", text=quoted(word), **way))
                lines += _straight_run(pencil, to)
                pencil = to
        else:
            raise BadPosition(Message("lines.not_a_line", text=quoted(word)), Message("lines.how"))
    return lines


def format_lines(free: bytes) -> str:
    """The drawn lines as a few long traces."""
    left = [empty ^ bits for empty, bits in zip(pitch.EMPTY, free, strict=True)]
    traces = []
    while starts := [point for point in (pitch.CENTRE, *pitch.POINTS) if left[point]]:
        # A trace that starts where an odd number of lines meet saves another.
        point = next((start for start in starts if left[start].bit_count() % 2), starts[0])
        traces.append(f"{NAMES[point]}:")
        while left[point]:
            direction = pitch.DIRECTIONS_IN[left[point]][0]
            left[point] ^= pitch.BIT_OUT[direction]
            point += pitch.STEP[direction]
            left[point] ^= pitch.BIT_IN[direction]
            traces[-1] += str(direction)
    return " ".join(traces)


def _straight_run(start: Point, end: Point) -> list[Part]:
    steps = pitch.steps_between(start, end)
    step = (end - start) // steps if steps else 0
    run = list(pairwise(range(start, end + step, step))) if step else []
    if not run or run[-1][1] != end or any(pitch.steps_between(a, b) != 1 for a, b in run):
        raise BadPosition(Message("lines.not_straight", start=NAMES[start], end=NAMES[end]))
    if any(a in pitch.GATES and b in pitch.GATES for a, b in run):
        raise BadPosition(Message("lines.within_gate", start=NAMES[start], end=NAMES[end]))
    return run


def parse_direction(text: str) -> Direction:
    move = parse_word(plain(text).strip())
    if move is None or len(move.steps) != 1 or isinstance(move.steps[0], str):
        advice = "Give 0 to 7, or N, NE, E and so on."
        raise BadPosition(f"{quoted(text)} is not a direction.", advice)
    return move.steps[0]
