"""The four ranges of a kick, and which of them lies between two squares."""

from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.throws import D2, D8, Die


class Range(NamedTuple):
    """A band of the range ruler. Variables call it `band`, since `range` is Python's."""

    name: str
    reach: int  # The most that dx² + dy² may be.
    to_kick: int
    distance_dice: int  # The D2s for the distance of an inaccurate kick or a rebound.
    drift_steps: int
    to_save: int

    @property
    def scatter_dice(self) -> tuple[Die, ...]:
        """One D8 for the direction, and then the D2s for the distance."""
        return (D8,) + (D2,) * self.distance_dice


RANGES = {
    "quick": Range("quick", reach=10, to_kick=+1, distance_dice=1, drift_steps=0, to_save=-1),
    "short": Range("short", reach=45, to_kick=0, distance_dice=2, drift_steps=1, to_save=0),
    "long": Range("long", reach=104, to_kick=-1, distance_dice=3, drift_steps=2, to_save=+1),
    "bomb": Range("bomb", reach=170, to_kick=-2, distance_dice=4, drift_steps=3, to_save=+2),
}
# Near enough by the formula, but the base game's ruler just misses them.
_BEYOND_THE_RULER = ({12, 5}, {11, 7})


def range_between(start: Square, end: Square) -> Range | None:
    """Return the shortest range that reaches, or None if none does."""
    across = abs(start.column - end.column)
    along = abs(start.row - end.row)
    if {across, along} in _BEYOND_THE_RULER:
        return None
    for band in RANGES.values():
        if across**2 + along**2 <= band.reach:
            return band
    return None


def out_of_range(start: Square | None, target: Square | str) -> Fault:
    cause = f"From {start}, {target} is out of range."
    return Fault("out-of-range", cause, "The longest kick goes 13 squares in a straight line.")
