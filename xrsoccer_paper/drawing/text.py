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
_LEAST_CUT_IN_THE_MIDDLE = 16  # With room for fewer characters, only the start is worth keeping.
_MOST_SHRUNK = 0.65  # The share of its size that a label keeps.
# Few fonts have these hyphens and this narrow space.
_STAND_INS = str.maketrans("\u2010\u2011\u202f", "--\xa0")


def printable(text: str) -> str:
    """Returns the text as fonts expect it, with nothing idly invisible or unsafe in a file."""
    text = safe_line(unicodedata.normalize("NFC", text)).translate(_STAND_INS)
    kept = INVISIBLE if is_complex(text) else CUT
    return "".join(c for c in text if c in kept or unicodedata.category(c) != "Cf")


def at_most(text: str, length: int) -> str:
    """Returns the text, cut short if it has more than `length` characters."""
    if len(text) <= length:
        return text
    return _cut_after(text, length - 1)


def cut(text: str, font: Font, width: float) -> str:
    """Returns the text, cut to `width`. It keeps its end too, where long names tend to differ."""
    text = printable(at_most(text, _LONGEST_LINE))
    if font.width(text) <= width:
        return text
    room = width - font.width("…")
    length = _fitting(text, font, room)
    if length < _LEAST_CUT_IN_THE_MIDDLE or is_complex(text):
        return _cut_after(text, length)
    end = text[-(length // 2) :].replace(CUT, "").lstrip()
    start = text[: _fitting(text, font, room - font.width(end))]
    return f"{start.rstrip()}…{end}{CUT}"


def _cut_after(text: str, length: int) -> str:
    return text[:length].rstrip() + "…" + CUT


def fitted(
    x: float, baseline: float, text: str, font: Font, width: float, anchor: Anchor = "start"
) -> Labels:
    """Returns a label that shrinks to fit `width`, and is cut if that is not enough."""
    needed = font.width(printable(text[:_LONGEST_LINE]))
    if needed > width:
        font = font.sized(font.size * max(_MOST_SHRUNK, 0.99 * width / needed))
    return label(x, baseline, cut(text, font, width), font, anchor)


def centred(box: Box, baseline: float, text: str, font: Font) -> Labels:
    return fitted(box.centre_x, baseline, text, font, box.width, "middle")


def words_of(text: str, font: Font) -> list[list[Run]]:
    """Returns each word, with a space after it, as a chunk for `flow`."""
    return [[(word + " ", font)] for word in printable(text).split(" ") if word]


def flow(chunks: Iterable[Sequence[Run]], width: float) -> TextLines:
    """Fills lines with chunks, each of which stays whole if any line can hold it."""
    lines: TextLines = []
    used = 0.0
    for chunk in chunks:
        for piece in _broken(chunk, width):
            if not lines or used + _width(piece, with_last_space=False) > width:
                lines.append([])
                used = 0
            for text, font in piece:
                _extend(lines[-1], text, font)
            used += _width(piece, with_last_space=True)
    return lines


def _extend(line: list[Run], text: str, font: Font) -> None:
    """Adds text to the line's last run if that has the same font, or else as a new run."""
    if line:
        last_text, last_font = line[-1]
        if last_font is font:
            line[-1] = (last_text + text, font)
            return
    line.append((text, font))


def paragraph(text: str, font: Font, width: float) -> TextLines:
    return [line for part in text.split("\n") for line in flow(words_of(part, font), width)]


def entry(lead: Run, words: Run, width: float) -> TextLines:
    """Returns a paragraph that opens in another font."""
    return flow(words_of(*lead) + words_of(*words), width)


def height_of(lines: TextLines) -> float:
    return sum(map(_leading, lines))


def set_lines(lines: TextLines, left: float, top: float) -> list[Shape]:
    """Returns the lines as shapes, one under another."""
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


def _width(runs: Sequence[Run], *, with_last_space: bool) -> float:
    *others, (last_text, last_font) = runs
    if not with_last_space:
        last_text = last_text.rstrip()
    return sum(font.width(text) for text, font in others) + last_font.width(last_text)


def _broken(chunk: Sequence[Run], width: float) -> list[Sequence[Run]]:
    """Returns the chunk whole if a line can hold it, or else in words and bits of words."""
    if _width(chunk, with_last_space=False) <= width:
        return [chunk]
    pieces: list[Sequence[Run]] = []
    for text, font in chunk:
        for [(word, _)] in words_of(text, font):
            while word.strip():
                length = max(1, _fitting(word, font, width))
                pieces.append([(word[:length], font)])
                word = word[length:]
    return pieces


def _fitting(text: str, font: Font, width: float) -> int:
    """Returns how many characters fit."""
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect(counts, width, key=lambda count: font.width(text[:count]))
