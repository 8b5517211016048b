"""The workbooks are forms: what is taken from them, and when they are written."""

import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

from tests.tournament.folders import NAMES, begin, contents, edit, rows, said, step, type_scores
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.spreadsheets.forms import read_round_form
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.tournament.forms.rows import outcome_of
from xrsoccer_paper.tournament.model import Entry

CUP = TournamentFolder("cup")
PLAYERS = "players.xlsx"
ROUND = "round-1.xlsx"


@pytest.fixture
def swiss():
    begin(names=NAMES[:6])


def desk(change=None):
    """Returns what the desk says."""
    return " ".join(map(str, CUP.step(change, with_pdfs=False).notices))


def tap(table, home, away, source="organiser"):
    entry = Entry(outcome_of(Score(home, away)), 1.0)
    return desk(lambda own: changes.enter_result(own, own.draws[-1].id, table, source, entry))


def scores(round=1):
    desk()
    tables = CUP.stored().draws[round - 1].tables
    return [table.outcome and tuple(table.outcome.score) for table in tables]


def seats(round=1):
    stored = CUP.stored()
    tables = stored.draws[round - 1].tables
    return [[stored.names[player] for player in table.players] for table in tables]


def players():
    desk()
    return [player.name + "*" * player.is_absent for player in CUP.stored().players]


class Window:
    """A workbook that stays open in a spreadsheet program."""

    def __init__(self, name):
        self.path = Path("cup", name)
        self.book = openpyxl.load_workbook(self.path)
        self.sheet = self.book.active

    def save(self, **cells):
        for cell, value in cells.items():
            self.sheet[cell] = value
        self.book.save(self.path)

    def reverse(self):
        values = list(self.sheet.values)[1:]
        self.sheet.delete_rows(2, len(values))
        for row in reversed(values):
            self.sheet.append(row)


def test_between_the_workbook_and_the_desk_the_later_entry_stands(swiss):
    edit(ROUND, E2=1, F2=0)
    tap(1, 0, 2)
    assert scores() == [(0, 2), None, None]
    edit(ROUND, E2=3)
    assert scores() == [(3, 0), None, None]


def test_a_workbook_carries_its_draw_and_revision(swiss):
    draw = CUP.stored().draws[0].id
    assert read_round_form(contents()[ROUND]).stamp == (draw, 1)
    tap(1, 1, 0)
    assert read_round_form(contents()[ROUND]).stamp == (draw, 2)


def test_an_old_copy_is_compared_with_its_own_revision(swiss):
    tap(1, 1, 0)
    window = Window(ROUND)
    tap(1, 0, 1)
    tap(2, 2, 0)
    window.save(E4=0, F4=3)
    assert scores() == [(0, 1), (2, 0), (0, 3)]


def test_a_second_save_is_compared_with_the_last_reading(swiss):
    window = Window(ROUND)
    window.save(E2=1, F2=0)
    tap(1, 0, 1)
    window.save(E3=2, F3=0)
    assert scores() == [(0, 1), (2, 0), None]


def test_an_old_copy_of_the_list_undoes_nothing(swiss):
    window = Window(PLAYERS)
    desk(lambda own: changes.rename(own, own.players[0].id, "Adele"))
    desk(lambda own: changes.mark_absent(own, own.players[1].id, True))
    desk(lambda own: changes.add_player(own, "Gus"))
    step("--remove", "Fay")
    window.save(B2="x")
    assert players() == ["Adele*", "Bo*", "Cleo", "Dev", "Eli", "Gus"]
    assert "players.xlsx does not show what counts for Adele, Bo and Fay." in desk()


def test_an_old_name_still_counts_when_a_newcomer_has_taken_it(swiss):
    window = Window(ROUND)
    name = seats()[0][0]
    step("--rename", name, "Zoe")
    desk(lambda own: changes.add_player(own, name))
    window.save(E2=1, F2=0)
    assert scores() == [(1, 0), None, None]
    assert seats()[0][0] == "Zoe"


def test_a_copy_from_a_discarded_draw_is_reported_and_not_taken(swiss):
    window = Window(ROUND)
    step("--redraw")
    window.save(E2=1, F2=0)
    saved = contents()[ROUND]
    CUP.quiet_step()  # The projector comes first.
    assert "saved from a draw that no longer counts" in desk()
    assert scores() == [None] * 3
    assert contents()["round-1.xlsx.2.bak"] == saved
    assert rows(ROUND)[1][4:] == [None, None]
    assert desk() == ""


def test_a_workbook_is_renewed_while_it_is_as_we_wrote_it(swiss):
    assert tap(2, 0, 1) == ""
    step("--rename", seats()[1][0], "Zoe")
    assert rows(ROUND)[2] == [1, 2, "Zoe", seats()[1][1], 0, 1]
    assert ["Zoe", None] in rows(PLAYERS)
    before = contents()
    step()
    assert contents() == before


def test_a_saved_workbook_is_never_written_and_is_said_to_be_behind(swiss):
    edit(ROUND, H1="my notes")
    saved = contents()[ROUND]
    tap(1, 1, 0)
    assert "round-1.xlsx does not show what counts at tables 1 and 3." in tap(3, 1, 0, "report")
    assert contents()[ROUND] == saved
    edit(ROUND, E2=1, F2=0, E4=1, F4=0)
    assert "does not show" not in desk()


@pytest.mark.parametrize("mark", ["~$round-1.xlsx", ".~lock.round-1.xlsx#"])
def test_an_open_workbook_is_renewed_once_it_is_closed(swiss, mark):
    Path("cup", mark).touch()
    assert "does not show what counts at table 1" in tap(1, 1, 0)
    assert rows(ROUND)[1][4:] == [None, None]
    Path("cup", mark).unlink()
    assert desk() == ""
    assert rows(ROUND)[1][4:] == [1, 0]


def test_a_new_draw_gets_a_new_workbook_and_the_old_one_is_kept(swiss):
    edit(ROUND, H1="my notes")
    edit(PLAYERS, A8="Gus")
    saved = contents()[ROUND]
    assert "no longer counts" not in said("--redraw")
    assert contents()["round-1.xlsx.bak"] == saved
    assert len(rows(ROUND)) == 5


def test_going_back_keeps_the_later_workbooks_as_copies(swiss):
    type_scores(1)
    step()
    second = contents()["round-2.xlsx"]
    step("--back-to", 1)
    assert "round-2.xlsx" not in contents()
    assert contents()["round-2.xlsx.bak"] == second


def test_a_deleted_row_is_reported_and_loses_nothing(swiss):
    window = Window(ROUND)
    window.save(E2=1, F2=0)
    desk()
    window.sheet.delete_rows(2)
    window.save()
    assert "has no row for table 1 ({} against {})".format(*seats()[0]) in desk()
    assert scores() == [(1, 0), None, None]
    edit(PLAYERS, A3=None)
    assert "no row for these players, who still take part: Bo." in desk()
    assert players() == NAMES[:6]


def test_a_deleted_workbook_comes_back(swiss):
    edit(ROUND, E2=1, F2=0)
    edit(PLAYERS, B2="x")
    desk()
    before = [rows(ROUND), rows(PLAYERS)]
    Path("cup", ROUND).unlink()
    Path("cup", PLAYERS).unlink()
    assert CUP.step(with_pdfs=False).written == [PLAYERS, ROUND]
    assert [rows(ROUND), rows(PLAYERS)] == before


def test_sorting_changes_nothing(swiss):
    edit(ROUND, E2=1, F2=0)
    edit(PLAYERS, B2="x")
    tap(1, 0, 1)
    before = CUP.stored()
    for window in map(Window, (ROUND, PLAYERS)):
        window.reverse()
        window.save()
    desk()
    assert CUP.stored() == before


def test_a_score_counts_only_for_the_names_on_its_row(swiss):
    before = seats()
    edit(ROUND, C2="Quentin", E2=1, F2=0)
    assert 'round-1.xlsx, row 2: "Quentin" is not one of the players' in desk()
    assert (scores(), seats()) == ([None] * 3, before)


def test_a_stand_in_counts_once_they_are_on_the_list(swiss):
    edit(ROUND, C2="Quentin", E2=1, F2=0)
    desk()
    edit(PLAYERS, A8="Quentin")
    assert scores() == [(1, 0), None, None]
    assert seats()[0][0] == "Quentin"


def test_an_unknown_name_in_the_row_of_one_that_is_gone_is_a_rename(swiss):
    edit(PLAYERS, A3="Quentin")
    notice = desk()
    assert notice.index("Bo") < notice.index("Quentin")
    assert players() == ["Ada", "Quentin", "Cleo", "Dev", "Eli", "Fay"]
    assert CUP.stored().players[1].former_names == ("Bo",)


def test_a_spelling_may_be_mended_in_the_round(swiss):
    name = seats()[0][0]
    edit(ROUND, C2=name + "h", E2=1, F2=0)
    assert name + "h" in desk()
    assert scores() == [(1, 0), None, None]
    assert set(players()) ^ set(NAMES[:6]) == {name, name + "h"}


def test_an_unknown_name_in_another_row_is_a_newcomer(swiss):
    edit(PLAYERS, A3=None, A8="Bob")
    assert players() == [*NAMES[:6], "Bob"]


def test_several_names_typed_over_are_renames_only_if_they_are_alike(swiss):
    edit(PLAYERS, A2="Adah", A3="Cleo B", A4="Bo A")
    assert players() == ["Adah", *NAMES[1:6], "Cleo B", "Bo A"]


def test_a_name_twice_on_the_list_is_named(swiss):
    edit(PLAYERS, A8="ada", B8="x")
    assert 'players.xlsx, row 8: "ada" is also in another row' in desk()
    assert players() == NAMES[:6]


def test_what_means_present(swiss):
    for marks in ([False, 0, "no", "Nie", "нет", "nein"], ["No", "non", "ні", "0", " ", "FALSE"]):
        edit(PLAYERS, **{f"B{row}": "x" for row in range(2, 8)})
        assert players() == [name + "*" for name in NAMES[:6]]
        edit(PLAYERS, **{f"B{row}": mark for row, mark in enumerate(marks, 2)})
        assert players() == NAMES[:6]


def test_a_total_or_a_remark_is_no_player(swiss):
    edit(PLAYERS, A8="#Class 4c", A9="Total: 6", A10="Total", A11=6)
    assert players() == NAMES[:6]


def test_a_goals_cell_that_cannot_be_read_is_named_and_withdraws_nothing(swiss):
    edit(ROUND, E2=1, F2=0)
    desk()
    edit(ROUND, E2="won", E3=2, F3=0)
    assert 'E2 ("won")' in desk()
    assert 'E2 ("won")' in desk()
    assert scores() == [(1, 0), (2, 0), None]


def test_a_cell_that_was_mended_before_the_organiser_looked_is_not_named(swiss):
    edit(ROUND, E2="won", E3=2, F3=0)
    CUP.quiet_step()
    edit(ROUND, E2=1, F2=0)
    assert desk() == ""


def test_a_score_that_is_rubbed_out_is_withdrawn_unless_another_has_replaced_it(swiss):
    edit(ROUND, E2=1, F2=0, E3=1, F3=0)
    tap(2, 0, 1)
    edit(ROUND, E2=None, F2=None, E3=None, F3=None)
    assert "The score 1:0 of table 1 was rubbed out" in desk()
    assert scores() == [None, (0, 1), None]


def test_a_file_that_cannot_be_read_is_left_alone_until_it_is_mended(swiss):
    good = contents()[ROUND]
    Path("cup", ROUND).write_bytes(good[:900])
    assert "round-1.xlsx cannot be read" in tap(1, 1, 0)
    assert contents()[ROUND] == good[:900]
    Path("cup", ROUND).write_bytes(good)
    assert desk() == ""
    assert rows(ROUND)[1][4:] == [1, 0]


def test_a_workbook_with_no_stamp_withdraws_nothing(swiss):
    book = openpyxl.Workbook()
    for row in rows(ROUND):
        book.active.append(row)
    tap(1, 1, 0)
    book.active["E3"] = 0
    book.active["F3"] = 2
    book.save(Path("cup", ROUND))
    assert scores() == [(1, 0), (0, 2), None]


def test_seats_changed_by_hand_are_taken_and_the_pdf_follows(swiss):
    (a, b), (c, d), third = before = seats()
    pdf = contents()["round-1.pdf"]
    edit(ROUND, D2=d, E2=1, F2=0)
    assert "are not taken" in desk()
    assert (scores(), seats()) == ([None] * 3, before)
    edit(ROUND, D3=b)
    step()
    assert (scores(), seats()) == ([(1, 0), None, None], [[a, d], [c, b], third])
    assert contents()["round-1.pdf"] != pdf
    edit(ROUND, D2=b, D3=d, E2=None, F2=None)
    assert (scores(), seats()) == ([None] * 3, before)


def test_a_result_is_not_given_to_others_by_a_change_of_seats(swiss):
    (_, b), (_, d), _ = before = seats()
    window = Window(ROUND)
    tap(1, 1, 0)
    window.save(D2=d, D3=b)
    assert "are not taken" in desk()
    assert (scores(), seats()) == ([(1, 0), None, None], before)


def test_a_result_follows_its_players_to_the_other_side(swiss):
    a, b = seats()[0]
    window = Window(ROUND)
    tap(1, 2, 1)
    window.save(C2=b, D2=a)
    assert (scores()[0], seats()[0]) == ((1, 2), [b, a])


def test_after_the_first_round_of_a_knockout_the_bracket_stands():
    begin("--system", "knockout")
    type_scores(1)
    step()
    (a, b), (_, d) = before = seats(2)
    edit("round-2.xlsx", D2=d, D3=b, E2=1, F2=0)
    assert "are not taken" in desk()
    assert (scores(2), seats(2)) == ([None, None], before)
    edit("round-2.xlsx", C2=b, D2=a, D3=d)
    assert (scores(2), seats(2)) == ([(0, 1), None], before)


def test_diplomas_follow_a_correction():
    begin("--rounds", 1, names=NAMES[:2])
    edit(ROUND, E2=1, F2=0)
    step()
    before = contents()
    edit(ROUND, E2=0, F2=1)
    step()
    assert contents()["diplomas.pdf"] != before["diplomas.pdf"]
    assert contents()["standings.pdf"] != before["standings.pdf"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_an_old_copy_saved_by_libreoffice_undoes_nothing(swiss, tmp_path):
    tap(1, 1, 0)
    edit(ROUND, E3="=1+1", F3=0)
    shutil.move(Path("cup", ROUND), ROUND)
    tap(1, 0, 1)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "cup", ROUND]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    saved = contents()[ROUND]
    assert scores() == [(0, 1), (2, 0), None]
    assert contents()[ROUND] == saved
