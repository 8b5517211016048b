"""A game's page. Each request reads the record afresh, and each form names the version it saw."""

import re
from collections.abc import Mapping, Sequence

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app import mending
from xrsoccer_paper.app.history import CannotMend, Played
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer import PlayLevel
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Side
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.verdict import Remark, labelled, says
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.web.advice import offers_advice
from xrsoccer_paper.web.fields import chosen, typed_move
from xrsoccer_paper.web.scopes import game_scope, scope_to_share
from xrsoccer_paper.web.scores import read_outcome
from xrsoccer_paper.web.site import link_here, site
from xrsoccer_paper.web.stored_games import StoredGame, game_path, store_new_game, version_on_disk
from xrsoccer_paper.web.stored_tournaments import seat_of
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard
from xrsoccer_paper.web.versions import nothing_new, version_on_screen

routes = Blueprint("referee", __name__, url_prefix="/games")

# The actions, as a form names them in its field `do`.
_IN_ANY_GAME = ("play", "undo", "redo", "mend", "fix", "resign", "face")
_ONLY_IN_A_TOURNAMENT = ("report",)
_NOT_IN_A_TOURNAMENT = ("hint", "computer", "again", "next_level")

_MOVE_NUMBERS = range(1, 1000)
_MOVES_ON_SCREEN = re.compile("[0-7]{1,3}(-[0-7]{1,3}){0,999}")


@routes.get("/<path:game>.xrs")
def page(game: str) -> Answer:
    path = game_path(game)
    on_screen, _, moves_on_screen = (version_on_screen() or "").partition(".")
    if on_screen and on_screen == version_on_disk(path):  # Most requests end here.
        return nothing_new()
    if seat_of(path) and not on_screen:  # The organiser may have typed its result into a workbook.
        TournamentFolder(str(path.parent)).quiet_step()
    stored = StoredGame(path)
    if on_screen == stored.version:
        return nothing_new()
    return _page(game, stored, _missed(stored.session, moves_on_screen))


@routes.post("/<path:game>.xrs")
def act(game: str) -> Answer:
    path = game_path(game)
    action = chosen("do", (*_IN_ANY_GAME, *_ONLY_IN_A_TOURNAMENT, *_NOT_IN_A_TOURNAMENT))
    with site().folder.lock(path):
        stored = StoredGame(path)
        if action not in _offered_actions(stored):
            return _not_offered(game, stored)
        if request.form.get("seen") != stored.version:
            return _too_late(game, stored, action)
        if action == "hint":
            return _hint(game, stored)
        if action == "again" and stored.session.position.winner:
            return _rematch(stored)
        if action == "next_level" and stored.session.next_level:
            return _rematch(stored, stored.session.next_level)
        try:
            if action == "mend":
                return _go_to(game, mend=_number_to_mend())
            if action == "report":
                stored.report(read_outcome([request.form[side] for side in SIDES]))
                return _page(game, stored)
            remarks = _change(stored.session, action)
        except Fault as fault:
            # Read afresh, since the session may be half changed.
            return _refusal(game, StoredGame(path), action, fault)
        stored.save()
    if "mend" in request.args:
        return _go_to(game)
    return _page(game, stored, remarks)


def _offered_actions(stored: StoredGame) -> Sequence[str]:
    if stored.is_closed:
        return ()
    if not stored.table:
        return _IN_ANY_GAME + _NOT_IN_A_TOURNAMENT
    entered_by = stored.table.entered_by
    is_on_paper = entered_by is None and not stored.session.game.moves
    if is_on_paper or entered_by == "report":
        return _IN_ANY_GAME + _ONLY_IN_A_TOURNAMENT
    return _IN_ANY_GAME


def _change(session: Session, action: str) -> list[Remark]:
    """Do it, and return what there is to say if that is not the news of the last change."""
    match action:
        case "play" if not session.is_computers_turn:
            session.play_move(typed_move())
        case "computer" if session.is_computers_turn:
            session.play_computers_move()
        case "undo":
            session.undo()
        case "redo":
            session.redo()
        case "fix":
            before = session.game.moves
            remarks, _ = mending.fix(session, _number_to_mend(), typed_move())
            if session.game.moves == before:
                return remarks
        case "resign":
            session.resign(chosen("side", SIDES))
        case "face":
            session.turn_seating()
    return []


def _number_to_mend() -> int:
    """There is no default, which could overwrite a move that nobody chose."""
    if not request.form.get("number"):
        raise Fault("no-such-move", Message("playing.choose_move"))
    return chosen("number", _MOVE_NUMBERS)


def _missed(session: Session, moves_on_screen: str) -> list[Remark]:
    """The corrections for a page that has missed several changes, such as two quick undos."""
    if not _MOVES_ON_SCREEN.fullmatch(moves_on_screen):
        return []
    moves = moves_on_screen.split("-")
    on_paper = session.history.on_paper
    if on_paper and on_paper.moves == moves:
        return []
    return _with_state(mending.corrections(session, Played(moves)), session)


def _news(session: Session, *, moves: int = 2) -> list[Remark]:
    """What the last change means for the sheet, in at most so many moves. Every device is told."""
    if corrections := mending.last_corrections(session):
        return _with_state(corrections, session)
    return [remark for move in session.last_moves()[-moves:] for remark in session.verdict_on(move)]


def _with_state(corrections: list[Remark], session: Session) -> list[Remark]:
    if not corrections or session.position.winner:  # The page itself gives a result.
        return corrections
    return [*corrections, says(verdict.state_line(session.record))]


def _go_to(game: str, mend: int | None = None) -> Answer:
    return redirect(url_for(".page", game=game, mend=mend), 303)


def _not_offered(game: str, stored: StoredGame) -> Answer:
    return _page(game, stored, [labelled("refused", Message("playing.not_offered"))]), 403


def _too_late(game: str, stored: StoredGame, action: str) -> Answer:
    """The answer to a form from an older version of the game."""
    remarks = _news(stored.session)
    if action != "computer":  # Every open page asks for that move, so nobody is at fault.
        remarks.insert(0, labelled("refused", Message("playing.stale")))
    return _page(game, stored, remarks), 409


def _refusal(game: str, stored: StoredGame, action: str, fault: Fault) -> Answer:
    session = stored.session
    remarks = verdict.refusal(fault, session.record, across=session.across)
    typed = typed_move().text if action == "play" else ""
    return _page(game, stored, remarks, refusal=fault, typed=typed), 422


def _hint(game: str, stored: StoredGame) -> Answer:
    session = stored.session
    hint = session.hint()
    move = session.position.play(directions_in(hint.move))
    advice = verdict.hint_beside_board(move, hint.reason, session.record)
    # The last move may not be on the players' sheet yet.
    return _page(game, stored, [advice, *_news(session, moves=1)], hint=move)


def _rematch(stored: StoredGame, level: PlayLevel | None = None) -> Answer:
    """Go to the next game. Both players may ask for it, and must come to the same one."""
    rematches = site().rematches
    ended = (stored.path, stored.version, level)
    game, scope = rematches.get(ended, ("", None))
    if not game or game_scope(game) != scope:  # It may be gone, and another game have its name.
        stored.session.play_again(swaps_sides=True, level=level)
        game = store_new_game(stored.session.record)
        scope = scope_to_share(game) if site().door.links else None
        rematches[ended] = (game, scope)
    if not scope:
        return redirect(url_for(".page", game=game), 303)
    return redirect(link_here(scope, ".page", game=game), 303)


def _page(
    game: str,
    stored: StoredGame,
    remarks: Sequence[Remark] = (),
    *,
    refusal: Fault | None = None,
    typed: str = "",
    hint: Report | None = None,
) -> str:
    """The game's page. With no remarks, it gives the news of the last change."""
    session = stored.session
    if "mend" in request.args and not stored.is_closed:
        number = chosen("mend", _MOVE_NUMBERS)
        if number <= len(session.game.moves):
            return _mending_page(game, stored, number, remarks, refusal)
    version = stored.version
    is_over = stored.is_closed or session.position.winner is not None
    form = None
    if not (is_over or session.is_computers_turn):
        fields = {"do": "play", "seen": version}
        entry = f"{version} hint" if hint else version  # A hint starts from the ball.
        form = MoveForm(url_for(".act", game=game), fields, typed=typed, version=entry)
    board = TouchBoard(
        session.game,
        form,
        highlighted=session.last_moves(),
        refusal=refusal,
        flip=_is_seen_from_across(session),
        opens_whole=is_over or (not remarks and _is_first_sight(session)),
        unplayed=[hint] if hint else [],
        gates={side: _gate_label(session, side) for side in SIDES},
    )
    return render_template(
        "referee.html",
        game=game,
        stored=stored,
        version=version,
        moves=Played.of(session.game).moves,
        board=board,
        remarks=remarks or _news(session),
        entered=_entered_in_vain(stored),
        is_refused=refusal is not None,
        hinted_digits=verdict.reading(hint, session.across) if hint else None,
        actions=_offered_actions(stored),
        offers_review=offers_advice(game),
        move_labels=_move_labels(session),
        state_line=verdict.state_line(session.record),
        heading=verdict.heading(session.record),
    )


def _mending_page(
    game: str, stored: StoredGame, number: int, remarks: Sequence[Remark], fault: Fault | None
) -> str:
    """The board as it stood before move `number`, to take the move that was really made."""
    session = stored.session
    old = session.game.moves[number - 1]
    before = session.game.before(number)
    form = MoveForm(
        url_for(".act", game=game, mend=number),
        {"do": "fix", "number": str(number), "seen": stored.version},
        typed=typed_move().text,
        version=f"{stored.version} {number}",
        button=Message("desk.save"),
    )
    refusal = None
    if isinstance(fault, CannotMend) and fault.move == number:
        refusal = fault.refusal
    board = TouchBoard(
        before,
        form,
        highlighted=before.moves[-1:],
        refusal=refusal,
        flip=session.across and old.player == "away",
    )
    return render_template(
        "mending.html",
        record=session.record,
        old=old,
        digits=verdict.reading(old, session.across),
        board=board,
        remarks=remarks,
        game_address=url_for(".page", game=game),
    )


def _entered_in_vain(stored: StoredGame) -> Mapping[str, str]:
    """The fields of the form that was sent, unless it has been carried out."""
    return {} if stored.is_saved else request.form


def _is_first_sight(session: Session) -> bool:
    """Whether the page has just been opened, or no person has moved yet."""
    if mending.last_corrections(session):  # The whole pitch would push them off a phone's screen.
        return False
    is_just_opened = request.method == "GET" and not version_on_screen()
    return is_just_opened or all(map(session.is_computers, session.game.moves))


def _gate_label(session: Session, defender: Side) -> Message:
    name = session.record.name
    return Message("playing.gate", defender=name(defender), attacker=name(OPPONENT[defender]))


def _is_seen_from_across(session: Session) -> bool:
    """Against the computer the board stays as the person sees it. Otherwise it faces the mover."""
    if session.computer.side:
        return session.across and session.computer.side == "home"
    return session.is_flipped


def _move_labels(session: Session) -> dict[int, str]:
    """How the menu for mending calls each move, by its number."""
    say = g.language.say
    names = {side: say(session.record.name(side)) for side in SIDES}
    labels = {}
    for move in session.game.moves:
        digits = say(verdict.reading(move, session.across))
        labels[move.number] = f"{move.number}. {digits} {names[move.player]}"
    return labels
