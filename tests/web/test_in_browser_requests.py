"""What a page shows is what it does: on a slow network, on none, and on other people's machines."""

from urllib.parse import quote

import pypdfium2
import pytest

from tests.web.test_in_browser_organising import CLASS, text_of, tournament
from tests.web.visiting import MIDDLE

AS_ON_A_NETWORK = "Object.defineProperty(window, 'isSecureContext', {value: false})"
AS_IN_SAFARI_15 = """
delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit;
delete SubmitEvent.prototype.submitter; delete HTMLElement.prototype.showPopover;
delete Array.prototype.at; delete String.prototype.at"""
# Notes when an answer has arrived whole, whether or not the page shows it yet.
WATCH_ANSWERS = """
const read = Response.prototype.arrayBuffer;
Response.prototype.arrayBuffer = function () {
  return read.call(this).finally(() => setTimeout(() => { window.hasAnswer = true }));
}"""


def choose_without_waiting(visitor, name, value):
    visitor.driver.find_element("css selector", f'#field-{name} [value="{value}"]').click()


def switch_language(visitor, code):
    visitor.tap(".languages summary")
    visitor.tap(f"a[lang={code}]")


def test_quick_taps_at_the_desk_all_count_and_in_order(anyone):
    anyone.go(tournament(anyone, f"quick-{anyone.width}", CLASS[:6], "--goals", 1))
    with anyone.network.stalled():
        for button in ("#home-1", "#away-2", "#home-3", "#away-1"):
            anyone.tap(button, waits=False)
        assert anyone.each("#progress", "hidden") == [False]
    anyone.settle()
    anyone.reload()
    assert anyone.each("output") == ["0:1", "0:1", "1:0"]


def test_a_tap_counts_though_an_answer_comes_between_press_and_release(at_desk):
    from selenium.webdriver.common.actions.action_builder import ActionBuilder

    at_desk.go(tournament(at_desk, "pressed", CLASS[:4], "--goals", 1))
    at_desk.run(WATCH_ANSWERS)
    mouse = ActionBuilder(at_desk.driver, duration=0)
    with at_desk.network.stalled():
        at_desk.tap("#home-1", waits=False)
        place = map(round, at_desk.run(MIDDLE, "#away-2"))
        mouse.pointer_action.move_to_location(*place).pointer_down()
        # The page would not wait for a press that lasts as long as a busy test machine takes.
        at_desk.run("const wait = setTimeout; setTimeout = (f, ms) => ms == 2000 || wait(f, ms)")
        mouse.perform()
    at_desk.until(lambda: at_desk.run("return window.hasAnswer"))
    mouse.pointer_action.pointer_up()
    mouse.perform()
    at_desk.until(lambda: at_desk.each("output") == ["1:0", "0:1"])


def test_a_tap_with_no_connection_is_refused_and_can_be_repeated(on_phone):
    on_phone.go(tournament(on_phone, "offline", CLASS[:4], "--goals", 1))
    with on_phone.network.cut():
        on_phone.tap("#home-1")
        assert on_phone.text("#alert")
    on_phone.sees("The connection is back.", "#alert")
    assert on_phone.each("output") == ["·", "·"]
    on_phone.tap("#home-1")
    assert (on_phone.each("output"), on_phone.text("#alert")) == (["1:0", "·"], "")


def test_the_pdf_is_what_the_menus_say_after_quick_changes(at_desk):
    at_desk.go("/print")
    with at_desk.network.stalled():
        for name, value in [("kind", "puzzles"), ("kind", "rules"), ("copies", 3)]:
            choose_without_waiting(at_desk, name, value)
        assert at_desk.each("img.paper", "className") == ["paper is-stale"]
    at_desk.settle()
    assert at_desk.value("#field-kind") == "rules"
    assert "kind=rules" in at_desk.each("img.paper:not(.is-stale)", "src")[0]
    pdf = at_desk.download("a.main")
    assert len(pypdfium2.PdfDocument(pdf.read_bytes())) == 3
    assert "Date" not in text_of(pdf)


def test_the_print_page_agrees_with_its_menus_after_back_and_in_another_language(at_desk):
    at_desk.go("/print")
    at_desk.choose("#field-paper", "a5")
    at_desk.tap(".logo")
    at_desk.sees("Open a game", "main")
    at_desk.back()
    switch_language(at_desk, "de")
    [preview] = at_desk.each("img.paper:not(.is-stale)", "src")
    assert at_desk.value("#field-paper") == "a5"
    assert "paper=a5" in preview
    assert "language=de" in preview
    assert "Datum" in text_of(at_desk.download("a.main"))


def test_a_choice_made_with_no_connection_hides_the_old_preview(at_desk):
    at_desk.go("/print")
    with at_desk.network.cut():
        at_desk.choose("#field-paper", "a5")
    assert at_desk.text("#alert")
    assert at_desk.each("img.paper", "className") == ["paper is-stale"]


@pytest.mark.parametrize("name", ["Ada v Ben.xrs", "100%.xrs", "Łucja; 50%25.xrs"])
def test_a_download_keeps_its_name(at_desk, name):
    if not at_desk.driver.downloads:
        pytest.skip("this engine's driver saves no file")
    (at_desk.server.folder / name).write_text("012")
    at_desk.go(f"/games/{quote(name)}/back")
    assert at_desk.download("[href$=record]").name == at_desk.driver.saved_name(name)


def test_at_an_insecure_address_a_pdf_is_opened_and_other_files_come_with_advice(on_phone):
    if on_phone.driver.name != "chrome":
        pytest.skip("it is Chrome that holds downloads back")
    on_phone.open_game("012")
    on_phone.go(f"/games/{on_phone.file.name}/back")
    on_phone.run(AS_ON_A_NETWORK)
    on_phone.download("[href$=record]")
    assert "choose “Keep”" in on_phone.text("#keep-file")
    on_phone.tap("[href$='figures.pdf']", waits=False)
    on_phone.until(lambda: on_phone.run("return document.contentType") == "application/pdf")
    on_phone.go("/")


def test_a_move_and_a_score_need_nothing_that_safari_15_lacks(on_phone):
    on_phone.open_game("012")
    on_phone.run(AS_IN_SAFARI_15)
    on_phone.play("344")
    assert "344" in on_phone.file.read_text()
    on_phone.go(tournament(on_phone, "old", CLASS[:4], "--goals", 3))
    on_phone.run(AS_IN_SAFARI_15)
    on_phone.tap("#home-1")
    on_phone.tap("#home-1-scores button:last-child")
    assert on_phone.each("output") == ["3:2", "·"]


def test_only_a_browser_that_fails_the_style_sheets_check_is_told_that_it_is_old(at_desk):
    assert "too old" not in at_desk.text("body")
    at_desk.run("""
        const sheet = [...document.styleSheets].find(({href}) => href.endsWith('page.css'));
        sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule instanceof CSSSupportsRule))
    """)
    assert "They need iOS or Safari 15, Chrome 88 or Firefox 91" in at_desk.text("body")
