"""The best moves of a position, under hints, reviews and the strong level alike."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from xrsoccer_paper.computer.evaluation import GOAL, RANK
from xrsoccer_paper.computer.search import BEYOND, PROVED, Effort, Search, Spent
from xrsoccer_paper.computer.tactics import Tactics, in_play
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import GATES, NAMES, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT, Side

EFFORT = Effort(550_000)  # About two seconds.
MOST_IDEAS = 20
SURE_GOAL = 100  # In ranks.

_WIDTHS = (400, 120, 48, *[24] * 12)  # The moves that are searched at each depth.
_PER_LANDING = 8
_GUESSED_MOVES = 5


class Idea(NamedTuple):
    """A move and what it leads to. Each field holds what the key of that name holds in the JSON."""

    move: str
    ball: str
    line: list[str]
    value: float
    goal_for: Side | None
    goal_in: int | None


def seeded(seed: object, position: Position) -> Random:
    """Anew for each move, so that an undo or a resumed game changes nothing."""
    return Random(None if seed is None else f"{seed} {position.next_move - 1}")


def analyse(
    position: Position, top: int = 3, effort: Effort | None = None, seed: object = None
) -> list[Idea]:
    analysis = Analysis(in_play(position), effort or EFFORT, seeded(seed, position), top)
    analysis.shorten()
    return [analysis.idea(move) for move in analysis.best]


class Analysis:
    """`best` are the `top` moves, of all or of those `among`, that leave the ball on other points.

    Each of them has had the exhaustive look of `Tactics`.
    """

    def __init__(
        self, tactics: Tactics, effort: Effort, rng: Random, top: int = 1, among: Iterable[str] = ()
    ) -> None:
        self._tactics, self._top = tactics, top
        self._search = Search(tactics.mover, tactics.other, effort)
        moves = list(among) or list(tactics.moves)
        self._order = sorted(rng.sample(moves, len(moves)), key=len)  # The shortest goal first.
        self._values = {move: -GOAL for move in moves if move not in tactics.quiet}
        self._values |= {move: GOAL - 1 for move in tactics.goals if move in moves}
        if top > 1 or GOAL - 1 not in self._values.values():
            self._values |= {move: GOAL - 2 for move in tactics.forcing if move in moves}
        with suppress(Spent):
            for depth, width in enumerate(_WIDTHS):
                self._deepen(depth, max(width, top * _PER_LANDING))
        self.best = self._checked_best()

    def shorten(self) -> None:
        """The search is content with any proof, so a long one may hide a goal in three."""
        if PROVED < self._values[self.best[0]] < GOAL - 3:
            for move in islice(self._tactics.forcing_within(3), 1):
                self._values[move] = GOAL - 3
                self._order.sort(key=lambda move: -self._proof(move))
                self.best = self._checked_best()

    def in_ranks(self, move: str) -> float:
        if proof := self._proof(move):
            return SURE_GOAL if proof > 0 else -SURE_GOAL
        return round(self._values[move] / RANK, 1) + 0

    def idea(self, move: str) -> Idea:
        value, position = self._values[move], self._tactics.position
        ball = NAMES[position.play(directions_in(move)).ball]
        if abs(value) < PROVED:
            line = list(islice(self._line(move), _GUESSED_MOVES))
            return Idea(move, ball, line, self.in_ranks(move), None, None)
        side, goal_in = position.turn if value > 0 else OPPONENT[position.turn], GOAL - abs(value)
        line = list(islice(self._line(move), 2 * goal_in + 1))
        return Idea(move, ball, line, self.in_ranks(move), side, goal_in)

    def _deepen(self, depth: int, width: int) -> None:
        """Search the leading moves that are not yet proved, and put them in their new order."""
        tactics, found = self._tactics, dict[str, int]()
        leaders = {self._landing(move): GOAL for move in self._order if self._proof(move) > 0}
        moves = self._leading(width, _PER_LANDING if depth >= 2 else width)
        try:
            for nth, move in enumerate(moves):
                landing, values = self._landing(move), sorted(leaders.values(), reverse=True)
                last = values[self._top - 1] if len(values) >= self._top else -BEYOND
                alpha = max(last, leaders.get(landing, -BEYOND))
                if depth and alpha > PROVED:
                    continue
                route, nth = tactics.moves[move], nth if alpha > -PROVED else 0
                value = self._search.value(
                    tactics.mover, tactics.drawn, route, depth, alpha, BEYOND, nth
                )
                found[move] = value
                if value > -PROVED:
                    leaders[landing] = max(value, leaders.get(landing, value))
        except Spent:
            if len(leaders) < self._top:  # Guesses from two depths cannot be compared.
                found = {move: value for move, value in found.items() if abs(value) > PROVED}
            raise
        finally:
            self._values |= found
            self._order.sort(key=lambda m: (-self._proof(m), -found.get(m, -BEYOND)))

    def _leading(self, width: int, per_landing: int) -> list[str]:
        moves, landings = [], Counter[Point]()
        for move in self._order:
            landings[self._landing(move)] += 1
            if not self._proof(move) and landings[self._landing(move)] <= per_landing:
                moves.append(move)
        return moves[:width]

    def _checked_best(self) -> list[str]:
        """The search tries only likely attacks, so it can miss a goal that a move allows."""
        while True:
            landings: dict[Point, str] = {}
            for move in self._order:
                landings.setdefault(self._landing(move), move)
            best = list(landings.values())[: self._top]
            allowed = {move: self._tactics.allows(move) for move in best}
            missed = {m: n - GOAL for m, n in allowed.items() if n and self._values[m] != n - GOAL}
            if not missed:
                return sorted(best, key=lambda move: -self._values[move])
            self._values |= missed
            self._order.sort(key=lambda move: -self._proof(move))

    def _proof(self, move: str) -> int:
        value = self._values.get(move, 0)
        return value if abs(value) > PROVED else 0

    def _landing(self, move: str) -> Point:
        """Goals into one gate are one idea."""
        rest = self._tactics.moves[move][0]
        return -1 if GATES.get(rest) == "home" else -2 if rest in GATES else rest

    def _line(self, move: str) -> Iterator[str]:
        """Up to a goal, if one comes."""
        position = self._tactics.position
        while True:
            yield move
            played = position.play(directions_in(move))
            if played.goal:
                return
            position = played.after
            tactics = Tactics(position)
            known = self._search.best_known(tactics.mover, tactics.drawn, position.ball)
            move = min(tactics.goals or tactics.forcing or [known[2]], key=len)
