"""Writing a comment, as a person does."""

from tests.web.test_in_browser_playing import NEW


def test_a_text_outlasts_a_reload_and_a_refusal(on_phone):
    on_phone.open_game(NEW + "012 444 {Old}")
    on_phone.tap("#comment")
    on_phone.sees("Save an empty box", "main")
    on_phone.type("textarea", " {x}")
    typed = on_phone.value("textarea")
    on_phone.reload()
    assert on_phone.value("textarea") == typed != "Old"
    on_phone.file.write_text(NEW + "012 443")
    on_phone.tap("#save-1")
    on_phone.sees("not saved yet")
    assert on_phone.value("textarea") == typed
    on_phone.tap("#save-1")
    on_phone.sees("Saved.")
    assert f"443 ({typed})" in on_phone.file.read_text()
