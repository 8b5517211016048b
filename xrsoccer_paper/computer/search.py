"""Alpha-beta search, deeper and deeper until a count of positions is spent."""

from collections.abc import Sequence

from xrsoccer_paper.computer.evaluation import GOAL, best_reach, worth
from xrsoccer_paper.game.moves import Lines, Option, can_score, options
from xrsoccer_paper.game.pitch import GATES, Point
from xrsoccer_paper.game.rules import OPPONENT, Rules, Side

# How many of the best-looking moves are tried: at the root at each depth, and further down.
_ROOT_WIDTHS = (400, 120, 48, 24, 16, 12, 8, 8)
_WIDTH = 16
_PER_LANDING = 3
_POSITIONS_IN_A_GUESS = 20
_DECIDED = GOAL - 100


class _Spent(Exception):
    pass


class Search:
    def __init__(self, rules: Rules, budget: int) -> None:
        self._rules = rules
        self._left = budget

    def best(self, choices: Sequence[Option], mover: Side) -> Option:
        """The first depth, which sees each reply, is finished whatever the budget."""
        order = list(choices)
        for depth, width in enumerate(_ROOT_WIDTHS):
            order, values = order[:width], dict[int, int]()
            alpha = -2 * GOAL
            try:
                for index, option in enumerate(order):
                    values[index] = self._after(option, mover, depth, alpha, 2 * GOAL)
                    alpha = max(alpha, values[index])
            except _Spent:
                if alpha < -_DECIDED:
                    break  # A move that was not reached may still hold out.
            ranked = sorted(values, key=values.__getitem__, reverse=True)
            order = [order[index] for index in ranked] or order
            if self._left <= 0 or abs(alpha) > _DECIDED or len(order) == 1:
                break
        return order[0]

    def _after(self, option: Option, mover: Side, depth: int, alpha: int, beta: int) -> int:
        """What a move is worth to its mover. A sooner goal counts for more."""
        rest, other = option.rest, OPPONENT[mover]
        if rest in GATES:
            return worth(mover)[rest] + (depth + 1) * (1 if GATES[rest] == mover else -1)
        if depth == 0:
            self._left -= _POSITIONS_IN_A_GUESS
            return -best_reach(option.lines_after(), rest, other, self._rules)
        return -self._value(option.lines_after(), rest, other, depth, -beta, -alpha)

    def _value(
        self, free: Lines, ball: Point, mover: Side, depth: int, alpha: int, beta: int
    ) -> int:
        if self._left <= 0:
            raise _Spent
        if can_score(free, ball, mover, self._rules):
            return GOAL + depth
        moves, values = list(options(free, ball, mover, self._rules)), worth(mover)
        self._left -= len(moves)
        moves.sort(key=lambda option: values[option.rest], reverse=True)
        best, tried = -2 * GOAL, 0
        landings: dict[Point, int] = {}
        for option in moves:
            # Before a position is given up as lost, every move gets its turn.
            if best > -_DECIDED:
                if tried >= _WIDTH:
                    break
                if landings.get(option.rest, 0) >= _PER_LANDING:
                    continue
            tried += 1
            landings[option.rest] = landings.get(option.rest, 0) + 1
            best = max(best, self._after(option, mover, depth - 1, max(alpha, best), beta))
            if best >= beta:
                break
        return best
