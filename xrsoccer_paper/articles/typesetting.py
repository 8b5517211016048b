"""An article's words and figures as blocks for a column of some width."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from xrsoccer_paper.articles import article
from xrsoccer_paper.articles.article import Chapter, Head, Span
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.columns import Block, fixed, kept_with_next
from xrsoccer_paper.drawing.shapes import Font, Group, Paths, Run, Shape, Weight, label
from xrsoccer_paper.drawing.text import TextLines, flow, height_of, printable, set_lines
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.legend import legend
from xrsoccer_paper.figures.templates import Template

# Sizes of type, in points.
_TEXT = 9.5
_SMALL = 8.5
_GAME_TITLE = 14.0
_HEADINGS = {1: 12.0, 2: 10.5, 3: 9.5}

# Lengths, in millimetres.
_BEFORE_PARAGRAPH = 1.8
_BEFORE_ITEM = 0.7
_BEFORE_HEADING = 5.0
_BEFORE_FIGURE = 5.0
_BEFORE_GAME = 9.0
_INDENT = 5.0
_PAGE_NUMBER_WIDTH = 9.0
_LEAST_CAPTION_WIDTH = 88.0

# The distance between a figure's points. It grows from the usual one to fill its column.
_TIGHTEST_SPACING = 4.6
_USUAL_SPACING = 6.4
_WIDEST_SPACING = 9.0
_ROOM_FOR_WORDS = 28.0  # A column holds this much of a heading and text with the tallest figure.

_RUNNING_TEXT = (article.Paragraph, article.List, article.Moves, article.Notice)
_WORD = r"[^ ]+ *| +"
_WEIGHTS: dict[tuple[bool, bool], Weight] = {  # By whether a span is bold, and whether italic.
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold-italic",
}


class Typesetter:
    def __init__(self, style: Template, width: float, height: float) -> None:
        self.style = style
        self.width = width
        self.height = height  # Of the shortest column.
        self._figures: list[Figure] = []

    @property
    def warnings(self) -> list[Message]:
        """What the figures left out when they were drawn."""
        return [warning for figure in self._figures for warning in figure.warnings]

    def head(self, head: Head, title_size: float = _GAME_TITLE) -> list[Block]:
        """Returns a title and what is known of its games, above a rule."""
        blocks = self._text([(head.title, self._font(title_size, "gate", "bold"))], _BEFORE_GAME)
        blocks += self._text([(head.details, self._font(_TEXT))], 0.5)
        blocks += self._text([(head.byline, self._font(_TEXT, "muted", "italic"))], 0.5)
        rule = Paths([[(0, 1.5), (self.width, 1.5)]], self.style.pen("gate", 0.3))
        return kept_with_next([*blocks, fixed([rule], 2.5)])

    def contents(self, title: str, games: Iterable[tuple[Head, int]]) -> list[Block]:
        """Returns the list of games, each with the number of its page."""
        blocks = self._heading(article.Heading(title), indent=0)
        for head, page in games:
            blocks.append(self._entry(head, page))
        return blocks

    def chapter(self, chapter: Chapter) -> list[Block]:
        """Returns a game's blocks. Its first figure has the legend for them all."""
        illustrations = [each for each in chapter.blocks if isinstance(each, article.Illustration)]
        blocks: list[Block] = []
        for block, following in zip_longest(chapter.blocks, chapter.blocks[1:]):
            own = self._block(block)
            if illustrations and block is illustrations[0]:
                own = [*kept_with_next(own), self._legend(illustrations)]
            if isinstance(block, article.Illustration) and isinstance(following, _RUNNING_TEXT):
                own = kept_with_next(own)
            blocks += own
        return blocks

    def _block(self, block: article.Block, indent: float = 0) -> list[Block]:
        match block:
            case article.Heading():
                return self._heading(block, indent)
            case article.Paragraph():
                return self._text(map(self._run, block.spans), _BEFORE_PARAGRAPH, indent)
            case article.List():
                return self._list(block, indent)
            case article.Moves():
                return self._moves(block)
            case article.Illustration():
                return [self._figure(block)]
            case article.Chart():
                shapes = balance.in_shapes(block.record, block.review, self.width, self.style)
                return [fixed(shapes, balance.HEIGHT, _BEFORE_FIGURE)]
            case article.Notice():
                font = self._font(_TEXT, "refused", "bold")
                return self._text([(block.text, font)], _BEFORE_PARAGRAPH)

    def _heading(self, heading: article.Heading, indent: float) -> list[Block]:
        font = self._font(_HEADINGS[heading.level], "gate", "bold")
        return kept_with_next(self._text([(heading.text, font)], _BEFORE_HEADING, indent))

    def _list(self, block: article.List, indent: float) -> list[Block]:
        font = self._font(_TEXT)
        if block.start is None:
            markers = ["•"] * len(block.items)
        else:
            markers = [f"{block.start + index}." for index in range(len(block.items))]
        marker_width = max([_INDENT, *(font.width(marker) + 2 for marker in markers)])
        inner = min(indent + marker_width, self.width / 2)  # Deep lists keep room for their words.
        blocks: list[Block] = []
        for marker, item in zip(markers, block.items, strict=True):
            lines = [line for prose in item for line in self._block(prose, inner)]
            first, *others = lines or [fixed([], font.leading)]
            shown = label(inner - 1.8, 0.75 * first.height, marker, font, "end")
            space = _BEFORE_ITEM if blocks or indent else _BEFORE_PARAGRAPH
            marked = fixed([shown, *first.draw(first.height)], first.height, space)
            blocks += [marked._replace(keeps_with_next=first.keeps_with_next), *others]
        return blocks

    def _moves(self, block: article.Moves) -> list[Block]:
        """Moves of the game are bold, as in a chess book, and those of a variation are not."""
        number = self._font(_SMALL, "muted")
        digits = self._font(_SMALL, "ink", "bold" if block.is_played else "italic")
        aside = self._font(_SMALL, "muted", "italic")
        chunks = []
        for move in block.moves:
            chunk = [(f"{move.number}.\xa0", number)]
            if move.events:
                chunk += [(f"{move.text} ", digits), (f"{printable(move.events)}   ", aside)]
            else:
                chunk.append((f"{move.text}   ", digits))
            chunks.append(chunk)
        return _paragraph(flow(chunks, self.width), _BEFORE_PARAGRAPH, indent=0)

    def _figure(self, illustration: article.Illustration) -> Block:
        figure = illustration.diagram.figure(self.style)
        self._figures.append(figure)
        width = min(self.width, max(_LEAST_CAPTION_WIDTH, figure.natural_width(_WIDEST_SPACING)))
        widest = min(_WIDEST_SPACING, figure.spacing_in(width, self.height - _ROOM_FOR_WORDS))
        most = figure.height_at(width, widest)
        # A figure that needs over half a column may leave that much of the one before it empty.
        usual = min(figure.height_at(width, _USUAL_SPACING), 0.45 * self.height)
        least = min(most, max(usual, figure.height_at(width, _TIGHTEST_SPACING)))

        def draw(height: float) -> list[Shape]:
            shapes, _ = figure.draw(width, spacing=min(widest, figure.spacing_at(width, height)))
            return [Group((self.width - width) / 2, 0, shapes)]

        return Block(least, draw, most - least, _BEFORE_FIGURE)

    def _legend(self, illustrations: Sequence[article.Illustration]) -> Block:
        scenes = [illustration.diagram.scene for illustration in illustrations]
        shapes, height = legend(scenes, self.style, self.width)
        return fixed(shapes, height)

    def _entry(self, head: Head, page: int) -> Block:
        """Returns a game's title, dots up to its page's number, and its details below."""
        font = self._font(_TEXT, "ink", "bold")
        small = self._font(_SMALL, "muted")
        room = self.width - _PAGE_NUMBER_WIDTH
        lines = flow(_words([(head.title, font)]), room)
        baseline = height_of(lines) - 0.25 * font.leading
        title_end = sum(font.width(text) for text, _ in lines[-1])
        number_start = self.width - font.width(str(page))
        leader = [(number_start - 1.5, baseline), (title_end + 1.5, baseline)]
        lines += flow(_words([(head.details, small)]), room)
        shapes = [
            *set_lines(lines, 0, 0),
            Paths([leader], self.style.pen("muted", 0.3)._replace(dash=(0.01, 1.2))),
            label(self.width, baseline, str(page), font, "end"),
        ]
        return fixed(shapes, height_of(lines), _BEFORE_PARAGRAPH)

    def _text(self, runs: Iterable[Run], space_before: float, indent: float = 0) -> list[Block]:
        lines = [line for part in _parts(runs) for line in flow(_words(part), self.width - indent)]
        return _paragraph(lines, space_before, indent)

    def _run(self, span: Span) -> Run:
        return span.text, self._font(_TEXT, "ink", _WEIGHTS[span.is_bold, span.is_italic])

    def _font(self, size: float, colour: str = "ink", weight: Weight = "regular") -> Font:
        return self.style.typeface.font(size, self.style.colour(colour), weight)


def _paragraph(lines: TextLines, space_before: float, indent: float) -> list[Block]:
    """Returns a block for each line. Neither the first nor the last is left alone in a column."""
    blocks = []
    for index, line in enumerate(lines):
        block = fixed(set_lines([line], indent, 0), height_of([line]), 0 if index else space_before)
        is_last = index == len(lines) - 1
        blocks.append(block._replace(keeps_with_next=not is_last and index in (0, len(lines) - 2)))
    return blocks


def _parts(runs: Iterable[Run]) -> list[list[Run]]:
    """Returns the runs between each forced break and the next."""
    parts: list[list[Run]] = [[]]
    for text, font in runs:
        first, *others = text.split("\n")
        parts[-1].append((first, font))
        parts += [[(other, font)] for other in others]
    return parts


def _words(runs: Iterable[Run]) -> list[list[Run]]:
    """Returns each word as a chunk for `flow`. It may change its font, as before a comma."""
    words: list[list[Run]] = [[]]
    for text, font in runs:
        for piece in re.findall(_WORD, printable(text)):
            words[-1].append((piece, font))
            if piece.endswith(" "):
                words.append([])
    return [word for word in words if word]
