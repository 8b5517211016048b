"""The referee's page, as players use it."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.helpers import EXAMPLES, read

BEFORE_THE_CARRY = (EXAMPLES / "first-game.xrs").read_text().split("17.")[0]
NEW = '[Home "Ada"]\n[Away "Bo"]\n'
ENTER, BACKSPACE, TAB = "\ue007", "\ue003", "\ue004"
IS_IN_SIGHT = """const [inner, outer] = [...arguments].map((selector) => selector
    ? document.querySelector(selector).getBoundingClientRect()
    : new DOMRect(0, 0, innerWidth, innerHeight));
return inner.top >= outer.top && inner.bottom <= outer.bottom
    && inner.left >= outer.left && inner.right <= outer.right"""


def on_disk(visitor):
    name = unquote(urlsplit(visitor.driver.current_url).path).removeprefix("/games/")
    return read((visitor.server.folder / name).read_text())[0].record


def played(visitor):
    return [move.digits for move in on_disk(visitor).game.moves]


def test_a_game_goes_through_a_carry_to_a_goal_and_a_rematch(anyone):
    anyone.open_game(BEFORE_THE_CARRY)
    anyone.play("102")
    assert "Draw k17 - l18 - l19 - m19 Yellow Mark m19" in anyone.text()
    assert "The ball is stuck on m19. Lift it to l19." in anyone.text()
    anyone.type("#move", f"575{ENTER}")
    anyone.enter("6")
    assert len(anyone.each(".entered .gate")) == 2  # On g19 and h19.
    anyone.tap('[data-digits="67"]')
    anyone.tap("#play")
    assert played(anyone)[16:] == ["102", "575", "67"]
    assert "Ada scores!" in anyone.text()
    anyone.tap("[value=again]")
    assert (anyone.each(".player bdi"), played(anyone)) == (["Bo", "Ada"], [])


def test_a_phone_opens_on_the_whole_pitch_and_comes_closer_at_the_first_ring(on_phone):
    on_phone.open_game(NEW)
    gates = "#board .points .fill-gate"
    assert on_phone.run(IS_IN_SIGHT, gates, "#board")
    assert on_phone.run(IS_IN_SIGHT, ".now", None)
    on_phone.enter("1")
    assert on_phone.value("#move") == "1"
    assert not on_phone.run(IS_IN_SIGHT, gates, "#board")


def test_a_line_is_taken_back_and_a_drawn_line_is_refused(on_phone):
    on_phone.open_game(NEW + "1. 064")
    on_phone.tap("#zoom")
    x, y, apart = on_phone.run("""
        const [a, b] = ['7', '6'].map((way) => document.querySelector(`[data-digits="${way}"]`))
          .map((ring) => ring.getBoundingClientRect());
        return [a.x + a.width / 2, a.y + a.height / 2, b.y - a.y]""")
    assert apart >= 44
    on_phone.stroke((x + apart, y))
    on_phone.sees("Line 1 of the move covers f10-f11, which move 1 already drew.")
    shown = """return [...document.querySelector(".covered").children]
        .map((shape) => getComputedStyle(shape).display != "none")"""
    assert on_phone.run(shown) == [True, True, False, False]  # The line and its move, unnumbered.
    on_phone.enter("66")
    on_phone.tap("#take-back")
    assert (on_phone.value("#move"), played(on_phone)) == ("6", ["064"])


def test_the_keyboard_alone_starts_and_plays_a_game(at_desk):
    at_desk.press(TAB * 6 + ENTER)
    at_desk.press(f"{TAB * 4}Kit{TAB}Lena{ENTER}")
    at_desk.press(f"013{BACKSPACE}2{ENTER}")
    at_desk.press(f"444{ENTER}")
    assert played(at_desk) == ["012", "444"]
    assert "Move 2, Lena: 444 is legal." in at_desk.each("#spoken", "textContent")[0]


def test_the_computer_opens_under_house_rules_and_gives_a_hint(on_phone):
    on_phone.go("/new")
    on_phone.tap("#house-rules summary")
    choices = {"opponent": "easy", "computer": "home", "after_carry": "continue"}
    for name, value in (choices | {"third_part_carry": "next"}).items():
        on_phone.choose(f"#field-{name}", value)
    on_phone.reload()
    on_phone.tap("button.main")
    rules = on_disk(on_phone).position.rules
    assert (rules.after_carry, rules.third_part_carry) == ("continue", "next")
    assert f"Computer plays {played(on_phone)[0]}" in on_phone.text()
    on_phone.tap("#hint")
    hinted = on_phone.text("#hinted")
    assert on_phone.run(IS_IN_SIGHT, "#board .unplayed", "#board")
    assert on_phone.run(IS_IN_SIGHT, ".label-draw", None)
    on_phone.play(hinted)
    assert played(on_phone)[1:-1] == [hinted]


def test_facing_mending_and_resigning(at_desk):
    at_desk.open_game(NEW + "1. 012")
    at_desk.tap("#face")
    at_desk.play("000")
    assert played(at_desk) == ["012", "444"]
    at_desk.tap("#mend summary")
    at_desk.choose("[name=number]", 1)
    at_desk.type("#instead", f"011{ENTER}")
    assert played(at_desk) == ["011", "444"]
    at_desk.tap("#resign summary")
    at_desk.tap("#resign [value=away]")
    assert on_disk(at_desk).position.winner == "home"


def test_a_double_tap_acts_once(on_phone):
    on_phone.open_game(NEW + "1. 012 2. 444")
    on_phone.type("#move", "333")
    on_phone.tap("#play", twice=True)
    assert played(on_phone) == ["012", "444", "333"]
    on_phone.tap("#undo", twice=True)
    assert (played(on_phone), on_phone.value("#move")) == (["012", "444"], "")


def test_reload_back_no_connection_and_a_restart_lose_nothing(on_phone):
    on_phone.open_game(NEW + "1. 012")
    on_phone.enter("44")
    on_phone.reload()
    # A link at the top: after Back, Firefox's own scrolling would race with a script's.
    on_phone.tap("header [href*=how-to-play]")
    on_phone.sees("How to play", "h1")
    on_phone.back()
    on_phone.until(lambda: on_phone.each('[data-digits="444"]'))
    on_phone.tap('[data-digits="444"]')
    on_phone.server.stop()
    try:
        on_phone.tap("#play")
        assert "There is no connection" in on_phone.text("#alert")
        assert (on_phone.value("#move"), played(on_phone)) == ("444", ["012"])
    finally:
        on_phone.server.start()
    on_phone.until(lambda: "There is no connection" not in on_phone.text("#alert"))
    on_phone.tap("#play")
    on_phone.reload()
    assert (on_phone.value("#move"), played(on_phone)) == ("", ["012", "444"])


def test_two_devices_see_each_other_and_a_stale_move_is_refused(at_desk):
    at_desk.open_game(NEW)
    driver = at_desk.driver
    first = driver.current_window_handle
    address = driver.current_url

    def play_on_another(move):
        driver.switch_to.new_window("window")
        driver.get(address)
        at_desk.type("#move", move + ENTER)
        driver.close()
        driver.switch_to.window(first)

    play_on_another("012")
    at_desk.sees("Move 1, Ada: 012")
    at_desk.run("delete document.querySelector('main').dataset.version")  # It sleeps.
    play_on_another("444")
    at_desk.type("#move", f"222{ENTER}")
    assert "The game had moved on" in at_desk.text()
    assert played(at_desk) == ["012", "444"]


def test_slow_work_shows_progress(on_phone):
    on_phone.open_game(NEW + "1. 012")
    on_phone.run("window.fetch = () => new Promise(() => {})")
    on_phone.tap("#undo", waits=False)
    is_seen = "return document.querySelector('#progress span').checkVisibility({checkOpacity: 1})"
    on_phone.until(lambda: on_phone.run(is_seen))
    assert on_phone.text("#progress") == "Working…"


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360)])
def test_the_rings_and_the_button_show_without_scrolling(on_phone, size):
    on_phone.resize(*size)
    on_phone.open_game(BEFORE_THE_CARRY + "17. 102")
    hidden = on_phone.run("""return [...document.querySelectorAll('.ring, #play')].map((each) => {
        const {x, y, width, height} = each.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height - 2) != each})""")
    assert hidden == [False] * 4
