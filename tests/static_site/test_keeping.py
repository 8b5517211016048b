"""The zip and the link, with Python in the browser."""

from pathlib import Path

from tests.helpers import ROOT
from tests.static_site.visiting import Host, Visitor
from tests.web.test_keeping import SAMPLE, unzipped


def test_a_zip_comes_in_and_its_game_travels_as_a_link(engine, built_site):
    Path("browser").mkdir()
    with Host(built_site, "host") as host, engine(Path("browser").resolve()) as browser:
        visitor = Visitor(browser, host)
        visitor.go("/keep")
        visitor.type("[type=file]", ROOT / "tests/samples/everything.zip")
        visitor.tap("#open")
        visitor.sees("Spring-cup This tournament was added.")
        visitor.reload()
        assert unzipped(visitor.download("#save").read_bytes()) == unzipped(SAMPLE)

        visitor.go("/games/Łucja-Bo.xrs")
        visitor.tap("#share")
        link = visitor.until(lambda: visitor.each("#link", "value"))[0]
        assert link.startswith(f"{host.address}#game=")
        visitor.go("/games/Łucja-Bo.xrs")
        visitor.play("444")

        visitor.go(link.partition("#")[2])
        visitor.sees("Łucja – Bo", "h1")
        visitor.tap("h1 button")
        visitor.until(lambda: visitor.each("#share"))
        visitor.settle()
        assert visitor.address == "#/games/%C5%81ucja-Bo-2.xrs"
        visitor.back()
        visitor.sees("Play on", "h1")
        visitor.forward()
        visitor.reload()
        assert visitor.address == "#/games/%C5%81ucja-Bo-2.xrs"
        visitor.back()
        visitor.sees("Play on", "h1")
        visitor.go(link.partition("#")[2][:-9])
        visitor.sees("This link was cut short", "#fault")
