"""What the forms show after Back, a reload or a refusal, and the replay in a narrow window."""

from pathlib import Path

import pytest

from tests.helpers import EXAMPLES

FIRST_GAME = (EXAMPLES / "first-game.xrs").read_text()
STICKING_OUT = """return [...document.querySelectorAll('main :not(svg *, option, .unseen)')]
  .filter((each) => each.getBoundingClientRect().right > arguments[0] + 0.5)
  .map((each) => each.outerHTML.slice(0, 60))"""


def lines_shown(visitor):
    return visitor.run("return document.querySelector('.traced').getAttribute('d')").count("M")


def test_back_shows_the_traced_lines_and_a_new_visit_does_not(at_desk):
    at_desk.go("/sheet")
    at_desk.stroke(*at_desk.places("g10", "g12", "h12"))
    at_desk.sees("Away is to move from h12.")
    assert len(at_desk.each(".tip")) == 1
    at_desk.tap("#play-on")
    at_desk.until(lambda: at_desk.each("#move"))
    assert "Away is to move from h12." in at_desk.text()
    at_desk.go("/sheet")
    assert (lines_shown(at_desk), at_desk.value("#lines")) == (0, "")

    at_desk.stroke(*at_desk.places("g10", "g13"))
    at_desk.sees("Away is to move from g13.")
    at_desk.tap("#play-on")
    at_desk.until(lambda: at_desk.each("#move"))
    at_desk.driver.back()
    at_desk.sees("Away is to move from g13.", "#reading")
    assert (lines_shown(at_desk), at_desk.value("#lines")) == (3, "g10-g11 g11-g12 g12-g13")


def test_a_reload_keeps_the_photo_and_its_doubt(on_phone):
    pytest.importorskip("cv2")
    from tests.photo.test_scan import drawn

    drawn(("g10:0124 i10:4667535", 40), ("i11:4", 170)).save("sheet.png", compress_level=1)
    on_phone.go("/sheet")
    on_phone.type("[type=file]", Path("sheet.png").resolve())
    on_phone.sees("unclear in 1 place")
    as_read = lines_shown(on_phone)
    on_phone.reload()
    on_phone.sees("unclear in 1 place")
    assert [len(on_phone.each(each)) for each in ("#board image", ".doubtful")] == [1, 1]
    assert lines_shown(on_phone) == as_read > 0


def test_a_refusal_keeps_the_text_and_the_file(on_phone):
    on_phone.go("/open")
    on_phone.type("#text", "012 600")
    on_phone.type("[type=file]", EXAMPLES / "first-game.xrs")
    on_phone.tap("button.main")
    on_phone.sees("Download the replay", "#alert")
    assert on_phone.value("#text") == "012 600"
    assert '<p class="cause">' in on_phone.download("#alert a").read_text("utf-8")
    on_phone.type("#text", "\b\b\b444")
    on_phone.tap("button.main")
    on_phone.sees("Ada 1:0 Bo", ".games")
    assert "Home 0:0 Away" in on_phone.text(".games")


def test_the_replay_fits_195_pixels(on_phone):
    name = "Aleksandra Maria Wiśniewska-"
    game = FIRST_GAME.replace('"Ada"', f'"{name}Kowalska"').replace('"Bo"', f'"{name}Nowak"')
    (on_phone.server.folder / "long.xrs").write_text(game, "utf-8")
    on_phone.resize(195, 800)
    on_phone.go("/games/long.xrs/replay")
    on_phone.run("document.querySelector('#key').open = true")
    assert on_phone.run(STICKING_OUT, 195) == []
    if not on_phone.driver.has_fingers:
        on_phone.driver.get("about:blank")  # For a mouse, the replay's controls may be small.
    on_phone.resize(360, 640)
    on_phone.go("/new")  # With a mouse, as in Firefox, the replay has small controls on purpose.
