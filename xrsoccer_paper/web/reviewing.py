"""Looking back on a game: its replay, figures, article and record, and the way to `advice.py`."""

import hashlib
import re
import time
from base64 import b64encode

from flask import Blueprint, Response, g, render_template
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.zips import File, zip_bytes
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.drawing.flaws import letter_warnings
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import PAPERS, Paper
from xrsoccer_paper.drawing.text import printable
from xrsoccer_paper.figures.request import Request, diagram
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.verdict import heading
from xrsoccer_paper.web.advice import offers_advice
from xrsoccer_paper.web.fields import chosen_paper
from xrsoccer_paper.web.language import language_named
from xrsoccer_paper.web.site import download, framing_policy, site
from xrsoccer_paper.web.stored_games import StoredGame, game_path, game_up_to_fault

routes = Blueprint("reviewing", __name__, url_prefix="/games/<path:game>.xrs")
_STEM = "article"  # Of the files in a zip of Markdown.
_REPLAY_POLICY = "default-src 'none'; img-src data:; base-uri 'none'"
_STYLE_OR_SCRIPT = re.compile(r"<(?P<tag>style|script)>(?P<body>.*?)</(?P=tag)>", re.DOTALL)


@routes.get("/back")
def page(game: str) -> Answer:
    path = game_path(game)
    record, fault = game_up_to_fault(path)
    return render_template(
        "reviewing.html",
        game=game,
        fault=fault,
        heading=heading(record),
        warnings=_name_warnings(record),
        offers_advice=offers_advice(game) and not fault,
        takes_comments=not fault and StoredGame(path).takes_comments,
        last_to_analyse=_last_to_analyse(record.game),
    )


@routes.get("/record")
def record_file(game: str) -> Answer:
    record = StoredGame(game_path(game)).session.record
    return download(format_record(record).encode(), f"{game}.xrs")


@routes.get("/figures.pdf")
def figures(game: str) -> Answer:
    record, fault = game_up_to_fault(game_path(game))
    pdf = site().run_job(_diagram, record, fault, "pdf", g.language_name)
    return download(pdf, f"{game}.pdf")


@routes.get("/article.<any(pdf, html, zip):extension>")
def article(game: str, extension: str) -> Answer:
    record, fault = game_up_to_fault(game_path(game))
    paper = PAPERS[chosen_paper()]
    data = site().run_job(_article, record, fault, extension, paper, g.language_name)
    return download(data, f"{game}-article.{extension}")


@routes.get("/replay")
def replay(game: str) -> Answer:
    record, fault = game_up_to_fault(game_path(game))
    return replay_page(record, fault, render_template("replay_heading.html", game=game))


@routes.get("/replay.html")
def replay_file(game: str) -> Answer:
    return download(replay_of(*game_up_to_fault(game_path(game))), f"{game}.html")


def replay_page(record: Record, fault: Fault | None, start_of_heading: str) -> Response:
    """The replay's one file, with ways to other pages in its heading."""
    html = replay_of(record, fault).decode()
    headers = {"Content-Security-Policy": _policy_for(html)}
    return Response(html.replace("<h1>", start_of_heading, 1), headers=headers)


def replay_of(record: Record, fault: Fault | None) -> bytes:
    return site().run_job(_diagram, record, fault, "html", g.language_name)


def _name_warnings(record: Record) -> list[Text]:
    """A download cannot warn, so the page that offers it does."""
    names = printable(f"{record.given_name('home')} {record.given_name('away')}")
    if names.isascii():  # The font is slow to load.
        return []
    return letter_warnings([(names, Typeface().font(size=1, colour="black"))])


def _last_to_analyse(game: Game) -> int:
    """The number of the last move after which there was still a move to make."""
    is_won_by_a_goal = game.position.winner and not game.resigned
    return len(game.moves) - 1 if is_won_by_a_goal else len(game.moves)


def _policy_for(html: str) -> str:
    """A policy that allows just the style and the script that stand in the page, by hashes."""
    directives = [_REPLAY_POLICY, framing_policy()]
    for found in _STYLE_OR_SCRIPT.finditer(html):
        digest = hashlib.sha256(found["body"].encode()).digest()
        directives.append(f"{found['tag']}-src 'sha256-{b64encode(digest).decode()}'")
    return "; ".join(directives)


def _diagram(record: Record, fault: Fault | None, format: str, language_name: str) -> bytes:
    request = Request(split="goal" if format == "pdf" else None)
    style = diagram_style(language_named(language_name))
    [data] = diagram(record, fault, request, format, style).files(format)
    return data


def _article(
    record: Record, fault: Fault | None, extension: str, paper: Paper, language_name: str
) -> bytes:
    """The zip holds the Markdown and the folder of its figures."""
    from xrsoccer_paper.articles.composing import Manuscript  # markdown-it is slow to load.
    from xrsoccer_paper.articles.publishing import publish

    format = "md" if extension == "zip" else extension
    style = diagram_style(language_named(language_name))
    document = publish([Manuscript(record, fault)], format, style, paper, path=_STEM)
    [data] = document.files(format)
    if extension != "zip":
        return data
    files = {f"{_STEM}.md": data, **document.beside}
    return zip_bytes({name: File(content, time.time()) for name, content in files.items()})
