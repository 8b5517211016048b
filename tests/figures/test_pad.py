"""Sheets for many pairs: what tells them apart, and what they share."""

from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.figures.sheets.pad import sheets
from xrsoccer_paper.figures.sheets.parts import SheetRequest
from xrsoccer_paper.figures.templates import SHEETS, load_template
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.record import Record

BLANK = SheetRequest(Record.new(Rules(goals=1)))


def pairs(count):
    return [
        BLANK._replace(home=f"Ada{n}", away=f"Bo{n}", round="3", table=str(n))
        for n in range(1, count + 1)
    ]


def write(template, orders, per_page=1, repeats=1, paper="a4"):
    style = load_template(template, SHEETS, Typeface(), english())
    document = sheets([style], orders, PAPERS[paper], per_page, repeats)
    assert document.all_warnings() == []
    Path("pad.pdf").write_bytes(document.files("pdf")[0])
    return Path("pad.pdf")


@pytest.mark.parametrize("template", ["match", "plain", "pocket", "scoresheet"])
def test_each_sheet_has_its_own_names_round_and_table(template):
    first, second = read_pdf(write(template, pairs(2)))
    assert all(text in second.text for text in ("Round 3 · Table 2", "Ada2", "Bo2"))
    assert "Round 3 · Table 1" in first.text and "Ada2" not in first.text
    assert_fit_to_print(second)
    [alone] = read_pdf(write(template, pairs(2)[1:]))
    assert (sorted(second.texts), second.outlines) == (sorted(alone.texts), alone.outlines)


def test_only_what_is_given_is_shown():
    orders = [BLANK._replace(table="7"), BLANK._replace(round="2"), BLANK]
    table, round, neither = (page.text for page in read_pdf(write("plain", orders)))
    assert "Table 7" in table and "Round" not in table
    assert "Round 2" in round and "Table" not in round
    assert "Round" not in neither and "Table" not in neither


def test_spare_cells_have_no_round_or_table():
    [page] = read_pdf(write("pocket", pairs(3), per_page=4))
    assert [page.text.count(word) for word in ("HOME’S GATE", "Round", "Table")] == [4, 3, 3]
    assert_fit_to_print(page)


def test_what_named_sheets_share_is_stored_once():
    assert write("match", pairs(20)).read_bytes().count(b"/Subtype /Form") == 1
    pages = read_pdf(write("match", pairs(2), repeats=2))
    assert ["Ada2" in page.text for page in pages] == [False, True, False, True]
    assert all("HOW TO PLAY" in page.text for page in pages)


def score_sheet(*args):
    run("sheet", "--template", "scoresheet", *args)
    return [text.text for text in read_pdf("pitch.pdf")[0].texts]


def test_the_score_sheet_shows_who_moved_also_after_an_own_goal():
    Path("game.xrs").write_text("444 444 444 222")
    texts = score_sheet("--from", "game.xrs")
    assert [text for text in texts if text in ("H", "A")] == ["H", "A", "H", "H"]
    assert texts[texts.index("Result") + 1] == ":"


def test_the_score_sheet_shows_the_result_of_a_game_that_is_over():
    Path("game.xrs").write_text("444 444 444")
    texts = score_sheet("--from", "game.xrs", "--goals", 1)
    assert texts[texts.index("Result") + 1] == "0:1"


def balls_written(page):
    return [text.text for text in page.texts if text.text in NAMES]


def test_a_long_game_carries_on_in_the_next_page_of_the_score_sheet():
    game = EXAMPLES / "full-game.xrs"
    run("sheet", "--template", "scoresheet", "--paper", "a5", "--from", game, "--upto", 60)
    first, second, *later = map(balls_written, read_pdf("pitch.pdf"))
    run("sheet", "--template", "scoresheet", "--paper", "a3", "--from", game, "--upto", 60)
    on_one_page = balls_written(read_pdf("pitch.pdf")[0])
    assert len(on_one_page) == 60
    assert second and first + second == on_one_page and not any(later)


@pytest.mark.parametrize(
    ("paper", "headings"),
    [("a4", ["Move", "Yellow", "Carry", "Goal", "Win"]), ("a5", ["Carry", "Goal", "Win"])],
)
def test_on_small_paper_a_qr_code_takes_the_room_of_the_first_two_rules(paper, headings):
    order = BLANK._replace(link="http://192.0.2.1/table/1")
    [page] = read_pdf(write("match", [order], paper=paper))
    every_heading = ("Move", "Yellow", "Carry", "Goal", "Win")
    assert [text.text for text in page.texts if text.text in every_heading] == headings
