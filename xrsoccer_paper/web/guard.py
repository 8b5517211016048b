"""What stands before every route, and what every answer carries."""

from flask import Response, abort, g, request

from xrsoccer_paper.web.door import ORGANISER, game_scope, wall_scope
from xrsoccer_paper.web.site import site

_OPEN_TO_ALL = ("static", "styles.font", "styles.theme")
_SAFE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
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


def refuse_strangers() -> None:
    if request.endpoint in _OPEN_TO_ALL:
        return
    if not any(site().door.admits(request, scope) for scope in g.scopes):
        abort(403)


def remember_visitor(response: Response) -> Response:
    site().door.remember(request, g.get("scopes", []), response)  # A foreign request has none.
    return response


def add_safe_headers(response: Response) -> Response:
    for name, value in _SAFE_HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _scopes_of_address() -> list[str]:
    """Any route with a `game` in its address is open to that game's link."""
    address = request.view_args or {}
    if "game" in address:
        return [ORGANISER, game_scope(address["game"])]
    if request.endpoint == "tournaments.wall":
        return [ORGANISER, wall_scope(address["name"])]
    return [ORGANISER]
