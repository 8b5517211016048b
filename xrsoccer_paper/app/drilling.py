"""A carry drill as somebody answers it."""

from functools import lru_cache

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.drills import Drill, drills
from xrsoccer_paper.game.carry import explain, failed_test
from xrsoccer_paper.game.pitch import GATES, NAMES, Point


@lru_cache(maxsize=64)  # Each try asks for its drill again.
def numbered_drill(level: Level, number: int) -> Drill:
    """The first drill of the printed set whose seed is this number."""
    return next(drills(level, number))


def objection(drill: Drill, point: Point) -> Message:
    """Why the ball is not carried to this point. It does not give the answer away."""
    reason: str
    if point in GATES:
        reason = "gate"
    elif not drill.carry.free[point]:
        reason = "yellow"
    else:
        reason = failed_test(drill.carry, point)
    return Message(f"drilling.fails_{reason}", at=NAMES[point])


def best_two(drill: Drill) -> list[Point]:
    """The answer and its closest rival, in an order that does not tell which is which."""
    points = (drill.to, explain(drill.carry).runner_up)
    return sorted(point for point in points if point is not None)


def rivals(drill: Drill) -> list[Point]:
    """The points that lost, as far as `Drill.why` names them."""
    reason = explain(drill.carry)
    tied = reason.runner_up if reason.test in ("ranks", "side") else None
    return [point for point in (tied, reason.nearer_behind) if point is not None]
