"""How the referee answers: on a terminal, into a pipe, or as JSON."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Text
from xrsoccer_paper.cli import console
from xrsoccer_paper.cli.source import STDIN
from xrsoccer_paper.figures.text_board import FULL_HEIGHT, ranks_round_ball, text_board
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.reports.as_json import Json, fault_json, report_json, state_json
from xrsoccer_paper.reports.verdict import Remark, refusal, verdict

# Kept free above the board even for a short verdict, so that the board keeps its size.
_VERDICT_ROWS = 5


class PipedScreen:
    """Words, with no prompt and no board."""

    def __init__(self, session: Session, ascii_only: bool, with_board: bool) -> None:
        self.language = console.language()
        self._session = session
        self._ascii_only = ascii_only
        self._with_board = with_board
        self._rows_used = 0
        self._sketched: Report | Fault | None = None

    def greeting(self, remarks: list[Remark]) -> None:
        """Only a person at a terminal is greeted."""

    def move(self, report: Report) -> None:
        session = self._session
        is_computers = report.player == session.computer.side
        self._say(verdict(report, session.record, across=session.across, is_computers=is_computers))

    def word(self, word: str, remarks: list[Remark], facts: Json) -> None:
        self._say(remarks)

    def refusal(self, fault: Fault) -> None:
        fault.file = fault.file or (STDIN if fault.place else "")
        console.show_fault(fault)

    def sketch(self, move: Report | Fault) -> None:
        """A move that is not played, for the board that ends this answer."""

    def whole_board(self) -> None:
        console.say(*self._board(FULL_HEIGHT, whole=True))

    def end_of_line(self, *, changed: bool, is_opening: bool = False) -> None:
        """All that a typed line brought about has been said."""

    def farewell(self, text: Text) -> None:
        console.say(text)

    def not_saved(self, fault: Fault, moves: Text) -> None:
        console.show_fault(fault)
        console.say(moves, err=True)

    def warn(self, message: Text) -> None:
        console.warn(message)

    @contextmanager
    def progress(self, work: str, steps: int) -> Iterator[Callable[[int], None]]:
        with console.Progress(work, steps) as progress:
            yield progress.advance

    def _say(self, remarks: list[Remark]) -> None:
        self._rows_used += console.say_remarks(remarks)

    def _board(self, rows: int, *, whole: bool = False) -> list[str]:
        position, flip = self._session.position, self._session.is_flipped
        style = console.board_style(ascii_only=self._ascii_only, flip=flip, whole=whole)
        recent = self._session.game.moves[-2 if self._session.computer.side else -1 :]
        refused = refused_parts(self._sketched) if isinstance(self._sketched, Fault) else []
        parts, marks = refused, {}
        if isinstance(self._sketched, Report):
            recent, parts = [self._sketched], list(self._sketched.parts)
            marks = {end: str(n) for n, (_, end) in enumerate(parts, 1) if end != position.ball}
        ranks = ranks_round_ball(position, rows, parts)
        return text_board(position, style, ranks=ranks, recent=recent, refused=refused, marks=marks)


class TerminalScreen(PipedScreen):
    """Words, and as much of the board as fits on the screen with them and the prompt."""

    def greeting(self, remarks: list[Remark]) -> None:
        self._say(remarks)

    def refusal(self, fault: Fault) -> None:
        self._say(refusal(fault, self._session.record, across=self._session.across))
        self.sketch(fault)

    def sketch(self, move: Report | Fault) -> None:
        self._sketched = move if isinstance(move, Report) or refused_parts(move) else None

    def end_of_line(self, *, changed: bool, is_opening: bool = False) -> None:
        if self._with_board and is_opening:
            self.whole_board()  # With both gates.
        elif self._with_board and (changed or self._sketched):
            # The typed line, a blank one and the next prompt take three rows.
            rows = shutil.get_terminal_size().lines - max(self._rows_used, _VERDICT_ROWS) - 3
            console.say("", *self._board(rows))
        self._rows_used, self._sketched = 0, None


class JsonScreen(PipedScreen):
    """One line of JSON for each move, word or refusal."""

    def move(self, report: Report) -> None:
        console.say_json(report_json(report))

    def word(self, word: str, remarks: list[Remark], facts: Json) -> None:
        message = Joined(*(Joined(*remark, by=": ") for remark in remarks), by="\n")
        state = state_json(self._session.position)
        console.say_json({"word": word, "message": message, **facts, "state": state})

    def refusal(self, fault: Fault) -> None:
        console.say_json({"error": fault_json(fault)})

    def whole_board(self) -> None:
        """The state says it all."""

    def farewell(self, text: Text) -> None:
        console.say(text, err=True)
