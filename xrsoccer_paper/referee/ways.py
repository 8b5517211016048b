"""Directions as a child says them: `down down left`, `up up-right right`."""

import re

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import SEPARATORS
from xrsoccer_paper.records.spans import Span

_LETTERS = {
    "up": "n",
    "north": "n",
    "down": "s",
    "south": "s",
    "left": "w",
    "west": "w",
    "right": "e",
    "east": "e",
}
_WAY = f"(?:{'|'.join(_LETTERS)})"
_WORD = f"{_WAY}(?:-?{_WAY}){{0,2}}"
_MOVE = rf"(?i)[\s\d.):]*+({_WORD}(?:[{SEPARATORS}]++{_WORD}){{0,30}}\b[.,]?)\s*+(?=[{{(#@!?]|$)"


def in_compass_form(line: Line) -> Line:
    """A line of such words is one move. What follows it keeps its place, for the sake of faults."""
    found = re.match(_MOVE, line.plain)
    if not found:
        return line
    # In `up left, up, up` the commas part the directions, and without commas the spaces do.
    groups = found[1].lower().rstrip(".,").split("," if "," in found[1][:-1] else None)
    move, (start, end) = "-".join(map(_compass, groups)), found.span(1)
    after = line.own(end, len(line.plain))
    return Line(line.number, line.plain[:start] + move.ljust(end - start) + after)


def stray_word(line: Line) -> Span | None:
    """The word that spoils what seems meant as such a move."""
    words = list(re.finditer(r"[^\W_]+\b(?![.):]\s)", re.split(r"[{(#@]", line.plain.lower())[0]))
    strays = [word for word in words if not re.fullmatch(_WORD, word[0])]
    if not strays or (strays == words and not strays[0][0].startswith(("forward", "backward"))):
        return None
    return Span(line, *strays[0].span())


def _compass(words: str) -> str:
    letters = [_LETTERS[way] for way in re.findall(_WAY, words)]
    slanted = "".join(sorted(letters, key="nsew".index))
    return (slanted if re.fullmatch("[ns][ew]", slanted) else "-".join(letters)).upper()
