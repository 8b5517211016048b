"""The zip and the link, with Python in the browser.

Most steps act from the outer page, since WebKit's driver loses the frame when its page changes.
"""

from pathlib import Path

from tests.helpers import ROOT
from tests.static_site.visiting import Host, Visitor
from tests.web.test_keeping import SAMPLE, unzipped
from tests.web.visiting import BYTES_AT

IN_FRAME = "frames[0].document.querySelector(arguments[0])"


def test_a_zip_comes_in_and_its_game_travels_as_a_link(engine, built_site):
    Path("browser").mkdir()
    with Host(built_site, "host") as host, engine(Path("browser").resolve()) as browser:
        visitor = Visitor(browser, host)

        def text(selector):
            return visitor.until(lambda: visitor.run(f"return {IN_FRAME}?.textContent", selector))

        def press(selector):
            text(selector)
            visitor.until(lambda: visitor.run("return frames[0].document.readyState == 'complete'"))
            visitor.run(f"{IN_FRAME}.click()", selector)

        visitor.go("/keep")
        visitor.type("[type=file]", ROOT / "tests/samples/everything.zip")
        browser.switch_to.default_content()
        press("#open")
        assert "This tournament was added." in text("#verdict")
        saved = visitor.run(BYTES_AT, f"{host.address}pages/keep/xrsoccer.zip")
        assert unzipped(bytes(saved)) == unzipped(SAMPLE)

        press("#verdict li:last-child a")
        press("#share")
        link = text("#link")
        assert link.startswith(f"{host.address}#game=")

        browser.get(link[:-9])
        assert "This link was cut short" in text("#fault")
        browser.get(link)
        assert text("h1 button") == "Play on"
        press("h1 button")
        visitor.until(lambda: visitor.address == "#/games/%C5%81ucja-Bo.xrs")
        visitor.run("history.back()")
        assert text("h1 button") == "Play on"
