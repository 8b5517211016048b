"""`xrsoccer check`: adjudicate whole records."""

import os
import sys
from itertools import chain, islice

import click

from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.figures.text_board import ranks_round_ball, text_board
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.reports.as_json import game_json
from xrsoccer_paper.reports.summary import one_line, summary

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
    if standings:  # They are slow to load.
        from xrsoccer_paper.cli import tables
        from xrsoccer_paper.club import results
        from xrsoccer_paper.club import standings as ranking
    played, total, faulty = [], 0, 0
    size = sum(os.path.getsize(path) for path in source.paths if path != "-")
    with console.Progress("console.checking", size) as progress:
        games = source.games(progress.advance if progress.is_wanted else None)
        first_two = [] if as_json else list(islice(games, 2))
        is_single = len(first_two) == 1
        for file, game in chain(first_two, games):
            total, faulty = total + 1, faulty + bool(game.fault)
            if game.warnings or game.fault or sys.stdout.isatty():
                progress.clear()
            if standings and not game.fault:
                played.append(results.record_result(game.record))
            if as_json:
                console.say_json(game_json(file, game))
                continue
            console.show_warnings(file, game.warnings)
            if verbose or (is_single and not standings):
                _show_in_full(game, "" if is_single else _name(file, game), verbose, ascii_only)
            elif not standings:
                console.say(Joined(_name(file, game), one_line(game), by=": "))
            if game.fault:
                console.show_fault(game.fault)
    if as_json and standings:
        console.say_json({"standings": ranking.standings(played)})
    elif standings:
        tables.say_standings(ranking.standings(played), ranked=False)
        for warning in results.warnings_about(played):
            console.warn(warning)
    if not as_json and not is_single:
        key = "summary.games_for_table" if standings and faulty else "summary.games"
        console.say(Message(key, count=total, legal=total - faulty, faulty=faulty))
    if faulty:
        sys.exit(1)


def _name(file: str, game: CheckedGame) -> Message:
    return Message("summary.game", file=safe_line(file), number=game.number)


def _show_in_full(game: CheckedGame, name: Text, verbose: bool, ascii_only: bool) -> None:
    position = game.record.position
    if name:
        console.say(console.paint(console.in_words(name), "heading"))
    if game.fault and not game.fault.move and not game.record.game.has_begun:
        return
    console.say_remarks(summary(game, verbose=verbose))
    if game.fault:
        style = console.board_style(ascii_only=ascii_only)
        ranks, refused = ranks_round_ball(position, _BOARD_ROWS), refused_parts(game.fault)
        recent = game.record.game.moves[-1:]
        board = text_board(position, style, ranks=ranks, recent=recent, refused=refused)
        console.say("", *board, "")
