"""The course, as a learner uses it."""

from xrsoccer_paper.base.languages import LANGUAGES

ENTER = "\ue007"
CUT_LABELS = """return [...document.querySelectorAll('.gate-label')]
  .map((label) => label.scrollWidth > label.clientWidth)"""


def test_a_step_is_failed_then_solved_and_the_device_remembers(on_phone):
    on_phone.run("localStorage.clear()")
    on_phone.go("/")
    on_phone.tap("#resume")
    on_phone.play("000")
    assert "does not end on the star" in on_phone.text()
    assert on_phone.each(".is-done") == []
    on_phone.tap("#onward")
    on_phone.play("001")
    assert on_phone.text().startswith("Right!")
    on_phone.go("/")
    assert len(on_phone.each(".is-done")) == 1
    on_phone.tap("#resume")
    assert on_phone.text("h1") == "Cross, but never cover"


def test_the_keyboard_alone_leads_from_step_to_step(at_desk):
    at_desk.go("/learn/row")
    at_desk.type("#move", f"m13{ENTER}")
    at_desk.sees("Not m13")
    at_desk.type("#move", f"l12{ENTER}")
    at_desk.sees("Right!")
    at_desk.press(ENTER)
    at_desk.sees("Equally near: the side", "h1")


def test_a_tap_out_of_reach_points_out_the_rings_and_then_the_button(on_phone):
    on_phone.go("/learn/lines")
    star = on_phone.run(
        "const {x, y, width, height} = document.querySelector('.marks').getBoundingClientRect();"
        "return [x + width / 2, y + height / 2]"
    )
    on_phone.stroke(star)
    on_phone.until(lambda: len(on_phone.each(".ring.is-pointed-out")) == 8)
    assert on_phone.value("#move") == ""
    on_phone.enter("444")
    assert on_phone.each(".is-pointed-out") == []
    on_phone.stroke(star)
    on_phone.until(lambda: on_phone.each(".is-pointed-out", "id") == ["play"])


def test_no_language_cuts_a_gates_label(on_phone):
    on_phone.open_game('[Away "Володимир"]\n000')
    for code in LANGUAGES:
        on_phone.go(f"/games/{on_phone.file.name}?lang={code}")
        assert on_phone.run(CUT_LABELS) == [False, False], code
