"""The words that the referee's prompt knows besides moves."""

import os
import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain
from typing import Protocol

from xrsoccer_paper.app import mending
from xrsoccer_paper.app.saving import GameFile, all_to_keep
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Language, Message, Text
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.computer import remarks as findings
from xrsoccer_paper.computer.analysis import analyse
from xrsoccer_paper.computer.review import review, steps_of_review
from xrsoccer_paper.figures.output import choose_output
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import write_record
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.writer import format_moves, format_record
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.as_json import Json, fault_json, report_json
from xrsoccer_paper.reports.rules import rules_in_brief
from xrsoccer_paper.reports.verdict import Remark, labelled, says

Answer = tuple[list[Remark], Json]

# Each command word, and what follows it. What stands in square brackets may be left out.
COMMANDS: dict[str, Text] = {
    "undo": "[N]",
    "redo": "",
    "fix": Message("help.number_and_move"),
    "try": Message("help.move"),
    **dict.fromkeys(("slip", "hint", "analyse", "score", "moves", "yellow", "board", "log"), ""),
    **dict.fromkeys(("save", "diagram"), Message("help.file")),
    "resign": "[home|away]",
    **dict.fromkeys(("review", "again", "rules", "help", "quit"), ""),
}


class Screen(Protocol):
    """Where the prompt's answers go."""

    language: Language

    def greeting(self, remarks: list[Remark]) -> None: ...
    def move(self, report: Report) -> None: ...
    def word(self, word: str, remarks: list[Remark], facts: Json) -> None: ...
    def refusal(self, fault: Fault) -> None: ...
    def sketch(self, move: Report | Fault) -> None: ...
    def whole_board(self) -> None: ...
    def end_of_line(self, *, changed: bool, is_opening: bool = False) -> None: ...
    def farewell(self, text: Text) -> None: ...
    def not_saved(self, fault: Fault, moves: Text) -> None: ...
    def warn(self, message: Text) -> None: ...
    def progress(self, work: str, steps: int) -> AbstractContextManager[Callable[[int], None]]: ...


class Commands:
    def __init__(
        self, session: Session, file: GameFile | None, confirm: Confirm | None, screen: Screen
    ) -> None:
        self._session, self._language = session, screen.language
        self._confirm, self._warn, self._sketch = confirm, screen.warn, screen.sketch
        self._progress, self.file = screen.progress, file

    @property
    def _record(self) -> Record:
        return self._session.record

    @property
    def what_to_type(self) -> Message:
        if self._session.position.winner:
            return Joined(Message("prompt.game_over"), Message("prompt.after_the_game"))
        return Message("prompt.type_a_move")

    def answer(self, word: str, rest: Line) -> Answer:
        """`rest` is the typed line with the word blanked out."""
        takes, given = COMMANDS[word], rest.plain.strip()
        if (given and not takes) or (isinstance(takes, Message) and not given):
            raise _usage(word)
        handler: Callable[[Line], Answer] = getattr(self, f"_{word}")
        return handler(rest)

    def _undo(self, rest: Line) -> Answer:
        count = rest.plain.strip() or "1"
        if not re.fullmatch("0*[1-9][0-9]{0,5}", count):
            raise _usage("undo")
        return [*mending.undo(self._session, int(count)), self._state()], {}

    def _redo(self, _: Line) -> Answer:
        reports, across = self._session.redo(), self._session.across
        if not reports:
            return [self._state()], {}
        verdicts = (verdict.verdict(report, self._record, across=across) for report in reports)
        return list(chain(*verdicts)), {"report": report_json(reports[0])}

    def _hint(self, _: Line) -> Answer:
        move, reason = hint = self._session.hint()
        self._sketch(self._session.position.play(directions_in(move)))
        remarks = verdict.hint_remarks(hint, self._record, across=self._session.across)
        return remarks, {"hint": {"move": move, "reason": reason}}

    def _analyse(self, _: Line) -> Answer:
        record, session = self._record, self._session
        ideas = analyse(record.position, seed=session.computer.seed)
        remarks = findings.analysis_remarks(ideas, record, session.across)
        return remarks, findings.analysis_json(ideas, record)

    def _slip(self, _: Line) -> Answer:
        return list(map(says, self._session.slips() or [Message("slip.none_found")])), {}

    def _fix(self, rest: Line) -> Answer:
        found = re.match(r"(?i)\s*+(?:move\s++)?([0-9]{1,6})[.):]?\s++(?=\S)", rest.plain)
        if not found:
            raise _usage("fix")
        remarks, report = mending.fix(self._session, int(found[1]), rest.blanked_to(found.end()))
        return [*remarks, self._state()], {"report": report_json(report)}

    def _try(self, rest: Line) -> Answer:
        across = self._session.across
        try:
            report = self._session.try_move(rest)
        except IllegalMove as refusal:
            self._sketch(refusal)
            remarks = verdict.refusal(refusal, self._record, across=across)
            return remarks, {"report": None, "error": fault_json(refusal)}
        self._sketch(report)
        headline = says(Message("prompt.would_be_legal", move=verdict.reading(report, across)))
        remarks = [headline, *verdict.consequences(report, self._record)]
        return remarks, {"report": report_json(report)}

    def _moves(self, _: Line) -> Answer:
        position = self._session.position
        if position.winner:
            return [self._state()], {"directions": [], "count": 0}
        count = len(legal_moves(position))
        free = verdict.free_directions(position.free, position.ball, self._session.is_flipped)
        facts = {"directions": pitch.DIRECTIONS_IN[position.free[position.ball]], "count": count}
        return [says(free, Message("prompt.legal_moves", count=count))], facts

    def _yellow(self, _: Line) -> Answer:
        points = pitch.names(pitch.yellow_points(self._session.position.free))
        return [labelled("yellow", *points) if points else says(Message("prompt.no_yellow"))], {}

    def _board(self, _: Line) -> Answer:
        return [self._state()], {}

    def _log(self, _: Line) -> Answer:
        moves = format_moves(self._record, every_ball=True)
        return [says(moves or Message("summary.no_moves"))], {}

    def _save(self, rest: Line) -> Answer:
        path, confirm = self._path(rest, "save")
        if self.file and os.path.realpath(path) == os.path.realpath(self.file.path):
            self.file.save(format_record(self._record))
            return [says(self.file.about("prompt.saved"))], {"file": self.file.path}
        try:
            data = write_record(path, self._record, {}, None, confirm, self._warn)
        except WrongCall as refusal:
            raise Fault("bad-word", refusal.cause, *refusal.suggestions) from None
        if (self.file and not self.file.has_failed) or not os.path.isfile(path):
            return [says(Message("prompt.copied", file=safe_line(path)))], {"file": path}
        self.file = GameFile(path, data)
        return [says(self.file.about("prompt.saved_from_now"))], {"file": path}

    def _diagram(self, rest: Line) -> Answer:
        from xrsoccer_paper.figures.request import FORMATS, Request, diagram
        from xrsoccer_paper.figures.templates import diagram_style

        path, confirm = self._path(rest, "diagram")
        output = choose_output(path, None, confirm, FORMATS)
        output = output._replace(inputs=[self.file.path] if self.file else [])
        style = diagram_style(self._language)
        document = diagram(self._record, None, Request(), output.format, style)
        # The word takes no settings, so a warning that names one must name the command too.
        spell = self._language.spell_setting
        words = replace(self._language, spell_setting=lambda s: f"{spell('diagram')} {spell(s)}")
        wrote = output.write(document, lambda warning: self._warn(words.say(warning)))
        return [says(wrote)], {"file": path}

    def _resign(self, rest: Line) -> Answer:
        name = rest.plain.strip().lower() or self._session.position.turn
        side = sides_by_name(self._record.tags).get(name)
        if side is None:
            raise Fault("bad-word", Message("prompt.no_player", text=quoted(name)))
        self._session.resign(side)
        return [self._state()], {}

    def _help(self, _: Line) -> Answer:
        rows = [Remark(Joined(w, takes), Message(f"help.{w}")) for w, takes in COMMANDS.items()]
        head = Message("help.at_end" if self._session.position.winner else "help.in_play")
        return [says(head), *rows], {}

    def _score(self, _: Line) -> Answer:
        if self._session.position.winner:
            return [self._state()], {}
        return [self._state(), says(verdict.attack_line(self._record))], {}

    def _rules(self, _: Line) -> Answer:
        return rules_in_brief(self._session.position.rules, at_table=True), {}

    def _review(self, _: Line) -> Answer:
        from xrsoccer_paper.figures.balance import in_characters

        record = self._record
        with self._progress("console.reviewing", steps_of_review(record.game)) as advance:
            found = review(record.game, advance)
        remarks = [*findings.review_remarks(record, found), *in_characters(record, found)]
        return remarks, findings.review_json(record, found)

    def _again(self, _: Line) -> Answer:
        if not self._session.position.winner:
            raise Fault("bad-word", Message("prompt.not_over"), Message("prompt.give_up"))
        remarks, file = [], self.file
        if not file or file.has_failed:
            remarks.append(says(all_to_keep(self._record, "prompt.last_games_moves")))
        self._session.play_again()
        self.file = file and file.next_beside()
        saving = self.file.about("prompt.saving") if self.file else ""
        remarks.append(says(Message("prompt.new_game"), saving))
        return remarks, {"file": self.file and self.file.path}

    def _quit(self, _: Line) -> Answer:
        return [], {}

    def _state(self) -> Remark:
        return says(verdict.state_line(self._record))

    def _path(self, rest: Line, word: str) -> tuple[str, Confirm | None]:
        """The file that is named, and whom to ask before it is replaced."""
        force = re.escape(self._language.spell_setting("force"))
        name, forced = re.subn(rf"(?:^|\s){force}(?!\S)", "", rest.text)
        name = name.strip().strip("\"'")
        if name in ("", "-"):
            raise _usage(word)
        return os.path.expanduser(name), None if forced else self._confirm


def _usage(word: str) -> Fault:
    usage = Joined(word, COMMANDS[word])
    return Fault("bad-word", Message("help.usage", does=Message(f"help.{word}"), usage=usage))
