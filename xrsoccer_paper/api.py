"""The public Python interface: the engine, with points by name and values as in the JSON."""

from collections.abc import Iterable
from copy import copy
from typing import Any, NamedTuple

from xrsoccer_paper.game import game, pitch
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import SIDES, Rules, Side
from xrsoccer_paper.reports.as_json import report_json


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
        self._game = game.Game(Position(rules or Rules()))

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
        from xrsoccer_paper.game.points import parse_lines, parse_point
        from xrsoccer_paper.game.setup import Setup

        if turn is not None and turn not in SIDES:
            raise ValueError(f"turn is 'home' or 'away', not {turn!r}")
        lines = parse_lines(drawn if isinstance(drawn, str) else " ".join(drawn))
        setup = Setup(lines, None if ball is None else parse_point(ball), turn)
        new = cls(rules)
        new._game = game.Game(setup.proof(new.rules).position({"ball": "ball=", "turn": "turn="}))
        return new

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _game=copy(self._game))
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
        self._game.undo()

    def resign(self, player: Side | None = None) -> None:
        """Give up the game for `player`, by default the one to move."""
        if player is not None and player not in SIDES:
            raise ValueError(f"player is 'home' or 'away', not {player!r}")
        self._game.resign(player or self._game.position.turn)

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
        """The yellow points, sorted by file, then rank."""
        return pitch.names(pitch.yellow_points(self._game.position.free))

    @property
    def winner(self) -> Side | None:
        return self._game.position.winner
