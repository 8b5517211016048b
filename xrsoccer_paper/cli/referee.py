"""`xrsoccer referee`: the laptop beside the paper."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import click

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import Line, read_lines
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.cli.answers import JsonAnswers, PipedAnswers, TerminalAnswers
from xrsoccer_paper.cli.json_faults import faults_as_json
from xrsoccer_paper.cli.source import STDIN, stdin
from xrsoccer_paper.cli.table import Table
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.referee.saving import GameFile
from xrsoccer_paper.referee.session import Computer, Session


@click.command(
    epilog="""\b
Examples:
  xrsoccer referee tonight.xrs --home Ada --away Bo --goals 1
  xrsoccer referee --computer away --level easy --goals 1"""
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
    log = Log(Rules(**rules))
    with faults_as_json(as_json):
        if game_file:
            log, doubts = game_file.load(rules, encoding)
            console.show_doubts(game_file.path, doubts)
        names = {tag: name for tag, name in (("Home", home), ("Away", away)) if name is not None}
        if computer.side and not log.given_name(computer.side):
            names.setdefault(computer.side.title(), "Computer")
        for tag, name in names.items():
            if log.position.history and log.tags.get(tag, "").strip() not in ("", name.strip()):
                cause = f"{tag} is {quoted(log.tags[tag])} in this game, not {quoted(name)}."
                mend = (
                    f'Give a new game its own file. To rename a player, type "{tag}: NAME" at the'
                    " prompt."
                )
                raise Fault("bad-tag", cause, mend, file=file or "")
        log.tags |= names
        if game_file and (game_file.is_new or names):
            game_file.save(format_record(log))

    session = Session(log, computer, across=across)
    interactive = console.is_interactive() and not as_json
    kind = TerminalAnswers if interactive else JsonAnswers if as_json else PipedAnswers
    table = Table(session, game_file, kind(session, ascii_only, not no_board), force=force)
    try:
        table.open()
        lines = _typed_lines(session) if interactive else _piped_lines(encoding)
        for line in lines:
            # At the prompt, a stray bracket must not swallow the moves that follow.
            if not table.take(line, () if interactive else lines):
                break
    except (KeyboardInterrupt, click.Abort):
        console.say("", err=True)
    finally:
        table.close()
    if table.is_unsaved or (table.has_refused and not interactive):
        sys.exit(1)


def _piped_lines(encoding: str | None) -> Iterator[Line]:
    with reading(STDIN):
        yield from read_lines(stdin(), encoding)


def _typed_lines(session: Session) -> Iterator[Line]:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and history)
    for number in count(1):
        try:
            yield Line(number, input(_prompt(session.log)))
        except UnicodeDecodeError:
            console.warn("The terminal sent bytes that are not text. Type the line again.")
        except EOFError:
            console.say("")
            return


def _prompt(log: Log) -> str:
    position = log.position
    if position.winner:
        prompt = "Game over (diagram FILE, undo or quit) > "
    else:
        number, ball = len(position.history) + 1, NAMES[position.ball]
        prompt = f"Move {number}, {log.label(position.turn)}, ball on {ball} > "
    encoding = sys.stdout.encoding or "ascii"
    return prompt.encode(encoding, "replace").decode(encoding)
