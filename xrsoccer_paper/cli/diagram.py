"""`xrsoccer diagram`: a move log as a picture."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.pictures import Output
from xrsoccer_paper.cli.points import parse_point
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.drawing.text import printable
from xrsoccer_paper.figures.diagrams.scene import Scene, Split, split_up, stretch, whole_game
from xrsoccer_paper.game.pitch import Point
from xrsoccer_paper.records.log import Log

if TYPE_CHECKING:
    from xrsoccer_paper.figures.templates import Template

_FORMATS = ("svg", "pdf", "png", "txt")
_WIDEST = 1500


class Look(NamedTuple):
    """How the scenes are to be drawn."""

    paper: Paper | None = None
    per_page: int | None = None
    width: float | None = None
    flip: bool = False
    full_pitch: bool = False
    template: str = "diagram"
    font: str | None = None
    ascii_only: bool = False


def _range(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"([0-9]{1,6})(?: *(-|\.\.) *([0-9]{1,6})?)?", plain(text).strip())
    if not found:
        raise WrongCall(f"{quoted(text)} is not a range.", "Write 10-24, or 10- for the rest.")
    first, last = int(found[1]), found[3] if found[2] else found[1]
    if first < 1 or (last and int(last) < first):
        raise WrongCall(f"{quoted(text)} holds no move.", "Count from 1, the earlier move first.")
    return first, int(last) if last else None


def _split(text: str) -> Split:
    if text.lower() in ("goal", "goals"):
        return "goal"
    if not re.fullmatch("0*[1-9][0-9]{0,5}", text):
        raise WrongCall(f"{quoted(text)} is no way to split.", "Give a number of moves, or goal.")
    return int(text)


def _mark(text: str) -> tuple[Point, str]:
    name, _, letters = text.partition("=")
    if not 1 <= len(letters := printable(letters).strip()) <= 3:
        mend = "Give a point and one to three characters, as in h12=A."
        raise WrongCall(f"{quoted(text)} is not a mark.", mend)
    return parse_point(name), letters


@click.command(
    epilog="""\b
Examples:
  xrsoccer diagram --moves "012 444 667 535"
  xrsoccer diagram --moves "012 444 667 535" --range 3-4 -o figure.svg"""
)
@pictures.output("-", _FORMATS)
@click.option("--range", "span", type=options.Parsed("10-24", _range), help="Only these moves.")
@click.option(
    "--split",
    type=options.Parsed("goal|N", _split),
    metavar="goal|N",
    help="A figure for every goal, or every N moves.",
)
@pictures.per_page
@pictures.paper
@click.option("--width", type=pictures.LENGTH, help="The figure's true width, such as 80mm.")
@click.option("--caption", metavar="TEXT", help="Your own caption.")
@click.option(
    "--mark",
    "marks",
    type=options.Parsed("h12=A", _mark),
    metavar="h12=A",
    multiple=True,
    help="Put a letter on a point.",
)
@click.option("--flip", is_flag=True, help="Show the pitch as Away sees it.")
@click.option("--full-pitch", is_flag=True, help="Do not crop a figure to its action.")
@click.option("--template", default="diagram", metavar="FILE", help="Your own style.")
@pictures.font
@options.ascii_only
@options.gathered("look", Look, *Look._fields)
@source.one_file
def diagram(
    source: Source,
    output: Output,
    span: tuple[int, int | None] | None,
    split: Split | None,
    caption: str | None,
    marks: Sequence[tuple[Point, str]],
    look: Look,
) -> None:
    """Draw a recorded game, whole or in numbered figures.

    GAME is a file of moves, or - for standard input. With no -o, the diagram is shown as text.
    """
    if look.width and look.width > _WIDEST:
        raise WrongCall(f"The largest --width is {_WIDEST}mm.")
    if len(dict(marks)) < len(marks):
        raise WrongCall(
            "Two marks are on the same point.", "Give it one, of up to three characters."
        )
    _, log, fault, _ = source.one_game()
    if fault and not fault.move and not log.position.history:
        raise fault
    scenes = [
        s._replace(marks=dict(marks), caption=caption) for s in _scenes(log, fault, span, split)
    ]
    if written := _write(scenes, look, output):
        console.say(written)
    if fault:
        raise fault


def write_whole_game(log: Log, path: str, force: bool) -> str:
    """For the referee's prompt. Says what was written."""
    output = pictures.choose_output(path, None, force, "-", _FORMATS)
    return _write([whole_game(log)], Look(), output)


def _scenes(
    log: Log, fault: Fault | None, span: tuple[int, int | None] | None, split: Split | None
) -> list[Scene]:
    played = len(log.position.history)
    first, last = (span[0], span[1] or played) if span else (1, played)
    if span and max(first, last) > played:
        if not fault:
            cause = log.no_such_move(max(first, last))
            raise WrongCall(cause, f"A range can be at most 1-{played}." if played else "")
        first, last = min(first, played + 1), played
    if split and first <= last:
        scenes = split_up(log, first, last, split)
    else:
        scenes = [stretch(log, first, last) if span else whole_game(log)]
    return [*scenes[:-1], scenes[-1]._replace(fault=fault if last == played else None)]


def _write(scenes: list[Scene], look: Look, output: Output) -> str:
    from xrsoccer_paper.drawing.fonts import Typeface
    from xrsoccer_paper.figures.diagrams import pages
    from xrsoccer_paper.figures.diagrams.caption import game_title
    from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
    from xrsoccer_paper.figures.templates import DIAGRAMS, load_template

    style = load_template(look.template, DIAGRAMS, Typeface(look.font))
    console.show_doubts(look.template, style.doubts)
    if output.format == "txt":
        return _write_text(scenes, style, look, output)
    figures = [Figure(scene, style, Framing(look.flip, look.full_pitch)) for scene in scenes]
    title = game_title(scenes[0].log, style)
    # A PDF is for printing, unless a width says that it is one figure for an article.
    for_print = output.format == "pdf" and (len(scenes) > 1 or not look.width)
    if for_print or look.paper or look.per_page:
        drawn = pages.on_paper(
            figures, title, look.paper or local_paper(), look.per_page, look.width
        )
    else:
        drawn = [pages.alone(figure, look.width) for figure in figures]
    for figure in figures:
        for warning in figure.warnings:
            console.warn(warning)
    return output.write_pages(drawn, f"xrSoccer: {title}")


def _write_text(scenes: list[Scene], style: "Template", look: Look, output: Output) -> str:
    from xrsoccer_paper.figures.diagrams.as_text import as_text
    from xrsoccer_paper.figures.text_board import ASCII, UNICODE, BoardStyle

    board = BoardStyle(ASCII if look.ascii_only else UNICODE, flip=look.flip)
    if output.path == "-":
        board = console.board_style(ascii_only=look.ascii_only, flip=look.flip)
    text = "\n".join(as_text(scene, style, board, full_pitch=look.full_pitch) for scene in scenes)
    if output.path != "-":
        return output.write_bytes([text.encode()])
    console.say(text.rstrip("\n"))
    return ""
