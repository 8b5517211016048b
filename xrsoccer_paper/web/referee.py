"""A game's page. Each request reads the record afresh, and says which state of it it has seen."""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app import mending
from xrsoccer_paper.app.session import Computer, Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club import entering
from xrsoccer_paper.computer import player
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.illegal import IllegalMove, attempt_of
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import VECTORS
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.rules import rules_in_brief
from xrsoccer_paper.reports.verdict import Remark, as_typed, labelled
from xrsoccer_paper.web import games
from xrsoccer_paper.web.site import chosen, elsewhere, site, watched

routes = Blueprint("referee", __name__)
_AT_ANY_TABLE = ("play", "undo", "fix", "resign", "face", "report")


class Table:
    """A game as it stands on disk."""

    def __init__(self, path: Path) -> None:
        self.seat = seat = games.seat_of(path)
        self.is_closed = bool(seat and path.with_name(f"round-{seat[0] + 1}.xlsx").exists())
        with suppress(OSError), open(path, "rb") as file:  # Most requests only ask for news.
            watched((self.is_closed, read_at_most(file, 2), []))
        self.file, record = games.load(path)
        computer = Computer() if seat else Computer().resumed_from(record)
        across = record.tags.get("Across", "").lower() == "yes"
        self.session = Session(record, computer, across=across)

    def version(self) -> str:
        """Before its first move, a table gets other players if its round is drawn again."""
        names = [] if self.session.game.has_begun else list(map(self.session.record.name, SIDES))
        return watched((self.is_closed, self.file.last_seen, names))

    def save(self) -> None:
        path = self.file.path
        self.file.save(format_record(self.session.record))
        if self.file.path != path:
            old, new = (safe_line(Path(name).name) for name in (path, self.file.path))
            raise Fault("changed", Message("prompt.changed_meanwhile", old=old, file=new))


@routes.get("/games/<path:game>.xrs")
def page(game: str) -> Answer:
    return _page(game, Table(games.path_of(game)))


@routes.post("/games/<path:game>.xrs")
def act(game: str) -> Answer:
    path, action = games.path_of(game), chosen("do", (*_AT_ANY_TABLE, "hint", "computer", "again"))
    with site().locks[path]:
        session = (table := Table(path)).session
        if table.is_closed or (action not in _AT_ANY_TABLE if table.seat else action == "report"):
            return _page(game, table, [labelled("refused", Message("playing.not_offered"))]), 403
        if table.version() != request.form.get("seen"):
            stale = [] if action == "computer" else [labelled("refused", Message("playing.stale"))]
            return _page(game, table, [*stale, *_last_moves(session)]), 409
        if action == "hint":
            hint = elsewhere(player.hint, session.position, "strong")
            remarks = verdict.hint_remarks(hint, session.record, across=session.across)
            typed = as_typed(hint.move, session.position.turn, session.across)
            return _page(game, table, remarks, typed=typed)
        if action == "again" and session.position.winner:
            return _rematch(session, (path, table.version()))
        try:
            remarks = _change(session, action)
        except Fault as fault:
            table = Table(path)
            remarks = verdict.refusal(fault, table.session.record, across=session.across)
            return _page(game, table, remarks, fault), 422
        table.save()
    return _page(game, table, remarks)


def _rematch(session: Session, ended: tuple[Path, str]) -> Answer:
    """Both players may ask for it, and must come to the same game."""
    session.play_again(swaps_sides=True)
    new = site().rematches[ended] = site().rematches.get(ended) or games.keep(session.record)
    return redirect(url_for(".page", game=new, token=site().keys.token(games.scope(new))), 303)


def _change(session: Session, action: str) -> list[Remark]:
    """Returns what there is to say, if that is not the verdict on the last moves."""
    typed, record = safe_line(request.form.get("move", "")[:200]), session.record
    if action == "computer" and session.is_computers_turn:
        reply = elsewhere(player.choose, session.position, session.computer.level or "normal")
        session.game.play(directions_in(reply))
    elif action == "play" and not session.is_computers_turn:
        session.game.play(session.try_move(Line(1, typed)).directions)
    elif action == "undo":
        return mending.undo(session, 1)
    elif action == "fix":
        return mending.fix(session, chosen("number", range(1, 1000)), Line(1, typed))[0]
    elif action == "resign":
        session.resign(chosen("side", SIDES))
    elif action == "face":
        session.across = not session.across
        record.tags["Across"] = "yes" if session.across else "no"
    elif action == "report" and not session.game.moves:
        entering.report(record, [request.form[side] for side in SIDES])
    return []


def _last_moves(session: Session) -> list[Remark]:
    """Against the computer, the player must draw its reply and the move before it."""
    record, side = session.record, session.computer.side
    return [
        remark
        for move in _recent(session)
        for remark in verdict.verdict(
            move, record, across=session.across, is_computers=move.player == side
        )
    ]


def _recent(session: Session) -> list[Report]:
    moves = session.game.moves[-2:]
    return moves if moves and moves[-1].player == session.computer.side else moves[-1:]


def _page(
    game: str,
    table: Table,
    remarks: list[Remark] | None = None,
    fault: Fault | None = None,
    typed: str = "",
) -> str:
    table.version()
    session, record = table.session, table.session.record
    is_flipped = session.across and (
        session.computer.side == "home" or (session.is_flipped and not session.computer.side)
    )
    board = Board(diagram_style(g.language), flip=is_flipped)
    can_move = not (table.is_closed or session.position.winner or session.is_computers_turn)
    return render_template(
        "referee.html",
        game=game,
        table=table,
        record=record,
        board=board,
        picture=board.still(Scene(record, record.game, _recent(session), fault=fault)),
        remarks=remarks or _last_moves(session),
        is_refused=bool(fault),
        typed=typed,
        ways=_ways(session, board, can_move),
        verdict=verdict,
        rules_in_brief=rules_in_brief,
    )


def _ways(session: Session, board: Board, can_move: bool) -> Json:
    """For the script: the legal moves as they are typed, and where each start of one leaves off."""
    position = session.position
    moves = legal_moves(position) if can_move else []
    rests = {}
    for start in {move[:length] for move in moves for length in range(len(move))} | {""}:
        try:
            position.play(directions_in(start))
        except IllegalMove as unfinished:
            ball = attempt.ball if (attempt := attempt_of(unfinished)) else position.ball
            rests[as_typed(start, position.turn, session.across)] = board.view.at[ball]
    steps = [(east * board.view.spacing, -north * board.view.spacing) for east, north in VECTORS]
    typed = [as_typed(move, position.turn, session.across) for move in moves]
    return {"moves": typed, "rests": rests, "steps": steps}


@routes.get("/games/<path:game>.xrs/link")
def link(game: str) -> Answer:
    games.path_of(game)
    address = site().link(games.scope(game), ".page", game=game)
    return render_template("link.html", game=game, link=address)
