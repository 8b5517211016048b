"""Bytes to lines of text, as a stream. Every reader of users' files starts here."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, count, repeat
from typing import IO

from xrsoccer_paper.base import lookalikes
from xrsoccer_paper.base.faults import Doubt, Fault, Place

SIZE_LIMIT = 1024 * 1024

_CHUNK = 64 * 1024
_SIGNATURE_LENGTH = 6
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    (b"%PDF-",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"<svg"): "a picture",
    (b"<?xml",): "a picture or another XML document",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, a document or an archive",
    (b"{\\rtf",): "a word processor's document",
}
_SAVE_AS_TEXT = "Save it as plain text or CSV, and give that file."
_KEEP = "xrsoccer-keep-undecoded"
_UNDECODED = "[\udc00-\udcff]"


class Line:
    """One line as it was written (`text`), and with look-alikes made plain (`plain`)."""

    __slots__ = ("_origins", "guessed", "number", "plain", "text")

    def __init__(self, number: int, text: str, guessed: bool = False) -> None:
        self.number = number
        self.text = text
        self.plain = text if text.isascii() else lookalikes.plain(text)
        self.guessed = guessed
        self._origins: Sequence[int] | None = None

    def own(self, start: int, end: int) -> str:
        """The writer's own characters for `plain[start:end]`."""
        return self.text[self._origin(start) : self._origin(end)]

    def between(self, opener: int, closer: int) -> str:
        """Like `own`, for all that stands between two characters of `plain`, visible or not."""
        return self.text[self._origin(opener) + 1 if opener >= 0 else 0 : self._origin(closer)]

    def place(self, start: int, end: int) -> Place:
        first = self._origin(start)
        return Place(self.number, first + 1, self.text, max(1, self._origin(end) - first))

    def encoding_doubt(self, option: str | None = "--encoding") -> Doubt:
        other_way = f" or name its encoding, as in {option} cp1250" if option else ""
        return Doubt(
            "This line is not UTF-8, so it was read as Windows-1252. If its letters look wrong, "
            f"save the file as UTF-8{other_way}.",
            self.number,
        )

    def _origin(self, index: int) -> int:
        if self._origins is None:
            self._origins = lookalikes.origins(self.text)
        return self._origins[index]


def read_lines(source: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """Decode `source`, whatever its line ends. A fault ends the file."""
    # `read1` gives what has arrived, so a program at the end of a pipe is answered at once.
    chunks: Iterator[bytes] = iter(partial(getattr(source, "read1", source.read), _CHUNK), b"")
    head = b""
    while len(head) < _SIGNATURE_LENGTH and b"\n" not in head and (chunk := next(chunks, b"")):
        head += chunk
    encoding = _encoding_of(head, encoding)
    decoder = codecs.getincrementaldecoder(encoding or "utf-8")(_KEEP)
    decode = io.IncrementalNewlineDecoder(decoder, translate=True).decode
    number, unfinished = 1, ""
    for chunk in chain([head], chunks, [b""]):
        text = unfinished + decode(chunk, final=not chunk)
        *texts, unfinished = text.split("\n")
        if unfinished and (not chunk or len(unfinished) > SIZE_LIMIT):
            texts.append(unfinished)
        if text.isascii() and len(text) <= SIZE_LIMIT and not any(c in text for c in "\0\x1a`"):
            yield from map(Line, count(number), texts)
        else:
            yield from map(_checked_line, count(number), texts, repeat(encoding))
        number += len(texts)


def lines_of(text: str) -> Iterator[Line]:
    """The lines of text that came from an option."""
    for number, line in enumerate(re.split("\r\n|\r|\n", text), 1):
        yield Line(number, line)


def size_of(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-8", "replace"))


def too_large(what: str, place: Place) -> Fault:
    return Fault(
        "too-large",
        f"This {what} is longer than 1 MB, so the rest of the file was not read.",
        "Is it the right file?",
        place=place,
    )


def _encoding_of(head: bytes, named: str | None) -> str | None:
    for signatures, kind in _NOT_TEXT.items():
        if head.startswith(signatures):
            raise Fault("not-text", f"This is {kind}, not a text file.", _SAVE_AS_TEXT)
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    if named in ("utf-16", "utf-32"):
        return f"{named}-be" if head.startswith(b"\0") else f"{named}-le"
    return named


def _checked_line(number: int, text: str, encoding: str | None) -> Line:
    if "\0" in text:
        raise Fault(
            "not-text",
            "This is a binary file, not a text file.",
            f"{_SAVE_AS_TEXT} If it is UTF-16 text, add --encoding utf-16.",
            place=Place(number, text.index("\0") + 1),
        )
    if size_of(text) > SIZE_LIMIT:
        raise too_large("line", Place(number))
    # Old editors end a file with Ctrl-Z, and chats put a fence round what was pasted.
    text = "" if re.fullmatch(r"```\w{0,10}\s*", text) else text.rstrip("\x1a")
    undecoded = None if text.isascii() else re.search(_UNDECODED, text)
    if not undecoded:
        return Line(number, text)
    if encoding in (None, "utf-8-sig"):
        raw = text.encode("utf-8", "surrogateescape")
        # As on Windows, the five bytes that the code page leaves out stand for themselves.
        text = re.sub(
            _UNDECODED, lambda byte: chr(ord(byte[0]) & 0xFF), raw.decode("cp1252", _KEEP)
        )
        return Line(number, text, guessed=True)
    raise Fault(
        "not-text",
        f"This line is not {encoding} text.",
        "Name the file's true encoding with --encoding.",
        place=Place(number, undecoded.start() + 1),
    )


def _keep_undecoded(error: UnicodeError) -> tuple[str, int]:
    """Like `surrogateescape`, which gives up on bytes below 128, as in broken UTF-16."""
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(0xDC00 + byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error(_KEEP, _keep_undecoded)
