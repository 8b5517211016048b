"""Copying a sheet's lines, one run at a time."""

from collections.abc import Iterable

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import some_of
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.pitch import NAMES, Part, Point
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Proof, Setup

HELP = "Type lines as g10:012 or g10-g11-h12. Other words: rub LINES, undo, done."


def without(lines: Iterable[Part], rubbed: Iterable[Part]) -> list[Part]:
    kept, gone = set(map(_in_order, lines)), set(map(_in_order, rubbed))
    if missing := sorted(gone - kept):
        raise BadPosition(
            f"There is nothing to rub out at {some_of(map(pitch.line_name, missing), 4)}."
        )
    return sorted(kept - gone)


class Copying:
    def __init__(self, rules: Rules, lines: Iterable[Part] = ()) -> None:
        self._rules = rules
        first = without(lines, ())
        # After each change: the lines, and where the pencil stands.
        self._states: list[tuple[list[Part], Point | None]] = [
            (first, None if first else pitch.CENTRE)
        ]

    @property
    def lines(self) -> list[Part]:
        return self._states[-1][0]

    @property
    def proof(self) -> Proof:
        return Setup(self.lines).proof(self._rules)

    @property
    def question(self) -> str:
        lines, pencil = self._states[-1]
        where = "" if pencil is None else f", pencil on {NAMES[pencil]}"
        return f"{counted(len(lines), 'line')}{where} > "

    def take(self, text: str) -> str | None:
        """Say what a typed line changed; None when the sheet is done. A fault changes nothing."""
        (before, pencil), (word, _, rest) = self._states[-1], text.strip().lower().partition(" ")
        if word in ("done", "quit", "exit", "q"):
            return None
        if word in ("", "help", "?", "board") or (word == "rub" and not rest):
            return HELP
        if word in ("undo", "back"):
            if len(self._states) == 1:
                raise Fault("nothing-to-undo", "There is nothing to undo.")
            self._states.pop()
            return "Took the last change back."
        if word == "rub":
            lines = without(before, parse_lines(rest))
            self._states.append((lines, pencil))
            return f"Rubbed out {counted(len(before) - len(lines), 'line')}."
        run = parse_lines(text, pencil)
        lines = without([*before, *run], ())
        Setup(lines).proof(self._rules)
        self._states.append((lines, run[-1][1] if run else pencil))
        twice = len(before) + len(run) - len(lines)
        return (
            f"Drew {counted(len(lines) - len(before), 'line')}."
            + f" {twice} more: there already." * bool(twice)
        )


def _in_order(line: Part) -> Part:
    return min(line), max(line)
