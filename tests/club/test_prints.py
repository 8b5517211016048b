"""The pages of a tournament."""

from pathlib import Path

import pytest

from tests.club.folders import NAMES, begin, play_out
from tests.club.test_systems import by_name, new, played_out, with_round
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.club.prints import Printer


def pages_of(document):
    [data] = document.files("pdf")
    Path("a.pdf").write_bytes(data)
    return read_pdf("a.pdf")


def test_what_the_pages_say():
    first, *_ = play_out(begin("--system", "all-play-all", "--title", "4c", names=NAMES[:5]))
    seats, *sheets, rules = read_pdf("cup/round-1.pdf")
    for sheet, table in zip(sheets, first["tables"][:2], strict=True):
        home, away, number = table["home"], table["away"], table["table"]
        assert home in sheet.text and away in sheet.text
        assert f"{home} {number} Home {away}" in seats.text
        assert f"{away} {number} Away {home}" in seats.text
    assert f"{first['tables'][2]['home']} – Bye" in seats.text and "yellow" in rules.text
    _, standings, *sheets = read_pdf("cup/round-2.pdf")
    assert "after round 1" in standings.text and len(sheets) == 2
    [wall] = read_pdf("cup/standings.pdf")
    assert wall.text.count("+1:0") == wall.text.count("–0:1") == 10
    assert all(word in wall.text for word in ("Final standings", "4c", "Buchholz"))
    places = ["First place", "Second place", "Third place", *["For taking part"] * 2]
    for page, name, place in zip(read_pdf("cup/diplomas.pdf"), NAMES[:5], places, strict=True):
        assert f"Diploma {name} {place} 4c" in page.text


@pytest.mark.parametrize(("paper", "language"), [("a4", "pl"), ("a5", "de"), ("letter", "en")])
def test_every_kind_of_page_is_fit_to_print(paper, language):
    state = new(
        27, paper=paper, language=language, final=4, title="The spring cup of class 4c " * 3
    )
    state = state._replace(
        players=[*state.players[1:], "Maria Konstantynopolitańczykiewiczówna-Lee"]
    )
    state = played_out(state, lambda *names: [(10, 11), (11, 10)][by_name(*names)[0]])
    printer = Printer(state.settings)
    first, diplomas = pages_of(printer.round(state.after(1))), pages_of(printer.diplomas(state))
    pages = [first[0], first[-1], diplomas[0], diplomas[-1], *pages_of(printer.round(state))]
    for page in [*pages, *pages_of(printer.standings(state))]:
        assert_fit_to_print(page)


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize(
    ("count", "system", "rounds"), [(300, "swiss", 1), (31, "all-play-all", 30)]
)
def test_large_standings_are_whole_and_fit_to_print(paper, count, system, rounds):
    state = played_out(new(count, system=system, rounds=rounds, paper=paper))
    pages = pages_of(Printer(state.settings).standings(state))
    text = " ".join(page.text for page in pages)
    assert all(name in text for name in state.players)
    assert text.count("+") == (count + 1) // 2 * rounds + len(pages)  # One is in the key.
    for page in (pages[0], pages[-1]):
        assert_fit_to_print(page)


def test_everyone_of_300_has_a_seat_and_a_sheet():
    state = with_round(new(300), by_name)
    pages = pages_of(Printer(state.settings).round(state))
    text = " ".join(page.text for page in pages[:-151])
    assert {text.count(name) for name in state.players} == {2}
    assert state.tables[-1].away in pages[-2].text
    assert_fit_to_print(pages[0])
