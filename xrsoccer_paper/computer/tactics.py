"""What exhaustive search proves about a position: goals, forced goals and defences."""

from collections.abc import Iterator
from functools import cached_property

from xrsoccer_paper.computer.evaluation import mover
from xrsoccer_paper.game import illegal
from xrsoccer_paper.game.pitch import GATES, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.routes import DrawnLines, Mover, Route, drawn_in
from xrsoccer_paper.game.rules import OPPONENT


class Tactics:
    """The mover's moves, by what they are proved to do. Each list is made on demand."""

    def __init__(self, position: Position) -> None:
        self.position, self.drawn = position, drawn_in(position.free)
        self.mover = mover(position.turn, position.rules)
        self.other = mover(OPPONENT[position.turn], position.rules)
        found = {route[2]: route for route in self.mover.moves(self.drawn, position.ball)}
        self.moves = dict(sorted(found.items()))
        self._allowed: dict[str, int | None] = {}

    @cached_property
    def goals(self) -> list[str]:
        side = self.mover.side
        return [move for move, (rest, _, _) in self.moves.items() if GATES.get(rest) == side]

    @cached_property
    def quiet(self) -> list[str]:
        """The moves that are no goal for either side."""
        return [move for move, (rest, _, _) in self.moves.items() if rest not in GATES]

    @cached_property
    def forcing(self) -> list[str]:
        """The quiet moves after which every reply is an own goal or lets the mover score."""
        return list(self.forcing_within(2))

    def forcing_within(self, moves: int) -> Iterator[str]:
        state = (self.mover, self.other, self.drawn)
        return (move for move in self.quiet if _forces(*state, self.moves[move], moves))

    def after(self, move: str) -> tuple[DrawnLines, Point]:
        rest, lines, _ = self.moves[move]
        return self.drawn | lines, rest

    def gain(self, move: str) -> int:
        return self.mover.worth[self.moves[move][0]]

    def allows(self, move: str) -> int | None:
        """0 for an own goal, 1 if the opponent can score in reply, 2 if it can force a goal."""
        if move not in self._allowed:
            self._allowed[move] = self._goal_after(*self.after(move))
        return self._allowed[move]

    def is_safe(self, move: str) -> bool:
        return self.allows(move) is None

    def _goal_after(self, drawn: DrawnLines, ball: Point) -> int | None:
        if ball in GATES:
            return 0 if GATES[ball] == self.other.side else None
        return next((n for n in (1, 2) if _scores(self.other, self.mover, drawn, ball, n)), None)


def in_play(position: Position) -> Tactics:
    if position.winner:
        raise illegal.game_over(position.winner)
    return Tactics(position)


def _scores(attacker: Mover, defender: Mover, drawn: DrawnLines, ball: Point, within: int) -> bool:
    if attacker.can_score(drawn, ball):
        return True
    return within > 1 and any(
        move[0] not in GATES and _forces(attacker, defender, drawn, move, within)
        for move in attacker.moves(drawn, ball)
    )


def _forces(attacker: Mover, defender: Mover, drawn: DrawnLines, move: Route, within: int) -> bool:
    drawn |= move[1]
    return all(
        GATES[rest] == attacker.side
        if rest in GATES
        else _scores(attacker, defender, drawn | lines, rest, within - 1)
        for rest, lines, _ in defender.moves(drawn, move[0])
    )
