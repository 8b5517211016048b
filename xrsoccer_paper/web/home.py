"""The first page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.web.stored_games import game_names
from xrsoccer_paper.web.tournaments import listed_tournaments

routes = Blueprint("home", __name__)
_MOST_GAMES_LISTED = 12


@routes.get("/")
def page() -> Answer:
    games = game_names()
    return render_template(
        "home.html",
        tournaments=listed_tournaments(),
        games=games[:_MOST_GAMES_LISTED],
        more_games=len(games[_MOST_GAMES_LISTED:]),
    )
