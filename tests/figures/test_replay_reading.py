"""The replay cannot be misread: on a desk and on a phone both ways, in every theme."""

import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.figures import test_replay
from tests.figures.test_replay import FIRST, FULL, SIZES, written
from tests.helpers import EXAMPLES, read
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.figures.diagrams.scene import stretch
from xrsoccer_paper.figures.replay.board import Board, shared_css
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.pitch import NAMES

tab = test_replay.tab
at_each_size = pytest.mark.parametrize("size", SIZES)
ANNOTATED, DISPUTED = EXAMPLES / "annotated.xrs", EXAMPLES / "disputed.xrs"
IN_VIEW = """const element = document.querySelector(arguments[0]);
    const box = element?.getBoundingClientRect();
    return !!box && [box.top + 2, box.bottom - 2].every(
        y => element.contains(document.elementFromPoint(box.left + box.width / 2, y)))"""
# WebKit's driver sets the page's timers too, for its 30 seconds.
STOP_CLOCK = """window.rests = [];
    window.setTimeout = (wake, ms) => {
        if (ms >= 30000) return;
        window.wake = wake;
        return window.rests.push(ms) }"""
PAINTS = """const pen = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
    return [...document.querySelectorAll(arguments[0])].map(element => {
        pen.fillStyle = getComputedStyle(element)[arguments[1]];
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)] })"""


def in_view(tab, selector):
    return tab.driver.execute_script(IN_VIEW, selector)


def luminances(tab, selector, paint):
    def luminance(colour):
        levels = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour)
        return sum(w * v for w, v in zip((0.2126, 0.7152, 0.0722), levels, strict=True))

    return {luminance(colour) for colour in tab.driver.execute_script(PAINTS, selector, paint)}


def shows_a_variation(tab):
    signs = {
        in_view(tab, "#banner .on .leave"),
        in_view(tab, "#notes .on strong"),
        tab.find("#board svg").value_of_css_property("outline-style") == "dashed",
    }
    assert len(signs) == 1
    return signs.pop()


@at_each_size
def test_a_variation_looks_like_one(tab, size):
    written(ANNOTATED)
    tab.open("#5", size)
    assert in_view(tab, "#notes .on .enter") and not shows_a_variation(tab)
    tab.click("#notes .on .enter")
    assert shows_a_variation(tab) and tab.text("#banner .on strong") == "Variation: not played"
    assert tab.click("#banner .on .leave") == "Move 5" and not shows_a_variation(tab)


@at_each_size
@pytest.mark.parametrize("more, fork", [([], "After move 4"), (["--range", "2-6"], "Move 4")])
def test_moves_tried_after_the_game_are_a_variation(tab, size, more, fork):
    written(FIRST, "--upto", 4, "--then", "177 222", *more)
    tab.open("#5", size)
    assert shows_a_variation(tab)
    assert tab.click("#banner .on .leave") == fork and not shows_a_variation(tab)


@at_each_size
def test_a_refused_move_and_the_move_in_its_way(tab, size):
    written(DISPUTED, status=1)
    tab.open("#fault", size)
    assert tab.text("#notes .on b") == "Bo: 671" and in_view(tab, "#notes .on .cause")
    covered, drawn, *_ = ([NAMES[point] for point in run] for run in tab.runs(".on > .covered"))
    assert (covered, drawn) == (["i12", "j13"], ["i12", "j13", "k13", "l12"])
    assert tab.text(".on > .covered text") == "3"


@pytest.mark.parametrize(
    "moves, said",
    [
        ("012 111 @a1", '<b>@a1</b><p class="cause">The ball is on l15, not on a1.'),
        ("012 a&b", '<b>a&amp;b</b><p class="cause">&#34;a&amp;b&#34; is not a move.'),
        ("012 6 6 6 1 1 1", '<b>Away: 6 6 6</b><p class="cause">Line 1 of the move covers i12-h12'),
        ("012" + " " * 900 + "666", "<b>Away: 666</b>"),
    ],
)
def test_any_fault_has_its_text_and_its_cause(moves, said):
    assert said in written("--moves", moves, status=1)


@at_each_size
def test_back_returns_to_the_first_view(tab, size):
    written(FIRST)
    tab.open(size=size)
    for follow in (lambda: tab.open("#7", size), lambda: tab.click('#moves [href="#7"]')):
        follow()
        WebDriverWait(tab.driver, 10, 0.05).until(lambda _: tab.text() == "Move 7")
        tab.driver.back()
        WebDriverWait(tab.driver, 10, 0.05).until(lambda _: tab.text() == "Before the first move")


@pytest.mark.parametrize("size", [*SIZES, (667, 375)])
def test_all_can_be_read(tab, size):
    written(ANNOTATED)
    tab.open("#17", size)
    pixels = """const text = document.querySelector('.row-numbers text');
        return parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"""
    assert tab.driver.execute_script(pixels) >= 9.5
    parts = ["#board svg", ".player.home", ".player.away", "#controls", "#notes .on .comment"]
    assert [part for part in parts if not in_view(tab, part)] == []


@at_each_size
def test_play_rests_where_there_is_more_to_read(tab, size):
    record = FIRST.read_text("utf-8").replace("575", "575 {Oh.}")
    Path("game.xrs").write_text(record, "utf-8")
    written("game.xrs")
    tab.open("#15", size)
    tab.driver.execute_script(STOP_CLOCK)
    tab.click("#play")
    Select(tab.find("#speed")).select_by_value("2")
    rests = tab.driver.execute_script("window.wake(); window.wake(); return window.rests")
    plain, faster, carry, comment = rests
    assert (plain, faster, comment) == (900, 450, 975) and carry > 3000


@at_each_size
def test_steps_to_goals_and_a_rest_there(tab, size):
    written(FULL)
    goals = [f"Move {m.number}" for m in read(FULL.read_bytes())[0].record.game.moves if m.goal]
    tab.open(size=size)
    assert tab.find("#goal-back").get_attribute("aria-disabled") == "true"
    assert [*map(tab.click, ["#goal-next"] * 3 + ["#goal-back"])] == [*goals[:3], goals[1]]
    ActionChains(tab.driver).key_down(Keys.SHIFT).send_keys(Keys.LEFT).key_up(Keys.SHIFT).perform()
    assert tab.text() == goals[0]
    tab.driver.execute_script(STOP_CLOCK)
    assert [*map(tab.click, ["#back", "#play"])][1] == goals[0]
    assert tab.driver.execute_script("return window.rests.pop()") > 1800


@at_each_size
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("forced", ["none", "active"])
def test_every_line_has_contrast(tab, size, theme, forced):
    Path("pale.toml").write_text('[colours]\nhome = "#CCFFCC"')
    written(DISPUTED, "--template", "pale.toml", status=1)
    tab.open("#fault", size, theme=theme, forced=forced)
    (paper,) = luminances(tab, "main", "backgroundColor")
    assert (paper < 0.1) == (theme == "dark")
    lines = luminances(tab, "#board :is(.stroke-home, .stroke-away, .stroke-refused)", "stroke")
    assert min((max(line, paper) + 0.05) / (min(line, paper) + 0.05) for line in lines) >= 3
    is_like_text = luminances(tab, ".latest .stroke-home", "stroke") == luminances(
        tab, "h1", "color"
    )
    assert is_like_text == (forced == "active")


@at_each_size
def test_a_double_click_picks_one_move(tab, size):
    written(FULL)
    tab.open("#262", size)
    key, x, y = tab.driver.execute_script("""const list = document.querySelector('#moves');
        list.scrollIntoView({block: 'center'});
        const box = list.getBoundingClientRect(), y = box.bottom - 12;
        const link = [0.2, 0.7]
            .map(part => document.elementFromPoint(box.left + box.width * part, y))
            .map(element => element.closest('a')).find(Boolean);
        return [link.hash.slice(1), link.getBoundingClientRect().left + 30, y]""")
    before = tab.find("#moves").get_property("scrollTop")
    tab.driver.double_click(x, y)
    assert (tab.text(), tab.find("#moves").get_property("scrollTop")) == (f"Move {key}", before)


def test_a_line_for_scripts_off(tab):
    written(FIRST)
    tab.open()
    assert "Scripts are off" not in tab.find("#notes").text
    tab.driver.allow_scripts(False)
    try:
        tab.driver.refresh()
        assert tab.find("#notes").text.startswith("Scripts are off")
    finally:
        tab.driver.allow_scripts(True)


@at_each_size
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(tab, axe, size, theme):
    Path("game.xrs").write_text(ANNOTATED.read_text("utf-8").replace("67 1:0", "444444"), "utf-8")
    written("game.xrs", status=1)
    for address in ("#5.1.5", "#fault"):
        tab.open(address, size, theme=theme)
        assert axe(tab.driver) == []
    tab.find("#key summary").send_keys(Keys.SPACE)
    assert "next goal" in tab.find("#key").text.lower() and axe(tab.driver) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_game_is_small_and_suits_a_hash_policy(language):
    page = written(FULL, "--lang", language)
    assert len(page.encode()) < 400_000
    assert re.findall(r"<(?:style|script)[^>]*>| (?:style|on\w+)=", page) == ["<style>", "<script>"]


def test_a_still_shows_one_position_in_another_page(tab):
    style, record = diagram_style(english()), read(FULL.read_bytes())[0].record
    board, scene = Board(style), stretch(record, 260, 260)
    svg = f'<svg class="board" viewBox="{board.view_box}">{board.still(scene)}</svg>'
    score = "".join(
        f'<p class="player {side}"><b class="on">{scene.position.score.of(side)}</b>'
        for side in ("home", "away")
    )
    Path("game.html").write_text(f"<style>{shared_css(style)}</style>{svg}{score}", "utf-8")
    tab.open()
    tab.assert_shows(scene.position)
    assert len(tab.driver.find_elements("css selector", ".past .stroke-home")) == 1
    assert tab.find(".latest .stroke-away").value_of_css_property("stroke") != "none"
