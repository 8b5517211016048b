"""A scene on its pitch, from the faint past at the bottom to the numbers on top."""

from collections.abc import Iterable
from itertools import pairwise

from xrsoccer_paper.drawing.outlines import between, towards
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Paths, Shape
from xrsoccer_paper.figures.diagrams import labels
from xrsoccer_paper.figures.diagrams.labels import Disc, Segment, Spot
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Symbols
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import View
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import GATES, Part, Point, strokes
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.records.record import Record

_STUB = 0.3  # How much is shown of a past line that leaves a cropped figure.
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


class Layers:
    def __init__(self, scene: Scene, view: View, style: Template) -> None:
        self.scene, self.view, self.style = scene, view, style
        self.symbols = Symbols(style, view.spacing)
        self.spots: list[Spot | None] = []
        self._new_yellow = set(scene.new_yellow)

    def shapes(self, label_room: Box | None) -> list[Shape]:
        """`label_room` is where numbers may go; with none, they are left out."""
        scene, symbols, at = self.scene, self.symbols, self.view.at
        points = self.view.points(self.style, symbols.scale)
        past_yellow, *yellow = self.yellow_points()
        rings = [
            symbols.starts(self._places([scene.start])),
            symbols.restarts(self._places(scene.restarts)),
            symbols.goals(self._places(scene.goals)),
        ]
        if scene.numbered:
            shapes = [self._past(), *points, past_yellow, *rings, *self._arrows()]
        else:
            shapes = [*self.bare_lines(), *points, *rings]
        shapes += [*self._carries(), *yellow]
        shapes += symbols.refused(self._segments(scene.refused))
        shapes += symbols.pointers([(at[start], at[end]) for start, end in scene.arrows])
        shapes += symbols.ball(at[scene.ball]) if scene.ball in at else []
        shapes += self._marks()
        return shapes + (self._numbers(label_room) if scene.numbered and label_room else [])

    def over_the_past(self) -> list[Shape]:
        """What the moves in focus add, for a replay."""
        scene, symbols = self.scene, self.symbols
        return [
            symbols.restarts(self._places(scene.restarts)),
            symbols.goals(self._places(scene.goals)),
            *self._arrows(),
            *self._carries(),
            symbols.yellow(self._places(p for p in scene.new_yellow if p not in GATES)),
            *symbols.refused(self._segments(scene.refused)),
        ]

    def _places(self, points: Iterable[Point | None]) -> list[XY]:
        return [self.view.at[point] for point in points if point in self.view.at]

    def _segments(self, parts: Iterable[Part]) -> list[Segment]:
        """Of a line that leaves the view, only a stub."""
        at, reach = self.view.at, self.view.spacing * (-_STUB if self.view.flip else _STUB)
        segments = []
        for start, end in parts:
            start, end = (start, end) if start in at else (end, start)
            if end in at:
                segments.append((at[start], at[end]))
            elif start in at:
                (x, y), (east, north) = at[start], pitch.VECTORS[pitch.STEP.index(end - start)]
                segments.append(((x, y), (x + east * reach, y - north * reach)))
        return segments

    def bare_lines(self) -> list[Shape]:
        """Each player's lines, where there are too many for arrows and numbers."""
        shapes = [self._past()] if self.scene.game.is_set_up else []
        for side in SIDES[::-1]:
            moves = (move for move in self.scene.moves if move.player == side)
            lines = self._segments(part for move in moves for part in move.parts)
            shapes += Symbols(self.style, self.view.spacing * 0.7).lines(side, lines)
        return shapes

    def _past(self) -> Shape:
        if self.scene.shows_free:
            return self.symbols.free(self._segments(pitch.free_lines(self.scene.position.free)))
        colour, weight = ("muted", 1.5) if self.scene.past_matters else ("past", 1)
        if self.scene.game.is_set_up and len(self.scene.moves) == len(self.scene.game.moves):
            colour, weight = "muted", 1.5 if self.scene.moves else 2.2  # The set-up is the subject.
        pen = self.style.pen(colour, weight * self.symbols.size("past"))
        return Paths(self._segments(self.scene.past_lines), pen)

    def yellow_points(self) -> list[Shape]:
        at, new = self.view.at, self._new_yellow
        yellow = [point for point in pitch.yellow_points(self.scene.position.free) if point in at]
        field = [point for point in yellow if point not in GATES]
        old = [at[point] for point in field if point not in new]
        return [
            self.symbols.yellow(old, past=not self.scene.past_matters),
            self.symbols.yellow([at[point] for point in field if point in new]),
            self.symbols.yellow([at[point] for point in yellow if point in GATES], size=0.65),
        ]

    def _radius(self, point: Point) -> float:
        """Of the symbol on a point, which lines and numbers keep clear of."""
        symbols = self.symbols
        if point in self.scene.marks:
            return symbols.pill_size(self.scene.marks[point])[0] * 0.6
        if point in GATES:
            is_goal = point in self.scene.goals
            return symbols.goal_size * 0.42 if is_goal else symbols.size("gate") / 2
        if point == self.scene.ball:
            return symbols.size("ball") / 2
        return symbols.size("yellow" if point in self._new_yellow else "dot") / 2

    def _strokes(self) -> list[tuple[Side, list[Point]]]:
        runs = ((move.player, run) for move in self.scene.moves for run in strokes(move.parts))
        return [(side, run) for side, run in runs if all(point in self.view.at for point in run)]

    def _arrows(self) -> list[Shape]:
        lines: list[Shape] = []
        heads: list[Shape] = []
        whole = {part for _, run in self._strokes() for part in pairwise(run)}
        for move in self.scene.moves:
            if cut := [part for part in move.parts if part not in whole]:
                lines += self.symbols.lines(move.player, self._segments(cut))
        for side, run in self._strokes():
            start = self._radius(run[0]) + self.symbols.size(side) / 2
            clear = (start if run[0] in self._new_yellow else 0, self._radius(run[-1]) + 0.15)
            *line, head = self.symbols.stroke(side, [self.view.at[point] for point in run], clear)
            lines += line
            heads.append(head)
        return lines + heads

    def _carry_arcs(self, side: Side) -> list[tuple[XY, XY, XY]]:
        at, frame = self.view.at, self.view.box
        carries = (c for move in self.scene.moves if move.player == side for c in move.carries)
        return [
            self.symbols.carry_arc(at[c.stuck], at[c.to], frame)
            for c in carries
            if c.stuck in at and c.to in at
        ]

    def _carries(self) -> list[Shape]:
        clear = self.symbols.size("yellow") / 2 + 0.15
        drawn = (self.symbols.carries(side, self._carry_arcs(side), clear) for side in SIDES)
        return [shape for shapes in drawn for shape in shapes]

    def _marks(self) -> list[Shape]:
        """A lettered point takes the colour of what it covers."""
        position, colour, shapes = self.scene.position, self.style.colour, []
        for point, text in self.scene.marks.items():
            if point == self.scene.ball or point in GATES:
                fill, ink = colour("ink" if point == self.scene.ball else "gate"), WHITE
            else:
                fill, ink = WHITE if position.free[point] else colour("yellow"), colour("ink")
            mark = [(self.view.at[point], text)]
            shapes += self.symbols.lettered(mark, fill, ink, colour("ink"), square=True)
        return shapes

    def _numbers(self, room: Box) -> list[Shape]:
        at, moves, symbols = self.view.at, self.scene.moves, self.symbols
        wanted = []
        for move in moves:
            parts = [(at[a], at[b]) for a, b in move.parts if a in at and b in at]
            wanted.append(labels.Label(symbols.pill_size(str(move.number)), parts))
        self.spots = labels.Placement(wanted, self._obstacles(room)).spots()
        placed = list(zip(moves, self.spots, strict=True))
        leaders: list[Shape] = []
        pills: list[Shape] = []
        for side in SIDES:
            own = [(spot, str(m.number)) for m, spot in placed if spot and m.player == side]
            lines = [(spot.root, spot.box.centre) for spot, _ in own if spot.root]
            leaders.append(Paths(lines, self.style.pen("ink", 0.18)))
            leaders.append(Dots([root for root, _ in lines], 0.55, self.style.colour("ink")))
            pills += symbols.pills(side, [(spot.box.centre, number) for spot, number in own])
        return leaders + pills

    def _obstacles(self, room: Box) -> labels.Obstacles:
        scene, at, symbols = self.scene, self.view.at, self.symbols
        vital = {scene.ball, *self._new_yellow, *scene.marks, *GATES}
        never_hide = [Disc(at[p], self._radius(p)) for p in sorted(vital) if p in at]
        crosses = (between(*line, 0.5) for line in self._segments(scene.refused[-1:]))
        never_hide += [Disc(cross, 1.5) for cross in crosses]
        head = symbols.size("arrowhead")
        tips = [(at[run[-1]], at[run[-2]], self._radius(run[-1])) for _, run in self._strokes()]
        heads = [Disc(towards(tip, back, gap + head * 0.6), head * 0.3) for tip, back, gap in tips]
        rings = self._places([*scene.restarts, scene.start])
        heads += [Disc(centre, symbols.ring_size * 0.45) for centre in rings]
        carries: list[Segment] = [(at[start], at[end]) for start, end in scene.arrows]
        for start, control, end in (arc for side in SIDES for arc in self._carry_arcs(side)):
            chords = ((between(start, control, t), between(control, end, t), t) for t in _QUARTERS)
            carries += pairwise(between(*chord) for chord in chords)
            tip = towards(end, control, symbols.size("ball") / 2 + head / 2)
            heads.append(Disc(tip, head * 0.25))
        return labels.Obstacles(room, never_hide, heads, carries)


def game_so_far(record: Record, view: View, style: Template) -> tuple[list[Shape], list[Shape]]:
    """For a sheet to carry on with: what goes under its points, and what goes over them."""
    scene = Scene(record, record.game, record.game.moves, past_matters=record.game.is_set_up)
    layers = Layers(scene, view, style)
    ball = layers.symbols.ball(view.at[record.position.ball])
    return layers.bare_lines(), [*layers.yellow_points(), *ball]
