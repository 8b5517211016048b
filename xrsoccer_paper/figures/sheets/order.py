"""What a sheet is asked to show."""

from typing import NamedTuple

from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.record import Record


class Order(NamedTuple):
    record: Record  # The house rules, and any moves so far.
    home: str = ""
    away: str = ""
    spacing: float | None = None
    round: str = ""
    table: str = ""

    def name(self, side: Side) -> str:
        return self.home if side == "home" else self.away
