"""A saved workbook keeps an old name, which may since have been given to someone else."""

from tests.tournament.folders import NAMES, begin, edit, step
from xrsoccer_paper.tournament.folder import TournamentFolder


def listed():
    step()
    players = TournamentFolder("cup").stored().players
    return [player.name + "*" * player.is_absent for player in players]


def test_a_score_counts_for_those_who_sit_at_its_table():
    one, other = begin(names=NAMES[:4])["tables"]
    edit("round-1.xlsx", G1="Notes")
    step("--rename", one["home"], "Zoe", "--rename", other["home"], one["home"])
    edit("round-1.xlsx", E2=2, F2=0)
    state = step()
    assert [row["player"] for row in state["standings"] if row["won"]] == ["Zoe"]
    assert not [warning for warning in state["warnings"] if "round-1.xlsx" in warning]


def test_two_who_have_swapped_names_keep_their_goals():
    table = begin(names=NAMES[:4])["tables"][0]
    home, away = table["home"], table["away"]
    edit("round-1.xlsx", E2=2, F2=0)
    step("--rename", home, "Zoe", "--rename", away, home, "--rename", "Zoe", away)
    edit("round-1.xlsx", E2=3)
    assert [(row["player"], row["for"]) for row in step()["standings"] if row["won"]] == [(away, 3)]


def test_a_row_of_the_list_stays_with_its_player():
    begin(names=NAMES[:4])
    edit("players.xlsx", C1="Class")
    step("--rename", "Ada", "Ada K", "--rename", "Bo", "Ada")
    edit("players.xlsx", B2="x")
    assert listed() == ["Ada K*", "Ada", "Cleo", "Dev"]
    edit("players.xlsx", A2="Ada Kay")
    assert listed() == ["Ada Kay*", "Ada", "Cleo", "Dev"]


def test_the_list_may_be_brought_up_to_date_by_hand():
    begin(names=NAMES[:4])
    edit("players.xlsx", C1="Class")
    step("--rename", "Ada", "Ada K", "--rename", "Bo", "Ada")
    edit("players.xlsx", A2="Ada K", A3="Ada")
    assert listed() == ["Ada K", "Ada", "Cleo", "Dev"]
    edit("players.xlsx", B3="x")
    assert listed() == ["Ada K", "Ada*", "Cleo", "Dev"]
