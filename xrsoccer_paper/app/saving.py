"""The file of a game in progress."""

import io
import os
import re
from itertools import count, islice

from xrsoccer_paper.app.history import History
from xrsoccer_paper.app.undo_file import UndoFile, undo_bytes
from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import ChangedMeanwhile, read_at_most, reading, write_if_unchanged
from xrsoccer_paper.base.lines import read_lines, stream_lines
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.records.checking import check_game, read_games
from xrsoccer_paper.records.reader import GAME_MEGABYTES, WrittenGame, split_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import check_record_name, keep_if_guessed
from xrsoccer_paper.records.writer import format_moves, format_record, record_bytes

_MOST_TITLES = 3  # More, with no move after them, are some other text.
_SETTING = re.compile(r"\w+ = ")  # As in a TOML file.
_LEFT_ALONE = Message("resuming.left_alone")


class GameFile:
    """A record that is written again after each change, but never over anybody else's."""

    def __init__(self, path: str, last_seen: bytes | None = None) -> None:
        self.path = path
        self.has_failed = False  # Whether the last try to save failed.
        self.warnings: list[Text] = []  # Until they are shown.
        self.last_seen = last_seen  # The bytes that were last read from the file or written to it.
        self.undo_file = UndoFile(path)
        self.encoding_warning: Text = ""  # While the file's letters rest on a guess.
        self._stem, self._extension = os.path.splitext(path)

    @property
    def is_new(self) -> bool:
        return not (self.last_seen or b"").strip()

    def about(self, key: str, **values: object) -> Message:
        """A message that names this file."""
        return Message(key, file=safe_line(self.path), **values)

    def load(self, options: RuleOptions, encoding: str | None) -> tuple[Record, list[InputWarning]]:
        """The game in the file, or a new one if there is none."""
        with reading(self.path):
            if not os.path.exists(self.path):
                check_record_name(self.path)
                return Record.new(Rules(**options)), []
            if not os.path.isfile(self.path):
                raise Fault("not-text", "This is no ordinary file, so it cannot keep a game.")
            with open(self.path, "rb") as file:
                self.last_seen = read_at_most(file, 2 * GAME_MEGABYTES)  # UTF-16 takes double.
            return self._read(self.last_seen, options, encoding)

    def _read(
        self, data: bytes, options: RuleOptions, encoding: str | None
    ) -> tuple[Record, list[InputWarning]]:
        written, *others = islice(split_games(read_lines(io.BytesIO(data), encoding)), 2)
        game = check_game(written, options)
        if written.guessed_line:
            guess = written.guessed_line.guessed
            self.encoding_warning = Message("encoding.before_playing", encoding=guess)
        if self.is_new and game.fault and game.fault.code == "no-game":
            return Record.new(Rules(**options)), []
        if others:
            way_out = Joined(_LEFT_ALONE, Message("resuming.take_one_out"))
            raise Fault("several-games", Message("resuming.several_games"), way_out)
        if game.fault:
            game.fault.suggestions.append(_LEFT_ALONE)
            raise game.fault
        if not _is_a_record(written):
            fault = Fault("no-game", Message("resuming.no_record"), Message("resuming.own_file"))
            fault.suggestions.append(_LEFT_ALONE)
            raise fault
        return game.record, game.warnings

    def next_beside(self) -> "GameFile":
        """A file for the next game: `tonight-2.xrs` after `tonight.xrs`, and so on."""
        file = GameFile(self._free_name())
        file._stem = self._stem
        return file

    def _free_name(self) -> str:
        paths = (f"{self._stem}-{number}{self._extension}" for number in count(2))
        return next(path for path in paths if not os.path.lexists(path))

    def save(self, record: str, history: History | None = None) -> None:
        """Write the game. If another program changed the file, `path` moves to one beside it."""
        data = record_bytes(record, self.path)
        self.has_failed = True
        _check_that_it_reads_back(data, self.path)
        if self.encoding_warning:
            keep_if_guessed(self.path, None, self.warnings.append)
            self.encoding_warning = ""
        self.path = self._write_here_or_beside(data, undo_bytes(history, record))
        self.last_seen = data
        self.has_failed = False

    def _write_here_or_beside(self, data: bytes, undo_data: bytes) -> str:
        """Returns the path that was written."""
        path = self.path
        expected = self.last_seen
        while True:
            try:
                self._write(path, data, expected, undo_data)
                return path
            except ChangedMeanwhile:
                path = self._free_name()
                expected = None
                self.undo_file = UndoFile(path)

    def _write(self, path: str, data: bytes, expected: bytes | None, undo_data: bytes) -> None:
        undo_file = self.undo_file
        undo_file.make_way()
        write_if_unchanged(path, data, expected, {undo_file.path: undo_data} if undo_data else {})
        undo_file.note_saved(undo_data)


def _is_a_record(written: WrittenGame) -> bool:
    """Settings and letters can read as titles with a tag or two, such as `home = [...]`."""
    tags = written.tags.values()
    if written.has_moves or not all(tag.is_plain for tag in tags):
        return True
    has_list = any(tag.value.startswith("[") for tag in tags)
    has_setting = any(_SETTING.match(title.line.plain) for title in written.titles)
    return not (has_list or has_setting) and len(written.titles) <= _MOST_TITLES


def _check_that_it_reads_back(data: bytes, path: str) -> None:
    game, *others = islice(read_games(stream_lines(io.BytesIO(data)), {}), 2)
    if game.fault or others:
        why = game.fault.cause if game.fault else "It would be several games."
        cause = f"{safe_line(path)} could not be read back, so it is not saved. {why}"
        raise Fault("cannot-write", cause)


def as_text_to_copy(record: Record, key: str = "prompt.moves_so_far") -> Message:
    """A game that has no file, as text to copy. After a set-up, the moves alone would not do."""
    text = format_record(record).rstrip() if record.game.is_set_up else format_moves(record)
    return Joined(Message(key), text, by="\n")
