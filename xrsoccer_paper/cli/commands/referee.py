"""`xrsoccer referee`: the laptop beside the paper."""

import math
import sys
from collections.abc import Iterator

import click

from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import Line, stream_lines
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.cli.console import faults_as_json
from xrsoccer_paper.cli.screens import JsonScreen, PipedScreen, TerminalScreen
from xrsoccer_paper.cli.sheet_dialogue import completed
from xrsoccer_paper.cli.source import FAULTS_SEARCHED, STDIN, stdin
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import OPTION_WAYS
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.referee.prompt import Prompt
from xrsoccer_paper.referee.saving import GameFile, name_players, set_up
from xrsoccer_paper.referee.session import Computer, Session


@options.command(
    "referee tonight.xrs --home Ada --away Bo --goals 1",
    "referee --computer away --level easy --goals 1",
)
@click.argument("file", type=click.Path(dir_okay=False), required=False)
@options.player_names
@click.option("--across", is_flag=True, help="Away types directions as seen from the far side.")
@click.option("--no-board", is_flag=True, help="Show the board only when asked.")
@click.option("--computer", "side", type=options.SIDE, help="The computer plays this side.")
@options.level(None, "The computer's strength (default normal).")
@options.seed
@options.gathered("computer", Computer, *Computer._fields)
@options.house_rules
@options.setup
@options.encoding
@options.ascii_only
@options.as_json
@options.force
def referee(
    file: str | None,
    home: str | None,
    away: str | None,
    across: bool,
    no_board: bool,
    computer: Computer,
    rules: RuleOptions,
    setup: Setup | None,
    encoding: str | None,
    ascii_only: bool,
    as_json: bool,
    force: bool,
) -> None:
    """Referee a game on paper, move by move.

    Type each move, and the answer says what to draw. With FILE, the game is saved after every
    move, and the same command resumes it. Type help at the prompt for undo and the other words.
    """
    game_file = GameFile(file) if file and file != "-" else None
    record = Record.new(Rules(**rules))
    interactive = console.is_interactive() and not as_json
    with faults_as_json(as_json):
        if game_file:
            record, warnings = game_file.load(rules, encoding)
            console.show_warnings(game_file.path, warnings)
        computer = computer.resumed_from(record) if interactive or computer.side else computer
        names = {tag: name for tag, name in (("Home", home), ("Away", away)) if name is not None}
        with reading(file or ""):
            is_changed = name_players(record, names, computer.side)
            is_changed |= not computer.tags.items() <= record.tags.items()
            record.tags |= computer.tags
            if setup:
                own = record.position.rules
                setup = completed(setup, own) if console.is_interactive() else setup
                is_changed |= set_up(record, setup.proof(own).position(OPTION_WAYS))
        if game_file and (game_file.is_new or is_changed):
            game_file.save(format_record(record))

    session = Session(
        record, computer, across=across, searches=math.inf if interactive else FAULTS_SEARCHED
    )
    kind = TerminalScreen if interactive else JsonScreen if as_json else PipedScreen
    prompt = Prompt(
        session, game_file, kind(session, ascii_only, not no_board), console.consent(force)
    )
    try:
        prompt.open()
        lines = (
            console.typed_lines(lambda: prompt.question) if interactive else _piped_lines(encoding)
        )
        for line in lines:
            # At the prompt, a stray bracket must not swallow the moves that follow.
            if not prompt.take(line, () if interactive else lines):
                break
    except (KeyboardInterrupt, click.Abort):
        console.say("", err=True)
    finally:
        prompt.close()
    if prompt.is_unsaved or (prompt.has_refused and not interactive):
        sys.exit(1)


def _piped_lines(encoding: str | None) -> Iterator[Line]:
    with reading(STDIN):
        yield from stream_lines(stdin(), encoding)
