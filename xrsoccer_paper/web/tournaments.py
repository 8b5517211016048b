"""A tournament's pages: the class list, the organiser's desk, and the wall."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club import entering, prints
from xrsoccer_paper.club.folder import record_name
from xrsoccer_paper.club.settings import LARGEST_FINAL, MOST_ROUNDS, SYSTEMS
from xrsoccer_paper.club.state import State
from xrsoccer_paper.club.tournament import Tournament, is_tournament, start
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS, read_players
from xrsoccer_paper.web.fields import chosen, chosen_encoding, chosen_paper, chosen_rules
from xrsoccer_paper.web.folder import refuse_symlinks_in, tournament_files
from xrsoccer_paper.web.scopes import scope_to_share
from xrsoccer_paper.web.site import download, link_to_share, site
from xrsoccer_paper.web.versions import fingerprint, nothing_new, version_on_screen

routes = Blueprint("tournaments", __name__, url_prefix="/tournaments")
_SERVED_FOLDER = "-"  # Its name in addresses, if it is a tournament itself.
_LONGEST_TITLE = 100
_COLUMN_IN_A_LIST = re.compile(r"[^,;\s][^,;]*")


class ListedTournament(NamedTuple):
    name: str  # In addresses.
    label: str


def listed_tournaments() -> list[ListedTournament]:
    folder = site().folder
    names = sorted(path.parent.name for path in folder.find("*/tournament.toml"))
    listed = [ListedTournament(name, label=name) for name in names]
    if is_tournament(str(folder.root)):
        listed.insert(0, ListedTournament(_SERVED_FOLDER, label=folder.root.name))
    return listed


def tournament_path(name: str) -> Path:
    """Its folder. If there is no such tournament, the request ends with "not found"."""
    path = site().folder.path("" if name == _SERVED_FOLDER else name)
    if not is_tournament(str(path)):
        abort(404)
    refuse_symlinks_in(path)
    return path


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
    players = entering.checked_names(request.form.get("names", "").splitlines())
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise Fault("bad-table", Message("class.wrong_size", most=MOST_PLAYERS, count=len(players)))
    folder = site().folder
    with folder.lock(folder.root):
        name = folder.free_name(choices["title"] or "tournament")
        path = folder.path(name)
        start(str(path), players, choices)
    site().run_job(_advance, path, "next", {})
    return redirect(url_for(".desk", name=name), 303)


@routes.get("/<name>/")
def desk(name: str) -> Answer:
    path = tournament_path(name)
    if version_on_screen() == _version(path):
        return nothing_new()
    return _desk_page(name, path)


@routes.post("/<name>/")
def act(name: str) -> Answer:
    action = chosen("do", ("result", "absent", "present", "join", "next", "redraw", "lengths"))
    path = tournament_path(name)
    notices: list[Text] = []
    with site().folder.lock(path):
        tournament = Tournament(str(path))
        if request.form.get("draw") != _draw_of(tournament.state):
            return _desk_page(name, path, [Message("desk.stale")]), 409
        if action == "result":
            notices += _enter_result(tournament, path)
        elif action == "join":
            entering.add_player(tournament, request.form["name"])
        elif action in ("absent", "present"):
            entering.mark_absent(tournament, request.form["name"], action == "absent")
        # The diplomas come with the last result, and go if it is taken back.
        is_at_end = tournament.state.is_finished or Tournament(str(path)).state.is_finished
        if action in ("next", "redraw", "lengths") or is_at_end:
            choices = _chosen_lengths() if action == "lengths" else {}
            notices += site().run_job(_advance, path, action, choices)
    return _desk_page(name, path, notices)


@routes.get("/<name>/wall")
def wall(name: str) -> Answer:
    path = tournament_path(name)
    version = _version(path)
    if version_on_screen() == version:
        return nothing_new()
    return render_template("wall.html", state=Tournament(str(path)).state, version=version)


@routes.get("/<name>/<any(round, standings, diplomas):kind>.pdf")
def pdf(name: str, kind: str) -> Answer:
    state = Tournament(str(tournament_path(name))).state
    newest = len(state.rounds)
    if not newest or (kind == "diplomas" and not state.is_finished):
        abort(404)
    if kind != "round":
        return download(site().run_job(_printed, state, kind, {}), f"{kind}.pdf")
    number = chosen("round", range(1, newest + 1), default=newest)
    state = state.after(number)
    data = site().run_job(_printed, state, kind, _table_links(name, state))
    return download(data, f"round-{number}.pdf")


def _desk_page(name: str, path: Path, notices: Sequence[Text] = ()) -> str:
    version = _version(path)  # Before the files are read, so that no change is ever missed.
    tournament = Tournament(str(path))
    newest = len(tournament.state.rounds)
    sentences = (g.language.say(text) for text in [*notices, *tournament.warnings])
    warnings = dict.fromkeys(text.replace(tournament.folder.path(""), "") for text in sentences)
    return render_template(
        "desk.html",
        name=name,
        version=version,
        tournament=tournament,
        state=tournament.state,
        shown=chosen("round", range(newest + 1)) or newest,
        draw=_draw_of(tournament.state),
        prefix=_prefix_of_games(name),
        warnings=warnings,
    )


def _enter_result(tournament: Tournament, path: Path) -> list[Text]:
    form = request.form
    round = chosen("of", range(MOST_ROUNDS + 1))
    table = chosen("table", range(MOST_PLAYERS))
    cells = form["score"].split(":") if "score" in form else [form[side] for side in SIDES]
    with site().folder.lock(path / record_name(round, table)):
        return entering.enter_result(tournament, round, table, cells)


def _table_links(name: str, state: State) -> dict[int, str]:
    """The link to each table of the newest round, if phones could follow them."""
    links = site().door.links
    if not (links and links.reach_other_devices):
        return {}
    by_table = {}
    for table in state.rounds[-1]:
        game = _prefix_of_games(name) + Path(record_name(len(state.rounds), table)).stem
        by_table[table] = link_to_share(scope_to_share(game), "referee.page", game=game)
    return by_table


def _version(path: Path) -> str:
    files = (file for file in tournament_files(path) if file.exists())
    return fingerprint(sorted((file.name, file.stat().st_mtime_ns) for file in files))


def _draw_of(state: State) -> str:
    """A fingerprint of who sits where, since a form is for the seats that its page showed."""
    return fingerprint(state.tables)


def _prefix_of_games(name: str) -> str:
    return "" if name == _SERVED_FOLDER else f"{name}/"


def _chosen_settings() -> dict[str, Any]:
    settings = {
        "title": safe_line(request.form.get("title", ""))[:_LONGEST_TITLE],
        "system": chosen("system", SYSTEMS),
        "paper": chosen_paper(),
        "language": g.language_name,
        **chosen_rules(),
    }
    if settings["system"] != "knockout":
        settings |= _chosen_lengths()
    return settings


def _chosen_lengths() -> dict[str, Any]:
    lengths = {"final": chosen("final", range(LARGEST_FINAL))}
    if rounds := chosen("rounds", range(MOST_ROUNDS)):  # Zero stands for as many as needed.
        lengths["rounds"] = rounds
    return lengths


def _advance(path: Path, action: str, choices: dict[str, Any]) -> list[Text]:
    """Write what is due, and return the warnings."""
    tournament = Tournament(str(path), to_redraw=action == "redraw")
    tournament.advance(choices)
    return tournament.warnings


def _printed(state: State, kind: str, links: dict[int, str]) -> bytes:
    printer = prints.Printer(state.settings)
    if kind == "standings":
        document = printer.standings(state)
    elif kind == "diplomas":
        document = printer.diplomas(state)
    else:
        document = printer.round(state, links)
    [data] = document.files("pdf")
    return data
