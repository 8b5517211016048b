"""The replay, as a file and in a real browser."""

import os
import re
from functools import cache
from html import escape
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers import EXAMPLES, cases, read, record_of, run
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.figures.diagrams.scene import whole_game
from xrsoccer_paper.figures.replay.notes import note_at
from xrsoccer_paper.figures.replay.steps import main_line
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game import pitch

FIRST, FULL = EXAMPLES / "first-game.xrs", EXAMPLES / "full-game.xrs"
DESKTOP, PHONE, SIDEWAYS = (1280, 800), (390, 844), (844, 390)
SIZES = [DESKTOP, PHONE, SIDEWAYS]
# WebKit gives a hidden shape a box all the same, so this asks its ancestors.
OUTLINES = """const isShown = element =>
        !element || (getComputedStyle(element).display != 'none' && isShown(element.parentElement));
    return [...document.querySelectorAll(arguments[0] + ' path')]
    .filter(isShown).map(path => path.getAttribute('d'))"""


def written(*args, status=0):
    run("diagram", *args, "-o", "game.html", status=status)
    return Path("game.html").read_text("utf-8")


@cache
def all_notes():
    style = diagram_style(english())
    records = map(record_of, cases("games"))
    steps = (step for record in records for step in main_line(whole_game(record))[1:])
    return " ".join(" ".join(note_at(step, style).carries) for step in steps if step.move.carries)


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def open(self, address="", size=DESKTOP, name="game.html", theme="light", forced="none"):
        self.driver.emulate_media({"prefers-color-scheme": theme, "forced-colors": forced})
        self.driver.resize(*size)
        self.driver.get(Path(name).absolute().as_uri() + address)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector="#notes .on h2"):
        return self.find(selector).get_attribute("textContent")

    def click(self, selector):
        self.find(selector).click()
        return self.text()

    def press(self, key):
        ActionChains(self.driver, duration=0).send_keys(key).perform()
        return self.text()

    def runs(self, layer):
        """The points of each visible stroke or disc."""
        paths = self.driver.execute_script(OUTLINES, layer)
        runs = (re.findall(r"(?:^|L)(\d+) (\d+)", run) for d in paths for run in d.split("M")[1:])
        return [[int(x) // 8 * 19 + 18 - int(y) // 8 for x, y in run] for run in runs]

    def assert_shows(self, position):
        lines = {frozenset(r[n : n + 2]) for r in self.runs(".past") for n in range(len(r) - 1)}
        assert lines == set(map(frozenset, pitch.drawn_lines(position.free)))
        assert sorted(p for (p,) in self.runs(".yellow")) == pitch.yellow_points(position.free)
        assert {p for (p,) in self.runs(".ball")} == {position.ball}
        score = [int(self.text(f".player.{side} b.on")) for side in ("home", "away")]
        assert score == list(position.score)


@pytest.fixture
def tab(browser):
    browser.get("about:blank")
    yield Tab(browser)
    assert browser.new_errors() == []


@pytest.mark.parametrize("size", [*SIZES, (360, 740)])
def test_every_control(tab, size):
    written(FIRST)
    tab.open(size=size)
    start = "Before the first move"
    clicks = ["#back", "#next", "#last", "#back", "#first", '#moves [href="#7"]']
    assert [*map(tab.click, clicks)] == [start, "Move 1", "Move 19", "Move 18", start, "Move 7"]
    keys = [Keys.RIGHT, Keys.HOME, Keys.END, Keys.LEFT]
    assert [*map(tab.press, keys)] == ["Move 8", start, "Move 19", "Move 18"]
    assert tab.driver.current_url.endswith("#18")
    assert tab.click("#slider") in ("Move 9", "Move 10")
    assert tab.driver.execute_script("return document.documentElement.scrollWidth") <= size[0]


def test_it_plays_to_the_end_and_pauses(tab):
    written(FIRST)
    tab.open("#17")
    tab.press(Keys.SPACE)
    WebDriverWait(tab.driver, 10, 0.1).until(lambda _: "Ada wins" in tab.text("#notes .on"))
    assert tab.find("#play").get_attribute("aria-pressed") == "false"
    for pressed in ("true", "false"):
        tab.click("#play")
        assert tab.find("#play").get_attribute("aria-pressed") == pressed


def test_links_show_what_the_engine_has(tab):
    assert len(written(FULL).encode()) < 400_000
    game = read(FULL.read_bytes())[0].record.game
    for number in (260, 40, len(game.moves)):
        tab.open(f"#{number}")
        assert tab.text() == f"Move {number}"
        tab.assert_shows(game.after(number).position)


def test_variations_are_entered_and_left(tab):
    nested = "(5. 177 6. 222 {Too slow.} (6. 111))"
    written("--moves", f"1. 064 2. 636 3. 556 4. 053 5. 235 $6 {nested} (5. 000000) 6. 332")
    game = read(FIRST.read_bytes())[0].record
    tab.open("#5", PHONE)
    assert tab.text("#notes .on b") == "Home: 235?!"
    assert "5. 000000" in tab.text("#notes .on")
    tab.click("#notes .on .enter")
    tab.press(Keys.RIGHT)
    assert tab.text("#notes .on .comment") == "Too slow."
    tab.press(Keys.DOWN)
    assert tab.text('[aria-current="step"]') == "6 111"
    tab.assert_shows(game.branch(5, "177", "111").position)
    assert [tab.press(Keys.ESCAPE), tab.click("#banner .on .leave")] == ["Move 6", "Move 5"]
    tab.assert_shows(game.game.after(5).position)


def test_a_fault_is_the_last_step(tab):
    written(EXAMPLES / "disputed.xrs", status=1)
    tab.open("#nonsense")
    assert tab.click("#last") == "Move 8 is not legal."
    assert (
        tab.text("#notes .on p") == "Line 3 of the move covers i12-j13, which move 3 already drew."
    )


def test_a_set_up_and_a_range_start_with_their_lines(tab):
    for source, more, moves in (EXAMPLES / "position.xrs", [], 0), (FULL, ["--range", "90-95"], 89):
        written(source, *more)
        tab.driver.get("about:blank")
        tab.open()
        tab.assert_shows(read(source.read_bytes())[0].record.game.after(moves).position)
    assert tab.click("#last") == "Move 95"


def test_markup_stays_text(tab):
    name, comment = "<img src=x>{script}&amp;", "</script><script>alert(1)</script><!--"
    Path("game.xrs").write_text(f'[Home "{name}"]\n1. 012 {{{comment}}}')
    written("game.xrs")
    tab.open("#1")
    assert (tab.text(".player.home bdi"), tab.text("#notes .on .comment")) == (name, comment)
    assert tab.driver.title == f"{name} – Away"


def test_a_frame_without_scripts_shows_the_end(tab):
    page = re.sub(r"(?s)<script.*</script>", "", written(FIRST))
    Path("outer.html").write_text(f'<iframe srcdoc="{escape(page)}"></iframe>', "utf-8")
    tab.open(name="outer.html")
    tab.driver.switch_to.frame(0)
    tab.assert_shows(read(FIRST.read_bytes())[0].record.position)
    assert not tab.find("#controls").is_displayed()


def test_it_steps_in_a_sandboxed_frame(tab):
    frame = f'<iframe sandbox=allow-scripts width=640 height=450 srcdoc="{escape(written(FIRST))}">'
    Path("outer.html").write_text(f"{frame}</iframe>", "utf-8")
    tab.open(name="outer.html")
    tab.driver.switch_to.frame(0)
    assert tab.click("#next") == "Move 1"


def test_a_carry_has_its_reason():
    assert "carried to l19. l19 is the nearest open point level or ahead for Ada." in written(FIRST)


def test_every_word_comes_from_the_language():
    Path("own.toml").write_text("".join(f'{key} = "_"\n' for key in english().words))
    moves = " ".join(move.digits for move in read(FULL.read_bytes())[0].record.game.moves)
    page = written("--moves", moves, "--lang", "own.toml")
    page = re.sub(r"(?s)<(script|style).*?</\1>", "", page)
    said = re.findall(r'>([^<]+)<|(?:label|title|lang)="([^"]*)"', page)
    assert re.findall("[A-Za-z]{2,}", " ".join(map("".join, said))) == []


@pytest.mark.parametrize(
    "reason",
    [
        "l13 and m14 are equally near, but l13 is in the row nearest the ball's.",
        "j1 and l1 are equally near, and the last line was heading left, towards column a.",
        "k1 and m1 are equally near, and a line straight up or down sends the ball"
        " towards column g.",
        "g2. g2 is the only open point level or ahead for Away. m18 is nearer, but behind.",
        "c18. Nothing is open level or ahead for Home, so the ball goes back. c18 is the nearest",
    ],
)
def test_each_test_of_a_carry_has_its_words(reason):
    assert reason in all_notes()


def test_flip_puts_home_on_top():
    assert re.findall(r'class="player (\w+)', written(FIRST, "--flip")) == ["home", "away"]


def test_only_a_replay_is_replaced():
    assert written(FIRST) == written(FIRST)
    Path("own.html").write_text("<!DOCTYPE html>\n<html>")
    assert "own.html is no replay" in run("diagram", FIRST, "-o", "own.html", status=1).output


def test_options_for_pages_are_refused():
    said = run("diagram", FIRST, "--split", 5, "-o", "game.html", status=2).output
    assert ("takes no --split" in said, os.listdir()) == (True, [])
