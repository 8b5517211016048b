"""Options for pictures, and the way from pages to files."""

import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.files import write_files
from xrsoccer_paper.base.words import counted, harmless, listed, quoted
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.drawing.paper import GRIDS, parse_length, parse_paper
from xrsoccer_paper.drawing.shapes import Page

FORMATS = ("pdf", "svg", "png")
LENGTH = options.Parsed("length", parse_length)

paper = click.option(
    "--paper",
    type=options.Parsed("paper", parse_paper),
    help="a3, a4, a5, letter, legal, or a size such as 200x280mm.",
)
per_page = click.option("--per-page", type=click.Choice(list(GRIDS)), help="How many to a page.")
font = click.option(
    "--font", type=options.EXISTING_FILE, help="A .ttf font, for letters that Open Sans lacks."
)


class Output(NamedTuple):
    path: str  # `-` is standard output.
    format: str
    force: bool

    def write_pages(self, pages: Sequence[Page], title: str) -> str:
        """Write the pages in this format, and say what was written."""
        from xrsoccer_paper.drawing.export import export
        from xrsoccer_paper.drawing.fonts import missing_characters

        if missing := missing_characters(pages):
            some = listed(f"{character} (U+{ord(character):04X})" for character in missing[:4])
            more = ", and more" if len(missing) > 4 else ""
            console.warn(f"The font lacks {some}{more}. Name one that has them with --font FILE.")
        written = self.write_bytes(export(pages, self.format, title))
        many = self.format == "pdf" and len(pages) > 1
        return f"{written[:-1]}, {counted(len(pages), 'page')}." if many and written else written

    def write_bytes(self, contents: Sequence[bytes]) -> str:
        """Several become numbered files."""
        if self.path == "-":
            if len(contents) > 1:
                cause = f"That makes {len(contents)} files, and standard output takes one."
                raise WrongCall(cause, "Name a file with -o, or use --format pdf.")
            sys.stdout.buffer.write(contents[0])
            sys.stdout.buffer.flush()
            return ""
        stem, extension = os.path.splitext(self.path)
        digits = len(str(len(contents)))
        numbered = [f"{stem}-{n:0{digits}}{extension}" for n in range(1, len(contents) + 1)]
        paths = numbered if len(contents) > 1 else [self.path]
        for path in paths:
            if not self.force and os.path.exists(path):
                from xrsoccer_paper.cli.replacing import clear_for_picture

                clear_for_picture(path)
        write_files(dict(zip(paths, contents, strict=True)))
        if len(paths) == 1:
            return f"Wrote {harmless(paths[0])}."
        return f"Wrote {len(paths)} files, {harmless(paths[0])} to {harmless(paths[-1])}."

    def deliver(self, pages: Sequence[Page], title: str, *, beside_json: bool = False) -> None:
        if beside_json and self.path == "-":
            raise WrongCall("The JSON goes to standard output, so the picture needs a file.")
        if written := self.write_pages(pages, title):
            console.say(written, err=beside_json)


def choose_output(
    path: str | None,
    format: str | None,
    force: bool,
    default: str,
    formats: Sequence[str] = FORMATS,
) -> Output:
    """`default` is the file that is written when none is named; its extension follows `format`."""
    format = "txt" if format == "text" else format
    if path is None:
        stem, extension = os.path.splitext(default)
        path = f"{stem}.{format}" if extension and format else default
    extension = os.path.splitext(path)[1][1:].lower()
    if extension in formats and format not in (None, extension):
        raise WrongCall(f"--format {format} contradicts the name {quoted(path, 80)}.")
    format = format or (extension if path != "-" else "txt")
    if format not in formats:
        cause = (
            "Standard output needs --format."
            if path == "-"
            else f"The name {quoted(path, 80)} does not say which format to write."
        )
        raise WrongCall(cause, f"The formats are {listed(f'.{name}' for name in formats)}.")
    if path == "-" and format in ("pdf", "png") and sys.stdout.isatty():
        raise WrongCall(
            f"A {format.upper()} cannot be shown on a terminal.", "Name a file with -o."
        )
    return Output(path, format, force)


def output(
    default: str | None, formats: Sequence[str] = FORMATS, usual: str = ""
) -> options.Decorator:
    """Give a command an `output`. With no default, it is None unless -o is given."""

    def gather(path: str | None, format: str | None, force: bool) -> Output | None:
        if default is None and path is None:
            if format:
                raise WrongCall("--format needs -o.")
            return None
        return choose_output(path, format, force, default or "", formats)

    names = [*formats, "text"] if "txt" in formats else formats
    usual = f" (default {usual or default})" if usual or default not in ("-", None) else ""
    return options.together(
        click.option(
            "-o",
            "--output",
            "path",
            metavar="FILE",
            help=f"The file to write: {listed((f'.{name}' for name in formats), 'or')}{usual}.",
        ),
        click.option(
            "--format",
            type=click.Choice(names, case_sensitive=False),
            metavar="FORMAT",
            help="The format, for -o - (standard output).",
        ),
        options.force,
        options.gathered("output", gather, "path", "format", "force"),
    )
