"""A served folder, and somebody who visits it in a browser with a finger or a mouse."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.network import PATIENCE, Network, forwarding_to

ROOT = Path(__file__).parents[2]
CONTROL_KEYS = str.maketrans("\n\b", "\ue007\ue003")  # WebKit knows only WebDriver's codes.
UNFINISHED = (".crdownload", ".part")
AWAIT_CLICK = "window.isUntouched = true; window.onclick = () => { window.isUntouched = false }"
IS_IDLE = """return document.readyState == 'complete'
    && !document.querySelector('#progress:not([hidden]), [data-at-once]')"""
MIDDLE = """
const element = document.querySelector(arguments[0]);
if (!element.closest('#board')) element.scrollIntoView({block: 'nearest'});
const alert = document.querySelector('#alert:not(:empty)');  // A person scrolls out from under it.
if (alert && !alert.contains(element) && !element.closest('#board')) {
  const covered = element.getBoundingClientRect().bottom - alert.getBoundingClientRect().top;
  scrollBy(0, Math.max(covered, 0));
}
const {x, y, width, height} = element.getBoundingClientRect();
const place = [x + width / 2, y + height / 2], hit = document.elementFromPoint(...place);
return element.contains(hit) ? place : `${arguments[0]} is under ${hit?.outerHTML.slice(0, 80)}`"""
ON_SCREEN = """
const board = document.querySelector('#board'), {points} = JSON.parse(board.dataset.marks);
board.scrollIntoView({block: 'nearest'}); // Typing below it may have scrolled it out of reach.
board.scrollIntoView({block: 'nearest'});
return [...arguments].map((name) => {
  const {x, y} = new DOMPoint(...points[name]).matrixTransform(board.getScreenCTM());
  return [x, y];
})"""
TOO_SMALL = """
return [...document.querySelectorAll('a[href], button, input, select, textarea, summary')]
  .map((control) => control.matches('[type=radio], [type=checkbox]') ? control.labels[0] : control)
  .filter((control) => control.checkVisibility())
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML)"""
BYTES_AT = """return fetch(arguments[0])
  .then((answer) => answer.arrayBuffer()).then((body) => [...new Uint8Array(body)])"""


def _finished_download(folder):
    """While a file arrives, the folder has an empty file or one with a passing name."""
    files = list(folder.iterdir())
    if len(files) != 1 or files[0].name.startswith(".") or files[0].suffix in UNFINISHED:
        return None
    return files[0] if files[0].stat().st_size else None


class Server:
    def __init__(self, home):
        self.folder = Path(home, "games")
        self._settings = Path(home, "settings")
        self._port = 0
        self.folder.mkdir()
        self.start()
        self.network = Network(forwarding_to(self._port))
        self.address = self.network.address
        self.link = f"{self.address}/?{self.secret}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.network.close()
        self.stop()

    def start(self):
        call = [sys.executable, "-m", "xrsoccer_paper", "serve", self.folder, "--no-open", "--json"]
        own = {"XDG_CONFIG_HOME": str(self._settings), "LC_PAPER": "en_GB.UTF-8"}
        self._process = subprocess.Popen(
            [*call, "--port", str(self._port)],
            stdout=subprocess.PIPE,
            env=os.environ | own,
            cwd=ROOT,
        )
        link = urlsplit(json.loads(self._process.stdout.readline())["url"])
        self.secret = link.query
        self._port = link.port

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


class Visitor:
    def __init__(self, driver, server, size, *, touches):
        self.driver = driver
        self.server = server
        self.network = server.network
        self.touches = touches
        self._last_touch = 0
        self.run = driver.execute_script
        self.resize(*size)
        self.theme("light")
        driver.get(f"{server.address}/static/icon.svg")
        driver.delete_all_cookies()
        driver.get(server.link)
        self.run("sessionStorage.clear()")

    def resize(self, width, height):
        self.driver.resize(width, height, touches=self.touches)
        self.width = width

    def theme(self, name):
        self.driver.emulate_media({"prefers-color-scheme": name})

    def until(self, condition):
        from selenium.common.exceptions import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        waiting = WebDriverWait(self.driver, PATIENCE, 0.02, [WebDriverException, OSError])
        return waiting.until(lambda _: condition())

    def settle(self):
        self.until(lambda: self.run(IS_IDLE))

    def go(self, path):
        self.driver.get(self.server.address + path)
        self.settle()

    def open_game(self, text):
        """From a file, as the command line would leave it."""
        self.file = self.server.folder / f"game-{len(list(self.server.folder.iterdir()))}.xrs"
        self.file.write_text(text)
        self.go(f"/games/{self.file.name}")

    def download(self, selector):
        folder = self.driver.downloads
        if not folder:
            return self._fetch(self.each(selector, "href")[0])
        for earlier in folder.iterdir():
            earlier.unlink()
        self.tap(selector)
        return self.until(lambda: _finished_download(folder))

    def _fetch(self, address):
        file = Path("download")
        if address.startswith("data:"):  # The pages' policy lets no script fetch these.
            file.write_bytes(urlopen(address).read())
        else:
            file.write_bytes(bytes(self.run(BYTES_AT, address)))
        return file

    def back(self):
        self.driver.back()
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def each(self, selector, what="innerText"):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e[arguments[1]])"
        return self.run(script, selector, what)

    def text(self, selector="#verdict"):
        return " ".join(" ".join(self.each(selector)).split())

    def value(self, selector):
        return self.each(selector, "value")[0]

    def width_to_height(self, selector):
        """Of a picture, which may arrive after its page."""
        height = self.until(lambda: self.each(selector, "naturalHeight")[0])
        return self.each(selector, "naturalWidth")[0] / height

    def sees(self, words, selector="#verdict"):
        self.until(lambda: words in self.text(selector))

    def _a_second_later(self):
        """A touch says when it happened, so that a double tap does not depend on the load."""
        self._last_touch = max(self._last_touch + 1, time.time())
        return self._last_touch

    def stroke(self, *places, when=None, fingers=1):
        """Down on the first place, through the others, and up."""
        when = when or self._a_second_later()
        self.driver.stroke(places, when, fingers if self.touches else 0)

    def tap(self, selector, *, twice=False, waits=True):
        """The second of two taps comes after the answer to the first."""
        place = self.run(MIDDLE, selector)
        when = self._a_second_later()
        assert isinstance(place, list), place
        for delay in [0, 0.2] if twice else [0]:
            self.run(AWAIT_CLICK)
            self.stroke(place, when=when + delay)
            self.until(lambda: not self.run("return window.isUntouched"))
            if waits:
                self.settle()

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def type(self, selector, keys):
        keys = str(keys).translate(CONTROL_KEYS)
        self.find(selector).send_keys(keys)
        self.settle()

    def press(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)
        self.settle()

    def choose(self, selector, value, *, waits=True):
        self.find(f'{selector} [value="{value}"]').click()
        if waits:
            self.settle()

    def enter(self, digits):
        for length in range(1, len(digits) + 1):
            self.tap(f'[data-digits="{digits[:length]}"]')

    def play(self, *moves):
        for digits in moves:
            self.enter(digits)
            self.tap("#play")

    def places(self, *points):
        return self.run(ON_SCREEN, *points)

    def touch_between(self, *points):
        places = self.places(*points)
        self.stroke([sum(axis) / len(places) for axis in zip(*places, strict=True)])

    def flaws(self):
        """Controls that are too small, scrolling sideways, and errors but those of requests."""
        flaws = self.run(TOO_SMALL)
        if self.run("return document.documentElement.scrollWidth") > self.width:
            flaws.append("too wide")
        return flaws + self.driver.new_errors()


@pytest.fixture(scope="module")
def visited(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


def _visit(browser, server, device):
    browser.new_errors()
    size = (360, 640) if device == "phone" else (1280, 720)
    visitor = Visitor(browser, server, size, touches=device == "phone")
    yield visitor
    flaws = visitor.flaws()
    assert not flaws, flaws


@pytest.fixture
def on_phone(browser, visited):
    yield from _visit(browser, visited, "phone")


@pytest.fixture
def at_desk(browser, visited):
    yield from _visit(browser, visited, "desk")


@pytest.fixture(params=["phone", "desk"])
def anyone(browser, visited, request):
    yield from _visit(browser, visited, request.param)
