"""`xrsoccer tournament`: the next step of a tournament."""

import os
from typing import Any

import click
from click.core import ParameterSource

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, pictures, tables
from xrsoccer_paper.cli.source import GAME_FILE
from xrsoccer_paper.club.folder import SETTINGS
from xrsoccer_paper.club.settings import LARGEST_FINAL, MOST_ROUNDS, SYSTEMS, blaming, read_settings
from xrsoccer_paper.club.tournament import Tournament, is_tournament, start
from xrsoccer_paper.drawing.paper import Paper, local_paper, paper_setting
from xrsoccer_paper.game.rules import RuleOptions


@options.command('tournament spring --list examples/class.csv --title "Class 4c" --goals 1')
@click.argument("folder", type=click.Path(file_okay=False))
@click.option("--list", "class_list", type=GAME_FILE, help="The players, to start a tournament.")
@click.option("--title", metavar="TEXT", help="For the wall and the diplomas.")
@options.choice("--system", SYSTEMS, "Default: swiss.")
@options.number("--rounds", "Before any final (default: as needed).", 1, MOST_ROUNDS)
@options.number("--final", "A knockout of the best N; 0 for none.", 0, LARGEST_FINAL)
@click.option("--redraw", is_flag=True, help="Draw the newest round again, if it has no result.")
@options.seed
@tables.read_options
@pictures.paper_and_font
@options.language_and_json
def tournament(
    folder: str,
    class_list: str | None,
    redraw: bool,
    columns: list[str] | None,
    encoding: str | None,
    rules: RuleOptions,
    paper: Paper | None,
    font: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Run a whole tournament from one folder.

    Start it with --list. After each round, type the scores into its workbook and run this again,
    with only the folder: it draws the next round, or makes the diplomas.
    """
    if not class_list and (columns or encoding):
        raise WrongCall("--columns and --encoding need --list.")
    is_new = not is_tournament(folder)
    paper = paper or (local_paper() if is_new else None)
    given |= {"paper": paper and paper_setting(paper), "font": font and os.path.abspath(font)}
    given["title"] = given["title"] and safe_line(given["title"])
    with console.faults_as_json(as_json):
        given["language"] = _language(None if is_new else folder)
        choices = {key: value for key, value in given.items() if value is not None} | dict(rules)
        if class_list:
            start(folder, tables.players_in(class_list, columns or (), encoding), choices)
        running = Tournament(folder, to_redraw=redraw)
        running.advance(choices)
    if as_json:
        console.say_json(running.as_json())
        return
    for warning in running.warnings:
        console.warn(warning)
    if running.state.is_finished:
        tables.say_standings(running.state.standings())
    console.say_remarks(("", step) for step in running.next_steps())


def _language(folder: str | None) -> str:
    """A tournament keeps its own, whatever XRSOCCER_LANG says. The command then speaks it."""
    context = click.get_current_context()
    name: str = context.meta["language name"]
    if folder and context.get_parameter_source("lang") != ParameterSource.COMMANDLINE:
        name = read_settings(path := os.path.join(folder, SETTINGS)).language
        with blaming(path):
            context.meta["language"], _ = load_language(name)
    return name.lower() if name.lower() in LANGUAGES else os.path.abspath(name)
