"""A served folder, and somebody who visits it in a browser with a finger or a mouse."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # Seconds. Only a failing test waits so long.
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
IS_IDLE = """return document.readyState == 'complete'
    && !document.querySelector('#progress:not([hidden]), [data-at-once]')"""
MIDDLE = """
const element = document.querySelector(arguments[0]);
if (!element.closest('#board')) element.scrollIntoView({block: 'nearest'});
const {x, y, width, height} = element.getBoundingClientRect();
const place = [x + width / 2, y + height / 2], hit = document.elementFromPoint(...place);
return element.contains(hit) ? place : `${arguments[0]} is under ${hit?.outerHTML.slice(0, 80)}`"""
ON_SCREEN = """
const board = document.querySelector('#board'), {points} = JSON.parse(board.dataset.marks);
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


class Server:
    def __init__(self, home):
        self.folder = Path(home, "games")
        self._settings = Path(home, "settings")
        self._port = 0
        self.folder.mkdir()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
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
        self.link = json.loads(self._process.stdout.readline())["url"]
        self.address, _, self.secret = self.link.partition("/?")
        self._port = urlsplit(self.link).port

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


class Visitor:
    def __init__(self, driver, server, size, *, touches):
        self.driver = driver
        self.server = server
        self.touches = touches
        self._last_touch = 0
        self.run = driver.execute_script
        self.resize(*size)
        self.theme("light")
        self.order("Emulation.setTouchEmulationEnabled", enabled=touches)
        self.order("Network.enable")
        self.order("Network.clearBrowserCookies")
        self.connect(True)
        driver.get(server.link)
        self.run("sessionStorage.clear()")

    def order(self, command, **values):
        return self.driver.execute_cdp_cmd(command, values)

    def resize(self, width, height, scale=1):
        screen = {"width": width, "height": height, "deviceScaleFactor": scale}
        self.order("Emulation.setDeviceMetricsOverride", mobile=self.touches, **screen)
        self.width = width

    def theme(self, name):
        wish = {"name": "prefers-color-scheme", "value": name}
        self.order("Emulation.setEmulatedMedia", features=[wish])

    def connect(self, is_online, milliseconds=0):
        speeds = {"latency": milliseconds, "downloadThroughput": -1, "uploadThroughput": -1}
        self.order("Network.emulateNetworkConditions", offline=not is_online, **speeds)

    def until(self, condition):
        from selenium.common.exceptions import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        waiting = WebDriverWait(self.driver, PATIENCE, 0.02, [WebDriverException])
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
        folder = Path("downloads", str(len(list(Path().glob("downloads/*"))))).resolve()
        folder.mkdir(parents=True)
        self.order("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.tap(selector)
        return self.until(lambda: [*folder.glob("*.pdf"), *folder.glob("*.xrs")])[0]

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

    def sees(self, words, selector="#verdict"):
        self.until(lambda: words in self.text(selector))

    def _a_second_later(self):
        """A touch says when it happened, so that a double tap does not depend on the load."""
        self._last_touch = max(self._last_touch + 1, time.time())
        return self._last_touch

    def stroke(self, *places, when=None, fingers=1):
        """Down on the first place, through the others, and up."""
        when = when or self._a_second_later()
        moves = [("move", place) for place in places[1:]]
        for step, (x, y) in [("down", places[0]), *moves, ("up", places[-1])]:
            is_down = step != "up"
            if self.touches:
                points = [{"x": x + 50 * n, "y": y, "id": n} for n in range(fingers) if is_down]
                event = {"type": TOUCH_EVENTS[step], "touchPoints": points}
                self.order("Input.dispatchTouchEvent", timestamp=when, **event)
            else:
                event = {"type": MOUSE_EVENTS[step], "x": x, "y": y}
                left = {"button": "left", "buttons": int(is_down), "clickCount": 1}
                self.order("Input.dispatchMouseEvent", timestamp=when, **event, **left)

    def tap(self, selector, *, twice=False, waits=True):
        """The second of two taps comes after the answer to the first."""
        place = self.run(MIDDLE, selector)
        when = self._a_second_later()
        assert isinstance(place, list), place
        for delay in [0, 0.2] if twice else [0]:
            self.run("window.isUntouched = true; onclick = () => { isUntouched = false }")
            self.stroke(place, when=when + delay)
            self.until(lambda: not self.run("return window.isUntouched"))
            if waits:
                self.settle()

    def type(self, selector, keys):
        self.driver.find_element("css selector", selector).send_keys(str(keys))
        self.settle()

    def press(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)
        self.settle()

    def choose(self, selector, value):
        self.driver.find_element("css selector", f'{selector} [value="{value}"]').click()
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
        logged = [line for line in self.driver.get_log("browser") if line["source"] != "network"]
        return flaws + logged


@pytest.fixture(scope="module")
def visited(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


def _visit(browser, server, device):
    browser.get_log("browser")
    size = (360, 640) if device == "phone" else (1280, 720)
    visitor = Visitor(browser, server, size, touches=device == "phone")
    yield visitor
    assert visitor.flaws() == []


@pytest.fixture
def on_phone(browser, visited):
    yield from _visit(browser, visited, "phone")


@pytest.fixture
def at_desk(browser, visited):
    yield from _visit(browser, visited, "desk")


@pytest.fixture(params=["phone", "desk"])
def anyone(browser, visited, request):
    yield from _visit(browser, visited, request.param)
