"""Directions as a child says them: `down down left`, `up up-right right`."""

import re

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import SEPARATORS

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
_ALL_WAYS = rf"(?i)[\s\d.):]*+(?:{_WORD}\b[{SEPARATORS}]*+){{1,30}}(?=[{{(#@!?]|$)"


def in_compass_form(line: Line) -> Line:
    """For a line that is nothing but such words. Each keeps its place, for the sake of faults."""
    found = re.match(_ALL_WAYS, line.plain)
    if not found:
        return line
    turned = Line(line.number, line.text)
    turned.plain = re.sub(f"(?i){_WORD}", _compass, found[0]) + line.plain[found.end() :]
    return turned


def _compass(word: re.Match[str]) -> str:
    letters = [_LETTERS[way] for way in re.findall(_WAY, word[0].lower())]
    slanted = "".join(sorted(letters, key="nsew".index))
    return (slanted if re.fullmatch("[ns][ew]", slanted) else " ".join(letters)).rjust(len(word[0]))
