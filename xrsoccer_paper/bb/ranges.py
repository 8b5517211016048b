"""The four ranges of a kick, and all that depends on them."""

from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import Square


class Range(NamedTuple):
    name: str
    reach: int  # The most that dx² + dy² may be.
    to_kick: int
    scatter_dice: int  # The D2s for the distance of an inaccurate kick or a rebound.
    drift_steps: int
    to_save: int


RANGES = {
    band.name: band
    for band in (
        Range("quick", 10, +1, 1, 0, -1),
        Range("short", 45, 0, 2, 1, 0),
        Range("long", 104, -1, 3, 2, +1),
        Range("bomb", 170, -2, 4, 3, +2),
    )
}
# Near enough by the formula, but the base game's ruler just misses them.
_BEYOND_THE_RULER = ({12, 5}, {11, 7})


def range_between(start: Square, end: Square) -> Range | None:
    across, along = abs(start.file - end.file), abs(start.rank - end.rank)
    if {across, along} in _BEYOND_THE_RULER:
        return None
    return next((band for band in RANGES.values() if across**2 + along**2 <= band.reach), None)


def out_of_range(start: Square | None, target: object) -> Fault:
    cause = f"From {start}, {target} is out of range."
    return Fault("out-of-range", cause, "The longest kick goes 13 squares in a straight line.")
