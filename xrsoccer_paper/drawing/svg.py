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
    svg.add(svg.rect(size=(width, height), fill=shapes.WHITE))
    for shape in page.shapes:
        _add(svg, svg, shape)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()


def _add(svg: Any, parent: Any, shape: Shape) -> None:
    if isinstance(shape, shapes.Group):
        group = parent.add(svg.g(transform=f"translate({_step((shape.x, shape.y))})"))
        for member in shape.shapes:
            _add(svg, group, member)
    elif isinstance(shape, shapes.TextLine):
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
    elif isinstance(shape, shapes.Labels):
        group = parent.add(svg.g(text_anchor=shape.anchor, **_font(shape.font)))
        group.elements += [_label(*item) for item in shape.items]
    elif outline := _outline(shape):
        parent.add(svg.path(outline, **_paint(shape.fill, shape.pen)))


@lru_cache(maxsize=1024)  # Figures of one size have the same coordinates along their sides.
def _label(x: float, baseline: float, text: str) -> Any:
    return Text(_text(text), x=[_number(x)], y=[_number(baseline)], debug=False)


def _text(text: str) -> str:
    return safe_line(text.replace(CUT, ""))


def _outline(shape: Dots | Paths) -> str:
    if isinstance(shape, Dots):
        r, d = _number(shape.diameter / 2), _number(shape.diameter)
        circle = f"m-{r} 0a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0z"
        return "".join([f"M{_step(centre)}{circle}" for centre in shape.centres])
    end = "z" if shape.closed else ""
    return "".join([_path(*path) + end for path in shape.paths])


def _paint(fill: str | None, pen: Pen | None) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    if pen:
        paint |= {"stroke": pen.colour, "stroke_width": _number(pen.width)}
        if pen.dash:
            paint["stroke_dasharray"] = _step(pen.dash)
    return paint


def _font(font: Font) -> dict[str, str]:
    families = dict.fromkeys(re.sub(r"[^\w -]", "", face.family) for face in font.faces)
    attributes = {
        "font_family": ", ".join([*(f"'{family}'" for family in families), _FALLBACKS]),
        "font_size": _number(font.size * shapes.MM_PER_POINT),
        "fill": font.colour,
    }
    if font.weight != "regular":
        attributes["font_weight" if font.weight == "bold" else "font_style"] = font.weight
    return attributes


@lru_cache(maxsize=8192)  # A pitch has few lines, and they meet at fewer points.
def _path(start: tuple[float, ...], *steps: tuple[float, ...]) -> str:
    return f"M{_step(start)}" + "".join([("L" if len(s) == 2 else "C") + _step(s) for s in steps])


def _step(numbers: tuple[float, ...]) -> str:
    return " ".join(map(_number, numbers))


@lru_cache(maxsize=2048)
def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"  # Adding 0 turns -0 into 0.


def to_fragment(drawing: Iterable[Shape]) -> str:
    """Elements for a web page. Each colour is a name, and becomes a class such as `fill-ink`."""
    elements = []
    for shape in drawing:
        if isinstance(shape, shapes.Labels):
            at = ((_number(x), _number(y), escape(_text(text))) for x, y, text in shape.items)
            texts = "".join(f'<text x="{x}" y="{y}">{text}</text>' for x, y, text in at)
            font = _themed(_font(shape.font))
            elements.append(f'<g text-anchor="{shape.anchor}" {font}>{texts}</g>')
        elif isinstance(shape, Dots | Paths) and (outline := _outline(shape)):
            outline = re.sub(r"(\.\d\d)\d", r"\1", outline)  # No screen shows more.
            elements.append(f'<path {_themed(_paint(shape.fill, shape.pen))} d="{outline}"/>')
    return "".join(elements)


def _themed(paint: dict[str, str]) -> str:
    colours = {key: paint.pop(key, "none") for key in ("fill", "stroke")}
    names = " ".join(f"{key}-{name}" for key, name in colours.items() if name != "none")
    paint["class"] = names.replace(shapes.WHITE, "paper")
    return " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in paint.items())
