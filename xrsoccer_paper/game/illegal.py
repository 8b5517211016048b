"""Why a move is refused: each code, and its sentence."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.pitch import NAMES, Direction, Part, Point, Step
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, Side

# The number and the parts of each move so far.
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

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__("bad-position", cause, advice)


def attempt_of(fault: Fault) -> Attempt | None:
    return fault._attempt if isinstance(fault, IllegalMove) else None


def game_over(winner: Side) -> IllegalMove:
    return IllegalMove("game-over", f"The game is over: {winner.title()} has won.")


def _too_long(attempt: Attempt) -> IllegalMove:
    drawn = len(attempt.parts)
    if drawn == PARTS_OF_A_MOVE:
        return _refusal("too-long", attempt, "is one too many: a move has three parts.")
    last = attempt.parts[-1][1]
    ending = "goal on" if last in pitch.GATES else "carry from"
    cause = f"is one too many: the {ending} {NAMES[last]} ends the move after part {drawn}."
    return _refusal("too-long", attempt, cause)


def too_short(attempt: Attempt) -> IllegalMove:
    missing = counted(PARTS_OF_A_MOVE - len(attempt.parts), "more part")
    cause = f"is missing: the move needs {missing}, from {NAMES[attempt.ball]}."
    return _refusal("too-short", attempt, cause)


def refused_step(attempt: Attempt, step: Step, has_ended: bool, earlier: _Earlier) -> IllegalMove:
    if isinstance(step, int):
        attempt = attempt._replace(refused=step)
        return _too_long(attempt) if has_ended else _no_free_line(attempt, step, earlier)
    if has_ended:
        return _too_long(attempt)
    if step not in pitch.POINT_NAMED:
        return _off_pitch(attempt, f"to {step}")
    if step not in pitch.WAYS[attempt.ball]:
        cause = f"jumps: {step} is not next to {NAMES[attempt.ball]}, where the ball is."
        return _refusal("not-adjacent", attempt, cause)
    _, _, direction, _, _ = pitch.WAYS[attempt.ball][step]
    return refused_step(attempt, direction, has_ended, earlier)


def _no_free_line(attempt: Attempt, direction: Direction, earlier: _Earlier) -> IllegalMove:
    target = pitch.neighbour(attempt.ball, direction)
    if target is None:
        return _off_pitch(attempt, f"in direction {direction} ({pitch.COMPASS[direction]})")
    line = (attempt.ball, target)
    ways = {line, line[::-1]}
    drawers = chain(
        (f"part {n} of this move" for n, part in enumerate(attempt.parts, 1) if part in ways),
        (f"move {number}" for number, parts in earlier if not ways.isdisjoint(parts)),
    )
    drawer = next(drawers, None)
    when = f"{drawer} already drew" if drawer else "was on the sheet already"
    return _refusal("covers-line", attempt, f"covers {pitch.line_name(line)}, which {when}.")


def _off_pitch(attempt: Attempt, where: str) -> IllegalMove:
    cause = f"leaves the pitch, going from {NAMES[attempt.ball]} {where}."
    return _refusal("off-pitch", attempt, cause)


def _refusal(code: str, attempt: Attempt, cause: str) -> IllegalMove:
    part = len(attempt.parts) + 1
    refusal = IllegalMove(code, f"Part {part} {cause}")
    refusal.part, refusal._attempt = part, attempt
    return refusal


def refused_parts(fault: Fault | None) -> list[Part]:
    """The lines of a refused move, up to the one at fault, as far as they lie on the pitch."""
    attempt = attempt_of(fault) if fault else None
    if attempt is None:
        return []
    target = None if attempt.refused is None else pitch.neighbour(attempt.ball, attempt.refused)
    return [*attempt.parts, *([] if target is None else [(attempt.ball, target)])]
