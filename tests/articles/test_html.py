"""The web page of an article, as a file and in a real browser."""

import re
from pathlib import Path

from selenium.webdriver import Keys

from tests.figures.test_replay import FULL, Tab, tab  # noqa: F401
from tests.helpers import read, run
from xrsoccer_paper.game import pitch

GAME = """[Home "</script><b>Ada"] [Author "<img src=x>"]
{A *quiet* <i>start</i>.}
000 000 {[%mark g13=A] [%crop a1-m19]} 206 (3. 222) 163
"""
SHOWN = """const isShown = element =>
        !element || (getComputedStyle(element).display != 'none' && isShown(element.parentElement));
    return [...document.querySelectorAll(arguments[0])].filter(isShown).map(e => e.textContent)"""


def written(game=GAME):
    Path("game.xrs").write_text(game, "utf-8")
    run("article", "game.xrs", "-o", "game.html")
    return Path("game.html").read_text("utf-8")


def test_text_stays_text_and_nothing_is_fetched():
    html = written()
    assert "A <em>quiet</em> &lt;i&gt;start&lt;/i&gt;." in html
    assert "&lt;/script&gt;&lt;b&gt;Ada" in html and html.count("</script>") == 1
    assert "<img" not in html and "[%" not in html
    assert re.findall(r'(?:href|src)="([^#].*?)"|url\(|@import', html) == ["data:,"]


def test_a_full_game_is_not_huge():
    assert len(written(FULL.read_text("utf-8")).encode()) < 1_500_000


def test_each_figure_steps_by_itself(tab: Tab, axe):  # noqa: F811
    def shown(selector):
        return tab.driver.execute_script(SHOWN, selector)

    written()
    tab.open(size=(360, 740))
    assert {"1", "2", "A"} <= set(shown("#figure-1 .whole text")) and not shown(".notes p")
    assert "not played" in tab.text("figure.unplayed figcaption")
    for _ in range(2):
        tab.find("#figure-1 [name=next]").click()
    assert shown(".notes p") == ["Move 1 </script><b>Ada: 000"]
    assert len(shown(".whole")) == 3
    position = read(GAME)[0].record.game.after(1).position
    assert {point for (point,) in tab.runs("#figure-1 .ball")} == {position.ball}
    runs = tab.runs("#figure-1 .past")
    lines = {frozenset(run[n : n + 2]) for run in runs for n in range(len(run) - 1)}
    assert lines == set(map(frozenset, pitch.drawn_lines(position.free)))
    assert axe(tab.driver) == []

    tab.find("#figure-1 [name=next]").send_keys(Keys.LEFT)
    assert shown(".notes p") == ["Before the first move"]
    tab.find("#figure-1 [name=whole]").click()
    assert len(shown(".whole")) == 4 and not shown(".notes p")
    assert tab.driver.execute_script("return document.documentElement.scrollWidth") <= 360
