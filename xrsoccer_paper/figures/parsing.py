"""The parts of a request for a diagram, as people write them."""

import re
from itertools import pairwise
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.drawing.paper import parse_length
from xrsoccer_paper.drawing.text import printable
from xrsoccer_paper.figures.diagrams.scene import Split
from xrsoccer_paper.figures.view import Window
from xrsoccer_paper.game.pitch import Part, Point, coordinates
from xrsoccer_paper.game.points import parse_point

_PIXELS = (200, 3000)
_SECONDS = (0.02, 60)  # Browsers slow down a GIF that asks for less.


def parse_range(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"([0-9]{1,6})(?: *(-|\.\.) *([0-9]{1,6})?)?", plain(text).strip())
    if not found:
        raise WrongCall(f"{quoted(text)} is not a range.", "Write 10-24, or 10- for the rest.")
    first, last = int(found[1]), found[3] if found[2] else found[1]
    if first < 1 or (last and int(last) < first):
        raise WrongCall(f"{quoted(text)} holds no move.", "Count from 1, the earlier move first.")
    return first, int(last) if last else None


def parse_split(text: str) -> Split:
    if text.lower() in ("goal", "goals"):
        return "goal"
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch("0*[1-9][0-9]{0,5}", word) for word in words):
        advice = "Give a number of moves, or goal, or the last move of each figure, as in 5,6,16."
        raise WrongCall(f"{quoted(text)} is no way to split.", advice)
    return tuple(map(int, words)) if "," in text or words[1:] else int(words[0])


def parse_mark(text: str) -> tuple[Point, str]:
    name, _, letters = text.partition("=")
    if not 1 <= len(letters := printable(letters).strip()) <= 3:
        advice = "Give a point and one to three characters, as in h12=A."
        raise WrongCall(f"{quoted(text)} is not a mark.", advice)
    return parse_point(name), letters


def parse_arrow(text: str) -> list[Part]:
    arrows = list(pairwise(map(parse_point, plain(text).split("-"))))
    if not arrows or any(start == end for start, end in arrows):
        raise WrongCall(f"{quoted(text)} is not an arrow.", "Give two points, as in g10-g13.")
    return arrows


def parse_crop(text: str) -> Window:
    corners = [coordinates(parse_point(name)) for name in plain(text).split("-")]
    files, ranks = (range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True))
    if len(corners) != 2 or min(len(files), len(ranks)) < 2:
        advice = "Give two opposite corners, as in c3-k14."
        raise WrongCall(f"{quoted(text)} is not a crop.", advice)
    return Window(files, ranks)


class Width(NamedTuple):
    millimetres: float | None = None
    pixels: int | None = None


def parse_width(text: str) -> Width:
    """Millimetres, unless it says px."""
    number, is_pixels, rest = plain(text).strip().lower().partition("px")
    if not is_pixels:
        return Width(millimetres=parse_length(text))
    least, most = _PIXELS
    if rest or not re.fullmatch("[0-9]{1,6} *", number) or not least <= int(number) <= most:
        advice = f"Give a whole number from {least}px to {most}px."
        raise WrongCall(f"A picture cannot be {quoted(text)} wide.", advice)
    return Width(pixels=int(number))


def parse_delay(text: str) -> float:
    """In seconds."""
    found = re.fullmatch(r"([0-9]{0,6}[.,]?[0-9]{1,6}) *(ms|s|)", plain(text).strip().lower())
    seconds = float(found[1].replace(",", ".")) / (1000 if found[2] == "ms" else 1) if found else 0
    least, most = _SECONDS
    if not least <= seconds <= most:
        advice = f"Give from {least} to {most} seconds, as in 1.5 or 500ms."
        raise WrongCall(f"A move cannot be shown for {quoted(text)}.", advice)
    return seconds
