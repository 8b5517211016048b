"""The organiser's desk. Each request takes a step, so it shows what the folder holds now."""

from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Text
from xrsoccer_paper.drawing.flaws import library_warnings
from xrsoccer_paper.tournament import pairing, progress
from xrsoccer_paper.tournament.folder import Change, Step, TournamentFolder
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.tournament.renewal import renew_pdfs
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
    if version_on_screen() == _version(step, step.news):
        return nothing_new()
    return _page(name, path, step)


@routes.post("/")
def act(name: str) -> Answer:
    path = tournament_path(name)
    action = chosen("do", desk_forms.ACTIONS)
    change = desk_forms.asked_change(action, path)
    # These lead to the newest round's address, so their news must wait for that page.
    leaves_page = action == "back" or (action == "next" and "round" in request.args)
    try:
        if leaves_page:
            site().run_job(_step_for_next_page, path, change)
            return redirect(url_for(".page", name=name), 303)
        if action in desk_forms.QUICK_ACTIONS:
            step = _quick_step(path, change)
        else:
            step = site().run_job(step_with_pdfs, path, change)
    except Fault as fault:
        if fault.code != STALE:
            raise
        return _page(name, path, _quick_step(path), [fault.cause]), 409
    return _page(name, path, step)


@routes.get("/back-to/<int:kept>")
def ask_before_going_back(name: str, kept: int) -> Answer:
    tournament = TournamentFolder(str(tournament_path(name))).quiet_step()
    if kept >= len(tournament.draws):  # As after the browser's Back.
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


def _step_for_next_page(path: Path, change: Change) -> None:
    tournament = TournamentFolder(str(path)).quiet_step(change)
    renew_pdfs(path, tournament)


def _quick_step(path: Path, change: Change | None = None) -> Step:
    return TournamentFolder(str(path)).step(change, with_pdfs=False)


def _page(name: str, path: Path, step: Step, refusals: Sequence[Text] = ()) -> str:
    tournament = step.tournament
    news = [*refusals, *step.news]
    if _may_outdate_pdfs(path, step):
        news += site().run_job(step_with_pdfs, path).news
    # A browser may discard a poll's answer, so its news is kept until a poll names this version.
    unconfirmed = news if request.method == "GET" and version_on_screen() else []
    if unconfirmed:
        TournamentFolder(str(path)).say_again(unconfirmed)
    newest = len(tournament.draws)
    asked = request.args.get("round", 0, type=int)
    shown = asked if 0 < asked < newest else newest  # The round may have been discarded.
    return render_template(
        "desk.html",
        name=name,
        version=_version(step, unconfirmed),
        news=_sentences(news),
        warnings=_sentences([*_warnings(step), *_font_warnings(path, tournament)]),
        tournament=tournament,
        progress=progress,
        draw=newest_draw(tournament),
        shown=round_view(tournament, shown) if shown else None,
        ranking=ranking(tournament),
        removable=[
            player for player in tournament.players if progress.can_remove(tournament, player.id)
        ],
        lot=pairing.lot(tournament),
        printing=desk_forms.printing_choices(path, tournament.settings),
    )


def _may_outdate_pdfs(path: Path, step: Step) -> bool:
    """News may be of new seats or names. The diplomas come with the last result, and go with it."""
    is_at_end = progress.is_finished(step.tournament) or (path / "diplomas.pdf").exists()
    return bool(step.news) or is_at_end


def _warnings(step: Step) -> list[Text]:
    return [notice for notice in step.notices if notice not in step.news]


def _font_warnings(path: Path, tournament: Tournament) -> list[Text]:
    texts = [player.name for player in tournament.players] + [tournament.settings.title]
    try:
        return Printer(tournament.settings, path).font_notices(tournament) + library_warnings(texts)
    except Fault as fault:  # The font's file may be gone, and the desk is where to choose another.
        return [Joined(Path(fault.file).name, fault.message, by=": ")]


def _sentences(texts: Sequence[Text]) -> list[str]:
    return list(dict.fromkeys(g.language.say(text) for text in texts))


def _version(step: Step, news: Sequence[Text]) -> str:
    return fingerprint((step.tournament, _sentences(_warnings(step)), _sentences(news)))
