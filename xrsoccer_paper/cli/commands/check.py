"""`xrsoccer check`: adjudicate whole records."""

import os
import sys
from itertools import chain, islice
from typing import TYPE_CHECKING

import click

from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.figures.text_board import rows_round_ball, text_board
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.reports.as_json import game_json
from xrsoccer_paper.reports.summary import one_line, summary

if TYPE_CHECKING:  # The tournament's code is slow to load.
    from xrsoccer_paper.spreadsheets.results import Result

_BOARD_ROWS = 14


@options.command('check --moves "000 345 700 544"')
@source.many_files
@click.option("-v", "--verbose", is_flag=True, help="Give the verdict on every move.")
@click.option("--standings", is_flag=True, help="Give a table of games and goals by player.")
@options.language_and_json
@options.ascii_only
def check(source: Source, verbose: bool, standings: bool, as_json: bool, ascii_only: bool) -> None:
    """Check recorded games: the result, or the first fault.

    GAME is a file of moves, or - for standard input. A file may hold many games.
    """
    played = []
    total = 0
    faulty = 0
    size = sum(os.path.getsize(path) for path in source.paths if path != "-")
    with console.Progress("console.checking", size) as progress:
        games = source.games(progress.advance if progress.is_wanted else None)
        # A single game is shown in full. JSON needs no such look ahead.
        first_two = [] if as_json else list(islice(games, 2))
        is_single = len(first_two) == 1
        for file, game in chain(first_two, games):
            total += 1
            if game.fault:
                faulty += 1
            elif standings:
                played.append(_result_of(game))
            if game.warnings or game.fault or sys.stdout.isatty():
                progress.clear()
            if as_json:
                console.say_json(game_json(file, game))
                continue
            console.show_warnings(file, game.warnings)
            if verbose or (is_single and not standings):
                heading = "" if is_single else _name(file, game)
                _show_in_full(game, heading, verbose=verbose, ascii_only=ascii_only)
            elif not standings:
                console.say(Joined(_name(file, game), one_line(game), by=": "))
            if game.fault:
                console.show_fault(game.fault)
    if standings:
        _show_standings(played, as_json=as_json)
    if not as_json and not is_single:
        key = "summary.games_for_table" if standings and faulty else "summary.games"
        console.say(Message(key, count=total, legal=total - faulty, faulty=faulty))
    if faulty:
        sys.exit(1)


def _result_of(game: CheckedGame) -> "Result":
    from xrsoccer_paper.spreadsheets.results import record_result

    return record_result(game.record)


def _show_standings(played: list["Result"], *, as_json: bool) -> None:
    from xrsoccer_paper.cli.tables import say_standings
    from xrsoccer_paper.spreadsheets.results import warnings_about
    from xrsoccer_paper.tournament.single_rounds import as_tournament
    from xrsoccer_paper.tournament.standings import standings

    rows = standings(as_tournament(played))
    if as_json:
        console.say_json({"standings": [row.as_json() for row in rows]})
        return
    say_standings(rows)
    for warning in warnings_about(played):
        console.warn(warning)


def _name(file: str, game: CheckedGame) -> Message:
    return Message("summary.game", file=safe_line(file), number=game.number)


def _show_in_full(game: CheckedGame, heading: Text, *, verbose: bool, ascii_only: bool) -> None:
    if heading:
        console.say(console.paint(console.in_words(heading), "heading"))
    if game.fault and not game.fault.move and not game.record.game.has_begun:
        return  # Nothing of the game could be read.
    console.say_remarks(summary(game, verbose=verbose))
    if game.fault:
        position = game.record.position
        board = text_board(
            position,
            console.board_style(ascii_only=ascii_only),
            rows=rows_round_ball(position, _BOARD_ROWS),
            recent=game.record.game.moves[-1:],
            refused=refused_parts(game.fault),
        )
        console.say("", *board, "")
