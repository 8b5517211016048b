"""Selenium's drivers for three engines, with one interface for what WebDriver leaves to each.

Each is given the path of its driver, so selenium never looks for one on the network. It keeps its
profile and its downloads in `folder`, and a later browser on that folder finds them again.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.network import PATIENCE

CHROMIUM_FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking "
    "disable-component-update disable-sync"
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # Whatever it does in the background finds no host.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "pdfjs.disabled": True,
    "fission.autostart": False,  # Fewer processes.
    "dom.ipc.processPrelaunch.enabled": False,
}
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"  # Or no window is under 447 px.
NARROWEST_WINDOW = 320
USUAL_MEDIA = {"prefers-color-scheme": "light", "forced-colors": "none"}
COLLECT_ERRORS = """window.thrown = [];
addEventListener('error', (event) => window.thrown.push(event.message));
addEventListener('unhandledrejection', (event) => window.thrown.push(String(event.reason)))"""
SET_CLOCK = """const value = arguments[0] * 1000;
Object.defineProperty(Event.prototype, 'timeStamp', {value, configurable: true})"""


def installed(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def subfolder(folder, name):
    path = Path(folder, name).resolve()
    path.mkdir(parents=True, exist_ok=True)
    return path


class Engine:
    """What plain WebDriver can do: a mouse, and the light theme."""

    has_fingers = False
    has_themes = False
    keeps_profile = True
    downloads = None

    def saved_name(self, name):
        return name

    def emulate_media(self, media):
        if not media.items() <= USUAL_MEDIA.items():
            pytest.skip("only Chromium emulates themes")

    def allow_scripts(self, are_allowed):
        if not are_allowed:
            pytest.skip("only Chromium turns scripts off")

    def stroke(self, places, when, fingers=0):
        """Down on the first place, through the others, and up. With no fingers, by the mouse."""
        self.execute_script(SET_CLOCK, when)
        actions = ActionBuilder(self, duration=0)
        first, *others = [(round(x), round(y)) for x, y in places]
        actions.pointer_action.move_to_location(*first).pointer_down()
        for place in others:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def double_click(self, x, y):
        actions = ActionBuilder(self, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).double_click()
        actions.perform()


class Chromium(Engine, webdriver.Chrome):
    has_fingers = True
    has_themes = True

    def __init__(self, folder):
        options = webdriver.ChromeOptions()
        options.binary_location = installed("chromium")
        for flag in CHROMIUM_FLAGS.split():
            options.add_argument(f"--{flag}")
        options.add_argument(f"--user-data-dir={subfolder(folder, 'profile')}")
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        if is_root:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        super().__init__(options, webdriver.ChromeService(installed("chromedriver")))
        self.downloads = subfolder(folder, "downloads")
        self.order(
            "Browser.setDownloadBehavior", behavior="allow", downloadPath=f"{self.downloads}"
        )

    def order(self, command, **values):
        return self.execute_cdp_cmd(command, values)

    def resize(self, width, height, *, touches=False):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.order("Emulation.setDeviceMetricsOverride", mobile=touches, **screen)
        self.order("Emulation.setTouchEmulationEnabled", enabled=touches)

    def emulate_media(self, media):
        features = [{"name": name, "value": value} for name, value in media.items()]
        self.order("Emulation.setEmulatedMedia", features=features)

    def allow_scripts(self, are_allowed):
        self.order("Emulation.setScriptExecutionDisabled", value=not are_allowed)

    def stroke(self, places, when, fingers=0):
        moves = [("move", place) for place in places[1:]]
        for step, (x, y) in [("down", places[0]), *moves, ("up", places[-1])]:
            is_down = step != "up"
            if fingers:
                points = [{"x": x + 50 * n, "y": y, "id": n} for n in range(fingers) if is_down]
                event = {"type": TOUCH_EVENTS[step], "touchPoints": points}
                self.order("Input.dispatchTouchEvent", timestamp=when, **event)
            else:
                event = {"type": MOUSE_EVENTS[step], "x": x, "y": y}
                left = {"button": "left", "buttons": int(is_down), "clickCount": 1}
                self.order("Input.dispatchMouseEvent", timestamp=when, **event, **left)

    def new_errors(self):
        """What pages have logged since the last call, but for requests that failed."""
        return [line["message"] for line in self.get_log("browser") if line["source"] != "network"]


class Firefox(Engine, webdriver.Firefox):
    def __init__(self, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or installed("firefox")
        options.enable_bidi = True
        for argument in ("-headless", "-profile", str(subfolder(folder, "profile"))):
            options.add_argument(argument)
        self.downloads = subfolder(folder, "downloads")
        options.preferences.update(FIREFOX_PREFERENCES)
        options.set_preference("browser.download.dir", str(self.downloads))
        super().__init__(options, webdriver.FirefoxService(installed("geckodriver")))
        self.command_executor.client_config.websocket_interval = 0.01
        self._errors = []
        self.script.add_javascript_error_handler(lambda error: self._errors.append(error.text))

    def saved_name(self, name):
        return name.replace("%", "_")

    def resize(self, width, height, *, touches=False):
        size = {"width": width, "height": height}
        self.browsing_context.set_viewport(context=self.current_window_handle, viewport=size)

    def new_errors(self):
        errors = self._errors
        self._errors = []
        return errors


class WebKit(Engine, webdriver.WebKitGTK):
    """Safari's engine. Under WebDriver it stores nothing on disk, and it asks where to save."""

    keeps_profile = False

    def __init__(self, folder):
        driver = installed("WebKitWebDriver")
        programs = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        if not programs:
            pytest.skip("needs MiniBrowser")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(programs[-1])
        options.add_argument("--automation")
        self._errors = []
        home = subfolder(folder, "profile")
        (subfolder(home, "gtk-3.0") / "gtk.css").write_text(NARROW_TOOLBAR)
        with ExitStack() as stack:
            own = {
                "DISPLAY": stack.enter_context(Display()).name,
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card.
                **{f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")},
            }
            service = webdriver.WebKitGTKService(driver, env=os.environ | own)
            self._to_close = ExitStack()
            super().__init__(options, service)
            self._to_close = stack.pop_all()

    def quit(self):
        with self._to_close:
            super().quit()

    def resize(self, width, height, *, touches=False):
        if width < NARROWEST_WINDOW:
            pytest.skip("WebKit's window cannot be so narrow")
        inner = "return [innerWidth, innerHeight]"
        shown_width, shown_height = self.execute_script(inner)
        window = self.get_window_size()
        self.set_window_size(
            window["width"] + width - shown_width, window["height"] + height - shown_height
        )
        waiting = WebDriverWait(self, PATIENCE, 0.02)
        waiting.until(lambda _: self.execute_script(inner) == [width, height])

    def get(self, address):
        self._errors = self.new_errors()
        super().get(address)
        self.execute_script(COLLECT_ERRORS)

    def new_errors(self):
        """It keeps no log, so these are only what was thrown after `get` had loaded a page."""
        errors = self._errors + self.execute_script("return window.thrown?.splice(0) ?? []")
        self._errors = []
        return errors


class Display(subprocess.Popen):
    """An X server with no screen, on a number that is free."""

    def __init__(self):
        call = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        screen = ["-screen", "0", "2000x1300x24"]
        super().__init__([*call, *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.name = f":{int(self.stdout.readline())}"

    def __exit__(self, *error):
        self.terminate()
        super().__exit__(*error)


ENGINES = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
