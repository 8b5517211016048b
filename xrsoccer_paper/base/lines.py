"""Bytes to lines of text. Every reader of users' text files starts here."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import IO, cast

from xrsoccer_paper.base.faults import Fault, InputWarning, Place, likely_misread
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.text import origins, plain

SIZE_LIMIT = MEGABYTE
WESTERN_CODE_PAGE = 1252

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# Like a locale, it holds for every file that a command or a request reads.
_code_page = ContextVar("code_page", default=WESTERN_CODE_PAGE)
_CODE_FENCE = r"```\w{0,10}\s*"  # Chats put one before and after what was pasted.
_UNDECODED_BYTE = "[\udc80-\udcff]"  # As "surrogateescape" leaves it.


class Line:
    """One line as it was written (`text`), and with look-alikes made plain (`plain`)."""

    __slots__ = ("_origins", "guessed", "number", "plain", "text")

    def __init__(self, number: int, text: str, guessed: str = "") -> None:
        """`guessed` names the encoding, if the line's letters rest on a guess."""
        self.number = number
        self.text = text
        self.plain = text if text.isascii() else plain(text)
        self.guessed = guessed
        self._origins: Sequence[int] | None = None

    def own(self, start: int, end: int) -> str:
        """The writer's own characters for `plain[start:end]`."""
        return self.text[self._origin(start) : self._origin(end)]

    def between(self, opener: int, closer: int) -> str:
        """Like `own`, for all that stands between two characters of `plain`, visible or not."""
        start = self._origin(opener) + 1 if opener >= 0 else 0
        return self.text[start : self._origin(closer)]

    def blanked_to(self, end: int) -> "Line":
        """Return the line with spaces for `plain[:end]`, so that the rest keeps its columns."""
        return Line(self.number, " " * end + self.own(end, len(self.plain)))

    def place(self, start: int, end: int) -> Place:
        first = self._origin(start)
        width = max(1, self._origin(end) - first)
        return Place(self.number, first + 1, self.text, width, self.guessed)

    def encoding_warning(self, advice: str = "resave_or_name") -> InputWarning:
        guess = Message("encoding.guessed", encoding=self.guessed)
        return InputWarning(Joined(guess, Message(f"encoding.{advice}")), self.number)

    def _origin(self, index: int) -> int:
        if self.plain is self.text:
            return index
        if self._origins is None:
            self._origins = origins(self.text)
        return self._origins[index]


@contextmanager
def assuming_code_page(number: int) -> Iterator[None]:
    """Inside, a file that is not Unicode, and has no named encoding, is read in this code page."""
    token = _code_page.set(number)
    try:
        yield
    finally:
        _code_page.reset(token)


def read_lines(source: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """The lines of a file. `encoding` is for one that is not plainly Unicode.

    A file past `SIZE_LIMIT` is not read in one piece, so its encoding is not guessed.
    """
    buffer = io.BufferedReader(cast(io.RawIOBase, source), SIZE_LIMIT + 1)
    guessed = ""
    try:
        head = buffer.peek()
        if encoding in ("utf-16", "utf-32"):  # Python's streams refuse these with no mark.
            encoding += "-be" if head.startswith((b"\0", b"\xfe\xff")) else "-le"
        if len(head) <= SIZE_LIMIT:
            encoding, guessed = _encoding_of(head, encoding)
        for line in stream_lines(buffer, encoding):
            if guessed and not line.text.isascii():
                line.guessed = guessed
            yield line
    except Fault as fault:
        if guessed:  # A byte that is no letter of this code page.
            fault.suggestions.insert(0, likely_misread(guessed))
        raise
    finally:
        if not source.closed:
            buffer.detach()  # Or it would close the source.


def stream_lines(source: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """Lines as they arrive, whatever their ends. A fault ends the text."""
    encoding = encoding or "utf-8"
    stream = io.TextIOWrapper(source, encoding, "surrogateescape")
    try:
        yield from text_lines(stream, encoding)
    except UnicodeError:
        raise _not_in(encoding, None) from None
    finally:
        if not source.closed:
            stream.detach()


def text_lines(stream: IO[str], encoding: str = "utf-8") -> Iterator[Line]:
    read_line = partial(stream.readline, SIZE_LIMIT + 2)  # Enough to see that one is too long.
    for number, text in enumerate(iter(read_line, ""), 1):
        yield _checked_line(number, text.rstrip("\r\n"), encoding)


def lines_of(text: str) -> Iterator[Line]:
    """The lines of text that came from an option."""
    for number, line in enumerate(re.split("\r\n|\r|\n", text), 1):
        yield Line(number, line)


def size_of(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-8", "replace"))


def too_large(what: str, place: Place, limit: str = "1 MB") -> Fault:
    cause = f"This {what} is longer than {limit}, so the rest of the file was not read."
    return Fault("too-large", cause, Message("file.right_one"), place=place)


def _encoding_of(data: bytes, named: str | None) -> tuple[str, str]:
    """Return the encoding to read in, and its name once more if it is only a guess."""
    import chardet

    # Offered several code pages, chardet takes a lone Hélène for Hélčne.
    code_page = f"Windows-{_code_page.get()}"
    found = chardet.detect(
        data,
        max_bytes=SIZE_LIMIT,
        compat_names=False,
        include_encodings=[*_UNICODE, code_page],
        no_match_encoding=code_page,
    )["encoding"]
    is_wide = found is not None and found.startswith("utf-16")
    if b"\0" in data and not (is_wide or named):  # Before its first lines are taken for moves.
        before = data[: data.index(b"\0")].split(b"\n")
        raise _binary(Place(len(before), len(before[-1]) + 1))
    if found in _UNICODE:
        return found, ""
    if named:
        return named, ""
    return code_page, code_page


def _checked_line(number: int, text: str, encoding: str) -> Line:
    if number == 1:
        text = text.removeprefix("\ufeff")
    if "\0" in text:
        raise _binary(Place(number, text.index("\0") + 1))
    if size_of(text) > SIZE_LIMIT:
        raise too_large("line", Place(number))
    if "`" in text and re.fullmatch(_CODE_FENCE, text):
        return Line(number, "")
    text = text.rstrip("\x1a")  # Old editors end a file with Ctrl-Z.
    if text.isascii():
        return Line(number, text)
    if undecoded := re.search(_UNDECODED_BYTE, text):
        raise _not_in(encoding, Place(number, undecoded.start() + 1))
    return Line(number, text)


def _binary(place: Place) -> Fault:
    return Fault("not-text", Message("encoding.binary"), Message("encoding.as_text"), place=place)


def _not_in(encoding: str, place: Place | None) -> Fault:
    cause = Message("encoding.wrong_line" if place else "encoding.wrong_file", encoding=encoding)
    return Fault("not-text", cause, Message("encoding.name_it"), place=place)
