"""Measures for a screen: a width in pixels, and the time that a frame is shown."""

import re
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.paper import parse_length

_PIXELS = (200, 3000)
_SECONDS = (0.02, 60)  # Browsers slow down a GIF that asks for less.


class Pixels(NamedTuple):
    across: int


def parse_width(text: str) -> float | Pixels:
    """Millimetres, unless it says px."""
    number, is_pixels, rest = plain(text).strip().lower().partition("px")
    if not is_pixels:
        return parse_length(text)
    least, most = _PIXELS
    if rest or not re.fullmatch("[0-9]{1,6} *", number) or not least <= int(number) <= most:
        advice = f"Give a whole number from {least}px to {most}px."
        raise WrongCall(f"A picture cannot be {quoted(text)} wide.", advice)
    return Pixels(int(number))


def parse_delay(text: str) -> float:
    """In seconds."""
    found = re.fullmatch(r"([0-9]{0,6}[.,]?[0-9]{1,6}) *(ms|s|)", plain(text).strip().lower())
    seconds = float(found[1].replace(",", ".")) / (1000 if found[2] == "ms" else 1) if found else 0
    least, most = _SECONDS
    if not least <= seconds <= most:
        advice = f"Give from {least} to {most} seconds, as in 1.5 or 500ms."
        raise WrongCall(f"A move cannot be shown for {quoted(text)}.", advice)
    return seconds
