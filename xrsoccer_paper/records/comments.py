"""Comments: `{…}` and `(…)` over any number of lines, and `#` to the end of one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, lines_of, size_of, too_large
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import code_of, escaped, plain
from xrsoccer_paper.records.spans import Segment, Span
from xrsoccer_paper.records.tags import with_codes_kept, with_controls_restored
from xrsoccer_paper.records.tokens import Note

_CLOSERS = {"{": "}", "(": ")"}
_DEEPEST = 10

_MOVE_NUMBER = r"\s*+[0-9]{1,4}+ ?(?:\.(?![0-9]{1,2}\b)|:\s)"  # And no date, time or score.
_IN_BRACES = r"\{[^{}]*+\}"
_IN_BRACKETS = r"\([^()]*+\)"
_TO_LINE_END = r"#[^(\n]*+\n"
_OPENS_VARIATION = rf"(?:\s*+(?:{_IN_BRACES}|{_IN_BRACKETS}|{_TO_LINE_END}))*+{_MOVE_NUMBER}"
_MAY_NEST = rf"\s*+[{{#]|{_OPENS_VARIATION}"  # A first comment may run on past its line.
_IN_QUOTED_CELL = r'"#[^"]*+(?="[,;\s]*+$)'

# Three ways to count round brackets. Each passes over those in braces.
_ALL_BRACKETS = rf"{_IN_BRACES}|[()]"
_VARIATIONS_BRACKETS = rf"{_IN_BRACES}|\((?={_OPENS_VARIATION})|\)"
_CLOSING_BRACKETS = rf"{_IN_BRACES}|\)"


class _Closing(NamedTuple):
    end: int | None  # Just after the comment, if it ends on this line.
    depth: int  # How many brackets stay open.


def parse_comment(line: Line, start: int) -> tuple[Note, int] | None:
    """The comment at `start` and where it ends, unless it goes on past its line."""
    opener = Span(line, start, start + 1)
    if opener.text == "#":
        line_end = len(line.plain)
        # In a spreadsheet's quoted cell, the comment ends with the cell.
        cell = re.compile(_IN_QUOTED_CELL).match(line.plain, max(0, start - 1))
        return _note(line.between(start, cell.end() if cell else line_end), "#"), line_end
    end = _closing(opener, line, opener.end, depth=1).end
    if end is None:
        return None
    return _note(line.between(start, end - 1), opener.text), end


def read_long_comment(first: Line, start: int, later: Iterator[Line]) -> tuple[Segment, Line, int]:
    """The comment as a segment of its own, its last line, and where that line goes on."""
    opener = Span(first, start, start + 1)
    closer = _CLOSERS[opener.text]
    depth = _closing(opener, first, opener.end, depth=1).depth
    pieces = [first.between(start, len(first.plain))]
    size = size_of(pieces[0])
    for line in later:
        end = None
        if closer in line.plain or "(" in line.plain:
            end, depth = _closing(opener, line, 0, depth)
        pieces.append(line.text if end is None else line.between(-1, end - 1))
        first.guessed = first.guessed or line.guessed
        size += len("\n") + size_of(pieces[-1])
        if size > SIZE_LIMIT:
            raise too_large("comment", opener.place)
        if end is not None:
            segment = Segment(first, start)
            segment.long_comment = "\n".join(pieces)
            segment.add(_note(segment.long_comment, opener.text), opener.start, opener.end)
            return segment, line, end
    advice = Message("record.close_comment", bracket=closer)
    raise opener.fault("open-comment", Message("record.open_comment"), advice)


def has_second_opener(note: Note) -> bool:
    """Whether it was likely left open, so that the end of a later comment has closed it."""
    text = plain(note.text)
    if note.opener not in _CLOSERS or note.opener not in text:
        return False
    if note.opener == "(":
        text = re.sub(_IN_BRACES, "", text)
    return text.count(note.opener) > text.count(_CLOSERS[note.opener])


def is_variation(note: Note) -> bool:
    return note.opener == "(" and bool(re.match(_OPENS_VARIATION, plain(note.text)))


def format_comment(text: str) -> str:
    """The comment in the first form that its text cannot end early. A line end must follow it."""
    text = with_codes_kept(text)
    in_lines = escaped_by_line(text)
    if "}" not in plain(in_lines):
        return "{" + in_lines + "}"
    if _reads_in_round_brackets(in_lines):
        return f"({in_lines})"
    return f"# {escaped(text)}"


def format_in_variation(text: str) -> str:
    """The comment in braces. It is on one line if a bracket in it could end the variation."""
    text = with_codes_kept(text)
    text = "".join(code_of(each) if plain(each) in ("{", "}") else each for each in text)
    has_brackets = re.search("[()]", plain(text))
    return "{" + (escaped(text) if has_brackets else escaped_by_line(text)) + "}"


def escaped_by_line(text: str) -> str:
    return "\n".join(map(escaped, text.split("\n")))


def _closing(opener: Span, line: Line, at: int, depth: int) -> _Closing:
    """How the comment stands after `line`, from `at` on, where `depth` brackets are open.

    Round brackets nest where they pair off within the line. Where they do not, as in `(oh :( no)`,
    only a variation nests in a variation.
    """
    if opener.text == "{":
        brace = line.plain.find("}", at)
        return _Closing(None, depth=1) if brace < 0 else _Closing(brace + 1, depth=0)
    may_nest = re.compile(_MAY_NEST).match(opener.line.plain, opener.end)
    if may_nest or line is opener.line:
        closing = _count_brackets(_ALL_BRACKETS, line, at, depth)
        if closing.end is not None:
            return closing
    closing = _count_brackets(
        _VARIATIONS_BRACKETS if may_nest else _CLOSING_BRACKETS, line, at, depth
    )
    if closing.depth > _DEEPEST:
        raise opener.fault("too-large", f"Variations nest at most {_DEEPEST} deep.")
    return closing


def _count_brackets(pattern: str, line: Line, at: int, depth: int) -> _Closing:
    """Count the brackets that `pattern` finds, until none or too many are open."""
    for found in re.compile(pattern).finditer(line.plain, at):
        if found[0] == "(":
            depth += 1
        elif found[0] == ")":
            depth -= 1
        if depth == 0:
            return _Closing(found.end(), depth)
        if depth > _DEEPEST:
            break
    return _Closing(None, depth)


def _reads_in_round_brackets(text: str) -> bool:
    """Whether `(text)` would be read back as this one comment."""
    first, *later = lines_of(f"({text})")
    if later or re.match(_OPENS_VARIATION, plain(text)):
        return ")" not in plain(text) and not re.match(_MAY_NEST, plain(text))
    opener = Span(first, 0, 1)
    return _closing(opener, first, opener.end, depth=1).end == len(first.plain)


def _note(written: str, opener: str) -> Note:
    note = Note(written.strip(), opener)
    if is_variation(note):  # It is read again, and its own comments are restored then.
        return note
    return Note(with_controls_restored(note.text).strip(), opener)
