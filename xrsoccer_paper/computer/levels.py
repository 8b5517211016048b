"""The levels' names, apart from the search so that naming one loads nothing."""

from typing import Final, Literal

Level = Literal["easy", "normal", "strong"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")
