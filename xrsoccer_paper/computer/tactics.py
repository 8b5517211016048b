"""What exhaustive search can prove about a position: goals, forced goals and defences."""

from functools import cached_property

from xrsoccer_paper.game.moves import Option, can_score, options
from xrsoccer_paper.game.pitch import GATES
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT


class Tactics:
    """The mover's moves, by what they are proved to do. Each list is made on demand."""

    def __init__(self, position: Position) -> None:
        self.rules, self.mover = position.rules, position.turn
        found = options(position.free, position.ball, self.mover, self.rules)
        self.moves = {option.digits: option for option in found}

    @cached_property
    def goals(self) -> list[str]:
        return [move for move, option in self.moves.items() if GATES.get(option.rest) == self.mover]

    @cached_property
    def quiet(self) -> list[str]:
        """The moves that are no goal for either side."""
        return [move for move, option in self.moves.items() if option.rest not in GATES]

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
        return option.rest not in GATES and not can_score(
            option.lines_after(), option.rest, other, self.rules
        )

    @property
    def threatens(self) -> bool:
        """Whether the mover has a goal in one or a forced goal."""
        return bool(self.goals) or any(self._forces(self.moves[move]) for move in self.quiet)

    def _forces(self, option: Option) -> bool:
        mover, rules = self.mover, self.rules
        for reply in options(option.lines_after(), option.rest, OPPONENT[mover], rules):
            scorer = GATES.get(reply.rest)
            if scorer != mover and (
                scorer or not can_score(reply.lines_after(), reply.rest, mover, rules)
            ):
                return False
        return True
