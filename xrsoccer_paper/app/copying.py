"""Copying a sheet's lines, one run at a time."""

from collections.abc import Iterable

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, some_of
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.pitch import NAMES, Part, Point
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Proof, Setup

HELP = Message("copying.help")


def without(lines: Iterable[Part], rubbed: Iterable[Part]) -> list[Part]:
    kept = {(min(line), max(line)) for line in lines}
    gone = {(min(line), max(line)) for line in rubbed}
    if missing := sorted(gone - kept):
        absent = some_of(map(pitch.line_name, missing), 4)
        raise BadPosition(Message("copying.not_there", lines=absent))
    return sorted(kept - gone)


class Copying:
    def __init__(self, rules: Rules, lines: Iterable[Part] = ()) -> None:
        self._rules = rules
        first = without(lines, ())
        pencil: Point | None = None if first else pitch.CENTRE
        self._states = [(first, pencil)]  # After each change.

    @property
    def lines(self) -> list[Part]:
        return self._states[-1][0]

    @property
    def proof(self) -> Proof:
        return Setup(self.lines).proof(self._rules)

    @property
    def question(self) -> Message:
        lines, pencil = self._states[-1]
        if pencil is None:
            return Message("copying.question", count=len(lines))
        return Message("copying.question_at", count=len(lines), at=NAMES[pencil])

    def take(self, text: str) -> Message | None:
        """Say what a typed line changed; None when the sheet is done. A fault changes nothing."""
        (before, pencil), (word, _, rest) = self._states[-1], text.strip().lower().partition(" ")
        if word in ("done", "quit", "exit", "q"):
            return None
        if word in ("", "help", "?", "board") or (word == "rub" and not rest):
            return HELP
        if word in ("undo", "back"):
            if len(self._states) == 1:
                raise Fault("nothing-to-undo", Message("prompt.nothing_to_undo"))
            self._states.pop()
            return Message("copying.undone")
        if word == "rub":
            lines = without(before, parse_lines(rest))
            self._states.append((lines, pencil))
            return Message("copying.rubbed", count=len(before) - len(lines))
        run = parse_lines(text, pencil)
        lines = without([*before, *run], ())
        Setup(lines).proof(self._rules)
        self._states.append((lines, run[-1][1] if run else pencil))
        twice = len(before) + len(run) - len(lines)
        drew = Message("copying.drew", count=len(lines) - len(before))
        return Joined(drew, Message("copying.twice", count=twice) if twice else "")
