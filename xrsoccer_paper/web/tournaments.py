"""A tournament's pages: the class list, the start, the wall and the prints."""

import io
import re
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS, read_players
from xrsoccer_paper.tournament import changes, notices, progress
from xrsoccer_paper.tournament.folder import TournamentFolder, start
from xrsoccer_paper.tournament.model import SYSTEMS, Settings, Tournament
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.web.desk import step_with_pdfs
from xrsoccer_paper.web.desk_forms import chosen_lengths
from xrsoccer_paper.web.fields import chosen, chosen_encoding, chosen_paper, chosen_rules
from xrsoccer_paper.web.scopes import table_scope
from xrsoccer_paper.web.site import download, link_to_share, site
from xrsoccer_paper.web.stored_tournaments import Seat, Seating, game_at, tournament_path
from xrsoccer_paper.web.tournament_views import ranking, round_view
from xrsoccer_paper.web.versions import fingerprint, nothing_new, version_on_screen

routes = Blueprint("tournaments", __name__, url_prefix="/tournaments")
_LONGEST_TITLE = 100
_COLUMN_IN_A_LIST = re.compile(r"[^,;\s][^,;]*")


@routes.get("/")
def new() -> Answer:
    return render_template("class_list.html")


@routes.post("/")
def read_class_list() -> Answer:
    """Read the pasted names and the file's, whichever of them were given."""
    text = request.form.get("text", "")
    upload = request.files.get("file")
    columns = _COLUMN_IN_A_LIST.findall(request.form.get("columns", ""))
    fewest = 1 if upload and text.strip() else 2
    readings = []
    if text.strip() or not upload:
        table = read_table(io.BytesIO(text.encode()), "", None)
        readings.append(read_players(table, [] if upload else columns, fewest=fewest))
    if upload:
        table = read_table(io.BytesIO(upload.read()), upload.filename or "", chosen_encoding())
        readings.append(read_players(table, columns, fewest=fewest))
    return render_template(
        "new_tournament.html", readings=readings, systems=SYSTEMS, paper=chosen_paper()
    )


@routes.post("/start")
def begin() -> Answer:
    choices = _chosen_settings()
    players = _checked_names(request.form.get("names", ""))
    folder = site().folder
    with folder.lock(folder.root):
        name = folder.free_name(choices["title"] or "tournament")
        path = folder.path(name)
        start(str(path), players, choices)
    site().run_job(step_with_pdfs, path, changes.draw_next)
    return redirect(url_for("desk.page", name=name), 303)


@routes.get("/<name>/wall")
def wall(name: str) -> Answer:
    tournament = _current(name)
    version = fingerprint(tournament)
    if version_on_screen() == version:
        return nothing_new()
    is_playing = tournament.draws and not progress.is_finished(tournament)
    return render_template(
        "wall.html",
        version=version,
        title=tournament.settings.title,
        shown=round_view(tournament, len(tournament.draws)) if is_playing else None,
        ranking=ranking(tournament),
        lot=notices.lot(tournament) if is_playing else None,
    )


@routes.get("/<name>/<any(round, standings, diplomas):kind>.pdf")
def pdf(name: str, kind: str) -> Answer:
    path = tournament_path(name)
    tournament = _current(name)
    newest = len(tournament.draws)
    if not newest or (kind == "diplomas" and not progress.is_finished(tournament)):
        abort(404)
    if kind != "round":
        return download(site().run_job(_printed, path, tournament, kind, {}), f"{kind}.pdf")
    number = chosen("round", range(1, newest + 1), default=newest)
    tournament = tournament.after(number)
    data = site().run_job(_printed, path, tournament, kind, _table_links(name, tournament))
    return download(data, f"round-{number}.pdf")


def _current(name: str) -> Tournament:
    return TournamentFolder(str(tournament_path(name))).quiet_step()


def _checked_names(text: str) -> list[str]:
    """The names, one to a line, each checked as a late arrival's would be."""
    lines = [line for line in text.splitlines() if safe_line(line).strip()]
    if not 2 <= len(lines) <= MOST_PLAYERS:
        raise Fault("bad-table", Message("class.wrong_size", most=MOST_PLAYERS, count=len(lines)))
    listed = Tournament(Settings(), players=())
    for line in lines:
        listed = changes.add_player(listed, line).tournament
    return [player.name for player in listed.players]


def _chosen_settings() -> dict[str, Any]:
    settings = {
        "title": safe_line(request.form.get("title", ""))[:_LONGEST_TITLE],
        "system": chosen("system", SYSTEMS),
        "paper": chosen_paper(),
        "language": g.language_name,
        **chosen_rules(),
    }
    if settings["system"] != "knockout":
        settings |= chosen_lengths()
    return settings


def _table_links(name: str, tournament: Tournament) -> dict[int, str]:
    """The link to each table of the newest round, if phones could follow them."""
    links = site().door.links
    if not (links and links.reach_other_devices):
        return {}
    draw = tournament.draws[-1]
    by_table = {}
    for table in draw.tables:
        if table.away is not None:
            game = game_at(name, Seat(draw.round, table.number))
            scope = table_scope(game, Seating.of(draw.id, table))
            by_table[table.number] = link_to_share(scope, "referee.page", game=game)
    return by_table


def _printed(path: Path, tournament: Tournament, kind: str, links: dict[int, str]) -> bytes:
    printer = Printer(tournament.settings, path)
    if kind == "standings":
        document = printer.standings(tournament)
    elif kind == "diplomas":
        document = printer.diplomas(tournament)
    else:
        document = printer.round(tournament, links)
    [data] = document.files("pdf")
    return data
