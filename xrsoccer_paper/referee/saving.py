"""The file of a game in progress."""

import io
import os
from itertools import count, islice

from xrsoccer_paper.base.faults import Doubt, Fault
from xrsoccer_paper.base.files import ChangedMeanwhile, reading, write_if_unchanged
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.records.adjudication import read_games
from xrsoccer_paper.records.log import Log

_LEFT_ALONE = "The file was left as it is."


class _RememberingFile(io.FileIO):
    """Keeps what was read, so that a file too large to be a game is never held whole."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.seen = bytearray()

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.seen += chunk
        return chunk


class GameFile:
    """A record that is written again after each change, but never over anybody else's."""

    def __init__(self, path: str, last_seen: bytes | None = None) -> None:
        self.path = path
        self.has_failed = False  # The last try to save.
        self._last_seen = last_seen

    @property
    def is_new(self) -> bool:
        return not (self._last_seen or b"").strip()

    def load(self, options: RuleOptions, encoding: str | None) -> tuple[Log, list[Doubt]]:
        """The game in the file, or a new one if there is none."""
        with reading(self.path):
            if not os.path.exists(self.path):
                return Log(Rules(**options)), []
            if not os.path.isfile(self.path):
                raise Fault("not-text", "This is no ordinary file, so it cannot keep a game.")
            with _RememberingFile(self.path) as file:
                game, *others = islice(read_games(read_lines(file, encoding), options), 2)
            self._last_seen = bytes(file.seen)
            if self.is_new and game.fault and game.fault.code == "no-game":
                return Log(Rules(**options)), []
            if others:
                mend = f"{_LEFT_ALONE} Take one out with: xrsoccer convert FILE --game N -o NEW"
                raise Fault("several-games", "The file holds several games.", mend)
            if game.fault:
                game.fault.mends.append(_LEFT_ALONE)
                raise game.fault
        return game.log, game.doubts

    def save(self, record: str) -> None:
        """Write the game. If another program changed the file, `path` moves to one beside it."""
        data = record.encode()
        stem, extension = os.path.splitext(self.path)
        beside = (f"{stem}-{number}{extension}" for number in count(2))
        path, last_seen = self.path, self._last_seen
        self.has_failed = True
        while True:
            try:
                write_if_unchanged(path, data, last_seen)
                break
            except ChangedMeanwhile:
                path, last_seen = next(p for p in beside if not os.path.lexists(p)), None
        self.path, self._last_seen, self.has_failed = path, data, False
