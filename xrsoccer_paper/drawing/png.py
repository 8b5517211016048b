"""Drawings as pixels and as PNG, by rendering their PDF."""

import io
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Any

import pypdfium2

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.pdf import to_pdf
from xrsoccer_paper.drawing.shapes import Page

DOTS_PER_INCH = 300
_POINTS_PER_INCH = 72
_MOST_PIXELS = 40_000_000  # A poster gets fewer dots to the inch, not all the memory.
_PAGES_AT_ONCE = 25  # They share the work of embedding fonts.


def to_png(page: Page, dots_per_inch: float = DOTS_PER_INCH, pixels: int | None = None) -> bytes:
    [image] = images([page], pixels, dots_per_inch)
    output = io.BytesIO()
    image.save(output, "PNG", dpi=image.info["dpi"])
    return output.getvalue()


def images(
    pages: Sequence[Page], pixels: int | None, dots_per_inch: float = DOTS_PER_INCH
) -> Iterator[Any]:
    """Yields Pillow's images, one at a time. A width in `pixels` overrules `dots_per_inch`."""
    for first in range(0, len(pages), _PAGES_AT_ONCE):
        document = pypdfium2.PdfDocument(to_pdf(pages[first : first + _PAGES_AT_ONCE], ""))
        for page in document:
            width, height = page.get_size()
            scale = _scale(width, height, pixels, dots_per_inch)
            image = page.render(scale=scale).to_pil()
            image.info["dpi"] = (scale * _POINTS_PER_INCH, scale * _POINTS_PER_INCH)
            page.close()
            yield image
        document.close()


def _scale(width: float, height: float, pixels: int | None, dots_per_inch: float) -> float:
    """Returns the pixels to a point, for a page whose size is given in points."""
    if not pixels:
        largest_scale = math.sqrt(_MOST_PIXELS / (width * height))
        return min(dots_per_inch / _POINTS_PER_INCH, largest_scale)
    widest = int(math.sqrt(_MOST_PIXELS * width / height))
    if pixels > widest:
        raise WrongCall(English("The largest {@width} for so tall a page is {n}px.", n=widest))
    return (pixels - 1e-6) / width  # The renderer rounds up.


def page_count(pdf: bytes) -> int:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def page_image(
    pdf: bytes, number: int, longest_side: int, check_size: Callable[[int], None] = lambda _: None
) -> Any:
    """Returns a page, counted from 1, as a Pillow image.

    `check_size` gets each picture's pixels before it is decoded.
    """
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[number - 1]
        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            check_size(math.prod(picture.get_px_size()))
        scale = longest_side / max(page.get_size())
        return page.render(scale=scale).to_pil().convert("RGB")
