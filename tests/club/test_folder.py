"""Damaged files of a tournament, the records of its tables, and forfeits."""

import os
import re
from pathlib import Path

import openpyxl
import pytest

from tests.club.folders import NAMES, begin, edit, refusal, rows, step, type_scores
from tests.helpers import EXAMPLES, run, run_json

# Home wins 1:0 with its last move.
MOVES = (EXAMPLES / "first-game.xrs").read_text().partition("}")[2]


@pytest.fixture
def seats():
    """Home and Away at table 1."""
    begin("--goals", 1, names=NAMES[:6])
    return rows("round-1.xlsx")[1][2:4]


@pytest.mark.parametrize(
    ("name", "cells", "parts"),
    [
        ("players.xlsx", {"B1": None}, ["players.xlsx:1", '"Absent"', "Put them back"]),
        ("players.xlsx", {"A8": " ada"}, ["players.xlsx:8", "is taken", "Add an initial"]),
        ("players.xlsx", {"A8": "Bye"}, ["players.xlsx:8", "is taken"]),
        ("players.xlsx", {"A8": "x" * 201}, ["players.xlsx:8", "200"]),
        ("players.xlsx", {"A4": "Cleopa"}, ['"Cleo" is in round-1.xlsx, but not in players.xlsx']),
        ("players.xlsx", {"A4": None}, ["round-1.xlsx:", "with a mark under Absent"]),
        ("round-1.xlsx", {"C2": "Zed"}, ["round-1.xlsx:2", "not in players.xlsx", "alike in both"]),
        ("round-1.xlsx", {"C1": None}, ["round-1.xlsx:1", "no row with the headers"]),
        ("round-1.xlsx", {"A3": 2}, ["round-1.xlsx:3", "the round's number, 1", "as it was drawn"]),
        ("round-1.xlsx", {"B3": 1}, ["round-1.xlsx:3", "as it was drawn"]),
        ("round-1.xlsx", {"D3": None}, ["round-1.xlsx:3", "as it was drawn"]),
        ("round-1.xlsx", {"C2": "Bo", "C3": "Bo"}, ["round-1.xlsx:", "in no other row"]),
        ("round-1.xlsx", {"E3": "won", "F3": 0}, ["round-1.xlsx:3", '"won:0"', "whole number"]),
        ("round-1.xlsx", {"E3": "+", "F3": "+"}, ["round-1.xlsx:3", '"+:+"']),
        ("round-1.xlsx", dict.fromkeys(["A3", "B3", "C3", "D3"]), ["round-1.xlsx", "table 2"]),
    ],
)
def test_a_damaged_workbook(seats, name, cells, parts):
    edit(name, **cells)
    text = refusal()
    assert all(part in text for part in parts), text


@pytest.mark.parametrize("name", ["players.xlsx", "round-1.xlsx"])
def test_a_workbook_that_is_cut_short_empty_or_gone(seats, name):
    type_scores(1)
    step()
    path = Path("cup", name)
    for data in (path.read_bytes()[:300], b""):
        path.write_bytes(data)
        assert f"cup/{name}" in refusal()
    path.unlink()
    assert f"cup/{name}" in (text := refusal()) and "Put it back" in text


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ("format = 2", "format"),
        ('system = "swis"', "Did you mean swiss?"),
        ("rounds = -1", "from 0 to 999"),
        ('rounds = "five"', "rounds"),
        ("rounds = 1", "less than the 2 rounds"),
        ("final = 1", "at least two players"),
        ("goals = 0", "goals cannot be 0"),
        ("title = Spring", "tournament.toml:2"),
        ('paper = "a44"', "a44"),
        ('language = "zz"', "zz"),
        ('font = "gone.ttf"', "gone.ttf"),
    ],
)
def test_damaged_settings(seats, line, part):
    type_scores(1)
    step()
    path = Path("cup/tournament.toml")
    path.write_text(re.sub(f"(?m)^{line.split()[0]} = .*", line, path.read_text()))
    assert "cup/tournament.toml" in (text := refusal()) and part in text


def test_half_a_score_and_too_many_goals_get_warnings(seats):
    edit("round-1.xlsx", E2=1, E3=10, F3=0)
    state = step()
    assert state["missing"] == [1, 3] and len(state["warnings"]) == 2
    assert "round-1.xlsx:2" in state["warnings"][0] and "10:0" in state["warnings"][1]


def test_a_sheet_of_notes_in_front_is_named(seats):
    book = openpyxl.load_workbook("cup/players.xlsx")
    book.create_sheet("Notes", 0)["A1"] = "Bring pens"
    book.save("cup/players.xlsx")
    assert 'Only the sheet "Notes"' in refusal()


def test_wide_digits_are_digits(seats):
    edit("round-1.xlsx", A2="１", B2="１", E2="１", F2="０")
    assert step()["missing"] == [2, 3]


def test_a_name_mended_in_both_files(seats):
    edit("round-1.xlsx", C2="Zed")
    edit("players.xlsx", **{f"A{NAMES.index(seats[0]) + 2}": "Zed"})
    assert step()["tables"][0]["home"] == "Zed"


def record(names, moves=MOVES):
    tags = "".join(
        f'[{tag} "{name}"]\n' for tag, name in zip(("Home", "Away"), names, strict=False)
    )
    Path("cup/round-1-table-1.xrs").write_text(tags + moves)


def winners(state):
    return [(row["player"], row["for"]) for row in state["standings"] if row["won"]]


@pytest.mark.parametrize(("order", "winner"), [([0, 1], 0), ([1, 0], 1), ([], 0)])
def test_a_finished_record_is_the_result(seats, order, winner):
    record([seats[side] for side in order])
    state = step()
    assert (winners(state), state["missing"]) == ([(seats[winner], 1)], [2, 3])
    type_scores(1, {1: ()})
    state = step()
    assert (state["round"], state["warnings"]) == (2, [])


@pytest.mark.parametrize("moves", ["", "064 636"])
def test_an_unfinished_record_is_no_result(seats, moves):
    record(seats, moves)
    assert step()["missing"] == [1, 2, 3]
    assert not moves or "game in progress" in refusal("--redraw")


def test_an_empty_record_is_no_result(seats):
    record([], "")
    assert step()["missing"] == [1, 2, 3]


def test_a_typed_score_stands_over_a_record(seats):
    record(seats)
    edit("round-1.xlsx", E2=1, F2=0)
    assert not step()["warnings"]
    edit("round-1.xlsx", E2=0, F2=1)
    state = step()
    assert winners(state) == [(seats[1], 1)]
    assert "table-1.xrs (1:0) is not the one that was typed (0:1)" in state["warnings"][0]


@pytest.mark.parametrize(
    ("names", "moves", "part"),
    [(["Xan", "Yul"], MOVES, "but round-1.xlsx has"), ([], "064 064 444 000", "table-1.xrs:1")],
)
def test_a_faulty_record_stops_the_round_until_its_score_is_typed(seats, names, moves, part):
    record(names, moves)
    assert part in (text := refusal()) and "Or type this table's score" in text
    type_scores(1)
    state = step()
    assert state["round"] == 2 and "round-1-table-1.xrs" in state["warnings"][0]


def test_a_pdf_that_cannot_be_written_holds_nothing_up(seats):
    os.mkdir("cup/round-2.pdf")
    type_scores(1)
    state = step()
    assert state["round"] == 2 and "round-2.pdf" in state["warnings"][0]


def test_standings_counts_forfeits():
    Path("r.csv").write_text(
        "Home,Away,Home goals,Away goals\nA,B,+,-\nC,D,−,+\nE,F,-,-\n", "utf-8"
    )
    [found] = run_json("standings", "r.csv")
    keys = ("won", "lost", "unfinished", "for", "against")
    assert {row["player"]: tuple(map(row.get, keys)) for row in found["standings"]} == {
        **dict.fromkeys("AD", (1, 0, 0, 0, 0)),
        **dict.fromkeys("BCEF", (0, 1, 0, 0, 0)),
    }
    assert not run("standings", "r.csv").stderr
