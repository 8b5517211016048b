"""Accounts for every cell of a table: a reader notes those that it uses, and the rest are told."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.tables import Row, Table, column_letters
from xrsoccer_paper.base.text import clipped, quoted

NUMBER = r"\d{1,9}(?:[.)]|$)"  # With which a row opens.
REMARK = r"#(?!N/A$|[A-Z/0]+[!?]$)"  # But not a spreadsheet's error, such as #REF!.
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
        """Empty if all was used."""
        parts = [Message("table.column", name=clipped(name)) for name in self.unused_columns]
        parts += [Message("table.row", row=n, text=clipped(t)) for n, t in self.unused_rows.items()]
        if len(parts) > _MOST_TOLD:
            parts[_MOST_TOLD:] = [Message("list.more", count=len(parts) - _MOST_TOLD)]
        return Message("table.unused", parts=Joined(*parts, by=", ")) if parts else Joined()

    def account(self, key: str) -> Message:
        """`key` words the count of what was found."""
        first, last = min(self.rows, default=0), max(self.rows, default=0)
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
        self.warnings = table.warnings[:]
        self.headers: dict[int, Row] = {}
        self._used: dict[int, set[int]] = {}

    def use(self, row: Row, columns: Iterable[int]) -> None:
        self._used.setdefault(row.number, set()).update(columns)

    def warn(self, row: Row, key: str, **values: object) -> None:
        self.warnings.append(row.warning(key, **values))

    def close(self, found: list[T]) -> Reading[T]:
        read_columns = set[int]().union(*self._used.values())
        header, columns, rows = Row(0, [], ""), dict[int, str](), dict[int, str]()
        warned = {warning.line for warning in self.warnings}
        for row in self.table.rows:
            if row.number in self.headers:
                header = row
                continue
            used = self._used.get(row.number, ())
            left = [at for at, cell in enumerate(row.cells) if cell and at not in used]
            aside = [at for at in left if used and at not in read_columns]
            columns |= {at: header.cell(at) or column_letters(at) for at in aside}
            if words := [row.cells[at] for at in left if at not in aside]:
                rows[row.number] = " ".join(words)
            is_told = row.cell(0).startswith("#") or row.number in warned
            if header.number and not (used or is_told) and any(map(str.isalpha, "".join(words))):
                self.warn(row, "table.stray_row", text=quoted(rows[row.number]))
        warnings = sorted(self.warnings, key=lambda warning: warning.line)
        names = list(dict.fromkeys(columns[at] for at in sorted(columns)))
        return Reading(found, warnings, sorted(self._used), names, rows)
