"""Drawings as PDF, through reportlab."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Final

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from xrsoccer_paper.drawing import shapes
from xrsoccer_paper.drawing.outlines import circle
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Font, Group, Page, Path, Run, Shape

# The share of a label's width that lies left of its anchor.
_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ROUND = 1  # The style of a line's ends and corners.
_SLANT = 0.2  # How far an italic letter leans, as a share of its height.
# How letters are rendered.
_FILLED: Final = 0
_FILLED_AND_OUTLINED: Final = 2

# A form is a drawing that a PDF stores once and shows many times.
_FormKey = tuple[int, float, float]
_Forms = dict[_FormKey, str]  # Their names.

rl_config.useA85 = 0  # Binary streams are smaller, and far quicker to write.


def to_pdf(pages: Sequence[Page], title: str, keywords: str = "") -> bytes:
    """Returns a PDF that stores a repeated page once, and so a group that is on several pages."""
    output = io.BytesIO()
    canvas = _new_canvas(output, title, _first_font(pages[0]))
    canvas.setKeywords(keywords)
    forms: _Forms = {}
    for repeated, page in _repeats(pages):
        name = f"form{len(forms)}"
        canvas.beginForm(name, 0, 0, page.width / MM_PER_POINT, page.height / MM_PER_POINT)
        if isinstance(repeated, Group):
            _draw_page(canvas, page._replace(shapes=[repeated]), forms)
        else:
            _draw_page(canvas, page, forms)
        canvas.endForm()
        forms[_form_key(repeated, page)] = name
    for page in pages:
        canvas.setPageSize((page.width / MM_PER_POINT, page.height / MM_PER_POINT))
        if form := forms.get(_form_key(page, page)):
            canvas.doForm(form)
        else:
            _draw_page(canvas, page, forms)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _first_font(page: Page) -> Font | None:
    return next((font for _, font in shapes.all_runs(page.shapes)), None)


def _new_canvas(output: io.BytesIO, title: str, font: Font | None) -> Canvas:
    # Without a first font of its own, reportlab lists a Helvetica that it does not embed.
    face: Any = font.faces[0].name if font else None
    canvas = Canvas(
        output,
        invariant=1,  # No date, so that the same call gives the same bytes.
        pdfVersion=(1, 6),  # For PrintScaling.
        initialFontName=face,
        lang=font.language if font else None,
    )
    canvas.setTitle(title)
    canvas.setCreator("xrsoccer-paper")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def _form_key(drawn: Shape | Page, page: Page) -> _FormKey:
    """Tells drawings apart by identity, which is quick. A form suits only pages of one size."""
    return id(drawn), page.width, page.height


def _repeats(pages: Sequence[Page]) -> Iterator[tuple[Group | Page, Page]]:
    """Yields each group and page that occurs more than once, with a page that it is on."""
    distinct = {id(page): page for page in pages}.values()
    # Groups come first, as the form of a page may use theirs.
    uses: list[tuple[Group | Page, Page]] = [
        (shape, page) for page in distinct for shape in page.shapes if isinstance(shape, Group)
    ]
    uses += [(page, page) for page in pages]
    counts: Counter[_FormKey] = Counter()
    for drawn, page in uses:
        key = _form_key(drawn, page)
        counts[key] += 1
        if counts[key] == 2:
            yield drawn, page


def _draw_page(canvas: Canvas, page: Page, forms: _Forms) -> None:
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    for shape in page.shapes:
        if name := forms.get(_form_key(shape, page)):
            canvas.doForm(name)
        else:
            _draw(canvas, shape, left=0, top=page.height)


def _draw(canvas: Canvas, shape: Shape, left: float, top: float) -> None:
    """Draws a shape whose origin is `left` and `top` millimetres from the bottom left corner."""
    if isinstance(shape, Group):
        for member in shape.shapes:
            _draw(canvas, member, left + shape.x, top - shape.y)
    elif isinstance(shape, shapes.TextLine):
        _draw_text(canvas, shape.runs, left + shape.x, top - shape.baseline)
    elif isinstance(shape, shapes.Labels):
        for x, baseline, text in shape.items:
            shift = shape.font.width(text) * _SHIFT[shape.anchor]
            _draw_text(canvas, [(text, shape.font)], left + x - shift, top - baseline)
    else:
        _draw_paths(canvas, shape, left, top)


def _draw_text(canvas: Canvas, runs: Sequence[Run], x: float, y: float) -> None:
    left = x / MM_PER_POINT
    baseline = y / MM_PER_POINT
    line = canvas.beginText(left, baseline)
    last_slant = 0.0
    for text, font in runs:
        line.setFillColor(HexColor(font.colour))
        for face, glyphs, width in font.pieces(text):
            line.setFont(face.name, font.size)
            # The user's font comes in one weight, so a slant makes it italic, and an outline bold.
            slant = _SLANT if "italic" in font.weight and "italic" not in face.weight else 0
            if slant != last_slant:
                line.setTextTransform(1, 0, slant, 1, left, baseline)
                last_slant = slant
            left += width * font.size / 1000
            is_thickened = "bold" in font.weight and "bold" not in face.weight
            if is_thickened:
                canvas.setLineWidth(font.size / 30)
                canvas.setDash([])
                line.setStrokeColor(HexColor(font.colour))
                line.setTextRenderMode(_FILLED_AND_OUTLINED)
            line.textOut(glyphs)
            if is_thickened:
                line.setTextRenderMode(_FILLED)
    canvas.drawText(line)


def _draw_paths(canvas: Canvas, shape: shapes.Dots | shapes.Paths, left: float, top: float) -> None:
    """Writes PDF's operators directly, as reportlab's paths take several times as long."""
    if isinstance(shape, shapes.Dots):
        paths = [circle(centre, shape.diameter) for centre in shape.centres]
        is_closed = True
    else:
        paths = list(shape.paths)
        is_closed = shape.closed
    if not paths:
        return
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill))
    if shape.pen:
        canvas.setStrokeColor(HexColor(shape.pen.colour))
        canvas.setLineWidth(shape.pen.width / MM_PER_POINT)
        canvas.setDash([length / MM_PER_POINT for length in shape.pen.dash])
    close = " h" if is_closed else ""
    for path in paths:
        canvas.addLiteral(_path_operators(path, left, top) + close)
    canvas.addLiteral(_painting_operator(shape))


def _path_operators(path: Path, left: float, top: float) -> str:
    """Returns a move (m) to the start of the path, and then its lines (l) and curves (c)."""

    def in_points(step: Sequence[float]) -> str:
        # The numbers of a step are x and y in turn.
        on_page = [top - n if index % 2 else left + n for index, n in enumerate(step)]
        return " ".join([f"{n / MM_PER_POINT:.3f}" for n in on_page])

    start, *steps = path
    drawn = [in_points(step) + (" l" if len(step) == 2 else " c") for step in steps]
    return f"{in_points(start)} m {' '.join(drawn)}"


def _painting_operator(shape: shapes.Dots | shapes.Paths) -> str:
    """Returns the operator that strokes (S), fills (f), does both (B) or does neither (n)."""
    if shape.pen:
        return "B" if shape.fill else "S"
    return "f" if shape.fill else "n"
