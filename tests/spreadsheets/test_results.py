"""Results that add up, and draws that are kept."""

import datetime
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import EXAMPLES, run, run_json
from tests.spreadsheets.test_accounting import keys, table
from tests.spreadsheets.test_tables import workbook
from xrsoccer_paper.spreadsheets.results import added_up, table_results

CLASS, ROUND = EXAMPLES / "class.csv", EXAMPLES / "round-1.csv"


@pytest.mark.parametrize(
    ("typed", "score", "warnings"),
    [
        *((text, (3, 1), []) for text in ("03:01:00 AM", "3:01 AM", "03:01:00", "00:03:01")),
        ("12:03:00 AM", (0, 3), [(2, "time")]),
        ("00:03:00", (0, 3), [(2, "time")]),
        ("0:3", (0, 3), []),
    ],
)
def test_a_score_that_became_a_time(typed, score, warnings):
    reading = table_results(table(f"Home,Away,Result/Ada,Bo,{typed}"))
    assert (reading.found[0].score, keys(reading)) == (score, warnings)


@pytest.mark.parametrize(
    ("time", "shown_as", "score"),
    [((0, 3, 0), "mm:ss", (3, 0)), ((0, 3, 0), "h:mm", (0, 3)), ((3, 1), "[h]:mm", (3, 1))],
)
def test_a_time_is_read_by_its_format(time, shown_as, score):
    path = workbook([["Home", "Away", "Result"], ["Ada", "Bo", datetime.time(*time)]])
    book = openpyxl.load_workbook(path)
    book.active["C2"].number_format = shown_as
    book.save(path)
    assert table_results(table(path)).found[0].score == score


def test_the_first_named_players_goals_come_first():
    reading = table_results(table("Away,Home,Result/Ada,Bo,3:1"))
    assert (reading.found[0][:4], keys(reading)) == (
        ("Bo", "Ada", (1, 3), "away"),
        [(1, "away_first")],
    )


def test_a_spreadsheets_error_is_no_remark():
    found = table_results(
        table("Table,Home,Away,Result/#REF!,Ada,Bo,1:0/#2 off,Cy,Di,1:0/3,Ed,Fay,")
    ).found
    assert [result.home for result in found] == ["Ada", "Ed"]


def test_a_block_never_takes_the_result_of_another():
    found = table_results(table("Round,Home,Away,Result,Home,Away/1,Ada,Bo,1:0,Cy,Di")).found
    assert [(result.round, result.score) for result in found] == [("1", (1, 0)), ("1", None)]


@pytest.mark.parametrize("mark", ["", '""""', "〃"])
def test_a_rounds_number_holds_for_the_rows_below(mark):
    text = f"Round,Home,Away,Result/1,A,B,1:0/{mark},C,D,1:0/2,A,B,1:0/{mark},C,D,1:0"
    results, warnings = added_up(table_results(table(text)).found)
    assert ([result.round for result in results], warnings) == (["1", "1", "2", "2"], [])


@pytest.mark.parametrize(
    ("rows", "games", "warnings"),
    [
        ("1,A,B,1:0/1,A,B,1:0/1,a,b,2:0", 1, ["counts_once", "counts_once"]),
        ("1,A,B,1:0/1,B,A,0:1", 2, ["perhaps_twice", "twice", "twice"]),
        (",A,B,1:0/,A,B,2:0", 2, []),
        (",A,B,1:0/1,A,B,1:0", 2, ["perhaps_twice"]),
        ("1,A,B,1:0/3,A,B,1:0", 2, ["no_round"]),
        ("1,A,B,3:0/2,A,B,2:2/3,A,B,2:1", 3, ["too_many_goals", "too_many_goals"]),
    ],
)
def test_what_counts_and_what_is_said(rows, games, warnings):
    results, said = added_up(table_results(table(f"Round,Home,Away,Result/{rows}"), (), 2).found)
    assert (len(results), [each.key.removeprefix("results.") for each in said]) == (games, warnings)


def test_a_record_may_be_a_typed_game():
    Path("r.csv").write_text("Round,Home,Away,Result\n3,Ada Lane,Bo Reed,10:0")
    Path("g.xrs").write_text('[Home "Ada Lane"] [Away "Bo Reed"] [Goals "1"] 000 000 000')
    said = run("pair", CLASS, "r.csv", "g.xrs", "--goals", 1).stderr
    assert "Ada Lane against Bo Reed may be given twice" in said
    assert "Rounds 1 and 2 were not given" in said and "no game to 1 goal ends so" in said


def test_a_warning_is_given_once_though_its_file_is_read_twice():
    Path("r.csv").write_bytes(b"Player,Opponent,Result\nZo\xeb,Bo,1:0\nCy,Di,1:0")
    assert run("pair", "r.csv", "r.csv").stderr.count("Windows-1252") == 1


def test_lock_files_are_skipped():
    Path("~$r.xlsx").write_bytes(b"\x03Ada\0")
    assert run_json("standings", "~$r.xlsx", ROUND) == run_json("standings", ROUND)
    assert run_json("pair", "~$r.xlsx", CLASS, ROUND)[0]["round"] == 2


def test_a_kept_copy_is_skipped_beside_its_file():
    for name, score in {"r.csv": "1,0", "r.csv.bak": "0,1", "r.csv.2.bak": "0,1"}.items():
        Path(name).write_text(f"Home,Away,Home goals,Away goals\nAda,Bo,{score}\n")
    assert run_json("standings", *sorted(Path().glob("r.*"))) == run_json("standings", "r.csv")


def test_files_in_the_wrong_place_are_told():
    Path("list.txt").write_text("Ada Lane\nBo Reed")
    for path in (CLASS, "list.txt"):
        assert "This is a list of players" in run("standings", path, status=1).stderr
    for path in (ROUND, EXAMPLES / "first-game.xrs"):
        assert "Give the list of players first" in run("pair", path, CLASS, status=1).stderr


def test_a_draw_that_is_replaced_is_kept():
    assert ".bak" not in run("pair", CLASS, "-o", "r.csv", "--seed", 1).stderr
    first = Path("r.csv").read_bytes()
    assert "is kept as r.csv.bak." in run("pair", CLASS, "-o", "r.csv", "--seed", 2).stderr
    assert Path("r.csv.bak").read_bytes() == first != Path("r.csv").read_bytes()


def test_a_word_in_place_of_the_goals_is_named():
    reading = table_results(table("Home,Away,Home goals,Away goals/Ada,Bo,won,/Cy,Di,+,resigned"))
    assert [(result.score, result.winner) for result in reading.found] == [
        (None, None),
        ((0, 0), "home"),
    ]
    assert [str(warning.message) for warning in reading.warnings] == [
        'The result of Ada against Bo is missing. "won" is not a score such as 2:1.'
    ]
