"""How the referee answers: on a terminal, into a pipe, or as JSON."""

import shutil

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Text
from xrsoccer_paper.cli import console
from xrsoccer_paper.cli.source import STDIN
from xrsoccer_paper.figures.text_board import FULL_HEIGHT, rows_round_ball, text_board
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.reports.as_json import Json, fault_json, report_json, state_json
from xrsoccer_paper.reports.verdict import Remark, refusal

# Kept free above the board even for a short verdict, so that the board keeps its size.
_VERDICT_ROWS = 5
_PROMPT_ROWS = 3  # The typed line, a blank one and the next prompt.


class Screen:
    """Where the answers go. This one writes words into a pipe, with no board unless asked."""

    def __init__(self, session: Session, *, ascii_only: bool, with_board: bool) -> None:
        self._session = session
        self._ascii_only = ascii_only
        self._with_board = with_board
        self._rows_used = 0
        self._sketched: Report | Fault | None = None

    def greeting(self, remarks: list[Remark]) -> None:
        """Only a person at a terminal is greeted."""

    def move(self, report: Report) -> None:
        self._say(self._session.verdict_on(report))

    def word(self, word: str, remarks: list[Remark], facts: Json) -> None:
        self._say(remarks)

    def refusal(self, fault: Fault) -> None:
        if fault.place and not fault.file:
            fault.file = STDIN
        console.show_fault(fault)

    def sketch(self, move: Report | Fault) -> None:
        """Keep a move that is not played, to show it on the board that ends this answer."""

    def board(self, *, whole: bool) -> None:
        """Show the board that was asked for. A pipe has room for all of it."""
        console.say(*self._board(FULL_HEIGHT, whole=True))

    def end_of_line(self, *, changed: bool) -> None:
        """Finish the answer to a typed line, for which a pipe needs nothing."""

    def farewell(self, text: Text) -> None:
        console.say(text)

    def not_saved(self, fault: Fault, moves: Text) -> None:
        console.show_fault(fault)
        console.say(moves, err=True)

    def warn(self, message: Text) -> None:
        console.warn(message)

    def _say(self, remarks: list[Remark]) -> None:
        self._rows_used += console.say_remarks(remarks)

    def _board(self, rows: int, *, whole: bool = False) -> list[str]:
        """The text board, with the last moves and the sketched one, in at most `rows` rows."""
        session = self._session
        position = session.position
        moves_shown = 2 if session.computer.side else 1
        recent = session.game.moves[-moves_shown:]
        refused: list[Part] = []
        in_view: list[Part] = []
        marks: dict[Point, str] = {}
        if isinstance(self._sketched, Fault):
            refused = refused_parts(self._sketched)
            in_view = refused
        elif isinstance(self._sketched, Report):
            recent = [self._sketched]
            in_view = list(self._sketched.parts)
            numbered = enumerate(in_view, 1)
            marks = {end: str(number) for number, (_, end) in numbered if end != position.ball}
        style = console.board_style(
            ascii_only=self._ascii_only, flip=session.is_flipped, whole=whole
        )
        shown = rows_round_ball(position, rows, in_view)
        return text_board(position, style, rows=shown, recent=recent, refused=refused, marks=marks)


class TerminalScreen(Screen):
    """Words, and as much of the board as fits on the screen with them and the prompt."""

    def greeting(self, remarks: list[Remark]) -> None:
        self._say(remarks)

    def refusal(self, fault: Fault) -> None:
        self._say(refusal(fault, self._session.record, across=self._session.across))
        self.sketch(fault)

    def sketch(self, move: Report | Fault) -> None:
        has_lines = isinstance(move, Report) or bool(refused_parts(move))
        self._sketched = move if has_lines else None

    def end_of_line(self, *, changed: bool) -> None:
        if self._with_board and (changed or self._sketched):
            self._board_that_fits(max(self._rows_used, _VERDICT_ROWS))
        self._rows_used = 0
        self._sketched = None

    def board(self, *, whole: bool) -> None:
        if whole:
            super().board(whole=True)
        else:
            self._board_that_fits(self._rows_used)

    def _board_that_fits(self, rows_of_words: int) -> None:
        rows_left = shutil.get_terminal_size().lines - rows_of_words - _PROMPT_ROWS
        console.say("", *self._board(rows_left))


class JsonScreen(Screen):
    """One line of JSON for each move, word or refusal."""

    def move(self, report: Report) -> None:
        console.say_json(report_json(report))

    def word(self, word: str, remarks: list[Remark], facts: Json) -> None:
        message = Joined(*(Joined(*remark, by=": ") for remark in remarks), by="\n")
        state = state_json(self._session.position)
        console.say_json({"word": word, "message": message, **facts, "state": state})

    def refusal(self, fault: Fault) -> None:
        console.say_json({"error": fault_json(fault)})

    def board(self, *, whole: bool) -> None:
        """Draw nothing, since each answer has the state."""

    def farewell(self, text: Text) -> None:
        console.say(text, err=True)
