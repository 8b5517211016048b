"""What is no player: a total below a list, and a sheet of notes before it."""

import io

import pytest

from tests.spreadsheets.test_accounting import keys, table
from tests.spreadsheets.test_forms import sheets
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.spreadsheets.lists import read_players
from xrsoccer_paper.spreadsheets.pairs import read_pairs
from xrsoccer_paper.spreadsheets.results import table_results

NAMES = ["Ada", "Bo", "Cy"]
LIST = [[name] for name in NAMES]


def book(**rows_by_title):
    return read_table(io.BytesIO(sheets(**rows_by_title)), "a.xlsx", None)


@pytest.mark.parametrize("header", ["", "Name/"])
@pytest.mark.parametrize(
    "total", ["Total", "TOTAL,3", "Razem", "Ogółem 3", "Усього учнів", "Gesamt", "3 élèves"]
)
def test_a_total_is_no_player(header, total):
    reading = read_players(table(f"#Class 4c/{header}Ada/Bo/Cy/{total}"))
    assert reading.found == NAMES
    assert {"total", "no_name"} & {key for _, key in keys(reading)}


def test_a_sum_among_the_names_is_told_by_its_label():
    reading = read_players(table("No.,Name/1,Ada/2,Bo/3,Cy/Total,3"))
    assert reading.found == NAMES
    assert keys(reading) == [(5, "total")]


def test_names_that_only_begin_like_a_total_are_players():
    names = ["Suma Rao", "Count Basie", "Totaro Lee", "Kinder"]
    assert read_players(table("/".join(names))).found == names


def test_a_total_is_no_game():
    results = table_results(table("Home,Away,Home goals,Away goals/Ada,Suma,2,1/Total,,2,1"))
    assert [result.players for result in results.found] == [["Ada", "Suma"]]
    assert keys(results) == [(2, "unlike"), (3, "total")]
    assert [pair.home for pair in read_pairs(table("Ada,Bo/Cy,Di/Total")).found] == ["Ada", "Cy"]


@pytest.mark.parametrize("header", [[], [["Name"]]])
@pytest.mark.parametrize(
    "notes",
    [
        [["Read me"]],
        [["Read me"], ["From the school office"]],
        [["Read me"], ["Bring pens."], ["Ask at the desk."]],
    ],
)
def test_a_leading_sheet_of_notes_is_passed_over(notes, header):
    reading = read_players(book(Notes=notes, Class=header + LIST))
    assert reading.found == NAMES
    assert [str(warning.message) for warning in reading.warnings] == [
        'Only the sheet "Class" was read.'
    ]


def test_the_first_of_two_lists_is_read():
    assert read_players(book(One=LIST, Two=[["Name"], ["Di"], ["Eli"]])).found == NAMES


def test_chosen_columns_pick_the_sheet():
    assert read_players(book(Notes=[["Hello"]], Class=[["Nimi"], *LIST]), ["Nimi"]).found == NAMES


def test_pairs_and_results_behind_a_sheet_of_notes():
    games = book(Notes=[["Read me"]], Games=[["Home", "Away", "Result"], ["Ada", "Bo", "2:1"]])
    assert [(pair.home, pair.away) for pair in read_pairs(games).found] == [("Ada", "Bo")]
    assert [result.score for result in table_results(games).found] == [(2, 1)]


def test_a_refusal_names_the_sheet():
    with pytest.raises(Fault, match='Only the sheet "Notes" was read'):
        read_players(book(Notes=[["Read me"]], Other=[["Nothing"]]))
