"""The file of a round, into which the teacher types the scores."""

import os
from collections.abc import Sequence
from pathlib import Path

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import Confirm, get_consent, keep_copy, write_files
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import read_table, table_bytes
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.spreadsheets.pairs import BYE

ROUND_HEADER = ["Round", "Table", "Home", "Away", "Home goals", "Away goals"]
Seating = tuple[int, int, str, str | None]  # Round, table, Home, and Away or None for a bye.


def write_round(path: str, round: Sequence[Seating], confirm: Confirm | None) -> Path | None:
    """Return the copy of the file that was replaced: its sheets may be on the tables already."""
    is_taken = os.path.isfile(path) and os.path.getsize(path)
    if confirm and is_taken and not _is_unplayed(path):
        get_consent(Message("file.has_scores", file=safe_line(path)), confirm)
    copy = keep_copy(path) if is_taken else None
    rows = [(number, table, home, away or BYE, "", "") for number, table, home, away in round]
    write_files({path: table_bytes([ROUND_HEADER, *rows], path)})
    return copy


def _is_unplayed(path: str) -> bool:
    """Whether the file is just as `pair` writes it, with no score typed in."""
    try:
        with open(path, "rb") as file:
            table = read_table(file, path, None)
    except (Fault, OSError):
        return False
    if table.warnings or not table.rows:
        return False
    header, *rows = table.rows
    first_goals = ROUND_HEADER.index("Home goals")
    return header.cells == ROUND_HEADER and not any(any(row.cells[first_goals:]) for row in rows)
