"""How much text one game may have. It is held whole, so there must be a limit."""

from xrsoccer_paper.base.faults import Place
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.lines import Line, too_large

GAME_MEGABYTES = 2
_MOST_LINES = 100_000


class Budget:
    def __init__(self) -> None:
        self.is_spent = False
        self._characters, self._lines = GAME_MEGABYTES * MEGABYTE, _MOST_LINES

    def spend(self, line: Line, characters: int, lines: int = 1) -> None:
        self._characters -= characters
        self._lines -= lines
        if self._characters < 0 or self._lines < 0:
            self.is_spent = True
            limit = f"{GAME_MEGABYTES} MB" if self._characters < 0 else f"{_MOST_LINES:,} lines"
            raise too_large("game's text", Place(line.number), limit)
