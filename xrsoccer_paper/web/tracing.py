"""A sheet with no record: its lines by touch or from a photo, then the ball and the turn."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper import photo
from xrsoccer_paper.app.starting import start_game
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.figures.diagrams.scene import whole_game
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.pitch import NAMES, Part, line_name
from xrsoccer_paper.game.points import parse_lines, parse_point
from xrsoccer_paper.game.rules import SIDES, Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import state_line
from xrsoccer_paper.web import games
from xrsoccer_paper.web.fields import chosen_rules
from xrsoccer_paper.web.site import site

routes = Blueprint("tracing", __name__)
_MOST_CHARACTERS_OF_LINES = 20_000
_JPEG_QUALITY = 60
_HOW_TO_GIVE = {"ball": Message("tracing.give_ball"), "turn": Message("tracing.give_turn")}


class _Tracing(NamedTuple):
    """What the page starts from: nothing, or what a photo shows."""

    lines: Sequence[Part] = ()
    doubtful: Sequence[Part] = ()
    jpeg: bytes = b""  # The photo, straightened to lie under the board.
    which_page: Text = ""  # Of a PDF that has several.


@routes.get("/sheet")
def page() -> Answer:
    return _page(_Tracing())


@routes.post("/sheet/photo")
def from_photo() -> Answer:
    if why_no_photos := photo.missing_libraries():
        raise why_no_photos
    page_number = request.form.get("page", type=int)
    return _page(site().run_job(_read_photo, request.files["photo"].read(), page_number))


@routes.post("/sheet/reading")
def reading() -> Answer:
    """Say what "Play on" would start from: the score, the turn and the ball."""
    ball = ""
    try:
        record = _traced_game()
    except Fault as fault:
        state = fault.cause
    else:
        ball = NAMES[record.position.ball]
        state = state_line(record)
        if record.position.winner:
            state = Joined(state, Message("tracing.more_goals"))
    doubtful = len(request.form.get("doubtful", "").split())
    return render_template("tracing_reading.html", state=state, ball=ball, doubtful=doubtful)


@routes.post("/sheet")
def play_on() -> Answer:
    setup = _traced_setup()
    proof = setup.proof(Rules(**chosen_rules()))
    proof.position(_HOW_TO_GIVE)  # It raises a fault if the ball or the turn is still unknown.
    if proof.warnings and "sure" not in request.form:
        raise Fault("unsure", Joined(*proof.warnings), Message("tracing.be_sure"))
    return games.start(setup)


def _page(tracing: _Tracing) -> str:
    board = Board(diagram_style(g.language))
    box = board.view.box.inset(-board.view.spacing)
    marks = {
        "points": {NAMES[point]: place for point, place in board.view.at.items()},
        "photoBox": {"x": box.left, "y": box.top, "width": box.width, "height": box.height},
    }
    return render_template(
        "tracing.html",
        board=board,
        pitch=board.still(whole_game(Record.new(Rules()))),
        lines=" ".join(line_name(line) for line in tracing.lines),
        doubtful=" ".join(line_name(line) for line in tracing.doubtful),
        marks=marks,
        jpeg=tracing.jpeg,
        which_page=tracing.which_page,
        why_no_photos=photo.missing_libraries(),
    )


def _traced_game() -> Record:
    session, _warnings = start_game(None, games.chosen_terms(_traced_setup()), g.language)
    return session.record


def _traced_setup() -> Setup:
    form = request.form
    ball = parse_point(form["ball"]) if form.get("ball", "").strip() else None
    turn = next((side for side in SIDES if side == form.get("turn")), None)
    lines = parse_lines(form.get("lines", "")[:_MOST_CHARACTERS_OF_LINES])
    return Setup(lines, ball, turn)


def _read_photo(data: bytes, page_number: int | None) -> _Tracing:
    from xrsoccer_paper.photo.loading import load
    from xrsoccer_paper.photo.reading import read_photo

    loaded = load(io.BytesIO(data), page_number)
    reading, straightened = read_photo(loaded)
    jpeg = io.BytesIO()
    straightened.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return _Tracing(reading.lines, reading.doubtful, jpeg.getvalue(), loaded.which_page)
