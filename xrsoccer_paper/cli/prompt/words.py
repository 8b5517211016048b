"""The words that the referee's prompt knows besides moves."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xrsoccer_paper.app import mending
from xrsoccer_paper.app.advice import analyse_position, review_game
from xrsoccer_paper.app.saving import GameFile, as_text_to_copy
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.slips import SlipFinder
from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.cli import console
from xrsoccer_paper.cli.prompt.screens import Screen
from xrsoccer_paper.computer.review import steps_of_review
from xrsoccer_paper.figures.output import choose_output
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import write_record
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.writer import format_moves, format_record
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.as_json import Json, fault_json, report_json
from xrsoccer_paper.reports.rules import rules_in_brief
from xrsoccer_paper.reports.verdict import Remark, labelled, says


class PromptWord(NamedTuple):
    takes: Text = ""  # What may follow the word, as the help shows it.
    needs_it: bool = False


COMMANDS = {
    "undo": PromptWord("[N]"),
    "redo": PromptWord(),
    "fix": PromptWord(Message("help.number_and_move"), needs_it=True),
    "try": PromptWord(Message("help.move"), needs_it=True),
    "slip": PromptWord(),
    "hint": PromptWord(),
    "analyse": PromptWord(),
    "score": PromptWord(),
    "moves": PromptWord(),
    "yellow": PromptWord(),
    "board": PromptWord("[all]"),
    "log": PromptWord(),
    "save": PromptWord(Message("help.file"), needs_it=True),
    "diagram": PromptWord(Message("help.file"), needs_it=True),
    "resign": PromptWord("[home|away]"),
    "review": PromptWord(),
    "again": PromptWord(),
    "rules": PromptWord(),
    "help": PromptWord(),
    "quit": PromptWord(),
}
_SYNONYMS = {"back": "undo", "exit": "quit", "q": "quit", "?": "help"}
_FIRST_WORD = re.compile(r"\s*+(?P<word>[a-z]++|\?)(?:\s|$)")
_COUNT = re.compile("0*[1-9][0-9]{0,5}")
# The `7 ` or `move 7. ` before the move that is to be played there.
_MOVE_NUMBER = re.compile(r"(?i)\s*+(?:move\s++)?(?P<number>[0-9]{1,6})[.):]?\s++(?=\S)")


@dataclass
class Answer:
    remarks: list[Remark]
    facts: Json = field(default_factory=dict)  # What the JSON has besides the words.


def split_word(line: Line) -> tuple[str | None, Line]:
    """The command that opens the line, if any, and the line with that word blanked out."""
    found = _FIRST_WORD.match(line.plain.lower())
    if not found:
        return None, line
    word = _SYNONYMS.get(found["word"], found["word"])
    if word not in COMMANDS:
        return None, line
    return word, line.blanked_to(found.end())


def what_to_type(position: Position) -> Message:
    if position.winner:
        return Joined(Message("prompt.game_over"), Message("prompt.after_the_game"))
    return Message("prompt.type_a_move")


class Commands:
    """Each word of COMMANDS is answered by the method of its name, such as `_undo`."""

    def __init__(
        self,
        session: Session,
        slips: SlipFinder,
        file: GameFile | None,
        screen: Screen,
        confirm: Confirm | None,
    ) -> None:
        self.file = file  # `save` and `again` may move the game to another.
        self._session = session
        self._slips = slips
        self._screen = screen
        self._confirm = confirm

    @property
    def _record(self) -> Record:
        return self._session.record

    def answer(self, word: str, rest: Line) -> Answer:
        """`rest` is the typed line with the word blanked out."""
        command = COMMANDS[word]
        given = rest.plain.strip()
        if (given and not command.takes) or (command.needs_it and not given):
            raise _usage(word)
        handler: Callable[[Line], Answer] = getattr(self, f"_{word}")
        return handler(rest)

    def _undo(self, rest: Line) -> Answer:
        count = rest.plain.strip()
        if not count:
            self._session.undo()
        elif _COUNT.fullmatch(count):
            self._session.take_back(int(count))
        else:
            raise _usage("undo")
        return Answer([*mending.last_corrections(self._session), self._state()])

    def _redo(self, _: Line) -> Answer:
        reports = self._session.redo()
        if corrections := mending.last_corrections(self._session):
            return Answer([*corrections, self._state()])
        if not reports:  # It was a resignation.
            return Answer([self._state()])
        remarks = []
        for report in reports:
            remarks += verdict.verdict(report, self._record, across=self._session.across)
        return Answer(remarks, {"report": report_json(reports[0])})

    def _fix(self, rest: Line) -> Answer:
        found = _MOVE_NUMBER.match(rest.plain)
        if not found:
            raise _usage("fix")
        move = rest.blanked_to(found.end())
        remarks, report = mending.fix(self._session, int(found["number"]), move)
        return Answer([*remarks, self._state()], {"report": report_json(report)})

    def _try(self, rest: Line) -> Answer:
        across = self._session.across
        try:
            report = self._session.try_move(rest)
        except IllegalMove as refusal:
            self._screen.sketch(refusal)
            remarks = verdict.refusal(refusal, self._record, across=across)
            return Answer(remarks, {"report": None, "error": fault_json(refusal)})
        self._screen.sketch(report)
        headline = says(Message("prompt.would_be_legal", move=verdict.reading(report, across)))
        remarks = [headline, *verdict.consequences(report, self._record)]
        return Answer(remarks, {"report": report_json(report)})

    def _slip(self, _: Line) -> Answer:
        offers = self._slips.offers() or [Message("slip.none_found")]
        return Answer([says(offer) for offer in offers])

    def _hint(self, _: Line) -> Answer:
        hint = self._session.hint()
        self._screen.sketch(self._session.position.play(directions_in(hint.move)))
        remarks = verdict.hint_remarks(hint, self._record, across=self._session.across)
        return Answer(remarks, {"hint": hint._asdict()})

    def _analyse(self, _: Line) -> Answer:
        analysed = analyse_position(self._record, seed=self._session.computer.seed)
        return Answer(analysed.remarks(across=self._session.across), analysed.json())

    def _score(self, _: Line) -> Answer:
        remarks = [self._state()]
        if not self._session.position.winner:
            remarks.append(says(verdict.attack_line(self._record)))
        return Answer(remarks)

    def _moves(self, _: Line) -> Answer:
        position = self._session.position
        if position.winner:
            return Answer([self._state()], {"directions": [], "count": 0})
        count = len(legal_moves(position))
        free = verdict.free_directions(position.free, position.ball, self._session.is_flipped)
        facts = {"directions": pitch.DIRECTIONS_IN[position.free[position.ball]], "count": count}
        return Answer([says(free, Message("prompt.legal_moves", count=count))], facts)

    def _yellow(self, _: Line) -> Answer:
        if points := pitch.names(pitch.yellow_points(self._session.position.free)):
            return Answer([labelled("yellow", *points)])
        return Answer([says(Message("prompt.no_yellow"))])

    def _board(self, rest: Line) -> Answer:
        if rest.plain.strip().lower() not in ("", "all"):
            raise _usage("board")
        return Answer([self._state()])

    def _log(self, _: Line) -> Answer:
        moves = format_moves(self._record, every_ball=True)
        return Answer([says(moves or Message("summary.no_moves"))])

    def _save(self, rest: Line) -> Answer:
        path, confirm = self._file_named(rest, "save")
        if self.file and os.path.realpath(path) == os.path.realpath(self.file.path):
            self.file.save(format_record(self._record), self._session.history)
            return Answer([says(self.file.about("prompt.saved"))], {"file": self.file.path})
        try:
            data = write_record(path, self._record, {}, None, confirm, self._screen.warn)
        except WrongCall as refusal:
            raise Fault("bad-word", refusal.cause, *refusal.suggestions) from None
        if self._has_working_file or not os.path.isfile(path):
            return Answer([says(Message("prompt.copied", file=safe_line(path)))], {"file": path})
        self.file = GameFile(path, data)
        return Answer([says(self.file.about("prompt.saved_from_now"))], {"file": path})

    def _diagram(self, rest: Line) -> Answer:
        from xrsoccer_paper.figures.request import FORMATS, Request, diagram
        from xrsoccer_paper.figures.templates import diagram_style

        path, confirm = self._file_named(rest, "diagram")
        output = choose_output(path, None, confirm, FORMATS)
        if self.file:
            output = output._replace(inputs=[self.file.path])
        style = diagram_style(console.language())
        document = diagram(self._record, None, Request(), output.format, style)
        wrote = output.write(document, self._warn_of_diagram)
        return Answer([says(wrote)], {"file": path})

    def _resign(self, rest: Line) -> Answer:
        name = rest.plain.strip().lower() or self._session.position.turn
        side = sides_by_name(self._record.tags).get(name)
        if side is None:
            raise Fault("bad-word", Message("prompt.no_player", text=quoted(name)))
        self._session.resign(side)
        return Answer([self._state()])

    def _review(self, _: Line) -> Answer:
        with console.Progress("console.reviewing", steps_of_review(self._record.game)) as progress:
            reviewed = review_game(self._record, progress.advance)
        return Answer([*reviewed.remarks(), *reviewed.text_chart()], reviewed.json())

    def _again(self, _: Line) -> Answer:
        if not self._session.position.winner:
            raise Fault("bad-word", Message("prompt.not_over"), Message("prompt.give_up"))
        remarks = []
        if not self._has_working_file:
            remarks.append(says(as_text_to_copy(self._record, "prompt.last_games_moves")))
        self._session.play_again()
        if not self.file:
            return Answer([*remarks, says(Message("prompt.new_game"))], {"file": None})
        self.file = self.file.next_beside()
        remarks.append(says(Message("prompt.new_game"), self.file.about("prompt.saving")))
        return Answer(remarks, {"file": self.file.path})

    def _rules(self, _: Line) -> Answer:
        return Answer(rules_in_brief(self._session.position.rules, at_table=True))

    def _help(self, _: Line) -> Answer:
        head = Message("help.at_end" if self._session.position.winner else "help.in_play")
        rows = [
            Remark(Joined(word, command.takes), Message(f"help.{word}"))
            for word, command in COMMANDS.items()
        ]
        return Answer([says(head), *rows])

    def _quit(self, _: Line) -> Answer:
        return Answer([])

    @property
    def _has_working_file(self) -> bool:
        return self.file is not None and not self.file.has_failed

    def _state(self) -> Remark:
        return says(verdict.state_line(self._record))

    def _file_named(self, rest: Line, word: str) -> tuple[str, Confirm | None]:
        """The file that is named, and whom to ask before it is replaced."""
        force = re.escape(console.language().spell_setting("force"))
        name, is_forced = re.subn(rf"(?:^|\s){force}(?!\S)", "", rest.text)
        name = name.strip().strip("\"'")
        if name in ("", "-"):
            raise _usage(word)
        return os.path.expanduser(name), None if is_forced else self._confirm

    def _warn_of_diagram(self, warning: Text) -> None:
        """The word takes no settings, so a warning that names one must name the command too."""
        language = console.language()

        def with_the_command(setting: str) -> str:
            return f"{language.spell_setting('diagram')} {language.spell_setting(setting)}"

        self._screen.warn(replace(language, spell_setting=with_the_command).say(warning))


def _usage(word: str) -> Fault:
    usage = Joined(word, COMMANDS[word].takes)
    return Fault("bad-word", Message("help.usage", does=Message(f"help.{word}"), usage=usage))
