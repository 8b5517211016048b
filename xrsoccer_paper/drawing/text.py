"""Making text fit: shrinking, cutting and breaking it into lines."""

import unicodedata
from bisect import bisect
from collections.abc import Iterable, Sequence

from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import CUT, INVISIBLE, is_complex
from xrsoccer_paper.drawing.shapes import Anchor, Box, Font, Labels, Run, Shape, TextLine, label

TextLines = list[list[Run]]

# No line on any paper holds more, and measuring a megabyte would take long.
_LONGEST_LINE = 400
# Few fonts have these hyphens and this narrow space.
_STAND_INS = str.maketrans("\u2010\u2011\u202f", "--\xa0")


def printable(text: str) -> str:
    """Composed as fonts expect it, with nothing that is idly invisible or could break a file."""
    text = safe_line(unicodedata.normalize("NFC", text)).translate(_STAND_INS)
    kept = INVISIBLE if is_complex(text) else CUT
    return "".join(c for c in text if c in kept or unicodedata.category(c) != "Cf")


def at_most(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…" + CUT


def cut(text: str, font: Font, width: float) -> str:
    text = printable(at_most(text, _LONGEST_LINE))
    if font.width(text) <= width:
        return text
    return text[: _fitting(text, font, width - font.width("…"))].rstrip() + "…" + CUT


def fitted(
    x: float, baseline: float, text: str, font: Font, width: float, anchor: Anchor = "start"
) -> Labels:
    """A label that shrinks to fit `width`, and is cut if that is not enough."""
    needed = font.width(printable(text[:_LONGEST_LINE]))
    if needed > width:
        font = font.sized(font.size * max(0.65, 0.99 * width / needed))
    return label(x, baseline, cut(text, font, width), font, anchor)


def centred(box: Box, baseline: float, text: str, font: Font) -> Labels:
    return fitted(box.centre[0], baseline, text, font, box.width, "middle")


def words_of(text: str, font: Font) -> list[list[Run]]:
    return [[(word + " ", font)] for word in printable(text).split(" ") if word]


def flow(chunks: Iterable[Sequence[Run]], width: float) -> TextLines:
    """Fill lines with chunks, each of which stays whole if any line can hold it."""
    lines: TextLines = []
    used = width
    for chunk in chunks:
        for piece in _broken(chunk, width):
            if not lines or used + _width(piece, trailing=False) > width:
                lines.append([])
                used = 0
            for text, font in piece:
                if lines[-1] and lines[-1][-1][1] is font:
                    text = lines[-1].pop()[0] + text
                lines[-1].append((text, font))
            used += _width(piece, trailing=True)
    return lines


def paragraph(text: str, font: Font, width: float) -> TextLines:
    return [line for part in text.split("\n") for line in flow(words_of(part, font), width)]


def entry(lead: Run, words: Run, width: float) -> TextLines:
    """A paragraph that opens in another font."""
    return flow(words_of(*lead) + words_of(*words), width)


def height_of(lines: TextLines) -> float:
    return sum(map(_leading, lines))


def set_lines(lines: TextLines, left: float, top: float) -> list[Shape]:
    shapes: list[Shape] = []
    for line in lines:
        *runs, (text, font) = line
        leading = _leading(line)
        if runs or text:
            shapes.append(TextLine(left, top + 0.75 * leading, [*runs, (text.rstrip(), font)]))
        top += leading
    return shapes


def _leading(line: Sequence[Run]) -> float:
    return max(font.leading for _, font in line)


def _width(runs: Sequence[Run], *, trailing: bool) -> float:
    *others, (text, font) = runs
    return sum(f.width(t) for t, f in others) + font.width(text if trailing else text.rstrip())


def _broken(chunk: Sequence[Run], width: float) -> list[Sequence[Run]]:
    if _width(chunk, trailing=False) <= width:
        return [chunk]
    pieces: list[Sequence[Run]] = []
    for text, font in chunk:
        for ((word, _),) in words_of(text, font):
            while word.strip():
                length = max(1, _fitting(word, font, width))
                pieces.append([(word[:length], font)])
                word = word[length:]
    return pieces


def _fitting(text: str, font: Font, width: float) -> int:
    """How many characters fit."""
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect(counts, width, key=lambda count: font.width(text[:count]))
