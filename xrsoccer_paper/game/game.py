"""A game: a starting position and the moves played from it."""

from collections.abc import Iterable

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game import illegal
from xrsoccer_paper.game.pitch import Step
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, Side


class Game:
    __slots__ = ("moves", "position", "start")

    def __init__(self, start: Position, moves: Iterable[Report] = ()) -> None:
        self.start = start
        self.moves = list(moves)
        self.position = self._after_last_move

    def __copy__(self) -> "Game":
        twin = Game(self.start, self.moves)
        twin.position = self.position
        return twin

    @property
    def is_set_up(self) -> bool:
        """Whether it starts from anything but the empty pitch."""
        return self.start != Position(self.start.rules)

    @property
    def has_begun(self) -> bool:
        return bool(self.moves) or self.is_set_up

    @property
    def resigned(self) -> Side | None:
        winner = self.position.winner
        return OPPONENT[winner] if winner and not self._after_last_move.winner else None

    def play(self, steps: Iterable[Step], as_needed: bool = False) -> Report:
        """Play a move, or raise `IllegalMove` and change nothing."""
        report = self.position.play(steps, self.moves, as_needed)
        self.moves.append(report)
        self.position = report.after
        return report

    def resign(self, side: Side) -> None:
        if self.position.winner:
            raise illegal.game_over(self.position.winner)
        self.position = self.position._replace(winner=OPPONENT[side])

    def undo(self) -> Report | None:
        """Take back a resignation, or else the last move, whose report is returned."""
        report = None
        if not self.resigned:
            report = self.moves.pop()
        self.position = self._after_last_move
        return report

    def after(self, moves: int) -> "Game":
        """A game of its own, as this one stood after its first `moves` moves."""
        return Game(self.start, self.moves[:moves]) if moves < len(self.moves) else self.__copy__()

    def before(self, number: int) -> "Game":
        """A game of its own, in which move `number` is the next."""
        return Game(self.start, self.moves[: number - 1])

    def no_such_move(self, number: int) -> Message:
        return Message("record.no_such_move", number=number, count=len(self.moves))

    @property
    def _after_last_move(self) -> Position:
        return self.moves[-1].after if self.moves else self.start
