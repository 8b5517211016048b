"""`xrsoccer tournament`: the next step of a tournament."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import click
from click.core import ParameterSource

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import Message, listed
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, pictures, tables
from xrsoccer_paper.cli.source import GAME_FILE
from xrsoccer_paper.drawing.paper import Paper, local_paper, paper_setting
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.tournament import changes, notices, progress
from xrsoccer_paper.tournament.changes import Changed
from xrsoccer_paper.tournament.folder import Step, TournamentFolder, is_tournament, start
from xrsoccer_paper.tournament.model import SYSTEMS, Tournament
from xrsoccer_paper.tournament.settings import (
    LARGEST_FINAL,
    MOST_ROUNDS,
    as_values,
    from_values,
    language_of,
    read_settings,
)
from xrsoccer_paper.tournament.standings import order_in_words, standings


@options.command('tournament spring --list examples/class.csv --title "Class 4c" --goals 1')
@click.argument("folder", type=click.Path(file_okay=False))
@click.option("--list", "class_list", type=GAME_FILE, help="The players, to start a tournament.")
@click.option("--title", metavar="TEXT", help="For the wall and the diplomas.")
@options.choice("--system", SYSTEMS, "Default: swiss.")
@options.number("--rounds", "Before any final (default: as needed).", 1, MOST_ROUNDS)
@options.number("--final", "A knockout of the best N; 0 for none.", 0, LARGEST_FINAL)
@click.option("--redraw", is_flag=True, help="Draw the newest round again, if it has no result.")
@click.option("--rename", nargs=2, multiple=True, metavar="OLD NEW", help="Mend a player's name.")
@click.option("--remove", multiple=True, metavar="NAME", help="Take off a player with no result.")
@options.number("--back-to", "Discard the rounds after N, and keep a copy.", 0, MOST_ROUNDS)
@click.option("--prefer", multiple=True, metavar="NAME", help="Overrule the lot for the final.")
@click.option("--rebuild", is_flag=True, help="Make a lost store again from the workbooks.")
@options.seed
@tables.read_options
@pictures.paper_and_font
@options.language_and_json
def tournament(
    folder: str,
    class_list: str | None,
    redraw: bool,
    rename: tuple[tuple[str, str], ...],
    remove: tuple[str, ...],
    back_to: int | None,
    prefer: tuple[str, ...],
    rebuild: bool,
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
    running = TournamentFolder(folder)
    with console.faults_as_json(as_json):
        choices = _choices(folder, given, paper, font) | dict(rules)
        if rebuild:
            running.rebuild()
        if class_list:
            start(folder, tables.players_in(class_list, columns or (), encoding), choices)
        before = running.stored()
        request = _Request(choices, redraw, rename, remove, back_to, prefer)
        step = running.step(request.carry_out)
    if as_json:
        console.say_json(_as_json(step))
        return
    for notice in step.notices:
        if notices.is_plain_news(notice):
            console.say_remarks([("", notice)])
        else:
            console.warn(notice)
    if progress.is_finished(step.tournament):
        rows = standings(step.tournament)
        order = order_in_words(step.tournament, rows)
        tables.say_standings(rows, step.tournament.settings.system, order)
    console.say_remarks(("", remark) for remark in _next_steps(folder, before, step.tournament))


@dataclass(frozen=True)
class _Request:
    """What the options ask of a tournament. A refusal of any part stops them all."""

    choices: Mapping[str, Any]
    redraw: bool
    renames: tuple[tuple[str, str], ...]
    removals: tuple[str, ...]
    back_to: int | None
    preferred: tuple[str, ...]

    def carry_out(self, tournament: Tournament) -> Changed:
        said: list[Message] = []

        def apply(changed: Changed) -> Tournament:
            said.extend(changed.notices)
            return changed.tournament

        if self.back_to is not None:
            tournament = apply(changes.back_to(tournament, self.back_to))
        if self.redraw:
            tournament = _without_newest_round(tournament)
        for old, new in self.renames:
            player = changes.player_named(tournament, old)
            tournament = apply(changes.rename(tournament, player.id, new))
        for name in self.removals:
            player = changes.player_named(tournament, name)
            tournament = apply(changes.remove(tournament, player.id))
        settings = from_values({**as_values(tournament.settings), **self.choices})
        tournament = apply(changes.change_settings(tournament, settings))
        for name in self.preferred:
            player = changes.player_named(tournament, name)
            tournament = apply(changes.overrule_lot(tournament, player.id))
        is_due = progress.can_draw(tournament)
        if self.redraw and not is_due:
            raise Fault("not-paired", Message("tournament.not_redrawn"))
        # Whoever goes back has something to correct before the next draw.
        if is_due and (self.redraw or self.back_to is None):
            tournament = apply(changes.draw_next(tournament))
        return Changed(tournament, tuple(said))


def _without_newest_round(tournament: Tournament) -> Tournament:
    newest = len(tournament.draws)
    if newest and progress.has_begun(tournament, newest):
        raise Fault("would-replace", Message("tournament.has_results", round=newest))
    return tournament.after(max(0, newest - 1))


def _choices(
    folder: str, given: Mapping[str, Any], paper: Paper | None, font: str | None
) -> dict[str, Any]:
    """Return the settings that the options give, by their keys in `tournament.toml`."""
    context = click.get_current_context()
    choices = {key: value for key, value in given.items() if value is not None}
    is_new = not is_tournament(folder)
    if "title" in choices:
        choices["title"] = safe_line(choices["title"])
    if paper or is_new:
        choices["paper"] = paper_setting(paper or local_paper())
    if font is not None:
        choices["font"] = _font_setting(folder, font) if font else ""
    if is_new or context.get_parameter_source("lang") == ParameterSource.COMMANDLINE:
        name = context.meta["language name"]
        choices["language"] = name.lower() if name.lower() in LANGUAGES else os.path.abspath(name)
    else:
        # A tournament keeps its own language, whatever XRSOCCER_LANG says.
        with suppress(Fault):  # The step names a fault in the settings.
            context.meta["language"] = language_of(read_settings(folder).settings, folder)
    return choices


def _font_setting(folder: str, font: str) -> str:
    """A font in the folder goes by its bare name, so that it moves with the folder."""
    path = os.path.abspath(font)
    parent, name = os.path.split(path)
    return name if parent == os.path.abspath(folder) else path


def _next_steps(folder: str, before: Tournament, tournament: Tournament) -> Iterator[Message]:
    """Say what has happened, and what the organiser does now."""

    def path(name: str) -> str:
        return safe_line(os.path.join(folder, name))

    newest = len(tournament.draws)
    if progress.is_finished(tournament):
        winners = listed(safe_line(row.name) for row in standings(tournament) if row.rank == 1)
        printed = listed([path("standings.pdf"), path("diplomas.pdf")])
        yield Message("tournament.finished", names=winners, files=printed)
        return
    is_drawn = newest and tournament.draws[-1].id not in (draw.id for draw in before.draws)
    if is_drawn:
        stage = progress.stage(tournament)
        yield Message("tournament.drawn", stage=stage, file=path(f"round-{newest}.pdf"))
    elif missing := progress.missing(tournament):
        yield notices.missing_tables(newest, missing)
    if progress.needs_winner(tournament):
        yield Message("tournament.needs_winner")
    if waiting := progress.waiting(tournament):
        yield Message("tournament.type_scores", file=path(f"round-{min(waiting)}.xlsx"))
    elif is_drawn:
        yield Message("tournament.again")
    else:
        yield Message("tournament.correct_first", round=newest + 1)


def _as_json(step: Step) -> Json:
    tournament = step.tournament
    names = tournament.names
    seats = [
        {
            "round": draw.round,
            "table": table.number,
            "home": names[table.home],
            "away": None if table.away is None else names[table.away],
        }
        for draw in tournament.draws[-1:]
        for table in draw.tables
    ]
    return {
        "round": len(tournament.draws),
        "finished": progress.is_finished(tournament),
        "tables": seats,
        "missing": progress.missing(tournament),
        "standings": [row.as_json() for row in standings(tournament)],
        "warnings": step.notices,
    }
