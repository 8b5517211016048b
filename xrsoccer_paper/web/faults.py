"""The page that says what went wrong."""

from pathlib import Path

from flask import g, render_template, request
from flask.typing import ResponseReturnValue as Answer
from werkzeug.exceptions import HTTPException

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message

_CAUSE_BY_STATUS = {
    404: Message("web.not_found"),
    413: Message("web.too_large"),
}


def fault_page(fault: Fault, replay: bytes = b"") -> Answer:
    """`replay` is a file to offer, which shows a game up to this fault."""
    place = fault.place if g.is_organiser else None  # A row may hold the teacher's notes.
    file = Path(fault.file).name
    return render_template("fault.html", fault=fault, place=place, file=file, replay=replay), 422


def http_error_page(error: HTTPException) -> Answer:
    status = error.code or 500
    if status == 403:
        return render_template("fault.html", fault=_not_admitted()), status
    cause = _CAUSE_BY_STATUS.get(status, Message("web.try_again"))
    return render_template("fault.html", fault=Fault("refused", cause)), status


def _not_admitted() -> Fault:
    is_for_players = "game" in (request.view_args or {})
    if request.args.get("token"):
        way_in = Message("web.ask_for_link" if is_for_players else "web.printed_link")
        return Fault("refused", Message("web.link_ended"), way_in)
    return Fault("refused", Message("web.no_link" if is_for_players else "web.printed_link"))
