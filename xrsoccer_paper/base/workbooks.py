"""Workbooks. The only module that knows openpyxl and calamine."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import IO, Any, NamedTuple

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles import Font
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import MEGABYTE, read_at_most
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.text import quoted, safe_line

_MEGABYTES_PACKED, _MEGABYTES_UNPACKED = 5, 10
_MOST_COLUMNS = 60

Grid = list[tuple[int, list[str]]]


class _SheetRow(NamedTuple):
    number: int
    cells: dict[int, str]  # Those that are filled, by column from 1.
    is_hidden: bool = False
    unsaved: Sequence[str] = ()  # The cells whose formula has no saved value.


class _Parser(WorkSheetParser):
    """openpyxl's public readers drop hidden rows' marks, or build each cell of a merged range."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        is_blank = cell["value"] is None and cell["data_type"] != "str"
        return (
            cell | {"data_type": "f"}
            if is_blank and element.find(FORMULA_TAG) is not None
            else cell
        )


def read_workbook(file: IO[bytes], most_rows: int) -> tuple[Grid, list[InputWarning]]:
    """The numbered rows of the first sheet that holds anything, as a spreadsheet shows them."""
    data = read_at_most(file, _MEGABYTES_PACKED)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            sheets = ((title, _within_limits(rows, most_rows)) for title, rows in _sheets(data))
            filled = list(islice(((title, rows) for title, rows in sheets if rows), 2))
    except (Fault, KeyboardInterrupt):
        raise
    except BaseException as error:  # A damaged file raises anything, even a panic of calamine's.
        raise Fault("not-text", Message("table.no_workbook"), Message("table.resave")) from error
    title, rows = filled[0] if filled else ("", [])
    if len(rows) > most_rows:
        raise Fault("too-large", Message("table.too_many_rows", most=most_rows))
    said = [InputWarning(Message("table.one_sheet", sheet=quoted(title)), 1)] if filled[1:] else []
    return [(row.number, _in_order(row.cells)) for row in rows], [*said, *_unseen(rows)]


def workbook_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append(
            [safe_line(value) or None if isinstance(value, str) else value for value in row]
        )
    for column in sheet.iter_cols():
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # Or text that starts with = would be a formula.
        head: Any = column[0]
        head.font = Font(bold=True)
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[head.column_letter].width = min(40, widest + 3)
    sheet.freeze_panes = "A2"
    book.save(output := io.BytesIO())
    return output.getvalue()


def with_cells(data: bytes, cells: Mapping[tuple[int, int], str | int]) -> bytes:
    """By row and column, in the sheet that `read_workbook` reads."""
    try:
        book = openpyxl.load_workbook(io.BytesIO(data))
        sheet = next(s for s in book if s.sheet_state == "visible" and any(map(any, s.values)))
        for place, value in cells.items():
            cell: Any = sheet.cell(*place)
            cell.value = None if value == "" else value
            cell.data_type = "s" if isinstance(cell.value, str) else "n"
    except Exception as error:  # Only calamine reads this kind.
        raise Fault("not-text", Message("table.no_workbook"), Message("table.resave")) from error
    book.save(output := io.BytesIO())
    return output.getvalue()


def _sheets(data: bytes) -> Iterator[tuple[str, Iterator[_SheetRow]]]:
    """Those that are not hidden, with their titles."""
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
    if sum(part.file_size for part in parts) > _MEGABYTES_UNPACKED * MEGABYTE:
        raise _unpacks_large()
    if any(part.filename == "[Content_Types].xml" for part in parts):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
        if sheets := book.worksheets:  # It finds none in Strict Open XML.
            return ((s.title, _openpyxl_rows(s)) for s in sheets if s.sheet_state == "visible")
    other = CalamineWorkbook.from_filelike(io.BytesIO(data))
    titles = (s.name for s in other.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
    return ((title, _calamine_rows(other.get_sheet_by_name(title))) for title in titles)


def _openpyxl_rows(sheet: Any) -> Iterator[_SheetRow]:
    book = sheet.parent
    formats = (book.epoch, book._date_formats, book._timedelta_formats)
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, *formats)
        for number, parsed in parser.parse():
            cells: list[Any] = [ReadOnlyCell(sheet, **cell) for cell in parsed]
            texts = {
                c.column: _shown(c.value, c.number_format) for c in cells if c.value is not None
            }
            is_hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
            yield _SheetRow(
                number, texts, is_hidden, [c.coordinate for c in cells if c.data_type == "f"]
            )


def _calamine_rows(sheet: CalamineSheet) -> Iterator[_SheetRow]:
    if sheet.start:  # Its rows begin at the top, but its cells at the first column that is used.
        for number, values in enumerate(sheet.iter_rows(), 1):
            cells = enumerate(values, sheet.start[1] + 1)
            yield _SheetRow(number, {at: _shown(value) for at, value in cells if value != ""})


def _within_limits(rows: Iterable[_SheetRow], most_rows: int) -> list[_SheetRow]:
    """Up to one row too many. A workbook stores a text once, however many cells hold it."""
    kept, letters = [], 0
    for row in islice((r for r in rows if r.unsaved or any(r.cells.values())), most_rows + 1):
        kept.append(row)
        if (
            letters := letters + sum(map(len, row.cells.values()))
        ) > _MEGABYTES_UNPACKED * MEGABYTE:
            raise _unpacks_large()
    return kept


def _unpacks_large() -> Fault:
    cause = Message("table.unpacks_large", megabytes=_MEGABYTES_UNPACKED)
    return Fault("too-large", cause, Message("table.copy_it"))


def _in_order(cells: dict[int, str]) -> list[str]:
    return [cells.get(at + 1, "") for at in range(min(max(cells, default=0), _MOST_COLUMNS))]


def _unseen(rows: list[_SheetRow]) -> Iterator[InputWarning]:
    """Where what is read is not what the spreadsheet shows."""
    if hidden := [row.number for row in rows if row.is_hidden]:
        yield InputWarning(
            Message("table.hidden", count=len(hidden), rows=some_of(hidden)), hidden[0]
        )
    if unsaved := [row for row in rows if row.unsaved]:
        cells = some_of(cell for row in unsaved for cell in row.unsaved)
        yield InputWarning(Message("table.unsaved", cells=cells), unsaved[0].number)
    if wide := [row.number for row in rows if max(row.cells, default=0) > _MOST_COLUMNS]:
        yield InputWarning(Message("table.too_wide", most=_MOST_COLUMNS), wide[0])


def _shown(value: object, number_format: str = "") -> str:
    if isinstance(value, datetime.timedelta) and value.days == 0:
        value = (datetime.datetime.min + value).time()
    if isinstance(value, datetime.time):  # What a spreadsheet makes of 3:1.
        if not number_format or (value.second and "h" in number_format.lower()):
            return value.isoformat()
        has_hours = value.hour or "h" in number_format.lower()
        return f"{value.hour}:{value.minute}" if has_hours else f"{value.minute}:{value.second}"
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(number_format) if re.fullmatch("0+", number_format) else 0)
    return unescape(str(value))  # A line's end is stored as _x000D_.
