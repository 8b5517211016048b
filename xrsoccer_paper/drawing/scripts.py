"""Writing that is not one letter after another from left to right, and marks that take no room."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal

# "plain" is set letter by letter, "shaped" by the font's own rules, and "reversed" is shaped too
# and runs from right to left.
Manner = Literal["plain", "shaped", "reversed"]

# Stands where text was cut. Being a character, it reaches the page through any joining or wrapping.
CUT = "\u2063"
# Unicode's left-to-right mark.
END_OF_NAME = "\u200e"
_JOINERS = "\u200c\u200d"
INVISIBLE = CUT + END_OF_NAME + _JOINERS

# Accents that stand alone, and the alphabets of the Middle East and of South and South-East Asia.
# Not a regular expression, since compiling such ranges would slow the start.
_COMPLEX = [(0x300, 0x36F), (0x590, 0x1CFF), (0xA800, 0xABFF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFC)]
_COMPLEX += [(0x10800, 0x11FFF), (0x1E800, 0x1EFFF)]
_HIDDEN = str.maketrans("", "", INVISIBLE)
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m", "BN": "m", "WS": " "}


def is_complex(text: str) -> bool:
    return not text.isascii() and any(
        first <= ord(c) <= last for c in text if not c.isascii() for first, last in _COMPLEX
    )


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_HIDDEN)


def unmarked(text: str) -> str:
    """For use off the page."""
    return text.replace(CUT, "").replace(END_OF_NAME, "")


def isolated(name: str) -> str:
    """So that a name from right to left does not carry off a number that follows it."""
    return name + END_OF_NAME if is_complex(name) and "R" in _kinds(name) else name


def mixes_directions(text: str) -> bool:
    """Whether this is likely a sentence from right to left, which `in_order` would take apart."""
    parts = text.split(END_OF_NAME) if is_complex(text) else []
    return any(re.search("R.*L.*R", _kinds(part)) for part in parts)


def in_order(text: str) -> Iterator[tuple[str, Manner]]:
    """The stretches of a line from left to right, each in the order in which it is read."""
    done = 0
    # From right to left: up to the last such letter or number, with the punctuation that clings.
    for found in re.finditer(r"(?:(?<![^ ])\.+)?R(?:[^LC|]*[R9])?[m.]*|C[Cm]*|Lm+", _kinds(text)):
        yield text[done : found.start()], "plain"
        stretch, done = text[found.start() : found.end()], found.end()
        if "R" not in found[0]:
            yield stretch, "shaped"
            continue
        for part in reversed(list(re.finditer(r"(9+(?:\.9+)*)|[^9]+", found[0]))):
            yield stretch[part.start() : part.end()], "plain" if part[1] else "reversed"
    yield text[done:], "plain"


def backwards(text: str) -> str:
    return text[::-1].translate(_MIRRORED)


def has_letters(text: str) -> bool:
    return bool(set(_kinds(text)) & set("LCR"))


def _kinds(text: str) -> str:
    """A letter for each character: R right to left, C complex, L other letters, m mark, 9 digit.

    Spaces stay, the end of a name is |, and all else is a full stop.
    """
    kinds = (_KINDS.get(unicodedata.bidirectional(c), ".") for c in text)
    return "".join(
        "|" if c == END_OF_NAME else "C" if kind == "L" and is_complex(c) else kind
        for c, kind in zip(text, kinds, strict=True)
    )
