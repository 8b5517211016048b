"""Accounts for every cell of a table: a reader notes those that it uses, and the rest are told."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.tables import Row, Table, column_letters
from xrsoccer_paper.base.text import clipped, quoted

NUMBER = r"\d{1,9}(?:[.)]|$)"  # With which a row opens.
REMARK = r"#(?!N/A$|[A-Z/0]+[!?]$)"  # But not a spreadsheet's error, such as #REF!.
NO_ROW = Row(0, [], "")  # The header of a table that has none.
T = TypeVar("T")
_MOST_TOLD = 12


class Reading(NamedTuple, Generic[T]):
    found: list[T]
    warnings: list[InputWarning]
    rows: list[int]  # Those in which something was found.
    unused_columns: list[str]  # By header, or else by letter.
    unused_rows: dict[int, str]  # With the words that were left aside.

    @property
    def unused(self) -> Message:
        """The sentence on what was left aside, which is empty if all was used."""
        parts = [Message("table.column", name=clipped(name)) for name in self.unused_columns]
        for number, text in self.unused_rows.items():
            parts.append(Message("table.row", row=number, text=clipped(text)))
        if not parts:
            return Joined()
        if len(parts) > _MOST_TOLD:
            more = Message("list.more", count=len(parts) - _MOST_TOLD)
            parts = [*parts[:_MOST_TOLD], more]
        return Message("table.unused", parts=Joined(*parts, by=", "))

    def account(self, key: str) -> Message:
        """Say what was read and what was not. `key` words the count of what was found."""
        first = min(self.rows, default=0)
        last = max(self.rows, default=0)
        rows = Message("table.rows" if first < last else "table.one_row", first=first, last=last)
        return Joined(Message(key, count=len(self.found), rows=rows), self.unused)


def without_remarks(rows: list[Row]) -> list[Row]:
    """A row that opens with # is a remark. So is `#1`, but only among rows numbered 2 and 3."""
    is_numbered = any(re.match(NUMBER, row.cell(0)) for row in rows)
    remark = REMARK if is_numbered else rf"{REMARK}(?!\d)"
    return [row for row in rows if not re.match(remark, row.cell(0))]


class Ledger:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.warnings = list(table.warnings)
        self.header_rows: set[int] = set()
        self._used: dict[int, set[int]] = {}  # The columns, by the row's number.

    def use(self, row: Row, columns: Iterable[int]) -> None:
        self._used.setdefault(row.number, set()).update(columns)

    def warn(self, row: Row, key: str, **values: object) -> None:
        self.warnings.append(row.warning(key, **values))

    def close(self, found: list[T]) -> Reading[T]:
        """Return what was found, with every column and row that was not used."""
        read_columns = {column for columns in self._used.values() for column in columns}
        unused_columns: dict[int, str] = {}
        unused_rows: dict[int, str] = {}
        header = NO_ROW
        for row in self.table.rows:
            if row.number in self.header_rows:
                header = row
                continue
            used = self._used.get(row.number, set())
            words = []
            for column, cell in enumerate(row.cells):
                if not cell or column in used:
                    continue
                if used and column not in read_columns:
                    unused_columns[column] = header.cell(column) or column_letters(column)
                else:
                    words.append(cell)
            if words:
                unused_rows[row.number] = " ".join(words)
        warnings = [*self.warnings, *self._stray_rows(unused_rows)]
        heads = [unused_columns[column] for column in sorted(unused_columns)]
        return Reading(
            found=found,
            warnings=sorted(warnings, key=lambda warning: warning.line),
            rows=sorted(self._used),
            unused_columns=list(dict.fromkeys(heads)),
            unused_rows=unused_rows,
        )

    def _stray_rows(self, unused_rows: dict[int, str]) -> Iterator[InputWarning]:
        """Warn of words below a header, in a row of which nothing was used or said."""
        if not any(self.header_rows):
            return
        top = min(self.header_rows)
        told = {warning.line for warning in self.warnings}
        for row in self.table.rows:
            text = unused_rows.get(row.number, "")
            is_accounted_for = row.number in told or row.number in self._used
            if row.number < top or is_accounted_for or row.cell(0).startswith("#"):
                continue
            if any(map(str.isalpha, text)):
                yield row.warning("table.stray_row", text=quoted(text))
