"""A browser with no script, before the application in this process or before a real server."""

import html
import http.client
import json
import pickle
import re
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.helpers import COMMAND, EXAMPLES, moves_of, process_environment, read, words
from xrsoccer_paper.server.door import TokenDoor
from xrsoccer_paper.server.keys import Keys
from xrsoccer_paper.web.app import create_app
from xrsoccer_paper.web.door import ORGANISER

HOME_WINS = moves_of(read((EXAMPLES / "first-game.xrs").read_bytes())[0].record)


def field(page, name):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', page)[1])


def text_boxes(page):
    boxes = re.findall(r"<textarea[^>]*>\n?(.*?)</textarea>", page, re.DOTALL)
    return [html.unescape(box) for box in boxes]


def shown_fields(desk_page, table=None):
    """The hidden fields by which a form of the desk names what it is for."""
    if table is None:
        return {"draw": field(desk_page, "draw")}
    seat = desk_page.partition(f'id="table-{table}"')[2]
    return {name: field(seat, name) for name in ("draw", "table", "players")}


def player_id(desk_page, name):
    options = re.findall(r'<option value="(\d+)">([^<]*)', desk_page)
    return next(number for number, shown in options if html.unescape(shown) == name)


def board_data(page):
    """What the board's script is given."""
    return json.loads(re.search("data-touch-board='([^']*)'", page)[1])


def offered_moves(page):
    return board_data(page)["legalMoves"]


def said(response):
    return words(html.unescape(re.sub("<[^>]*>", " ", response.text)))


def on_disk(name):
    [game] = read(Path(name).read_bytes())
    assert game.fault is None
    return game.record


def moves_in(name):
    return moves_of(on_disk(name))


class Visitor:
    """Flask's test client. Heavy work is done in this process."""

    def __init__(self, app):
        client = app.test_client()
        self.app = app
        self.links = app.config["SITE"].door.links
        self.open = client.open
        self.get = client.get

    @property
    def organisers_token(self):
        return self.links.token(ORGANISER)

    def post(self, address, **fields):
        return self.open(address, method="POST", data=fields)

    def stranger(self, link=None):
        other = Visitor(self.app)
        if link:
            address = urlsplit(link)._replace(scheme="", netloc="").geturl()
            assert other.get(address).status_code == 200
        return other

    def link(self, address):
        """The link that the page `address/link` gives away."""
        return html.unescape(
            re.search(r'href="(http://[^"]*)"', self.get(f"{address}/link").text)[1]
        )

    def new_game(self, **fields):
        return self.post("/new", **{"home": "Ada", "away": "Bo", "goals": 1} | fields).location

    def act(self, game, do, **fields):
        return self.post(game, do=do, seen=field(self.get(game).text, "seen"), **fields)

    def play(self, game, moves):
        for move in moves.split():
            answer = self.act(game, "play", move=move)
            assert answer.status_code == 200, said(answer)
        return answer

    def at_desk(self, do, desk="/tournaments/cup/", **fields):
        """`of` and `table` pick a table's form, and `player` is a name."""
        round = fields.pop("of", 0)
        page = self.get(f"{desk}?round={round}").text
        if "player" in fields:
            fields["player"] = player_id(page, fields["player"])
        return self.post(desk, do=do, **shown_fields(page, fields.get("table")) | fields)


def run_as_a_worker(function, *args):
    """In this process, but on copies, so that whatever cannot reach a real worker fails."""
    function, args = pickle.loads(pickle.dumps((function, args)))
    return pickle.loads(pickle.dumps(function(*args)))


def organiser(folder=".", language=None, on_lan=False, run_job=run_as_a_worker):
    door = TokenDoor(Keys(Path(folder).resolve(), Path(".settings")), on_lan=on_lan)
    app = create_app(Path(folder), door, run_job, language=language)
    app.testing = True  # An exception fails the test, where a user would get a 500.
    return Visitor(app).stranger(f"/?token={door.links.token(ORGANISER)}")


class Server:
    def __init__(self, process):
        self.process = process
        self.url = urlsplit(json.loads(process.stdout.readline())["url"])

    def ask(self, address, body=None, headers={}, **fields):  # noqa: B006
        """As the organiser. Returns the status, and the page or where it is."""
        if fields:
            body = urlencode(fields)
            headers = {"Content-Type": "application/x-www-form-urlencoded"} | headers
        address += ("&" if "?" in address else "?") + self.url.query
        with closing(http.client.HTTPConnection(self.url.netloc, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", address, body, headers)
            answer = connection.getresponse()
            return answer.status, answer.getheader("Location") or answer.read().decode("latin-1")

    def processes(self):
        """Its own id, and those of its children. Only Linux tells them so."""
        found = [self.process.pid]
        for children in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(OSError):
                found += map(int, children.read_text().split())
        return found


@contextmanager
def serving(*options, **environment):
    call = [*COMMAND, "serve", "--port", "0", "--no-open", "--json", *map(str, options)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(call, env=process_environment(**environment), **pipes) as process:
        try:
            yield Server(process)
        finally:
            process.kill()
