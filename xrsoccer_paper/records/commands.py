"""Commands in a comment, such as `[%mark h12=A]`. The options of the same names are read here too.

A comment keeps its text whole. What is shown is `prose_of` it, and `Record.commands` is the rest.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import nearest, plain, quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Part, Point, coordinates
from xrsoccer_paper.game.points import parse_point
from xrsoccer_paper.game.window import Window

_NAMES = ("figure", "mark", "arrow", "crop")
_MOST_ARROWS = 100  # At one move.
_MOST_WARNINGS = 10  # About one comment.

_OPENING = r"\[%(?P<name>[^\W\d]\w*+)"
# Up to its own bracket, past a pair in a figure's title. One left open has one word.
_CLOSED = r"(?P<value>(?:[^\[\]]++|\[(?!%)[^\[\]]*+\])*+)\]"
_LEFT_OPEN = r"(?:\s*+\w++ ?[=-][\w-]*+)?"
_ACTIVE_SIGN = re.compile(r"[\\*]|(?<![^\W_])_|_(?![^\W_])|(?<=\[)%")  # Not the _ of a_b.
_COMMAND = re.compile(rf"{_OPENING}(?:{_CLOSED}|{_LEFT_OPEN})")
_BETWEEN_MARKS = r"[ ,](?=\w++ ?=)"
_BETWEEN_ARROWS = r"(?<=\d),? ?(?<=[ ,])(?=\w)"
_GAP = "\0"  # Where a command stood, while the spaces round it are tidied.
_EMPTIED_COMMENT = rf"\{{{_GAP}[{_GAP} ]*+\}}"  # In the text of a variation.


class Commands(NamedTuple):
    """What the comments on one move ask of the figure that ends there."""

    figure: str | None = None  # Its title, which may be empty. None without `[%figure]`.
    marks: Mapping[Point, str] = {}
    arrows: Sequence[Part] = ()
    crop: Window | None = None  # It holds these marks and arrows.

    @property
    def asks_for_figure(self) -> bool:
        return self != Commands()


class WrongCommand(NamedTuple):
    written: str
    warning: Text


def has_commands(text: str) -> bool:
    return "[%" in text


def prose_of(text: str) -> str:
    """The comment without its commands, and without the lines that held nothing else."""
    if not has_commands(text):
        return text
    with_gaps = _COMMAND.sub(_GAP, text.replace(_GAP, ""))
    lines = re.sub(_EMPTIED_COMMENT, _GAP, with_gaps).split("\n")
    kept = (line for line in lines if _GAP not in line or line.strip(f"{_GAP} \t"))
    return "\n".join(map(_without_gaps, kept)).strip()


def as_comment(text: str) -> str:
    """Escapes plain text, so that a name in it is read as neither emphasis nor a command."""
    return _ACTIVE_SIGN.sub(r"\\\g<0>", text)


def read_commands(text: str, earlier: Commands) -> tuple[Commands, list[WrongCommand]]:
    """Adds a comment's commands to the `earlier` ones of its move. A wrong one has no effect."""
    commands = earlier
    wrong: list[WrongCommand] = []
    for found in _COMMAND.finditer(text):
        try:
            commands = _with_command(commands, found["name"].lower(), found["value"])
        except Fault as fault:
            if len(wrong) < _MOST_WARNINGS:
                ignored = Message("commands.ignored", command=quoted(found[0]))
                wrong.append(WrongCommand(found[0], Joined(ignored, fault.message)))
    return commands, wrong


def parse_mark(text: str) -> tuple[Point, str]:
    from xrsoccer_paper.drawing.text import printable  # `check` must start without it.

    name, _, written = text.partition("=")
    letters = printable(written).strip()
    if not 1 <= len(letters) <= 3:
        raise WrongCall(Message("commands.not_a_mark", text=quoted(text)))
    return parse_point(name), letters


def parse_arrow(text: str) -> list[Part]:
    arrows = list(pairwise(_points_in(text)))
    if not arrows or any(start == end for start, end in arrows):
        raise WrongCall(Message("commands.not_an_arrow", text=quoted(text)))
    return arrows


def parse_crop(text: str) -> Window:
    corners = _points_in(text)
    columns, rows = zip(*map(coordinates, corners), strict=True)
    if len(corners) != 2 or columns[0] == columns[1] or rows[0] == rows[1]:
        raise WrongCall(Message("commands.not_a_crop", text=quoted(text)))
    return Window(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))


def check_markings(
    marks: Sequence[tuple[Point, str]], arrows: Sequence[Part], crop: Window | None
) -> None:
    """Refuses two marks on one point, and a crop that leaves out a mark or an arrow."""
    marked = {point for point, _ in marks}
    if len(marked) < len(marks):
        raise WrongCall(Message("commands.two_marks"))
    if crop:
        outside = pitch.names(point for point in marked.union(*arrows) if not crop.holds(point))
        if outside:
            raise WrongCall(Message("commands.outside_crop", points=listed(outside)))


def _with_command(commands: Commands, name: str, written: str | None) -> Commands:
    """`written` is None if the command is left open. Another program's command changes nothing."""
    if name not in _NAMES:
        if meant := nearest(name, _NAMES, likeness=0.75):
            raise WrongCall(Message("commands.misspelt", name=f"[%{meant}]"))
        return commands
    if written is None:
        raise WrongCall(Message("commands.left_open"))
    value = " ".join(written.split())
    figure = commands.figure
    marks = list(commands.marks.items())
    arrows = list(commands.arrows)
    crop = commands.crop
    if name == "mark":
        marks += [parse_mark(mark.rstrip(",")) for mark in re.split(_BETWEEN_MARKS, value)]
    elif name == "arrow":
        for arrow in re.split(_BETWEEN_ARROWS, value):
            arrows += parse_arrow(arrow)
    elif name == "figure" and not figure:
        figure = value
    elif name == "crop" and not crop:
        crop = parse_crop(value)
    else:
        raise WrongCall(Message("commands.repeated", name=f"[%{name}]"))
    if len(arrows) > _MOST_ARROWS:
        raise WrongCall(Message("commands.too_many_arrows", most=_MOST_ARROWS))
    check_markings(marks, arrows, crop)
    return Commands(figure, dict(marks), tuple(arrows), crop)


def _without_gaps(line: str) -> str:
    """A command takes the space before it along, or at the start of a line the space after it."""
    if _GAP not in line:
        return line
    line = re.sub(rf"^[ \t]*+{_GAP}[{_GAP} \t]*+", "", line)
    return re.sub(rf" ?{_GAP}++(?![\w*_])|{_GAP}++", "", line)


def _points_in(text: str) -> list[Point]:
    return [parse_point(name) for name in plain(text).split("-")]
