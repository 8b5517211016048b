"""Starting a game, and opening games that are pasted or uploaded."""

import io
from itertools import islice

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.session import Computer
from xrsoccer_paper.app.starting import Terms, start_game
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import lines_in
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.computer import LEVELS
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import CheckedGame, read_games
from xrsoccer_paper.web.fields import chosen, chosen_rules
from xrsoccer_paper.web.stored_games import game_names, store_new_game

routes = Blueprint("games", __name__)
_LONGEST_NAME = 60
_MOST_GAMES_AT_ONCE = 50
_MOST_MEGABYTES = 5


@routes.get("/new")
def new() -> Answer:
    return render_template("new_game.html")


@routes.post("/new")
def start(setup: Setup | None = None) -> Answer:
    """Start the game that the fields of `players_and_rules` describe, and go to its page."""
    terms = Terms(
        home=_typed_name("home"),
        away=_typed_name("away"),
        rules=chosen_rules(),
        computer=_chosen_computer(),
        setup=setup,
    )
    session, _warnings = start_game(None, terms, g.language)
    return redirect(url_for("referee.page", game=store_new_game(session.record)), 303)


@routes.get("/open")
def open_page() -> Answer:
    return render_template("open.html", games=game_names())


@routes.post("/open")
def open_games() -> Answer:
    """Store all the games that were sent, or none if one has a fault."""
    games = _sent_games()
    for game in games:
        if game.fault:
            raise game.fault
    names = [store_new_game(game.record) for game in games]
    warnings = [warning.message for game in games for warning in game.warnings]
    if len(names) == 1 and not warnings:
        return redirect(url_for("reviewing.page", game=names[0]), 303)
    return render_template("open.html", games=names, warnings=warnings, are_just_opened=True)


def _typed_name(side: Side) -> str | None:
    name = safe_line(request.form.get(side, ""))[:_LONGEST_NAME].strip()
    return name or None


def _chosen_computer() -> Computer:
    opponent = chosen("opponent", ("person", *LEVELS))
    side = chosen("computer", SIDES, default="away")
    for level in LEVELS:
        if opponent == level:
            return Computer(side, level)
    return Computer()


def _sent_games() -> list[CheckedGame]:
    """The games in the uploaded file, or else in the pasted text."""
    if upload := request.files.get("file"):
        data = read_at_most(upload.stream, _MOST_MEGABYTES)
        lines = lines_in(io.BytesIO(data), upload.filename or "", None)
    else:
        lines = lines_of(request.form.get("text", ""))
    games = list(islice(read_games(lines, {}), _MOST_GAMES_AT_ONCE + 1))
    if len(games) > _MOST_GAMES_AT_ONCE:
        raise Fault("too-large", Message("web.too_many_games", most=_MOST_GAMES_AT_ONCE))
    return games
