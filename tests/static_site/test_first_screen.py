"""The first screen, on a site that has no engine."""

import re
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.network import PATIENCE
from xrsoccer_paper.app.course import lessons
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.static_site.first_screen import first_screens
from xrsoccer_paper.static_site.home_screen import home_screen_files


@pytest.fixture(scope="module")
def files():
    return first_screens("version") | home_screen_files()


@pytest.fixture
def address(files, browser, tmp_path):
    """A new port each time, so that the browser has stored nothing for it."""
    (tmp_path / "club" / "icons").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "club" / name).write_bytes(content)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield f"http://127.0.0.1:{server.server_port}/club/"
        browser.get("about:blank")
        server.shutdown()


def wait_for_language(browser, code):
    """index.html is complete before it has fetched the reader's page."""
    script = """return document.readyState == 'complete' && document.getElementById('enter')
        && document.documentElement.lang"""
    waiting = WebDriverWait(browser, PATIENCE, 0.05, [WebDriverException])
    waiting.until(lambda _: browser.execute_script(script) == code)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_the_game_its_rules_and_its_pdfs_in_plain_html(files, code):
    content = files[f"{code}.html"]
    assert len(files["index.html"] + content + files["icons/icon.svg"]) <= 150_000
    page = unescape(content.decode())
    language, _ = load_language(code)
    all_lessons = [*lessons().values(), *lessons("rare").values()]
    for message in [Message("course.what_it_is"), *(lesson.rule for lesson in all_lessons)]:
        assert language.say(message) in page
    assert page.count('role="img"') == 1 + len(all_lessons)
    papers = ["a4", "letter"] if code in ("en", "es", "fr") else ["a4"]
    assert re.findall(rf'href="paper/xrsoccer-{code}-(\w+)\.pdf"', page) == papers


def test_a_chosen_language_lasts_and_the_address_stays_the_sites_own(browser, address):
    browser.get(f"{address}?lang=uk#/games/a.xrs")
    wait_for_language(browser, "uk")
    assert browser.current_url == f"{address}#/games/a.xrs"
    browser.refresh()
    wait_for_language(browser, "uk")
    assert browser.current_url == f"{address}#/games/a.xrs"

    browser.get(f"{address}?lang=constructor")
    wait_for_language(browser, "uk")
    browser.find_element("css selector", ".languages summary").click()
    browser.find_element("link text", "English").click()
    wait_for_language(browser, "en")
    browser.refresh()
    wait_for_language(browser, "en")
    assert browser.find_element("css selector", "h1").text == "How to play"
    assert browser.current_url == address


def test_the_browsers_first_known_language_is_taken(browser, address):
    if not hasattr(browser, "order"):
        pytest.skip("only Chromium changes its language")
    agent = browser.execute_script("return navigator.userAgent")
    browser.order("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage="cs,de-AT,en")
    try:
        browser.get(address)
        wait_for_language(browser, "de")
    finally:
        browser.order("Emulation.setUserAgentOverride", userAgent="")


def test_it_fits_a_phone_loads_no_font_and_stays_still_when_the_progress_goes(
    browser, address, axe
):
    browser.resize(360, 640)
    browser.get(f"{address}de.html")
    assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    assert not browser.execute_script(
        "return [...document.fonts].some((font) => font.status != 'unloaded')"
    )
    assert axe(browser) == []
    heading = browser.find_element("css selector", "h1")
    place = heading.rect
    browser.execute_script("document.getElementById('starting').hidden = true")
    assert heading.rect == place


def test_without_scripts_it_says_so_and_the_languages_are_links(browser, address):
    browser.allow_scripts(False)
    try:
        browser.get(address)
        WebDriverWait(browser, PATIENCE).until(
            lambda _: browser.find_element("css selector", ".languages summary")
        ).click()
        browser.find_element("link text", "Polski").click()
        shown = browser.find_element("css selector", ".ways").text
    finally:
        browser.allow_scripts(True)
    assert "Do tego potrzebny jest JavaScript" in shown
    assert "PDF · A4" in shown
    assert "Zacznij" not in shown
    assert "Wczytywanie" not in shown
