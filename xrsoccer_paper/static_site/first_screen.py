"""The outer page, once in each language. It can be read before any script runs, or if none does."""

from pathlib import Path

from flask import g

from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.figures.replay.board import shared_css
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.static_site.ready_pdfs import pdfs_in
from xrsoccer_paper.web.app import create_renderer
from xrsoccer_paper.web.language import language_named

_OWN = Path(__file__).with_name("pages")
_SHARED_STYLES = ("page", "controls", "board", "course")
_PAGE_NAMES = {code: f"{code}.html" for code in LANGUAGES}


def first_screens(version: str) -> dict[str, bytes]:
    """Returns the pages by their names. `version` is the folder that holds their scripts."""
    app = create_renderer()
    shared = {
        "version": version,
        "page_names": _PAGE_NAMES,
        "language_script": _own_file("language.js"),
    }
    way_in = app.jinja_env.from_string(_own_file("way_in.html"), shared)
    template = app.jinja_env.from_string(_own_file("first_screen.html"), shared)
    styles = [
        Path(app.root_path, "static", "styles", f"{name}.css").read_text("utf-8")
        for name in _SHARED_STYLES
    ]
    styles.append(_own_file("first_screen.css"))
    with app.app_context():
        g.language = language_named("en")
        pages = {"index.html": way_in.render().encode()}
    for code, name in _PAGE_NAMES.items():
        with app.app_context():
            g.language = language_named(code)
            pages[name] = template.render(
                pdfs=pdfs_in(code),
                styles=[shared_css(diagram_style(g.language)), *styles],
                obstacles_script=_own_file("obstacles.js"),
            ).encode()
    return pages


def _own_file(name: str) -> str:
    return (_OWN / name).read_text("utf-8")
