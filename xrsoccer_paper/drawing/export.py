"""Pages in a named format. A back end is loaded only when it is used."""

from collections.abc import Callable, Sequence

from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Page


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
