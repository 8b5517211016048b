"""Files as schools and families really have them."""

import io
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import CASES, run, run_json, words
from tests.pdf_reading import read_pdf
from xrsoccer_paper.base.tables import read_table

REPORTED = CASES / "reported"
FOUR = ["Ash Lane", "Birch Reed", "Cedar Hill", "Elm Ford"]


def paired(path, *options):
    """The players, and what was said of their list."""
    said = words(run("pair", path, "-o", "round.csv", "--force", *options).stderr)
    _, *rows = Path("round.csv").read_text("utf-8-sig").splitlines()
    return sorted(name for row in rows for name in row.split(",")[2:4]), said


@pytest.mark.parametrize(
    ("name", "language", "code_page", "player"),
    [
        ("polish-excel.csv", "pl", "Windows-1250", "Łucja Źródło"),
        ("russian-excel.csv", "ru", "Windows-1251", "Анна Берёзова"),
        ("russian-excel.csv", "uk", "Windows-1251", "Анна Берёзова"),
    ],
)
def test_excels_csv_is_read_in_the_code_page_of_the_language(name, language, code_page, player):
    players, said = paired(REPORTED / name, "--lang", language)
    assert len(players) == 4 and player in players
    assert code_page in said


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_lone_western_name_stays_right(language):
    Path("list.txt").write_bytes("Hélène\nAda\n".encode("cp1252"))
    assert paired("list.txt", "--lang", language)[0] == ["Ada", "Hélène"]


def test_the_code_page_ends_with_its_command():
    paired(REPORTED / "russian-excel.csv", "--lang", "ru")
    assert read_table(io.BytesIO(b"Zo\xeb\n"), "a.csv", None).rows[0].cells == ["Zoë"]


@pytest.mark.parametrize("name", ["polish-excel.csv", "russian-excel.csv"])
def test_a_refused_list_names_its_encoding_as_the_likely_cause(name):
    said = words(run("pair", REPORTED / name, status=1).stderr)
    assert "The likely cause is the file’s encoding" in said
    assert "read as Windows-1252. Save it as UTF-8, or set --lang" in said


@pytest.mark.parametrize(
    ("text", "is_blamed"),
    [("012 444 гол 667\n", True), ("{Анна} 012 600\n", False), ("{Анна} 012 xyz 444\n", False)],
)
def test_a_refused_record_blames_the_encoding_only_for_letters_that_it_changed(text, is_blamed):
    said = run("check", "-", input=text.encode("cp1251"), status=1).stderr
    assert ("The likely cause" in said) == is_blamed


def test_a_record_is_rewritten_with_right_letters_and_its_bytes_are_kept():
    old = '[Home "Łucja Źródło"]\n012\n'.encode("cp1250")
    Path("game.xrs").write_bytes(old)
    run("referee", "game.xrs", "--lang", "pl", input="444\n")
    assert run_json("check", "game.xrs")[0]["tags"]["Home"] == "Łucja Źródło"
    assert Path("game.xrs.bak").read_bytes() == old


def test_a_title_may_have_commas():
    players, said = paired(REPORTED / "title-with-commas.txt")
    assert players == FOUR
    assert '"Class 4c, Oak School, 2026" was taken for a title.' in said


def test_an_unknown_header_is_no_title():
    Path("list.csv").write_text("Kto;Ile;Uwagi\nAda;x\nBen;y\nCy;z\n")
    assert "No known header" in run("pair", "list.csv", status=1).stderr


def test_a_workbook_with_an_unknown_style_is_read():
    assert paired(REPORTED / "unknown-style.xlsx")[0] == ["Ash", "Birch", "Cedar", "Elm"]


def binary_record(kind, body=b""):
    """A short record of [MS-XLSB], whose kind takes seven bits to a byte."""
    head = [kind] if kind < 128 else [kind & 127 | 128, kind >> 7]
    return bytes([*head, len(body)]) + body


def wide_text(text):
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")


def test_a_binary_workbook_is_read():
    sheet_entry = struct.pack("<II", 0, 1) + wide_text("rId1") + wide_text("Class")
    book = [(131,), (143,), (156, sheet_entry), (144,), (132,)]
    sheet = [(129,), (148, struct.pack("<4I", 0, len(FOUR) - 1, 0, 0)), (145,)]
    for row, name in enumerate(FOUR):
        sheet += [(0, struct.pack("<I", row) + bytes(13)), (6, bytes(8) + wide_text(name))]
    sheet += [(146,), (130,)]
    with zipfile.ZipFile("list.xlsb", "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr(
            "xl/_rels/workbook.bin.rels",
            '<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.bin"/>'
            "</Relationships>",
        )
        for name, records in (("workbook", book), ("worksheets/sheet1", sheet)):
            archive.writestr(f"xl/{name}.bin", b"".join(binary_record(*each) for each in records))
    assert paired("list.xlsb")[0] == FOUR


def test_a_cell_with_an_error_is_named():
    book = openpyxl.Workbook()
    for row in [["Name", "Mean"], ["Ada", "#DIV/0!"], ["#N/A", 2], ["Ben", 3]]:
        book.active.append(row)
    book.save("list.xlsx")
    Path("list.csv").write_text("Name;Mean\nAda;#ДЕЛ/0!\nBen;#1!\n", "utf-8")
    players, said = paired("list.xlsx")
    assert players == ["Ada", "Ben"]
    assert "list.xlsx:2: warning: A formula gave an error in B2 (#DIV/0!) and A3 (#N/A)." in said
    assert "an error in B2 (#ДЕЛ/0!)." in paired("list.csv")[1]


def test_an_error_is_named_in_the_workbooks_that_only_calamine_reads():
    with (
        zipfile.ZipFile(REPORTED / "unknown-style.xlsx") as old,
        zipfile.ZipFile("list.xlsx", "w") as new,
    ):
        row = b'<row r="6"><c r="A6" t="e"><v>#REF!</v></c></row></sheetData>'
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", row))
    assert "an error in A6 (#REF!)." in paired("list.xlsx")[1]
    assert "an error in B3 (#DIV/0!) and A4 (#N/A)." in paired(REPORTED / "errors.ods")[1]


def printed_text(record):
    run("diagram", record, "-o", "game.pdf")
    return words(" ".join(page.text for page in read_pdf("game.pdf")))


def test_a_comment_that_opens_a_variation_is_printed_with_it():
    assert "Bolder is 2. 000 heading north" in printed_text(
        REPORTED / "comment-opens-variation.xrs"
    )


def test_each_comment_round_variations_is_printed_once():
    Path("game.xrs").write_text(
        "{Kale} 012 ({Leek} 000) {Mint} 444 ({Okra} 000 {Pear} 666 ({Rice} 222)) 667 ({Sage})"
    )
    text = printed_text("game.xrs")
    for comment in ("Kale", "Leek", "Mint", "Okra", "Pear", "Rice", "Sage"):
        assert text.count(comment) == 1, comment
