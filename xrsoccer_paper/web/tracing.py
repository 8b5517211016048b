"""A sheet with no record: its lines by touch or from a photo, then the ball and the turn."""

import io
from base64 import b64encode
from collections.abc import Sequence

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper import photo
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.figures.diagrams.scene import whole_game
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.pitch import NAMES, Part, line_name
from xrsoccer_paper.game.points import parse_lines, parse_point
from xrsoccer_paper.game.rules import SIDES, Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.web import games
from xrsoccer_paper.web.site import chosen_rules, elsewhere

routes = Blueprint("tracing", __name__)


@routes.get("/sheet")
def page(lines: Sequence[Part] = (), doubtful: Sequence[Part] = (), picture: str = "") -> Answer:
    board = Board(diagram_style(g.language), flip=False)
    points = {NAMES[point]: place for point, place in board.view.at.items()}
    return render_template(
        "sheet.html",
        board=board,
        pitch=board.still(whole_game(Record.new(Rules()))),
        lines=" ".join(map(line_name, lines)),
        marks={"points": points, "doubtful": list(map(line_name, doubtful))},
        picture=picture,
        lack=photo.lack(),
    )


@routes.post("/sheet")
def play_on() -> Answer:
    form = request.form
    ball = parse_point(form["ball"]) if form.get("ball", "").strip() else None
    turn = next((side for side in SIDES if side == form.get("turn")), None)
    setup = Setup(parse_lines(form.get("lines", "")[:20_000]), ball, turn)
    proof = setup.proof(Rules(**chosen_rules()))
    proof.position({"ball": Message("tracing.give_ball"), "turn": Message("tracing.give_turn")})
    if proof.warnings and "sure" not in form:
        raise Fault("unsure", Joined(*proof.warnings), Message("tracing.be_sure"))
    return games.begin(form, setup)


@routes.post("/sheet/photo")
def from_photo() -> Answer:
    if lack := photo.lack():
        raise lack
    return page(*elsewhere(_read, request.files["photo"].read()))


def _read(data: bytes) -> tuple[list[Part], list[Part], str]:
    from xrsoccer_paper.photo.loading import load
    from xrsoccer_paper.photo.reading import read_sheet

    reading, straightened = read_sheet(load(io.BytesIO(data)))
    straightened.save(picture := io.BytesIO(), "JPEG", quality=60)
    return reading.lines, reading.doubtful, b64encode(picture.getvalue()).decode()
