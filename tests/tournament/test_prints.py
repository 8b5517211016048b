"""The pages of a tournament, and their renewal."""

import errno
from dataclasses import replace
from pathlib import Path

import pytest

from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes, notices, progress
from xrsoccer_paper.tournament.model import Entry, Outcome, Seats, Settings
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.tournament.renewal import renew_pdfs

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"]
HOME_WINS = Outcome(Score(1, 0), "home")
AWAY_WINS = Outcome(Score(0, 1), "away")


def drawn(names=NAMES[:4], **settings):
    return changes.draw_next(changes.new_tournament(Settings(**settings), names)).tournament


def many(count):
    return [f"Player {number:03}" for number in range(count)]


def entered(cup, table, outcome, round=0):
    draw = cup.draws[round - 1].id
    return changes.enter_result(cup, draw, table, "organiser", Entry(outcome, 1)).tournament


def by_name(home, away):
    return HOME_WINS if home < away else AWAY_WINS


def narrowly(home, away):
    return Outcome(Score(11, 10), "home") if home < away else Outcome(Score(10, 11), "away")


def played(cup, decide=by_name):
    for table in cup.draws[-1].tables:
        if table.outcome is None:
            cup = entered(cup, table.number, decide(cup.names[table.home], cup.names[table.away]))
    return cup


def played_out(cup, decide=by_name):
    cup = played(cup, decide)
    while not progress.is_finished(cup):
        cup = played(changes.draw_next(cup).tournament, decide)
    return cup


def pages_of(document):
    [data] = document.files("pdf")
    Path("a.pdf").write_bytes(data)
    return read_pdf("a.pdf")


def wall_text(cup):
    [page] = pages_of(Printer(cup.settings).standings(cup))
    return page.text


def renewed(cup):
    return renew_pdfs(".", cup).written


def pdfs():
    return sorted(path.name for path in Path().glob("*.pdf"))


def test_what_the_pages_say():
    cup = played_out(drawn(NAMES[:5], system="all-play-all", title="4c"))
    renew_pdfs(".", cup)
    seats, *sheets, rules = read_pdf("round-1.pdf")
    *games, bye = cup.draws[0].tables
    for sheet, table in zip(sheets, games, strict=True):
        home, away = cup.names[table.home], cup.names[table.away]
        assert home in sheet.text and away in sheet.text
        assert f"{home} {table.number} Home {away}" in seats.text
        assert f"{away} {table.number} Away {home}" in seats.text
    assert f"{cup.names[bye.home]} – Bye" in seats.text and "yellow" in rules.text
    _, standings, *sheets = read_pdf("round-2.pdf")
    assert "after round 1" in standings.text and len(sheets) == 2
    [wall] = read_pdf("standings.pdf")
    assert wall.text.count("+1:0") == wall.text.count("–0:1") == 10
    assert "Final standings" in wall.text and "4c" in wall.text
    places = ["First place", "Second place", "Third place", *["For taking part"] * 2]
    for page, name, place in zip(read_pdf("diplomas.pdf"), NAMES[:5], places, strict=True):
        assert f"Diploma {name} {place} 4c" in page.text


def test_a_table_has_the_figures_of_its_system():
    swiss = wall_text(played_out(drawn(rounds=3)))
    assert "Won Bh SB Goals" in swiss and "2 Bo +1:0 –0:1 +1:0 2 4 1 2:1" in swiss
    league = wall_text(played_out(drawn(system="all-play-all")))
    assert "Won SB Goals" in league and "1 Ada +1:0 +1:0 +1:0 3 3 3:0" in league
    assert "Buchholz" in swiss and "Buchholz" not in league


def in_a_circle(home, away):
    """Ada beats Bo, who beats Cleo, who beats Ada. All three beat Dev."""
    if {home, away} == {"Ada", "Cleo"}:
        return by_name(away, home)
    return by_name(home, away)


def test_wins_among_those_level_are_shown_where_there_are_any():
    text = wall_text(played_out(drawn(system="all-play-all"), in_a_circle))
    assert "Won SB H2H Goals" in text and "H2H: wins among those still level." in text
    assert text.count("2 2 1 2:1") == 3


def test_a_resignation_and_a_forfeit_have_no_score():
    cup = entered(drawn(), 1, Outcome(Score(), "away", "resignation"))
    cup = entered(cup, 2, Outcome(Score(), "home", "forfeit"))
    first, second = ([cup.names[player] for player in t.players] for t in cup.draws[0].tables)
    text = wall_text(cup)
    assert f"{first[0]} –R 0" in text and f"{first[1]} +R 1" in text
    assert f"{second[0]} + 1" in text and f"{second[1]} – 0" in text
    assert "No score: a bye or a forfeit. R: by resignation." in text
    assert "resignation" not in wall_text(played(drawn()))


def test_a_lot_is_announced_on_the_wall_and_with_the_final():
    cup = played_out(drawn(system="all-play-all", final=2), in_a_circle)
    lot = str(notices.lot(cup))
    assert "lot" in lot and lot in wall_text(cup)
    renew_pdfs(".", cup)
    assert lot in read_pdf("round-4.pdf")[1].text
    assert lot not in read_pdf("round-3.pdf")[1].text


def test_a_game_that_an_absent_player_forfeits_has_no_sheet():
    cup = played(drawn(system="all-play-all"))
    cup = changes.draw_next(changes.mark_absent(cup, 1, True).tournament).tournament
    _, _, sheet = pages_of(Printer(cup.settings).round(cup))
    assert "Ada" not in sheet.text


def test_only_what_is_out_of_date_is_renewed():
    cup = drawn(NAMES)
    assert renewed(cup) == ["round-1.pdf", "standings.pdf"]
    assert renewed(cup) == []
    cup = played(cup)
    assert renewed(cup) == ["standings.pdf"]
    cup = changes.draw_next(changes.add_player(cup, "Gus").tournament).tournament
    assert renewed(cup) == ["round-2.pdf", "standings.pdf"]
    cup = entered(cup, 1, Outcome(Score(3, 2), "home"), round=1)
    assert renewed(cup) == ["round-2.pdf", "standings.pdf"]
    Path("round-1.pdf").unlink()
    assert renewed(cup) == ["round-1.pdf"]


def test_a_round_follows_seats_changed_by_hand():
    cup = drawn()
    renewed(cup)
    [draw] = cup.draws
    home, away = draw.tables[0].players
    cup = changes.reseat(cup, draw.id, {1: Seats(away, home)}).tournament
    assert renewed(cup) == ["round-1.pdf"]
    assert f"{cup.names[away]} 1 Home" in read_pdf("round-1.pdf")[0].text


@pytest.mark.parametrize("look", [{"title": "4c"}, {"language": "pl"}, {"paper": "a5"}])
def test_a_new_look_renews_everything(look):
    cup = played(drawn(NAMES[:2]))
    everything = renewed(cup)
    assert everything == ["round-1.pdf", "standings.pdf", "diplomas.pdf"]
    assert renewed(replace(cup, settings=replace(cup.settings, **look))) == everything


def test_diplomas_follow_a_name_and_go_with_the_last_round():
    cup = played_out(drawn())
    renewed(cup)
    cup = changes.rename(cup, 1, "Ida").tournament
    renewed(cup)
    assert "Ida First place" in read_pdf("diplomas.pdf")[0].text
    renewed(changes.back_to(cup, 1).tournament)
    assert pdfs() == ["round-1.pdf", "standings.pdf"]


def test_a_pdf_of_someone_else_is_neither_replaced_nor_deleted():
    for name in ("standings.pdf", "diplomas.pdf", "round-7.pdf"):
        Path(name).write_bytes(b"%PDF- mine")
    written, [notice] = renew_pdfs(".", drawn())
    assert written == ["round-1.pdf"]
    assert str(notice).startswith("standings.pdf was not made by this tournament")
    for name in ("standings.pdf", "diplomas.pdf", "round-7.pdf"):
        assert Path(name).read_bytes() == b"%PDF- mine"


def test_a_name_that_the_font_cannot_set_is_named_before_and_with_round_1():
    undrawn = changes.new_tournament(Settings(), ["Żaneta", "Олег", "李明"])
    [notice] = Printer(undrawn.settings).font_notices(undrawn)
    assert str(notice).startswith('The font cannot set "李明". Before you print')
    _, said = renew_pdfs(".", changes.draw_next(undrawn).tournament)
    assert list(map(str, said)) == [str(notice)]
    assert Printer(Settings()).font_notices(drawn()) == []


def test_a_pdf_that_cannot_be_written_is_named(monkeypatch):
    def full_disk(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    written, [notice, _] = renew_pdfs(Path.cwd(), drawn())
    assert written == []
    assert str(notice).startswith("round-1.pdf could not be brought up to date: no space left")


@pytest.mark.parametrize(
    ("look", "said"), [({"font": "gone.ttf"}, "gone.ttf"), ({"paper": "a6"}, "a5 or larger")]
)
def test_a_look_that_cannot_be_printed_holds_nothing_up(look, said):
    cup = drawn(**look)
    with pytest.raises(Fault):
        Printer(cup.settings)
    written, [notice] = renew_pdfs(".", cup)
    assert written == [] and said in str(notice)


@pytest.mark.parametrize(("paper", "language"), [("a4", "pl"), ("a5", "de"), ("letter", "en")])
def test_every_kind_of_page_is_fit_to_print(paper, language):
    names = [*many(26), "Maria Konstantynopolitańczykiewiczówna-Lee"]
    title = "The spring cup of class 4c " * 3
    cup = played_out(drawn(names, paper=paper, language=language, final=4, title=title), narrowly)
    printer = Printer(cup.settings)
    first = pages_of(printer.round(cup.after(1)))
    diplomas = pages_of(printer.diplomas(cup))
    pages = [first[0], first[-1], diplomas[0], diplomas[-1], *pages_of(printer.round(cup))]
    for page in [*pages, *pages_of(printer.standings(cup))]:
        assert_fit_to_print(page)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rounds", [5, 8, 20])
def test_no_head_or_figure_is_cut_on_small_paper(language, rounds):
    names = [*NAMES[:4], *(f"Z{number}" for number in range(rounds - 3))]
    cup = drawn(names, system="all-play-all", rounds=rounds, paper="a5", language=language)
    cup = played_out(cup, narrowly)
    assert Printer(cup.settings).standings(cup).all_warnings() == []


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize(
    ("count", "system", "rounds"), [(300, "swiss", 1), (31, "all-play-all", 30)]
)
def test_large_standings_are_whole_and_fit_to_print(paper, count, system, rounds):
    cup = played_out(drawn(many(count), system=system, rounds=rounds, paper=paper))
    pages = pages_of(Printer(cup.settings).standings(cup))
    text = " ".join(page.text for page in pages)
    assert all(name in text for name in many(count))
    assert text.count("+") == (count + 1) // 2 * rounds + len(pages)  # One is in the key.
    for page in (pages[0], pages[-1]):
        assert_fit_to_print(page)


def test_everyone_of_300_has_a_seat_and_a_sheet():
    cup = drawn(many(300))
    pages = pages_of(Printer(cup.settings).round(cup))
    text = " ".join(page.text for page in pages[:-151])
    assert {text.count(name) for name in many(300)} == {2}
    assert cup.names[cup.draws[0].tables[-1].away] in pages[-2].text
    assert_fit_to_print(pages[0])
