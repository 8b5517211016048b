"""A request for a diagram, and the pages that answer it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import quoted
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.drawing.text import printable
from xrsoccer_paper.figures.diagrams import pages
from xrsoccer_paper.figures.diagrams.as_text import as_text
from xrsoccer_paper.figures.diagrams.caption import game_title
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.scene import Scene, Split, split_up, stretch, whole_game
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.text_board import BoardStyle
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import Point
from xrsoccer_paper.game.points import parse_point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Record

FORMATS = ("svg", "pdf", "png", "txt")
_WIDEST = 1500


class Request(NamedTuple):
    span: tuple[int, int | None] | None = None
    split: Split | None = None
    caption: str | None = None
    marks: Sequence[tuple[Point, str]] = ()
    paper: Paper | None = None
    per_page: int | None = None
    width: float | None = None
    flip: bool = False
    full_pitch: bool = False

    def check(self) -> None:
        if self.width and self.width > _WIDEST:
            raise WrongCall(f"The largest --width is {_WIDEST}mm.")
        if len(dict(self.marks)) < len(self.marks):
            advice = "Give it one, of up to three characters."
            raise WrongCall("Two marks are on the same point.", advice)


def diagram(
    record: Record,
    fault: Fault | None,
    request: Request,
    format: str,
    style: Template | None = None,
    board: BoardStyle | None = None,
) -> Document:
    """A game up to its `fault`, if it has one. `board` is the look of the format `txt`."""
    style, own = style or diagram_style(Typeface()), dict(request.marks)
    scenes = [
        s._replace(marks=own, caption=request.caption) for s in _scenes(record, fault, request)
    ]
    title = game_title(record, style)
    if format == "txt":
        board, full_pitch = (board or BoardStyle())._replace(flip=request.flip), request.full_pitch
        text = "\n".join(as_text(scene, style, board, full_pitch=full_pitch) for scene in scenes)
        return Document([], title, text=text)
    figures = [Figure(scene, style, Framing(request.flip, request.full_pitch)) for scene in scenes]
    # A PDF is for printing, unless a width says that it is one figure for an article.
    for_print = format == "pdf" and (len(scenes) > 1 or not request.width)
    if for_print or request.paper or request.per_page:
        paper = request.paper or local_paper()
        drawn = pages.on_paper(figures, title, paper, request.per_page, request.width)
    else:
        drawn = [pages.alone(figure, request.width) for figure in figures]
    return Document(drawn, f"xrSoccer: {title}", [w for figure in figures for w in figure.warnings])


def ruling(start: Position, outcome: Report | Fault, caption: str) -> Document:
    """One disputed move among the lines round it."""
    moves, fault = ([], outcome) if isinstance(outcome, Fault) else ([outcome], None)
    game, near = Game(start, moves), {p for line in pitch.drawn_lines(start.free) for p in line}
    scene = Scene(Record(game), game, moves, fault=fault, caption=caption, also_shown=near)
    figure = Figure(scene._replace(past_matters=True), diagram_style(Typeface()), Framing())
    return Document([pages.alone(figure)], "xrSoccer: a ruling", figure.warnings)


def parse_range(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"([0-9]{1,6})(?: *(-|\.\.) *([0-9]{1,6})?)?", plain(text).strip())
    if not found:
        raise WrongCall(f"{quoted(text)} is not a range.", "Write 10-24, or 10- for the rest.")
    first, last = int(found[1]), found[3] if found[2] else found[1]
    if first < 1 or (last and int(last) < first):
        raise WrongCall(f"{quoted(text)} holds no move.", "Count from 1, the earlier move first.")
    return first, int(last) if last else None


def parse_split(text: str) -> Split:
    if text.lower() in ("goal", "goals"):
        return "goal"
    if not re.fullmatch("0*[1-9][0-9]{0,5}", text):
        raise WrongCall(f"{quoted(text)} is no way to split.", "Give a number of moves, or goal.")
    return int(text)


def parse_mark(text: str) -> tuple[Point, str]:
    name, _, letters = text.partition("=")
    if not 1 <= len(letters := printable(letters).strip()) <= 3:
        advice = "Give a point and one to three characters, as in h12=A."
        raise WrongCall(f"{quoted(text)} is not a mark.", advice)
    return parse_point(name), letters


def _scenes(record: Record, fault: Fault | None, request: Request) -> list[Scene]:
    span, split, played = request.span, request.split, len(record.game.moves)
    first, last = (span[0], span[1] or played) if span else (1, played)
    if span and max(first, last) > played:
        if not fault:
            cause = record.game.no_such_move(max(first, last))
            raise WrongCall(cause, f"A range can be at most 1-{played}." if played else "")
        first, last = min(first, played + 1), played
    if split and first <= last:
        scenes = split_up(record, first, last, split)
    else:
        scenes = [stretch(record, first, last) if span else whole_game(record)]
    return [*scenes[:-1], scenes[-1]._replace(fault=fault if last == played else None)]
