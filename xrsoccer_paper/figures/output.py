"""What was drawn, and its way into files."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.files import Confirm, check_is_no_input, get_consent, reading, write_files
from xrsoccer_paper.base.messages import English, Joined, Message, Text, listed, setting, some_of
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.drawing.flaws import flaws
from xrsoccer_paper.drawing.paper import paper_name
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Page

OnPage = Callable[[], None]
FORMATS = ("pdf", "svg", "png")
# How a picture in each format begins. A text diagram has its file letters, then a rank.
_OPENINGS = {
    "html": rb'<!DOCTYPE html>\s*<html class="xrsoccer-replay"',
    "gif": rb"GIF8[79]a",
    "pdf": rb"%PDF-",
    "png": rb"\x89PNG",
    "svg": rb"(?s)(?:\xef\xbb\xbf)?\s*(?:<[?!].*?)?<svg\b",
    "txt": rb" {4}[am](?:   [a-m]){12}\r?\n ?\d+  \S",
}


class Document(NamedTuple):
    pages: Sequence[Page]
    title: str
    warnings: Sequence[Message] = ()
    text: str | None = None  # In place of pages.
    ready: bytes = b""  # A finished file, in place of pages.
    pixels: int | None = None  # The width of a PNG or a GIF.
    seconds: Sequence[float] = ()  # For which a GIF shows each page.

    def all_warnings(self) -> list[Text]:
        return [*self.warnings, *flaws(self.pages)]

    def files(self, format: str, on_page: OnPage = lambda: None) -> list[bytes]:
        """One PDF or GIF, or an SVG or a PNG for each page. A back end is loaded only when used."""
        if not self.pages:
            return [self.ready or (self.text or "").encode()]
        if format == "pdf":
            from xrsoccer_paper.drawing.pdf import to_pdf

            return [to_pdf(self.pages, unmarked(self.title))]
        if format == "gif":
            from xrsoccer_paper.drawing.gif import to_gif

            return [to_gif(self.pages, self.seconds, self.pixels, on_page)]
        files: dict[int, bytes] = {}  # A page that is repeated is made once.
        for page in self.pages:
            files[id(page)] = files.get(id(page)) or self._picture(page, format)
            on_page()
        return [files[id(page)] for page in self.pages]

    def _picture(self, page: Page, format: str) -> bytes:
        if format == "png":
            from xrsoccer_paper.drawing.png import to_png

            return to_png(page, pixels=self.pixels)
        from xrsoccer_paper.drawing.svg import to_svg

        return to_svg(page, unmarked(self.title))


class Output(NamedTuple):
    path: str  # `-` is standard output, which is the caller's to write.
    format: str
    confirm: Confirm | None
    inputs: Sequence[str | int] = ()  # The files that the pictures were made from.

    def write(
        self, document: Document, warn: Callable[[Text], None], on_page: OnPage = lambda: None
    ) -> Message:
        """Several files get numbers. Says what was written."""
        count = len(document.pages) if self.format in ("svg", "png") else 1
        stem, extension = os.path.splitext(self.path)
        numbered = [f"{stem}-{n:0{len(str(count))}}{extension}" for n in range(1, count + 1)]
        paths = numbered if count > 1 else [self.path]
        for path in filter(os.path.isfile, paths):
            self._clear(path)
        for warning in document.all_warnings():
            warn(warning)
        write_files(dict(zip(paths, document.files(self.format, on_page), strict=True)))
        if self.format in ("svg", "png") and (left := _others_numbered(self.path, paths)):
            warn(Message("file.earlier_run", files=some_of(map(safe_line, left), 4)))
        first, last = safe_line(paths[0]), safe_line(paths[-1])
        notes = [Message("file.files", count=count, first=first, last=last) if count > 1 else first]
        if len(document.pages) > count:
            unit = "file.frames" if document.seconds else "file.pages"
            notes.append(Message(unit, count=len(document.pages)))
        papers = {paper_name(page.width, page.height) for page in document.pages}
        notes += [Message("file.paper", paper=name) for name in papers if name and len(papers) == 1]
        return Message("file.wrote", what=Joined(*notes, by=", "))

    def _clear(self, path: str) -> None:
        """Unasked, a picture replaces only an empty file or a picture of its own format."""
        check_is_no_input(path, self.inputs)
        if self.confirm:
            with reading(path), open(path, "rb") as file:
                opening = file.read(1024)
            if opening and not re.match(_OPENINGS[self.format], opening):
                key = f"file.no_{self.format if self.format in ('txt', 'html') else 'picture'}"
                risk = Message(key, file=safe_line(path), format=self.format.upper())
                get_consent(risk, self.confirm)


def choose_output(
    path: str, format: str | None, confirm: Confirm | None, formats: Sequence[str] = FORMATS
) -> Output:
    extension = os.path.splitext(path)[1][1:].lower()
    if extension in formats and format not in (None, extension):
        cause = f"{format} contradicts the name {quoted(path, 80)}."
        raise WrongCall(Joined(setting("format"), cause))
    format = format or (extension if path != "-" else "txt")
    if format not in formats:
        cause = f"The name {quoted(path, 80)} does not say which format to write."
        choices = f"The formats are {listed(f'.{name}' for name in formats)}."
        if path == "-":
            raise WrongCall(English("Standard output needs {@format}."), choices)
        raise WrongCall(cause, choices)
    return Output(path, format, confirm)


def _others_numbered(path: str, written: list[str]) -> list[str]:
    folder, name = os.path.split(path)
    numbered = re.compile("-[0-9]+".join(map(re.escape, os.path.splitext(name))))
    others = set[str]()
    with suppress(OSError):
        others = set(filter(numbered.fullmatch, os.listdir(folder or ".")))
    return sorted(os.path.join(folder, n) for n in others - set(map(os.path.basename, written)))
