"""The application: its guards, its language, its faults and its first page."""

import gc
import logging
import sys
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue as Answer
from jinja2 import pass_context
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.drawing.qr import qr_svg
from xrsoccer_paper.figures.replay.board import shared_css
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.rules import HOUSE_RULES
from xrsoccer_paper.web import access, games, looking_back, printing, referee, tournaments, tracing
from xrsoccer_paper.web.access import ORGANISER
from xrsoccer_paper.web.site import Site, language_named, site

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; img-src 'self' data:; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_OPEN_TO_ALL = ("static", "_font", "_theme")
_LARGEST_UPLOAD = 101 * MEGABYTE  # A photo. Each reader has its own, lower limit.


def listen(app: Flask, port: int) -> Any:
    """A server that has its port, and that is yet to `run`."""
    sys.setswitchinterval(0.02)  # About one verdict. Threads that take turns sooner waste time.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        app,
        host="0.0.0.0" if app.config["SITE"].on_lan else "127.0.0.1",
        port=port,
        threads=48,  # Most of them only wait for a worker.
        connection_limit=400,
        max_request_body_size=_LARGEST_UPLOAD,
    )


def run(server: Any, app: Flask) -> None:
    """What every page needs is loaded first, or a class that comes at once would each load it."""
    for code in LANGUAGES:
        diagram_style(language_named(code)).font("caption")
    for page in app.jinja_env.list_templates():
        app.jinja_env.get_template(page)
    gc.freeze()
    server.run()


def create_app(own: Site) -> Flask:
    app = Flask(__name__, template_folder="pages")
    app.config.update(SITE=own, MAX_FORM_MEMORY_SIZE=4 * MEGABYTE)
    app.jinja_options = {"finalize": _in_words, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        t=Message, house_rules=HOUSE_RULES, languages=LANGUAGES, site=own, qr=qr_svg
    )
    app.add_template_global(language_named)
    app.before_request(_guard)
    app.after_request(_finish)
    app.register_error_handler(Fault, _fault)
    app.register_error_handler(HTTPException, _refusal)
    app.add_url_rule("/", view_func=_home)
    app.add_url_rule("/links", view_func=_links, methods=["GET", "POST"])
    app.add_url_rule("/fonts/<any(regular, bold):weight>.ttf", view_func=_font)
    app.add_url_rule("/theme.css", view_func=_theme)
    for module in (games, referee, tracing, printing, looking_back, tournaments):
        app.register_blueprint(module.routes)
    return app


@pass_context
def _in_words(_: object, value: object) -> object:
    return g.language.say(value) if isinstance(value, Message) else value


def _guard() -> None:
    own, values = site(), request.view_args or {}
    wishes = (request.args.get("lang"), request.cookies.get("xrsoccer-language"))
    spoken = (code.partition("-")[0].lower() for code in request.accept_languages.values())
    usual = own.language or next((code for code in spoken if code in LANGUAGES), "en")
    g.language_name = next((code for code in wishes if code in LANGUAGES), usual)
    g.language = language_named(g.language_name)
    if access.is_foreign(request, on_lan=own.on_lan):
        abort(403)
    g.scopes = [ORGANISER]
    g.scopes += [games.scope(values["game"])] if "game" in values else []
    g.scopes += [tournaments.scope(values["cup"])] if request.endpoint == "tournaments.wall" else []
    g.is_organiser = own.keys.admit(ORGANISER, request)
    if not (request.endpoint in _OPEN_TO_ALL or any(own.keys.admit(s, request) for s in g.scopes)):
        abort(403)


def _finish(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    for scope in g.get("scopes", ()):
        if site().keys.opens(scope, request.args.get("token", "")):
            site().keys.remember(scope, response)
    if (code := request.args.get("lang")) in LANGUAGES:
        response.set_cookie("xrsoccer-language", code, 365 * 24 * 3600, samesite="Lax")
    return response


def _fault(fault: Fault) -> Answer:
    fault.place = fault.place if g.is_organiser else None  # A row may hold the teacher's notes.
    return render_template("fault.html", fault=fault, file=Path(fault.file).name), 422


def _refusal(error: HTTPException) -> Answer:
    key = {403: "web.no_link", 404: "web.not_found", 413: "web.too_large"}.get(error.code or 0)
    fault = Fault("refused", Message(key or "web.try_again"))
    return render_template("fault.html", fault=fault), error.code or 500


def _home() -> Answer:
    return render_template("home.html", games=games.in_folder(), cups=tournaments.in_folder())


def _links() -> Answer:
    if request.method == "POST":
        site().keys.revoke()
        return redirect(url_for("_home", token=site().keys.token(ORGANISER), revoked=1), 303)
    return render_template("links.html", link=site().link(ORGANISER, "_home"))


def _font(weight: Any) -> Answer:
    return send_file(open_sans_path(weight), max_age=24 * 3600)


def _theme() -> Answer:
    return Response(shared_css(diagram_style(g.language)), mimetype="text/css")
