"""How each thing in a diagram looks. Figures and their legend both draw with these."""

import math
from collections.abc import Sequence

from xrsoccer_paper.drawing import outlines, shapes
from xrsoccer_paper.drawing.outlines import arrowhead, boxes, diamonds, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Paths, Pen, Shape
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import Side

_Texts = Sequence[tuple[XY, str]]
_NATURAL_SPACING = 8.0


class Symbols:
    def __init__(self, style: Template, spacing: float = _NATURAL_SPACING) -> None:
        self.style = style
        self.spacing = spacing
        self.scale: float = (spacing / _NATURAL_SPACING) ** 0.75

    def size(self, key: str) -> float:
        return self.style.size(key) * self.scale

    @property
    def ring_size(self) -> float:
        return self.size("ball") + 0.9 * self.scale

    @property
    def goal_size(self) -> float:
        return self.size("gate") + 1.5 * self.scale

    def lines(self, side: Side, paths: Sequence[shapes.Path]) -> list[Shape]:
        """Solid for Home and hollow for Away, which survives a printer with no colour."""
        pen = self.style.pen(side, self.size(side))
        core = [Paths(paths, Pen(WHITE, pen.width * 0.45))] if side == "away" else []
        return [Paths(paths, pen), *core]

    def free(self, lines: Sequence[tuple[XY, XY]]) -> Shape:
        """Dashed and clear of the points, so that nobody takes them for drawn lines."""
        gap, pen = 0.9 * self.scale, self.style.pen("free", 0.26 * self.scale)
        paths = [(towards(a, b, gap), towards(b, a, gap)) for a, b in lines]
        return Paths(paths, pen._replace(dash=(0.75 * self.scale, 0.6 * self.scale)))

    def stroke(self, side: Side, points: Sequence[XY], clear: tuple[float, float]) -> list[Shape]:
        """Rounded corners and one arrowhead. `clear` is the room left at the start and the end."""
        head = self.size("arrowhead")
        tip = towards(points[-1], points[-2], clear[1])
        start = towards(points[0], points[1], clear[0])
        shaft = [start, *points[1:-1], towards(tip, points[-2], head * 0.85)]
        return [
            *self.lines(side, [outlines.rounded(shaft, self.spacing * 0.17)]),
            Paths([arrowhead(points[-2], tip, head)], fill=self.style.colour(side), closed=True),
        ]

    def carries(self, colour: str, arcs: Sequence[tuple[XY, XY, XY]], clear: float) -> list[Shape]:
        """Dotted arcs, each given by its start, its control point and its end."""
        head, width = self.size("arrowhead") * 0.75, 0.42 * self.scale
        paths, heads = [], []
        for start, control, end in arcs:
            tip = towards(end, control, clear)
            start = towards(start, control, self.size("yellow") / 2 + width)
            paths.append(outlines.arc(start, control, towards(tip, control, head)))
            heads.append(arrowhead(control, tip, head))
        pen = Pen(self.style.colour(colour), width, (0.01, 2 * width))
        halo = Paths(paths, Pen(WHITE, width * 1.9))
        return [halo, Paths(paths, pen), Paths(heads, fill=pen.colour, closed=True)]

    def carry_arc(self, start: XY, end: XY, frame: Box) -> tuple[XY, XY, XY]:
        """It bulges inwards, but a short hop along the edge is clearer outside the lines."""
        steps = math.dist(start, end) / self.spacing
        x, y = outlines.between(start, end, 0.5)
        to_edge = min(x - frame.left, frame.right - x, y - frame.top, frame.bottom - y)
        outside = to_edge < 0.01 and steps < 2.5
        bulge = -0.3 if outside else 0.2 if steps < 1.5 else 0.27 * math.sqrt(steps)
        return start, outlines.bend(start, end, bulge * self.spacing, frame.centre), end

    def yellow(self, centres: Sequence[XY], *, past: bool = False, size: float = 1) -> Shape:
        fill, outline = ("past_yellow", "dot") if past else ("yellow", "ink")
        diameter = self.size("yellow") * (0.75 if past else size)
        pen = self.style.pen(outline, (0.13 if past else 0.2) * self.scale)
        return Dots(centres, diameter, self.style.colour(fill), pen)

    def ball(self, centre: XY) -> list[Shape]:
        size = self.size("ball")
        disc = Dots([centre], size, self.style.colour("ink"), Pen(WHITE, size * 0.07))
        return [disc, Dots([centre], size * 0.34, WHITE)]

    def starts(self, centres: Sequence[XY]) -> Shape:
        return Dots(centres, self.ring_size, pen=self.style.pen("ink", 0.22 * self.scale))

    def restarts(self, centres: Sequence[XY]) -> Shape:
        squares = [Box.around(centre, self.ring_size, self.ring_size) for centre in centres]
        return boxes(squares, self.style.pen("ink", 0.22 * self.scale))

    def goals(self, centres: Sequence[XY]) -> Shape:
        return diamonds(centres, self.goal_size, self.style.pen("gate", 0.25 * self.scale))

    def refused(self, parts: Sequence[tuple[XY, XY]]) -> list[Shape]:
        """A dashed line, with a cross on its last part."""
        pen = self.style.pen("refused", 0.5 * self.scale)
        middle, size = [outlines.between(*part, 0.5) for part in parts[-1:]], 2.2 * self.scale
        return [
            Paths(parts, pen._replace(dash=(1.6 * pen.width, 2.2 * pen.width))),
            outlines.crosses(middle, size, Pen(WHITE, pen.width * 2.2)),
            outlines.crosses(middle, size, pen),
        ]

    def pointers(self, arrows: Sequence[tuple[XY, XY]]) -> list[Shape]:
        """An author's arrows: broad and dashed, so that nobody takes them for moves."""
        pen, clear = self.style.pen("arrow", 0.8 * self.scale), self.size("ball") * 0.6
        lines = [(towards(a, b, clear), towards(b, a, clear * 0.5)) for a, b in arrows]
        dashed = pen._replace(dash=(1.6 * pen.width, 1.8 * pen.width))
        return outlines.arrows(lines, dashed, 1.5 * self.size("arrowhead"))

    def number_font(self) -> shapes.Font:
        return self.style.font("number", "ink", "bold", min(self.scale, max(1, self.scale * 0.85)))

    def pill_size(self, text: str) -> tuple[float, float]:
        font = self.number_font()
        height = font.cap_height * 1.85
        return max(height, font.width(text) + height * 0.42), height

    def pills(self, side: Side, pills: _Texts) -> list[Shape]:
        colour = self.style.colour(side)
        fill, ink = (colour, WHITE) if side == "home" else (WHITE, self.style.colour("ink"))
        return self.lettered(pills, fill, ink, colour)

    def lettered(
        self, items: _Texts, fill: str, ink: str, outline: str, square: bool = False
    ) -> list[Shape]:
        frames = [Box.around(centre, *self.pill_size(text)) for centre, text in items]
        radius = self.pill_size("")[1] / (8 if square else 2)
        return [
            boxes(frames, Pen(outline, 0.2), fill, radius),
            shapes.centred_labels(items, self.number_font()._replace(colour=ink)),
        ]
