"""What a figure shows: a stretch of a game, and the position after it."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.game.pitch import ATTACKED_BY, GATES, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES
from xrsoccer_paper.records.record import Record

MoveRange = tuple[int, int | None]  # The first move and the last.
Split = int | Literal["goal"] | tuple[int, ...]  # A tuple has the last move of each figure.

_STEPS_AT_STAKE = PARTS_OF_A_MOVE
_MOST_NUMBERED = 20
_MOST_TO_A_GOAL_FIGURE = 16


class Scene(NamedTuple):
    record: Record
    game: Game  # As it stands in the figure.
    moves: Sequence[Report]  # Those in focus; earlier ones are the past.
    is_whole: bool = False
    numbered: bool = True
    figure: int | None = None
    fault: Fault | None = None  # Of the record, right after these moves.
    marks: Mapping[Point, str] = {}
    caption: str | None = None
    heading: str = ""  # Of a caption of one's own.
    also_shown: Set[Point] = frozenset()
    past_matters: bool = False  # The reader must see which lines are free.
    arrows: Sequence[Part] = ()
    is_beside: bool = False  # It is compared with the scene before it.
    lists_variations: bool = True  # In the caption, where they have no figures of their own.
    ends_in_gate: bool = False  # The restart after a last goal is beside the point.
    shows_free: bool = False  # The lines that are still free stand in place of the past.

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def ball(self) -> Point:
        goal = self.moves[-1].goal if self.ends_in_gate else None
        return goal.at if goal else self.position.ball

    @property
    def past_lines(self) -> list[Part]:
        earlier = self.game.moves[: len(self.game.moves) - len(self.moves)]
        set_up = pitch.drawn_lines(self.game.start.free)
        return [*set_up, *(part for move in earlier for part in move.parts)]

    @property
    def refused(self) -> list[Part]:
        return refused_parts(self.fault)

    @property
    def start(self) -> Point | None:
        return self.moves[0].start if self.moves else None

    @property
    def new_yellow(self) -> list[Point]:
        return [point for move in self.moves for point in move.new_yellow]

    @property
    def goals(self) -> list[Point]:
        return sorted({move.goal.at for move in self.moves if move.goal})

    @property
    def restarts(self) -> list[Point]:
        goals = (move.goal for move in self.moves[: -1 if self.ends_in_gate else None] if move.goal)
        return sorted({goal.restart for goal in goals if goal.restart is not None})

    @property
    def action(self) -> set[Point]:
        """Every point that must be in the picture."""
        parts = [*self.refused, *(part for move in self.moves for part in move.parts)]
        points = with_gates({point for part in parts for point in part})
        balls = [*([] if self.start is None else [self.start]), self.ball]
        balls += [move.ball for move in self.moves[:-1]]
        for side in SIDES:  # Where a goal is at stake, the reader must see the gate.
            if any(pitch.steps_to_score(ball, side) <= _STEPS_AT_STAKE for ball in balls):
                points.update(ATTACKED_BY[side])
        return points.union(balls, *self.arrows, self.also_shown, self.marks)

    @property
    def in_view(self) -> set[Point]:
        """The action, and enough round the ball to see where it can go."""
        return self.action | round_about(self.ball, PARTS_OF_A_MOVE if self.shows_free else 1)

    def with_free_lines(self) -> "Scene":
        """Of a whole game, only the last position: its moves would bury the free lines."""
        scene = self._replace(moves=(), is_whole=False, numbered=True) if self.is_whole else self
        return scene._replace(shows_free=True, past_matters=True)


def round_about(centre: Point, steps: int) -> set[Point]:
    return {point for point in pitch.POINTS if pitch.steps_between(point, centre) <= steps}


def scenes_of(
    record: Record, fault: Fault | None, span: MoveRange | None, split: Split | None
) -> list[Scene]:
    played = len(record.game.moves)
    first, last = (span[0], span[1] or played) if span else (1, played)
    if span and max(first, last) > played:
        if not fault:
            cause = record.game.no_such_move(max(first, last))
            raise WrongCall(cause, f"A range can be at most 1-{played}." if played else "")
        first, last = min(first, played + 1), played
    if isinstance(split, tuple) and (beyond := [end for end in split if not first <= end <= last]):
        advice = f"Choose among moves {first} to {last}." if first <= last else ""
        raise WrongCall(f"No figure can end at move {beyond[0]}.", advice)
    if split and first <= last:
        scenes = split_up(record, first, last, split)
    else:
        scenes = [stretch(record, first, last) if span else whole_game(record)]
    return [*scenes[:-1], scenes[-1]._replace(fault=fault if last == played else None)]


def whole_game(record: Record) -> Scene:
    """The whole pitch; but a set-up with few moves is cropped to its lines."""
    game = record.game
    numbered = len(game.moves) <= _MOST_NUMBERED
    if game.is_set_up and numbered:
        shown = {point for line in pitch.drawn_lines(game.start.free) for point in line}
        return Scene(record, game, game.moves, also_shown=with_gates(shown), past_matters=True)
    return Scene(record, game, game.moves, is_whole=True, numbered=numbered)


def stretch(record: Record, first: int, last: int) -> Scene:
    return Scene(record, record.game.after(last), record.game.moves[first - 1 : last])


def split_up(record: Record, first: int, last: int, split: Split) -> list[Scene]:
    if split == "goal":
        ends = _goal_ends(record.game.moves[first - 1 : last])
    elif isinstance(split, tuple):
        ends = sorted({*split, last})
    else:
        ends = [*range(first + split - 1, last, split), last]
    starts = [first, *(end + 1 for end in ends)]
    return [
        stretch(record, start, end)._replace(figure=number)
        for number, (start, end) in enumerate(zip(starts, ends, strict=False), 1)
    ]


def side_by_side(left: Scene, right: Scene) -> list[Scene]:
    """The two show the same part of the pitch, so that they can be compared."""
    # A restart is far away and beside the point.
    left, right = (s._replace(past_matters=True, ends_in_gate=True) for s in (left, right))
    shown = left.in_view | right.in_view
    return [left._replace(also_shown=shown), right._replace(also_shown=shown, is_beside=True)]


def with_variations(scene: Scene, heading: str) -> list[Scene]:
    """The scene, and after it each variation beside the move that it replaces."""
    return [scene._replace(lists_variations=False), *_variations(scene, heading)]


def _variations(scene: Scene, heading: str) -> Iterator[Scene]:
    record = scene.record
    for number in (move.number for move in scene.moves):
        for other in (variation.record for variation in record.node(number).variations):
            played = stretch(Record(record.game, record.tags), number, number)
            instead = stretch(other, number, len(other.game.moves))
            instead = instead._replace(heading=heading, lists_variations=False)
            played, instead = (s._replace(shows_free=scene.shows_free) for s in (played, instead))
            yield from side_by_side(played, instead)
            yield from _variations(instead, heading)


def with_gates(points: set[Point]) -> set[Point]:
    """A gate is shown whole or not at all."""
    return points | {gate for point in points & GATES.keys() for gate in ATTACKED_BY[GATES[point]]}


def _goal_ends(moves: Sequence[Report]) -> list[int]:
    """The last move of each figure: at every goal, and evenly in between where that is long."""
    ends, before = [], moves[0].number - 1
    for move in moves:
        if move.goal or move is moves[-1]:
            length = move.number - before
            figures = math.ceil(length / _MOST_TO_A_GOAL_FIGURE)
            ends += [before + length * n // figures for n in range(1, figures + 1)]
            before = move.number
    return ends
