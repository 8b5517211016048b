"""Points, lines and directions as people copy them from a sheet."""

import re
from itertools import pairwise

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.notation import SEPARATORS, parse_word
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point

_SPACED_JOINER = re.compile(r" ?([-:]) ?")  # As in `g10 : 0 - 1`.
_WORD = re.compile(f"[^{SEPARATORS}]+")


def parse_point(text: str) -> Point:
    point = pitch.POINT_NAMED.get(plain(text).strip().lower())
    if point is None:
        raise BadPosition(Message("lines.not_a_point", text=quoted(text)), Message("lines.points"))
    return point


def _words(text: str) -> list[str]:
    single_spaced = " ".join(plain(text).split())
    return _WORD.findall(_SPACED_JOINER.sub(r"\1", single_spaced))


def parse_points(text: str) -> list[Point]:
    return [parse_point(word) for word in _words(text)]


def parse_lines(text: str, pencil: Point | None = None) -> list[Part]:
    """The lines of runs such as `g10-g11-h12` and `a1-a5`, and of traces such as `g10:012`.

    Bare directions go on from where the last line ended, or at first from `pencil`.
    """
    lines: list[Part] = []
    for word in _words(text):
        name, colon, rest = word.rpartition(":")
        path = parse_word(rest)
        if colon:
            pencil = parse_point(name)
        elif lines:
            _, pencil = lines[-1]
        if path and path.form == "points" and len(path.steps) > 1 and not colon:
            for start, end in pairwise(parse_point(str(step)) for step in path.steps):
                lines += _straight_run(start, end)
        elif path and path.form != "points" and pencil is not None:
            lines += _trace(pencil, [int(step) for step in path.steps], word)
        else:
            raise BadPosition(Message("lines.not_a_line", text=quoted(word)), Message("lines.how"))
    return lines


def _trace(pencil: Point, directions: list[Direction], word: str) -> list[Part]:
    """The lines from `pencil` in each direction in turn. A fault quotes `word`."""
    lines = []
    for direction in directions:
        end = pitch.neighbour(pencil, direction)
        if end is None:
            cause = Message("lines.off_pitch", text=quoted(word), at=NAMES[pencil], digit=direction)
            raise BadPosition(cause)
        lines += _straight_run(pencil, end)
        pencil = end
    return lines


def format_lines(free: bytes) -> str:
    """The drawn lines as a few long traces."""
    unwritten = [empty ^ bits for empty, bits in zip(pitch.EMPTY, free, strict=True)]
    traces = []
    while starts := [point for point in (pitch.CENTRE, *pitch.POINTS) if unwritten[point]]:
        # A trace that starts where an odd number of lines meet saves another.
        point = next((start for start in starts if unwritten[start].bit_count() % 2), starts[0])
        trace = f"{NAMES[point]}:"
        while unwritten[point]:
            direction = pitch.DIRECTIONS_IN[unwritten[point]][0]
            unwritten[point] ^= pitch.BIT_OUT[direction]
            point += pitch.STEP[direction]
            unwritten[point] ^= pitch.BIT_IN[direction]
            trace += str(direction)
        traces.append(trace)
    return " ".join(traces)


def _straight_run(start: Point, end: Point) -> list[Part]:
    """The lines from `start` to `end`, which must share a row, a column or a diagonal."""
    start_column, start_row = pitch.coordinates(start)
    end_column, end_row = pitch.coordinates(end)
    columns = abs(end_column - start_column)
    rows = abs(end_row - start_row)
    is_straight = columns == 0 or rows == 0 or columns == rows
    if start == end or not is_straight:
        raise BadPosition(Message("lines.not_straight", start=NAMES[start], end=NAMES[end]))
    step = (end - start) // max(columns, rows)
    run = list(pairwise(range(start, end + step, step)))
    if any(a in pitch.GATES and b in pitch.GATES for a, b in run):
        raise BadPosition(Message("lines.within_gate", start=NAMES[start], end=NAMES[end]))
    return run


def parse_direction(text: str) -> Direction:
    move = parse_word(plain(text).strip())
    if move is None or len(move.steps) != 1 or isinstance(move.steps[0], str):
        advice = "Give 0 to 7, or N, NE, E and so on."
        raise BadPosition(f"{quoted(text)} is not a direction.", advice)
    return move.steps[0]
