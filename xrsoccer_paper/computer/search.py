"""Alpha-beta search over the likeliest moves, until a count of positions is spent.

No position is given up as lost before all its moves have been tried, so a value beyond `PROVED`
is a proof, whatever the depth and the bounds. Any other value is a guess.
"""

import math
import time
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from xrsoccer_paper.computer.evaluation import GOAL, guess
from xrsoccer_paper.game.pitch import GATES, Point
from xrsoccer_paper.game.routes import DrawnLines, Mover, Route
from xrsoccer_paper.game.rules import Side

PROVED = GOAL - 100
BEYOND = 2 * GOAL

# All found by self-play.
_WIDTH = 14  # The moves that are tried in a position.
_PER_LANDING = 4
_SORTED = 80  # So many moves get a guess before they are tried, from this depth on:
_SORTED_FROM = 3
_IN_FULL = 3  # Later moves must first pass a search that is a move and a reply shorter.

_COST_OF_LISTING = 5  # In guesses. On a crowded pitch it is more: one for so many bits of lines.
_CROWDING = 100
_MOST_KNOWN = 100_000  # Positions in each side's table, at about 600 bytes.


class Effort(NamedTuple):
    """A count of guesses repeats under a seed on any machine. Seconds do not."""

    guesses: float = math.inf
    seconds: float = math.inf


class Spent(Exception):
    pass


# The depth, the least and the most that the position is worth, and its best move.
_Known = tuple[int, int, int, Route]


class Search:
    def __init__(self, mover: Mover, other: Mover, effort: Effort) -> None:
        self._left, self._deadline = effort.guesses, time.monotonic() + effort.seconds
        self._opponent = {mover.side: other, other.side: mover}
        self._known: dict[Side, dict[tuple[DrawnLines, Point], _Known]] = {"home": {}, "away": {}}

    def best_known(self, player: Mover, drawn: DrawnLines, ball: Point) -> Route:
        known = self._known[player.side].get((drawn, ball))
        return known[3] if known else next(player.moves(drawn, ball))

    def value(
        self,
        player: Mover,
        drawn: DrawnLines,
        move: Route,
        depth: int,
        alpha: int,
        beta: int,
        nth: int,
    ) -> int:
        """What `move` is worth to its player, when it is the `nth` to be tried. Raises `Spent`."""
        rest, lines, _ = move
        if rest in GATES:
            return GOAL - 1 if GATES[rest] == player.side else 1 - GOAL
        drawn, other = drawn | lines, self._opponent[player.side]
        if depth == 0:
            self._left -= 1
            return -guess(other, drawn, rest)
        alpha = max(alpha, 1 - PROVED)  # Bounds are for guesses: a proof is never cut short.
        # Most moves are worse than the best so far, which is cheaper to show than by how much.
        value = alpha + 1
        if nth >= _IN_FULL and depth >= 2:
            value = -self._position(other, drawn, rest, depth - 2, -alpha - 1, -alpha)
        if nth and alpha < value < PROVED and alpha + 1 < beta:
            value = -self._position(other, drawn, rest, depth, -alpha - 1, -alpha)
        if alpha < value < PROVED:
            value = -self._position(other, drawn, rest, depth, -beta, -alpha)
        return value - 1 if value > PROVED else value

    def _position(
        self, player: Mover, drawn: DrawnLines, ball: Point, depth: int, alpha: int, beta: int
    ) -> int:
        if depth == 0:
            self._left -= 1
            return guess(player, drawn, ball)
        table = self._known[player.side]
        if known := table.get((drawn, ball)):
            searched, least, most, _ = known
            if least > PROVED or (searched >= depth and (least >= beta or least == most)):
                return least
            if most < -PROVED or (searched >= depth and most <= alpha):
                return most
        self._left -= max(_COST_OF_LISTING, drawn.bit_count() // _CROWDING)
        if self._left <= 0 or time.monotonic() > self._deadline:
            raise Spent
        if player.can_score(drawn, ball):
            return GOAL - 1
        landings: dict[Point, int] = {}
        best, tried = -BEYOND, 0
        for move in self._in_order(player, drawn, ball, depth, known):
            if best > -PROVED:
                if tried >= _WIDTH:
                    break
                if landings.get(move[0], 0) >= _PER_LANDING:
                    continue
            value = self.value(player, drawn, move, depth - 1, max(alpha, best), beta, tried)
            tried += 1
            landings[move[0]] = landings.get(move[0], 0) + 1
            if value > best:
                best, choice = value, move
                if best > PROVED or (best >= beta and best > -PROVED):
                    break
        if len(table) >= _MOST_KNOWN:
            table.clear()
        least = best if best > alpha or best > PROVED else -BEYOND
        most = best if best < beta or best < -PROVED else BEYOND
        table[drawn, ball] = (depth, least, most, choice)
        return best

    def _in_order(
        self, player: Mover, drawn: DrawnLines, ball: Point, depth: int, known: _Known | None
    ) -> Iterator[Route]:
        """Every move. Often the first is enough, and then no other is listed."""
        if first := known and known[3]:
            yield first
        moves = player.moves(drawn, ball)
        if depth >= _SORTED_FROM:
            likely = list(islice(moves, _SORTED))
            likely.sort(key=lambda move: -self.value(player, drawn, move, 0, 0, 0, 0))
            moves = chain(likely, moves)
        yield from (move for move in moves if move != first) if first else moves
