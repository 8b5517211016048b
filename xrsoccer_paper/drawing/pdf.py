"""Drawings as PDF, and the reading of font files. The only module that knows reportlab."""

import hashlib
import io
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.drawing.shapes import (
    MM_PER_POINT,
    Dots,
    Face,
    Group,
    Labels,
    Page,
    Paths,
    Run,
    Shape,
    TextLine,
    Weight,
    all_runs,
)

_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ROUND = 1
_FILL_NON_ZERO = 1


@cache
def load_face(path: str, weight: Weight) -> Face:
    with reading(path), open(path, "rb") as file:
        data = file.read()
    # reportlab keeps the first font of a name, so the name must follow the contents.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        font = TTFont(name, io.BytesIO(data), asciiReadable=False)
        font.face.makeSubset(list(font.face.charToGlyph)[-200:])  # Finds a file that is cut off.
    except Exception as error:  # A damaged font raises whatever its parser trips over.
        cause = "This is not a TrueType font that can be embedded."
        mend = "Give a whole .ttf file; most .otf files have outlines of another kind."
        raise Fault("bad-font", cause, mend, file=path) from error
    family = font.face.familyName.decode("utf-8", "replace")
    font.face.name += b"-" + name[:6].encode()  # It also merges fonts of one PostScript name.
    pdfmetrics.registerFont(font)
    return Face(name, family, weight, font.face.charWidths)


def to_pdf(pages: Sequence[Page], title: str) -> bytes:
    """A page that occurs more than once is stored once."""
    output = io.BytesIO()
    # Without a first font of its own, reportlab lists a Helvetica that it does not embed.
    first_face: Any = next((font.faces[0].name for _, font in all_runs(pages[0].shapes)), None)
    canvas = Canvas(
        output,
        invariant=1,
        pdfVersion=(1, 6),  # For PrintScaling.
        initialFontName=first_face,
    )
    canvas.setTitle(title)
    canvas.setCreator("xrsoccer-paper")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    uses = Counter(map(id, pages))
    forms: dict[int, str] = {}
    for page in pages:
        size = (page.width / MM_PER_POINT, page.height / MM_PER_POINT)
        canvas.setPageSize(size)
        if uses[id(page)] == 1:
            _draw_page(canvas, page)
        else:
            if id(page) not in forms:
                forms[id(page)] = f"page{len(forms)}"
                canvas.beginForm(forms[id(page)], 0, 0, *size)
                _draw_page(canvas, page)
                canvas.endForm()
            canvas.doForm(forms[id(page)])
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _draw_page(canvas: Canvas, page: Page) -> None:
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    for shape in page.shapes:
        _draw(canvas, shape, 0, page.height)


def _draw(canvas: Canvas, shape: Shape, left: float, top: float) -> None:
    """`left` and `top` are the shape's origin, in millimetres from the bottom left corner."""
    if isinstance(shape, Group):
        for member in shape.shapes:
            _draw(canvas, member, left + shape.x, top - shape.y)
    elif isinstance(shape, TextLine):
        _write(canvas, shape.runs, left + shape.x, top - shape.baseline)
    elif isinstance(shape, Labels):
        for x, baseline, text in shape.items:
            shift = shape.font.width(text) * _SHIFT[shape.anchor]
            _write(canvas, [(text, shape.font)], left + x - shift, top - baseline)
    else:
        _paint(canvas, shape, left, top)


def _write(canvas: Canvas, runs: Sequence[Run], x: float, y: float) -> None:
    line = canvas.beginText(x / MM_PER_POINT, y / MM_PER_POINT)
    for text, font in runs:
        line.setFillColor(_rgb(font.colour))
        for face, part in font.by_face(text):
            line.setFont(face.name, font.size)
            # The user's font comes in one weight, so an outline makes it bold.
            thickened = font.weight == "bold" and face.weight != "bold"
            if thickened:
                canvas.setLineWidth(font.size / 30)
                canvas.setDash([])
                line.setStrokeColor(_rgb(font.colour))
                line.setTextRenderMode(2)
            line.textOut(part)
            if thickened:
                line.setTextRenderMode(0)
    canvas.drawText(line)


def _paint(canvas: Canvas, shape: Dots | Paths, left: float, top: float) -> None:
    path = canvas.beginPath()

    def in_points(step: Sequence[float]) -> list[float]:
        return [(top - n if i % 2 else left + n) / MM_PER_POINT for i, n in enumerate(step)]

    if isinstance(shape, Dots):
        if not shape.centres:
            return
        for centre in shape.centres:
            x, y = in_points(centre)
            path.circle(x, y, shape.diameter / 2 / MM_PER_POINT)
            path.close()
    else:
        if not shape.paths:
            return
        for start, *steps in shape.paths:
            path.moveTo(*in_points(start))
            for step in steps:
                (path.lineTo if len(step) == 2 else path.curveTo)(*in_points(step))
            if shape.closed:
                path.close()
    if shape.fill:
        canvas.setFillColor(_rgb(shape.fill))
    if shape.pen:
        canvas.setStrokeColor(_rgb(shape.pen.colour))
        canvas.setLineWidth(shape.pen.width / MM_PER_POINT)
        canvas.setDash([length / MM_PER_POINT for length in shape.pen.dash])
    canvas.drawPath(path, int(bool(shape.pen)), int(bool(shape.fill)), _FILL_NON_ZERO)


@cache
def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255
