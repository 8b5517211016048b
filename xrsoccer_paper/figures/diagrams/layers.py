"""A scene on its pitch, from the faint past at the bottom to the numbers on top."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import between, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Paths, Shape
from xrsoccer_paper.figures.diagrams import labels
from xrsoccer_paper.figures.diagrams.labels import Disc, Spot
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Arc, Ends, Symbols
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import GATES, Part, Point, strokes
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.records.record import Record

_STUB = 0.3  # How much is shown of a past line that leaves a cropped figure.
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


class _Stroke(NamedTuple):
    """The lines of a move that follow each other with no carry between them."""

    side: Side
    points: list[Point]


class Layers:
    def __init__(self, scene: Scene, view: View, style: Template) -> None:
        self.scene = scene
        self.view = view
        self.style = style
        self.symbols = Symbols(style, view.spacing)
        self.spots: list[Spot | None] = []  # Of the moves' numbers, once they are drawn.
        self._new_yellow = set(scene.new_yellow)

    def shapes(self, label_room: Box | None) -> list[Shape]:
        """`label_room` is where numbers may go; with none, they are left out."""
        scene = self.scene
        symbols = self.symbols
        at = self.view.at
        points = self.view.points(self.style, symbols.scale)
        old_yellow, *other_yellow = self.yellow_points()
        rings = [
            symbols.starts(self._places([scene.start])),
            symbols.restarts(self._places(scene.restarts)),
            symbols.goals(self._places(scene.goals)),
        ]
        if scene.is_numbered:
            shapes = [self._past(), *points, old_yellow, *rings, *self._moves()]
        else:
            shapes = [*self.bare_lines(), *points, *rings]
        shapes += self._carries()
        shapes += other_yellow
        shapes += symbols.refused(self._segments(scene.refused), self._segments(scene.crossed_out))
        shapes += symbols.arrows([(at[start], at[end]) for start, end in scene.arrows])
        if scene.ball in at:
            shapes += symbols.ball(at[scene.ball])
        shapes += self._marks()
        if scene.is_numbered and label_room:
            self.spots = self._find_spots(label_room)
            shapes += self._numbers()
        return shapes

    def over_the_past(self) -> list[Shape]:
        """Returns only what the moves in focus add, for a replay."""
        scene = self.scene
        symbols = self.symbols
        return [
            symbols.restarts(self._places(scene.restarts)),
            symbols.goals(self._places(scene.goals)),
            *self._moves(),
            *self._carries(),
            symbols.yellow(self._places(point for point in scene.new_yellow if point not in GATES)),
            *symbols.refused(self._segments(scene.refused), self._segments(scene.crossed_out)),
        ]

    def bare_lines(self) -> list[Shape]:
        """Returns each player's lines, for where there are too many for arrowheads and numbers."""
        thin = Symbols(self.style, self.view.spacing * 0.7)
        shapes = [self._past()] if self.scene.game.is_set_up else []
        for side in reversed(SIDES):
            moves = (move for move in self.scene.moves if move.player == side)
            shapes += thin.lines(
                side, self._segments(line for move in moves for line in move.parts)
            )
        return shapes

    def yellow_points(self) -> list[Shape]:
        """Returns three shapes: the old yellow points, the new ones, and those in a gate."""
        yellow = pitch.yellow_points(self.scene.position.free)
        in_field = [point for point in yellow if point not in GATES]
        old = self._places(point for point in in_field if point not in self._new_yellow)
        new = self._places(point for point in in_field if point in self._new_yellow)
        in_gates = self._places(point for point in yellow if point in GATES)
        return [
            self.symbols.yellow(old) if self.scene.past_matters else self.symbols.faint_yellow(old),
            self.symbols.yellow(new),
            self.symbols.yellow(in_gates, size=0.65),
        ]

    def _places(self, points: Iterable[Point | None]) -> list[XY]:
        """Returns the places of those points that are in view."""
        return [self.view.at[point] for point in points if point in self.view.at]

    def _segments(self, lines: Iterable[Part]) -> list[Ends]:
        """Of a line that leaves the view, only a stub is drawn."""
        at = self.view.at
        segments = []
        for start, end in lines:
            if start in at and end in at:
                segments.append((at[start], at[end]))
            elif start in at:
                segments.append(self._stub(inside=start, outside=end))
            elif end in at:
                segments.append(self._stub(inside=end, outside=start))
        return segments

    def _stub(self, inside: Point, outside: Point) -> Ends:
        x, y = self.view.at[inside]
        east, north = pitch.VECTORS[pitch.STEP.index(outside - inside)]
        length = self.view.spacing * _STUB
        if self.view.flip:
            length = -length
        return (x, y), (x + east * length, y - north * length)

    def _past(self) -> Shape:
        scene = self.scene
        if scene.shows_free:
            return self.symbols.free(self._segments(pitch.free_lines(scene.position.free)))
        width = self.symbols.size("past")
        past_is_a_set_up = scene.game.is_set_up and len(scene.moves) == len(scene.game.moves)
        if scene.is_about_carry:
            pen = self.style.pen("past", 1.5 * width)
        elif past_is_a_set_up and not scene.moves:  # It is all that there is to see.
            pen = self.style.pen("muted", 2.2 * width)
        elif past_is_a_set_up or scene.past_matters:
            pen = self.style.pen("muted", 1.5 * width)
        else:
            pen = self.style.pen("past", width)
        return Paths(self._segments(scene.past_lines), pen)

    def _radius(self, point: Point) -> float:
        """Returns the radius of the symbol on a point, which lines and numbers keep clear of."""
        symbols = self.symbols
        if point in self.scene.marks:
            width, _ = symbols.pill_size(self.scene.marks[point])
            return width * 0.6
        if point in GATES:
            is_goal = point in self.scene.goals
            return symbols.goal_size * 0.42 if is_goal else symbols.size("gate") / 2
        if point == self.scene.ball:
            return symbols.size("ball") / 2
        return symbols.size("yellow" if point in self._new_yellow else "dot") / 2

    def _strokes_in_view(self) -> list[_Stroke]:
        return [
            _Stroke(move.player, points)
            for move in self.scene.moves
            for points in strokes(move.parts)
            if all(point in self.view.at for point in points)
        ]

    def _moves(self) -> list[Shape]:
        """A stroke is an arrow if it is all in view, and otherwise plain lines."""
        in_view = self._strokes_in_view()
        whole = {line for stroke in in_view for line in pairwise(stroke.points)}
        lines: list[Shape] = []
        for move in self.scene.moves:
            if cut := [line for line in move.parts if line not in whole]:
                lines += self.symbols.lines(move.player, self._segments(cut))
        heads = []
        for side, points in in_view:
            start_gap = 0.0
            if points[0] in self._new_yellow:
                start_gap = self._radius(points[0]) + self.symbols.size(side) / 2
            end_gap = self._radius(points[-1]) + 0.15
            shaft, head = self.symbols.stroke(
                side, self._places(points), start_gap=start_gap, end_gap=end_gap
            )
            lines += shaft
            heads.append(head)
        return lines + heads

    def _carry_arcs(self, side: Side) -> list[Arc]:
        at = self.view.at
        return [
            self.symbols.carry_arc(at[carry.stuck], at[carry.to], self.view.box)
            for carry in self.scene.carries(side)
            if carry.stuck in at and carry.to in at
        ]

    def _carries(self) -> list[Shape]:
        end_gap = self.symbols.size("yellow") / 2 + 0.15
        shapes = []
        for side in SIDES:
            shapes += self.symbols.carries(side, self._carry_arcs(side), end_gap=end_gap)
        return shapes

    def _marks(self) -> list[Shape]:
        outline = self.style.colour("ink")
        shapes = []
        for point, text in self.scene.marks.items():
            fill, ink = self._mark_colours(point)
            mark = [(self.view.at[point], text)]
            shapes += self.symbols.lettered(mark, fill=fill, ink=ink, outline=outline, square=True)
        return shapes

    def _mark_colours(self, point: Point) -> tuple[str, str]:
        """Returns the fill and the ink. A mark takes the colour of what it covers."""
        colour = self.style.colour
        if point == self.scene.ball:
            return colour("ink"), WHITE
        if point in GATES:
            return colour("gate"), WHITE
        if not self.scene.position.free[point]:
            return colour("yellow"), colour("ink")
        return WHITE, colour("ink")

    def _find_spots(self, room: Box) -> list[Spot | None]:
        at = self.view.at
        numbers = []
        for move in self.scene.moves:
            lines = [(at[a], at[b]) for a, b in move.parts if a in at and b in at]
            numbers.append(labels.Label(self.symbols.pill_size(str(move.number)), lines))
        obstacles = labels.Obstacles(
            bounds=room,
            never_hide=self._vital_symbols(),
            arrowheads=self._arrowheads_and_rings(),
            carries=self._arrows_and_carries(),
        )
        return labels.Placement(numbers, obstacles).spots()

    def _numbers(self) -> list[Shape]:
        leaders: list[Shape] = []
        pills: list[Shape] = []
        for side in SIDES:
            own = [
                (spot, str(move.number))
                for move, spot in zip(self.scene.moves, self.spots, strict=True)
                if spot and move.player == side
            ]
            lines = [(spot.root, spot.box.centre) for spot, _ in own if spot.root]
            leaders.append(Paths(lines, self.style.pen("ink", 0.18)))
            leaders.append(Dots([root for root, _ in lines], 0.55, self.style.colour("ink")))
            pills += self.symbols.pills(side, [(spot.box.centre, number) for spot, number in own])
        return leaders + pills

    def _vital_symbols(self) -> list[Disc]:
        at = self.view.at
        points = {self.scene.ball, *self._new_yellow, *self.scene.marks, *GATES}
        discs = [Disc(at[point], self._radius(point)) for point in sorted(points) if point in at]
        crossed_out = self._segments(self.scene.crossed_out)
        return discs + [Disc(between(*line, 0.5), 1.5) for line in crossed_out]

    def _arrowheads_and_rings(self) -> list[Disc]:
        at = self.view.at
        head_size = self.symbols.size("arrowhead")
        discs = []
        for stroke in self._strokes_in_view():
            *_, before, last = stroke.points
            centre = towards(at[last], at[before], self._radius(last) + head_size * 0.6)
            discs.append(Disc(centre, head_size * 0.3))
        for centre in self._places([*self.scene.restarts, self.scene.start]):
            discs.append(Disc(centre, self.symbols.ring_size * 0.45))
        for side in SIDES:
            for arc in self._carry_arcs(side):
                centre = towards(
                    arc.end, arc.control, self.symbols.size("ball") / 2 + head_size / 2
                )
                discs.append(Disc(centre, head_size * 0.25))
        return discs

    def _arrows_and_carries(self) -> list[Ends]:
        """Four straight pieces stand for each carry's arc."""
        at = self.view.at
        segments = [(at[start], at[end]) for start, end in self.scene.arrows]
        for side in SIDES:
            for arc in self._carry_arcs(side):
                segments += pairwise(arc.point_at(fraction) for fraction in _QUARTERS)
        return segments


def game_so_far(record: Record, view: View, style: Template) -> tuple[list[Shape], list[Shape]]:
    """Returns what goes under the points of a sheet to carry on with, and what goes over them."""
    scene = Scene(record, record.game, record.game.moves, past_matters=record.game.is_set_up)
    layers = Layers(scene, view, style)
    ball = layers.symbols.ball(view.at[record.position.ball])
    return layers.bare_lines(), [*layers.yellow_points(), *ball]
