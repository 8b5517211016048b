"""A tournament's pages: the class list, the organiser's desk, and the wall."""

import io
import re
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club import entering, prints
from xrsoccer_paper.club.folder import record_name
from xrsoccer_paper.club.lists import MOST_PLAYERS, read_players
from xrsoccer_paper.club.settings import LARGEST_FINAL, MOST_ROUNDS, SYSTEMS
from xrsoccer_paper.club.state import State
from xrsoccer_paper.club.tournament import Tournament, is_tournament, start
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.web import access, games
from xrsoccer_paper.web.printing import paper_name
from xrsoccer_paper.web.site import chosen, chosen_rules, download, elsewhere, site, watched

routes = Blueprint("tournaments", __name__, url_prefix="/tournaments")
_HERE = "-"  # The name of the served folder, if that is a tournament itself.


def scope(cup: str) -> str:
    return f"wall {cup}"


def in_folder() -> list[str]:
    found = sorted(path.parent.name for path in site().find("*/tournament.toml"))
    return [_HERE] * is_tournament(str(site().folder)) + found


@routes.route("/", methods=["GET", "POST"])
def new() -> Answer:
    if request.method != "POST":
        return render_template("list.html")
    data, name = request.form.get("text", "").encode(), ""
    if upload := request.files.get("file"):
        data, name = upload.read(), upload.filename or ""
    columns = re.findall(r"[^,;\s][^,;]*", request.form.get("columns", ""))
    reading = read_players(read_table(io.BytesIO(data), name, None), columns)
    return render_template("confirm.html", reading=reading, systems=SYSTEMS, paper=paper_name())


@routes.post("/start")
def begin() -> Answer:
    title, system = safe_line(request.form.get("title", ""))[:100], chosen("system", SYSTEMS)
    choices = {"title": title, "system": system, "paper": paper_name(), "language": g.language_name}
    choices |= chosen_rules() | ({} if system == "knockout" else _lengths())
    names = entering.checked_names(request.form.get("names", "").splitlines())
    if not 2 <= len(names) <= MOST_PLAYERS:
        raise Fault("bad-table", Message("class.wrong_size", most=MOST_PLAYERS, count=len(names)))
    with site().locks[site().folder]:
        cup = site().free_name(title or "tournament")
        start(str(site().path(cup)), names, choices)
    elsewhere(_advance, str(site().path(cup)), False, {})
    return redirect(url_for(".desk", cup=cup), 303)


@routes.get("/<cup>/")
def desk(cup: str, notices: tuple[Text, ...] = ()) -> str:
    tournament = Tournament(str(_watched(cup)))
    newest = len(tournament.state.rounds)
    shown = chosen("round", range(newest + 1), newest)
    about = {"tournament": tournament, "state": tournament.state, "shown": shown or newest}
    about["draw"] = _draw_of(tournament.state)
    said = map(g.language.say, [*notices, *tournament.warnings])
    warnings = dict.fromkeys(text.replace(tournament.folder.path(""), "") for text in said)
    return render_template("desk.html", cup=cup, prefix=_prefix(cup), warnings=warnings, **about)


@routes.post("/<cup>/")
def act(cup: str) -> Answer:
    action = chosen("do", ("result", "absent", "present", "join", "next", "redraw", "lengths"))
    path, form, notices = _watched(cup), request.form, list[Text]()
    with site().locks[path]:
        tournament = Tournament(str(path))
        if form.get("draw") != _draw_of(tournament.state):
            return desk(cup, (Message("desk.stale"),)), 409
        if action == "result":
            seat = chosen("of", range(MOST_ROUNDS + 1)), chosen("table", range(MOST_PLAYERS))
            cells = form["score"].split(":") if "score" in form else [form[side] for side in SIDES]
            with site().locks[path / record_name(*seat)]:
                notices += entering.enter_result(tournament, *seat, cells)
        elif action == "join":
            entering.add_player(tournament, form["name"])
        elif action in ("absent", "present"):
            entering.mark_absent(tournament, form["name"], action == "absent")
        # The diplomas come with the last result, and go if it is taken back.
        is_at_end = tournament.state.is_finished or Tournament(str(path)).state.is_finished
        if action in ("next", "redraw", "lengths") or is_at_end:
            choices = _lengths() if action == "lengths" else {}
            notices += elsewhere(_advance, str(path), action == "redraw", choices)
    return desk(cup, tuple(notices))


@routes.get("/<cup>/wall")
def wall(cup: str) -> Answer:
    return render_template("wall.html", state=Tournament(str(_watched(cup))).state)


@routes.get("/<cup>/wall/link")
def link(cup: str) -> Answer:
    _watched(cup)
    return render_template("link.html", cup=cup, link=site().link(scope(cup), ".wall", cup=cup))


@routes.get("/<cup>/<any(round, standings, diplomas):kind>.pdf")
def pdf(cup: str, kind: str) -> Answer:
    state, links = Tournament(str(_watched(cup))).state, {}
    if not state.rounds or (kind == "diplomas" and not state.is_finished):
        abort(404)
    if kind == "round":
        number = chosen("round", range(1, len(state.rounds) + 1), len(state.rounds))
        state = state.after(number)
        for table in state.rounds[-1] if site().on_lan else ():
            game = _prefix(cup) + Path(record_name(number, table)).stem
            links[table] = site().link(games.scope(game), "referee.page", game=game)
    name = f"round-{len(state.rounds)}" if kind == "round" else kind
    return download(elsewhere(_printed, state, kind, links), f"{name}.pdf")


def _draw_of(state: State) -> str:
    """A form is for the seats that its page showed."""
    return access.fingerprint(state.tables)


def _prefix(cup: str) -> str:
    return "" if cup == _HERE else f"{cup}/"


def _watched(cup: str) -> Path:
    path = site().path(_prefix(cup).rstrip("/"))
    if not is_tournament(str(path)):
        abort(404)
    watched(sorted((p.name, p.stat().st_mtime_ns) for p in site().files_of(path) if p.exists()))
    return path


def _lengths() -> dict[str, Any]:
    rounds, final = chosen("rounds", range(MOST_ROUNDS)), chosen("final", range(LARGEST_FINAL))
    return {"final": final} | ({"rounds": rounds} if rounds else {})


def _advance(path: str, redraws: bool, choices: dict[str, Any]) -> list[Text]:
    tournament = Tournament(path, to_redraw=redraws)
    tournament.advance(choices)
    return tournament.warnings


def _printed(state: State, kind: str, links: dict[int, str]) -> bytes:
    printer = prints.Printer(state.settings)
    others = {"standings": printer.standings, "diplomas": printer.diplomas}
    return (others[kind](state) if kind in others else printer.round(state, links)).files("pdf")[0]
