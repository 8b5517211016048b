"""Records to an article: its heads, where its figures end, and the text under each."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from xrsoccer_paper.articles.article import (
    Article,
    Block,
    Chapter,
    Chart,
    Head,
    Heading,
    Illustration,
    Moves,
    Notice,
    Prose,
    WrittenMove,
)
from xrsoccer_paper.articles.prose import plain_paragraph, read_prose
from xrsoccer_paper.articles.telling import story
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import clipped, safe_line
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.figures.diagrams import caption
from xrsoccer_paper.figures.diagrams.crowding import easy_stretches
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.scene import Scene, stretch, with_gates
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import SIDES, side_name
from xrsoccer_paper.records.commands import prose_of
from xrsoccer_paper.records.record import Comment, IllegalVariation, Record
from xrsoccer_paper.reports.verdict import state_line

_LONGEST_TITLE = 200
_LONGEST_DETAIL = 120


class Manuscript(NamedTuple):
    record: Record
    fault: Fault | None = None  # At which the record stops.
    chart: Chart | None = None  # Of its review.


def compose(manuscripts: Sequence[Manuscript], style: Template, title: str = "") -> Article:
    writer = _Writer(style)
    chapters = [writer.chapter(manuscript) for manuscript in manuscripts]
    title = clipped(title.strip(), _LONGEST_TITLE)
    if len(chapters) == 1:
        return Article(writer.head(chapters[0].record, title), chapters, style)

    say = style.language.say
    event = _shared([_tag(chapter.record, "Event") for chapter in chapters])
    byline = _shared([chapter.head.byline for chapter in chapters])
    if byline:
        chapters = [each._replace(head=each.head._replace(byline="")) for each in chapters]
    games = say(Message("article.games", count=len(chapters)))
    head = Head(title or event or say(Message("article.untitled")), games, byline)
    return Article(head, chapters, style, say(Message("article.contents")))


class _Line(NamedTuple):
    """The moves of a record from `first` on: the game itself, or a variation."""

    record: Record
    first: int = 1
    is_played: bool = True
    fault: Fault | None = None


class _Writer:
    """Writes one article's chapters, and numbers their figures."""

    def __init__(self, style: Template) -> None:
        self._style = style
        self._numbers = count(1)

    def chapter(self, manuscript: Manuscript) -> Chapter:
        record, fault, chart = manuscript
        blocks: list[Block] = [chart] if chart else []
        blocks += self._line(_Line(record, fault=fault))
        if record.game.resigned:
            blocks.append(plain_paragraph(self._say(state_line(record))))
        if fault:
            notice = Joined(caption.fault_words(fault, self._style), fault.cause)
            blocks.append(Notice(safe_line(self._say(notice))))
        return Chapter(self.head(record), record, blocks)

    def _say(self, text: Text) -> str:
        return unmarked(self._style.language.say(text))

    def head(self, record: Record, title: str = "") -> Head:
        """`title` replaces the record's own. With neither, the result is the title."""
        home, away = (_tag(record, side.title()) or side_name(side) for side in SIDES)
        score = record.position.score
        result = Joined(Joined(home, away, by=" – "), f"{score.home}:{score.away}")
        titles: list[Text] = [clipped(line, _LONGEST_TITLE) for line in record.titles]
        if title:
            titles[:1] = [title]
        first, *subtitles = [*titles, result]
        details = Joined(*subtitles, _tag(record, "Event"), _tag(record, "Date"), by=" · ")
        author = _tag(record, "Author")
        byline = Message("article.by", author=author) if author else ""
        return Head(self._say(first), self._say(details), self._say(byline))

    def _line(self, line: _Line) -> Iterator[Block]:
        record = line.record
        before = line.first - 1
        opening = _comments(record, before)
        if line.is_played:
            yield from opening
            opening = []  # A variation's stands under its figure, which says what it is.
        if record.commands(before).asks_for_figure or not record.game.moves:
            yield self._illustration(line, line.first, before)
        for moves in _stretches(line):
            last = moves[-1].number
            yield self._illustration(line, moves[0].number, last)
            yield from opening
            yield from self._text(line, moves)
            opening = []
            for variation in record.node(last).variations:
                yield from self._line(_Line(variation.record, variation.first, is_played=False))

    def _text(self, line: _Line, moves: Sequence[Report]) -> Iterator[Block]:
        """Yields the moves and their comments, or their story where the author says nothing."""
        comments = [_comments(line.record, move.number) for move in moves]
        run = []
        for move, prose in zip(moves, comments, strict=True):
            run.append(self._written(move, line.record))
            if prose or move is moves[-1]:
                yield Moves(run, line.is_played)
                run = []
            if move is moves[-1] and line.is_played and not _has_words(comments):
                yield plain_paragraph(self._say(story(moves, line.record)))
            yield from prose

    def _written(self, move: Report, record: Record) -> WrittenMove:
        events = [
            self._style.word("carry", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
            for carry in move.carries
        ]
        if move.goal:
            events.append(caption.goal_words(move.goal, self._style))
        signs = record.node(move.number).signs
        return WrittenMove(move.number, move.digits + signs, ", ".join(events))

    def _illustration(self, line: _Line, first: int, last: int) -> Illustration:
        style = self._style
        commands = line.record.commands(last)
        fault = line.fault if last == len(line.record.game.moves) else None
        scene = stretch(line.record, first, last)
        scene = scene._replace(
            marks=commands.marks,
            arrows=commands.arrows,
            fault=fault,
            ends_in_gate=bool(scene.moves) and not fault,  # The next figure shows the restart.
            past_matters=not scene.moves,
        )
        also_shown = frozenset() if scene.moves else with_gates(scene.set_up_points)
        number = next(self._numbers)
        label = style.word("figure", number=number)
        facts = [clipped(commands.figure or "", _LONGEST_TITLE), caption.span_words(scene, style)]
        if line.is_played:
            facts.append(caption.score_words(scene, style))
        else:
            label = f"{label} · {style.word('not_played')}"
        words = " · ".join(filter(None, facts))
        diagram = Diagram(
            scene,
            Framing(crop=commands.crop, also_shown=also_shown),
            caption.Caption(label, words, figure_number=number),
        )
        description = self._say(Joined(f"{label}.", f"{words}.", self._description(scene)))
        return Illustration(number, diagram, label, unmarked(words), description, line.is_played)

    def _description(self, scene: Scene) -> Message:
        sentences: list[Text] = []
        if scene.moves:
            sentences.append(story(scene.moves, scene.record))
        else:
            sentences.append(Message("article.ball", at=NAMES[scene.ball]))
        if scene.marks:
            marks = listed(f"{letters} ({NAMES[at]})" for at, letters in scene.marks.items())
            sentences.append(Message("article.marks", marks=marks))
        if scene.arrows:
            arrows = listed(f"{NAMES[start]}–{NAMES[end]}" for start, end in scene.arrows)
            sentences.append(Message("article.arrows", arrows=arrows))
        if scene.fault:
            sentences.append(caption.fault_words(scene.fault, self._style))
        return Joined(*sentences)


def _stretches(line: _Line) -> Iterator[Sequence[Report]]:
    """Yields the moves of each figure."""
    moves = line.record.game.moves
    ends = [
        move.number
        for move in moves[line.first - 1 :]
        if move is moves[-1] or _must_end_figure(move, line.record)
    ]
    for before, last in pairwise([line.first - 1, *ends]):
        yield from easy_stretches(moves[before:last])


def _must_end_figure(move: Report, record: Record) -> bool:
    return bool(
        move.goal
        or record.node(move.number).variations
        or record.commands(move.number).asks_for_figure
        or any(isinstance(block, Heading) for block in _comments(record, move.number))
    )


def _comments(record: Record, number: int) -> list[Prose]:
    """Returns what is written after move `number`."""
    blocks: list[Prose] = []
    for annotation in record.annotations(number):
        if isinstance(annotation, Comment):
            blocks += read_prose(prose_of(annotation.text))
        elif isinstance(annotation, IllegalVariation):
            blocks.append(plain_paragraph(f"({safe_line(prose_of(annotation.text))})"))
    return blocks


def _has_words(comments: Sequence[Sequence[Prose]]) -> bool:
    """Whether the author speaks of these moves. What follows a heading is about the next ones."""
    return any(prose and not isinstance(prose[0], Heading) for prose in comments)


def _tag(record: Record, name: str) -> str:
    value = record.tags.get(name, "").strip()
    is_known = value.strip("?.- ")  # An unknown date is ????.??.??.
    return clipped(value, _LONGEST_DETAIL) if is_known else ""


def _shared(values: Sequence[str]) -> str:
    """Returns the value that all have, or else an empty one."""
    return values[0] if len(set(values)) == 1 else ""
