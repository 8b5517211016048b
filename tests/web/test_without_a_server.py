"""The pages need only a folder, a door and a way to run a job, and work under any path."""

import html
import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from tests.tournament.folders import begin
from tests.web.asking import HOME_WINS, Visitor, field
from xrsoccer_paper.app.jobs import run_here
from xrsoccer_paper.web.app import create_app

pytestmark = pytest.mark.usefixtures("little_effort")
PREFIX = "/school/games"
ADDRESS = re.compile(r'(?:href=|src=|action=|url\(|from )"([^"]+)"')


class OpenDoor:
    """It lets everybody in, and has no links."""

    links = None

    def is_foreign(self, request):
        return False

    def admits(self, request, scope):
        return True

    def remember(self, request, scopes, response):
        pass


@pytest.fixture
def visitor():
    app = create_app(Path(), OpenDoor(), run_here)
    app.testing = True
    return Visitor(app)


def test_a_game_and_its_rematch_need_no_link(visitor):
    game = visitor.new_game()
    visitor.play(game, HOME_WINS)
    assert visitor.act(game, "again").location == "/games/Bo-Ada.xrs"
    assert visitor.get(f"{game}/link").status_code == 404


def test_under_a_path_every_address_stays_there_and_answers(visitor):
    begin("--goals", 1, names=["Ada", "Bo"])
    visitor.play(visitor.new_game(), "012")
    base_url = f"http://localhost{PREFIX}"
    found = {f"{PREFIX}/"}
    waiting = list(found)
    while waiting:
        address = waiting.pop()
        assert address.startswith(f"{PREFIX}/")
        answer = visitor.get(address.removeprefix(PREFIX), base_url=base_url)
        if answer.location:  # Its links are not followed: each puzzle names the next.
            assert answer.location.startswith(address)
            page = visitor.get(answer.location.removeprefix(PREFIX), base_url=base_url)
            assert page.status_code == 200, answer.location
            continue
        is_only_for_forms = answer.status_code == 405
        assert answer.status_code == 200 or is_only_for_forms, address
        if not answer.mimetype.startswith("text/") or address.endswith("/replay"):
            continue
        for named in ADDRESS.findall(answer.text):
            target = urlsplit(urljoin(address, html.unescape(named)))
            if target.scheme != "data" and target.path not in found:
                found.add(target.path)
                waiting.append(target.path)
    far_ends = ["fonts/bold.ttf", "static/board_view.js", "tournaments/cup/wall", "print.pdf"]
    assert {f"{PREFIX}/{end}" for end in far_ends} <= found

    started = visitor.open("/new", method="POST", data={"home": "Cleo"}, base_url=base_url)
    assert started.location == f"{PREFIX}/games/Cleo.xrs"
    assert field(visitor.get("/games/Cleo.xrs", base_url=base_url).text, "do") == "play"
