"""A game as a link that holds its record. Only "Play on" stores anything."""

from urllib.parse import quote, urljoin

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.sharing import link_to, unpack_game
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.web.reviewing import replay_page
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_games import ID_TAG, StoredGame, game_path, store_game_once

routes = Blueprint("sharing", __name__)
_LONGEST_LINK_AS_A_CODE = 1000  # A camera cannot read a denser code off a phone.


@routes.get("/games/<path:game>.xrs/share")
def page(game: str) -> Answer:
    if not site().in_browser:  # A server's address would open on few devices, and not for long.
        abort(404)
    record = StoredGame(game_path(game)).session.record
    record.tags.pop(ID_TAG, None)
    pages = urljoin(request.host_url, quote(request.script_root))
    link = link_to(record, site_address=urljoin(pages, "."))
    has_code = len(link) <= _LONGEST_LINK_AS_A_CODE
    return render_template("sharing.html", game=game, link=link, has_code=has_code)


@routes.get("/shared")
def replay() -> Answer:
    record = _shared_record()
    heading = render_template("shared_heading.html", is_over=record.position.winner)
    return replay_page(record, None, heading)


@routes.post("/shared")
def play_on() -> Answer:
    return redirect(url_for("referee.page", game=store_game_once(_shared_record())), 303)


def _shared_record() -> Record:
    return unpack_game(request.values.get("game", ""))
