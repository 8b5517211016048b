"""The settings of a request for a diagram, read as people write them."""

import re
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.drawing.paper import parse_length
from xrsoccer_paper.figures.diagrams.choosing import MoveRange, Split

_FEWEST_PIXELS = 200
_MOST_PIXELS = 3000
_SHORTEST_DELAY = 0.02  # Browsers slow down a GIF that asks for less.
_LONGEST_DELAY = 60

_RANGE = r"(?P<first>[0-9]{1,6})(?: *(?P<dash>-|\.\.) *(?P<last>[0-9]{1,6})?)?"
_POSITIVE_NUMBER = r"0*[1-9][0-9]{0,5}"
_PIXELS = r"(?P<number>[0-9]{1,6}) *px"
_DELAY = r"(?P<number>[0-9]{0,6}[.,]?[0-9]{1,6}) *(?P<unit>ms|s|)"


class Width(NamedTuple):
    millimetres: float | None = None
    pixels: int | None = None


def parse_range(text: str) -> MoveRange:
    found = re.fullmatch(_RANGE, plain(text).strip())
    if not found:
        raise WrongCall(f"{quoted(text)} is not a range.", "Write 10-24, or 10- for the rest.")
    first = int(found["first"])
    if found["last"]:
        last = int(found["last"])
    elif found["dash"]:
        last = None
    else:
        last = first
    if first < 1 or (last is not None and last < first):
        raise WrongCall(f"{quoted(text)} holds no move.", "Count from 1, the earlier move first.")
    return first, last


def parse_split(text: str) -> Split:
    if text.lower() in ("goal", "goals"):
        return "goal"
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch(_POSITIVE_NUMBER, word) for word in words):
        advice = "Give a number of moves, or goal, or the last move of each figure, as in 5,6,16."
        raise WrongCall(f"{quoted(text)} is no way to split.", advice)
    if "," in text or len(words) > 1:
        return tuple(map(int, words))
    return int(words[0])


def parse_width(text: str) -> Width:
    """A width is a length, unless it says px."""
    written = plain(text).strip().lower()
    if "px" not in written:
        return Width(millimetres=parse_length(text))
    found = re.fullmatch(_PIXELS, written)
    if not found or not _FEWEST_PIXELS <= int(found["number"]) <= _MOST_PIXELS:
        advice = f"Give a whole number from {_FEWEST_PIXELS}px to {_MOST_PIXELS}px."
        raise WrongCall(f"A picture cannot be {quoted(text)} wide.", advice)
    return Width(pixels=int(found["number"]))


def parse_delay(text: str) -> float:
    """Returns seconds."""
    if found := re.fullmatch(_DELAY, plain(text).strip().lower()):
        number = float(found["number"].replace(",", "."))
        seconds = number / 1000 if found["unit"] == "ms" else number
        if _SHORTEST_DELAY <= seconds <= _LONGEST_DELAY:
            return seconds
    advice = f"Give from {_SHORTEST_DELAY} to {_LONGEST_DELAY} seconds, as in 1.5 or 500ms."
    raise WrongCall(f"A move cannot be shown for {quoted(text)}.", advice)
