"""A game's figures among its words: above them in a narrow column, beside them in a wide one."""

from bisect import bisect
from collections import deque
from collections.abc import Sequence

from xrsoccer_paper.articles import article
from xrsoccer_paper.articles.article import Chart, Illustration, Paragraph
from xrsoccer_paper.articles.typesetting import Typesetter, word_by_word
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.columns import Block, fixed, kept_with_next, stacked, total_height
from xrsoccer_paper.drawing.shapes import Group, Shape
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import SMALLEST_SPACING

# Lengths, in millimetres.
_BEFORE_FIGURE = 5.5
_WIDE_COLUMN = 115.0
_BETWEEN = 4.0
_OVERHANG = 4.5  # Words may end a line below their figure, so that no gap parts a paragraph.
_ROOM_FOR_WORDS = 25.0  # What the tallest figure leaves of a column.

# The distance between a figure's points. It grows from the usual one to fill its column.
_TIGHTEST_SPACING = 4.6
_USUAL_SPACING = 6.6
_WIDEST_SPACING = 8.5
# A figure that does not fit leaves the rest of its column empty, so a tall one may shrink to this.
_SHARE_OF_COLUMN = 0.37
_SHARE_OF_WIDTH = 0.62  # The same for every figure, so that the words beside them line up.

_RUNNING_TEXT = (Paragraph, article.List, article.Moves, article.Notice)


class Placer:
    def __init__(self, style: Template, width: float, height: float) -> None:
        self._style = style.changed("show", caption=False, locator=False)
        self._width = width
        self._height = height
        self._setter = Typesetter(style, width)
        self._figures: list[Figure] = []

    @property
    def warnings(self) -> list[Message]:
        """What the figures left out when they were drawn."""
        return [warning for figure in self._figures for warning in figure.warnings]

    def place(self, story: Sequence[article.Block]) -> list[Block]:
        blocks: list[Block] = []
        waiting = deque(story)
        while waiting:
            block = waiting.popleft()
            if isinstance(block, Chart):
                shapes = balance.in_shapes(block.record, block.review, self._width, self._style)
                blocks.append(fixed(shapes, balance.HEIGHT, _BEFORE_FIGURE))
                blocks += self._setter.key_to(block)
            elif not isinstance(block, Illustration):
                lines = self._setter.words(block)
                blocks += _leading_to(waiting, lines) if isinstance(block, article.Moves) else lines
            elif self._width >= _WIDE_COLUMN:
                blocks += self._beside_words(block, waiting)
            else:
                blocks += self._above_words(block, waiting)
        return blocks

    def _above_words(
        self, illustration: Illustration, waiting: deque[article.Block]
    ) -> list[Block]:
        pitch = self._pitch(self._figure(illustration), self._width)
        *blocks, last = [pitch, *self._setter.caption(illustration)]
        return _leading_to(waiting, [*kept_with_next(blocks), last])

    def _beside_words(
        self, illustration: Illustration, waiting: deque[article.Block]
    ) -> list[Block]:
        """Takes from `waiting` the words that fit beside the figure."""
        figure = self._figure(illustration)
        left = _SHARE_OF_WIDTH * self._width
        pitch = self._pitch(figure, left)
        narrow = Typesetter(self._style, self._width - _BETWEEN - left)
        beside = narrow.caption(illustration)
        below: list[Block] = []
        grown = min(pitch.height + pitch.stretch, _SHARE_OF_COLUMN * self._height)
        room = max(pitch.height, grown) + _OVERHANG
        while waiting and not below and isinstance(words := waiting[0], _RUNNING_TEXT):
            lines = narrow.words(words)
            if total_height(beside + lines) > room:
                if not isinstance(words, Paragraph):
                    break
                lines, below = self._parted(words, narrow, room - total_height(beside))
            beside += lines
            waiting.popleft()
        text = stacked(beside)

        def draw(height: float) -> list[Shape]:
            return [*pitch.draw(height), Group(left + _BETWEEN, 0, text.draw(text.height))]

        height = max(pitch.height, text.height)
        stretch = 0 if below else max(0, pitch.height + pitch.stretch - height)
        return [Block(height, draw, stretch, _BEFORE_FIGURE), *below]

    def _parted(
        self, paragraph: Paragraph, narrow: Typesetter, room: float
    ) -> tuple[list[Block], list[Block]]:
        """Returns the lines that fit beside a figure, and those that run on below it."""
        words = word_by_word(paragraph)
        ends = [count for count, word in enumerate(words, 1) if word.text.endswith(" ")]

        def lines_up_to(count: int) -> list[Block]:
            return narrow.words(Paragraph(words[:count]))

        fitting = bisect(ends, room, key=lambda end: total_height(lines_up_to(end)))
        count = ends[fitting - 1] if fitting else 0
        below = self._setter.words(Paragraph(words[count:]))
        if count and len(below) == 1:  # It would look lost there.
            return narrow.words(paragraph), []
        if count and below:
            below[0] = below[0]._replace(space_before=0)
        return lines_up_to(count), below

    def _figure(self, illustration: Illustration) -> Figure:
        figure = illustration.diagram.figure(self._style)
        self._figures.append(figure)
        return figure

    def _pitch(self, figure: Figure, width: float) -> Block:
        """Returns a figure without its caption, as a block that can stretch."""
        tallest = max(self._height - _ROOM_FOR_WORDS, figure.height_at(width, SMALLEST_SPACING) + 1)
        widest = min(_WIDEST_SPACING, figure.spacing_in(width, tallest))
        most = figure.height_at(width, widest)
        usual = min(figure.height_at(width, _USUAL_SPACING), _SHARE_OF_COLUMN * self._height)
        least = min(most, max(usual, figure.height_at(width, _TIGHTEST_SPACING)))

        def draw(height: float) -> list[Shape]:
            shapes, _ = figure.draw(width, spacing=min(widest, figure.spacing_at(width, height)))
            return shapes

        return Block(least, draw, most - least, _BEFORE_FIGURE)


def _leading_to(waiting: deque[article.Block], blocks: list[Block]) -> list[Block]:
    """Keeps the last block with the words that follow it, if any do."""
    if waiting and isinstance(waiting[0], _RUNNING_TEXT):
        return blocks[:-1] + kept_with_next(blocks[-1:])
    return blocks
