"""Comments: `{…}` and `(…)` over any number of lines, and `#` to the end of one."""

import re

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, size_of, too_large
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import Token

_CLOSERS = {"{": "}", "(": ")"}
_NESTED_ONCE = r"\((?:[^()]++|\([^()]*+\))*+\)"


class OpenComment:
    """A comment whose end has not come yet."""

    def __init__(self, line: Line, start: int) -> None:
        self._opener = Token("comment", "", line, start, start + 1)
        self._closer = _CLOSERS[line.plain[start]]
        self._pieces = [line.own(start + 1, len(line.plain))]
        self._size = size_of(self._pieces[0])

    def take(self, line: Line) -> tuple[Token, int] | None:
        """Read on. If the comment ends on this line, give it, and where the line goes on."""
        end = line.plain.find(self._closer)
        self._pieces.append(line.text if end < 0 else line.own(0, end))
        self._size += size_of(self._pieces[-1]) + 1
        if self._size > SIZE_LIMIT:
            raise too_large("comment", self._opener.place)
        if end < 0:
            return None
        return self._opener._replace(value=_text("\n".join(self._pieces))), end + 1

    def never_closed(self) -> Fault:
        mend = f"Put a {self._closer} where it ends."
        return self._opener.fault("open-comment", "This comment is never closed.", mend)


def parse_comment(line: Line, start: int) -> Token | OpenComment:
    opener = line.plain[start]
    if opener == "#":
        end = len(line.plain)
        return Token("comment", _text(line.own(start + 1, end)), line, start, end)
    nested = re.compile(_NESTED_ONCE).match(line.plain, start) if opener == "(" else None
    end = nested.end() if nested else line.plain.find(_CLOSERS[opener], start) + 1
    if not end:
        return OpenComment(line, start)
    return Token("comment", _text(line.own(start + 1, end - 1)), line, start, end)


def format_comment(text: str) -> str:
    """In the first form that the text cannot end early. A line end must follow it."""
    text = "\n".join(map(escaped, text.split("\n")))
    if "}" not in plain(text):
        return f"{{{text}}}"
    if ")" not in plain(text) or re.fullmatch(_NESTED_ONCE, f"({plain(text)})"):
        return f"({text})"
    return "\n".join(f"# {line}" for line in text.split("\n"))


def _text(written: str) -> str:
    return with_controls_restored(written.strip())
