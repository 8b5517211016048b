"""What was drawn, and its way into files."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.files import (
    MEGABYTE,
    Confirm,
    as_fault,
    check_is_no_input,
    get_consent,
    reading,
    write_files,
)
from xrsoccer_paper.base.messages import English, Joined, Message, Text, listed, setting, some_of
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.drawing.flaws import flaws
from xrsoccer_paper.drawing.paper import Paper, paper_name
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Page

OnPage = Callable[[], None]
FORMATS = ("pdf", "svg", "png")
_ONE_FILE_A_PAGE = ("svg", "png")
_LARGEST_ARTICLE = 200 * MEGABYTE
# How a picture in each format begins.
_OPENINGS = {
    "html": rb'<!DOCTYPE html>\s*<html class="xrsoccer-replay"',
    "gif": rb"GIF8[79]a",
    "pdf": rb"%PDF-",
    "png": rb"\x89PNG",
    # Perhaps a byte order mark, and a declaration or a comment, before the tag.
    "svg": rb"(?s)(?:\xef\xbb\xbf)?\s*(?:<[?!].*?)?<svg\b",
    # The letters of the columns, and then a row with its number.
    "txt": rb" {4}[am](?:   [a-m]){12}\r?\n ?\d+  \S",
}


class Document(NamedTuple):
    pages: Sequence[Page]
    title: str
    warnings: Sequence[Text] = ()
    text: str | None = None  # In place of pages.
    ready: bytes = b""  # A finished file, in place of pages.
    pixels: int | None = None  # The width of a PNG or a GIF.
    seconds: Sequence[float] = ()  # For which a GIF shows each page.
    keywords: str = ""  # Of a PDF.
    ready_on: Sequence[Paper] = ()  # The paper of each page of `ready`.
    beside: Mapping[str, bytes] = {}  # Files in a folder beside it, by their relative paths.
    # Judges an existing file by its bytes. Without it, any picture of the same format may go.
    may_replace: Callable[[bytes], bool] | None = None

    def all_warnings(self) -> list[Text]:
        return [*self.warnings, *flaws(self.pages)]

    def files(self, format: str, on_page: OnPage = lambda: None) -> list[bytes]:
        """Returns one PDF or GIF, or an SVG or a PNG for each page. Loads only that back end."""
        if not self.pages:
            return [self.ready or (self.text or "").encode()]
        if format == "pdf":
            from xrsoccer_paper.drawing.pdf import to_pdf

            return [to_pdf(self.pages, unmarked(self.title), self.keywords)]
        if format == "gif":
            from xrsoccer_paper.drawing.gif import to_gif

            return [to_gif(self.pages, self.seconds, self.pixels, on_page)]
        files: dict[int, bytes] = {}  # A page that is repeated is made once.
        for page in self.pages:
            if id(page) not in files:
                files[id(page)] = self._picture(page, format)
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
        """Writes the document's files, and returns a sentence that says what was written."""
        paths = self._paths(document)
        folder = os.path.dirname(self.path)
        beside = {os.path.join(folder, name): data for name, data in document.beside.items()}
        for path in [*paths, *beside]:
            if os.path.isfile(path):
                self._check_may_replace(path, document)
        for warning in document.all_warnings():
            warn(warning)
        contents = document.files(self.format, on_page)
        for subfolder in set(map(os.path.dirname, beside)):
            if not os.path.isdir(subfolder):
                with as_fault(subfolder):
                    os.mkdir(subfolder)
        write_files(beside | dict(zip(paths, contents, strict=True)))
        left_over = self._left_over(paths, list(beside))
        if beside:
            left_over = [path for path in left_over if not _remove_if_own(path, document)]
        if left_over:
            warn(Message("file.earlier_run", files=some_of(map(safe_line, left_over), 4)))
        return _summary(document, paths, list(beside))

    def _left_over(self, paths: list[str], beside: list[str]) -> list[str]:
        """Returns the numbered files that an earlier run wrote, and this one did not."""
        if beside:
            return _others_numbered(re.sub(r"-[0-9]+(?=\.\w+$)", "", beside[-1]), beside)
        return _others_numbered(self.path, paths) if self.format in _ONE_FILE_A_PAGE else []

    def _paths(self, document: Document) -> list[str]:
        """Returns the path itself, or numbered ones such as `a-01.svg` for several files."""
        count = len(document.pages)
        if self.format not in _ONE_FILE_A_PAGE or count <= 1:
            return [self.path]
        stem, extension = os.path.splitext(self.path)
        digits = len(str(count))
        return [f"{stem}-{number:0{digits}}{extension}" for number in range(1, count + 1)]

    def _check_may_replace(self, path: str, document: Document) -> None:
        """Asks before a picture replaces anything but an empty file or one of its own format."""
        check_is_no_input(path, self.inputs)
        if not self.confirm:
            return
        with reading(path), open(path, "rb") as file:
            content = file.read(_LARGEST_ARTICLE if document.may_replace else 1024)
        if document.may_replace:
            is_own = document.may_replace(content)
            kind = "article"
        else:
            is_own = bool(re.match(_OPENINGS[self.format], content))
            kind = self.format if self.format in ("txt", "html") else "picture"
        if content and not is_own:
            risk = Message(f"file.no_{kind}", file=safe_line(path), format=self.format.upper())
            get_consent(risk, self.confirm)


def choose_output(
    path: str, format: str | None, confirm: Confirm | None, formats: Sequence[str] = FORMATS
) -> Output:
    extension = os.path.splitext(path)[1][1:].lower()
    if extension in formats and format not in (None, extension):
        cause = f"{format} contradicts the name {quoted(path, 80)}."
        raise WrongCall(Joined(setting("format"), cause))
    if not format:
        format = "txt" if path == "-" else extension
    if format not in formats:
        choices = f"The formats are {listed(f'.{name}' for name in formats)}."
        if path == "-":
            raise WrongCall(English("Standard output needs {@format}."), choices)
        cause = f"The name {quoted(path, 80)} does not say which format to write."
        raise WrongCall(cause, choices)
    return Output(path, format, confirm)


def _summary(document: Document, paths: list[str], beside: list[str]) -> Message:
    """Returns a sentence that names the files, and counts the pages and names their paper."""
    notes: list[Text] = []
    first = safe_line(paths[0])
    if len(paths) > 1:
        last = safe_line(paths[-1])
        notes.append(Message("file.files", count=len(paths), first=first, last=last))
    else:
        notes.append(first)
    if beside:
        folder = safe_line(os.path.dirname(beside[0]))
        notes.append(Message("file.figures_in", count=len(beside), folder=folder))
    sizes = document.ready_on or [Paper(page.width, page.height) for page in document.pages]
    if len(sizes) > len(paths):
        unit = "file.frames" if document.seconds else "file.pages"
        notes.append(Message(unit, count=len(sizes)))
    papers = {paper_name(*size) for size in sizes}
    if len(papers) == 1 and None not in papers:
        notes.append(Message("file.paper", paper=papers.pop()))
    return Message("file.wrote", what=Joined(*notes, by=", "))


def _remove_if_own(path: str, document: Document) -> bool:
    """Removes a file that an earlier run wrote and nobody has changed. Returns whether it did."""
    with suppress(OSError):
        if os.path.isfile(path) and document.may_replace:
            with open(path, "rb") as file:
                is_own = document.may_replace(file.read(_LARGEST_ARTICLE))
            if is_own:
                os.remove(path)
                return True
    return False


def _others_numbered(path: str, written: list[str]) -> list[str]:
    """Returns the files beside `path` that are numbered after it, but were not just written."""
    folder, name = os.path.split(path)
    stem, extension = os.path.splitext(name)
    numbered = re.compile(f"{re.escape(stem)}-[0-9]+{re.escape(extension)}")
    try:
        names = set(os.listdir(folder or "."))
    except OSError:
        return []
    others = names - {os.path.basename(own) for own in written}
    return sorted(os.path.join(folder, other) for other in others if numbered.fullmatch(other))
