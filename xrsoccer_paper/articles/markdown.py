"""An article as CommonMark, with its figures as SVG files in a folder beside it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from xrsoccer_paper.articles.article import (
    Article,
    Block,
    Chart,
    Head,
    Heading,
    Illustration,
    List,
    Moves,
    Notice,
    Paragraph,
    Publication,
    Span,
)
from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.drawing.svg import to_svg
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.diagrams.pages import alone
from xrsoccer_paper.figures.templates import Template

_CHART_WIDTH = 140.0
_BREAK = "  \n"
_ACTIVE = re.compile(
    r"""
    [\\`*_\[\]<>&\#|~${}@]
    | (?<=\{)%                    # Opens a tag in a blog's template.
    | :(?=//) | (?<=www)\.        # Makes a link, on many sites.
    | (?<!\S)[-+=](?=[-=\s]|$)    # At the start of a line, makes a list or a heading.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ITEM_NUMBER = re.compile(r"^(\s*\d+)([.)])")


def to_markdown(article: Article, folder: str) -> Publication:
    """`folder` is the name of the figures' folder."""
    writer = _Writer(article.style, folder)
    parts = _head(article.head, depth=1)
    if article.contents_title:
        games = [[Paragraph([Span(_in_contents(each.head))])] for each in article.chapters]
        parts += writer.blocks([Heading(article.contents_title), List(games, start=1)], depth=1)
    for chapter in article.chapters:
        if article.contents_title:
            parts += _head(chapter.head, depth=2)
        parts += writer.blocks(chapter.blocks, depth=2 if article.contents_title else 1)
    text = "\n\n".join(parts) + "\n"
    return Publication(text.encode(), writer.figures, writer.warnings)


class _Writer:
    """Turns blocks into text, and collects the figures that the text names."""

    def __init__(self, style: Template, folder: str) -> None:
        self._style = style.changed("show", caption=False, locator=False)
        self._folder = folder
        self.figures: dict[str, bytes] = {}
        self.warnings: list[Text] = []

    def blocks(self, blocks: Iterable[Block], depth: int) -> list[str]:
        """`depth` is the level of the game's own heading."""
        return [text for block in blocks if (text := self._block(block, depth))]

    def _block(self, block: Block, depth: int) -> str:
        match block:
            case Heading():
                return _heading(block.text, depth + block.level)
            case Paragraph():
                return inline(block.spans)
            case List():
                return self._list(block, depth)
            case Moves():
                return _moves(block)
            case Illustration():
                return self._illustration(block)
            case Chart():
                return self._chart(block)
            case Notice():
                return f"> {_escaped(block.text).strip()}"

    def _list(self, block: List, depth: int) -> str:
        items = []
        for index, item in enumerate(block.items):
            marker = "- " if block.start is None else f"{block.start + index}. "
            text = "\n\n".join(self.blocks(item, depth))
            items.append(marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), text))
        return "\n".join(items)

    def _illustration(self, block: Illustration) -> str:
        figure = block.diagram.figure(self._style)
        image = self._image(block.number, alone(figure), block.description)
        self.warnings += figure.warnings
        caption = inline([Span(block.label, is_bold=True), Span(f" {block.caption}")])
        return f"{image}\n\n{caption}"

    def _chart(self, block: Chart) -> str:
        shapes = balance.in_shapes(block.record, block.review, _CHART_WIDTH, self._style)
        image = self._image(0, Page(_CHART_WIDTH, balance.HEIGHT, shapes), block.description)
        return f"{image}\n\n{inline([Span(block.description)])}"

    def _image(self, number: int, page: Page, description: str) -> str:
        path = f"{self._folder}/figure-{number}.svg"
        self.figures[path] = to_svg(page, f"xrSoccer: {unmarked(description)}")
        address = quote(path, errors="surrogateescape")
        return f"![{_escaped(description)}]({address})"


def inline(spans: Sequence[Span]) -> str:
    """Returns a paragraph that reads back as these spans, but for white space at their ends."""

    def italics(run: Sequence[Span]) -> str:
        return _emphasised(run, lambda span: span.is_italic, "_", _plain)

    spans = [span for span in spans if unmarked(span.text)]
    text = _emphasised(spans, lambda span: span.is_bold, "**", italics)
    return re.sub(r"\s*\n\s*", _BREAK, text.strip())


def _emphasised(
    spans: Sequence[Span],
    is_marked: Callable[[Span], bool],
    mark: str,
    write: Callable[[Sequence[Span]], str],
) -> str:
    """Puts `mark` round each run of the marked spans."""
    text = ""
    follows_mark = False
    for marked, run in groupby(spans, is_marked):
        words = write(list(run))
        if marked and (core := words.strip()):
            before, _, after = words.partition(core)
            text += before
            text = text[:-1] + _beside_mark(text[-1:]) + mark + core + mark + after
            follows_mark = not after
        else:
            text += _beside_mark(words[0]) + words[1:] if follows_mark else words
            follows_mark = False
    return text


def _beside_mark(character: str) -> str:
    """Emphasis may not end inside a word, so a letter that touches it is written as a number."""
    if not character or character.isspace() or unicodedata.category(character).startswith("P"):
        return character
    return character if character in "$+<=>`|~" else f"&#{ord(character)};"


def _plain(spans: Sequence[Span]) -> str:
    lines = "".join(span.text for span in spans).split("\n")
    return "\n".join(map(_escaped, lines))


def _escaped(text: str) -> str:
    text = _ACTIVE.sub(r"\\\g<0>", safe_line(unmarked(text)))
    return _ITEM_NUMBER.sub(r"\1\\\2", text)


def _heading(text: str, level: int) -> str:
    return f"{'#' * level} {_escaped(text)}"


def _head(head: Head, depth: int) -> list[str]:
    below = inline([Span(f"{head.details}\n"), Span(head.byline, is_italic=True)])
    return [_heading(head.title, depth), below] if below else [_heading(head.title, depth)]


def _in_contents(head: Head) -> str:
    return " · ".join(filter(None, [head.title, head.details]))


def _moves(run: Moves) -> str:
    """The moves of the game are bold, and those of a variation italic, as in a chess book."""
    spans = []
    for move in run.moves:
        written = f"{move.number}.\xa0{move.text} "
        spans.append(Span(written, is_bold=run.is_played, is_italic=not run.is_played))
        if move.events:
            spans.append(Span(f"({move.events}) "))
    return inline(spans)
