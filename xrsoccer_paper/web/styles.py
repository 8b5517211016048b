"""The font and the colours, which the pages share with what is printed."""

from typing import Literal

from flask import Blueprint, Response, g, send_file
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.figures.replay.board import shared_css
from xrsoccer_paper.figures.templates import diagram_style

routes = Blueprint("styles", __name__)
_SECONDS_IN_A_DAY = 24 * 60 * 60


@routes.get("/fonts/<any(regular, bold):weight>.ttf")
def font(weight: Literal["regular", "bold"]) -> Answer:
    return send_file(open_sans_path(weight), max_age=_SECONDS_IN_A_DAY)


@routes.get("/theme.css")
def theme() -> Answer:
    return Response(shared_css(diagram_style(g.language)), mimetype="text/css")
