"""Mending, undo and redo, as players use them."""

from tests.web.test_in_browser_playing import ENTER, NEW, played


def test_a_refused_mend_is_corrected_in_its_place(on_phone):
    on_phone.open_game(NEW + "012 344 100 665 001 223")
    on_phone.tap("#mend summary")
    on_phone.choose("#mended", 3)
    on_phone.type("#instead", f"11{ENTER}")
    on_phone.sees("A move has three lines")
    assert on_phone.each("#instead", "selectionStart") == [2]  # Or a further 0 would make 011.
    on_phone.reload()
    assert (on_phone.value("#mended"), on_phone.value("#instead")) == ("3", "11")
    on_phone.tap("#mend summary")
    on_phone.type("#instead", f"0{ENTER}")
    on_phone.sees("Move 3 is now 110, not 100.")
    assert played(on_phone) == ["012", "344", "110", "665", "001", "223"]
    assert (on_phone.value("#mended"), on_phone.value("#instead")) == ("", "")


def test_a_move_on_another_device_leaves_the_chosen_move_chosen(at_desk):
    at_desk.open_game(NEW + "012 444")
    at_desk.tap("#mend summary")
    at_desk.choose("#mended", 1)
    at_desk.tap("#instead")
    at_desk.file.write_text(NEW + "012 444 222")
    at_desk.sees("Move 3, Ada")
    assert at_desk.value("#mended") == "1"


def test_a_mend_is_tapped_undone_and_redone(on_phone):
    on_phone.open_game(NEW + "012 444 222")
    on_phone.tap("#mend summary")
    on_phone.choose("#mended", 2)
    on_phone.tap("#mend-on-board")
    on_phone.sees("the board before move 2")
    on_phone.enter("44")
    on_phone.tap('[data-digits="443"]')
    on_phone.tap("#play")
    on_phone.sees("Move 2 is now 443, not 444.")
    on_phone.tap("#undo")
    assert played(on_phone) == ["012", "444", "222"]
    on_phone.tap("#redo")
    assert played(on_phone) == ["012", "443", "222"]
