"""What will not print as it was written."""

from collections.abc import Iterable

from xrsoccer_paper.base.messages import Message, Text, some_of
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.scripts import (
    CUT,
    is_complex,
    missing_libraries,
    mixes_directions,
    visible,
)
from xrsoccer_paper.drawing.shapes import Font, Page, all_runs


def flaws(pages: Iterable[Page]) -> list[Text]:
    """Returns warnings that are read off the pages, so that no drawing has to report them."""
    distinct_shapes = {id(shape): shape for page in pages for shape in page.shapes}
    runs = list(all_runs(distinct_shapes.values()))
    beyond_ascii = [(text, font) for text, font in runs if not text.isascii()]
    first_faces = [font.faces[0] for _, font in runs]

    thin = sorted({face.family for face in first_faces if face.prints_thin})
    mixed = [text for text, _ in beyond_ascii if mixes_directions(text)]
    cut_short = [before for text, _ in beyond_ascii for before in text.split(CUT)[:-1]]

    warnings = letter_warnings(beyond_ascii)
    if thin:
        warnings.append(Message("figure.thin_font", fonts=_quote_a_few(thin)))
    if mixed:
        warnings.append(Message("figure.both_ways", texts=_quote_a_few(mixed)))
    warnings += library_warnings(text for text, _ in beyond_ascii)
    if cut_short:
        warnings.append(Message("figure.cut_short", texts=_quote_a_few(cut_short)))
    return warnings


def letter_warnings(runs: Iterable[tuple[str, Font]]) -> list[Text]:
    """Names the letters of each text that its font lacks."""
    missing = dict.fromkeys(letter for text, font in runs for letter in font.lacks(text))
    if not missing:
        return []
    letters = (f"{letter} (U+{ord(letter):04X})" for letter in missing)
    return [Message("figure.font_lacks", letters=some_of(letters, 4))]


def library_warnings(texts: Iterable[str]) -> list[Text]:
    """Names the texts that may print out of order or not joined, for want of a library."""
    unset = [text for text in texts if is_complex(text) and missing_libraries(text)]
    if not unset:
        return []
    libraries = ", ".join(missing_libraries(" ".join(unset)))
    return [Message("figure.no_library", names=libraries, texts=_quote_a_few(unset))]


def _quote_a_few(texts: Iterable[str]) -> Message:
    distinct = dict.fromkeys(quoted(visible(text).strip(), 60) for text in texts)
    return some_of(distinct, 3)
