"""Workbooks. The only module that knows openpyxl and calamine."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any, NamedTuple

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles import Font
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.writer.excel import ExcelWriter
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import MEGABYTE, read_at_most
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.text import quoted, safe_line

_MEGABYTES_PACKED = 5
_MEGABYTES_UNPACKED = 10
_MOST_COLUMNS = 60
_MOST_SHEETS = 5
_LABEL_SHEET = "xrSoccer"
_NO_TIME = datetime.datetime(2000, 1, 1)
# How a cell with an error is marked in Open XML and by LibreOffice, and the same for one with text.
_ERROR_MARKS = {b' t="e"': b' t="str"', b' office:string-value="" calcext:value-type="error"': b""}


class NumberedRow(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    rows: list[NumberedRow]
    warnings: list[InputWarning]


class _SheetRow(NamedTuple):
    number: int
    cells: dict[int, str]  # Those that are filled, by column from 1.
    is_hidden: bool = False
    unsaved: Sequence[str] = ()  # The cells whose formula has no saved value.


_Sheets = Iterator[tuple[str, Iterator[_SheetRow]]]  # Those that are not hidden, with their titles.


class _Parser(WorkSheetParser):
    """openpyxl's public readers drop hidden rows' marks, or build each cell of a merged range."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        is_blank = cell["value"] is None and cell["data_type"] != "str"
        if is_blank and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"  # A formula with no saved value.
        return cell


def read_workbook(file: IO[bytes], most_rows: int) -> list[Sheet]:
    """Return the first few sheets that hold anything, as a spreadsheet shows them."""
    data = read_at_most(file, _MEGABYTES_PACKED)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            filled = _first_sheets(data, most_rows)
    except (Fault, KeyboardInterrupt):
        raise
    except BaseException as error:  # A damaged file raises anything, even a panic of calamine's.
        raise _no_workbook() from error
    sheets: list[Sheet] = []
    for title, rows in filled:
        if len(rows) > most_rows:
            if sheets:
                break
            raise Fault("too-large", Message("table.too_many_rows", most=most_rows))
        found = list(_warnings_about(rows))
        if len(filled) > 1:
            found.insert(0, InputWarning(Message("table.one_sheet", sheet=quoted(title)), 1))
        sheets.append(Sheet([NumberedRow(row.number, _in_order(row.cells)) for row in rows], found))
    return sheets


def read_label(data: bytes) -> str:
    """Return the label that `workbook_bytes` hid in the workbook, or "" if it has none."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            return str(book[_LABEL_SHEET]["A1"].value or "")
    except Exception:  # No such sheet. Any other damage is told when the rows are read.
        return ""


def workbook_bytes(rows: Iterable[Sequence[str | int]], label: str = "") -> bytes:
    """The same rows give the same bytes. A label goes on a hidden sheet, which a save keeps."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append([_cell_value(value) for value in row])
    for column in sheet.iter_cols():
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # Or text that starts with = would be a formula.
        head: Any = column[0]
        head.font = Font(bold=True)
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[head.column_letter].width = min(40, widest + 3)
    sheet.freeze_panes = "A2"
    if label:
        hidden = book.create_sheet(_LABEL_SHEET)
        hidden["A1"] = label
        hidden.sheet_state = "hidden"
    return _saved(book)


def _cell_value(value: str | int) -> str | int | None:
    if isinstance(value, str):
        return safe_line(value) or None
    return value


def _saved(book: openpyxl.Workbook) -> bytes:
    """`Workbook.save` would put the time into the properties and on each member of the archive."""
    book.properties.created = _NO_TIME
    book.properties.modified = _NO_TIME
    dated = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    output = io.BytesIO()
    with zipfile.ZipFile(dated) as old, zipfile.ZipFile(output, "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _first_sheets(data: bytes, most_rows: int) -> list[tuple[str, list[_SheetRow]]]:
    """openpyxl also sees hidden rows, formats and errors, but calamine reads many more files."""
    members = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
    if sum(member.file_size for member in members) > _MEGABYTES_UNPACKED * MEGABYTE:
        raise _unpacks_large()
    try:
        return list(islice(_filled_sheets(_openpyxl_sheets(data), most_rows), _MOST_SHEETS))
    except Fault:
        raise
    except Exception:
        return list(islice(_filled_sheets(_calamine_sheets(data), most_rows), _MOST_SHEETS))


def _filled_sheets(sheets: _Sheets, most_rows: int) -> Iterator[tuple[str, list[_SheetRow]]]:
    for title, rows in sheets:
        if filled := _filled_rows(rows, most_rows):
            yield title, filled


def _openpyxl_sheets(data: bytes) -> _Sheets:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    if not book.worksheets:
        raise ValueError("openpyxl finds no sheet in Strict Open XML.")
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _openpyxl_rows(sheet)


def _calamine_sheets(data: bytes) -> _Sheets:
    book = CalamineWorkbook.from_filelike(_with_errors_as_text(data))
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            yield about.name, _calamine_rows(book.get_sheet_by_name(about.name))


def _with_errors_as_text(data: bytes) -> IO[bytes]:
    """calamine gives an error such as #DIV/0! as an empty cell. Binary kinds stay as they are."""
    if not data.startswith(b"PK"):
        return io.BytesIO(data)
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in dict.fromkeys(old.namelist()):
            content = old.read(name)
            if name == "content.xml" or re.fullmatch(r"xl/worksheets/.*\.xml", name):
                for as_error, as_text in _ERROR_MARKS.items():
                    content = content.replace(as_error, as_text)
            new.writestr(name, content)
    changed.seek(0)
    return changed


def _openpyxl_rows(sheet: Any) -> Iterator[_SheetRow]:
    book = sheet.parent
    with sheet._get_source() as source:
        parser = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for number, parsed in parser.parse():
            cells: list[Any] = [ReadOnlyCell(sheet, **cell) for cell in parsed]
            texts = {
                cell.column: _shown(cell.value, cell.number_format)
                for cell in cells
                if cell.value is not None
            }
            attributes = parser.row_dimensions.pop(str(number), {})
            is_hidden = attributes.get("hidden") in ("1", "true")
            unsaved = [cell.coordinate for cell in cells if cell.data_type == "f"]
            yield _SheetRow(number, texts, is_hidden, unsaved)


def _calamine_rows(sheet: CalamineSheet) -> Iterator[_SheetRow]:
    if sheet.start:  # Its rows begin at the top, but its cells at the first column that is used.
        for number, values in enumerate(sheet.iter_rows(), 1):
            cells = enumerate(values, sheet.start[1] + 1)
            yield _SheetRow(number, {at: _shown(value) for at, value in cells if value != ""})


def _filled_rows(rows: Iterable[_SheetRow], most_rows: int) -> list[_SheetRow]:
    """Return the rows that hold anything, up to one row too many."""
    filled = (row for row in rows if row.unsaved or any(row.cells.values()))
    kept = []
    letters = 0
    for row in islice(filled, most_rows + 1):
        kept.append(row)
        # A workbook stores a text once, however many cells hold it, so its size says too little.
        letters += sum(map(len, row.cells.values()))
        if letters > _MEGABYTES_UNPACKED * MEGABYTE:
            raise _unpacks_large()
    return kept


def _no_workbook() -> Fault:
    return Fault("not-text", Message("table.no_workbook"), Message("table.resave"))


def _unpacks_large() -> Fault:
    cause = Message("table.unpacks_large", megabytes=_MEGABYTES_UNPACKED)
    return Fault("too-large", cause, Message("table.copy_it"))


def _in_order(cells: dict[int, str]) -> list[str]:
    last = min(max(cells, default=0), _MOST_COLUMNS)
    return [cells.get(column, "") for column in range(1, last + 1)]


def _warnings_about(rows: list[_SheetRow]) -> Iterator[InputWarning]:
    """Warn where what is read is not what the spreadsheet shows."""
    if hidden := [row.number for row in rows if row.is_hidden]:
        message = Message("table.hidden", count=len(hidden), rows=some_of(hidden))
        yield InputWarning(message, hidden[0])
    if unsaved := [row for row in rows if row.unsaved]:
        cells = some_of(cell for row in unsaved for cell in row.unsaved)
        yield InputWarning(Message("table.unsaved", cells=cells), unsaved[0].number)
    if wide := [row.number for row in rows if max(row.cells, default=0) > _MOST_COLUMNS]:
        yield InputWarning(Message("table.too_wide", most=_MOST_COLUMNS), wide[0])


def _shown(value: object, number_format: str = "") -> str:
    """Return a cell's value as the text that was most likely typed."""
    if isinstance(value, datetime.timedelta) and value.days == 0:
        value = (datetime.datetime.min + value).time()
    if isinstance(value, datetime.time):
        return _shown_time(value, number_format)
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, int | float) and value == int(value):
        digits = str(int(value))
        if re.fullmatch("0+", number_format):  # The format 000 shows 12 as 012.
            return digits.zfill(len(number_format))
        return digits
    return unescape(str(value))  # A line's end is stored as _x000D_.


def _shown_time(time: datetime.time, number_format: str) -> str:
    """A spreadsheet takes a score such as 3:1 for a time, so give that back as it was typed."""
    shows_hours = "h" in number_format.lower()
    if not number_format or (time.second and shows_hours):
        return time.isoformat()
    if time.hour or shows_hours:
        return f"{time.hour}:{time.minute}"
    return f"{time.minute}:{time.second}"
