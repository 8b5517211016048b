"""What a sheet is asked to show."""

from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.drawing.shapes import Shape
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

    def masked(self, mask: str) -> "Order":
        """With `mask` for each text that tells one pair's sheet from another's."""
        home, away, round, table = (
            text and mask for text in (self.home, self.away, self.round, self.table)
        )
        return self._replace(home=home, away=away, round=round, table=table)


# Many sheets share one layout, so what differs between them is a function of the order.
Piece = Shape | Callable[[Order], list[Shape]]
