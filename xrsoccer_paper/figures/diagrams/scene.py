"""What a figure shows: a stretch of a game, and the position after it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import parts_at_fault, refused_parts
from xrsoccer_paper.game.pitch import ATTACKED_BY, GATES, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES, Side
from xrsoccer_paper.game.window import Window
from xrsoccer_paper.records.record import Record

_MOST_NUMBERED = 20


class Scene(NamedTuple):
    record: Record
    game: Game  # As it stands in the figure.
    moves: Sequence[Report]  # Those in focus; earlier ones are the past.
    fault: Fault | None = None  # Of the record, right after these moves.
    marks: Mapping[Point, str] = {}
    arrows: Sequence[Part] = ()
    is_whole: bool = False  # Its subject is the game so far, and not a stretch of it.
    past_matters: bool = False  # The reader must see which lines are free.
    shows_free: bool = False  # The lines that are still free stand in place of the past.
    is_about_carry: bool = False  # Only yellow counts: no number or start ring, and a faint past.
    ends_in_gate: bool = False  # The restart after a last goal is left out.
    ends_stuck: bool = False  # The carry after the last move is left out.

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_numbered(self) -> bool:
        """A long game, shown whole, has too many moves for numbers and arrowheads."""
        return not self.is_whole or len(self.moves) <= _MOST_NUMBERED

    @property
    def ball(self) -> Point:
        if self.ends_stuck:
            return self.moves[-1].carries[-1].stuck
        goal = self.moves[-1].goal if self.ends_in_gate else None
        return goal.at if goal else self.position.ball

    def carries(self, side: Side) -> list[Carry]:
        carries = [(move.player, carry) for move in self.moves for carry in move.carries]
        if self.ends_stuck:
            carries.pop()
        return [carry for player, carry in carries if player == side]

    @property
    def past_lines(self) -> list[Part]:
        earlier = self.game.moves[: len(self.game.moves) - len(self.moves)]
        set_up = pitch.drawn_lines(self.game.start.free)
        return [*set_up, *(line for move in earlier for line in move.parts)]

    @property
    def set_up_points(self) -> set[Point]:
        """The ends of the lines that stood before the first move."""
        return {point for line in pitch.drawn_lines(self.game.start.free) for point in line}

    @property
    def refused(self) -> list[Part]:
        return refused_parts(self.fault)

    @property
    def crossed_out(self) -> list[Part]:
        return parts_at_fault(self.fault)

    @property
    def start(self) -> Point | None:
        """Where the ring stands. Beside a carry, it would be taken for the ball."""
        return self.moves[0].start if self.moves and not self.is_about_carry else None

    @property
    def new_yellow(self) -> list[Point]:
        return [point for move in self.moves for point in move.new_yellow]

    @property
    def goals(self) -> list[Point]:
        return sorted({move.goal.at for move in self.moves if move.goal})

    @property
    def restarts(self) -> list[Point]:
        moves = self.moves[:-1] if self.ends_in_gate else self.moves
        goals = (move.goal for move in moves if move.goal)
        return sorted({goal.restart for goal in goals if goal.restart is not None})

    @property
    def action(self) -> set[Point]:
        """Every point that must be in the picture."""
        lines = [*self.refused, *(line for move in self.moves for line in move.parts)]
        points = with_gates({point for line in lines for point in line})
        balls = {self.ball, *(move.ball for move in self.moves[:-1])}
        if self.start is not None:
            balls.add(self.start)
        for side in SIDES:  # Where a goal is at stake, the reader must see the gate.
            if any(pitch.steps_to_score(ball, side) <= PARTS_OF_A_MOVE for ball in balls):
                points.update(ATTACKED_BY[side])
        return points.union(balls, self.marks, *self.arrows)

    @property
    def in_view(self) -> set[Point]:
        """The action, and enough round the ball to see where it can go."""
        steps = PARTS_OF_A_MOVE if self.shows_free else 1
        return self.action | points_within(steps, of=self.ball)

    def with_marks(self, marks: Mapping[Point, str], arrows: Sequence[Part] = ()) -> "Scene":
        """Adds to its own. Of two marks on one point, the new one stays."""
        return self._replace(marks={**self.marks, **marks}, arrows=[*self.arrows, *arrows])

    def within(self, window: Window) -> "Scene":
        """Leaves out the marks and arrows that do not lie in the window."""
        marks = {point: text for point, text in self.marks.items() if window.holds(point)}
        arrows = [arrow for arrow in self.arrows if all(map(window.holds, arrow))]
        return self._replace(marks=marks, arrows=arrows)

    def with_free_lines(self) -> "Scene":
        """Of a whole game it keeps only the last position: the moves would bury the free lines."""
        moves = () if self.is_whole else self.moves
        return self._replace(moves=moves, is_whole=False, shows_free=True, past_matters=True)


def whole_game(record: Record) -> Scene:
    """Shows every move. A set-up with few moves counts as a stretch, with its lines in view."""
    game = record.game
    if game.is_set_up and len(game.moves) <= _MOST_NUMBERED:
        return _marked(Scene(record, game, game.moves, past_matters=True))
    return _marked(Scene(record, game, game.moves, is_whole=True))


def stretch(record: Record, first: int, last: int) -> Scene:
    """Shows the moves from `first` to `last`, both included."""
    return _marked(Scene(record, record.game.after(last), record.game.moves[first - 1 : last]))


def _marked(scene: Scene) -> Scene:
    """Adds the marks and arrows from the comments on the move at which the scene ends."""
    commands = scene.record.commands(len(scene.game.moves))
    return scene._replace(marks=commands.marks, arrows=commands.arrows)


def points_within(steps: int, *, of: Point) -> set[Point]:
    return {point for point in pitch.POINTS if pitch.steps_between(point, of) <= steps}


def with_gates(points: set[Point]) -> set[Point]:
    """Adds the rest of each gate that they touch: a gate is shown whole or not at all."""
    touched = {GATES[point] for point in points if point in GATES}
    return points.union(*(ATTACKED_BY[side] for side in touched))
