"""Bytes to lines of text. Every reader of users' text files starts here."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import IO, cast

from xrsoccer_paper.base.faults import Fault, InputWarning, Place
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.text import origins, plain

SIZE_LIMIT = MEGABYTE

_GUESSES = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}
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
        return Place(self.number, first + 1, self.text, max(1, self._origin(end) - first))

    def encoding_warning(self, advice: str = "resave_or_name") -> InputWarning:
        guess = Message("encoding.guessed", encoding=self.guessed)
        return InputWarning(Joined(guess, Message(f"encoding.{advice}")), self.number)

    def _origin(self, index: int) -> int:
        if self.plain is self.text:
            return index
        if self._origins is None:
            self._origins = origins(self.text)
        return self._origins[index]


def read_lines(source: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """The lines of a file. `encoding` is for one that is not plainly Unicode.

    A file past `SIZE_LIMIT` is not read in one piece, so its encoding is not guessed.
    """
    buffer = io.BufferedReader(cast(io.RawIOBase, source), SIZE_LIMIT + 1)
    try:
        head = buffer.peek()
        if encoding in ("utf-16", "utf-32"):  # Python's streams refuse these with no mark.
            encoding += "-be" if head.startswith((b"\0", b"\xfe\xff")) else "-le"
        if len(head) <= SIZE_LIMIT:
            encoding = _encoding_of(head, encoding)
        yield from stream_lines(buffer, encoding)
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


def _encoding_of(data: bytes, named: str | None) -> str:
    from ftfy import guess_bytes

    try:
        text, guess = guess_bytes(data)
    except UnicodeError:
        raise _not_in("utf-16", None) from None
    if guess not in _GUESSES:
        return named if named and "\0" in text else guess
    if "\0" in text and not named:  # Say so before its first lines are taken for moves.
        before = text[: text.index("\0")].split("\n")
        raise _binary(Place(len(before), len(before[-1]) + 1))
    return named or guess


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
    return Line(number, text, _GUESSES.get(encoding, ""))


def _binary(place: Place) -> Fault:
    return Fault("not-text", Message("encoding.binary"), Message("encoding.as_text"), place=place)


def _not_in(encoding: str, place: Place | None) -> Fault:
    cause = Message("encoding.wrong_line" if place else "encoding.wrong_file", encoding=encoding)
    return Fault("not-text", cause, Message("encoding.name_it"), place=place)
