"""Tables, from typed text, CSV or a workbook, and back."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning, Place
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import Line, read_lines
from xrsoccer_paper.base.messages import Message, Text, some_of
from xrsoccer_paper.base.text import plain

DELIMITERS = "\t;|,"  # A name is likelier to hold a later one.
WORKBOOK_EXTENSIONS = (
    ".xlsx",
    ".xlsm",
    ".xlsb",
    ".xltx",
    ".xltm",
    ".xlam",
    ".xls",
    ".xlt",
    ".xla",
    ".ods",
)
_MOST_ROWS = 5000
_LONGEST_ROW = 2000
# A spreadsheet takes a cell that starts so for a formula, unless an apostrophe stands before it.
_FORMULA = "'*[=+@-]"
_CELL_CHARACTER = f'[^\\s"{DELIMITERS}]'
_DELIMITER_LINE = f'(?i)"?sep=(?P<delimiter>[{DELIMITERS}])"?'  # Excel's way to name one.
_ERROR_VALUE = r"#(N/A|[\w/]{2,12}[!?])"  # In capitals, such as #DIV/0! or #ИМЯ?.
_BACKUP_ENDING = r"(\.\d+)?\.bak$"
# A zip archive, Excel's older container, other binary data, or XML and HTML.
_WORKBOOK_START = rb"PK|\xd0\xcf|\0|(?:\xef\xbb\xbf)?\s*<"


class Row(NamedTuple):
    number: int
    cells: list[str]
    text: str  # As it was written.
    guessed: str = ""  # The encoding, if its letters rest on a guess.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def fault(self, code: str, cause: Text, advice: Text = "") -> Fault:
        place = Place(self.number, 1, self.text, len(self.text), self.guessed)
        return Fault(code, cause, advice, place=place)

    def warning(self, key: str, **values: object) -> InputWarning:
        return InputWarning(Message(key, **values), self.number)


class Table(NamedTuple):
    rows: list[Row]  # Those that are not empty.
    delimiter: str  # Empty for a workbook.
    warnings: list[InputWarning]
    later_sheets: Sequence["Table"] = ()

    def first_sheet(self, is_wanted: Callable[["Table"], object]) -> "Table":
        """Return the first sheet that is wanted, or else this one, which is the very first."""
        if not self.later_sheets:
            return self
        return next(filter(is_wanted, [self, *self.later_sheets]), self)


def is_workbook(path: str) -> bool:
    return path.lower().endswith(WORKBOOK_EXTENSIONS)


def without_side_files(paths: Sequence[str]) -> tuple[str, ...]:
    """Drop what a `*` picks up: Excel's `~$NAME` for an open workbook, and our `NAME.bak`."""

    def is_side_file(path: str) -> bool:
        is_backup = path.endswith(".bak") and re.sub(_BACKUP_ENDING, "", path) in paths
        return is_backup or os.path.basename(path).startswith("~$")

    others = [path for path in paths if not is_side_file(path)]
    return tuple(others or paths)


def column_letters(index: int) -> str:
    """Return A for 0, Z for 25 and AA for 26."""
    letter = chr(ord("A") + index % 26)
    if index < 26:
        return letter
    return column_letters(index // 26 - 1) + letter


def read_table(file: IO[bytes], path: str, encoding: str | None) -> Table:
    if _holds_a_workbook(file, path):
        return _workbook_table(file)
    data = read_at_most(file, megabytes=1)
    return _text_table(list(read_lines(io.BytesIO(data), encoding)))


def lines_in(file: IO[bytes], path: str, encoding: str | None) -> Iterator[Line]:
    """The lines of a text file, or the rows of a workbook with tabs between their cells."""
    if _holds_a_workbook(file, path):
        return (Line(row.number, "\t".join(row.cells)) for row in read_table(file, path, None).rows)
    return read_lines(file, encoding)


def split_cells(text: str, delimiter: str) -> list[str]:
    row = next(_rows([Line(1, text)], delimiter), None)
    return row.cells if row else []


def table_bytes(rows: Iterable[Sequence[str | int]], path: str) -> bytes:
    if is_workbook(path):
        from xrsoccer_paper.base.workbooks import workbook_bytes

        return workbook_bytes(rows)
    text = io.StringIO()
    csv.writer(text).writerows(map(_with_formula_guard, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def _with_formula_guard(cell: str | int) -> str:
    return re.sub(f"^(?={_FORMULA})", "'", str(cell))


def _without_formula_guard(cell: str) -> str:
    return re.sub(f"^'(?={_FORMULA})", "", cell)


def _holds_a_workbook(file: IO[bytes], path: str) -> bool:
    """Text may bear the name: a stored record, or what a school's register exports as .xls."""
    if not is_workbook(path):
        return False
    start = file.read(40)
    file.seek(0)
    return re.match(_WORKBOOK_START, start) is not None


def _workbook_table(file: IO[bytes]) -> Table:
    from xrsoccer_paper.base.workbooks import read_workbook

    tables = []
    for sheet in read_workbook(file, _MOST_ROWS):
        rows = [
            Row(number, cells=list(map(_tidy, cells)), text=_tidy(" | ".join(cells)))
            for number, cells in sheet.rows
        ]
        filled = [row for row in rows if any(row.cells)]
        warnings = [*sheet.warnings, *_warnings_of_errors(filled)]
        tables.append(Table(filled, delimiter="", warnings=warnings))
    if not tables:
        return Table([], delimiter="", warnings=[])
    return tables[0]._replace(later_sheets=tables[1:])


def _text_table(lines: list[Line]) -> Table:
    """Split the lines at the delimiter that they name, or at the one that parts the most rows."""
    guessed = [line for line in lines if line.guessed]
    warnings = [guessed[0].encoding_warning("resave_table")] if guessed else []
    filled = [line for line in lines if re.search(_CELL_CHARACTER, line.plain)]
    _check_size(filled)
    delimiters = DELIMITERS
    if filled and (named := re.fullmatch(_DELIMITER_LINE, filled[0].plain.strip())):
        delimiters = named["delimiter"]
        lines = lines[filled[0].number :]
    rows_by = {delimiter: list(_rows(lines, delimiter)) for delimiter in delimiters}
    best = max(rows_by, key=lambda delimiter: sum(len(row.cells) > 1 for row in rows_by[delimiter]))
    _check_quotes_are_closed(rows_by[best])
    return Table(rows_by[best], best, [*warnings, *_warnings_of_errors(rows_by[best])])


def _warnings_of_errors(rows: list[Row]) -> Iterator[InputWarning]:
    """Name the cells in which a spreadsheet shows an error in place of a formula's value."""
    errors = [
        (row, f"{column_letters(index)}{row.number} ({cell})")
        for row in rows
        for index, cell in enumerate(row.cells)
        if cell.isupper() and re.fullmatch(_ERROR_VALUE, cell)
    ]
    if errors:
        first_row, _ = errors[0]
        yield first_row.warning("table.errors", cells=some_of(cell for _, cell in errors))


def _check_size(lines: list[Line]) -> None:
    too_long = [line for line in lines if len(line.text) > _LONGEST_ROW]
    if past_limit := too_long or lines[_MOST_ROWS:]:
        cause = Message("table.too_many_rows", most=_MOST_ROWS)
        raise Fault("too-large", cause, place=past_limit[0].place(0, 1))


def _check_quotes_are_closed(rows: list[Row]) -> None:
    for row in rows:
        if "\n" in row.text and row.text.count('"') % 2:
            first = row._replace(text=row.text.partition("\n")[0])
            raise first.fault("bad-table", Message("table.open_quote"), Message("table.close_it"))


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(map(_with_plain_marks, lines), delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            own = lines[done : reader.line_num]  # A quoted cell may span several.
            done = reader.line_num
            cells = [_without_formula_guard(_tidy(cell)) for cell in cells]
            if any(cell.strip(DELIMITERS) for cell in cells):
                text = "\n".join(line.text for line in own)
                yield Row(own[0].number, cells, text, own[0].guessed)
    except csv.Error:  # The cell has grown past the library's limit.
        yield Row(lines[done].number, [], f"{lines[done].text}\n")


def _with_plain_marks(line: Line) -> str:
    """Quotes and delimiters are made plain, and names keep their own characters."""
    marks = DELIMITERS + '"'
    characters = []
    for character in line.text:
        made_plain = plain(character)
        is_mark = made_plain and made_plain in marks
        characters.append(made_plain if is_mark else character)
    return "".join(characters) + "\n"


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("\u200b", "").replace("\ufeff", "").split())
