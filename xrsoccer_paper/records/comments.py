"""Comments: `{…}` and `(…)` over any number of lines, and `#` to the end of one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, size_of, too_large
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import Token

_CLOSERS = {"{": "}", "(": ")"}
_NESTED_ONCE = r"\((?>(?:[^()]++|\([^()]*+\))*)\)"


class OpenComment(NamedTuple):
    """A comment that goes on past its first line."""

    opener: Token

    def read_on(self, lines: Iterator[Line]) -> tuple[Token, Line, int, Line | None]:
        """The comment, its last line, where that line goes on, and any line that was not UTF-8."""
        opener, guessed = self.opener, None
        closer = _CLOSERS[opener.text]
        pieces = [opener.line.between(opener.start, len(opener.line.plain))]
        size = size_of(pieces[0])
        for line in lines:
            text, end = line.text, line.plain.find(closer)
            if end >= 0:
                text = line.between(-1, end)
            if line.guessed:
                guessed = guessed or line
            pieces.append(text)
            size += 1 + (len(text) if text.isascii() else size_of(text))
            if size > SIZE_LIMIT:
                raise too_large("comment", opener.place)
            if end >= 0:
                return opener._replace(value=_text("\n".join(pieces))), line, end + 1, guessed
        mend = f"Put a {closer} where it ends."
        raise opener.fault("open-comment", "This comment is never closed.", mend)


def parse_comment(line: Line, start: int) -> Token | OpenComment:
    opener = line.plain[start]
    if opener == "#":
        end = len(line.plain)
        # In a spreadsheet's quoted cell, the comment ends with the cell.
        cell = re.compile(r'"#[^"]*+(?="[,;\s]*+$)').match(line.plain, max(0, start - 1))
        text = line.between(start, cell.end() if cell else end)
        return Token("comment", _text(text), line, start, end)
    nested = re.compile(_NESTED_ONCE).match(line.plain, start) if opener == "(" else None
    end = nested.end() if nested else line.plain.find(_CLOSERS[opener], start) + 1
    if not end:
        return OpenComment(Token("comment", "", line, start, start + 1))
    return Token("comment", _text(line.between(start, end - 1)), line, start, end)


def has_second_opener(comment: Token) -> bool:
    """Then it was likely left open, and the end of a later comment has closed it."""
    opener, text = comment.line.plain[comment.start], plain(comment.value)
    return opener in _CLOSERS and text.count(opener) > text.count(_CLOSERS[opener])


def format_comment(text: str) -> str:
    """In the first form that the text cannot end early. A line end must follow it."""
    one_line, text = escaped(text), "\n".join(map(escaped, text.split("\n")))
    if "}" not in plain(text):
        return f"{{{text}}}"
    if ")" not in plain(text) or re.fullmatch(_NESTED_ONCE, f"({plain(text)})"):
        return f"({text})"
    return f"# {one_line}"


def _text(written: str) -> str:
    return with_controls_restored(written.strip()).strip()
