"""How each thing in a diagram looks. Figures and their legend both draw with these."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.drawing import outlines, shapes
from xrsoccer_paper.drawing.outlines import arrowhead, boxes, diamonds, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Paths, Pen, Shape
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import Side

Ends = tuple[XY, XY]
_Texts = Sequence[tuple[XY, str]]
_NATURAL_SPACING = 8.0


class Arc(NamedTuple):
    start: XY
    control: XY
    end: XY

    def point_at(self, fraction: float) -> XY:
        early = outlines.between(self.start, self.control, fraction)
        late = outlines.between(self.control, self.end, fraction)
        return outlines.between(early, late, fraction)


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
        """Home's are solid and Away's hollow, which survives a printer with no colour."""
        pen = self.style.pen(side, self.size(side))
        if side == "home":
            return [Paths(paths, pen)]
        return [Paths(paths, pen), Paths(paths, Pen(WHITE, pen.width * 0.45))]

    def free(self, lines: Sequence[Ends]) -> Shape:
        """They are dashed and clear of the points, so that nobody takes them for drawn lines."""
        gap = 0.9 * self.scale
        pen = self.style.pen("free", 0.26 * self.scale)
        paths = [(towards(a, b, gap), towards(b, a, gap)) for a, b in lines]
        return Paths(paths, pen._replace(dash=(0.75 * self.scale, 0.6 * self.scale)))

    def stroke(
        self, side: Side, points: Sequence[XY], *, start_gap: float, end_gap: float
    ) -> tuple[list[Shape], Shape]:
        """Returns a shaft with rounded corners, and its arrowhead."""
        head_size = self.size("arrowhead")
        tip = towards(points[-1], points[-2], end_gap)
        start = towards(points[0], points[1], start_gap)
        corners = [start, *points[1:-1], towards(tip, points[-2], head_size * 0.85)]
        shaft = self.lines(side, [outlines.rounded(corners, self.spacing * 0.17)])
        head = arrowhead(points[-2], tip, head_size)
        return shaft, Paths([head], fill=self.style.colour(side), closed=True)

    def carries(self, colour: str, arcs: Sequence[Arc], *, end_gap: float) -> list[Shape]:
        """Carries are dotted arrows."""
        head_size = self.size("arrowhead") * 0.75
        width = 0.42 * self.scale
        paths = []
        heads = []
        for start, control, end in arcs:
            tip = towards(end, control, end_gap)
            tail = towards(start, control, self.size("yellow") / 2 + width)
            paths.append(outlines.arc(tail, control, towards(tip, control, head_size)))
            heads.append(arrowhead(control, tip, head_size))
        pen = Pen(self.style.colour(colour), width, dash=(0.01, 2 * width))
        halo = Paths(paths, Pen(WHITE, width * 1.9))
        return [halo, Paths(paths, pen), Paths(heads, fill=pen.colour, closed=True)]

    def carry_arc(self, start: XY, end: XY, frame: Box) -> Arc:
        """It bulges inwards, but a short hop along the edge is clearer outside the lines."""
        steps = math.dist(start, end) / self.spacing
        x, y = outlines.between(start, end, 0.5)
        to_edge = min(x - frame.left, frame.right - x, y - frame.top, frame.bottom - y)
        if to_edge < 0.01 and steps < 2.5:
            bulge = -0.3
        elif steps < 1.5:
            bulge = 0.2
        else:
            bulge = 0.27 * math.sqrt(steps)
        return Arc(start, outlines.bend(start, end, bulge * self.spacing, frame.centre), end)

    def yellow(self, centres: Sequence[XY], *, size: float = 1) -> Shape:
        pen = self.style.pen("ink", 0.2 * self.scale)
        return Dots(centres, self.size("yellow") * size, self.style.colour("yellow"), pen)

    def faint_yellow(self, centres: Sequence[XY]) -> Shape:
        pen = self.style.pen("dot", 0.13 * self.scale)
        return Dots(centres, self.size("yellow") * 0.75, self.style.colour("past_yellow"), pen)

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

    def refused(self, lines: Sequence[Ends], crossed_out: Sequence[Ends]) -> list[Shape]:
        """A refused move is dashed, with a cross on the line at fault."""
        pen = self.style.pen("refused", 0.5 * self.scale)
        crosses = [outlines.between(*line, 0.5) for line in crossed_out]
        size = 2.2 * self.scale
        return [
            Paths(lines, pen._replace(dash=(1.6 * pen.width, 2.2 * pen.width))),
            outlines.crosses(crosses, size, Pen(WHITE, pen.width * 2.2)),
            outlines.crosses(crosses, size, pen),
        ]

    def arrows(self, arrows: Sequence[Ends]) -> list[Shape]:
        """An author's arrows are broad and dashed, so that nobody takes them for moves."""
        pen = self.style.pen("arrow", 0.8 * self.scale)
        gap = self.size("ball") * 0.6
        lines = [(towards(a, b, gap), towards(b, a, gap * 0.5)) for a, b in arrows]
        dashed = pen._replace(dash=(1.6 * pen.width, 1.8 * pen.width))
        return outlines.arrows(lines, dashed, 1.5 * self.size("arrowhead"))

    def dashed_stroke(self, points: Sequence[XY]) -> list[Shape]:
        """A move that was not played looks like an author's arrow, and ends short of a ring."""
        pen = self.style.pen("arrow", self.scale)
        head_size = 1.6 * self.size("arrowhead")
        tip = towards(points[-1], points[-2], self.ring_size / 2)
        shaft = [*points[:-1], towards(tip, points[-2], head_size * 0.85)]
        return [
            Paths([shaft], pen._replace(dash=(0.8 * pen.width, 1.7 * pen.width))),
            Paths([arrowhead(points[-2], tip, head_size)], fill=pen.colour, closed=True),
        ]

    def number_font(self) -> shapes.Font:
        # Numbers shrink with a small figure, but grow more slowly than a large one.
        scale = self.scale if self.scale <= 1 else max(1, self.scale * 0.85)
        return self.style.font("number", "ink", "bold", scale)

    def pill_size(self, text: str) -> tuple[float, float]:
        """Returns the width and the height of the frame round a number or a mark."""
        font = self.number_font()
        height = font.cap_height * 1.85
        return max(height, font.width(text) + height * 0.42), height

    def pills(self, side: Side, numbers: _Texts) -> list[Shape]:
        """A move's number stands in a rounded frame: solid for Home, and hollow for Away."""
        colour = self.style.colour(side)
        if side == "home":
            return self.lettered(numbers, fill=colour, ink=WHITE, outline=colour)
        return self.lettered(numbers, fill=WHITE, ink=self.style.colour("ink"), outline=colour)

    def lettered(
        self, items: _Texts, *, fill: str, ink: str, outline: str, square: bool = False
    ) -> list[Shape]:
        frames = [Box.around(centre, *self.pill_size(text)) for centre, text in items]
        _, height = self.pill_size("")
        radius = height / 8 if square else height / 2
        return [
            boxes(frames, Pen(outline, 0.2), fill, radius),
            shapes.centred_labels(items, self.number_font()._replace(colour=ink)),
        ]
