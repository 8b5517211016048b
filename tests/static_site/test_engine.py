"""The engine, as plain Python and under Pyodide."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT, process_environment
from tests.static_site.walking import PAGES, Tab, walk
from tests.web.asking import HOME_WINS, moves_in
from xrsoccer_paper.static_site.engine import Engine

NOT_OFFERED = ["tracing.from_photo"]
WALK_WITH_LITTLE_EFFORT = f"""
import walking
from xrsoccer_paper.computer import review
review.BALANCE, review.CLOSE_LOOK = 40_000, 8_000
print(*walking.walk("/games", "{HOME_WINS}"))
"""


def test_every_page_answers_under_a_path(little_effort):
    assert walk(Path(), HOME_WINS) == NOT_OFFERED


def test_every_page_answers_with_what_the_built_site_holds(built_site):
    node = shutil.which("node") or pytest.skip("needs node")
    [files] = built_site.glob("*/files.json")
    runner = Path(__file__).with_name("under_node.mjs")
    call = [node, runner, files.parent, ROOT, WALK_WITH_LITTLE_EFFORT]
    done = subprocess.run(call, capture_output=True, encoding="utf-8")
    assert (done.stderr, done.stdout.split()) == ("", NOT_OFFERED)


def test_only_a_change_asks_to_be_stored():
    tab = Tab(Path())
    tab.post("new", home="Ada", away="Bo")
    game = tab.address
    assert not tab.answer.has_changed_files  # That is the page which the form led to.
    tab.act(game, "play", 422, move="040")
    assert not tab.answer.has_changed_files
    tab.act(game, "play", move="012")
    assert tab.answer.has_changed_files and moves_in("Ada-Bo.xrs") == "012"


def test_a_chosen_language_reaches_other_tabs_and_stands_over_the_browsers():
    chooser = Tab(Path())
    other = Tab(Path())
    german = [["Accept-Language", "de-AT,en"]]
    assert 'lang="de">' in other.ask("GET", "new", german)
    chooser.get("new?lang=pl")
    assert chooser.answer.has_changed_files and not chooser.header("Set-Cookie")
    assert 'lang="pl">' in other.ask("GET", "new", german)


@pytest.mark.parametrize("damaged", [b"", b"\xff", b"3", b"[1]"])
def test_damaged_cookies_are_forgotten(damaged):
    Path(".cookies.json").write_bytes(damaged)
    assert 'lang="en">' in Tab(Path()).get("new")


def test_code_that_is_not_loaded_yet_is_asked_for(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "xrsoccer_paper.drawing.pdf", None)
    with pytest.raises(ModuleNotFoundError):
        Engine(Path(), PAGES).answer("GET", "print.pdf")
    assert not caplog.records


def test_any_other_failure_gets_the_page_for_faults(monkeypatch, caplog):
    monkeypatch.setattr("xrsoccer_paper.web.home.game_names", lambda: 1 / 0)
    assert "xrSoccer</title>" in Tab(Path()).get("", status=500)
    assert "ZeroDivisionError" in caplog.text


def test_a_page_knows_that_it_has_no_connection_to_lose():
    page = Tab(Path()).get("new")
    assert "<html data-in-browser " in page and "connection" not in page


def test_a_page_loads_no_language_but_its_own():
    code = (
        "from xrsoccer_paper.static_site.engine import Engine;"
        "from xrsoccer_paper.web.language import language_named;"
        f"assert b'Polski' in Engine('.', '{PAGES}').answer('GET', 'new').body;"
        "print(language_named.cache_info().currsize)"
    )
    call = [sys.executable, "-c", code]
    assert subprocess.check_output(call, env=process_environment(), text=True) == "1\n"
