"""Tables, from typed text, CSV or a workbook, and back."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning, Place
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import Line, read_lines
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import plain

DELIMITERS = "\t;|,"  # A name is likelier to hold a later one.
_MOST_ROWS, _LONGEST_ROW = 5000, 2000
# A spreadsheet takes a cell that starts so for a formula, unless an apostrophe stands before it.
_FORMULA = "'*[=+@-]"


class Row(NamedTuple):
    number: int
    cells: list[str]
    text: str  # As it was written.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def fault(self, code: str, cause: Text, advice: Text = "") -> Fault:
        return Fault(code, cause, advice, place=Place(self.number, 1, self.text, len(self.text)))

    def warning(self, key: str, **values: object) -> InputWarning:
        return InputWarning(Message(key, **values), self.number)


class Table(NamedTuple):
    rows: list[Row]  # Those that are not empty.
    delimiter: str  # Empty for a workbook.
    warnings: list[InputWarning]


def is_workbook(path: str) -> bool:
    return path.lower().endswith((".xlsx", ".xlsm", ".xls", ".ods"))


def without_side_files(paths: Sequence[str]) -> tuple[str, ...]:
    """A `*` picks up Excel's `~$NAME` for an open workbook, and our `NAME.bak` with its file."""
    others = [
        path
        for path in paths
        if not os.path.basename(path).startswith("~$")
        and not (path.endswith(".bak") and re.sub(r"(\.\d+)?\.bak$", "", path) in paths)
    ]
    return tuple(others or paths)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def read_table(file: IO[bytes], path: str, encoding: str | None) -> Table:
    if _holds_a_workbook(file, path):
        from xrsoccer_paper.base.workbooks import read_workbook

        grid, warnings = read_workbook(file, _MOST_ROWS)
        rows = [Row(n, list(map(_tidy, cells)), _tidy(" | ".join(cells))) for n, cells in grid]
        return Table([row for row in rows if any(row.cells)], "", warnings)
    lines = list(read_lines(io.BytesIO(read_at_most(file, 1)), encoding))
    warnings = [line.encoding_warning("resave_table") for line in lines if line.guessed][:1]
    filled = [line for line in lines if re.search(f'[^\\s"{DELIMITERS}]', line.plain)]
    if too_much := [line for line in filled if len(line.text) > _LONGEST_ROW] + filled[_MOST_ROWS:]:
        cause = Message("table.too_many_rows", most=_MOST_ROWS)
        raise Fault("too-large", cause, place=too_much[0].place(0, 1))
    first_line = filled[0].plain.strip() if filled else ""
    named = re.fullmatch(f'(?i)"?sep=([{DELIMITERS}])"?', first_line)
    lines = lines[filled[0].number if named else 0 :]
    readings = {d: list(_rows(lines, d)) for d in (named[1] if named else DELIMITERS)}
    delimiter = max(readings, key=lambda d: sum(len(row.cells) > 1 for row in readings[d]))
    for row in readings[delimiter]:
        if "\n" in row.text and row.text.count('"') % 2:
            first = row._replace(text=row.text.partition("\n")[0])
            raise first.fault("bad-table", Message("table.open_quote"), Message("table.close_it"))
    return Table(readings[delimiter], delimiter, warnings)


def lines_in(file: IO[bytes], path: str, encoding: str | None) -> Iterator[Line]:
    """The lines of a text file, or the rows of a workbook with tabs between their cells."""
    if _holds_a_workbook(file, path):
        return (Line(row.number, "\t".join(row.cells)) for row in read_table(file, path, None).rows)
    return read_lines(file, encoding)


def split_cells(text: str, delimiter: str) -> list[str]:
    return next((row.cells for row in _rows([Line(1, text)], delimiter)), [])


def table_bytes(rows: Iterable[Sequence[str | int]], path: str) -> bytes:
    if is_workbook(path):
        from xrsoccer_paper.base.workbooks import workbook_bytes

        return workbook_bytes(rows)
    text = io.StringIO()
    guarded = ([re.sub(f"^(?={_FORMULA})", "'", str(cell)) for cell in row] for row in rows)
    csv.writer(text).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def _holds_a_workbook(file: IO[bytes], path: str) -> bool:
    """Text may bear the name: a stored record, or what a school's register exports as .xls."""
    if not is_workbook(path):
        return False
    start = file.read(40)
    file.seek(0)
    return re.match(rb"PK|\xd0\xcf|\0|(?:\xef\xbb\xbf)?\s*<", start) is not None


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(map(_with_plain_marks, lines), delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            own, done = lines[done : reader.line_num], reader.line_num
            cells = [re.sub(f"^'(?={_FORMULA})", "", _tidy(cell)) for cell in cells]
            if any(cell.strip(DELIMITERS) for cell in cells):
                yield Row(own[0].number, cells, "\n".join(line.text for line in own))
    except csv.Error:  # The cell has grown past the library's limit.
        yield Row(lines[done].number, [], f"{lines[done].text}\n")


def _with_plain_marks(line: Line) -> str:
    """Quotes and delimiters are made plain, and names keep their own characters."""
    marks = DELIMITERS + '"'
    return "".join(p if (p := plain(c)) and p in marks else c for c in line.text) + "\n"


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("\u200b", "").replace("\ufeff", "").split())
