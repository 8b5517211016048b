"""A request for a diagram, and the pages that answer it."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.messages import English, Language, Message, Text, listed, setting
from xrsoccer_paper.base.text import plain, safe_line
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.figures.animation import animation
from xrsoccer_paper.figures.diagrams import pages
from xrsoccer_paper.figures.diagrams.caption import caption_of, game_title
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.scene import (
    MoveRange,
    Scene,
    Split,
    scenes_of,
    with_variations,
)
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.parsing import Width
from xrsoccer_paper.figures.replay.page import replay
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.text_board import ASCII, BoardStyle, text_board
from xrsoccer_paper.figures.view import Window
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import ROWS, Part, Point, coordinates
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import play_on

FORMATS = ("svg", "pdf", "png", "html", "gif", "txt")
_STILL = ("svg", "pdf", "png")
_NOT_IN_TEXT = ("paper", "per_page", "width", "no_legend", "font")
_WIDEST = 1500
_TEXT_WIDTH = 76


class Request(NamedTuple):
    span: MoveRange | None = None
    split: Split | None = None
    caption: str | None = None
    marks: Sequence[tuple[Point, str]] = ()
    paper: Paper | None = None
    per_page: int | None = None
    width: Width = Width()
    delay: float | None = None
    flip: bool = False
    full_pitch: bool = False
    crop: Window | None = None
    arrows: Sequence[Sequence[Part]] = ()
    no_legend: bool = False
    then: str | None = None  # Moves that are drawn as a variation after the game's last.
    free: bool = False
    board: BoardStyle = BoardStyle()  # The look of the format `txt`.

    def check(self, format: str) -> None:
        paged = (*_STILL, "txt")
        as_length = English("{@width} as a length")
        for what, is_given, formats in (
            (setting("split"), self.split, paged),
            (setting("paper"), self.paper, paged),
            (setting("per_page"), self.per_page, paged),
            (as_length, self.width.millimetres, paged),
            (English("{@width} in pixels (600px)"), self.width.pixels, ("gif", "png")),
            (setting("delay"), self.delay, ("gif",)),
            (setting("crop"), self.crop, _STILL),
            (setting("arrow"), self.arrows, _STILL),
            (setting("free"), self.free, _STILL),
        ):
            if is_given and format not in formats:
                others = listed((f".{name}" for name in formats if name != "txt"), "or")
                advice = f"Leave it out, or write a {others} file."
                if what is as_length and format == "gif":
                    advice += " A GIF's width is written as 600px."
                cause = English("A .{kind} file takes no {what}.", kind=format, what=what)
                raise WrongCall(cause, advice)
        if self.crop and self.full_pitch:
            cause = English("{@crop} and {@full_pitch} contradict each other.")
            raise WrongCall(cause, "Give one of them.")
        pointed_at = [point for arrow in self.arrows for part in arrow for point in part]
        marked = {*dict(self.marks), *pointed_at}
        if outside := pitch.names(p for p in marked if self.crop and not self.crop.holds(p)):
            advice = "Widen it, or move the mark or arrow."
            raise WrongCall(f"The crop leaves out {listed(outside)}.", advice)
        if (self.width.millimetres or 0) > _WIDEST:
            raise WrongCall(English("The largest {@width} is {most}mm.", most=_WIDEST))
        if len(dict(self.marks)) < len(self.marks):
            advice = "Give it one, of up to three characters."
            raise WrongCall("Two marks are on the same point.", advice)


def diagram(
    record: Record, fault: Fault | None, request: Request, format: str, style: Template
) -> Document:
    """A game up to its `fault`, if it has one."""
    if request.no_legend:
        style = style.changed("show", legend=False)
    played = len(record.game.moves)
    if (then := request.then) is not None:
        if fault:
            raise fault
        request = request._replace(span=request.span or (record.position.next_move, None))
        record = continued(record, then, style.language)
    arrows = [part for arrow in request.arrows for part in arrow]
    heading = "" if then is None else style.word("variation")
    marks, caption = dict(request.marks), request.caption
    scenes = [
        scene._replace(marks=marks, caption=caption, arrows=arrows, heading=heading)
        for scene in scenes_of(record, fault, request.span, request.split)
    ]
    scenes = [scene.with_free_lines() for scene in scenes] if request.free else scenes
    title = game_title(record, style)
    millimetres, pixels = request.width
    if format == "html":
        page = replay(scenes[0], title, style, flip=request.flip, played=played)
        return Document([], title, text=page)
    if format == "gif":
        return animation(scenes[0], style, title, request.flip, pixels, request.delay)
    if format == "txt":
        text = "\n".join(_as_text(scene, style, request) for scene in scenes)
        return Document([], title, _ignored_in_text(request, style), text)
    # A PDF is for printing, unless a width says that it is one figure for an article.
    for_print = format == "pdf" and (len(scenes) > 1 or not millimetres)
    if is_booklet := for_print or request.paper or request.per_page:
        scenes = [s for scene in scenes for s in with_variations(scene, style.word("variation"))]
    framing = Framing(request.flip, request.full_pitch, request.crop)
    figures = [Figure(scene, style, framing) for scene in scenes]
    if is_booklet:
        paper = request.paper or local_paper()
        drawn = pages.on_paper(figures, title, paper, request.per_page, millimetres)
    else:
        drawn = [pages.alone(figure, millimetres) for figure in figures]
    warnings = [w for figure in figures for w in figure.warnings]
    return Document(drawn, f"xrSoccer: {title}", warnings, pixels=pixels)


def ruling(start: Position, outcome: Report | Fault, caption: Text, language: Language) -> Document:
    """One disputed move among the lines round it."""
    moves, fault = ([], outcome) if isinstance(outcome, Fault) else ([outcome], None)
    game, near = Game(start, moves), {p for line in pitch.drawn_lines(start.free) for p in line}
    scene = Scene(Record(game), game, moves, fault=fault, also_shown=near, past_matters=True)
    scene = scene._replace(caption=language.say(caption))
    figure = Figure(scene, diagram_style(language), Framing())
    return Document([pages.alone(figure)], "xrSoccer: a ruling", figure.warnings)


def continued(record: Record, moves: str, language: Language) -> Record:
    """The game with the moves of the setting `then` after its last."""
    first = record.position.next_move
    other = record.branch(first)
    with reading(language.spell_setting("then")):
        play_on(other, moves)
    if len(other.game.moves) < first:
        advice = English('Give the next moves, as in {@then} "177 222".')
        raise WrongCall(English("{@then} has no move."), advice)
    return other


def _ignored_in_text(request: Request, style: Template) -> list[Message]:
    given = request._asdict() | {"width": any(request.width), "font": style.typeface.own_file}
    ignored = [setting(name) for name in _NOT_IN_TEXT if given[name]]
    return [Message("figure.not_in_text", settings=listed(ignored))] if ignored else []


def _as_text(scene: Scene, style: Template, request: Request) -> str:
    """In characters, with its caption."""
    ranks, flip = range(ROWS), request.flip
    board = request.board._replace(flip=flip, turn_rose=flip, say=style.language.say)
    if not (scene.is_whole or request.full_pitch):
        used = [coordinates(point)[1] for point in scene.action]
        ranks = range(max(0, min(used) - 2), min(ROWS, max(used) + 3))
    recent = scene.moves[-1:] if scene.is_whole else scene.moves
    rows = text_board(
        scene.position, board, ranks=ranks, recent=recent, refused=scene.refused, marks=scene.marks
    )
    heading, entries = caption_of(scene, style)
    moves = (" ".join(text for _, text in entry) for entry in entries)
    for words in (" · ".join(text for _, text in heading), "  ".join(moves)):
        words = plain(words).replace("·", "-") if board.glyphs is ASCII else words
        rows += textwrap.wrap(safe_line(unmarked(words)), _TEXT_WIDTH)
    return "\n".join(rows) + "\n"
