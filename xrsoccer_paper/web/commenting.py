"""The comments on one move. A form names its move and the text that it replaces, not a version.

So the game may go on meanwhile, and what two devices write stands side by side.
"""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.commenting import texts_on, warnings_on, write_comment
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.records.marks import is_mark
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.web.fields import chosen
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_games import StoredGame, game_path
from xrsoccer_paper.web.touch_board import TouchBoard
from xrsoccer_paper.web.versions import fingerprint

routes = Blueprint("commenting", __name__, url_prefix="/games/<path:game>.xrs")
_MOVE_NUMBERS = range(1000)  # 0 is before the first move.


class Box(NamedTuple):
    """A text to edit."""

    text: str = ""
    replaces: str = ""  # The fingerprint of the stored text. A new comment has none.
    is_draft: bool = False  # It was sent, and refused.


@routes.get("/comment")
def page(game: str) -> Answer:
    stored = StoredGame(game_path(game))
    if "number" not in request.args:  # A reload must show the same move, though the game go on.
        return redirect(url_for(".page", game=game, number=len(stored.session.game.moves)), 303)
    return _page(game, stored)


@routes.post("/comment")
def write(game: str) -> Answer:
    path = game_path(game)
    draft = Box(request.form["text"], request.form.get("replaces", ""), is_draft=True)
    with site().folder.lock(path):
        stored = StoredGame(path)
        record = stored.session.record
        number = chosen("number", _MOVE_NUMBERS)
        if not stored.takes_comments:
            return _page(game, stored, Message("playing.not_offered"), draft), 403
        if number > len(record.game.moves) or request.form.get("on") != _move_at(record, number):
            return _page(game, stored, Message("commenting.move_changed"), draft), 409
        old = {fingerprint(text): text for text in texts_on(record, number)}.get(draft.replaces)
        before = record.annotations(number)
        write_comment(record, number, draft.text, instead_of=old)
        try:
            stored.save()
        except Fault as fault:
            return _page(game, StoredGame(path), fault.message, draft), 422
    if draft.replaces and old is None and record.annotations(number) != before:
        return _page(game, stored, Message("commenting.both_kept"))
    return _page(game, stored)


def _move_at(record: Record, number: int) -> str:
    return f"{number}. {record.game.moves[number - 1].digits}" if number else "0"


def _boxes(texts: list[str], draft: Box | None) -> list[Box]:
    """One for each text. A refused draft stands in its own, or else in a new one."""
    boxes = [Box(text, fingerprint(text)) for text in dict.fromkeys(texts)]
    if draft and any(box.replaces == draft.replaces for box in boxes):
        return [draft if box.replaces == draft.replaces else box for box in boxes]
    if draft:
        return [*boxes, draft._replace(replaces="")]
    return [*boxes, Box()] if all(map(is_mark, texts)) else boxes


def _page(game: str, stored: StoredGame, warning: Text = "", draft: Box | None = None) -> str:
    record = stored.session.record
    number = min(chosen("number", _MOVE_NUMBERS), len(record.game.moves))
    shown = record.game.after(number)
    commands = record.commands(number)
    warnings = warnings_on(record, number)
    return render_template(
        "commenting.html",
        game=game,
        record=record,
        number=number,
        move=_move_at(record, number),
        board=TouchBoard(
            shown,
            highlighted=shown.moves[-1:],
            marks=commands.marks,
            arrows=commands.arrows,
            ends_in_gate=True,
        ),
        boxes=_boxes(texts_on(record, number), draft),
        warnings=[warning, *warnings] if warning else warnings,
        is_saved=stored.is_saved,
    )
