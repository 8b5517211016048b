from pathlib import Path

import pytest

from tests.helpers import run, run_json


@pytest.mark.parametrize(("text", "count"), [("BYE\nbye", 0), ("Ada\nBYE", 1)])
def test_bye_does_not_count_as_a_player(text, count):
    Path("list.txt").write_text(text)
    assert f"this list has {count}." in run("pair", "list.txt", status=1).stderr


def test_a_bye_in_a_class_list_gets_no_sheet():
    Path("list.txt").write_text("bye\nAda\nBo\nCy")
    said = run("sheet", "--pairs", "list.txt").stderr
    assert (
        "Ada has a bye" in said
        and 'Read 1 pair from rows 1 to 4.\nThe first is "Bo" against "Cy"' in said
    )


def test_a_bye_of_nobody_wins_nothing():
    Path("r.csv").write_text("Home,Away,Result\nAda,Bo,1:0\n,BYE,\nBYE,BYE,\nbye,,")
    [table] = run_json("standings", "r.csv")
    assert [row["player"] for row in table["standings"]] == ["Ada", "Bo"]


def test_a_round_with_no_number_follows_those_that_have_one():
    Path("list.txt").write_text("Ada\nBo")
    Path("1.csv").write_text("Round,Home,Away,Result\n1,Ada,Bo,1:0")
    Path("2.csv").write_text("Home,Away,Result\nBo,Ada,2:0")
    assert run_json("pair", "list.txt", "1.csv", "2.csv")[0]["round"] == 3


def test_columns_pass_over_a_record_and_name_an_empty_table():
    Path("r.csv").write_text("X,Y,Z\nAda,Bo,1:0")
    Path("game.txt").write_text('[Home "Ada"]\n[Away "Bo"]\n[Goals "1"]\n000 000 000')
    [table] = run_json("standings", "r.csv", "game.txt", "--columns", "X,Y,Z")
    assert table["standings"][0]["won"] == 2
    Path("empty.csv").touch()
    assert "This table is empty." in run("pair", "empty.csv", "--columns", "1", status=1).stderr
    assert "--columns needs --pairs." in run("sheet", "--columns", "1,2", status=2).stderr


def test_half_a_result_is_told_from_none():
    Path("r.csv").write_text("Home,Away,Home goals,Away goals\nAda,Bo,1,\nCy,Dev,,")
    half, none = run("standings", "r.csv").stderr.splitlines()
    assert half.endswith("in its own cell, also 0.") and none.endswith("is missing.")
