"""Why a move is refused: each code, and its message."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point, Step
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Side, side_name

# The number and the lines of each move so far.
_Earlier = Iterable[tuple[int, Sequence[Part]]]


class Attempt(NamedTuple):
    """How far a refused move got."""

    parts: Sequence[Part]
    carries: Sequence[Carry]
    ball: Point
    refused: Direction | None = None


class IllegalMove(Fault):
    """A move that the rules refuse. `code` says why, and `part` where (from 1, or None)."""

    _attempt: Attempt | None = None


class UnreadableMove(IllegalMove):
    """Text that is no move at all. Its code is `bad-token`."""


class BadPosition(Fault):
    """What is said to stand on a sheet cannot stand there, or cannot be played from."""

    def __init__(self, cause: Text, advice: Text = "") -> None:
        super().__init__("bad-position", cause, advice)


def attempt_of(fault: Fault) -> Attempt | None:
    return fault._attempt if isinstance(fault, IllegalMove) else None


def game_over(winner: Side) -> IllegalMove:
    return IllegalMove("game-over", Message("illegal.game_over", name=side_name(winner)))


def _too_long(attempt: Attempt) -> IllegalMove:
    drawn = len(attempt.parts)
    if drawn == PARTS_OF_A_MOVE:
        return _refusal("too-long", attempt, why=Message("illegal.three_parts"))
    _, last = attempt.parts[-1]
    ending = "illegal.ended_by_goal" if last in pitch.GATES else "illegal.ended_by_carry"
    return _refusal("too-long", attempt, why=Message(ending, at=NAMES[last], part=drawn))


def too_short(attempt: Attempt) -> IllegalMove:
    return _refusal("too-short", attempt, count=PARTS_OF_A_MOVE - len(attempt.parts))


def refused_step(attempt: Attempt, step: Step, has_ended: bool, earlier: _Earlier) -> IllegalMove:
    """Why `step` cannot follow `attempt`. `has_ended` says that the move was already whole."""
    if isinstance(step, int):
        attempt = attempt._replace(refused=step)
        return _too_long(attempt) if has_ended else _no_free_line(attempt, step, earlier)
    if has_ended:
        return _too_long(attempt)
    if step not in pitch.POINT_NAMED:
        return _refusal("off-pitch", attempt, where=Message("illegal.to_point", to=step))
    if step not in pitch.WAYS[attempt.ball]:
        return _refusal("not-adjacent", attempt, to=step)
    _, _, direction, _, _ = pitch.WAYS[attempt.ball][step]
    return refused_step(attempt, direction, has_ended, earlier)


def _no_free_line(attempt: Attempt, direction: Direction, earlier: _Earlier) -> IllegalMove:
    target = pitch.neighbour(attempt.ball, direction)
    if target is None:
        way = Message("illegal.in_direction", digit=direction, compass=pitch.COMPASS[direction])
        return _refusal("off-pitch", attempt, where=way)
    line = (attempt.ball, target)
    both_ways = {line, (target, attempt.ball)}
    by_parts = (number for number, part in enumerate(attempt.parts, 1) if part in both_ways)
    by_moves = (number for number, parts in earlier if not both_ways.isdisjoint(parts))
    if part := next(by_parts, None):
        which = Message("illegal.drawn_by_part", part=part)
    elif number := next(by_moves, None):
        which = Message("illegal.drawn_by_move", number=number)
    else:
        which = Message("illegal.drawn_before")
    return _refusal("covers-line", attempt, line=pitch.line_name(line), which=which)


def _refusal(code: str, attempt: Attempt, **values: object) -> IllegalMove:
    part = len(attempt.parts) + 1
    key = code.replace("-", "_")
    cause = Message(f"illegal.{key}", part=part, ball=NAMES[attempt.ball], **values)
    refusal = IllegalMove(code, cause)
    refusal.part = part
    refusal._attempt = attempt
    return refusal


def refused_parts(fault: Fault | None) -> list[Part]:
    """The lines of a refused move, up to the one at fault, as far as they lie on the pitch."""
    attempt = attempt_of(fault) if fault else None
    if attempt is None:
        return []
    return [*attempt.parts, *parts_at_fault(fault)]


def parts_at_fault(fault: Fault | None) -> list[Part]:
    """The one line that may not be drawn, or none if it is missing or leaves the pitch."""
    attempt = attempt_of(fault) if fault else None
    if attempt is None or attempt.refused is None:
        return []
    target = pitch.neighbour(attempt.ball, attempt.refused)
    return [] if target is None else [(attempt.ball, target)]
