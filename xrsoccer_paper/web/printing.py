"""Sheets, rules, puzzles and the BB Soccer kit: a preview, and the PDF."""

import random
from typing import Any

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.printing import KINDS, PrintJob
from xrsoccer_paper.computer import LEVELS
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.web.fields import PAPER_NAMES, chosen, chosen_paper, chosen_rules
from xrsoccer_paper.web.language import language_named
from xrsoccer_paper.web.site import download, site

routes = Blueprint("printing", __name__)
_SEEDS = range(1000)
_PUZZLES_ON_A_PAGE = 2
_PREVIEW_PIXELS = 900


@routes.get("/print")
def page() -> Answer:
    """The page hands its choices on, in the addresses of the preview and of the PDF."""
    choices: dict[str, Any] = {
        "goals": 1,
        "seed": random.choice(_SEEDS),
        "kind": chosen("kind", KINDS),
        "paper": chosen_paper(),
    }
    for name in ("seed", "level", *chosen_rules()):
        if name in request.args:
            choices[name] = request.args[name]
    return render_template("print.html", kinds=KINDS, papers=PAPER_NAMES, choices=choices)


@routes.get("/print.pdf")
def pdf() -> Answer:
    job = _chosen_job()
    return download(site().run_job(_whole_pdf, job, g.language_name), f"{job.kind}.pdf")


@routes.get("/print.png")
def preview() -> Answer:
    png = site().run_job(_first_page_png, _chosen_job(), g.language_name)
    return Response(png, mimetype="image/png")


def _chosen_job() -> PrintJob:
    return PrintJob(
        kind=chosen("kind", KINDS),
        paper=PAPERS[chosen_paper()],
        rules=Rules(**chosen_rules()),
        level=chosen("level", LEVELS),
        seed=chosen("seed", _SEEDS),
    )


def _whole_pdf(job: PrintJob, language_name: str) -> bytes:
    [data] = job.document(language_named(language_name)).files("pdf")
    return data


def _first_page_png(job: PrintJob, language_name: str) -> bytes:
    job = job._replace(puzzle_count=_PUZZLES_ON_A_PAGE)  # Each further one takes time to find.
    document = job.document(language_named(language_name))
    [data] = document._replace(pages=document.pages[:1], pixels=_PREVIEW_PIXELS).files("png")
    return data
