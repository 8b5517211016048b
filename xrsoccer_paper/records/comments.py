"""Comments: `{…}` and `(…)` over any number of lines, and `#` to the end of one."""

import re
from collections.abc import Iterator

from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, size_of, too_large
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.records.spans import Row, Span
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import Note

_CLOSERS = {"{": "}", "(": ")"}
_NESTED_ONCE = r"\((?>(?:[^()]++|\([^()]*+\))*)\)"


def parse_comment(line: Line, start: int) -> tuple[Note, int] | None:
    """The comment at `start` and where it ends, unless it goes on past its line."""
    opener = line.plain[start]
    if opener == "#":
        end = len(line.plain)
        # In a spreadsheet's quoted cell, the comment ends with the cell.
        cell = re.compile(r'"#[^"]*+(?="[,;\s]*+$)').match(line.plain, max(0, start - 1))
        return _note(line.between(start, cell.end() if cell else end), opener), end
    nested = re.compile(_NESTED_ONCE).match(line.plain, start) if opener == "(" else None
    end = nested.end() if nested else line.plain.find(_CLOSERS[opener], start) + 1
    return (_note(line.between(start, end - 1), opener), end) if end else None


def read_long_comment(first: Line, start: int, later: Iterator[Line]) -> tuple[Row, Line, int]:
    """The comment as a row of its own, its last line, and where that line goes on."""
    opener, row = Span(first, start, start + 1), Row(first, start)
    closer = _CLOSERS[opener.text]
    pieces = [first.between(start, len(first.plain))]
    size = size_of(pieces[0])
    for line in later:
        end = line.plain.find(closer)
        pieces.append(line.text if end < 0 else line.between(-1, end))
        first.guessed = first.guessed or line.guessed
        size += 1 + size_of(pieces[-1])
        if size > SIZE_LIMIT:
            raise too_large("comment", opener.place)
        if end >= 0:
            row.take(_note("\n".join(pieces), opener.text), start, start + 1)
            return row, line, end + 1
    advice = f"Put a {closer} where it ends."
    raise opener.fault("open-comment", "This comment is never closed.", advice)


def has_second_opener(note: Note) -> bool:
    """Then it was likely left open, and the end of a later comment has closed it."""
    opener, text = note.opener, plain(note.text)
    return (
        opener in _CLOSERS and opener in text and text.count(opener) > text.count(_CLOSERS[opener])
    )


def format_comment(text: str) -> str:
    """In the first form that the text cannot end early. A line end must follow it."""
    one_line, text = escaped(text), "\n".join(map(escaped, text.split("\n")))
    if "}" not in plain(text):
        return f"{{{text}}}"
    if ")" not in plain(text) or re.fullmatch(_NESTED_ONCE, f"({plain(text)})"):
        return f"({text})"
    return f"# {one_line}"


def _note(written: str, opener: str) -> Note:
    return Note(with_controls_restored(written.strip()).strip(), opener)
