"""`NAME.xrs.undo`: what undo and redo need beyond the record, as JSON in a file beside it.

It names its record by a digest of the clean form, and is applied to no other.
"""

import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from xrsoccer_paper.app.history import History, Mend, Played, Resignation, TakenBack, Undone
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import keep_copy, read_at_most
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.records.marks import is_mark
from xrsoccer_paper.records.record import Annotation, Comment, IllegalVariation, Mark, Record
from xrsoccer_paper.records.writer import format_record, text_of

_FORMAT = 1
_MOST_MEGABYTES = 16
_KEYS_OF_TEXT = (b'"comment"', b'"mark"', b'"variation"')


class UndoFile:
    def __init__(self, record_path: str) -> None:
        self.path = f"{record_path}.undo"
        self.last_seen = b""  # What was last read from the file or written to it.
        self._taken_over = b""  # The same, unless that was no history of this record.

    def read(self) -> bytes:
        """Its bytes, or none if it is not there to be read."""
        if os.path.isfile(self.path) and not os.path.islink(self.path):
            with suppress(OSError, Fault), open(self.path, "rb") as file:
                return read_at_most(file, _MOST_MEGABYTES)
        return b""

    def history_of(self, record: Record) -> History:
        """The stored history if it is whole and that of this record, or else an empty one."""
        self.last_seen = self.read()
        with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError):
            stored = json.loads(self.last_seen)
            if (stored["format"], stored["record"]) == (_FORMAT, _digest(format_record(record))):
                history = _history(stored, record)
                self._taken_over = self.last_seen
                return history
        return History(record)

    def make_way(self) -> None:
        """Before it is replaced, keep a copy if it has text that no history has taken over."""
        if os.path.islink(self.path):
            os.remove(self.path)
        data = self.read()
        if data != self._taken_over and any(key in data for key in _KEYS_OF_TEXT):
            keep_copy(self.path)

    def note_saved(self, data: bytes) -> None:
        """After the record has been written, with `data` beside it if there is any."""
        self.last_seen = data
        self._taken_over = data
        if not data:
            with suppress(OSError):
                os.remove(self.path)


def undo_bytes(history: History | None, record_text: str) -> bytes:
    """What the file should hold. With no bytes, there need be no file."""
    if history is None or not (history.undone or history.mends or history.on_paper):
        return b""
    stored = {
        "format": _FORMAT,
        "record": _digest(record_text),
        "undone": [_undone_json(undone) for undone in history.undone],
        "mends": [asdict(mend) for mend in history.mends],
        "on_paper": history.on_paper._asdict() if history.on_paper else None,
    }
    return json.dumps(stored, ensure_ascii=False, indent=1).encode() + b"\n"


def _digest(record_text: str) -> str:
    return hashlib.sha256(record_text.encode()).hexdigest()


def _undone_json(undone: Undone) -> dict[str, object]:
    if isinstance(undone, Mend):
        return {"mend": asdict(undone)}
    if isinstance(undone, Resignation):
        return {"resigned": undone.side}
    notes = [{_kind_of(each): text_of(each)} for each in undone.annotations]
    return {"move": undone.digits, "notes": notes}


def _kind_of(annotation: Annotation) -> str:
    if isinstance(annotation, Comment):
        return "comment"
    return "mark" if isinstance(annotation, Mark) else "variation"


def _history(stored: Any, record: Record) -> History:
    history = History(record)
    history.undone = [_undone(each) for each in stored["undone"]]
    history.mends = [_mend(each) for each in stored["mends"]]
    if paper := stored["on_paper"]:
        moves = [_digits(move) for move in paper["moves"]]
        history.on_paper = Played(moves, _side(paper["resigned"]))
    return history


def _undone(stored: Any) -> Undone:
    if "mend" in stored:
        return _mend(stored["mend"])
    if "resigned" in stored:
        return Resignation(SIDES[SIDES.index(stored["resigned"])])
    annotations = tuple(_annotation(note) for note in stored["notes"])
    return TakenBack(_digits(stored["move"]), annotations)


def _annotation(stored: Any) -> Annotation:
    if "comment" in stored:
        return Comment(str(stored["comment"]))
    if "variation" in stored:
        return IllegalVariation(str(stored["variation"]))  # It is read again when it is redone.
    if not is_mark(stored["mark"]):
        raise ValueError("This is no mark.")
    return Mark(stored["mark"])


def _mend(stored: Any) -> Mend:
    if not 1 <= stored["number"] <= stored["length"]:
        raise ValueError("The game had no such move.")
    return Mend(
        number=int(stored["number"]),
        old=_digits(stored["old"]),
        new=_digits(stored["new"]),
        length=int(stored["length"]),
        resigned=_side(stored["resigned"]),
    )


def _side(stored: Any) -> Side | None:
    return next((side for side in SIDES if side == stored), None)


def _digits(stored: str) -> str:
    if not re.fullmatch("[0-7]{1,3}", stored):
        raise ValueError("This is no move.")
    return stored
