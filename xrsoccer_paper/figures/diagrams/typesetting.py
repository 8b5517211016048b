"""A caption's words, set in their fonts and broken into lines of text."""

import re

from xrsoccer_paper.drawing.shapes import Font, Run
from xrsoccer_paper.drawing.text import TextLines, at_most, flow, printable, words_of
from xrsoccer_paper.figures.diagrams.caption import CaptionWords, MoveEntry, Phrase, Role
from xrsoccer_paper.figures.templates import Template

_LONGEST_COMMENT = 5000
_PARAGRAPH_GAP = 2.5  # As a size of type.
_PROSE = ("comment", "variation")
_BLANK_LINE = r"\n\s*\n"

_Paragraph = list[MoveEntry]


def set_caption(words: CaptionWords, style: Template, width: float, scale: float) -> TextLines:
    fonts = _fonts(style, scale)
    gap = [("", fonts["text"]._replace(size=_PARAGRAPH_GAP))]
    lines = flow(_chunks([words.heading], fonts), width)
    for index, paragraph in enumerate(_paragraphs(words.entries)):
        if index > 0:
            lines.append(gap)
        lines += flow(_chunks(paragraph, fonts), width)
    return lines


def _fonts(style: Template, scale: float) -> dict[Role, Font]:
    aside = style.font("caption", "muted", "italic", scale)
    return {
        "heading": style.font("heading", "ink", "bold", scale),
        "subheading": style.font("heading", scale=0.92 * scale),
        "number": style.font("caption", "ink", "bold", scale),
        "text": style.font("caption", scale=scale),
        "aside": aside,
        "comment": style.font("caption", scale=1.07 * scale),
        "variation": aside,
        "goal": style.font("caption", "gate", "bold", scale),
        "refused": style.font("caption", "refused", "bold", scale),
    }


def _paragraphs(entries: list[MoveEntry]) -> list[_Paragraph]:
    """Moves run on, and each comment stands apart. The first paragraph may be empty."""
    paragraphs: list[_Paragraph] = [[]]
    for entry in entries:
        paragraphs[-1].append([phrase for phrase in entry if phrase.role not in _PROSE])
        for role, text in entry:
            if role in _PROSE:
                for passage in re.split(_BLANK_LINE, text):
                    paragraphs.append([[Phrase(role, passage)]])
                paragraphs.append([])  # For the moves that follow.
    first, *others = paragraphs
    return [first, *(paragraph for paragraph in others if any(paragraph))]


def _chunks(paragraph: _Paragraph, fonts: dict[Role, Font]) -> list[list[Run]]:
    """Returns what must not be broken: a move with its events, or one word of prose."""
    chunks: list[list[Run]] = []
    for entry in paragraph:
        chunks.append([])
        for role, text in entry:
            if role in _PROSE or role == "subheading":
                chunks += words_of(at_most(text, _LONGEST_COMMENT), fonts[role])
            else:
                gap = "  " if role == "heading" else " "
                chunks[-1].append((printable(text) + gap, fonts[role]))
        if chunks[-1]:  # Entries stand further apart than their words.
            text, font = chunks[-1].pop()
            chunks[-1].append((text + "  ", font))
    return [chunk for chunk in chunks if chunk]
