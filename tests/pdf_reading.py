"""What a PDF really holds, in millimetres from the top left corner of a page."""

import ctypes
from itertools import combinations, pairwise
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

MM = 25.4 / 72


class Mark(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str = ""
    size: float = 0

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other, slack=0.0):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > slack and down > slack


class ReadPage:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side * MM for side in page.get_size())
        text_page = page.get_textpage()
        self.text = " ".join(text_page.get_text_range().split())
        self.texts = []
        self.outlines = []
        for thing in page.get_objects(textpage=text_page):
            if thing.type == pdfium.FPDF_PAGEOBJ_TEXT:
                left, bottom, right, top = (n * MM for n in thing.get_bounds())
                box = (left, self.height - top, right, self.height - bottom)
                self.texts.append(Mark(*box, thing.extract().strip(), thing.get_font_size()))
            elif thing.type == pdfium.FPDF_PAGEOBJ_PATH:
                self.outlines += self._outlines(thing)

    def _outlines(self, path):
        """Returns the bounds of each subpath."""
        subpaths = []
        matrix = path.get_matrix()
        x = ctypes.c_float()
        y = ctypes.c_float()
        for index in range(pdfium.FPDFPath_CountSegments(path)):
            segment = pdfium.FPDFPath_GetPathSegment(path, index)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
                subpaths.append([])
            across, up = matrix.on_point(x.value, y.value)
            subpaths[-1].append((across * MM, self.height - up * MM))
        bounds = (list(zip(*points, strict=True)) for points in subpaths)
        return [Mark(min(xs), min(ys), max(xs), max(ys)) for xs, ys in bounds]

    def squarish(self, least, most):
        """Returns the outlines that are as tall as wide, and `least` to `most` wide."""
        return [
            mark
            for mark in self.outlines
            if least <= mark.right - mark.left <= most
            and abs((mark.right - mark.left) - (mark.bottom - mark.top)) < 0.01
        ]

    def ink(self):
        """Returns the bounds of all that is not white."""
        image = self._page.render(scale=2, grayscale=True).to_pil()
        bounds = image.point(lambda shade: 255 if shade < 245 else 0).getbbox()
        return Mark(*(pixel / 2 * MM for pixel in bounds))


def read_pdf(path):
    with open(path, "rb") as file:
        return [ReadPage(page) for page in pypdfium2.PdfDocument(file.read())]


def steps(values):
    """Returns the gaps between the distinct values."""
    return [b - a for a, b in pairwise(sorted(values)) if b - a > 0.02]


def assert_fit_to_print(page):
    ink = page.ink()
    assert min(ink.left, ink.top, page.width - ink.right, page.height - ink.bottom) >= 10
    assert min(text.size for text in page.texts) >= 6
    clashes = [(a.text, b.text) for a, b in combinations(page.texts, 2) if a.overlaps(b, 0.15)]
    assert not clashes
