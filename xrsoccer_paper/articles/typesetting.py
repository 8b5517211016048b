"""An article's words as blocks for a column of some width."""

import re
from collections.abc import Iterable

from xrsoccer_paper.articles import article
from xrsoccer_paper.articles.article import Head, Span
from xrsoccer_paper.drawing.columns import Block, fixed, kept_with_next
from xrsoccer_paper.drawing.shapes import Font, Paths, Run, Weight, label
from xrsoccer_paper.drawing.text import TextLines, at_most, flow, height_of, printable, set_lines
from xrsoccer_paper.figures.templates import Template

Words = article.Prose | article.Moves | article.Notice

# Sizes of type, in points.
_TEXT = 9.0
_SMALL = 8.0
_GAME_TITLE = 14.0
_HEADINGS = {1: 12.0, 2: 10.5, 3: 9.0}

# Lengths, in millimetres.
_BEFORE_PARAGRAPH = 1.8
_BEFORE_ITEM = 0.7
_BEFORE_HEADING = 5.0
_INDENT = 5.0
_PAGE_NUMBER_WIDTH = 12.0

_LONGEST_DETAILS = 600  # In characters.
_WORD = r"[^ ]+ *| +"
_FACT = r".+?(?: · |$)"
_WEIGHTS: dict[tuple[bool, bool], Weight] = {  # By whether a span is bold, and whether italic.
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold-italic",
}


class Typesetter:
    def __init__(self, style: Template, width: float) -> None:
        self.style = style
        self.width = width

    def head(self, head: Head, title_size: float = _GAME_TITLE) -> list[Block]:
        """Returns a title and what is known of its games, above a rule."""
        blocks = self._text([(head.title, self._font(title_size, "gate", "bold"))], 0)
        blocks += self._text([(at_most(head.details, _LONGEST_DETAILS), self._font(_TEXT))], 0.5)
        blocks += self._text([(head.byline, self._font(_TEXT, "muted", "italic"))], 0.5)
        rule = Paths([[(0, 1.5), (self.width, 1.5)]], self.style.pen("gate", 0.3))
        return [*blocks, fixed([rule], 2.5)]

    def contents(self, title: str, games: Iterable[tuple[Head, int]]) -> list[Block]:
        """Returns the list of games, each with the number of its page."""
        entries = [self._entry(head, page) for head, page in games]
        return self.words(article.Heading(title)) + entries

    def caption(self, illustration: article.Illustration) -> list[Block]:
        """Returns a figure's label, with the rest on the same line only if all of it fits."""
        name = _facts(f"{illustration.label}  ", self._font(_TEXT, "ink", "bold"))
        # The diagram's own caption still marks the end of a name from right to left.
        facts = _facts(illustration.diagram.caption.text or "", self._font(_SMALL, "muted"))
        lines = flow(name + facts, self.width)
        if len(lines) > 1:
            lines = flow(name, self.width) + flow(facts, self.width)
        for line in lines:
            text, font = line[-1]
            line[-1] = (text.removesuffix(" · "), font)  # The line's end parts them already.
        return _paragraph(lines, 0, indent=0)

    def key_to(self, chart: article.Chart) -> list[Block]:
        return self._text([(chart.description, self._font(_SMALL, "muted"))], 0)

    def words(self, block: Words, indent: float = 0) -> list[Block]:
        """Returns a block for each line."""
        match block:
            case article.Heading():
                font = self._font(_HEADINGS[block.level], "gate", "bold")
                return kept_with_next(self._text([(block.text, font)], _BEFORE_HEADING, indent))
            case article.Paragraph():
                return self._text(map(self._run, block.spans), _BEFORE_PARAGRAPH, indent)
            case article.List():
                return self._list(block, indent)
            case article.Moves():
                return self._moves(block)
            case article.Notice():
                font = self._font(_TEXT, "refused", "bold")
                return self._text([(block.text, font)], _BEFORE_PARAGRAPH)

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
            lines = [line for prose in item for line in self.words(prose, inner)]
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
            if len(flow([chunk], self.width)) == 1:
                chunks.append(chunk)
            else:  # Only its events may break, so that its number stays with it.
                chunks += [chunk[:2], *_words(chunk[2:])]
        return _paragraph(flow(chunks, self.width), _BEFORE_PARAGRAPH, indent=0)

    def _entry(self, head: Head, page: int) -> Block:
        """Returns a game's title, dots up to its page's number, and its details below."""
        font = self._font(_TEXT, "ink", "bold")
        room = self.width - _PAGE_NUMBER_WIDTH
        title = flow(_words([(head.title, font)]), room) or [[("", font)]]
        details = flow(
            _words([(at_most(head.details, _LONGEST_DETAILS), self._font(_SMALL, "muted"))]), room
        )
        baseline = height_of(title) - 0.25 * font.leading
        title_end = sum(font.width(text) for text, _ in title[-1])
        number_start = self.width - font.width(str(page))
        leader = [(number_start - 1.5, baseline), (title_end + 1.5, baseline)]
        shapes = [
            *set_lines(title, 0, 0),
            Paths([leader], self.style.pen("muted", 0.3)._replace(dash=(0.01, 1.2))),
            label(self.width, baseline, str(page), font, "end"),
            *set_lines(details, 0, height_of(title)),
        ]
        return fixed(shapes, height_of(title + details), _BEFORE_PARAGRAPH)

    def _text(self, runs: Iterable[Run], space_before: float, indent: float = 0) -> list[Block]:
        lines = [line for part in _parts(runs) for line in flow(_words(part), self.width - indent)]
        return _paragraph(lines, space_before, indent)

    def _run(self, span: Span) -> Run:
        return span.text, self._font(_TEXT, "ink", _WEIGHTS[span.is_bold, span.is_italic])

    def _font(self, size: float, colour: str = "ink", weight: Weight = "regular") -> Font:
        return self.style.typeface.font(size, self.style.colour(colour), weight)


def word_by_word(paragraph: article.Paragraph) -> list[Span]:
    return [
        span._replace(text=word)
        for span in paragraph.spans
        for word in re.findall(_WORD, span.text)
    ]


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


def _facts(text: str, font: Font) -> list[list[Run]]:
    """Returns what stands between a caption's dots, as chunks for `flow`."""
    return [[(fact, font)] for fact in re.findall(_FACT, printable(text))]


def _words(runs: Iterable[Run]) -> list[list[Run]]:
    """Returns each word as a chunk for `flow`. It may change its font, as before a comma."""
    words: list[list[Run]] = [[]]
    for text, font in runs:
        for piece in re.findall(_WORD, printable(text)):
            words[-1].append((piece, font))
            if piece.endswith(" "):
                words.append([])
    return [word for word in words if word]
