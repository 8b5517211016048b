"""What stands before every route, and what every answer carries."""

from contextlib import suppress
from typing import Any

from flask import Response, abort, g, request
from werkzeug.exceptions import NotFound

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.web.door import ANY_LINK, ORGANISER
from xrsoccer_paper.web.scopes import game_scope, wall_scope
from xrsoccer_paper.web.site import framing_policy, site
from xrsoccer_paper.web.stored_tournaments import tournament_path

_OPEN_TO_ALL = ("static", "styles.font", "styles.theme")
_OPEN_TO_ANY_LINK = ("course", "puzzles")  # Blueprints whose pages hold nobody's data.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'"
)
_SAFE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refuse_foreign_requests() -> None:
    if site().door.is_foreign(request):
        abort(403)


def identify_visitor() -> None:
    """Note whether this is the organiser, and which scopes hold the address."""
    g.is_organiser = site().door.admits(request, ORGANISER)
    g.scopes = _scopes_of_address()
    g.holds_a_link = any(site().door.admits(request, scope) for scope in [*g.scopes, ANY_LINK])
    links = site().door.links
    g.shows_organisers_secret = links and request.args.get("token") == links.token(ORGANISER)


def refuse_strangers() -> None:
    if request.endpoint in _OPEN_TO_ALL:
        return
    if not any(site().door.admits(request, scope) for scope in g.scopes):
        abort(403)


def remember_visitor(response: Response) -> Response:
    site().door.remember(request, g.get("scopes", []), response)  # A foreign request has none.
    return response


def keep_secret_in_addresses(_endpoint: str, values: dict[str, Any]) -> None:
    """A game's pages lead to each other with its secret, so that each opens in another browser."""
    token = request.args.get("token")
    game = (request.view_args or {}).get("game")
    if token and game and values.get("game") == game and not g.get("shows_organisers_secret"):
        values.setdefault("token", token)


def add_safe_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", f"{_POLICY}; {framing_policy()}")
    for name, value in _SAFE_HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _scopes_of_address() -> list[str]:
    """Any route with a `game` in its address is open to that game's link."""
    address = request.view_args or {}
    scope = None
    if "game" in address:
        scope = game_scope(address["game"])
    elif request.blueprint in _OPEN_TO_ANY_LINK:
        scope = ANY_LINK
    elif request.endpoint == "tournaments.wall":
        with suppress(NotFound, Fault):  # A stranger must not learn what is in the folder.
            scope = wall_scope(tournament_path(address["name"]))
    return [ORGANISER, scope] if scope else [ORGANISER]
