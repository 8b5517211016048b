"""A built site on a bare file server, and somebody who visits it with a phone."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.web import visiting

PHONE = (360, 640)
NOTED_VERSION = "return caches.match(arguments[0]).then((note) => note?.text())"


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # A browser asks for many files at once.


class Host:
    """Serves a copy of the site from a subfolder, and adds no header of its own."""

    def __init__(self, site, root):
        self.folder = Path(shutil.copytree(site, Path(root, "our club", "xr")))
        self.asked = []
        self._server = _Server(("127.0.0.1", 0), partial(_Files, directory=Path(root).resolve()))
        self._server.asked = self.asked
        self.address = f"http://127.0.0.1:{self._server.server_port}/our%20club/xr/"
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    @property
    def version(self):
        """The folder of the version that is published."""
        [files] = self.folder.glob("*/files.json")
        return files.parent

    def publish(self, name):
        """Replaces the site with a version whose first screen and pages both tell their name."""
        earlier = self.version.name
        self.version.rename(self.folder / name)
        for page in self.folder.glob("*.html"):
            page.write_bytes(page.read_bytes().replace(earlier.encode(), name.encode()))
        with (self.version / "static" / "pages.js").open("a") as script:
            script.write(f"window.version = {name!r};")


class Visitor(visiting.Visitor):
    """Looks into the frame, once it shows a page."""

    def __init__(self, driver, host):
        self.driver = driver
        self.host = host
        self.touches = True
        self._last_touch = 0
        self.resize(*PHONE)

    def run(self, script, *arguments):
        return self._in_frame(partial(self.driver.execute_script, script, *arguments))

    def find(self, selector):
        return self._in_frame(partial(super().find, selector))

    def _in_frame(self, command):
        """WebKit's driver loses the frame whenever that goes to another page."""
        from selenium.common.exceptions import NoSuchFrameException, NoSuchWindowException

        try:
            return command()
        except (NoSuchFrameException, NoSuchWindowException):
            self.until(self._enter_frame)
            return command()

    @property
    def address(self):
        """What the address bar shows after the site's own address."""
        return self.run("return top.location.href").removeprefix(self.host.address)

    def visit(self, address=""):
        """Stays on the outer page."""
        self.driver.switch_to.default_content()
        self.driver.get(self.host.address + address)
        self.until(lambda: self.each("#enter"))  # index.html has fetched the reader's page.

    def step_in(self):
        self.until(self._enter_frame)
        self.settle()

    def _enter_frame(self):
        self.driver.switch_to.default_content()
        frame = self.driver.find_element("css selector", "#pages:not([hidden])")
        self.driver.switch_to.frame(frame)
        return True

    def go(self, path):
        """As when the address is typed: nothing starts afresh in a tab that has the site."""
        self._leave(lambda: self.visit(f"#{path}"))

    def back(self):
        self._leave(lambda: self.run("top.history.back()"))

    def forward(self):
        self._leave(lambda: self.run("top.history.forward()"))

    def reload(self):
        """Firefox's driver would make it a hard one."""
        self._leave(lambda: self.run("location.reload()"))

    def hard_reload(self):
        """Past the service worker. WebDriver gives no way to do that in WebKit."""
        if hasattr(self.driver, "order"):
            self._leave(lambda: self.driver.order("Page.reload", ignoreCache=True))
        else:
            self._leave(lambda: self.run("location.reload(true)"))

    def _leave(self, action):
        def has_arrived():
            self.driver.switch_to.default_content()
            return self.run("return frames[0]?.location.host && !frames[0].isLeft")

        self.driver.switch_to.default_content()
        self.run("if (frames[0]) frames[0].isLeft = true")
        action()
        self.until(has_arrived)
        self.step_in()

    def open_tab(self, path):
        self.driver.switch_to.new_window("tab")
        self.resize(*PHONE)
        self.go(path)
        return self.driver.current_window_handle

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)
        self.step_in()

    def wait_until_kept(self, note="current"):
        """Until the browser has all of the version that is published."""
        published = f"{self.host.address}{self.host.version.name}/"
        self.until(lambda: self.run(NOTED_VERSION, self.host.address + note) == published)

    def start_game(self, home, away):
        self.go("/new")
        self.type("[name=home]", home)
        self.type("[name=away]", away)
        self.choose("#field-goals", 1)
        self.tap("button.main")

    def type_moves(self, *moves):
        for move in moves:
            self.type("#move", f"{move}\n")
