"""The course, as a learner uses it."""

ENTER = "\ue007"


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
