"""Pages in a named format, and what will not print. A back end is loaded only when it is used."""

from collections.abc import Callable, Iterable, Sequence

from xrsoccer_paper.base.messages import Message, Text, some_of
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.scripts import CUT, mixes_directions, unmarked, visible
from xrsoccer_paper.drawing.shapes import Page, all_runs


def export(
    pages: Sequence[Page],
    format: str,
    title: str,
    on_page: Callable[[], None] = lambda: None,
    pixels: int | None = None,
    seconds: Sequence[float] = (),
) -> list[bytes]:
    """One PDF or GIF, or an SVG or a PNG for each page. A GIF shows each for its `seconds`."""
    title = unmarked(title)
    if format == "pdf":
        from xrsoccer_paper.drawing.pdf import to_pdf

        return [to_pdf(pages, title)]
    if format == "gif":
        from xrsoccer_paper.drawing.gif import to_gif

        return [to_gif(pages, seconds, pixels, on_page)]
    files: dict[int, bytes] = {}  # A page that is repeated is made once.
    for page in pages:
        files[id(page)] = files.get(id(page)) or _picture(page, format, title, pixels)
        on_page()
    return [files[id(page)] for page in pages]


def _picture(page: Page, format: str, title: str, pixels: int | None) -> bytes:
    if format == "png":
        from xrsoccer_paper.drawing.png import to_png

        return to_png(page, pixels=pixels)
    from xrsoccer_paper.drawing.svg import to_svg

    return to_svg(page, title)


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
