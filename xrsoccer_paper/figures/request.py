"""A request for a diagram, and the pages that answer it."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.messages import English, Language, Text, listed, setting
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
from xrsoccer_paper.figures.replay.page import replay
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.text_board import BoardStyle
from xrsoccer_paper.figures.view import Window
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import play_on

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
        as_length = English("{@width} as a length")
        for what, is_given, formats in (
            (setting("split"), self.split, paged),
            (setting("paper"), self.paper, paged),
            (setting("per_page"), self.per_page, paged),
            (as_length, self.millimetres, paged),
            (English("{@width} in pixels (600px)"), self.pixels, ("gif", "png")),
            (setting("delay"), self.delay, ("gif",)),
            (setting("crop"), self.crop, _STILL),
            (setting("arrow"), self.arrows, _STILL),
        ):
            if is_given and format not in formats:
                others = listed((f".{name}" for name in formats if name != "txt"), "or")
                advice = f"Leave it out, or write a {others} file."
                if what is as_length and format == "gif":
                    advice += " A GIF's width is written as 600px."
                raise WrongCall(
                    English("A .{kind} file takes no {what}.", kind=format, what=what), advice
                )
        if self.crop and self.full_pitch:
            cause = English("{@crop} and {@full_pitch} contradict each other.")
            raise WrongCall(cause, "Give one of them.")
        pointed_at = [point for arrow in self.arrows for part in arrow for point in part]
        marked = {*dict(self.marks), *pointed_at}
        if outside := pitch.names(p for p in marked if self.crop and not self.crop.holds(p)):
            advice = "Widen it, or move the mark or arrow."
            raise WrongCall(f"The crop leaves out {listed(outside)}.", advice)
        if self.millimetres and self.millimetres > _WIDEST:
            raise WrongCall(English("The largest {@width} is {most}mm.", most=_WIDEST))
        if len(dict(self.marks)) < len(self.marks):
            advice = "Give it one, of up to three characters."
            raise WrongCall("Two marks are on the same point.", advice)


def diagram(
    record: Record,
    fault: Fault | None,
    request: Request,
    format: str,
    style: Template,
    board: BoardStyle | None = None,
) -> Document:
    """A game up to its `fault`, if it has one. `board` is the look of the format `txt`."""
    if request.no_legend:
        style.hide("legend")
    if request.then is not None:
        record, request = _with_other_moves(record, fault, request, style.language)
    arrows = [part for arrow in request.arrows for part in arrow]
    heading = "" if request.then is None else style.word("variation")
    marks, caption = dict(request.marks), request.caption
    scenes = [
        scene._replace(marks=marks, caption=caption, arrows=arrows, heading=heading)
        for scene in _scenes(record, fault, request)
    ]
    title = game_title(record, style)
    if format == "html":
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


def ruling(start: Position, outcome: Report | Fault, caption: Text, language: Language) -> Document:
    """One disputed move among the lines round it."""
    moves, fault = ([], outcome) if isinstance(outcome, Fault) else ([outcome], None)
    game, near = Game(start, moves), {p for line in pitch.drawn_lines(start.free) for p in line}
    scene = Scene(Record(game), game, moves, fault=fault, also_shown=near, past_matters=True)
    figure = Figure(
        scene._replace(caption=language.say(caption)), diagram_style(language), Framing()
    )
    return Document([pages.alone(figure)], "xrSoccer: a ruling", figure.warnings)


def _with_other_moves(
    record: Record, fault: Fault | None, request: Request, language: Language
) -> tuple[Record, Request]:
    if fault:
        raise fault
    first = record.position.next_move
    other = record.branch(first)
    with reading(language.spell_setting("then")):
        play_on(other, request.then or "")
    if len(other.game.moves) < first:
        advice = English('Give the moves to draw, as in {@then} "177 222".')
        raise WrongCall(English("{@then} has no move."), advice)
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
