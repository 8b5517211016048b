"""Starting a game, and opening games that are pasted or uploaded."""

import io
from collections.abc import Iterable
from itertools import islice

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.session import Computer
from xrsoccer_paper.app.sharing import packed_game_in
from xrsoccer_paper.app.starting import Terms, start_game
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most, reading
from xrsoccer_paper.base.lines import Line, lines_of
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import lines_in
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.computer import PLAY_LEVELS
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import CheckedGame, read_games
from xrsoccer_paper.web.faults import fault_page
from xrsoccer_paper.web.fields import chosen, chosen_encoding, chosen_rules
from xrsoccer_paper.web.reviewing import replay_of
from xrsoccer_paper.web.stored_games import game_names, listed_game, store_new_game

routes = Blueprint("games", __name__)
_LONGEST_NAME = 60
_MOST_GAMES_AT_ONCE = 50
_MOST_MEGABYTES = 5


@routes.get("/new")
def new() -> Answer:
    return render_template("new_game.html")


@routes.post("/new")
def start(setup: Setup | None = None) -> Answer:
    """Start the game that the form's players and rules describe, and go to its page."""
    session, _warnings = start_game(None, chosen_terms(setup), g.language)
    return redirect(url_for("referee.page", game=store_new_game(session.record)), 303)


@routes.get("/open")
def open_page() -> Answer:
    return render_template("open.html", games=[listed_game(name) for name in game_names()])


@routes.post("/open")
def open_games() -> Answer:
    """Store all the games that were sent, or none if one has a fault."""
    packed = packed_game_in(request.form.get("text", ""))
    if packed is not None and not request.files.get("file"):
        return redirect(url_for("sharing.replay", game=packed), 303)
    games = sent_games()
    if refusal := refusal_of(games):
        return refusal
    names = [store_new_game(game.record) for game in games]
    warnings = [warning.message for game in games for warning in game.warnings]
    if len(names) == 1 and not warnings:
        return redirect(url_for("reviewing.page", game=names[0]), 303)
    just_opened = [listed_game(name) for name in names]
    return render_template("open.html", just_opened=just_opened, warnings=warnings)


def chosen_terms(setup: Setup | None) -> Terms:
    """What the fields of `_game_fields.html` say."""
    computer = _chosen_computer()
    home = _typed_name("home")
    away = _typed_name("away")
    # Against the computer a lone name is the person's, whichever field it stands in.
    if (computer.side == "home" and not away) or (computer.side == "away" and not home):
        home, away = away, home
    return Terms(home, away, rules=chosen_rules(), computer=computer, setup=setup)


def refusal_of(games: list[CheckedGame]) -> Answer | None:
    """A game with a faulty move is not stored, so its replay comes with the refusal."""
    for game in games:
        if fault := game.fault:
            if request.files.get("file") and not fault.file:
                fault.suggestions.append(Message("web.fault_is_pasted"))
            if not fault.move:
                raise fault
            return fault_page(fault, replay=replay_of(game.record, fault))
    return None


def _typed_name(side: Side) -> str | None:
    name = safe_line(request.form.get(side, ""))[:_LONGEST_NAME].strip()
    return name or None


def _chosen_computer() -> Computer:
    opponent = chosen("opponent", ("person", *PLAY_LEVELS))
    side = chosen("computer", SIDES, default="away")
    for level in PLAY_LEVELS:
        if opponent == level:
            return Computer(side, level)
    return Computer()


def sent_games() -> list[CheckedGame]:
    """The games in the pasted text, and then those in the uploaded file."""
    text = request.form.get("text", "")
    upload = request.files.get("file")
    games = []
    if text.strip() or not upload:
        games += _games_in(lines_of(text), file="")
    if upload:
        file = upload.filename or ""
        with reading(file):
            data = read_at_most(upload.stream, _MOST_MEGABYTES)
            games += _games_in(lines_in(io.BytesIO(data), file, chosen_encoding()), file)
    if len(games) > _MOST_GAMES_AT_ONCE:
        raise Fault("too-large", Message("web.too_many_games", most=_MOST_GAMES_AT_ONCE))
    return games


def _games_in(lines: Iterable[Line], file: str) -> list[CheckedGame]:
    games = list(islice(read_games(lines, {}), _MOST_GAMES_AT_ONCE + 1))
    for game in games:
        if game.fault:
            game.fault.file = file
    return games
