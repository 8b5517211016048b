"""Taking up a sheet with its players: its lines, the ball and the turn, and how to carry on."""

import re
import shlex
import shutil
from typing import NamedTuple

import click

from xrsoccer_paper.app.copying import HELP, Copying
from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.messages import Joined, Message, Text, listed, some_of
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.figures.text_board import rows_round_point, text_board
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import Part
from xrsoccer_paper.game.points import format_lines, parse_point
from xrsoccer_paper.game.rules import HOUSE_RULES, RuleOptions, Rules, unusual
from xrsoccer_paper.game.setup import BY_SETTINGS, Proof, Setup
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import check_record_name, write_record
from xrsoccer_paper.records.tags import sides_by_name, with_start
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.as_json import Json, proof_json
from xrsoccer_paper.reports.summary import proof_remarks
from xrsoccer_paper.reports.verdict import labelled, says

_MOST_POINTS_NAMED = 4
_ROWS_FOR_WORDS = 6  # The typed line, the answer or the help, and the next question.
_SPECIAL_IN_DOUBLE_QUOTES = re.compile("[$`!\"']")


class SheetDialogue(NamedTuple):
    """The options that `position` and `scan` share, and the steps that both go through."""

    output: str | None
    force: bool
    as_json: bool
    ascii_only: bool

    @property
    def asks(self) -> bool:
        return console.is_interactive() and not self.as_json and self.output != "-"

    def check(self) -> None:
        """Refuse options that cannot work, before anybody has typed a sheet in vain."""
        check_record_name(self.output or "")
        if self.output == "-" and self.as_json:
            raise WrongCall("The JSON goes to standard output, so the record needs a file.")

    def copy_lines(self, rules: Rules, lines: list[Part], first: Text = HELP) -> list[Part]:
        """Show `first`, and take lines and corrections until the players are done."""
        copying = Copying(rules, lines)
        console.say(*self._board_in_focus(copying), first)
        try:
            for line in console.typed_lines(lambda: copying.question):
                try:
                    answer = copying.take(line.plain)
                    if answer is None:
                        break
                    console.say(*self._board_in_focus(copying), answer)
                except Fault as fault:
                    console.say_remarks([labelled("refused", fault.message)])
        except KeyboardInterrupt:
            console.say("", Message("copying.so_far", lines=format_lines(copying.proof.free)))
            raise
        return copying.lines

    def confirm_lines(
        self, rules: Rules, lines: list[Part], doubtful: list[Part], doubts: list[Message]
    ) -> list[Part]:
        """Ask about each doubtful line of a reading, and then take any other corrections."""
        if doubtful:
            console.say(*self.board(Setup(lines).proof(rules)))
            console.say_remarks(map(says, doubts))
        kept = set(lines) - set(doubtful)
        for line in doubtful:
            question = Message("dispute.is_drawn", line=pitch.line_name(line))
            was_read_as_drawn = line in lines
            if console.ask(question, was_read_as_drawn):
                kept.add(line)
        return self.copy_lines(rules, list(kept), Message("copying.compare"))

    def board(self, proof: Proof) -> list[str]:
        return text_board(proof, console.board_style(ascii_only=self.ascii_only, whole=True))

    def _board_in_focus(self, copying: Copying) -> list[str]:
        """As much of the board round the last change as fits on the screen."""
        if copying.focus is None:
            return self.board(copying.proof)
        height = shutil.get_terminal_size().lines - _ROWS_FOR_WORDS
        style = console.board_style(ascii_only=self.ascii_only)
        return text_board(copying.proof, style, rows=rows_round_point(copying.focus, height))

    def conclude(
        self, setup: Setup, record: Record, given: RuleOptions, more: Json, *, with_board: bool
    ) -> None:
        """Say what the sheet proves, and write it into `record`. `more` is added to the JSON."""
        rules = record.position.rules
        proof = setup.proof(rules)
        if not self.as_json and self.output != "-":
            self._say_what_is_proved(proof, record, with_board=with_board)
        try:
            if self.asks:
                proof = completed(setup, rules).proof(rules)
            if self.output:
                self._write(self.output, proof, record, given)
        except (Fault, click.Abort):
            if self.asks:
                console.say(Message("copying.try_again", call=_call("position", proof)), err=True)
            raise
        if self.as_json:
            warnings = more.pop("warnings", ())
            console.say_json(proof_json(proof, warnings) | more)
        elif self.output != "-":
            self._say_how_to_carry_on(proof)

    def _say_what_is_proved(self, proof: Proof, record: Record, *, with_board: bool) -> None:
        console.say_remarks(proof_remarks(proof, record))
        for warning in proof.warnings:
            console.warn(warning)
        if with_board:
            console.say(*self.board(proof))

    def _write(self, path: str, proof: Proof, record: Record, given: RuleOptions) -> None:
        start = proof.position()
        resigned = record.game.resigned
        record = record.with_game(Game(start))
        rule_tags = {rule.tag: str(given[rule.name]) for rule in HOUSE_RULES if rule.name in given}
        record.tags = with_start(record.tags, start) | rule_tags
        record.states_all_rules = False
        if resigned and not start.winner:
            record.game.resign(resigned)
        if path == "-":
            click.echo(format_record(record).encode(), nl=False)
            return
        write_record(path, record, {}, None, console.consent(self.force), console.warn)

    def _say_how_to_carry_on(self, proof: Proof) -> None:
        purpose = "draw" if proof.winner else "play"
        command = "diagram" if proof.winner else "referee"
        if self.output:
            name = safe_line(self.output)
            call = f"xrsoccer {command} {_for_a_shell(name)}"
            wrote = Message("file.wrote", what=name)
            console.say(Joined(wrote, Message(f"copying.to_{purpose}", call=call)))
        elif proof.unknown:
            missing = listed(map(BY_SETTINGS.get, proof.unknown))
            console.say(Message(f"copying.give_to_{purpose}", what=missing))
            if self.asks:
                console.say(f"  {_call('position', proof)}")
        else:
            console.say(Message(f"copying.to_{purpose}", call=_call(command, proof)))


dialogue_options = options.together(
    click.option("-o", "--output", metavar="FILE", help="Write a record to play on from."),
    options.force,
    options.as_json,
    options.ascii_only,
    options.language,
    options.gathered("dialogue", SheetDialogue, *SheetDialogue._fields),
)


def completed(setup: Setup, rules: Rules) -> Setup:
    """Ask for the ball and the turn where they do not follow. No answer leaves them unknown."""
    proof = setup.proof(rules)
    if console.is_interactive():
        for unknown in proof.unknown:
            setup = _ask_for(unknown, setup, proof)
    return setup


def _ask_for(unknown: str, setup: Setup, proof: Proof) -> Setup:
    """Ask until the answer fits the sheet, or is empty."""
    topic = "ball_among" if unknown == "ball" and proof.loose_ends else unknown
    candidates = some_of(pitch.names(proof.loose_ends), _MOST_POINTS_NAMED)
    question = Message(f"copying.ask_{topic}", points=candidates)
    while answer := console.answer_to(question):
        try:
            return _with_answer(setup, unknown, answer, proof.rules)
        except Fault as fault:
            console.say_remarks([labelled("refused", fault.message)], err=True)
    return setup


def _with_answer(setup: Setup, unknown: str, answer: str, rules: Rules) -> Setup:
    if unknown == "ball":
        setup = setup._replace(ball=parse_point(answer))
    elif side := sides_by_name({"Home": "h", "Away": "a"}).get(answer.strip().lower()):
        setup = setup._replace(turn=side)
    else:
        raise WrongCall(Message("copying.home_or_away"))
    setup.proof(rules)  # Raises if the lines contradict the answer.
    return setup


def _for_a_shell(path: str) -> str:
    quoted = shlex.quote(f"./{path}" if path.startswith("-") else path)
    if _SPECIAL_IN_DOUBLE_QUOTES.search(path):
        return quoted
    return quoted.replace("'", '"')  # Windows knows only double quotes.


def _call(command: str, proof: Proof) -> str:
    """The command line that gives `command` this sheet."""
    words = [f'xrsoccer {command} --drawn "{format_lines(proof.free)}"']
    if proof.ball is not None:
        words.append(f"--ball {pitch.NAMES[proof.ball]}")
    if proof.turn:
        words.append(f"--by {proof.turn}")
    for name, value in unusual(proof.rules).items():
        words.append(f"{console.option_for(name)} {value}")
    return " ".join(words)
