"""Sheets, rules, puzzles and the BB Soccer kit: a preview, and the PDF."""

import random
from itertools import islice
from typing import NamedTuple

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.bb.sheets.kit import kit
from xrsoccer_paper.computer import LEVELS, Level
from xrsoccer_paper.computer.puzzles import puzzles
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import PAPERS, Paper, local_paper, paper_setting
from xrsoccer_paper.figures.booklets import puzzle_pages
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.pad import sheets
from xrsoccer_paper.figures.sheets.parts import Order
from xrsoccer_paper.figures.templates import SHEETS, diagram_style, load_template
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.web.site import chosen, chosen_rules, download, elsewhere, language_named

routes = Blueprint("printing", __name__)
KINDS, PAPER_NAMES = (*SHEETS, "puzzles", "bb"), ("a4", "letter", "a5", "a3")
_PUZZLES, _PREVIEW_PIXELS, _PNG = 6, 900, "image/png"


class _Wish(NamedTuple):
    kind: str
    paper: Paper
    rules: Rules
    level: Level
    seed: int
    language: str


def paper_name() -> str:
    local = paper_setting(local_paper())
    return chosen("paper", PAPER_NAMES, local if local in PAPER_NAMES else None)


@routes.get("/print")
def page() -> Answer:
    usual = {"goals": 1, "seed": random.randrange(1000), "kind": chosen("kind", KINDS)}
    wish = usual | request.args.to_dict() | {"paper": paper_name()}
    known = {key: wish[key] for key in (*usual, *chosen_rules(), "paper", "level") if key in wish}
    return render_template("print.html", kinds=KINDS, papers=PAPER_NAMES, wish=known)


@routes.get("/print.<any(pdf, png):format>")
def file(format: str) -> Answer:
    kind, level, seed = chosen("kind", KINDS), chosen("level", LEVELS), chosen("seed", range(1000))
    wish = _Wish(kind, PAPERS[paper_name()], Rules(**chosen_rules()), level, seed, g.language_name)
    data = elsewhere(_made, wish, format)
    return download(data, f"{kind}.pdf") if format == "pdf" else Response(data, mimetype=_PNG)


def _made(wish: _Wish, format: str) -> bytes:
    """A PNG is the first page."""
    language, paper = language_named(wish.language), wish.paper
    if wish.kind == "bb":
        document = Document(kit(paper, None, overlays=False), "BB Soccer")
    elif wish.kind == "puzzles":
        found = list(islice(puzzles(wish.level, wish.seed), _PUZZLES if format == "pdf" else 2))
        pages = puzzle_pages(found, wish.seed, diagram_style(language), paper)
        document = Document(pages, "xrSoccer puzzles")
    else:
        template = load_template(wish.kind, SHEETS, Typeface(), language)
        document = sheets([template], [Order(Record.new(wish.rules))], paper, None, 1)
    if format == "png":
        document = document._replace(pages=document.pages[:1], pixels=_PREVIEW_PIXELS)
    return document.files(format)[0]
