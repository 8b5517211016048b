"""Everything that reaches the screen: results, faults and warnings."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import TYPE_CHECKING, Any

import click

from xrsoccer_paper.base.faults import Fault, InputWarning, Place, WrongCall
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.text import columns, safe_line
from xrsoccer_paper.reports.as_json import fault_json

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
    width = max(40, min(shutil.get_terminal_size().columns, 100)) - 1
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
    """As a compiler would: the place, the cause, the line with a mark, and the suggestions."""
    place = fault.place
    where = [safe_line(fault.file)] if fault.file else []
    where += [str(place.line), str(place.column)] if place else []
    subject = ", ".join(filter(None, [f"move {fault.move}" if fault.move else "", fault.player]))
    head = [":".join(where), paint("error", "fault"), subject, fault.cause]
    rows = [": ".join(filter(None, head))]
    if place and place.text:
        rows += _quote(place)
    rows += [f"  {row}" for advice in fault.suggestions for row in _wrapped(advice, 77)]
    say(*rows, err=True)


def show_warnings(file: str, warnings: Iterable[InputWarning]) -> None:
    for warning in warnings:
        warn(warning.message, f"{safe_line(file)}:{warning.line}: ")


def warn(message: str, where: str = "") -> None:
    say(f"{where}{paint('warning', 'warning')}: {message}", err=True)


def is_interactive() -> bool:
    return sys.stdin.isatty()


def typed_lines(question: Callable[[], str]) -> Iterator[Line]:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and history)
    encoding = sys.stdout.encoding or "ascii"
    for number in count(1):
        try:
            yield Line(number, input(question().encode(encoding, "replace").decode(encoding)))
        except UnicodeDecodeError:
            warn("The terminal sent bytes that are not text. Type the line again.")
        except EOFError:
            say("")
            return


def ask(question: str) -> bool:
    return click.confirm(question, default=None, err=True)


def consent(force: bool) -> Callable[[str], bool] | None:
    """Whom to ask before a file is replaced."""
    return (
        None if force else lambda question: is_interactive() and click.confirm(question, err=True)
    )


@contextmanager
def faults_as_json(as_json: bool) -> Iterator[None]:
    """With `--json`, a fault is an answer like any other."""
    try:
        yield
    except Fault as fault:
        if not as_json or isinstance(fault, WrongCall):
            raise
        say_json({"error": fault_json(fault)})
        sys.exit(1)


def board_style(
    *, ascii_only: bool = False, flip: bool = False, whole: bool = False
) -> "BoardStyle":
    """With `whole`, all of the pitch is to be seen at once on a terminal."""
    from xrsoccer_paper.figures.text_board import ASCII, FULL_HEIGHT, UNICODE, BoardStyle

    try:
        "".join(map("".join, UNICODE)).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        ascii_only = True
    is_low = whole and sys.stdout.isatty() and shutil.get_terminal_size().lines < FULL_HEIGHT + 4
    return BoardStyle(ASCII if ascii_only else UNICODE, paint, flip, in_halves=is_low)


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
    before = ("..." if first else "") + safe_line(place.text[first:start])
    marked = safe_line(place.text[start : min(start + place.width, last)])
    after = safe_line(place.text[start + place.width : last]) + "..." * (last < len(place.text))
    mark = " " * columns(before) + paint("^" * max(1, columns(marked)), "fault")
    return [
        f"{place.line:>5} | {before}{marked}{after}",
        f"{'':>{max(5, len(str(place.line)))}} | {mark}",
    ]
