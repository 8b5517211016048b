"""GAME on the command line: a file, `-` for standard input, or `--moves`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import IO, Any, NamedTuple

import click

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import Line, lines_of
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import lines_in, without_side_files
from xrsoccer_paper.base.text import counted, safe_line
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import CheckedGame, check_game
from xrsoccer_paper.records.reader import WrittenGame, split_games
from xrsoccer_paper.records.record import Record

FAULTS_SEARCHED = 10  # A search takes as long as checking forty games.
STDIN = "<stdin>"

OnRead = Callable[[int], None] | None  # Hears of the characters that have been read.


class _InputFile(click.Path):
    """Windows hides a name's ending, and Notepad adds its own, so this looks for one."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value != "-" and not os.path.exists(value):
            for meant in filter(os.path.isfile, (f"{value}.xrs", f"{value}.txt")):
                self.fail(f"File {value!r} does not exist. Did you mean {meant!r}?", param, ctx)
        return super().convert(value, param, ctx)


GAME_FILE = _InputFile(exists=True, dir_okay=False, allow_dash=True)


class Source(NamedTuple):
    """Where a command's games come from, and the options for reading them."""

    paths: tuple[str, ...]
    moves: str | None
    number: int | None
    encoding: str | None
    rules: RuleOptions
    setup: Setup | None

    @property
    def is_given(self) -> bool:
        return bool(self.paths) or self.moves is not None or self.setup is not None

    def games(self, on_read: OnRead = None) -> Iterator[tuple[str, CheckedGame]]:
        """Each game with the name of its file."""
        source = self._with_setup_completed()
        faults = 0
        for name, written in self._written(on_read):
            game = source._checked(name, written, find_slips=faults < FAULTS_SEARCHED)
            if game.fault:
                if faults == FAULTS_SEARCHED:
                    console.warn(Message("slip.not_searched", count=FAULTS_SEARCHED))
                faults += 1
            yield name, game

    def one_game(self, upto: int | None = None) -> CheckedGame:
        """The game for a command that needs just one. Its warnings are shown."""
        games = self._written(on_read=None)
        name, written = next(games)
        if others := sum(1 for _ in games):
            cause = f"{safe_line(name)} holds {others + 1:,} games, and this needs one."
            raise WrongCall(cause, "Pick it with --game N.")
        game = self._with_setup_completed()._checked(name, written)
        console.show_warnings(name, game.warnings)
        return game if upto is None else _stopped_after(game, upto)

    def one_legal_game(self, upto: int | None = None) -> Record:
        game = self.one_game(upto)
        if game.fault:
            raise game.fault
        if upto is None:
            return game.record
        # Leave out a resignation, which comes after its last move.
        return game.record.with_game(game.record.game.before(upto + 1))

    def _with_setup_completed(self) -> "Source":
        if self.setup is None:
            return self
        from xrsoccer_paper.cli.sheet_dialogue import completed

        return self._replace(setup=completed(self.setup, Rules(**self.rules)))

    def _checked(self, name: str, written: WrittenGame, *, find_slips: bool = True) -> CheckedGame:
        game = check_game(written, self.rules, self.setup, find_slips=find_slips)
        if game.fault:
            game.fault.file = name
        return game

    def _written(self, on_read: OnRead) -> Iterator[tuple[str, WrittenGame]]:
        """Yield the chosen games, still unchecked, each with the name of its file."""
        if not self.is_given or (self.paths and self.moves is not None):
            ways = 'a game\'s file, - for standard input, or --moves "012 444"'
            raise click.UsageError(f"Give one of: {ways}.")
        if self.paths:
            for path in self.paths:
                name = STDIN if path == "-" else path
                yield from self._chosen(name, self._file_lines(path, on_read))
            return
        moves = self.moves or ""
        if moves.strip() or self.number not in (None, 1):
            yield from self._chosen("--moves", lines_of(moves))
        else:  # A game with no move yet.
            name = "--drawn" if self.moves is None else "--moves"
            yield name, WrittenGame()

    def _chosen(self, name: str, lines: Iterator[Line]) -> Iterator[tuple[str, WrittenGame]]:
        """Yield the game that `--game` picks, or else all."""
        for written in split_games(lines):
            if self.number is None:
                yield name, written
            elif self.number == written.number:
                yield name, written
                return
        if self.number is not None:
            cause = f"{safe_line(name)} holds {counted(written.number, 'game')}"
            raise WrongCall(f"There is no game {self.number}: {cause}.")

    def _file_lines(self, path: str, on_read: OnRead) -> Iterator[Line]:
        with reading(path), opened(path) as file:
            for line in lines_in(file, path, self.encoding):
                if on_read:
                    on_read(len(line.text) + 1)
                yield line


def _stopped_after(game: CheckedGame, upto: int) -> CheckedGame:
    """Return the game up to a move. A fault that comes after that move no longer counts."""
    played = game.record.game
    if game.fault:
        is_unread = not (game.fault.move or played.moves)
        if is_unread or upto > len(played.moves):
            return game
    if upto > len(played.moves):
        advice = f"--upto can be at most {len(played.moves)}."
        raise WrongCall(played.no_such_move(upto), advice)
    return game._replace(record=game.record.with_game(played.after(upto)), fault=None)


def opened(path: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(stdin()) if path == "-" else open(path, "rb")


def stdin() -> IO[bytes]:
    if sys.__stdin__ is None:
        raise Fault("cannot-read", "Standard input is closed.")
    return sys.stdin.buffer


def _source(game: tuple[str, ...] | str | None, **others: Any) -> Source:
    paths = (game,) if isinstance(game, str) else without_side_files(game or ())
    return Source(paths, **others)


def given_by(game: options.Decorator, more: options.Decorator = options.setup) -> options.Decorator:
    """Give a command a `source`. `game` is the parameter of that name; `more` gives `setup`."""
    return options.together(
        game,
        click.option("--moves", metavar="TEXT", help='The moves, in place of a file: "012 444".'),
        options.number("--game number", "Pick one game of several.", least=1),
        options.encoding,
        options.house_rules,
        more,
        options.gathered(
            "source", _source, "game", "moves", "number", "encoding", "rules", "setup"
        ),
    )


def from_file(help: str) -> options.Decorator:
    return click.option("--from", "game", type=GAME_FILE, metavar="GAME", help=help)


one_file = given_by(click.argument("game", type=GAME_FILE, required=False))
many_files = given_by(click.argument("game", type=GAME_FILE, nargs=-1))
