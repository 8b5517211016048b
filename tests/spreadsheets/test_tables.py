"""Class lists and results, as text, CSV and workbooks."""

import csv
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import CASES, EXAMPLES, cases, run, run_json, words
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.cli.console import in_words
from xrsoccer_paper.spreadsheets.lists import read_players
from xrsoccer_paper.spreadsheets.pairs import read_pairs


def workbook(rows, name="a.xlsx"):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(name)
    return Path(name)


def as_workbook(path, encoding):
    text = path.read_text(encoding or "utf-8")
    if path.suffix == ".txt" or "one-column" in path.name:
        return workbook([line] for line in text.splitlines())
    delimiter = ";" if ";" in text.splitlines()[0] else ","
    return workbook(csv.reader(io.StringIO(text), delimiter=delimiter))


def players(text, columns=()):
    return read_players(read_table(io.BytesIO(text.encode()), "a.csv", None), columns)[:2]


@pytest.mark.parametrize("form", ["as it is", "workbook"])
@pytest.mark.parametrize("case", cases("lists"), ids=lambda case: case["file"])
def test_the_shared_lists(case, form):
    path, encoding = CASES / case["file"], case.get("encoding")
    path = as_workbook(path, encoding) if form == "workbook" else path
    with path.open("rb") as file:
        table = read_table(file, path.name, encoding)
    if "players" in case:
        assert read_players(table)[0] == case["players"]
        return
    pairs, warnings, *_ = read_pairs(table)
    assert [[pair.home, pair.away] for pair in pairs] == case["pairs"]
    assert case.get("warns", "") in " ".join(in_words(warning.message) for warning in warnings)


def test_a_code_page_gets_a_warning_that_names_both_ways_out():
    said = run("pair", CASES / "lists" / "polish-excel.csv").stderr
    assert "--encoding" in said and ".xlsx" in said


@pytest.mark.parametrize(
    "header",
    ["Фамилия;Имя", "Name;Vorname", "Apellidos;Nombre", "NOM;Prénom", "Last name;Given name"],
)
def test_headers_in_each_language(header):
    assert players(f"{header}\nLane;Ada\nReed;Bo") == (["Ada Lane", "Bo Reed"], [])


@pytest.mark.parametrize("columns", [["Etunimi", "sukunimi"], ["3", "2"], ["C", "b"]])
def test_columns_picks_where_the_headers_are_unknown(columns):
    text = "Nro;Sukunimi;Etunimi;Luokka\n1;Lane;Ada;5b\n2;Reed;Bo;5b"
    assert players(text, columns) == (["Ada Lane", "Bo Reed"], [])
    assert "--columns" in run("pair", "-", input=text, status=1).stderr


def test_names_that_may_be_one_are_warned_of():
    names, warnings = players(
        "Ada\nada\nŁucja Kruk\nKruk Lucja\nBo Reed\nBo Read\nAda K\nAda L\nP 1\nP 2"
    )
    assert names[:2] == ["Ada", "ada (2)"]
    said = [(w.line, w.message.key) for w in warnings if w.message.key != "class.unlike"]
    assert said == [(2, "class.namesake"), (4, "class.one_name"), (6, "class.one_name")]


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_name_like_a_formula_stays_text_and_reads_back(name):
    names = ["=1+1", "+Ada", "-Bo", "@Cy"]
    run("pair", "-", "-o", name, input="\n".join(names))
    if name == "r.xlsx":
        cells = [cell for row in openpyxl.load_workbook(name).active for cell in row]
        assert "f" not in {cell.data_type for cell in cells}
    else:
        cells = [cell for row in csv.reader(Path(name).read_text().splitlines()) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert {row["player"] for row in run_json("standings", name)[0]["standings"]} == set(names)


def test_a_move_log_may_be_a_workbook():
    book = openpyxl.load_workbook(workbook([["No", "Home", "Away"], [1, 12, "444"], [2, 667]]))
    book.active["B2"].number_format = "000"
    book.save("a.xlsx")
    assert [move["move"] for move in run_json("check", "a.xlsx")[0]["moves"]] == [
        "012",
        "444",
        "667",
    ]


def test_a_workbook_that_is_too_large_or_damaged_is_refused():
    with zipfile.ZipFile(workbook([["Ada"], ["Bo"]]), "a", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/more.xml", b" " * 11_000_000)
    assert "unpacks to more than 10 MB" in run("pair", "a.xlsx", status=1).stderr
    Path("a.xlsx").write_bytes(b"PK" + bytes(6_000_000))
    assert "larger than 5 MB" in run("pair", "a.xlsx", status=1).stderr
    Path("a.xlsx").write_bytes(b"PK")
    assert "no workbook" in run("check", "a.xlsx", status=1).stderr


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Home,Away,Result\nAda,Bo,1:0\nCy,Di,won", 'a.csv:3:1: error: "won" is not a score'),
        ("Home,Away\nAda,Bo", "no columns for the results"),
        ('Home,Away,Result\n"Ada,Bo,1:0\nCy,Di,1:0', "a.csv:2:1: error: A quote"),
    ],
)
def test_a_table_that_cannot_be_understood_names_its_row(text, says):
    Path("a.csv").write_text(text)
    assert says in run("standings", "a.csv", status=1).stderr


def test_standings_count_rounds_results_and_records():
    workbook(
        [
            ["Gospodarz", "Gość", "Wynik"],
            ["Zoe", "Łucja", datetime.time(1, 1)],
            ["Lucy", "Max", "1 – 1"],
        ]
    )
    Path("b.xrs").write_text('[Home "Bo Reed"] [Away "Gus Field"] [Result "3:1"]')
    files = (EXAMPLES / "round-1.csv", "a.xlsx", "b.xrs")
    rows = run_json("standings", *files)[0]["standings"]
    assert [(row["rank"], row["player"]) for row in rows] == [
        *((1, "Bo Reed"), (2, "Gus Field"), (3, "Ada Lane"), (4, "Dev Moss"), (5, "Cleo Hart")),
        *((6, "Łucja"), (6, "Lucy"), (6, "Max"), (6, "Zoe")),
        *((10, "Eli Stone"), (10, "Fay Brook")),
    ]
    assert rows[1] == {
        "player": "Gus Field",
        "won": 1,
        "lost": 1,
        "unfinished": 0,
        "for": 1,
        "against": 3,
        "buchholz": 2,
        "sonneborn_berger": 1,
        "head_to_head": 0,
        "rank": 2,
    }
    assert rows[5]["unfinished"] == 1
    run("check", "b.xrs", status=1)
    game = EXAMPLES / "first-game.xrs"
    assert run_json("standings", game) == run_json("check", game, "--standings")[-1:]


def test_the_warnings_that_save_the_afternoon():
    Path("r.csv").write_text(
        "Round,Home,Away,Result\n1,Ada Lane,Bo Reed,1:0\n2,Ada Lanne,Dev Moss,"
    )
    said = words(run("pair", EXAMPLES / "class.csv", EXAMPLES / "round-1.csv", "r.csv").stderr)
    assert "r.csv:3: warning: The result of Ada Lanne against Dev Moss is missing." in said
    assert "Ada Lane against Bo Reed is given twice, and counts once." in said
    assert '"Ada Lane" and "Ada Lanne" may be one name.' in said
    assert "Ada Lanne has played but is not on the list" in said and "is left over" in said


def test_typed_scores_are_never_written_over_unasked():
    call = ("pair", EXAMPLES / "class.csv", "-o", "r.xlsx")
    run(*call)
    run(*call)
    book = openpyxl.load_workbook("r.xlsx")
    assert [cell.value for cell in book.active[1]] == [
        "Round",
        "Table",
        "Home",
        "Away",
        "Home goals",
        "Away goals",
    ]
    book.active["E2"] = 0
    book.save("r.xlsx")
    assert "typed scores" in run(*call, status=1).stderr
    assert "read by this command" in run(*call, "r.xlsx", "--force", status=1).stderr
    run(*call, "--force")


def test_the_wall_and_the_sheets_of_a_round():
    run("standings", EXAMPLES / "round-1.csv", "-o", "wall.pdf")
    [page] = read_pdf("wall.pdf")
    assert "Standings after round 1" in page.text and "1 Gus Field 1 0 0 1 1 0:0" in page.text
    assert_fit_to_print(page)
    run("sheet", "--pairs", EXAMPLES / "round-1.csv")
    assert len(read_pdf("pitch.pdf")) == 3
