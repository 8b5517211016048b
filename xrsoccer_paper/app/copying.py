"""Copying a sheet's lines, one run at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, some_of
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.pitch import NAMES, Part, Point
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Proof, Setup

HELP = Message("copying.help")
_MOST_LINES_NAMED = 4


def rubbed_out(lines: Iterable[Part], rubbed: Iterable[Part]) -> list[Part]:
    """The lines that are left, sorted. To rub out a line that is not there is a fault."""
    kept = _undirected(lines)
    gone = _undirected(rubbed)
    if missing := sorted(gone - kept):
        absent = some_of(map(pitch.line_name, missing), _MOST_LINES_NAMED)
        raise BadPosition(Message("copying.not_there", lines=absent))
    return sorted(kept - gone)


def _undirected(lines: Iterable[Part]) -> set[Part]:
    return {(min(line), max(line)) for line in lines}


class _Draft(NamedTuple):
    lines: list[Part]
    pencil: Point | None  # Where the last run ended, so that the next may go on from there.


class Copying:
    """The lines that have been typed so far, with each earlier draft for `undo`."""

    def __init__(self, rules: Rules, lines: Iterable[Part] = ()) -> None:
        self._rules = rules
        given = sorted(_undirected(lines))
        self._drafts = [_Draft(given, pencil=None if given else pitch.CENTRE)]
        self.focus = self._pencil  # Where to look now. None stands for the whole sheet.

    @property
    def lines(self) -> list[Part]:
        return self._drafts[-1].lines

    @property
    def _pencil(self) -> Point | None:
        return self._drafts[-1].pencil

    @property
    def proof(self) -> Proof:
        return Setup(self.lines).proof(self._rules)

    @property
    def question(self) -> Message:
        if self._pencil is None:
            return Message("copying.question", count=len(self.lines))
        return Message("copying.question_at", count=len(self.lines), at=NAMES[self._pencil])

    def take(self, text: str) -> Message | None:
        """Say what a typed line changed; None when the sheet is done. A fault changes nothing."""
        word, _, rest = text.strip().lower().partition(" ")
        if word in ("done", "quit", "exit", "q"):
            return None
        if word in ("", "help", "?", "board") or (word == "rub" and not rest):
            self.focus = None
            return HELP
        if word in ("undo", "back"):
            return self._undo()
        if word == "rub":
            return self._rub_out(parse_lines(rest))
        return self._draw(parse_lines(text, self._pencil))

    def _undo(self) -> Message:
        if len(self._drafts) == 1:
            raise Fault("nothing-to-undo", Message("prompt.nothing_to_undo"))
        undone = self._drafts.pop()
        self._focus_on(set(undone.lines) ^ set(self.lines))
        return Message("copying.undone")

    def _rub_out(self, rubbed: list[Part]) -> Message:
        lines = rubbed_out(self.lines, rubbed)
        count = len(self.lines) - len(lines)
        self._drafts.append(_Draft(lines, self._pencil))
        self._focus_on(rubbed)
        return Message("copying.rubbed", count=count)

    def _focus_on(self, changed: Iterable[Part]) -> None:
        self.focus = min((start for start, _ in changed), default=self._pencil)

    def _draw(self, run: list[Part]) -> Message:
        lines = sorted(_undirected([*self.lines, *run]))
        Setup(lines).proof(self._rules)  # Raises if no sheet can have these lines.
        new = len(lines) - len(self.lines)
        twice = len(run) - new
        pencil = self._pencil
        if run:
            _, pencil = run[-1]
        self._drafts.append(_Draft(lines, pencil))
        self.focus = pencil
        drew = Message("copying.drew", count=new)
        return Joined(drew, Message("copying.twice", count=twice) if twice else "")
