"""Setting up a game, new or resumed: its players, house rules and starting position."""

from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Computer, Session, note_seating, sits_across
from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import RuleOptions, Rules, Side, side_name
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.tags import with_start
from xrsoccer_paper.records.writer import format_record


class Terms(NamedTuple):
    """What the players have chosen. A resumed game keeps what they leave out."""

    home: str | None
    away: str | None
    rules: RuleOptions
    computer: Computer
    setup: Setup | None = None
    across: bool | None = None


def start_game(
    file: GameFile | None,
    terms: Terms,
    language: Language,
    encoding: str | None = None,
    complete: Callable[[Setup, Rules], Setup] = lambda setup, _: setup,
    resumes_seating: bool = True,  # The computer's side, and whether Away sits across.
) -> tuple[Session, list[InputWarning]]:
    """The game is on disk when this returns. `complete` may ask for a set-up's ball and turn."""
    record = Record.new(Rules(**terms.rules))
    warnings: list[InputWarning] = []
    if file:
        record, warnings = file.load(terms.rules, encoding)
    tags_before = dict(record.tags)
    start_before = record.game.start

    computer = terms.computer
    if resumes_seating or computer.side:
        computer = computer.resumed_from(record)
    with reading(file.path if file else ""):
        for side, name in _names_to_give(record, terms, computer, language).items():
            _name_player(record, side, name)
        record.tags |= computer.tags
        if terms.across or (terms.across is False and "Across" in record.tags):
            note_seating(record, across=terms.across)
        if terms.setup:
            rules = record.position.rules
            _set_up(record, complete(terms.setup, rules).proof(rules).position())

    across = terms.across or (resumes_seating and sits_across(record))
    session = Session(record, computer, across=across)
    if file:
        session.warnings = file.warnings
        if file.is_new or record.tags != tags_before or record.game.start != start_before:
            file.save(format_record(record))
        session.history = file.undo_file.history_of(record)
    return session, warnings


def _names_to_give(
    record: Record, terms: Terms, computer: Computer, language: Language
) -> dict[Side, str]:
    """The names that were chosen, and one for the computer if its side has none."""
    names: dict[Side, str] = {}
    if terms.home is not None:
        names["home"] = terms.home
    if terms.away is not None:
        names["away"] = terms.away
    if computer.side and not record.given_name(computer.side):
        names.setdefault(computer.side, language.say(Message("player.computer")))
    return names


def _name_player(record: Record, side: Side, name: str) -> None:
    tag = side.title()
    kept = record.given_name(side)
    if record.game.moves and kept not in ("", name.strip()):
        cause = Message(
            "resuming.other_name", side=side_name(side), name=quoted(kept), other=quoted(name)
        )
        raise Fault("bad-tag", cause, Message("resuming.rename", tag=tag))
    record.tags[tag] = name


def _set_up(record: Record, start: Position) -> None:
    if record.game.start == start:
        return
    if record.game.has_begun or record.game.resigned:
        raise BadPosition(Message("resuming.other_start"), Message("resuming.leave_out_start"))
    record.game = Game(start)
    record.tags = with_start(record.tags, start)
