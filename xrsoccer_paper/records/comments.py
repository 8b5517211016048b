"""Comments: `{…}` and `(…)` over any number of lines, and `#` to the end of one."""

import re
from collections.abc import Iterator

from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, lines_of, size_of, too_large
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import escaped, plain
from xrsoccer_paper.records.spans import Span, Stretch
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import Note

_CLOSERS = {"{": "}", "(": ")"}
_DEEPEST = 10
_MOVE_NUMBER = r"\s*+[0-9]{1,4}+ ?(?:\.(?![0-9]{1,2}\b)|:\s)"  # And no date, time or score.
_BRACES = r"\{[^{}]*+\}"
_OPENS_VARIATION = rf"(?:\s*+(?:{_BRACES}|\([^()]*+\)|#[^(\n]*+\n))*+{_MOVE_NUMBER}"
_MAY_NEST = rf"\s*+[{{#]|{_OPENS_VARIATION}"  # A first comment may run on past its line.
_ANY_BRACKET = re.compile(rf"{_BRACES}|[()]")
_VARIATIONS = rf"{_BRACES}|\((?={_OPENS_VARIATION})|\)"


def parse_comment(line: Line, start: int) -> tuple[Note, int] | None:
    """The comment at `start` and where it ends, unless it goes on past its line."""
    opener = line.plain[start]
    if opener == "#":
        end = len(line.plain)
        # In a spreadsheet's quoted cell, the comment ends with the cell.
        cell = re.compile(r'"#[^"]*+(?="[,;\s]*+$)').match(line.plain, max(0, start - 1))
        return _note(line.between(start, cell.end() if cell else end), opener), end
    end, _ = _closing(Span(line, start, start + 1), line, start + 1, 1)
    return (_note(line.between(start, end - 1), opener), end) if end else None


def read_long_comment(first: Line, start: int, later: Iterator[Line]) -> tuple[Stretch, Line, int]:
    """The comment as a row of its own, its last line, and where that line goes on."""
    opener, row = Span(first, start, start + 1), Stretch(first, start)
    closer, (_, depth) = _CLOSERS[opener.text], _closing(opener, first, start + 1, 1)
    pieces = [first.between(start, len(first.plain))]
    size = size_of(pieces[0])
    for line in later:
        end = 0
        if closer in line.plain or "(" in line.plain:
            end, depth = _closing(opener, line, 0, depth)
        pieces.append(line.between(-1, end - 1) if end else line.text)
        first.guessed = first.guessed or line.guessed
        size += 1 + size_of(pieces[-1])
        if size > SIZE_LIMIT:
            raise too_large("comment", opener.place)
        if end:
            row.take(_note("\n".join(pieces), opener.text), start, start + 1)
            return row, line, end
    advice = Message("record.close_comment", bracket=closer)
    raise opener.fault("open-comment", Message("record.open_comment"), advice)


def has_second_opener(note: Note) -> bool:
    """Then it was likely left open, and the end of a later comment has closed it."""
    opener, text = note.opener, plain(note.text)
    if opener not in _CLOSERS or opener not in text:
        return False
    text = re.sub(_BRACES, "", text) if opener == "(" else text
    return text.count(opener) > text.count(_CLOSERS[opener])


def format_comment(text: str) -> str:
    """In the first form that the text cannot end early. A line end must follow it."""
    one_line, text = escaped(text), "\n".join(map(escaped, text.split("\n")))
    if "}" not in plain(text):
        return f"{{{text}}}"
    if _reads_in_round_brackets(text):
        return f"({text})"
    return f"# {one_line}"


def is_variation(note: Note) -> bool:
    return note.opener == "(" and bool(re.match(_OPENS_VARIATION, plain(note.text)))


def _closing(opener: Span, line: Line, at: int, depth: int) -> tuple[int, int]:
    """Where the comment ends on this line, or else 0 and how many brackets stay open.

    Round brackets nest where they pair off within the line. Where they do not, as in `(oh :( no)`,
    only a variation nests in a variation.
    """
    if opener.text == "{":
        return line.plain.find("}", at) + 1, 1
    may_nest = re.compile(_MAY_NEST).match(opener.line.plain, opener.end)
    patterns = [_ANY_BRACKET] if may_nest or line is opener.line else []
    for pattern in (*patterns, re.compile(_VARIATIONS if may_nest else rf"{_BRACES}|\)")):
        still_open = depth
        for found in pattern.finditer(line.plain, at):
            still_open += {"(": 1, ")": -1}.get(found[0], 0)
            if not still_open:
                return found.end(), 0
            if still_open > _DEEPEST:
                break
    if still_open > _DEEPEST:
        raise opener.fault("too-large", f"Variations nest at most {_DEEPEST} deep.")
    return 0, still_open


def _reads_in_round_brackets(text: str) -> bool:
    first, *later = lines_of(f"({text})")
    if later or re.match(_OPENS_VARIATION, plain(text)):
        return ")" not in plain(text) and not re.match(_MAY_NEST, plain(text))
    return _closing(Span(first, 0, 1), first, 1, 1)[0] == len(first.plain)


def _note(written: str, opener: str) -> Note:
    note = Note(written.strip(), opener)
    # A variation is read again, and its own comments are restored then.
    return note if is_variation(note) else Note(with_controls_restored(note.text).strip(), opener)
