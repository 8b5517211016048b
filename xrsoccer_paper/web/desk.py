"""The organiser's desk. Each request takes a step, so it shows what the folder holds now."""

from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Text
from xrsoccer_paper.tournament import notices, pairing, progress
from xrsoccer_paper.tournament.folder import Change, Step, TournamentFolder
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.web import desk_forms
from xrsoccer_paper.web.fields import chosen
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_tournaments import tournament_path
from xrsoccer_paper.web.tournament_changes import STALE, newest_draw
from xrsoccer_paper.web.tournament_views import ranking, round_view
from xrsoccer_paper.web.versions import fingerprint, nothing_new, version_on_screen

routes = Blueprint("desk", __name__, url_prefix="/tournaments/<name>")


@routes.get("/")
def page(name: str) -> Answer:
    path = tournament_path(name)
    try:
        step = _quick_step(path)
    except Fault as fault:
        if fault.code != "lost-store":
            raise
        return render_template("lost_store.html", name=name, fault=fault)
    if version_on_screen() == _version(step):
        return nothing_new()
    return _page(name, path, step)


@routes.post("/")
def act(name: str) -> Answer:
    path = tournament_path(name)
    action = chosen("do", desk_forms.ACTIONS)
    change = desk_forms.asked_change(action, path)
    try:
        if action in desk_forms.QUICK_ACTIONS:
            step = _quick_step(path, change)
        else:
            step = site().run_job(step_with_pdfs, path, change)
    except Fault as fault:
        if fault.code != STALE:
            raise
        return _page(name, path, _quick_step(path), [fault.cause]), 409
    if action == "back" or (action == "next" and "round" in request.args):
        return redirect(url_for(".page", name=name), 303)
    return _page(name, path, step)


@routes.get("/back")
def ask_before_going_back(name: str) -> Answer:
    tournament = TournamentFolder(str(tournament_path(name))).quiet_step()
    kept = request.args.get("to", type=int)
    if kept is None or not 0 <= kept < len(tournament.draws):  # As after the browser's Back.
        return redirect(url_for(".page", name=name), 303)
    results = {
        draw.round: sum(1 for table in draw.tables if table.entries)
        for draw in tournament.draws[kept:]
    }
    return render_template(
        "going_back.html", name=name, kept=kept, results=results, draw=newest_draw(tournament)
    )


@routes.post("/rebuild")
def rebuild(name: str) -> Answer:
    TournamentFolder(str(tournament_path(name))).rebuild()
    return redirect(url_for(".page", name=name), 303)


def step_with_pdfs(path: Path, change: Change | None = None) -> Step:
    return TournamentFolder(str(path)).step(change)


def _quick_step(path: Path, change: Change | None = None) -> Step:
    return TournamentFolder(str(path)).step(change, with_pdfs=False)


def _page(name: str, path: Path, step: Step, refusals: Sequence[Text] = ()) -> str:
    settled = _settled(path, step)
    tournament = settled.tournament
    lasting = _sentences(settled.notices)
    warnings = [*settled.notices, *notices.warnings(tournament), *_font_warnings(tournament)]
    newest = len(tournament.draws)
    asked = request.args.get("round", 0, type=int)
    shown = asked if 0 < asked < newest else newest  # The round may have been discarded.
    return render_template(
        "desk.html",
        name=name,
        version=_version(settled),
        news=[said for said in _sentences([*refusals, *step.notices]) if said not in lasting],
        warnings=_sentences(warnings),
        tournament=tournament,
        progress=progress,
        draw=newest_draw(tournament),
        shown=round_view(tournament, shown) if shown else None,
        ranking=ranking(tournament),
        lot=pairing.lot(tournament),
        printing=desk_forms.printing_choices(path, tournament.settings),
    )


def _settled(path: Path, step: Step) -> Step:
    """Take one more step if it is needed. What it says again is a warning, and the rest was news.

    The diplomas come with the last result, and go if that is taken back.
    """
    is_at_end = progress.is_finished(step.tournament) or (path / "diplomas.pdf").exists()
    has_new_draw = not (path / f"round-{len(step.tournament.draws)}.pdf").exists()
    if is_at_end or (has_new_draw and step.tournament.draws):
        with_pdfs = site().run_job(step_with_pdfs, path)
        step.notices.extend(with_pdfs.notices)
    return _quick_step(path) if step.notices else step


def _font_warnings(tournament: Tournament) -> list[Text]:
    try:
        return Printer(tournament.settings).font_notices(tournament)
    except Fault as fault:  # The font's file may be gone, and the desk is where to choose another.
        return [Joined(Path(fault.file).name, fault.message, by=": ")]


def _sentences(texts: Sequence[Text]) -> list[str]:
    return list(dict.fromkeys(g.language.say(text) for text in texts))


def _version(step: Step) -> str:
    return fingerprint((step.tournament, _sentences(step.notices)))
