"""A request for a diagram, and the pages that answer it."""

import textwrap
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.messages import English, Language, Message, Text, listed, setting
from xrsoccer_paper.base.text import plain, safe_line
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.figures.animation import animation
from xrsoccer_paper.figures.diagrams import pages
from xrsoccer_paper.figures.diagrams.caption import Caption, caption_words, game_title
from xrsoccer_paper.figures.diagrams.choosing import MoveRange, Split, diagrams_of, with_variations
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.parsing import Width
from xrsoccer_paper.figures.templates import Template, diagram_style
from xrsoccer_paper.figures.text_board import ASCII, BoardStyle, text_board
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import ROWS, Part, Point, coordinates
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.window import Window
from xrsoccer_paper.records.commands import check_markings
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import play_on

FORMATS = ("svg", "pdf", "png", "html", "gif", "txt")
_STILL = ("svg", "pdf", "png")
_PAGED = (*_STILL, "txt")
_WIDEST = 1500  # In millimetres.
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
        """Refuses settings that the format cannot use, or that contradict each other."""
        self._check_format(format)
        if self.crop and self.full_pitch:
            cause = English("{@crop} and {@full_pitch} contradict each other.")
            raise WrongCall(cause, "Give one of them.")
        check_markings(self.marks, list(chain(*self.arrows)), self.crop)
        if self.width.millimetres and self.width.millimetres > _WIDEST:
            raise WrongCall(English("The largest {@width} is {most}mm.", most=_WIDEST))

    def _check_format(self, format: str) -> None:
        as_length = English("{@width} as a length")
        for what, is_given, formats in (
            (setting("split"), self.split, _PAGED),
            (setting("paper"), self.paper, _PAGED),
            (setting("per_page"), self.per_page, _PAGED),
            (as_length, self.width.millimetres, _PAGED),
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


def diagram(
    record: Record, fault: Fault | None, request: Request, format: str, style: Template
) -> Document:
    """Draws a game, up to its `fault` if it has one."""
    if request.no_legend:
        style = style.changed("show", legend=False)
    played = len(record.game.moves)
    span = request.span
    if request.then is not None:
        if fault:
            raise fault
        span = span or (record.position.next_move, None)
        record = continued(record, request.then, style.language)
    chosen = diagrams_of(record, fault, span, request.split)
    diagrams = [_as_requested(each, request, style) for each in chosen]
    title = game_title(record, style)

    # Each step has the marks of its own move. Those of the request stand throughout.
    moving = diagrams[0]._replace(scene=diagrams[0].scene._replace(marks=dict(request.marks)))
    if format == "html":
        from xrsoccer_paper.figures.replay.page import replay  # Jinja is slow to load.

        page = replay(
            moving.scene, request.caption or title, style, flip=request.flip, played=played
        )
        return Document([], title, text=page)
    if format == "gif":
        return animation(moving, style, title, pixels=request.width.pixels, delay=request.delay)
    if format == "txt":
        text = "\n".join(_as_text(each, style, request.board) for each in diagrams)
        return Document([], title, warnings=_ignored_in_text(request, style), text=text)
    return _as_pages(diagrams, title, request, format, style)


def ruling(start: Position, outcome: Report | Fault, caption: Text, language: Language) -> Document:
    """Draws one disputed move among the lines round it."""
    moves = [] if isinstance(outcome, Fault) else [outcome]
    fault = outcome if isinstance(outcome, Fault) else None
    game = Game(start, moves)
    scene = Scene(Record(game), game, moves, fault=fault, past_matters=True)
    framing = Framing(also_shown=scene.set_up_points)
    figure = Figure(scene, diagram_style(language), framing, Caption(text=language.say(caption)))
    page = pages.alone(figure)
    return Document([page], "xrSoccer: a ruling", figure.warnings)


def continued(record: Record, moves: str, language: Language) -> Record:
    """Returns the game with the moves of the setting `then` after its last."""
    first = record.position.next_move
    other = record.branch(first)
    with reading(language.spell_setting("then")):
        play_on(other, moves)
    if len(other.game.moves) < first:
        advice = English('Give the next moves, as in {@then} "177 222".')
        raise WrongCall(English("{@then} has no move."), advice)
    return other


def _as_requested(diagram: Diagram, request: Request, style: Template) -> Diagram:
    """Returns the diagram with the request's marks, arrows, crop and caption."""
    arrows = [line for arrow in request.arrows for line in arrow]
    scene = diagram.scene.with_marks(dict(request.marks), arrows)
    if request.free:
        scene = scene.with_free_lines()
    framing = diagram.framing._replace(
        flip=request.flip, full_pitch=request.full_pitch, crop=request.crop
    )
    heading = "" if request.then is None else style.word("variation")
    return Diagram(scene, framing, diagram.caption._replace(heading=heading, text=request.caption))


def _as_pages(
    diagrams: list[Diagram], title: str, request: Request, format: str, style: Template
) -> Document:
    width = request.width.millimetres
    # A PDF is for printing, unless a width says that it is one figure for an article.
    for_print = format == "pdf" and (len(diagrams) > 1 or not width)
    if for_print or request.paper or request.per_page:
        figures = [
            each.figure(style) for each in with_variations(diagrams, style.word("variation"))
        ]
        paper = request.paper or local_paper()
        drawn = pages.on_paper(figures, title, paper, per_page=request.per_page, width=width)
    else:
        figures = [each.figure(style) for each in diagrams]
        drawn = [pages.alone(figure, width) for figure in figures]
    warnings = [warning for figure in figures for warning in figure.warnings]
    return Document(drawn, f"xrSoccer: {title}", warnings, pixels=request.width.pixels)


def _ignored_in_text(request: Request, style: Template) -> list[Message]:
    given = {
        "paper": request.paper,
        "per_page": request.per_page,
        "width": any(request.width),
        "no_legend": request.no_legend,
        "font": style.typeface.own_file,
    }
    ignored = [setting(name) for name, value in given.items() if value]
    return [Message("figure.not_in_text", settings=listed(ignored))] if ignored else []


def _as_text(diagram: Diagram, style: Template, board: BoardStyle) -> str:
    """Draws the pitch in characters, with its caption."""
    scene = diagram.scene
    flip = diagram.framing.flip
    board = board._replace(flip=flip, turn_rose=flip, say=style.language.say)
    rows = text_board(
        scene.position,
        board,
        rows=_rows_in_text(scene, diagram.framing),
        recent=scene.moves[-1:] if scene.is_whole else scene.moves,
        refused=scene.refused,
        marks=scene.marks,
    )
    words = caption_words(scene, diagram.caption, style)
    heading = " · ".join(phrase.text for phrase in words.heading)
    moves = "  ".join(" ".join(phrase.text for phrase in entry) for entry in words.entries)
    for paragraph in (heading, moves):
        if board.glyphs is ASCII:
            paragraph = plain(paragraph).replace("·", "-")
        rows += textwrap.wrap(safe_line(unmarked(paragraph)), _TEXT_WIDTH)
    return "\n".join(rows) + "\n"


def _rows_in_text(scene: Scene, framing: Framing) -> range:
    """A cropped board has the rows of the action, and two more on each side."""
    if not framing.is_cropped(scene):
        return range(ROWS)
    used = [row for _, row in map(coordinates, scene.action | framing.also_shown)]
    return range(max(0, min(used) - 2), min(ROWS, max(used) + 3))
