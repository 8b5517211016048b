"""What will not print as it was written. Read off the pages, so no drawing has to report it."""

from collections.abc import Iterable

from xrsoccer_paper.base.messages import listed, some_of
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.scripts import CUT, mixes_directions, visible
from xrsoccer_paper.drawing.shapes import Page, all_runs


def flaws(pages: Iterable[Page]) -> list[str]:
    runs = list(all_runs({id(shape): shape for page in pages for shape in page.shapes}.values()))
    unusual = [(text, font) for text, font in runs if not text.isascii()]
    warnings = []
    if missing := list({c: None for text, font in unusual for c in font.lacks(text)}):
        some = listed(f"{character} (U+{ord(character):04X})" for character in missing[:4])
        more = ", and more" if len(missing) > 4 else ""
        warnings.append(f"The font lacks {some}{more}. Name one that has them with --font FILE.")
    if thin := {font.faces[0].family for _, font in runs if font.faces[0].prints_thin}:
        warnings.append(
            f"{_some(sorted(thin))} is a variable font, and prints thin in a PDF or PNG. "
            "Give its static Regular file to --font."
        )
    if mixed := [text for text, _ in unusual if mixes_directions(text)]:
        warnings.append(f"The words of {_some(mixed)} run both ways, and may be out of order.")
    if ends := [end for text, _ in unusual for end in text.split(CUT)[:-1]]:
        warnings.append(f"Cut short to fit: {_some(ends)}.")
    return warnings


def _some(texts: Iterable[str]) -> str:
    return str(some_of(dict.fromkeys(quoted(visible(text).strip(), 60) for text in texts), 3))
