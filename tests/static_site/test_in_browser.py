"""The built site in real browsers. Each start costs seconds, so the tests are few and long."""

import pypdfium2
import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers import EXAMPLES, read
from tests.network import PATIENCE
from tests.static_site.visiting import Host, Visitor

[FIRST_GAME] = read((EXAMPLES / "first-game.xrs").read_text())
MOVES = [move.digits for move in FIRST_GAME.record.game.moves]
GAME = "/games/Ada-Bo.xrs"


@pytest.fixture
def host(built_site):
    with Host(built_site, "www") as running:
        yield running


@pytest.fixture
def visitor(engine, host):
    with engine("browser") as driver:
        yield Visitor(driver, host)


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return " ".join(page.get_textpage().get_text_range() for page in pages)


def recorded(visitor):
    """The moves of the record that the game's page offers."""
    script = "return fetch(location.pathname + '/record').then((answer) => answer.text())"
    [game] = read(visitor.run(script))
    return [move.digits for move in game.record.game.moves]


def test_from_the_address_to_a_game_a_sheet_and_a_tournament(visitor, host):
    visitor.visit()
    visitor.tap("#enter", waits=False)
    visitor.step_in()
    assert visitor.address == "#/"
    visitor.tap("[href$='/new']")
    visitor.type("[name=home]", "Ada")
    visitor.type("[name=away]", "Bo")
    visitor.choose("#field-goals", 1)
    visitor.tap("button.main")
    assert visitor.address == f"#{GAME}"
    assert visitor.run("return top.document.title") == visitor.run("return document.title")
    visitor.play(MOVES[0])
    assert f"Move 1, Ada: {MOVES[0]} is legal." in visitor.text()

    visitor.wait_until_kept()
    host.stop()
    visitor.reload()
    visitor.back()
    assert (visitor.address, visitor.value("[name=home]")) == ("#/new", "Ada")
    visitor.forward()
    visitor.type_moves(*MOVES[1:])
    assert "Ada scores!" in visitor.text()
    assert recorded(visitor) == MOVES

    visitor.go("/print")
    visitor.choose("#field-paper", "a5")
    assert "paper=a5" in visitor.address
    assert visitor.width_to_height("img.paper") == pytest.approx(148 / 210, abs=0.01)
    sheet = pypdfium2.PdfDocument(visitor.download("a.main").read_bytes())
    assert [round(side) for side in sheet[0].get_size()] == [420, 595]

    visitor.go("/tournaments/")
    class_list = host.folder.parent / "class.csv"
    class_list.write_text("Ada\nBo\nCleo\nŁucja\n", "utf-8")
    visitor.type("[type=file]", class_list.resolve())
    visitor.tap("button.main")
    visitor.choose("#field-system", "knockout")
    visitor.choose("#field-goals", 1)
    visitor.tap("button.main")
    assert "Łucja" in text_of(visitor.download("a.main"))
    winners = {visitor.text("#home-1"), visitor.text("#away-2")}
    visitor.tap("#home-1")
    visitor.tap("#away-2")
    visitor.tap("#next")
    assert {visitor.text("#home-1"), visitor.text("#away-1")} == winners
    champion = visitor.text("#away-1")
    visitor.tap("#away-1")
    if visitor.each("#home-2"):
        visitor.tap("#home-2")
    assert visitor.each("td.player")[0] == champion
    assert champion in text_of(visitor.download("[href$='diplomas.pdf']"))
    assert visitor.flaws() == []


def test_two_tabs_share_a_game_and_a_new_version_waits_for_both(visitor, host):
    visitor.start_game("Ada", "Bo")
    visitor.type_moves(MOVES[0])
    visitor.wait_until_kept()
    first_tab = visitor.driver.current_window_handle
    first_version = host.version.name
    host.publish("second")

    second_tab = visitor.open_tab(GAME)
    visitor.type_moves(MOVES[1])
    visitor.wait_until_kept("next")
    visitor.turn_to(first_tab)
    visitor.sees(MOVES[1], "main")
    visitor.type_moves(MOVES[2])
    assert recorded(visitor) == MOVES[:3]
    visitor.hard_reload()  # This brings the new first screen from the host.
    assert visitor.run("return window.version") is None
    assert recorded(visitor) == MOVES[:3]

    visitor.driver.close()
    visitor.turn_to(second_tab)
    visitor.sees(MOVES[2], "main")
    visitor.type_moves(MOVES[3])
    host.stop()
    visitor.reload()
    assert visitor.run("return window.version") == "second"
    assert recorded(visitor) == MOVES[:4]
    assert not any(first_version in name for name in visitor.run("return caches.keys()"))


def test_a_game_outlasts_the_browser_and_half_a_version_is_not_taken(engine, host):
    if not engine.keeps_profile:
        pytest.skip("this browser stores nothing on disk under WebDriver")
    with engine("browser") as driver:
        visitor = Visitor(driver, host)
        visitor.start_game("Ada", "Bo")
        visitor.wait_until_kept()
        host.publish("second")
        (host.version / "late.zip.zst").unlink()
        visitor.run("top.dispatchEvent(new Event('online'))")
        visitor.until(lambda: "/second/late.zip" in " ".join(host.asked))
        visitor.type_moves(*MOVES[:2])
    host.stop()
    with engine("browser") as driver:
        visitor = Visitor(driver, host)
        visitor.visit()
        visitor.step_in()
        visitor.tap("[href$='Ada-Bo.xrs']")
        assert recorded(visitor) == MOVES[:2]
        assert visitor.run("return window.version") is None
        visitor.visit(f"pages{GAME}")  # As "Open in a new tab" asks for it.
        visitor.step_in()
        assert visitor.address == f"#{GAME}"


def test_a_failed_download_is_told_and_tried_again(visitor, host):
    code = host.version / "early.zip.zst"
    hidden = code.rename(code.with_name("hidden"))
    visitor.visit()
    visitor.sees("could not be downloaded", "#first-screen")
    assert "early.zip.zst: 404" in visitor.text("#error")
    hidden.rename(code)
    visitor.tap("#again", waits=False)
    visitor.until(lambda: visitor.each("#starting:not([hidden])") and not visitor.text("#error"))
    visitor.tap("#enter", waits=False)
    visitor.step_in()

    visitor.tap(".languages summary")
    visitor.tap("a[lang=pl]")
    visitor.run("top.history.back()")
    visitor.driver.switch_to.default_content()
    visitor.until(lambda: visitor.each("#first-screen", "hidden") == [False])
    visitor.reload()
    languages = "return [top, self].map((view) => view.document.documentElement.lang)"
    assert visitor.run(languages) == ["pl", "pl"]


def test_a_stopped_service_worker_and_full_storage_lose_nothing(visitor, host):
    if not hasattr(visitor.driver, "order"):
        pytest.skip("only Chromium stops a service worker and sets a quota")
    order = visitor.driver.order
    visitor.go("/")
    visitor.wait_until_kept()
    origin = visitor.run("return location.origin")
    order("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
    visitor.start_game("Ada", "Bo")
    assert "That was not saved" in visitor.text("#alert")
    assert visitor.address == "#/new"

    order("Storage.overrideQuotaForOrigin", origin=origin)
    visitor.tap("button.main")
    assert visitor.address == f"#{GAME}"  # The refused game has not taken the name.
    notice = "return top.document.querySelector('#not-lasting:not([hidden])')?.innerText"
    assert "does not promise to keep" in visitor.until(lambda: visitor.run(notice))

    order("ServiceWorker.enable")
    order("ServiceWorker.stopAllWorkers")
    visitor.type_moves(MOVES[0])
    assert recorded(visitor) == MOVES[:1]

    assert visitor.run(notice) is None  # It has made way for the verdict.
    visitor.go("/")
    visitor.tap(".languages summary")
    visitor.tap("a[lang=pl]")
    visitor.until(lambda: "nie gwarantuje" in visitor.run(notice))


def test_each_obstacle_is_named_and_the_pdfs_stay(visitor, host):
    if not hasattr(visitor.driver, "order"):
        pytest.skip("only Chromium runs a script before the page's own")

    def is_told(words, mock=""):
        script = visitor.driver.order("Page.addScriptToEvaluateOnNewDocument", source=mock)
        visitor.driver.get("about:blank")
        visitor.visit("#/new")
        visitor.sees(words, "[role=alert] p:not([hidden])")
        visitor.driver.order("Page.removeScriptToEvaluateOnNewDocument", **script)
        return visitor.find("[href$='a4.pdf']").is_displayed()

    script = host.version / "scripts" / "frame.js"
    hidden = script.rename(script.with_name("hidden"))
    assert is_told("could not be downloaded")
    hidden.rename(script)
    (host.version / "pyodide" / "pyodide.asm.wasm").write_text("Of a later standard.")
    assert is_told("did not start")
    assert is_told("https://", "Object.defineProperty(window, 'isSecureContext', {value: false})")
    assert is_told("too old for", "delete WebAssembly.Tag")
    refusal = "caches.open = () => Promise.reject(new DOMException('', 'SecurityError'))"
    assert is_told("store nothing", refusal)


def test_without_a_web_address_the_first_screen_says_why(browser, built_site):
    browser.get((built_site / "index.html").as_uri())
    WebDriverWait(browser, PATIENCE).until(lambda _: browser.find_element("id", "needs-https").text)
    first_screen = browser.find_element("id", "first-screen").text
    assert "needs an address that starts with https://" in first_screen
    assert "PDF · A4" in first_screen
    assert not browser.find_element("id", "enter").is_displayed()
