"""What will not print as it was written."""

from collections.abc import Iterable

from xrsoccer_paper.base.messages import Message, Text, some_of
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.scripts import CUT, mixes_directions, visible
from xrsoccer_paper.drawing.shapes import Page, all_runs


def flaws(pages: Iterable[Page]) -> list[Text]:
    """Read off the pages, so that no drawing has to report them."""
    runs = list(all_runs({id(shape): shape for page in pages for shape in page.shapes}.values()))
    unusual = [(text, font) for text, font in runs if not text.isascii()]
    warnings: list[Text] = []
    if missing := {c: None for text, font in unusual for c in font.lacks(text)}:
        letters = (f"{character} (U+{ord(character):04X})" for character in missing)
        warnings.append(Message("figure.font_lacks", letters=some_of(letters, 4)))
    if thin := {font.faces[0].family for _, font in runs if font.faces[0].prints_thin}:
        warnings.append(Message("figure.thin_font", fonts=_some(sorted(thin))))
    if mixed := [text for text, _ in unusual if mixes_directions(text)]:
        warnings.append(Message("figure.both_ways", texts=_some(mixed)))
    if ends := [end for text, _ in unusual for end in text.split(CUT)[:-1]]:
        warnings.append(Message("figure.cut_short", texts=_some(ends)))
    return warnings


def _some(texts: Iterable[str]) -> Message:
    return some_of(dict.fromkeys(quoted(visible(text).strip(), 60) for text in texts), 3)
