"""What other tests take on trust: that a script's error is heard, and that a profile lasts."""

from contextlib import closing

import pytest
from werkzeug.wrappers import Response

from tests.network import PATIENCE, Network

PAGE = '<!DOCTYPE html><link rel="icon" href="data:,"><button onclick="missing()">Go</button>'


@pytest.fixture
def address():
    with closing(Network(Response(PAGE, mimetype="text/html"))) as network:
        yield network.address


def test_an_error_is_heard(browser, address):
    from selenium.webdriver.support.wait import WebDriverWait

    browser.get(address)
    browser.new_errors()
    browser.find_element("css selector", "button").click()
    (error,) = WebDriverWait(browser, PATIENCE, 0.02).until(lambda _: browser.new_errors())
    assert "missing" in error


def test_storage_outlasts_the_browser(engine, address, tmp_path):
    if not engine.keeps_profile:
        pytest.skip("this engine stores nothing under WebDriver")
    with engine(tmp_path) as browser:
        browser.get(address)
        browser.execute_script("localStorage.setItem('move', '012')")
    with engine(tmp_path) as browser:
        browser.get(address)
        assert browser.execute_script("return localStorage.getItem('move')") == "012"
