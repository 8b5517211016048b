"""Private: the computer as an opponent, a reviewer and a setter of puzzles."""

from typing import Final, Literal

Level = Literal["easy", "normal", "strong"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")
