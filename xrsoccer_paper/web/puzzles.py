"""Puzzles and carry drills on the screen."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue as Answer

routes = Blueprint("puzzles", __name__)


@routes.get("/puzzles")
def page() -> Answer:
    return redirect(url_for("printing.page"))
