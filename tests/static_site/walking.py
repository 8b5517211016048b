"""A walk through all the pages of an `Engine`. It also runs under Pyodide, so it has no pytest."""

import html
import io
import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import openpyxl
from flask import request, request_started
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from xrsoccer_paper.static_site.engine import Engine
from xrsoccer_paper.tournament.store import STORE

PAGES = "https://school.example/club/soccer/pages/"
_ADDRESS = re.compile(r'(?:href=|src=|url\(|from )"([^"]+)"')
_CLASS = ["Ada", "Bo", "Łucja", "Олена"]


def field(page, name):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', page)[1])


class Tab:
    """Asks as the worker does, and follows redirects as the browser does."""

    def __init__(self, folder):
        self.engine = Engine(folder, PAGES)
        self.address = PAGES
        self.answer = None

    def ask(self, method, address, headers=(), body=None, status=200):
        self.address = urljoin(PAGES, address)
        assert self.address.startswith(PAGES), self.address
        self.answer = self.engine.answer(method, self.address, headers, body)
        if location := self.header("Location"):
            return self.get(urljoin(self.address, location))
        text = self.answer.body.decode(errors="replace")
        assert self.answer.status == status, (address, self.answer.status, text[-1500:])
        return text

    def header(self, name):
        return dict(self.answer.headers).get(name, "")

    def get(self, address, status=200):
        return self.ask("GET", address, status=status)

    def post(self, address, status=200, **fields):
        boundary, body = encode_multipart(fields)
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.ask("POST", address, headers, body, status)

    def act(self, game, do, status=200, **fields):
        return self.post(game, status, do=do, seen=field(self.get(game), "seen"), **fields)


def walk(folder, won_game):
    """Uses each kind of form, and opens each kind of link. Returns the routes that it missed."""
    tab = Tab(folder)
    reached = set()
    with request_started.connected_to(lambda _: reached.add(request.endpoint), tab.engine.app):
        _learn(tab)
        _play(tab, won_game)
        _trace(tab)
        _hold_a_tournament(tab, Path(folder))
        _save_and_share(tab)
        _follow_links(tab)
    return sorted(set(tab.engine.app.view_functions) - reached)


def _learn(tab):
    assert "is-right" in tab.post("learn/lines", move="001")
    tab.get("puzzles/goal/easy")
    tab.post(tab.address, 422, move="040")
    tab.get("puzzles/carry/easy")
    tab.post(tab.address, point="a1")


def _play(tab, won_game):
    tab.post("new", home="Ada", away="Bo", goals="1")
    game = tab.address
    tab.act(game, "play", 422, move="040")
    for move in won_game.split():
        page = tab.act(game, "play", move=move)
        assert tab.answer.has_changed_files
    assert "Ada wins" in page
    on = field(tab.get(f"{game}/comment"), "on")
    assert "Saved" in tab.post(tab.address, on=on, text="A *fine* goal. [%mark h12=A]")
    assert "<em>fine</em>" in tab.get(f"{game}/article.html")
    assert "analysis.pdf" in tab.get(f"{game}/analysis?upto=2")
    assert tab.get(f"{game}/analysis.pdf?upto=2").startswith("%PDF-")

    tab.post("new", home="Łucja", opponent="easy")
    game = tab.address
    tab.act(game, "play", move="012")
    tab.act(game, "computer")
    tab.act(game, "hint")
    tab.act(game, "undo")
    tab.post("open", text="012 444")


def _trace(tab):
    lines = "g10-g11 g11-h12 h12-i12"
    assert "i12" in tab.post("sheet/reading", lines=lines)
    assert "data-touch-board" in tab.post("sheet", lines=lines)


def _hold_a_tournament(tab, folder):
    book = openpyxl.Workbook()
    for name in ["Name", *_CLASS]:
        book.active.append([name])
    saved = io.BytesIO()
    book.save(saved)
    saved.seek(0)
    assert "Олена" in tab.post("tournaments/", file=FileStorage(saved, "class.xlsx"))

    names = "\n".join(_CLASS)
    page = tab.post(
        "tournaments/start", names=names, title="Кубок", goals="1", rounds="2", final="0"
    )
    desk = tab.address
    for round in (1, 2):
        for table in (1, 2):
            seat = page.partition(f'id="table-{table}"')[2]
            fields = {name: field(seat, name) for name in ("draw", "table", "players")}
            page = tab.post(desk, do="result", score="1:0", **fields)
            assert tab.answer.has_changed_files
        if round == 1:
            page = tab.post(desk, do="next", draw=field(page, "draw"))
    assert "diplomas.pdf" in page

    (folder / "Кубок" / STORE).unlink()
    assert 'id="rebuild"' in tab.get(desk)
    assert "diplomas.pdf" in tab.post(f"{desk}rebuild")


def _save_and_share(tab):
    tab.get("keep/xrsoccer.zip")
    assert "Кубок" in tab.post("keep", file=FileStorage(io.BytesIO(tab.answer.body), "all.zip"))
    packed = re.search(r"#game=(\w+)", tab.get("games/game.xrs/share"))[1]
    assert "xrsoccer-replay" in tab.get(f"shared?game={packed}")
    assert "data-touch-board" in tab.post("shared", game=packed)


def _follow_links(tab):
    """Of addresses that differ only in their numbers, the first is opened."""
    waiting = [PAGES]
    found = {PAGES}
    while waiting:
        address = waiting.pop()
        text = tab.get(address)
        if urlsplit(address).path.endswith(".pdf"):
            assert text.startswith("%PDF-"), address
        if not tab.header("Content-Type").startswith("text/"):
            continue
        assert "frame-ancestors 'self'" in tab.header("Content-Security-Policy"), address
        assert 'name="photo"' not in text and "pip install" not in text, address
        assert ("xrsoccer serve" in text) == (address == PAGES), address
        for named in _ADDRESS.findall(text):
            target = urljoin(tab.address, html.unescape(named))
            kind = re.sub(r"\d+", "0", re.split("[?#]", target)[0])
            if not target.startswith("data:") and "lang=" not in target and kind not in found:
                found.add(kind)
                waiting.append(target)
