"""Drawings as SVG. The only module that knows svgwrite."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

import svgwrite

from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import CUT, is_complex, isolated
from xrsoccer_paper.drawing.shapes import (
    MM_PER_POINT,
    WHITE,
    Dots,
    Font,
    Group,
    Labels,
    Page,
    Paths,
    Pen,
    Shape,
    TextLine,
)

_FALLBACKS = "'Noto Sans', Helvetica, Arial, 'Liberation Sans', sans-serif"
_FACTORY = svgwrite.Drawing(debug=False)


def to_svg(page: Page, title: str) -> bytes:
    width, height = _number(page.width), _number(page.height)
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"),
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
        debug=False,
    )
    svg.set_desc(title=safe_line(title))
    svg.add(svg.rect(size=(width, height), fill=WHITE))
    _add_all(svg, svg, page.shapes)
    # svgwrite's own `tostring` encodes every scrap by itself, and decodes the whole again.
    xml = ElementTree.tostring(svg.get_xml(), encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}\n'.encode()


def _add_all(svg: Any, parent: Any, shapes: Iterable[Shape]) -> None:
    traced, outline = None, ""
    for shape in shapes:
        if not isinstance(shape, Dots | Paths):
            _add(svg, parent, shape)
            continue
        # A hollow line or a halo is the same paths twice running.
        form = (shape.paths, shape.closed) if isinstance(shape, Paths) else None
        if form is None or form != traced:
            traced, outline = form, _outline(shape)
        if outline:
            parent.elements.append(_painted(outline, shape.fill, shape.pen))


def _add(svg: Any, parent: Any, shape: Group | TextLine | Labels) -> None:
    if isinstance(shape, Group):
        group = parent.add(svg.g(transform=f"translate({_step((shape.x, shape.y))})"))
        _add_all(svg, group, shape.shapes)
    elif isinstance(shape, TextLine):
        line = parent.add(svg.text("", x=[_number(shape.x)], y=[_number(shape.baseline)]))
        line["xml:space"] = "preserve"
        # So that a wider fallback font cannot run into what stands beside the line. A guessed width
        # would squash it, and Inkscape piles up joined letters that it is asked to stretch.
        if not any(is_complex(text) or font.lacks(text) for text, font in shape.runs):
            line["textLength"] = _number(sum(font.width(text) for text, font in shape.runs))
            line["lengthAdjust"] = "spacingAndGlyphs"
        for text, font in shape.runs:
            # A viewer orders the line as a whole, where the PDF orders each run.
            line.add(svg.tspan(isolated(_text(text)), **_font(font)))
    else:
        group = parent.add(svg.g(text_anchor=shape.anchor, **_font(shape.font)))
        group.elements += [_label(*item) for item in shape.items]


# Figures of one size have the same coordinates, dots and legend, so those are made once.
@lru_cache(maxsize=1024)
def _label(x: float, baseline: float, text: str) -> SimpleNamespace:
    return _finished(_FACTORY.text(_text(text), x=[_number(x)], y=[_number(baseline)]))


@lru_cache(maxsize=64)
def _painted(outline: str, fill: str | None, pen: Pen | None) -> SimpleNamespace:
    return _finished(_FACTORY.path(outline, **_paint(fill, pen)))


def _finished(element: Any) -> SimpleNamespace:
    """All that svgwrite asks of a child is its XML."""
    xml = element.get_xml()
    return SimpleNamespace(get_xml=lambda: xml)


def _text(text: str) -> str:
    return safe_line(text.replace(CUT, ""))


def _outline(shape: Dots | Paths) -> str:
    if isinstance(shape, Dots):
        r, d = _number(shape.diameter / 2), _number(shape.diameter)
        circle = f"m-{r} 0a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0z"
        return circle.join([*starmap(_move, shape.centres), ""])
    end = "z" if shape.closed else ""
    return end.join([*starmap(_path, shape.paths), ""])


def _paint(fill: str | None, pen: Pen | None) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    if pen:
        paint |= {"stroke": pen.colour, "stroke_width": _number(pen.width)}
        if pen.dash:
            paint["stroke_dasharray"] = _step(pen.dash)
    return paint


def _font(font: Font) -> dict[str, str]:
    attributes = {
        "font_family": _families(*[face.family for face in font.faces]),
        "font_size": _number(font.size * MM_PER_POINT),
        "fill": font.colour,
    }
    if font.weight != "regular":
        attributes["font_weight" if font.weight == "bold" else "font_style"] = font.weight
    return attributes


@lru_cache(maxsize=16)
def _families(*names: str) -> str:
    families = dict.fromkeys(re.sub(r"[^\w -]", "", name) for name in names)
    return ", ".join([*(f"'{family}'" for family in families), _FALLBACKS])


@lru_cache(maxsize=8192)  # A pitch has few lines, and they meet at fewer points.
def _path(start: tuple[float, ...], *steps: tuple[float, ...]) -> str:
    return _move(*start) + "".join([("L" if len(s) == 2 else "C") + _step(s) for s in steps])


@lru_cache(maxsize=2048)
def _move(*point: float) -> str:
    return "M" + _step(point)


def _step(numbers: tuple[float, ...]) -> str:
    return " ".join(map(_number, numbers))


@lru_cache(maxsize=2048)
def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"  # Adding 0 turns -0 into 0.


def to_fragment(shapes: Iterable[Shape], classes: dict[str, str]) -> str:
    """Elements for an SVG in a web page. `classes` gathers a class name for each paint's CSS."""
    elements = []
    for shape in shapes:
        if not isinstance(shape, Dots | Paths):
            svg = svgwrite.Drawing(debug=False)
            _add(svg, group := svg.g(), shape)
            elements.append(group.tostring())
        elif outline := _outline(shape):
            css = ";".join(f"{key}:{value}" for key, value in _paint(shape.fill, shape.pen).items())
            name = classes.setdefault(css.replace("_", "-"), f"p{len(classes)}")
            elements.append(f'<path class="{name}" d="{outline}"/>')
    return "".join(elements)
