"""Drawings as PNG, by rendering their PDF."""

import io
from collections.abc import Sequence

import pypdfium2

from xrsoccer_paper.drawing.pdf import to_pdf
from xrsoccer_paper.drawing.shapes import Page

DOTS_PER_INCH = 300
_MOST_PIXELS = 40_000_000  # A poster gets fewer dots to the inch, not all the memory.


def to_pngs(pages: Sequence[Page], dots_per_inch: float = DOTS_PER_INCH) -> list[bytes]:
    document = pypdfium2.PdfDocument(to_pdf(pages, ""))
    images = []
    for page in document:
        width, height = page.get_size()
        scale = min(dots_per_inch / 72, (_MOST_PIXELS / (width * height)) ** 0.5)
        output = io.BytesIO()
        page.render(scale=scale).to_pil().save(output, "PNG", dpi=(scale * 72, scale * 72))
        images.append(output.getvalue())
    document.close()
    return images
