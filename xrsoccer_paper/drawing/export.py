"""Pages in a named format. A back end is loaded only when it is used."""

from collections.abc import Sequence

from xrsoccer_paper.drawing.shapes import Page


def export(pages: Sequence[Page], format: str, title: str) -> list[bytes]:
    """One PDF, or an SVG or a PNG for each page."""
    if format == "pdf":
        from xrsoccer_paper.drawing.pdf import to_pdf

        return [to_pdf(pages, title)]
    distinct = {id(page): page for page in pages}
    if format == "png":
        from xrsoccer_paper.drawing.png import to_pngs

        files = to_pngs(list(distinct.values()))
    else:
        from xrsoccer_paper.drawing.svg import to_svg

        files = [to_svg(page, title) for page in distinct.values()]
    by_page = dict(zip(distinct, files, strict=True))
    return [by_page[id(page)] for page in pages]
