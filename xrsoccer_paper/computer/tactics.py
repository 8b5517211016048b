"""What exhaustive search can prove about a position: goals, forced goals and defences."""

from functools import cached_property

from xrsoccer_paper.game.moves import Option, can_score, digits_of, lines_after, options
from xrsoccer_paper.game.pitch import GATES
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT


class Tactics:
    """The mover's moves, by what they are proved to do. Each list is made on demand."""

    def __init__(self, position: Position) -> None:
        self.rules, self.mover = position.rules, position.turn
        found = options(position.free, position.ball, self.mover, self.rules)
        self.moves = {digits_of(option): option for option in found}

    @cached_property
    def goals(self) -> list[str]:
        return [move for move, option in self.moves.items() if GATES.get(option[0]) == self.mover]

    @cached_property
    def quiet(self) -> list[str]:
        """The moves that are no goal for either side."""
        return [move for move, option in self.moves.items() if option[0] not in GATES]

    @cached_property
    def safe(self) -> list[str]:
        """The quiet moves after which the opponent has no goal in one."""
        return [move for move in self.quiet if self.is_safe(move)]

    @cached_property
    def forcing(self) -> list[str]:
        """The quiet moves after which every reply is an own goal or lets the mover score."""
        return [move for move in self.quiet if self._forces(self.moves[move])]

    def is_safe(self, move: str) -> bool:
        option, other = self.moves[move], OPPONENT[self.mover]
        return option[0] not in GATES and not can_score(
            lines_after(option), option[0], other, self.rules
        )

    def _forces(self, option: Option) -> bool:
        mover, rules = self.mover, self.rules
        for reply in options(lines_after(option), option[0], OPPONENT[mover], rules):
            scorer = GATES.get(reply[0])
            if scorer != mover and (
                scorer or not can_score(lines_after(reply), reply[0], mover, rules)
            ):
                return False
        return True
