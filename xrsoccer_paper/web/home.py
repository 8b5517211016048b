"""The first page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper import photo
from xrsoccer_paper.web.stored_games import game_names, listed_game
from xrsoccer_paper.web.stored_tournaments import listed_tournaments

routes = Blueprint("home", __name__)
_MOST_GAMES_LISTED = 12


@routes.get("/")
def page() -> Answer:
    games = game_names()
    return render_template(
        "home.html",
        tournaments=listed_tournaments(),
        games=[listed_game(name) for name in games[:_MOST_GAMES_LISTED]],
        reads_photos=not photo.missing_libraries(),
        more_games=len(games[_MOST_GAMES_LISTED:]),
    )
