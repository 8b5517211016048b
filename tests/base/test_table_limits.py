"""Tables and workbooks: both sides of their limits, and what a cell shows."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from tests.refusals import MB, refusal, said_of
from xrsoccer_paper.base.tables import lines_in, read_table, split_cells, table_bytes
from xrsoccer_paper.base.workbooks import read_workbook
from xrsoccer_paper.cli.console import in_words


def table(data, name="a.csv"):
    return read_table(io.BytesIO(data), name, None)


def workbook(*sheets, number_format="General"):
    book = openpyxl.Workbook()
    for title, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{title}")
        for row in rows:
            sheet.append(row)
        sheet["A1"].number_format = number_format
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_both_sides_of_the_limits_of_a_table():
    said = "A table holds at most 5,000 rows, of ordinary length."
    assert len(table(b"sep=,\n" + b"a\n" * 4999).rows) == 4999
    assert refusal(table, b"ab\n" * 5002) == ("too-large", (5001, 1, 1), said)
    assert table(b"a" * 2000).rows
    assert refusal(table, b"a\n" + b"a" * 2001) == ("too-large", (2, 1, 1), said)
    assert refusal(table, bytes(MB + 1))[2].startswith("This file is larger than 1 MB")


@pytest.mark.parametrize(
    ("data", "delimiter", "rows"),
    [
        (b"", "\t", []),
        (b"a,b;c\n,,\nd,e", ",", [(1, "a", "b;c"), (3, "d", "e")]),
        (b"a,b,c;d", ";", [(1, "a,b,c", "d")]),
        (b"\nsep=,\na;b", ",", [(3, "a;b")]),
        (b'a, "b,\nc"\n\'=d,  e  f', ",", [(1, "a", "b, c"), (3, "=d", "e f")]),
        ("“a，b”，c–d\u200b".encode(), ",", [(1, "a,b", "c–d")]),
    ],
)
def test_rows_and_their_numbers(data, delimiter, rows):
    read = table(data)
    assert (read.delimiter, [(row.number, *row.cells) for row in read.rows]) == (delimiter, rows)


def test_what_a_table_is_told():
    said = "A quote in this row is never closed. Close it, or take it away."
    assert refusal(table, b'a,b\nc,"d\ne,f') == ("bad-table", (2, 1, 4), said)
    read = table(b"a\n\xe4\n\xe4")
    [(message, line)] = read.warnings
    assert line == 2
    assert in_words(message).endswith(
        "as .xlsx or UTF-8 or name its encoding, as in --encoding cp1250."
    )
    assert (read.rows[0].cell(0), read.rows[0].cell(1)) == ("a", "")
    assert (split_cells("a, b", ","), split_cells("", ",")) == (["a", "b"], [])


def test_a_cell_is_read_as_a_spreadsheet_shows_it():
    row = [12, 2.0, 2.5, datetime.time(3, 1), datetime.datetime(2001, 6, 7), None, " a "]
    data = workbook([row, [], [" "], ["x"] * 61], [["other"]], [["third"]], number_format="000")
    read = table(data, "a.XLSX")
    assert read.rows[0].cells[:7] == ["012", "2", "2.5", "3:1", "2001-06-07", "", "a"]
    assert [(row.number, row.cells.count("x")) for row in read.rows] == [(1, 0), (4, 60)]
    assert said_of(read.warnings) == [
        ('Only the sheet "S0" was read.', 1),
        ("Only the first 60 columns were read.", 4),
    ]
    assert next(lines_in(io.BytesIO(data), "a.xlsx", None)).text.startswith("012\t2\t")
    assert next(lines_in(io.BytesIO(b"012"), "a.xlsx", None)).text == "012"


def test_the_limits_of_a_workbook():
    data = workbook([["a"], ["b"]])
    assert read_workbook(io.BytesIO(data), 2) == [([(1, ["a"]), (2, ["b"])], [])]
    said = "A table holds at most 1 rows, of ordinary length."
    assert refusal(read_workbook, io.BytesIO(data), 1) == ("too-large", None, said)
    assert "larger than 5 MB" in refusal(table, bytes(5 * MB + 1), "a.xlsx")[2]
    for size, cause in [(10 * MB, "is no workbook"), (10 * MB + 1, "unpacks to more than 10 MB")]:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("a", b"")
            archive.getinfo("a").file_size = size
        assert cause in refusal(table, packed.getvalue(), "a.xlsx")[2]


def test_how_a_table_is_written():
    rows = [["Name", "n", "long"], ["=1+1+1", 1234, "a" * 38], ["", 0, "\x1b"]]
    assert table_bytes([rows[0], ["=1", -2]], "a.csv") == b"\xef\xbb\xbfName,n,long\r\n'=1,'-2\r\n"
    sheet = openpyxl.load_workbook(io.BytesIO(table_bytes(rows, "a.xlsx"))).active
    assert [cell.value for cell in sheet[3]] == [None, 0, "\\u001b"]
    assert [cell.data_type for cell in sheet[2]] == ["s", "n", "s"]
    assert [cell.font.bold for cell in sheet["A"]] == [True, False, False]
    assert [sheet.column_dimensions[letter].width for letter in "ABC"] == [9, 7, 40]
    assert sheet.freeze_panes == "A2"
