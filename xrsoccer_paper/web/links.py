"""The pages that give links away, and revoke them. They exist only if the door has links."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.web.door import ORGANISER
from xrsoccer_paper.web.fields import chosen
from xrsoccer_paper.web.scopes import scope_to_share, wall_scope
from xrsoccer_paper.web.site import link_here, link_to_share, site
from xrsoccer_paper.web.stored_tournaments import tournament_path

routes = Blueprint("links", __name__)


@routes.get("/links")
def page() -> Answer:
    return render_template("links.html", link=link_to_share(ORGANISER, "home.page"))


@routes.post("/links")
def revoke_all() -> Answer:
    """Only the device that asks is let in again."""
    if links := site().door.links:
        links.revoke()
    return redirect(link_here(ORGANISER, "home.page", revoked=1), 303)


@routes.post("/links/host")
def choose_host() -> Answer:
    if links := site().door.links:
        links.choose_host(chosen("host", links.hosts()))
    return redirect(url_for(".page"), 303)


@routes.get("/games/<path:game>.xrs/link")
def to_game(game: str) -> Answer:
    desk = request.args.get("desk")  # The tournament from whose desk the organiser came.
    return render_template(
        "link.html",
        title=Message("playing.share"),
        explanation=Message("links.game"),
        link=link_to_share(scope_to_share(game), "referee.page", game=game),
        way_back=url_for("desk.page", name=desk) if desk else url_for("referee.page", game=game),
    )


@routes.get("/tournaments/<name>/wall/link")
def to_wall(name: str) -> Answer:
    return render_template(
        "link.html",
        title=Message("desk.wall_link"),
        explanation=Message("links.wall"),
        link=link_to_share(wall_scope(tournament_path(name)), "tournaments.wall", name=name),
        way_back=url_for("desk.page", name=name),
    )
