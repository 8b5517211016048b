"""The referee at the table: takes a line, saves the game, then answers."""

import re
from collections.abc import Iterable

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.words import counted, harmless, nearest
from xrsoccer_paper.cli import console
from xrsoccer_paper.cli.answers import PipedAnswers
from xrsoccer_paper.cli.prompt_words import WORDS, Words
from xrsoccer_paper.records.writer import format_moves, format_record
from xrsoccer_paper.referee.saving import GameFile
from xrsoccer_paper.referee.session import Session
from xrsoccer_paper.referee.verdict import heading, says, state_line

_SYNONYMS = {"exit": "quit", "q": "quit", "?": "help"}


class Table:
    def __init__(
        self, session: Session, file: GameFile | None, answers: PipedAnswers, *, force: bool
    ) -> None:
        self._session = session
        self._answers = answers
        self._words = Words(session, file, force=force)
        self._began_with_file = file is not None
        self._saved_text = format_record(session.log)
        self.has_refused = False

    @property
    def is_unsaved(self) -> bool:
        return self._words.file is not None and self._words.file.has_failed

    def open(self) -> None:
        log, file = self._session.log, self._words.file
        remarks = [says(heading(log))]
        if moves := len(log.position.history):
            remarks.append(says(f"Resumed after {counted(moves, 'move')}. {state_line(log)}"))
        keeping = f"Saving to {harmless(file.path)}." if file else "To keep the game: save FILE."
        remarks.append(says(f"Type a move such as 012, or help. {keeping}"))
        self._answers.greeting(remarks)
        self._let_computer_move()
        self._answers.end_of_line(changed=True)

    def take(self, line: Line, later: Iterable[Line]) -> bool:
        """Answer a line, whose comment may run on in `later`.

        False means that the players are leaving.
        """
        before = self._session.position.copy()
        word, rest = self._split(line)
        try:
            if word:
                self._answer_word(word, rest)
            elif line.plain.strip():
                self._answer_moves(line, later)
        except Fault as fault:
            self._save()
            self.has_refused = True
            self._answers.refusal(_with_likely_word(fault, line))
        self._answers.end_of_line(changed=before.history != self._session.position.history)
        return word != "quit"

    def close(self) -> None:
        self._save()
        log, file = self._session.log, self._words.file
        if not self._began_with_file and log.position.history:
            self._answers.farewell(f"The moves so far:\n{format_moves(log)}")
        if file and not self.is_unsaved:
            self._answers.greeting([says(f"The game is saved in {harmless(file.path)}.")])

    def _split(self, line: Line) -> tuple[str | None, Line]:
        """The word that opens the line, if any, and the line with that word blanked out."""
        found = re.match(r"\s*+([a-z]++|\?)(?:\s|$)", line.plain.lower())
        word = _SYNONYMS.get(found[1], found[1]) if found else None
        if not found or word not in WORDS:
            return None, line
        return word, Line(line.number, " " * found.end() + line.own(found.end(), len(line.plain)))

    def _answer_word(self, word: str, rest: Line) -> None:
        remarks, facts = self._words.answer(word, rest)
        self._save()
        self._answers.word(word, remarks, facts)
        if word == "board":
            self._answers.whole_board()
        self._let_computer_move()

    def _answer_moves(self, line: Line, later: Iterable[Line]) -> None:
        played = False
        for report in self._session.play_line(line, later):
            self._save()
            self._answers.move(report)
            self._let_computer_move()
            played = True
        if not played:
            self._save()
            self._answers.greeting([says(f"Noted. {state_line(self._session.log)}")])

    def _let_computer_move(self) -> None:
        for report in self._session.computer_moves():
            self._save()
            self._answers.move(report)

    def _save(self) -> None:
        """Write the game if it has changed. After a failure the game goes on, and so do tries."""
        file, log = self._words.file, self._session.log
        if file is None:
            return
        text = format_record(log)
        if text == self._saved_text and not file.has_failed:
            return
        path = file.path
        try:
            file.save(text)
        except Fault as fault:
            fault.mends = ["The earlier file is whole. To keep the game elsewhere: save FILE"]
            console.show_fault(fault)
            console.say("The moves so far:", format_moves(log), err=True)
            return
        self._saved_text = text
        if file.path != path:
            console.warn(
                f"Another program has changed {harmless(path)}, so it was left as it is. "
                f"This game is now saved in {harmless(file.path)}."
            )


def _with_likely_word(fault: Fault, line: Line) -> Fault:
    first = next(iter(line.plain.split()), "")
    is_about_first = fault.place is not None and fault.place.column <= line.plain.find(first) + 1
    is_no_move = first.isalpha() and first.lower().strip("nesw") and first.lower().strip("oil")
    if fault.code == "bad-token" and is_about_first and is_no_move:
        guess = nearest(first, WORDS, 0.6)
        fault.mends = [f"Did you mean {guess}?" if guess else "Type a move such as 012, or help."]
    return fault
