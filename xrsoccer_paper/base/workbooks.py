"""Workbooks (.xlsx). The only module that knows openpyxl."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import IO, Any

import openpyxl
from openpyxl.styles import Font

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import MEGABYTE, read_at_most
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import quoted, safe_line

_MEGABYTES_PACKED, _MEGABYTES_UNPACKED = 5, 10
_MOST_COLUMNS = 60

Grid = list[tuple[int, list[str]]]


def read_workbook(file: IO[bytes], most_rows: int) -> tuple[Grid, list[InputWarning]]:
    """The numbered rows of the first sheet that holds anything, as a spreadsheet shows them."""
    data = io.BytesIO(read_at_most(file, _MEGABYTES_PACKED))
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(data).infolist())
        if unpacked > _MEGABYTES_UNPACKED * MEGABYTE:
            cause = Message("table.unpacks_large", megabytes=_MEGABYTES_UNPACKED)
            raise Fault("too-large", cause, Message("table.copy_it"))
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            book = openpyxl.load_workbook(data, read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            filled = list(islice(((s.title, g) for s in shown if (g := _grid(s, most_rows))), 2))
    except Fault:
        raise
    except Exception as error:  # A damaged file raises whatever a parser trips over.
        raise Fault("not-text", Message("table.no_workbook"), Message("table.resave")) from error
    title, grid = filled[0] if filled else ("", [])
    if len(grid) > most_rows:
        raise Fault("too-large", Message("table.too_many_rows", most=most_rows))
    others_unread = InputWarning(Message("table.one_sheet", sheet=quoted(title)), 1)
    return grid, [others_unread] if filled[1:] else []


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


def _grid(sheet: Any, most_rows: int) -> Grid:
    """Up to one row too many."""
    sheet.reset_dimensions()  # Some programs state them wrongly.
    rows = enumerate(sheet.iter_rows(), 1)
    texts = ((n, [_shown(cell) for cell in row[:_MOST_COLUMNS]]) for n, row in rows if row)
    return list(islice(((n, cells) for n, cells in texts if any(cells)), most_rows + 1))


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.time):  # What a spreadsheet makes of 3:1.
        return f"{value.hour}:{value.minute}"
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(
            len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        )
    return "" if value is None else str(value)
