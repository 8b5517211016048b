"""Lists as schools keep them: each cell is used or told of."""

import csv
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import EXAMPLES, run, words
from tests.spreadsheets.test_tables import workbook
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.spreadsheets.lists import read_players
from xrsoccer_paper.spreadsheets.pairs import read_pairs

FOUR = ["Ada Lane", "Bo Reed", "Cy Hart", "Di Moss"]


def table(source):
    if isinstance(source, str):
        return read_table(io.BytesIO(source.replace("/", "\n").encode()), "a.csv", None)
    return read_table(io.BytesIO(source.read_bytes()), source.name, None)


def keys(reading):
    return [(warning.line, warning.message.key.split(".")[1]) for warning in reading.warnings]


@pytest.mark.parametrize(
    ("text", "warnings", "unused"),
    [
        ("No,Name/#1,Eli Fox/2,Ada Lane/3,Bo Reed/4,Cy Hart/5,Di Moss", [], "row 2 (#1 Eli Fox)"),
        ("#,Name/#,Eli Fox/2,Ada Lane/3,Bo Reed/4,Cy Hart/5,Di Moss", [], "row 2 (# Eli Fox)"),
        ("#,Name/#1,Ada Lane/#2,Bo Reed/#3,Cy Hart/#4,Di Moss", [], ""),
        ("No,Name,,No,Name/1,Ada Lane,,3,Cy Hart/2,Bo Reed,,4,Di Moss", [(1, "another_block")], ""),
        (
            "No,Name/1,Ada Lane/2,Bo Reed/Surname,First name/Hart,Cy/Moss,Di",
            [(4, "another_block")],
            "",
        ),
        (
            "No,Name,Class/1,Ada Lane,4a/2,Bo Reed,4a/,Class 4b,/3,Cy Hart,4b/4,Di Moss,4b/"
            "/,Total: 4,",
            [(4, "no_number"), (8, "no_number")],
            "column Class, row 4 (Class 4b), row 8 (Total: 4)",
        ),
        (
            "Class 4b//Ada Lane/Bo Reed/Cy Hart/Di Moss/0",
            [(1, "no_name"), (7, "no_name")],
            "row 1 (Class 4b), row 7 (0)",
        ),
        ("No,Name,/1,Ada,Lane/2,Bo,Reed/3,Cy,Hart/4,Di,Moss", [(1, "two_columns")], ""),
        ("Name/Ada Lane,4a/Bo Reed,4a/Cy Hart,4b/Di Moss,4b", [], "column B"),
        (",Name,/,First,Last/1,Ada,Lane/2,Bo,Reed/3,Cy,Hart/4,Di,Moss", [], "row 1 (Name)"),
        ("Name,Role/Ada Lane,pupil/Bo Reed,pupil/Cy Hart,guest/Di Moss,pupil", [], "column Role"),
        (
            "No,Name/1,Ada Lane/2,Bo Reed/3,Cy Hart/4,Di Moss/5,,Eli Fox",
            [(6, "stray_row")],
            "row 6 (5 Eli Fox)",
        ),
        ("Ada,Lane/Bo,Reed/Cy,Hart/Di,Moss", [(1, "whole_rows")], ""),
    ],
)
def test_what_is_left_aside_is_told(text, warnings, unused):
    reading = read_players(table(text))
    assert (reading.found, keys(reading)) == (FOUR, warnings)
    assert str(reading.unused) == (f"Not used: {unused}." if unused else "")


@pytest.mark.parametrize("header", ["Прізвище;Ім'я", "ПРІЗВИЩЕ;Ім’я", "Прізвище;Імʼя"])
def test_ukrainian_headers(header):
    assert read_players(table(f"{header}/Lane;Ada/Reed;Bo")).found == FOUR[:2]
    assert read_players(table("№;ПІБ/1;Ada Lane/2;Bo Reed")).found == FOUR[:2]
    [pair] = read_pairs(table("Тур;Стіл;Господар;Гість;Рахунок/2;3;Ada;Bo;1:0")).found
    assert pair[1:] == ("Ada", "Bo", "2", "3", ("1:0",))


def test_a_header_stands_above_its_data():
    assert read_players(table("Ada,Last/Bo,Reed")).found == ["Ada Last", "Bo Reed"]
    assert read_players(table("Teacher,Hill/Surname,First/Lane,Ada/Reed,Bo")).found == FOUR[:2]
    pairs = read_pairs(table("Lane,Reed/White,Black/Hart,Moss")).found
    assert [pair.home for pair in pairs] == ["Lane", "White", "Hart"]


def test_the_account_of_a_list():
    said = run("pair", EXAMPLES / "class.csv").stderr
    assert said.startswith("Read 7 players from rows 2 to 8. Not used: column Class.\n")


def test_what_a_workbook_hides_is_told():
    rows = [["Name"], ["Ada_x000D_\nLane"], ["Bo Reed"], ["=Other!A3"], ["=Other!A4"]]
    book = openpyxl.load_workbook(path := workbook(rows))
    book.active.row_dimensions[3].hidden = True
    book.save(path)
    reading = read_players(table(path))
    assert (reading.found, keys(reading)) == (FOUR[:2], [(3, "hidden"), (4, "unsaved")])
    assert "in A4 and A5" in str(reading.warnings[1].message)


@pytest.mark.parametrize("name", ["class.xls", "class.ods"])
def test_other_kinds_of_workbook(name):
    read = table(Path(__file__).parent / "workbooks" / name)
    assert read.rows[2][:2] == (4, ["", "1", "Kruk", "Łucja"])
    assert read_players(read).found == ["Łucja Kruk", "Bo Reed"]


def test_strict_open_xml_and_text_that_is_named_xls():
    usual = b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(workbook([n] for n in FOUR)) as old, zipfile.ZipFile("s.xlsx", "w") as new:
        for part in old.namelist():
            strict = b"purl.oclc.org/ooxml/officeDocument/relationships"
            new.writestr(part, old.read(part).replace(usual, strict))
    Path("t.xls").write_text("\n".join(FOUR))
    assert read_players(table(Path("s.xlsx"))).found == FOUR
    assert read_players(table(Path("t.xls"))).found == FOUR


def test_both_sides_of_the_limit_of_a_name():
    run("pair", workbook([["a" * 200], ["Bo"]]))
    said = run("pair", workbook([["Bo"], ["a" * 201]]), status=1).stderr
    assert "a.xlsx:2:1: error: A name has at most 200 letters" in said
    workbook([["Home", "Away", "Result"], ["Bo", "a" * 201, "1:0"]])
    assert "at most 200 letters" in words(run("standings", "a.xlsx", status=1).stderr)


def dressed(names, rng):
    """Rows that hold just these players, among much else."""

    def maybe(*choices):
        return rng.choice(choices) if rng.random() < 0.5 else []

    head, cells = rng.choice(
        [
            (["Name"], lambda name: [name]),
            (["Player"], lambda name: [name]),
            (["First", "Last"], str.split),
            (["Nazwisko", "Imię"], lambda name: name.split()[::-1]),
            (["Name", ""], str.split),
        ]
    )
    number, extra = maybe(["No."], ["#"], ["Lp"]), maybe(["Class"], ["House"], ["Age", "Paid"])
    values = {"Class": ["4a", "4b"], "House": ["Oak", "Elm"], "Age": ["9"], "Paid": ["yes", ""]}
    header = [*number, *head, *extra]
    rows = [
        [*([str(n)] if number else []), *cells(name), *(rng.choice(values[e]) for e in extra)]
        for n, name in enumerate(names, 1)
    ]
    half, indent = (len(rows) + 1) // 2, maybe([""])
    heading = maybe([[*indent, "Class 4b"]], [[*indent, "Girls"]])
    beside = [[*a, "", *b] for a, b in zip(rows[:half], [*rows[half:], []], strict=False)]
    body = rng.choice(
        [
            [header, *rows],
            [header, *rows[:half], *heading, *rows[half:]],
            [header, *rows[:half], [], *heading, header, *rows[half:]],
            [[*header, "", *header], *beside],
            [row[: len(number) + len(head)] for row in rows],
        ]
    )
    title = maybe([["Class 4b"]], [["Chess Club"], []], [["Teacher:", "Ms Hill"]], [["Pupils"], []])
    footer = maybe(
        [[*indent, f"Total: {len(names)}"]],
        [["Total", str(len(names))]],
        [[], [*indent, "Jo Hill"]],
        [[*indent, "Printed 2024-05-01"]],
        [[*indent, "Please bring a pen and a ruler"]],
    )
    return [*title, *body, *footer]


def test_a_dressed_list_is_the_known_list_or_gets_a_warning():
    first = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Łucja"]
    last = ["Lane", "Reed", "Last", "White", "Black", "Moss", "Player", "Kruk", "Home", "Fox"]
    right = 0
    for seed in range(1000):
        rng = random.Random(seed)
        size = rng.randint(5, 10)
        names = list(
            map(" ".join, zip(rng.sample(first, size), rng.sample(last, size), strict=True))
        )
        csv.writer(text := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(
            dressed(names, rng)
        )
        reading = read_players(table(text.getvalue()))
        is_right = sorted(reading.found) == sorted(names)
        assert is_right or reading.warnings, text.getvalue()
        right += is_right
    assert right > 750  # A reader that only ever warned would not do.
