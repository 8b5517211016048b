"""Private: the computer as an opponent, a reviewer and a setter of puzzles."""

from typing import Final, Literal

PlayLevel = Literal["easy", "fair", "normal", "strong"]
PLAY_LEVELS: Final[tuple[PlayLevel, ...]] = ("easy", "fair", "normal", "strong")

# The levels of puzzles.
Level = Literal["easy", "normal", "strong"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")
