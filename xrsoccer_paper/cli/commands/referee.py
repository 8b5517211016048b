"""`xrsoccer referee`: the laptop beside the paper."""

import math
import sys
from collections.abc import Iterator

import click

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Computer
from xrsoccer_paper.app.starting import Terms, start_game
from xrsoccer_paper.app.typed_lines import TypedLines
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import Line, stream_lines
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.cli.prompt.loop import Prompt
from xrsoccer_paper.cli.prompt.screens import JsonScreen, Screen, TerminalScreen
from xrsoccer_paper.cli.sheet_dialogue import completed
from xrsoccer_paper.cli.source import FAULTS_SEARCHED, STDIN, stdin


@options.command(
    "referee tonight.xrs --home Ada --away Bo --goals 1",
    "referee --computer away --level easy --goals 1",
)
@click.argument("file", type=click.Path(dir_okay=False), required=False)
@options.player_names
@click.option("--across/--no-across", default=None, help="Away types as seen from the far side.")
@click.option("--no-board", is_flag=True, help="Show the board only when asked.")
@click.option("--computer", "side", type=options.SIDE, help="The computer plays this side.")
@options.play_level(None, "The computer's strength (default normal).")
@options.seed
@options.gathered("computer", Computer, *Computer._fields)
@options.house_rules
@options.setup
@options.gathered("terms", Terms, *Terms._fields)
@options.encoding
@options.ascii_only
@options.language_and_json
@options.force
def referee(
    file: str | None,
    terms: Terms,
    no_board: bool,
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
    interactive = console.is_interactive() and not as_json
    with console.faults_as_json(as_json):
        session, warnings = start_game(
            game_file,
            terms,
            console.language(),
            encoding,
            complete=completed,
            resumes_seating=interactive,
        )
    console.show_warnings(file or "", warnings)
    screen_type = _screen_type(interactive=interactive, as_json=as_json)
    screen = screen_type(session, ascii_only=ascii_only, with_board=not no_board)
    typed = TypedLines(session, most_slip_searches=math.inf if interactive else FAULTS_SEARCHED)
    prompt = Prompt(session, typed, game_file, screen, console.consent(force))
    lines = console.typed_lines(lambda: prompt.question) if interactive else _piped_lines(encoding)
    try:
        prompt.open()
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


def _screen_type(*, interactive: bool, as_json: bool) -> type[Screen]:
    if interactive:
        return TerminalScreen
    return JsonScreen if as_json else Screen


def _piped_lines(encoding: str | None) -> Iterator[Line]:
    with reading(STDIN):
        yield from stream_lines(stdin(), encoding)
