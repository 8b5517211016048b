"""Puts the application together. A new page is a module with `routes`, listed in `_PAGES`."""

import mimetypes
import os
from base64 import b64encode
from pathlib import Path

from flask import Flask
from werkzeug.exceptions import HTTPException

from xrsoccer_paper.app.jobs import RunJob
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.languages import LANGUAGES, OWN_NAMES
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.qr import qr_svg
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.rules import HOUSE_RULES
from xrsoccer_paper.web import (
    advice,
    commenting,
    course,
    course_boards,
    desk,
    faults,
    games,
    guard,
    home,
    keeping,
    links,
    printing,
    puzzles,
    redirects,
    referee,
    reviewing,
    sharing,
    styles,
    tournaments,
    tracing,
)
from xrsoccer_paper.web.door import Door
from xrsoccer_paper.web.folder import ServedFolder
from xrsoccer_paper.web.language import (
    choose_language,
    forget_code_page,
    in_words,
    language_named,
    remember_language,
)
from xrsoccer_paper.web.scores import score_cells, score_text
from xrsoccer_paper.web.site import Site
from xrsoccer_paper.web.stored_tournaments import game_at

_PAGES = (
    home,
    course,
    styles,
    games,
    referee,
    tracing,
    printing,
    reviewing,
    commenting,
    advice,
    tournaments,
    desk,
    puzzles,
    keeping,
    sharing,
)
# Python takes these from the registry of Windows, where any program may have changed them.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
}
_LARGEST_FORM = 4 * MEGABYTE  # Without its files.


def create_app(
    folder: Path,
    door: Door,
    run_job: RunJob,
    *,
    language: str | None = None,
    in_browser: bool = False,
) -> Flask:
    """The pages for a folder. `language` is for readers who have chosen none themselves."""
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = create_renderer()
    app.config["SITE"] = Site(ServedFolder(folder), door, run_job, language, in_browser)
    app.config["MAX_FORM_MEMORY_SIZE"] = _LARGEST_FORM
    app.jinja_env.globals["links"] = door.links
    app.jinja_env.globals["in_browser"] = in_browser

    app.before_request(choose_language)  # First, since a refusal is worded too.
    app.before_request(guard.refuse_foreign_requests)
    app.before_request(guard.identify_visitor)
    app.before_request(guard.refuse_strangers)
    app.url_defaults(guard.keep_secret_in_addresses)
    app.after_request(remember_language)
    app.after_request(redirects.name_next_page)
    app.after_request(guard.remember_visitor)
    app.after_request(guard.add_safe_headers)
    app.teardown_request(forget_code_page)
    app.register_error_handler(Fault, faults.fault_page)
    app.register_error_handler(HTTPException, faults.http_error_page)

    for module in _PAGES:
        app.register_blueprint(module.routes)
    if door.links:
        app.register_blueprint(links.routes)
    return app


def preload(app: Flask) -> None:
    """Load what every page needs, or a class that comes all at once would each load it."""
    for code in LANGUAGES:
        diagram_style(language_named(code)).font("caption")
    for page in app.jinja_env.list_templates():
        app.jinja_env.get_template(page)


def create_renderer() -> Flask:
    """An application with no pages yet, which can render the macros that need no request."""
    app = Flask(__name__, template_folder="pages")
    app.jinja_options = {"finalize": in_words, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters["base64"] = _in_base64
    app.jinja_env.filters["file_name"] = os.path.basename
    app.jinja_env.globals.update(
        t=Message,
        house_rules=HOUSE_RULES,
        languages=LANGUAGES,
        own_names=OWN_NAMES,
        qr=qr_svg,
        game_at=game_at,
        score_cells=score_cells,
        score_text=score_text,
        opening_picture=course_boards.opening_picture,
        step_pictures=course_boards.step_pictures,
        rare_pictures=course_boards.rare_pictures,
    )
    return app


def _in_base64(data: bytes) -> str:
    return b64encode(data).decode()
