"""The public Python interface: the engine, with points by name and values as in the JSON."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from copy import copy
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from xrsoccer_paper.base import lines, tables
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.game import game, pitch
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.points import parse_lines, parse_point
from xrsoccer_paper.game.rules import SIDES, Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records import checking
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.tags import with_start
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.as_json import report_json

if TYPE_CHECKING:
    from xrsoccer_paper.computer.analysis import Idea
    from xrsoccer_paper.computer.player import Hint


class RecordError(ValueError):
    """A fault in a record. `line` and `column` count from 1, or are None."""

    code: str
    line: int | None
    column: int | None


class MoveReport(NamedTuple):
    """What a move did. Each field holds what the key of that name holds in the JSON."""

    number: int
    player: Side
    move: str
    parts: list[list[str]]
    new_yellow: list[str]
    carries: list[dict[str, str]]
    goal: dict[str, Any] | None
    ball: str
    score: dict[str, int]


class Game:
    """A game of xrSoccer."""

    def __init__(self, rules: Rules | None = None) -> None:
        self._record = Record.new(rules or Rules())

    @classmethod
    def from_position(
        cls,
        drawn: str | Iterable[str],
        ball: str | None = None,
        turn: Side | None = None,
        rules: Rules | None = None,
    ) -> "Game":
        """A game from the lines on a sheet, such as "g10:012 a1-a5".

        Raises a `ValueError` if it cannot be played, or if the ball or turn is needed and missing.
        """
        if turn is not None and turn not in SIDES:
            raise ValueError(f"turn is 'home' or 'away', not {turn!r}")
        text = drawn if isinstance(drawn, str) else " ".join(drawn)
        setup = Setup(parse_lines(text), None if ball is None else parse_point(ball), turn)
        new = cls(rules)
        start = setup.proof(new.rules).position({"ball": "ball=", "turn": "turn="})
        new._record = Record(game.Game(start), with_start({}, start))
        return new

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._record = self._record.with_game(copy(self._game))
        return twin

    def play(self, move: str) -> MoveReport:
        """Play a move written in any form, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, str):
            raise TypeError(f'a move is text, such as "012", not {type(move).__name__}')
        return MoveReport(**report_json(self._game.play(parse_move(move).steps)))

    def legal_moves(self) -> list[str]:
        """Every legal move as digits; none once the game is won."""
        return legal_moves(self._game.position)

    def undo(self) -> None:
        """Take back the last move or a resignation, or raise `IndexError` if there is none."""
        if not self._game.moves and not self._game.resigned:
            raise IndexError("there is no move to undo")
        if undone := self._game.undo():
            self._record.clear_annotations(undone.number)

    def resign(self, player: Side | None = None) -> None:
        """Give up the game for `player`, by default the one to move."""
        if player is not None and player not in SIDES:
            raise ValueError(f"player is 'home' or 'away', not {player!r}")
        self._game.resign(player or self._game.position.turn)

    def hint(self) -> "Hint":
        """The computer's `move`, and its `reason`. Raises `IllegalMove` once the game is over."""
        from xrsoccer_paper.computer.player import hint

        return hint(self._game.position, "strong")

    def analyse(self, top: int = 3) -> list["Idea"]:
        """The `top` moves, best first. Raises `IllegalMove` once the game is over."""
        from xrsoccer_paper.computer.analysis import MOST_IDEAS, analyse

        if top not in range(1, MOST_IDEAS + 1):
            raise ValueError(f"top is a whole number from 1 to {MOST_IDEAS}, not {top!r}")
        return analyse(self._game.position, int(top))

    def record(self) -> str:
        """The game in the clean form, with its tags, comments and variations."""
        return format_record(self._record)

    def svg(
        self,
        first: int | None = None,
        last: int | None = None,
        *,
        flip: bool = False,
        full_pitch: bool = False,
        caption: str | None = None,
    ) -> str:
        """A diagram of the whole game, or of the moves from `first` to `last`."""
        from xrsoccer_paper.figures.request import Request, diagram
        from xrsoccer_paper.figures.templates import diagram_style

        request = Request(_span(first, last), caption=caption, flip=flip, full_pitch=full_pitch)
        document = diagram(self._record, None, request, "svg", diagram_style(english()))
        return document.files("svg")[0].decode()

    def __str__(self) -> str:
        from xrsoccer_paper.figures.text_board import BoardStyle, text_board

        rows = text_board(self._game.position, BoardStyle(), recent=self._game.moves[-1:])
        return "\n".join(rows)

    def _repr_svg_(self) -> str:
        """For notebooks, which put it inside a page."""
        _declaration, _, element = self.svg().partition("?>")
        return element.strip()

    @property
    def _game(self) -> game.Game:
        return self._record.game

    @property
    def moves(self) -> list[MoveReport]:
        return [MoveReport(**report_json(report)) for report in self._game.moves]

    @property
    def tags(self) -> dict[str, str]:
        """The record's tags. Changes to them are written by `record`."""
        return self._record.tags

    @property
    def rules(self) -> Rules:
        return self._game.position.rules

    @property
    def ball(self) -> str:
        return pitch.NAMES[self._game.position.ball]

    @property
    def turn(self) -> Side | None:
        """Who moves next; None once there is a winner."""
        return None if self._game.position.winner else self._game.position.turn

    @property
    def score(self) -> dict[str, int]:
        return self._game.position.score._asdict()

    @property
    def yellow(self) -> list[str]:
        """The yellow points, sorted by column, then row."""
        return pitch.names(pitch.yellow_points(self._game.position.free))

    @property
    def winner(self) -> Side | None:
        return self._game.position.winner


def read_games(source: str | os.PathLike[str] | IO[str]) -> Iterator[Game]:
    """The games of a file, given by its path or open as text. Raises `RecordError` at a fault."""
    with ExitStack() as files:
        if isinstance(source, str | os.PathLike):
            text = tables.lines_in(files.enter_context(open(source, "rb")), os.fspath(source), None)
        else:
            text = lines.text_lines(source)
        for checked in checking.read_games(text, {}):
            for warning in checked.warnings:
                warnings.warn(f"line {warning.line}: {warning.message}", stacklevel=2)
            if checked.fault:
                raise _record_error(checked.fault)
            read = Game()
            read._record = checked.record
            yield read


def _span(first: int | None, last: int | None) -> tuple[int, int | None] | None:
    """Return the moves that a diagram shows, or None for the whole game."""
    if first is None and last is None:
        return None
    start = 1 if first is None else first
    if start < 1 or (last is not None and last < start):
        raise ValueError(f"moves count from 1, the earlier first, not from {first} to {last}")
    return start, last


def _record_error(fault: Fault) -> RecordError:
    place = fault.place
    where = f"line {place.line}, column {place.column}: " if place else ""
    error = RecordError(f"{where}{fault}")
    error.code = fault.code
    error.line = place.line if place else None
    error.column = place.column if place else None
    return error
