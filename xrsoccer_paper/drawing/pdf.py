"""Drawings as PDF, through reportlab."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from xrsoccer_paper.drawing import shapes
from xrsoccer_paper.drawing.outlines import circle
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Group, Page, Run, Shape

_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ROUND = 1
# By whether a path has a pen and a fill.
_PAINTING = {(True, True): "B", (True, False): "S", (False, True): "f", (False, False): "n"}
# Their names, by the id of a page or a group and the size of its page.
_Forms = dict[tuple[int, float, float], str]

rl_config.useA85 = 0  # Binary streams are smaller, and far quicker to write.


def to_pdf(pages: Sequence[Page], title: str) -> bytes:
    """A page that occurs more than once is stored once, and so is a group on several pages."""
    output = io.BytesIO()
    first = next((font for _, font in shapes.all_runs(pages[0].shapes)), None)
    # Without a first font of its own, reportlab lists a Helvetica that it does not embed.
    face: Any = first and first.faces[0].name
    language = first.language if first else None
    # PrintScaling needs version 1.6.
    canvas = Canvas(output, invariant=1, pdfVersion=(1, 6), initialFontName=face, lang=language)
    canvas.setTitle(title)
    canvas.setCreator("xrsoccer-paper")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    forms = _store_repeats(canvas, pages)
    for page in pages:
        canvas.setPageSize((page.width / MM_PER_POINT, page.height / MM_PER_POINT))
        if name := forms.get((id(page), page.width, page.height)):
            canvas.doForm(name)
        else:
            _draw_page(canvas, page, forms)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _store_repeats(canvas: Canvas, pages: Sequence[Page]) -> _Forms:
    """Groups come first, as the form of a page may use theirs."""
    distinct = {id(page): page for page in pages}.values()
    uses: list[tuple[Group | Page, Page]] = [
        (shape, page) for page in distinct for shape in page.shapes if isinstance(shape, Group)
    ]
    forms: _Forms = {}
    counts = Counter[tuple[int, float, float]]()
    for thing, page in [*uses, *zip(pages, pages, strict=True)]:
        key = id(thing), page.width, page.height
        counts[key] += 1
        if counts[key] == 2:
            name = f"form{len(forms)}"
            canvas.beginForm(name, 0, 0, page.width / MM_PER_POINT, page.height / MM_PER_POINT)
            drawn = page._replace(shapes=[thing]) if isinstance(thing, Group) else page
            _draw_page(canvas, drawn, forms)
            canvas.endForm()
            forms[key] = name
    return forms


def _draw_page(canvas: Canvas, page: Page, forms: _Forms) -> None:
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    for shape in page.shapes:
        if name := forms.get((id(shape), page.width, page.height)):
            canvas.doForm(name)
        else:
            _draw(canvas, shape, 0, page.height)


def _draw(canvas: Canvas, shape: Shape, left: float, top: float) -> None:
    """`left` and `top` are the shape's origin, in millimetres from the bottom left corner."""
    if isinstance(shape, Group):
        for member in shape.shapes:
            _draw(canvas, member, left + shape.x, top - shape.y)
    elif isinstance(shape, shapes.TextLine):
        _write(canvas, shape.runs, left + shape.x, top - shape.baseline)
    elif isinstance(shape, shapes.Labels):
        for x, baseline, text in shape.items:
            shift = shape.font.width(text) * _SHIFT[shape.anchor]
            _write(canvas, [(text, shape.font)], left + x - shift, top - baseline)
    else:
        _paint(canvas, shape, left, top)


def _write(canvas: Canvas, runs: Sequence[Run], x: float, y: float) -> None:
    line = canvas.beginText(x / MM_PER_POINT, y / MM_PER_POINT)
    for text, font in runs:
        line.setFillColor(HexColor(font.colour))
        for face, part, _ in font.pieces(text):
            line.setFont(face.name, font.size)
            # The user's font comes in one weight, so an outline makes it bold.
            thickened = font.weight == "bold" and face.weight != "bold"
            if thickened:
                canvas.setLineWidth(font.size / 30)
                canvas.setDash([])
                line.setStrokeColor(HexColor(font.colour))
                line.setTextRenderMode(2)
            line.textOut(part)
            if thickened:
                line.setTextRenderMode(0)
    canvas.drawText(line)


def _paint(canvas: Canvas, shape: shapes.Dots | shapes.Paths, left: float, top: float) -> None:
    """The operators are written here, as reportlab's paths take several times as long."""

    def in_points(step: Sequence[float]) -> str:
        on_page = [top - n if i % 2 else left + n for i, n in enumerate(step)]
        return " ".join([f"{n / MM_PER_POINT:.3f}" for n in on_page])

    if isinstance(shape, shapes.Dots):
        paths, end = [circle(centre, shape.diameter) for centre in shape.centres], " h"
    else:
        paths, end = list(shape.paths), " h" if shape.closed else ""
    if not paths:
        return
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill))
    if shape.pen:
        canvas.setStrokeColor(HexColor(shape.pen.colour))
        canvas.setLineWidth(shape.pen.width / MM_PER_POINT)
        canvas.setDash([length / MM_PER_POINT for length in shape.pen.dash])
    for start, *steps in paths:
        drawn = (f"{in_points(step)} {'l' if len(step) == 2 else 'c'}" for step in steps)
        canvas.addLiteral(f"{in_points(start)} m {' '.join(drawn)}{end}")
    canvas.addLiteral(_PAINTING[bool(shape.pen), bool(shape.fill)])
