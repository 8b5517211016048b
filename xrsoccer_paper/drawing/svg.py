"""Drawings as SVG. The only module that knows svgwrite."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any

import svgwrite
from svgwrite.text import Text

from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing import shapes
from xrsoccer_paper.drawing.scripts import CUT, is_complex, isolated
from xrsoccer_paper.drawing.shapes import Dots, Font, Page, Paths, Pen, Shape

_FALLBACKS = "'Noto Sans', Helvetica, Arial, 'Liberation Sans', sans-serif"
_THIRD_DECIMAL = r"(?<=\.\d\d)\d"
_UNSAFE_IN_A_FAMILY = r"[^\w -]"


def to_svg(page: Page, title: str) -> bytes:
    width = _number(page.width)
    height = _number(page.height)
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"),
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
        debug=False,
    )
    svg.set_desc(title=safe_line(title))
    svg.add(svg.rect(size=(width, height), fill=shapes.WHITE))
    for shape in page.shapes:
        _add(svg, svg, shape)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()


def _add(svg: Any, parent: Any, shape: Shape) -> None:
    if isinstance(shape, shapes.Group):
        group = parent.add(svg.g(transform=f"translate({_numbers((shape.x, shape.y))})"))
        for member in shape.shapes:
            _add(svg, group, member)
    elif isinstance(shape, shapes.TextLine):
        parent.add(_text_line(svg, shape))
    elif isinstance(shape, shapes.Labels):
        group = parent.add(svg.g(text_anchor=shape.anchor, **_font(shape.font)))
        group.elements += [_label(x, baseline, text) for x, baseline, text in shape.items]
    elif outline := _outline(shape):
        parent.add(svg.path(outline, **_paint(shape.fill, shape.pen)))


def _text_line(svg: Any, line: shapes.TextLine) -> Any:
    element = svg.text("", x=[_number(line.x)], y=[_number(line.baseline)])
    element["xml:space"] = "preserve"
    # So that a wider fallback font cannot run into what stands beside the line. A guessed width
    # would squash it, and Inkscape piles up joined letters that it is asked to stretch.
    if not any(is_complex(text) or font.lacks(text) for text, font in line.runs):
        element["textLength"] = _number(sum(font.width(text) for text, font in line.runs))
        element["lengthAdjust"] = "spacingAndGlyphs"
    for text, font in line.runs:
        # A viewer orders the line as a whole, where the PDF orders each run.
        element.add(svg.tspan(isolated(_text(text)), **_font(font)))
    return element


@lru_cache(maxsize=1024)  # Figures of one size have the same coordinates along their sides.
def _label(x: float, baseline: float, text: str) -> Any:
    return Text(_text(text), x=[_number(x)], y=[_number(baseline)], debug=False)


def _text(text: str) -> str:
    return safe_line(text.replace(CUT, ""))


def _outline(shape: Dots | Paths) -> str:
    if isinstance(shape, Dots):
        r = _number(shape.diameter / 2)
        d = _number(shape.diameter)
        # From the centre to the left edge, and then two half circles.
        circle = f"m-{r} 0a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0z"
        return "".join([f"M{_numbers(centre)}{circle}" for centre in shape.centres])
    end = "z" if shape.closed else ""
    return "".join([_path(*path) + end for path in shape.paths])


def _paint(fill: str | None, pen: Pen | None) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    if pen:
        paint["stroke"] = pen.colour
        paint["stroke_width"] = _number(pen.width)
        if pen.dash:
            paint["stroke_dasharray"] = _numbers(pen.dash)
    return paint


def _font(font: Font) -> dict[str, str]:
    families = dict.fromkeys(re.sub(_UNSAFE_IN_A_FAMILY, "", face.family) for face in font.faces)
    attributes = {
        "font_family": ", ".join([*(f"'{family}'" for family in families), _FALLBACKS]),
        "font_size": _number(font.size * shapes.MM_PER_POINT),
        "fill": font.colour,
    }
    if "bold" in font.weight:
        attributes["font_weight"] = "bold"
    if "italic" in font.weight:
        attributes["font_style"] = "italic"
    return attributes


@lru_cache(maxsize=8192)  # A pitch has few lines, and they meet at fewer points.
def _path(start: tuple[float, ...], *steps: tuple[float, ...]) -> str:
    commands = ["M" + _numbers(start)]
    for step in steps:
        line_or_curve = "L" if len(step) == 2 else "C"
        commands.append(line_or_curve + _numbers(step))
    return "".join(commands)


def _numbers(numbers: tuple[float, ...]) -> str:
    return " ".join(map(_number, numbers))


@lru_cache(maxsize=2048)
def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"  # Adding 0 turns -0 into 0.


def to_fragment(drawing: Iterable[Shape]) -> str:
    """Returns elements for a web page. Each colour is a name, and gives a class like `fill-ink`."""
    elements = []
    for shape in drawing:
        if isinstance(shape, shapes.Labels):
            texts = "".join(
                f'<text x="{_number(x)}" y="{_number(baseline)}">{escape(_text(text))}</text>'
                for x, baseline, text in shape.items
            )
            font = _with_colours_as_classes(_font(shape.font))
            elements.append(f'<g text-anchor="{shape.anchor}" {font}>{texts}</g>')
        elif isinstance(shape, Dots | Paths) and (outline := _outline(shape)):
            outline = re.sub(_THIRD_DECIMAL, "", outline)  # No screen shows it.
            paint = _with_colours_as_classes(_paint(shape.fill, shape.pen))
            elements.append(f'<path {paint} d="{outline}"/>')
    return "".join(elements)


def _with_colours_as_classes(attributes: dict[str, str]) -> str:
    """Returns the attributes as they stand in a tag, with classes in place of the colours."""
    written = []
    classes = []
    for key, value in attributes.items():
        if key not in ("fill", "stroke"):
            written.append(f'{key.replace("_", "-")}="{value}"')
        elif value == shapes.WHITE:
            classes.append(f"{key}-paper")
        elif value != "none":
            classes.append(f"{key}-{value}")
    written.append(f'class="{" ".join(classes)}"')
    return " ".join(written)
