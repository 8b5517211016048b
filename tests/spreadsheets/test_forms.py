"""A tournament's forms, as we write them and as people save them."""

import io
import time
from pathlib import Path

import openpyxl
import pytest

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.spreadsheets.forms import (
    PLAYERS_HEADER,
    ROUND_HEADER,
    Form,
    PlayerRow,
    Stamp,
    TableRow,
    players_bytes,
    read_players_form,
    read_round_form,
    round_bytes,
)
from xrsoccer_paper.spreadsheets.goals import Forfeit, Resignation, Unreadable

STAMP = Stamp("0012e4", 7)
TABLES = [
    TableRow(2, 1, "Ada", "=Bo", Score(2, 0)),
    TableRow(3, 2, "Łucja", "007", Forfeit("away")),
    TableRow(4, 3, "Cy", "Di", Resignation("home")),
    TableRow(5, 4, "Eli", "Fay"),
    TableRow(6, 5, "Gus", None),
]


def sheets(**rows_by_title):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in rows_by_title.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def players(*rows, known=()):
    return read_players_form(sheets(List=[PLAYERS_HEADER, *rows]), known)


def games(*rows):
    return read_round_form(sheets(Games=[ROUND_HEADER, *rows]))


def said(form):
    return [(warning.line, str(warning.message)) for warning in form.warnings]


def test_what_is_written_is_read():
    assert read_round_form(round_bytes(2, TABLES, STAMP)) == Form(STAMP, TABLES, [])
    rows = [PlayerRow(2, "Ada", is_absent=True), PlayerRow(3, "=Bo")]
    assert read_players_form(players_bytes(rows, Stamp("", 0))) == Form(Stamp("", 0), rows, [])


def test_the_stamp_outlasts_a_save_by_libreoffice():
    saved = Path(__file__).parent / "workbooks" / "round-saved-by-libreoffice.xlsx"
    assert read_round_form(saved.read_bytes()) == Form(STAMP, TABLES, [])


def test_a_workbook_of_ones_own_has_no_stamp():
    assert players(["Ada"]) == Form(None, [PlayerRow(2, "Ada")], [])


def test_the_bytes_do_not_tell_the_time(monkeypatch):
    first = round_bytes(2, TABLES, STAMP)
    monkeypatch.setattr(time, "time", lambda: 1e9)
    assert round_bytes(2, TABLES, STAMP) == first
    assert openpyxl.load_workbook(io.BytesIO(first)).properties.modified.year == 2000


def test_marks_under_absent():
    present = [None, False, 0, "0", "No", "no.", "NIE", "нет", "Ні", "nein", "non", "FAŁSZ", "☐"]
    absent = [True, 1, "x", "yes", "н", "nb", "ill", "☑", "not here"]
    form = players(*(["Ada", mark] for mark in present + absent))
    assert [row.is_absent for row in form.rows] == [False] * len(present) + [True] * len(absent)


@pytest.mark.parametrize(
    "row", [["Total", 2], ["Total: 2"], ["RAZEM"], ["Итого 2"], ["2 pupils"], [2], ["BYE"]]
)
def test_a_total_is_no_player(row):
    form = players(["#Class 4c"], ["Ada"], ["Bo Total"], row)
    assert form.rows == [PlayerRow(3, "Ada"), PlayerRow(4, "Bo Total")]
    assert [line for line, _ in said(form)] == [5]


def test_a_known_player_is_never_left_out():
    names = ["Ada", "Suma", "#Bo", "7"]
    form = players(*([name] for name in names), known=["suma", "#Bo", "7"])
    assert [row.name for row in form.rows] == names
    assert not form.warnings


@pytest.mark.parametrize(
    ("cells", "goals"),
    [
        ((0, 0), Score(0, 0)),
        (("２", " 1 "), Score(2, 1)),
        (("+", "–"), Forfeit("home")),
        (("-", "-"), Forfeit(None)),
        (("Resigned", "+"), Resignation("away")),
        (("?", None), None),
    ],
)
def test_cells_of_goals(cells, goals):
    assert games([1, 1, "Ada", "Bo", *cells]) == Form(
        None, [TableRow(2, 1, "Ada", "Bo", goals)], []
    )


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (("won", ""), 'cannot be read in E2 ("won").'),
        (("1", "x"), 'cannot be read in F2 ("x").'),
        (("won", "lost"), 'in E2 ("won") and F2 ("lost").'),
        (("1.5", "0"), 'cannot be read in E2 ("1.5").'),
        (("2", ""), "Each side needs its goals"),
        (("2:1", ""), "Each side needs its goals"),
    ],
)
def test_an_unreadable_cell_is_named_and_the_other_rows_count(cells, words):
    form = games([1, 1, "Ada", "Bo", *cells], [1, 2, "Cy", "Di", 1, 0])
    assert [row.goals for row in form.rows] == [Unreadable(cells), Score(1, 0)]
    [(line, sentence)] = said(form)
    assert line == 2
    assert words in sentence


def test_rows_that_were_changed_by_hand():
    form = games([1, None, "bye", "Ada"], [1, 2, "Cy"], [None, None, "Total", None, 3, 1])
    assert form.rows == [TableRow(2, None, "Ada", None), TableRow(3, 2, "Cy", "")]
    assert said(form) == [
        (4, '"Total" was taken for a total, and left out. If it is a player, add an initial.')
    ]


def test_a_sheet_of_notes_in_front_is_passed_over():
    notes = [["Bring pens"]]
    listed = read_players_form(sheets(Notes=notes, List=[PLAYERS_HEADER, ["Ada"]]))
    assert listed.rows == [PlayerRow(2, "Ada")]
    assert said(listed) == [(1, 'Only the sheet "List" was read.')]
    drawn = read_round_form(sheets(Notes=notes, Games=[ROUND_HEADER, [1, 1, "Ada", "Bo"]]))
    assert drawn.rows == [TableRow(2, 1, "Ada", "Bo")]


@pytest.mark.parametrize("read", [read_players_form, read_round_form])
def test_what_is_no_form_is_refused(read):
    for data in (b"", sheets(Notes=[["Home", "Away"], ["Ada", "Bo"]])):
        with pytest.raises(Fault, match="no row with the headers"):
            read(data)
    with pytest.raises(Fault, match="no workbook"):
        read(round_bytes(2, TABLES, STAMP)[:900])
