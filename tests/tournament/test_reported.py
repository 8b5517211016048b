"""Tournaments of format 1 that once went wrong."""

import shutil

import pypdfium2

from tests.helpers import CASES, words
from tests.tournament.folders import contents, said, seated, step, type_scores
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import TournamentFolder


def open_case(name):
    shutil.copytree(CASES / "tournaments" / name, "cup")


def ranks(state):
    return {row["player"]: row["rank"] for row in state["standings"]}


def pairs(state):
    return [{table["home"], table["away"]} for table in state["tables"]]


def pages(name):
    document = pypdfium2.PdfDocument(contents()[name])
    return [words(page.get_textpage().get_text_range()) for page in document]


def test_having_played_a_leaver_costs_nothing():
    open_case("dropout-in-all-play-all")
    rank = ranks(step())
    assert rank["Ash"] <= min(rank["Birch"], rank["Cedar"])
    assert rank["Elm"] == 4


def test_a_final_does_not_reorder_those_who_missed_it():
    open_case("final-reorders-the-rest")
    state = step()
    assert state["finished"]
    assert (ranks(state)["Elm"], ranks(state)["Maple"]) == (5, 6)


def test_a_corrected_winner_plays_the_final():
    open_case("knockout-winner-corrected")
    before = contents()
    assert "Round 2 was drawn again" in said()
    assert pairs(step()) == [{"Ash", "Cedar"}, {"Birch", "Elm"}]
    assert contents()["round-2.xlsx.bak"] == before["round-2.xlsx"]


def test_the_pdf_follows_pairs_that_were_changed_by_hand():
    open_case("pairs-changed-by-hand")
    before = contents()
    assert pairs(step())[0] == {"Ash", "Cedar"}
    assert contents()["round-1.pdf"] != before["round-1.pdf"]
    sheets = [page for page in pages("round-1.pdf") if "Ash" in page and "Hazel" not in page]
    assert ["Cedar" in sheet for sheet in sheets] == [True]


def test_a_deleted_semi_final_is_named_and_crowns_nobody():
    open_case("row-deleted")
    assert "round-2.xlsx has no row for table 2 (Maple against Ash)" in said()
    state = step()
    assert (state["finished"], state["round"], state["missing"]) == (False, 2, [2])
    assert "diplomas.pdf" not in contents()


def test_a_small_swiss_needs_no_rematch():
    open_case("swiss-dead-end")
    third = step()
    type_scores(3)
    fourth = step()
    assert (third["round"], fourth["round"]) == (3, 4)
    earlier = ["Elm Hazel", "Cedar Ash", "Fir Birch", "Ash Elm", "Hazel Fir", "Birch Cedar"]
    games = [*map(str.split, earlier), *pairs(third), *pairs(fourth)]
    assert len(set(map(frozenset, games))) == 12


def test_a_lot_at_the_cut_is_announced():
    open_case("tie-at-the-cut")
    assert "a lot chose Cedar over Birch" in said()
    assert "a lot chose Cedar over Birch" in " ".join(pages("standings.pdf"))


def test_a_workbook_with_formulas_checkboxes_and_a_total_is_read_and_never_written():
    open_case("own-workbook")
    before = contents()["players.xlsx"]
    assert seated(step()) == ["Ash", "Birch", "Cedar", "Larch"]
    folder = TournamentFolder("cup")
    folder.step(lambda own: changes.mark_absent(own, own.players[0].id, True))
    folder.step(lambda own: changes.add_player(own, "Oak"))
    assert contents()["players.xlsx"] == before
