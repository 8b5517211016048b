"""Everything that reaches the screen, in the language of the running command."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from itertools import count
from textwrap import wrap
from typing import Any

import click

from xrsoccer_paper.base.faults import Fault, InputWarning, Place, WrongCall
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Language, Message, Text, english
from xrsoccer_paper.base.text import columns, safe_line
from xrsoccer_paper.figures.text_board import ASCII, FULL_HEIGHT, UNICODE, BoardStyle
from xrsoccer_paper.reports.as_json import fault_json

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
    "not_legal": {"fg": "red", "bold": True},
}
# How the terminal spells the settings that are no option of the same name.
_SETTINGS = {
    "turn": "--by",
    "output": "-o",
    "position_file": "--position",
    "carry": "xrsoccer carry",
    "convert": "xrsoccer convert",
    "pair": "xrsoccer pair",
    "position": "xrsoccer position",
    "diagram": "xrsoccer diagram FILE",
}
_LABEL_WIDTH = 10
_PATIENCE_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_QUOTE_WIDTH = 68
_ERASE_LINE = "\r\x1b[K"
_SHOW_CURSOR = "\x1b[?25h"


def option_for(setting: str) -> str:
    return _SETTINGS.get(setting, f"--{setting.replace('_', '-')}")


def language() -> Language:
    context = click.get_current_context(silent=True)
    chosen = context.meta.get("language") if context else None
    return replace(chosen or english(), spell_setting=option_for)


def in_words(text: object) -> str:
    return language().say(text)


def paint(text: str, role: str) -> str:
    """Return the text in its role's colour, which click strips where the output is no terminal."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return click.style(text, **_COLOURS.get(role, {"bold": True}))


def say(*lines: Text, err: bool = False) -> None:
    if lines:
        click.echo("\n".join(map(in_words, lines)), err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, default=in_words))


def say_remarks(remarks: Iterable[tuple[Text, Text]], *, err: bool = False) -> int:
    """Print lines with a label, or headlines with none. Returns the number of rows used."""
    remarks = list(remarks)
    width = max(40, min(shutil.get_terminal_size().columns, 100)) - 1
    label_width = _label_width(label for label, _ in remarks)
    indent = label_width + 2
    rows = []
    for label, text in remarks:
        if not label:
            rows += _wrapped(text, width)
            continue
        role = label.key.removeprefix("label.") if isinstance(label, Message) else ""
        first, *rest = _wrapped(text, max(20, width - indent))
        rows.append(f"  {paint(in_words(label).ljust(label_width), role)}{first}")
        rows += [" " * indent + row for row in rest]
    say(*rows, err=err)
    return len(rows)


def say_table(rows: Iterable[Sequence[object]], names: Collection[int]) -> None:
    """The columns at `names` are set to the left, and those with numbers to the right."""
    cells = [[in_words(cell) for cell in row] for row in rows]
    widths = [max(4, *map(columns, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for index, cell in enumerate(row):
            gap = " " * (widths[index] - columns(cell))
            padded.append(cell + gap if index in names else gap + cell)
        say("  ".join(padded).rstrip())


def show_fault(fault: Fault) -> None:
    """Print the place, the cause, the line with a mark, and the suggestions, as a compiler does."""
    place = fault.place
    where: Text = safe_line(fault.file)
    if place:
        where = Joined(where, place.line, place.column, by=":")
    move = Message("console.move", number=fault.move) if fault.move else ""
    error = paint(in_words(Message("console.error")), "fault")
    rows = [
        in_words(Joined(where, error, Joined(move, fault.player, by=", "), fault.cause, by=": "))
    ]
    if place and place.text:
        rows += _quote(place)
    for advice in fault.suggestions:
        rows += [f"  {row}" for row in _wrapped(advice, width=77)]
    say(*rows, err=True)


def show_warnings(file: str, warnings: Iterable[InputWarning]) -> None:
    for warning in warnings:
        warn(warning.message, f"{safe_line(file)}:{warning.line}")


def warn(message: Text, where: str = "") -> None:
    label = paint(in_words(Message("console.warning")), "warning")
    say(Joined(where, label, message, by=": "), err=True)


def is_interactive() -> bool:
    return sys.stdin.isatty()


def typed_lines(question: Callable[[], Text]) -> Iterator[Line]:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and history)
    encoding = sys.stdout.encoding or "ascii"
    for number in count(1):
        try:
            shown = f"{in_words(question())} > ".encode(encoding, "replace").decode(encoding)
            yield Line(number, input(shown))
        except UnicodeDecodeError:
            warn(Message("console.not_text"))
        except EOFError:
            say("")
            return


def answer_to(question: Text) -> str:
    words = in_words(question)
    return str(click.prompt(words, default="", show_default=False, prompt_suffix=" ", err=True))


def ask(question: Text, default: bool | None = None) -> bool:
    """Ask for yes or no, and take any start of the word, in the language or in English."""
    yes = in_words(Message("console.yes")).lower()
    no = in_words(Message("console.no")).lower()
    yes_letter = yes[:1].upper() if default is True else yes[:1]
    no_letter = no[:1].upper() if default is False else no[:1]
    meanings = ((yes, True), (no, False), ("yes", True), ("no", False))
    while True:
        answer = answer_to(Joined(question, f"[{yes_letter}/{no_letter}]:")).strip().lower()
        if answer:
            for word, meaning in meanings:
                if word.startswith(answer):
                    return meaning
        elif default is not None:
            return default


def consent(force: bool) -> Confirm | None:
    """Return the way to ask before a file is replaced, or None if there is no need to ask."""
    if force:
        return None
    return lambda question: is_interactive() and ask(question, default=False)


class Progress(AbstractContextManager["Progress"]):
    """A bar that appears only on a terminal, and only once the work turns out to be long."""

    def __init__(self, work: str, total: int) -> None:
        """`work` is the key of the bar's label."""
        self._label = Message(work)
        self._total = total
        self._done = 0
        self._due = time.monotonic() + _PATIENCE_SECONDS
        self._bar: Any = None
        self.is_wanted = total > 0 and sys.stderr.isatty()

    def __exit__(self, *_: object) -> None:
        self.clear()

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        if not self.is_wanted or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _REDRAW_SECONDS
        if self._bar is None:
            self._bar = click.progressbar(
                length=self._total, label=in_words(self._label), show_eta=False, file=sys.stderr
            )
        self._bar.update(min(self._done, self._total) - self._bar.pos)

    def warn(self, message: Text) -> None:
        self.clear()
        warn(message)

    def clear(self) -> None:
        """Make way for other output. The bar comes back as the work goes on."""
        if self._bar is not None:
            click.echo(_ERASE_LINE + _SHOW_CURSOR, nl=False, err=True)  # click has hidden it.
            self._bar = None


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


def board_style(*, ascii_only: bool = False, flip: bool = False, whole: bool = False) -> BoardStyle:
    """With `whole`, all of the pitch is shown, though a low terminal must scroll."""
    if not _can_show("".join(map("".join, UNICODE))):
        ascii_only = True
    is_low = whole and sys.stdout.isatty() and shutil.get_terminal_size().lines < FULL_HEIGHT + 4
    return BoardStyle(ASCII if ascii_only else UNICODE, paint, in_words, flip, letters_below=is_low)


def _can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def _label_width(labels: Iterable[Text]) -> int:
    """The language's other labels count too, so that the answers of a game line up."""
    usual = [wording for key, wording in language().words.items() if key.startswith("label.")]
    longest = max(map(len, [*map(in_words, labels), *usual]), default=0)
    return max(_LABEL_WIDTH, longest + 1)


def _wrapped(text: Text, width: int) -> list[str]:
    rows = []
    for paragraph in in_words(text).split("\n"):
        rows += wrap(paragraph, width, break_on_hyphens=False)
    return rows or [""]


def _quote(place: Place) -> list[str]:
    """The line, or the part of it round the place, with a mark underneath."""
    start = place.column - 1
    fits = start + min(place.width, 20) <= _QUOTE_WIDTH
    first = 0 if fits else start - _QUOTE_WIDTH // 2
    last = first + _QUOTE_WIDTH
    before = safe_line(place.text[first:start])
    if first > 0:
        before = "..." + before
    marked = safe_line(place.text[start : min(start + place.width, last)])
    after = safe_line(place.text[start + place.width : last])
    if last < len(place.text):
        after += "..."
    mark = " " * columns(before) + paint("^" * max(1, columns(marked)), "fault")
    margin = f"{place.line:>5}"
    return [f"{margin} | {before}{marked}{after}", f"{' ' * len(margin)} | {mark}"]
