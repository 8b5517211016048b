"""An article as a value. Its words are already in the reader's language, and are plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.computer.review import Review
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.records.record import Record


class Span(NamedTuple):
    """A run of text. A line end in it is a forced break."""

    text: str
    is_bold: bool = False
    is_italic: bool = False


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1  # From 1 to 3, counted below the game's own title.


@dataclass(frozen=True)
class Paragraph:
    spans: Sequence[Span]


@dataclass(frozen=True)
class List:
    items: Sequence[Sequence["Prose"]]
    start: int | None = None  # The first item's number. With None, the items have bullets.


Prose = Heading | Paragraph | List


class WrittenMove(NamedTuple):
    number: int
    text: str  # Its digits and marks: `761!?`.
    events: str = ""  # Its carries and its goal, in short.


@dataclass(frozen=True)
class Moves:
    """A run of moves between two pieces of prose."""

    moves: Sequence[WrittenMove]
    is_played: bool = True  # False in a variation.


@dataclass(frozen=True)
class Illustration:
    """A figure. The blocks after it, up to the next, are its text. Its steps are its scene's."""

    number: int  # From 1, through the whole article.
    diagram: Diagram  # Its own caption is `label` and `caption`.
    label: str  # `Figure 3`, with `not played` for a variation.
    caption: str  # The author's words, the moves shown and the score.
    description: str  # For a reader who cannot see it.
    is_played: bool = True


@dataclass(frozen=True)
class Chart:
    """Who stood better through a reviewed game."""

    record: Record
    review: Review
    description: str


@dataclass(frozen=True)
class Notice:
    """The fault at which a record stops."""

    text: str


Block = Prose | Moves | Illustration | Chart | Notice


class Head(NamedTuple):
    title: str
    details: str = ""  # The players, the score, the event and the date.
    byline: str = ""  # The author, as it is printed.


class Chapter(NamedTuple):
    """One game."""

    head: Head
    record: Record
    blocks: Sequence[Block]


class Article(NamedTuple):
    head: Head  # With one game it stands for that game's, which is not printed.
    chapters: Sequence[Chapter]
    style: Template  # The figures' style, with the font and the language.
    contents_title: str = ""  # Over the list of games. Empty with one game, which needs no list.

    @property
    def illustrations(self) -> list[Illustration]:
        blocks = (block for chapter in self.chapters for block in chapter.blocks)
        return [block for block in blocks if isinstance(block, Illustration)]


class Publication(NamedTuple):
    """An article in one of its forms."""

    content: bytes
    figures: Mapping[str, bytes] = {}  # Files beside it, by their paths from its folder.
    warnings: Sequence[Text] = ()
    pages: int = 0  # Of a PDF.
