"""Options for pictures, and the way from pages to files."""

import os
import sys
from collections.abc import Sequence

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import GRIDS, parse_length, parse_paper
from xrsoccer_paper.figures.output import FORMATS, Document, Output, choose_output
from xrsoccer_paper.figures.templates import Template, load_template

LENGTH = options.Parsed("length", parse_length)
_FORMAT_HELP = "The format, for -o - (standard output)."
_STDIN_DESCRIPTOR = 0

paper = options.parsed(
    "--paper", "PAPER", parse_paper, "a0 to a7, letter, legal, or a size such as 200x280mm."
)
per_page = click.option("--per-page", type=click.Choice(list(GRIDS)), help="How many to a page.")
font = click.option(
    "--font", type=options.EXISTING_FILE, help="A .ttf font, for letters that Open Sans lacks."
)
paper_and_font = options.together(paper, font)


def template(name: str, font: str | None = None, layouts: Sequence[str] = ()) -> Template:
    """Load a template and show its warnings. Without `layouts`, it is a built-in one."""
    style = load_template(name, layouts or [name], Typeface(font), console.language())
    console.show_warnings(name, style.warnings)
    return style


def keep_off_standard_output(path: str | None, taken_by: str = "answer") -> None:
    if path == "-":
        raise WrongCall(f"The {taken_by} goes to standard output, so the picture needs a file.")


def deliver(output: Output, document: Document, *, beside_json: bool = False) -> None:
    """Write the document to its files or to standard output."""
    if beside_json:
        keep_off_standard_output(output.path, "JSON")
    if output.path == "-":
        _print(document, output.format)
        return
    output = output._replace(inputs=_inputs())
    with console.Progress("console.drawing", len(document.pages)) as progress:
        written = output.write(document, progress.warn, progress.advance)
    console.say(written, err=beside_json)


def _print(document: Document, format: str) -> None:
    for warning in document.all_warnings():
        console.warn(warning)
    if document.text is not None:
        console.say(document.text.rstrip("\n"))
        return
    contents = document.files(format)
    if len(contents) > 1:
        cause = f"That makes {len(contents)} files, and standard output takes one."
        raise WrongCall(cause, "Name a file with -o, or use --format pdf.")
    click.echo(contents[0], nl=False)


def _inputs() -> list[str | int]:
    """Return every file that the running command was given, and standard input if that was."""
    context = click.get_current_context()
    paths: list[str] = []
    for parameter in context.command.params:
        if isinstance(parameter.type, click.Path) or "--template" in parameter.opts:
            value = context.params[parameter.name or ""] or ()
            paths += [value] if isinstance(value, str) else value
    paths.append(console.language().file)
    return [_STDIN_DESCRIPTOR if path == "-" else path for path in paths]


def output(
    default: str | None, formats: Sequence[str] = FORMATS, usual: str = ""
) -> options.Decorator:
    """Give a command an `output`. With no default, it is None unless -o is given.

    `usual` is how the help names the default, where that is not `default` itself.
    """

    def gather(path: str | None, format: str | None, force: bool) -> Output | None:
        if default is None and path is None:
            if format:
                raise WrongCall("--format needs -o.")
            return None
        if format == "text":
            format = "txt"
        if path is None:
            stem, extension = os.path.splitext(default or "")
            path = f"{stem}.{format}" if extension and format else stem + extension
        chosen = choose_output(path, format, console.consent(force), formats)
        if path == "-" and chosen.format == "md":
            cause = "Markdown has its figures in a folder beside it."
            raise WrongCall(cause, "Name a file with -o.")
        if path == "-" and chosen.format in ("pdf", "png", "gif") and sys.stdout.isatty():
            cause = f"A {chosen.format.upper()} cannot be shown on a terminal."
            raise WrongCall(cause, "Name a file with -o.")
        return chosen

    names = [*formats, "text"] if "txt" in formats else formats
    extensions = listed((f".{name}" for name in formats), "or")
    to_write = f"The file to write: {extensions}."
    if usual or default not in ("-", None):
        to_write = f"The file to write: {extensions} (default {usual or default})."
    return options.together(
        click.option("-o", "--output", "path", metavar="FILE", help=to_write),
        options.choice("--format", names, _FORMAT_HELP, metavar="FORMAT"),
        options.force,
        options.gathered("output", gather, "path", "format", "force"),
    )
