"""The referee's prompt: takes a line, saves the game, then answers."""

import re
from collections.abc import Iterable

from xrsoccer_paper.app.saving import GameFile, all_to_keep
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import nearest, quoted, safe_line
from xrsoccer_paper.cli.prompt.words import COMMANDS, Commands, Screen
from xrsoccer_paper.game.notation import WAY_WORD
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.grammar import may_spell_a_move
from xrsoccer_paper.records.spans import Span
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.verdict import attack_line, heading, says, state_line

_NOTES_SAVED_AT_ONCE = 100  # A longer flood from a pipe is saved with the next move, or at its end.
_RESIGN_BY_TAG = ("claim.resigned", "notation.resigned")  # Advice for a record, not the prompt.
_SYNONYMS = {"back": "undo", "exit": "quit", "q": "quit", "?": "help"}


class Prompt:
    def __init__(
        self, session: Session, file: GameFile | None, screen: Screen, confirm: Confirm | None
    ) -> None:
        self._session = session
        self._screen = screen
        self._commands = Commands(session, file, confirm, screen)
        self._began_with_file = file is not None
        self._saved_text = format_record(session.record)
        self._notes = 0  # Lines with no move since the last that had one.
        self.has_refused = False

    @property
    def is_unsaved(self) -> bool:
        return self._commands.file is not None and self._commands.file.has_failed

    @property
    def question(self) -> Message:
        record, position = self._session.record, self._session.position
        if position.winner:
            return Message("prompt.question_at_end", score=position.score)
        is_up = position.turn == "home" or self._session.is_flipped
        key = "prompt.attack_up" if is_up else "prompt.attack_down"
        number, name, ball = position.next_move, record.label(position.turn), NAMES[position.ball]
        return Message(key, score=position.score, number=number, name=name, at=ball)

    def open(self) -> None:
        record, file = self._session.record, self._commands.file
        remarks = [says(heading(record), Message("prompt.across") if self._session.across else "")]
        if moves := len(record.game.moves):
            remarks.append(says(Message("prompt.resumed", count=moves), state_line(record)))
        else:
            remarks += [says(state_line(record))] if record.game.is_set_up else []
            remarks.append(says(attack_line(record)))
        keeping = file.about("prompt.saving") if file else Message("prompt.how_to_save")
        self._screen.greeting([*remarks, says(self._commands.what_to_type, keeping)])
        self._let_computer_move()
        self._screen.end_of_line(changed=True, is_opening=True)
        self._show_warnings()

    def take(self, line: Line, later: Iterable[Line]) -> bool:
        """Answer a line, whose comment may run on in `later`.

        False means that the players are leaving.
        """
        record, before = self._session.record, self._session.game.moves[:]
        word, rest = self._split(line)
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
            self._screen.refusal(self._with_advice(fault, line))
        self._show_warnings()
        is_new = record is not self._session.record
        changed = is_new or before != self._session.game.moves
        self._screen.end_of_line(changed=changed, is_opening=is_new)
        return word != "quit"

    def close(self) -> None:
        self._save()
        self._show_warnings()
        record, file = self._session.record, self._commands.file
        if not self._began_with_file and record.game.moves:
            self._screen.farewell(all_to_keep(record))
        if file and not self.is_unsaved:
            self._screen.greeting([says(file.about("prompt.saved_in"))])

    def _show_warnings(self) -> None:
        while self._session.warnings:
            self._screen.warn(self._session.warnings.pop(0))

    def _split(self, line: Line) -> tuple[str | None, Line]:
        """The word that opens the line, if any, and the line with that word blanked out."""
        found = re.match(r"\s*+([a-z]++|\?)(?:\s|$)", line.plain.lower())
        word = _SYNONYMS.get(found[1], found[1]) if found else None
        if not found or word not in COMMANDS:
            return None, line
        return word, line.blanked_to(found.end())

    def _answer_word(self, word: str, rest: Line) -> None:
        remarks, facts = self._commands.answer(word, rest)
        self._save()
        self._screen.word(word, remarks, facts)
        if word == "board":
            self._screen.whole_board()
        self._let_computer_move()

    def _answer_moves(self, line: Line, later: Iterable[Line]) -> None:
        before = self._session.position.next_move
        self._session.play_line(line, later, self._answer_move)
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
        for report in self._session.computer_moves():
            self._save()
            self._screen.move(report)

    def _save(self) -> None:
        """Write the game if it has changed. After a failure the game goes on, and so do tries."""
        file, record = self._commands.file, self._session.record
        if file is None:
            return
        text = format_record(record)
        if text == self._saved_text and not file.has_failed:
            return
        path = file.path
        try:
            file.save(text)
        except Fault as fault:
            fault.suggestions = [Message("prompt.save_elsewhere")]
            self._screen.not_saved(fault, all_to_keep(record))
            return
        self._saved_text = text
        if file.path != path:
            self._screen.warn(file.about("prompt.changed_meanwhile", old=safe_line(path)))

    def _with_advice(self, fault: Fault, line: Line) -> Fault:
        for index, advice in enumerate(fault.suggestions):
            if isinstance(advice, Message) and advice.key in _RESIGN_BY_TAG:
                fault.suggestions[index] = Message("prompt.who_resigned")
        first = next(iter(line.plain.split()), "")
        is_about_first = fault.place and fault.place.column <= line.plain.find(first) + 1
        is_no_move = first.isalpha() and not may_spell_a_move(first)
        is_unknown = fault.code == "bad-token" and is_about_first and is_no_move
        if is_unknown and (stray := _stray_word(line)):
            fault.cause = Message("notation.not_a_direction", text=quoted(stray.text.lower()))
            fault.place, fault.suggestions = stray.place, [Message("notation.directions")]
        elif is_unknown and (guess := nearest(first, COMMANDS, 0.6)):
            fault.suggestions = [Message("prompt.did_you_mean", word=guess)]
        elif is_unknown or (self._session.position.winner and fault.code == "bad-token"):
            fault.suggestions = [self._commands.what_to_type]
        elif fault.code == "game-over":
            fault.suggestions = [Message("prompt.after_the_game")]
        return fault


def _stray_word(line: Line) -> Span | None:
    """The word that spoils what seems meant as a move in words."""
    words = list(re.finditer(r"[^\W_]+\b(?![.):]\s)", re.split(r"[{(#@]", line.plain.lower())[0]))
    strays = [word for word in words if not re.fullmatch(WAY_WORD, word[0])]
    if not strays or (strays == words and not strays[0][0].startswith(("forward", "backward"))):
        return None
    return Span(line, *strays[0].span())
