"""A game's replay, review, analysis, figures and record."""

import hashlib
import re
from base64 import b64encode

from flask import Blueprint, Response, abort, g, render_template
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.computer.analysis import analyse
from xrsoccer_paper.computer.remarks import analysis_remarks, review_remarks
from xrsoccer_paper.computer.review import review
from xrsoccer_paper.drawing.paper import local_paper
from xrsoccer_paper.figures.booklets import analysis_pages, review_pages
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.request import Request, diagram
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.verdict import heading
from xrsoccer_paper.web import games
from xrsoccer_paper.web.site import chosen, download, elsewhere, language_named

routes = Blueprint("looking_back", __name__, url_prefix="/games/<path:game>.xrs")


@routes.get("/back")
def page(game: str) -> Answer:
    record = _record(game)
    about = {"record": record, "heading": heading(record), "is_advised": _is_advised(game)}
    return render_template("back.html", game=game, **about)


@routes.get("/record")
def record(game: str) -> Answer:
    return download(format_record(_record(game)).encode(), f"{game}.xrs")


@routes.get("/figures.pdf")
def figures(game: str) -> Answer:
    return download(elsewhere(_figures, _record(game), "pdf", g.language_name), f"{game}.pdf")


@routes.get("/replay")
def replay(game: str) -> Answer:
    """Its style and its script stand in the page, so the policy names them by their hashes."""
    html = elsewhere(_figures, _record(game), "html", g.language_name)
    policy = "default-src 'none'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    for kind, body in re.findall(rb"(?s)<(style|script)>(.*?)</\1>", html):
        digest = b64encode(hashlib.sha256(body).digest()).decode()
        policy += f"; {kind.decode()}-src 'sha256-{digest}'"
    html = html.replace(b"<h1>", render_template("way_back.html", game=game).encode(), 1)
    return Response(html, headers={"Content-Security-Policy": policy})


@routes.get("/<any(review, analysis):kind>")
def advice(game: str, kind: str) -> Answer:
    if not _is_advised(game):
        abort(403)
    record = _record(game)
    if kind == "analysis":
        upto = chosen("upto", range(len(record.game.moves) + 1), len(record.game.moves))
        record = record.with_game(record.game.before(upto + 1))
    found = elsewhere(_advice, record, kind, g.language_name)
    return render_template("advice.html", game=game, kind=kind, **found)


def _is_advised(game: str) -> bool:
    return g.is_organiser or not games.seat_of(games.path_of(game))


def _record(game: str) -> Record:
    return games.load(games.path_of(game))[1]


def _figures(record: Record, format: str, language: str) -> bytes:
    request = Request(split="goal" if format == "pdf" else None)
    style = diagram_style(language_named(language))
    return diagram(record, None, request, format, style).files(format)[0]


def _advice(record: Record, kind: str, language: str) -> dict[str, object]:
    """The PDF comes with the page, since finding it all again would take as long."""
    style, paper = diagram_style(language_named(language)), local_paper()
    if kind == "review":
        found = review(record.game)
        remarks, pages = review_remarks(record, found), review_pages(record, found, style, paper)
    else:
        ideas = analyse(record.position, seed=0)
        remarks = analysis_remarks(ideas, record)
        pages = analysis_pages(record, ideas, style, paper)
    document = Document(pages, f"xrSoccer {kind}")
    shown = [*document._replace(pages=pages[:4]).files("svg"), *document.files("pdf")]
    *pictures, pdf = (b64encode(data).decode() for data in shown)
    return {"remarks": remarks, "pictures": pictures, "pdf": pdf}
