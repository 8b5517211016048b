"""The referee's prompt: takes a line, saves the game, then answers."""

from collections.abc import Iterable

from xrsoccer_paper.app.saving import GameFile, as_text_to_copy
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.typed_lines import TypedLines
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli.prompt.screens import Screen
from xrsoccer_paper.cli.prompt.suggestions import fit_to_the_prompt
from xrsoccer_paper.cli.prompt.words import Commands, split_word, what_to_type
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.verdict import Remark, attack_line, heading, says, state_line

_NOTES_SAVED_AT_ONCE = 100  # A longer flood from a pipe is saved with the next move, or at its end.


class Prompt:
    def __init__(
        self,
        session: Session,
        typed: TypedLines,
        file: GameFile | None,
        screen: Screen,
        confirm: Confirm | None,
    ) -> None:
        self._session = session
        self._typed = typed
        self._screen = screen
        self._commands = Commands(session, typed.slips, file, screen, confirm)
        self._began_with_file = file is not None
        self._saved_text = format_record(session.record)
        self._notes = 0  # Lines with no move since the last that had one.
        self.has_refused = False

    @property
    def is_unsaved(self) -> bool:
        return self._commands.file is not None and self._commands.file.has_failed

    @property
    def question(self) -> Message:
        position = self._session.position
        if position.winner:
            return Message("prompt.question_at_end", score=position.score)
        attacks_up = position.turn == "home" or self._session.is_flipped
        return Message(
            "prompt.attack_up" if attacks_up else "prompt.attack_down",
            score=position.score,
            number=position.next_move,
            name=self._session.record.label(position.turn),
            at=NAMES[position.ball],
        )

    def open(self) -> None:
        self._screen.greeting(self._greeting())
        self._let_computer_move()
        self._screen.end_of_line(changed=True)
        self._show_warnings()

    def take(self, line: Line, later: Iterable[Line]) -> bool:
        """Answer a line, whose comment may run on in `later`.

        False means that the players are leaving.
        """
        record_before = self._session.record
        moves_before = self._session.game.moves.copy()
        word, rest = split_word(line)
        try:
            if word:
                self._answer_word(word, rest)
            elif line.plain.strip():
                self._answer_moves(line, later)
        except Fault as fault:
            if self._session.budget.is_spent:
                raise
            self._save()
            self.has_refused = True
            fit_to_the_prompt(fault, line, self._session.position)
            self._screen.refusal(fault)
        self._show_warnings()
        is_new_game = self._session.record is not record_before
        changed = is_new_game or self._session.game.moves != moves_before
        self._screen.end_of_line(changed=changed)
        return word != "quit"

    def close(self) -> None:
        self._save()
        self._show_warnings()
        record = self._session.record
        file = self._commands.file
        if not self._began_with_file and record.game.moves:
            self._screen.farewell(as_text_to_copy(record))
        if file and not self.is_unsaved:
            self._screen.greeting([says(file.about("prompt.saved_in"))])

    def _greeting(self) -> list[Remark]:
        record = self._session.record
        remarks = [says(heading(record), Message("prompt.across") if self._session.across else "")]
        if moves := len(record.game.moves):
            remarks.append(says(Message("prompt.resumed", count=moves), state_line(record)))
        else:
            if record.game.is_set_up:
                remarks.append(says(state_line(record)))
            remarks.append(says(attack_line(record)))
        file = self._commands.file
        saving = file.about("prompt.saving") if file else Message("prompt.how_to_save")
        return [*remarks, says(what_to_type(record.position), saving)]

    def _show_warnings(self) -> None:
        while self._session.warnings:
            self._screen.warn(self._session.warnings.pop(0))

    def _answer_word(self, word: str, rest: Line) -> None:
        answer = self._commands.answer(word, rest)
        self._save()
        self._screen.word(word, answer.remarks, answer.facts)
        if word == "board":
            self._screen.board(whole=bool(rest.plain.strip()))
        self._let_computer_move()

    def _answer_moves(self, line: Line, later: Iterable[Line]) -> None:
        before = self._session.position.next_move
        self._typed.play(line, later, self._answer_move)
        if self._session.position.next_move == before:
            self._notes += 1
            if self._notes <= _NOTES_SAVED_AT_ONCE:
                self._save()
            self._screen.greeting([says(Message("prompt.noted"), state_line(self._session.record))])

    def _answer_move(self, report: Report) -> None:
        self._notes = 0
        self._save()
        self._screen.move(report)
        self._let_computer_move()

    def _let_computer_move(self) -> None:
        while self._session.is_computers_turn:
            report = self._session.play_computers_move()
            self._save()
            self._screen.move(report)

    def _save(self) -> None:
        """Write the game if it has changed. After a failure the game goes on, and so do tries."""
        record = self._session.record
        file = self._commands.file
        if file is None:
            return
        text = format_record(record)
        if text == self._saved_text and not file.has_failed:
            return
        path = file.path
        try:
            file.save(text, self._session.history)
        except Fault as fault:
            fault.suggestions = [Message("prompt.save_elsewhere")]
            self._screen.not_saved(fault, as_text_to_copy(record))
            return
        self._saved_text = text
        if file.path != path:
            self._screen.warn(file.about("prompt.changed_meanwhile", old=safe_line(path)))
