"""Alpha-beta search over the likeliest moves, until a count of positions is spent.

No position is given up as lost before all its moves have been tried, so a value beyond `PROVED`
is a proof, whatever the depth and the bounds. Any other value is a guess.

As usual, `alpha` is what the player is sure of already, and `beta` the most that the opponent
will allow. A value outside them says only on which side the true one lies.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from xrsoccer_paper.computer.evaluation import GOAL, guess
from xrsoccer_paper.game.pitch import GATES, Point
from xrsoccer_paper.game.routes import DrawnLines, Mover, Route
from xrsoccer_paper.game.rules import Side

PROVED = GOAL - 100
INFINITY = 2 * GOAL

# All found by self-play.
_MOST_TRIED = 14  # Moves in a position, unless they all lose.
_MOST_TO_ONE_POINT = 4  # Of those.
_SORTED_MOVES = 80  # So many moves get a guess before they are tried,
_SORTED_FROM_DEPTH = 3  # from this depth on.
_UNREDUCED_MOVES = 3  # Later moves must first pass a search that is shorter
_REDUCTION = 2  # by a move and a reply.

_COST_OF_LISTING = 5  # What listing a position's moves costs, in guesses.
_BITS_PER_GUESS = 100  # On a crowded pitch it costs more: a guess for so many bits of lines.
_TABLE_SIZE = 100_000  # Positions in each side's table, at about 600 bytes.


class Effort(NamedTuple):
    """How long to search. A count of guesses repeats under a seed, and seconds do not."""

    guesses: float = math.inf
    seconds: float = math.inf


class EffortSpent(Exception):
    """The search has used up its guesses or its seconds."""


@dataclass(slots=True)
class _Entry:
    """What an earlier search of a position found: bounds on its value, and its best move."""

    depth: int
    least: int
    most: int
    move: Route

    def answer(self, depth: int, alpha: int, beta: int) -> int | None:
        """The position's value, if this entry makes a new search needless."""
        is_deep_enough = self.depth >= depth
        is_exact = self.least == self.most
        if self.least > PROVED or (is_deep_enough and (is_exact or self.least >= beta)):
            return self.least
        if self.most < -PROVED or (is_deep_enough and self.most <= alpha):
            return self.most
        return None


_Table = dict[tuple[DrawnLines, Point], _Entry]


class Search:
    def __init__(self, mover: Mover, other: Mover, effort: Effort) -> None:
        self._opponent = {mover.side: other, other.side: mover}
        self._tables: dict[Side, _Table] = {"home": {}, "away": {}}
        self.allow(effort)

    def allow(self, effort: Effort) -> None:
        """Go on for `effort` from now. What was found so far is kept."""
        self._guesses_left = effort.guesses
        self._deadline = time.monotonic() + effort.seconds

    def best_known(self, player: Mover, drawn: DrawnLines, ball: Point) -> Route:
        """The best move that was found in a position, or else the one that gains most ground."""
        entry = self._tables[player.side].get((drawn, ball))
        return entry.move if entry else next(player.moves(drawn, ball))

    def value(
        self,
        player: Mover,
        drawn: DrawnLines,
        move: Route,
        depth: int,
        alpha: int = -INFINITY,
        beta: int = INFINITY,
        tried: int = 0,
    ) -> int:
        """What `move` is worth to its player, looking `depth` moves past it.

        `tried` counts the moves that were tried before this one. Raises `EffortSpent`.
        """
        if move.end in GATES:
            return GOAL - 1 if GATES[move.end] == player.side else 1 - GOAL
        opponent = self._opponent[player.side]
        drawn |= move.lines
        if depth == 0:
            self._guesses_left -= 1
            return -guess(opponent, drawn, move.end)
        value = self._after_best_reply(opponent, drawn, move.end, depth, alpha, beta, tried)
        if value > PROVED:
            return value - 1  # The goal takes this move too.
        return value

    def _after_best_reply(
        self,
        opponent: Mover,
        drawn: DrawnLines,
        ball: Point,
        depth: int,
        alpha: int,
        beta: int,
        tried: int,
    ) -> int:
        """What a position with `opponent` to move is worth to the player who has just moved.

        Most moves are no better than the best so far, which is cheaper to show than by how much.
        So a later move gets a full search only if trials with the narrowest bounds leave it open.
        """
        alpha = max(alpha, 1 - PROVED)  # Bounds are for guesses: a proof is never cut short.
        trial_depths = []
        if tried >= _UNREDUCED_MOVES and depth >= _REDUCTION:
            trial_depths.append(depth - _REDUCTION)
        if tried > 0 and beta > alpha + 1:  # Otherwise the full search is as narrow as a trial.
            trial_depths.append(depth)
        for trial_depth in trial_depths:
            value = -self._position_value(opponent, drawn, ball, trial_depth, -alpha - 1, -alpha)
            if value <= alpha or value > PROVED:
                return value
        return -self._position_value(opponent, drawn, ball, depth, -beta, -alpha)

    def _position_value(
        self, player: Mover, drawn: DrawnLines, ball: Point, depth: int, alpha: int, beta: int
    ) -> int:
        """What a position is worth to the player to move, from the table or by a search."""
        if depth == 0:
            self._guesses_left -= 1
            return guess(player, drawn, ball)
        table = self._tables[player.side]
        entry = table.get((drawn, ball))
        if entry and (known := entry.answer(depth, alpha, beta)) is not None:
            return known
        self._pay_for_listing(drawn)
        if player.can_score(drawn, ball):
            return GOAL - 1
        moves = self._in_order(player, drawn, ball, depth, entry.move if entry else None)
        value, move = self._best_of(moves, player, drawn, depth, alpha, beta)
        if len(table) >= _TABLE_SIZE:
            table.clear()
        least = value if value > alpha or value > PROVED else -INFINITY
        most = value if value < beta or value < -PROVED else INFINITY
        table[drawn, ball] = _Entry(depth, least, most, move)
        return value

    def _pay_for_listing(self, drawn: DrawnLines) -> None:
        self._guesses_left -= max(_COST_OF_LISTING, drawn.bit_count() // _BITS_PER_GUESS)
        if self._guesses_left <= 0 or time.monotonic() > self._deadline:
            raise EffortSpent

    def _best_of(
        self,
        moves: Iterator[Route],
        player: Mover,
        drawn: DrawnLines,
        depth: int,
        alpha: int,
        beta: int,
    ) -> tuple[int, Route]:
        """The best value among the likeliest of `moves`, and the move that has it."""
        best = -INFINITY
        tried = 0
        tried_to: dict[Point, int] = {}
        for move in moves:
            to_same_point = tried_to.get(move.end, 0)
            if best > -PROVED:  # While every move so far loses, none may be left out.
                if tried >= _MOST_TRIED:
                    break
                if to_same_point >= _MOST_TO_ONE_POINT:
                    continue
            value = self.value(player, drawn, move, depth - 1, alpha, beta, tried)
            tried += 1
            tried_to[move.end] = to_same_point + 1
            if value > best:
                best = value
                best_move = move
                alpha = max(alpha, best)
                if best > PROVED or (best >= beta and best > -PROVED):
                    break
        return best, best_move

    def _in_order(
        self, player: Mover, drawn: DrawnLines, ball: Point, depth: int, first: Route | None
    ) -> Iterator[Route]:
        """Every move, likeliest first. Often `first` is enough, and then no other is listed."""
        if first:
            yield first
        moves = player.moves(drawn, ball)
        if depth >= _SORTED_FROM_DEPTH:
            likely = list(islice(moves, _SORTED_MOVES))
            likely.sort(key=lambda move: -self.value(player, drawn, move, depth=0))
            moves = chain(likely, moves)
        for move in moves:
            if first is None or move.digits != first.digits:
                yield move
