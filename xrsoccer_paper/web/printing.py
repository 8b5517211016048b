"""Sheets, rules, puzzles and the BB Soccer kit: a preview, and the PDF."""

import random
from typing import Any

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.printing import KINDS, PrintJob
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer import LEVELS
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.web.fields import PAPER_NAMES, chosen, chosen_paper, chosen_rules
from xrsoccer_paper.web.language import language_named
from xrsoccer_paper.web.site import download, site

routes = Blueprint("printing", __name__)
_SEEDS = range(1000)
_COPY_COUNTS = range(1, 101)
_GOAL_PUZZLES_ON_A_PAGE = 2


@routes.get("/print")
def page() -> Answer:
    """The page hands its choices and its language on, in the addresses of preview and PDF."""
    choices: dict[str, Any] = {
        "kind": chosen("kind", KINDS),
        "paper": chosen_paper(),
        "level": chosen("level", LEVELS),
        "seed": chosen("seed", _SEEDS, default=random.choice(_SEEDS)),
        **chosen_rules(),
        "language": _code_of_language(),
    }
    if "goals" not in request.args:
        choices["goals"] = 1
    return render_template(
        "print.html",
        kinds=KINDS,
        papers=PAPER_NAMES,
        choices=choices,
        copy_counts=_COPY_COUNTS,
        copies=chosen("copies", _COPY_COUNTS),
    )


@routes.get("/print.pdf")
def pdf() -> Answer:
    job = _chosen_job()
    return download(site().run_job(whole_pdf, job, _chosen_language()), f"{job.kind}.pdf")


@routes.get("/print.svg")
def preview() -> Answer:
    svg = site().run_job(_first_page_svg, _chosen_job(), _chosen_language())
    return Response(svg, mimetype="image/svg+xml")


def _chosen_job() -> PrintJob:
    return PrintJob(
        kind=chosen("kind", KINDS),
        paper=PAPERS[chosen_paper()],
        rules=Rules(**chosen_rules()),
        level=chosen("level", LEVELS),
        seed=chosen("seed", _SEEDS),
        copies=chosen("copies", _COPY_COUNTS),
    )


def _chosen_language() -> str:
    """That of the page, even if the reader has since chosen another in a second tab."""
    own_code = _code_of_language()
    code = chosen("language", [own_code, *LANGUAGES])
    name: str = g.language_name  # A path, if the language is the organiser's own.
    return name if code == own_code else code


def _code_of_language() -> str:
    code: str = g.language.say(Message("diagram.language"))
    return code


def whole_pdf(job: PrintJob, language_name: str) -> bytes:
    [data] = job.document(language_named(language_name)).files("pdf")
    return data


def _first_page_svg(job: PrintJob, language_name: str) -> bytes:
    if job.kind == "puzzles":  # Each further one takes time to find.
        job = job._replace(puzzle_count=_GOAL_PUZZLES_ON_A_PAGE)
    document = job.document(language_named(language_name))
    [data] = document._replace(pages=document.pages[:1]).files("svg")
    return data
