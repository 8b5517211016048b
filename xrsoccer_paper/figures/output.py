"""What was drawn, and its way into files."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.files import Confirm, get_consent, reading, write_files
from xrsoccer_paper.base.words import counted, harmless, listed, quoted
from xrsoccer_paper.drawing.export import export
from xrsoccer_paper.drawing.fonts import missing_characters
from xrsoccer_paper.drawing.shapes import Page

FORMATS = ("pdf", "svg", "png")
_PICTURE_SIGNATURES = (b"%PDF-", b"\x89PNG", b"<?xml", b"<svg")


class Document(NamedTuple):
    pages: Sequence[Page]
    title: str
    warnings: Sequence[str] = ()
    text: str | None = None  # In place of pages.

    def all_warnings(self) -> list[str]:
        if not (missing := missing_characters(self.pages)):
            return list(self.warnings)
        some = listed(f"{character} (U+{ord(character):04X})" for character in missing[:4])
        more = ", and more" if len(missing) > 4 else ""
        return [
            *self.warnings,
            f"The font lacks {some}{more}. Name one that has them with --font FILE.",
        ]

    def files(self, format: str) -> list[bytes]:
        return export(self.pages, format, self.title) if self.text is None else [self.text.encode()]


class Output(NamedTuple):
    path: str  # `-` is standard output, which is the caller's to write.
    format: str
    confirm: Confirm | None

    def write(self, document: Document) -> str:
        """Several files get numbers. Says what was written."""
        contents = document.files(self.format)
        stem, extension = os.path.splitext(self.path)
        digits = len(str(len(contents)))
        numbered = [f"{stem}-{n:0{digits}}{extension}" for n in range(1, len(contents) + 1)]
        paths = numbered if len(contents) > 1 else [self.path]
        for path in filter(os.path.isfile, paths):
            if self.confirm and _holds_a_record(path):
                get_consent(f"{harmless(path)} holds the record of a game.", self.confirm)
        write_files(dict(zip(paths, contents, strict=True)))
        if len(paths) > 1:
            return f"Wrote {len(paths)} files, {harmless(paths[0])} to {harmless(paths[-1])}."
        pages = f", {counted(len(document.pages), 'page')}" if len(document.pages) > 1 else ""
        return f"Wrote {harmless(self.path)}{pages}."


def choose_output(
    path: str, format: str | None, confirm: Confirm | None, formats: Sequence[str] = FORMATS
) -> Output:
    extension = os.path.splitext(path)[1][1:].lower()
    if extension in formats and format not in (None, extension):
        raise WrongCall(f"--format {format} contradicts the name {quoted(path, 80)}.")
    format = format or (extension if path != "-" else "txt")
    if format not in formats:
        cause = f"The name {quoted(path, 80)} does not say which format to write."
        choices = f"The formats are {listed(f'.{name}' for name in formats)}."
        raise WrongCall("Standard output needs --format." if path == "-" else cause, choices)
    return Output(path, format, confirm)


def _holds_a_record(path: str) -> bool:
    with reading(path), open(path, "rb") as file:
        if file.read(8).startswith(_PICTURE_SIGNATURES):
            return False
        from xrsoccer_paper.records.replacing import holds_a_record

        return holds_a_record(path)
