"""What exhaustive search proves about a position: goals, forced goals and defences."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from xrsoccer_paper.computer.evaluation import mover
from xrsoccer_paper.game import illegal
from xrsoccer_paper.game.pitch import GATES, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.routes import DrawnLines, Mover, Route, drawn_in
from xrsoccer_paper.game.rules import OPPONENT


class Tactics:
    """The mover's moves, by what they are proved to do. Each list is made on demand."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.drawn = drawn_in(position.free)
        self.mover = mover(position.turn, position.rules)
        self.other = mover(OPPONENT[position.turn], position.rules)
        self._allowed: dict[str, int | None] = {}

    @cached_property
    def moves(self) -> dict[str, Route]:
        found = {route.digits: route for route in self.mover.moves(self.drawn, self.position.ball)}
        return dict(sorted(found.items()))

    @property
    def can_score(self) -> bool:
        """Whether there are `goals`. It needs no list of the moves."""
        return self.mover.can_score(self.drawn, self.position.ball)

    @cached_property
    def goals(self) -> list[str]:
        side = self.mover.side
        return [move for move, route in self.moves.items() if GATES.get(route.end) == side]

    @cached_property
    def quiet(self) -> list[str]:
        """The moves that are no goal for either side."""
        return [move for move, route in self.moves.items() if route.end not in GATES]

    @cached_property
    def forcing(self) -> list[str]:
        """The quiet moves after which every reply is an own goal or lets the mover score."""
        return list(self.forcing_within(2))

    @property
    def winning(self) -> list[str]:
        """The goals, or if there are none, the moves that force one."""
        return self.goals or self.forcing

    def forcing_within(self, moves: int) -> Iterator[str]:
        """The quiet moves that make a goal sure within `moves` moves, this one included."""
        for move in self.quiet:
            if _forces(self.mover, self.other, self.drawn, self.moves[move], moves):
                yield move

    def can_force_among(self, count: int) -> bool:
        """Whether one of the `count` moves that gain the most ground is `forcing`."""
        routes = islice(self.mover.moves(self.drawn, self.position.ball), count)
        quiet = (route for route in routes if route.end not in GATES)
        return any(_forces(self.mover, self.other, self.drawn, route, 2) for route in quiet)

    def after(self, move: str) -> tuple[DrawnLines, Point]:
        """The drawn lines and the ball after a move."""
        route = self.moves[move]
        return self.drawn | route.lines, route.end

    def gain(self, move: str) -> int:
        """What the point where a move leaves the ball is worth to the mover."""
        return self.mover.worth[self.moves[move].end]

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
        for within in (1, 2):
            if _scores(self.other, self.mover, drawn, ball, within):
                return within
        return None


def in_play(position: Position) -> Tactics:
    """The tactics of a position. Raises `IllegalMove` if the game is over."""
    if position.winner:
        raise illegal.game_over(position.winner)
    return Tactics(position)


def _scores(attacker: Mover, defender: Mover, drawn: DrawnLines, ball: Point, within: int) -> bool:
    """Whether the attacker, who is to move, surely scores `within` so many moves."""
    if attacker.can_score(drawn, ball):
        return True
    return within > 1 and any(
        move.end not in GATES and _forces(attacker, defender, drawn, move, within)
        for move in attacker.moves(drawn, ball)
    )


def _forces(attacker: Mover, defender: Mover, drawn: DrawnLines, move: Route, within: int) -> bool:
    """Whether the attacker surely scores `within` so many moves, of which `move` is the first."""
    drawn |= move.lines
    for reply in defender.moves(drawn, move.end):
        if reply.end in GATES:
            if GATES[reply.end] == defender.side:
                return False
        elif not _scores(attacker, defender, drawn | reply.lines, reply.end, within - 1):
            return False
    return True
