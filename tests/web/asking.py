"""A browser with no script, before the application in this process or before a real server."""

import html
import http.client
import json
import re
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.helpers import COMMAND, EXAMPLES, moves_of, process_environment, read, words
from xrsoccer_paper.web.access import ORGANISER
from xrsoccer_paper.web.app import create_app
from xrsoccer_paper.web.site import Site

HOME_WINS = moves_of(read((EXAMPLES / "first-game.xrs").read_bytes())[0].record)


def field(page, name):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', page)[1])


def ways(page):
    return json.loads(re.search("data-ways='([^']*)'", page)[1])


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
        self.app, self.site, client = app, app.config["SITE"], app.test_client()
        self.open, self.get = client.open, client.get

    def post(self, address, **fields):
        return self.open(address, method="POST", data=fields)

    def stranger(self, link=None):
        other = Visitor(self.app)
        if link:
            assert (
                other.get(urlsplit(link)._replace(scheme="", netloc="").geturl()).status_code == 200
            )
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

    def at_desk(self, do, cup="/tournaments/cup/", **fields):
        return self.post(cup, do=do, draw=field(self.get(cup).text, "draw"), **fields)


def organiser(folder=".", language=None, on_lan=False):
    site = Site(folder, ".settings", language, on_lan=on_lan)
    site.workers.run = lambda job, *args: job(*args)
    app = create_app(site)
    app.testing = True  # An exception fails the test, where a user would get a 500.
    return Visitor(app).stranger(f"/?token={site.keys.token(ORGANISER)}")


class Server:
    def __init__(self, process):
        self.process, self.url = process, urlsplit(json.loads(process.stdout.readline())["url"])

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
