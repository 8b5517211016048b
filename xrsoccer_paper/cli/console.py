"""Everything that reaches the screen: results, faults and warnings."""

import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from xrsoccer_paper.base.faults import Doubt, Fault, Place
from xrsoccer_paper.base.words import harmless

if TYPE_CHECKING:
    from xrsoccer_paper.figures.text_board import BoardStyle

_COLOURS: dict[str, dict[str, Any]] = {
    "home": {"fg": "bright_blue", "bold": True},
    "away": {"fg": "bright_red", "bold": True},
    "gate": {"fg": "magenta"},
    "goal": {"fg": "magenta", "bold": True},
    "yellow": {"fg": "yellow"},
    "warning": {"fg": "yellow", "bold": True},
    "carry": {"fg": "cyan"},
    "draw": {"fg": "green"},
    "faint": {"dim": True},
    "fault": {"fg": "red", "bold": True},
    "refused": {"fg": "red", "bold": True},
    "not legal": {"fg": "red", "bold": True},
}
_LABEL_WIDTH = 10
_QUOTE_WIDTH = 68


def paint(text: str, role: str) -> str:
    """click strips the colour again where the output is no terminal."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return click.style(text, **_COLOURS.get(role, {"bold": True}))


def say(*lines: str, err: bool = False) -> None:
    if lines:
        click.echo("\n".join(lines), err=err)


def say_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))


def say_remarks(remarks: Iterable[tuple[str, str]], *, err: bool = False) -> int:
    """Print lines with a label, or headlines with none. Returns the number of rows used."""
    width = min(terminal_size().columns, 100) - 1
    rows = []
    for label, text in remarks:
        if not label:
            rows += _wrapped(text, width)
            continue
        first, *rest = _wrapped(text, width - _LABEL_WIDTH - 2)
        rows.append(f"  {paint(label.ljust(_LABEL_WIDTH), label.lower())}{first}")
        rows += [" " * (_LABEL_WIDTH + 2) + row for row in rest]
    say(*rows, err=err)
    return len(rows)


def show_fault(fault: Fault) -> None:
    """As a compiler would: the place, the cause, the line with a mark, and the mends."""
    place = fault.place
    where = [harmless(fault.file)] if fault.file else []
    where += [str(place.line), str(place.column)] if place else []
    subject = ", ".join(filter(None, [f"move {fault.move}" if fault.move else "", fault.player]))
    head = [":".join(where), paint("error", "fault"), subject, fault.cause]
    rows = [": ".join(filter(None, head))]
    if place and place.text:
        rows += _quote(place)
    rows += [f"  {row}" for mend in fault.mends for row in _wrapped(mend, 77)]
    say(*rows, err=True)


def show_doubts(file: str, doubts: Iterable[Doubt]) -> None:
    for doubt in doubts:
        warn(doubt.message, f"{harmless(file)}:{doubt.line}: ")


def warn(message: str, where: str = "") -> None:
    say(f"{where}{paint('warning', 'warning')}: {message}", err=True)


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str) -> bool:
    return click.confirm(question, default=None, err=True)


def terminal_size() -> os.terminal_size:
    try:
        size = os.get_terminal_size(sys.stdout.fileno())
    except (OSError, ValueError):
        size = os.terminal_size((0, 0))
    return os.terminal_size((max(size.columns or 80, 40), size.lines or 24))


def board_style(*, ascii_only: bool = False, flip: bool = False) -> "BoardStyle":
    from xrsoccer_paper.figures.text_board import ASCII, UNICODE, BoardStyle

    try:
        "".join(map("".join, UNICODE)).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        ascii_only = True
    return BoardStyle(ASCII if ascii_only else UNICODE, paint, flip)


def _wrapped(text: str, width: int) -> list[str]:
    if len(text) <= width and "\n" not in text:
        return [text]
    import textwrap

    paragraphs = text.split("\n")
    return [
        row for part in paragraphs for row in textwrap.wrap(part, width, break_on_hyphens=False)
    ]


def _quote(place: Place) -> list[str]:
    """The line, or the part of it round the place, with a mark underneath."""
    start = place.column - 1
    fits = start + min(place.width, 20) <= _QUOTE_WIDTH
    first = 0 if fits else start - _QUOTE_WIDTH // 2
    last = first + _QUOTE_WIDTH
    before = ("..." if first else "") + harmless(place.text[first:start])
    marked = harmless(place.text[start : min(start + place.width, last)])
    after = harmless(place.text[start + place.width : last]) + "..." * (last < len(place.text))
    mark = " " * _columns(before) + paint("^" * max(1, _columns(marked)), "fault")
    return [
        f"{place.line:>5} | {before}{marked}{after}",
        f"{'':>{max(5, len(str(place.line)))}} | {mark}",
    ]


def _columns(text: str) -> int:
    """The width of text on a terminal."""
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)
