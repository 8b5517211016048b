"""A request for a diagram, and the pages that answer it."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.drawing.screen import Pixels
from xrsoccer_paper.figures.animation import animation
from xrsoccer_paper.figures.diagrams import pages
from xrsoccer_paper.figures.diagrams.as_text import as_text
from xrsoccer_paper.figures.diagrams.caption import game_title
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.scene import (
    Scene,
    Split,
    split_up,
    stretch,
    whole_game,
    with_variations,
)
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.text_board import BoardStyle
from xrsoccer_paper.figures.view import Window
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.variations import play_on

FORMATS = ("svg", "pdf", "png", "html", "gif", "txt")
_STILL = ("svg", "pdf", "png")
_WIDEST = 1500


class Request(NamedTuple):
    span: tuple[int, int | None] | None = None
    split: Split | None = None
    caption: str | None = None
    marks: Sequence[tuple[Point, str]] = ()
    paper: Paper | None = None
    per_page: int | None = None
    width: float | Pixels | None = None
    delay: float | None = None
    flip: bool = False
    full_pitch: bool = False
    crop: Window | None = None
    arrows: Sequence[Sequence[Part]] = ()
    no_legend: bool = False
    then: str | None = None  # Moves that are drawn as a variation after the game's last.

    @property
    def millimetres(self) -> float | None:
        return None if isinstance(self.width, Pixels) else self.width

    @property
    def pixels(self) -> int | None:
        return self.width.across if isinstance(self.width, Pixels) else None

    def check(self, format: str) -> None:
        paged = (*_STILL, "txt")
        for wish, is_made, formats in (
            ("--split", self.split, paged),
            ("--paper", self.paper, paged),
            ("--per-page", self.per_page, paged),
            ("--width as a length", self.millimetres, paged),
            ("--width in pixels (600px)", self.pixels, ("gif", "png")),
            ("--delay", self.delay, ("gif",)),
            ("--crop", self.crop, _STILL),
            ("--arrow", self.arrows, _STILL),
        ):
            if is_made and format not in formats:
                others = listed((f".{name}" for name in formats if name != "txt"), "or")
                pixels = " A GIF's width is written as 600px." * (
                    wish.endswith("length") and format == "gif"
                )
                raise WrongCall(
                    f"A .{format} file takes no {wish}.",
                    f"Leave it out, or write a {others} file.{pixels}",
                )
        if self.crop and self.full_pitch:
            raise WrongCall("--crop and --full-pitch contradict each other.", "Give one of them.")
        pointed_at = [point for arrow in self.arrows for part in arrow for point in part]
        if self.crop and (
            outside := {p for p in (*dict(self.marks), *pointed_at) if not self.crop.holds(p)}
        ):
            cause = f"The crop leaves out {listed(pitch.names(outside))}."
            raise WrongCall(cause, "Widen it, or move the mark or arrow.")
        if self.millimetres and self.millimetres > _WIDEST:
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
    style = style or diagram_style(Typeface())
    if request.no_legend:
        style.hide("legend")
    if request.then is not None:
        record, request = _with_other_moves(record, fault, request)
    arrows = [part for arrow in request.arrows for part in arrow]
    heading = "" if request.then is None else style.word("variation")
    scenes = [
        scene._replace(
            marks=dict(request.marks), caption=request.caption, arrows=arrows, heading=heading
        )
        for scene in _scenes(record, fault, request)
    ]
    title = game_title(record, style)
    if format == "html":
        from xrsoccer_paper.figures.replay.page import replay

        return Document([], title, text=replay(scenes[0], title, style, flip=request.flip))
    if format == "gif":
        return animation(scenes[0], style, title, request.flip, request.pixels, request.delay)
    if format == "txt":
        board, full_pitch = (board or BoardStyle())._replace(flip=request.flip), request.full_pitch
        text = "\n".join(as_text(scene, style, board, full_pitch=full_pitch) for scene in scenes)
        return Document([], title, text=text)
    # A PDF is for printing, unless a width says that it is one figure for an article.
    for_print = format == "pdf" and (len(scenes) > 1 or not request.width)
    if is_booklet := for_print or request.paper or request.per_page:
        scenes = [s for scene in scenes for s in with_variations(scene, style.word("variation"))]
    framing = Framing(request.flip, request.full_pitch, request.crop)
    figures = [Figure(scene, style, framing) for scene in scenes]
    if is_booklet:
        paper = request.paper or local_paper()
        drawn = pages.on_paper(figures, title, paper, request.per_page, request.millimetres)
    else:
        drawn = [pages.alone(figure, request.millimetres) for figure in figures]
    warnings = [w for figure in figures for w in figure.warnings]
    return Document(drawn, f"xrSoccer: {title}", warnings, pixels=request.pixels)


def ruling(start: Position, outcome: Report | Fault, caption: str) -> Document:
    """One disputed move among the lines round it."""
    moves, fault = ([], outcome) if isinstance(outcome, Fault) else ([outcome], None)
    game, near = Game(start, moves), {p for line in pitch.drawn_lines(start.free) for p in line}
    scene = Scene(Record(game), game, moves, fault=fault, caption=caption, also_shown=near)
    figure = Figure(scene._replace(past_matters=True), diagram_style(Typeface()), Framing())
    return Document([pages.alone(figure)], "xrSoccer: a ruling", figure.warnings)


def _with_other_moves(
    record: Record, fault: Fault | None, request: Request
) -> tuple[Record, Request]:
    if fault:
        raise fault
    first = record.position.next_move
    other = record.branch(first)
    with reading("--then"):
        play_on(other, request.then or "")
    if len(other.game.moves) < first:
        raise WrongCall("--then has no move.", 'Give the moves to draw, as in --then "177 222".')
    return other, request._replace(span=request.span or (first, None))


def _scenes(record: Record, fault: Fault | None, request: Request) -> list[Scene]:
    span, split, played = request.span, request.split, len(record.game.moves)
    first, last = (span[0], span[1] or played) if span else (1, played)
    if span and max(first, last) > played:
        if not fault:
            cause = record.game.no_such_move(max(first, last))
            raise WrongCall(cause, f"A range can be at most 1-{played}." if played else "")
        first, last = min(first, played + 1), played
    if isinstance(split, tuple) and (beyond := [end for end in split if not first <= end <= last]):
        advice = f"Choose among moves {first} to {last}." if first <= last else ""
        raise WrongCall(f"No figure can end at move {beyond[0]}.", advice)
    if split and first <= last:
        scenes = split_up(record, first, last, split)
    else:
        scenes = [stretch(record, first, last) if span else whole_game(record)]
    return [*scenes[:-1], scenes[-1]._replace(fault=fault if last == played else None)]
