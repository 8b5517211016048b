"""The computer's advice on boards: a game's review, a second try at a move, and an analysis."""

from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.advice import Advice, AnalysedPosition, analyse_position
from xrsoccer_paper.app.moments import Moment, ToldReview, judge, task, tell_review
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.solving import cause_for_learner
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer.remarks import outlook
from xrsoccer_paper.drawing.paper import local_paper
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.web.fields import chosen, typed_move
from xrsoccer_paper.web.language import language_named
from xrsoccer_paper.web.site import download, site
from xrsoccer_paper.web.stored_games import StoredGame, game_path
from xrsoccer_paper.web.stored_tournaments import seat_of
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard

routes = Blueprint("advice", __name__, url_prefix="/games/<path:game>.xrs")


class _Steps(NamedTuple):
    """A line of play, for the macro `stepper`."""

    boards: list[TouchBoard]
    captions: list[Message]


def offers_advice(game: str) -> bool:
    """Players at a tournament's table get none."""
    return g.is_organiser or not seat_of(game_path(game))


@routes.get("/review")
def review(game: str) -> Answer:
    stored = _stored(game)
    told = _review(stored)
    return render_template(
        "review.html",
        game=game,
        record=stored.session.record,
        told=told,
        boards=[_both_moves(stored.session, moment) for moment in told.first],
    )


@routes.get("/review.pdf")
def review_file(game: str) -> Answer:
    reviewed = _review(_stored(game)).reviewed
    return download(site().run_job(_pdf, reviewed, g.language_name), "review.pdf")


@routes.get("/review/<int:number>")
def moment_page(game: str, number: int) -> Answer:
    stored = _stored(game)
    moment = _moment(game, stored, number)
    before = _before(stored.session, number)
    return render_template(
        "moment.html",
        game=game,
        record=before.record,
        moment=moment,
        board=_both_moves(stored.session, moment),
        after_played=_steps(before, moment.played_line),
        after_better=_steps(before, moment.better_line),
        following=_following(stored, moment),
    )


@routes.route("/review/<int:number>/try", methods=["GET", "POST"])
def second_try(game: str, number: int) -> Answer:
    """The game itself never changes."""
    stored = _stored(game)
    moment = _moment(game, stored, number)
    before = _before(stored.session, number)
    if request.method != "POST":
        return _try_page(game, before, moment)
    try:
        tried = before.try_move(typed_move())
    except Fault as fault:
        return _try_page(game, before, moment, refusal=fault), 422
    judgement = site().run_job(judge, before.record, tried.digits, moment)
    return render_template(
        "second_try.html",
        game=game,
        record=before.record,
        moment=moment,
        judgement=judgement,
        steps=_steps(before, judgement.line),
        following=_following(stored, moment),
    )


@routes.get("/analysis")
def analysis(game: str) -> Answer:
    session = _chosen_position(game)
    record = session.record
    ideas = site().run_job(_analysis, record).ideas
    return render_template(
        "analysis.html",
        game=game,
        upto=len(record.game.moves),
        state_line=verdict.state_line(record),
        outlooks=[outlook(idea, record.position.turn, record) for idea in ideas],
        lines=[_steps(session, idea.line) for idea in ideas],
    )


@routes.get("/analysis.pdf")
def analysis_file(game: str) -> Answer:
    analysed = site().run_job(_analysis, _chosen_position(game).record)
    return download(site().run_job(_pdf, analysed, g.language_name), "analysis.pdf")


def _stored(game: str) -> StoredGame:
    if not offers_advice(game):
        abort(403)
    return StoredGame(game_path(game))


def _review(stored: StoredGame) -> ToldReview:
    version, told = site().reviews.get(stored.path, ("", None))
    if not told or version != stored.version:
        session = stored.session
        told = site().run_job(tell_review, session.record, session.computer.side)
        site().reviews[stored.path] = (stored.version, told)
    return told


def _moment(game: str, stored: StoredGame, number: int) -> Moment:
    """If the game has changed and the move is a moment no longer, this leads to the review."""
    by_number = {moment.played.number: moment for moment in _review(stored).moments}
    if number not in by_number:
        abort(redirect(url_for(".review", game=game), 303))
    return by_number[number]


def _following(stored: StoredGame, moment: Moment) -> Moment | None:
    moments = _review(stored).moments
    later = moments[moments.index(moment) + 1 :]
    return later[0] if later else None


def _chosen_position(game: str) -> Session:
    session = _stored(game).session
    played = len(session.game.moves)
    return _before(session, chosen("upto", range(played + 1), default=played) + 1)


def _before(session: Session, number: int) -> Session:
    """A session of its own, in which move `number` is the next."""
    return Session.resumed(session.record.with_game(session.game.before(number)))


def _board(session: Session) -> TouchBoard:
    """The position, as the player who is to move saw it."""
    gates = {side: Message("diagram.gate_of", name=session.record.name(side)) for side in SIDES}
    flip = session.across and session.position.turn == "away"
    return TouchBoard(session.game, flip=flip, gates=gates)


def _both_moves(session: Session, moment: Moment) -> TouchBoard:
    played = moment.played
    before = _before(session, played.number)
    better = before.position.play(directions_in(moment.better_line[0]))
    game = session.game.after(played.number)
    return replace(_board(before), game=game, highlighted=[played], unplayed=[better]).cropped()


def _steps(session: Session, line: list[str]) -> _Steps:
    name = session.record.name
    boards = _board(session).stepping_through(line)
    captions = [Message("moment.to_move", name=name(session.position.turn))]
    for board in boards[1:]:
        move = board.game.moves[-1]
        if move.goal:
            captions.append(Message("moment.goal_for", name=name(move.goal.scorer)))
        else:
            captions.append(Message("moment.plays", name=name(move.player)))
    return _Steps(boards, captions)


def _try_page(game: str, before: Session, moment: Moment, refusal: Fault | None = None) -> str:
    address = url_for(".second_try", game=game, number=moment.played.number)
    form = MoveForm(address, typed=typed_move().text)
    return render_template(
        "second_try.html",
        game=game,
        record=before.record,
        moment=moment,
        task=site().run_job(task, before.position, moment.played.digits),
        board=replace(_board(before), form=form, refusal=refusal).cropped(),
        refusal=cause_for_learner(refusal) if refusal else None,
    )


def _analysis(record: Record) -> AnalysedPosition:
    return analyse_position(record, seed=0)


def _pdf(advice: Advice, language_name: str) -> bytes:
    document = advice.document(diagram_style(language_named(language_name)), local_paper())
    [pdf] = document.files("pdf")
    return pdf
