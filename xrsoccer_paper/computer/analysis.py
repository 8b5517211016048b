"""The best moves of a position, under hints, reviews and the strong level alike."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from xrsoccer_paper.computer.evaluation import GOAL, ONE_ROW
from xrsoccer_paper.computer.search import INFINITY, PROVED, Effort, EffortSpent, Search
from xrsoccer_paper.computer.tactics import Tactics, in_play
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import ATTACKED_BY, GATES, NAMES, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT, Side

EFFORT = Effort(guesses=550_000)  # About two seconds.
MOST_IDEAS = 20
SURE_GOAL = 100  # In rows.

_MAIN_IDEAS = 3  # The main search ranks so many, however many are shown.
_WIDTHS = (400, 120, 48, *[24] * 12)  # The moves that are searched at each depth.
_MOST_PER_LANDING = 8  # So many of them may leave the ball on one point,
_LIMITED_FROM_DEPTH = 2  # from this depth on.
_GUESSED_MOVES = 5  # The moves that are shown of a line that proves nothing.


class Idea(NamedTuple):
    """A move and what it leads to. Each field holds what the key of that name holds in the JSON."""

    move: str
    ball: str
    line: list[str]
    value: float
    goal_for: Side | None
    goal_in: int | None


def seeded(seed: object, position: Position) -> Random:
    """A new generator for each move, so that an undo or a resumed game changes nothing."""
    if seed is None:
        return Random()
    moves_played = position.next_move - 1
    return Random(f"{seed} {moves_played}")


def shuffled(moves: list[str], rng: Random) -> list[str]:
    return rng.sample(moves, len(moves))


def analyse(
    position: Position, top: int = 3, effort: Effort | None = None, seed: object = None
) -> list[Idea]:
    """The first `top` of a list that does not depend on `top`. No seed is the same as 0."""
    effort = effort or EFFORT
    analysis = Analysis(in_play(position), effort, seeded(seed or 0, position), _MAIN_IDEAS)
    analysis.prefer_goal_in_three()
    ideas = [analysis.idea(move) for move in analysis.best]
    if top > _MAIN_IDEAS:
        half_the_effort = Effort(effort.guesses / 2, effort.seconds / 2)
        analysis.go_on_to_next_best(MOST_IDEAS - _MAIN_IDEAS, half_the_effort)
        ideas += [analysis.idea(move) for move in analysis.best]
    return ideas[:top]


class Analysis:
    """A finished search of all moves, or of those `among`.

    `best` holds the `top` moves, no two with the same landing, which is where the ball comes to
    rest. `Tactics` has checked each of them for the goals in one and two that it allows.
    """

    def __init__(
        self, tactics: Tactics, effort: Effort, rng: Random, top: int = 1, among: Iterable[str] = ()
    ) -> None:
        self._tactics = tactics
        self._top = top
        self._search = Search(tactics.mover, tactics.other, effort)
        moves = list(among) or list(tactics.moves)
        self._order = sorted(shuffled(moves, rng), key=len)  # The shortest goal comes first.
        self._landing = {move: _landing(tactics.moves[move].end) for move in moves}
        self._values = self._proved_by_tactics(moves)
        self._find_best()

    def go_on_to_next_best(self, top: int, effort: Effort) -> None:
        """Replace `best` by the `top` moves to other landings.

        This search is shallower than the one that passed them over, so it may put them in order,
        but not above the moves that were best.
        """
        ceiling = self._values[self.best[-1]]
        taken = {self._landing[move] for move in self.best}
        self._order = [move for move in self._order if self._landing[move] not in taken]
        self._top = top
        self._search.allow(effort)
        self._find_best()
        for move in self.best:
            self._values[move] = min(self._values[move], ceiling)

    def prefer_goal_in_three(self) -> None:
        """Look for a goal in three behind a longer proof. The search is content with any proof."""
        has_long_proof = PROVED < self._values[self.best[0]] < GOAL - 3
        if has_long_proof and (move := next(self._tactics.forcing_within(3), None)):
            self._record_proofs({move: GOAL - 3})
            self._settle_best()

    def in_rows(self, move: str) -> float:
        """The mover's lead after `move`."""
        if proof := self._proof(move):
            return SURE_GOAL if proof > 0 else -SURE_GOAL
        rows = round(self._values[move] / ONE_ROW, 1)
        return rows or 0.0  # Never -0.0.

    def idea(self, move: str) -> Idea:
        position = self._tactics.position
        goal_for = None
        goal_in = None
        length = _GUESSED_MOVES
        if proof := self._proof(move):
            goal_for = position.turn if proof > 0 else OPPONENT[position.turn]
            goal_in = GOAL - abs(proof)
            length = 2 * goal_in + 1
        return Idea(
            move=move,
            ball=NAMES[position.play(directions_in(move)).ball],
            line=list(islice(self._line(move), length)),
            value=self.in_rows(move),
            goal_for=goal_for,
            goal_in=goal_in,
        )

    def _proved_by_tactics(self, moves: list[str]) -> dict[str, int]:
        """The values of those `moves` that are goals or own goals, or that force a goal."""
        tactics = self._tactics
        values = {}
        for move in moves:
            if scorer := GATES.get(tactics.moves[move].end):
                values[move] = GOAL - 1 if scorer == tactics.mover.side else -GOAL
        can_score = GOAL - 1 in values.values()
        if self._top > 1 or not can_score:
            values |= {move: GOAL - 2 for move in tactics.forcing if move in moves}
        return values

    def _find_best(self) -> None:
        with suppress(EffortSpent):
            for depth, width in enumerate(_WIDTHS):
                self._deepen(depth, max(width, self._top * _MOST_PER_LANDING))
        self._settle_best()

    def _deepen(self, depth: int, width: int) -> None:
        """Search the leading moves that are not yet proved, and put them in their new order."""
        tactics = self._tactics
        found: dict[str, int] = {}
        # The best value so far for each landing, leaving out moves that lose.
        leaders = {self._landing[move]: GOAL for move in self._order if self._proof(move) > 0}
        try:
            for tried, move in enumerate(self._leading(depth, width)):
                landing = self._landing[move]
                to_beat = self._value_to_beat(leaders, landing)
                if depth > 0 and to_beat > PROVED:
                    continue
                value = self._search.value(
                    tactics.mover,
                    tactics.drawn,
                    tactics.moves[move],
                    depth,
                    alpha=to_beat,
                    tried=tried if to_beat > -PROVED else 0,  # With none to beat, search in full.
                )
                found[move] = value
                if value > -PROVED:
                    leaders[landing] = max(value, leaders.get(landing, value))
        except EffortSpent:
            if len(leaders) < self._top:  # Guesses from two depths cannot be compared.
                found = {move: value for move, value in found.items() if abs(value) > PROVED}
            raise
        finally:
            self._values |= found
            self._order.sort(key=lambda move: (-self._proof(move), -found.get(move, -INFINITY)))

    def _value_to_beat(self, leaders: dict[Point, int], landing: Point) -> int:
        """What a move must be worth to lead its own landing and to be among the `top`."""
        to_beat = leaders.get(landing, -INFINITY)
        if len(leaders) < self._top:
            return to_beat
        last_of_top = sorted(leaders.values(), reverse=True)[self._top - 1]
        return max(to_beat, last_of_top)

    def _leading(self, depth: int, width: int) -> list[str]:
        """The first `width` moves that are not yet proved."""
        most_per_landing = _MOST_PER_LANDING if depth >= _LIMITED_FROM_DEPTH else width
        moves = []
        seen = Counter[Point]()
        for move in self._order:
            landing = self._landing[move]
            seen[landing] += 1
            if not self._proof(move) and seen[landing] <= most_per_landing:
                moves.append(move)
        return moves[:width]

    def _settle_best(self) -> None:
        """Set `best`. The search tries only likely attacks, so `Tactics` checks its choice."""
        while missed := self._missed_goals(self._top_moves()):
            self._record_proofs(missed)
        self.best = sorted(self._top_moves(), key=lambda move: -self._values[move])

    def _top_moves(self) -> list[str]:
        first_to: dict[Point, str] = {}
        for move in self._order:
            first_to.setdefault(self._landing[move], move)
        return list(first_to.values())[: self._top]

    def _missed_goals(self, moves: list[str]) -> dict[str, int]:
        """The true values of those `moves` that allow a goal sooner than the search saw."""
        missed = {}
        for move in moves:
            goal_in = self._tactics.allows(move)
            if goal_in and self._values[move] != goal_in - GOAL:
                missed[move] = goal_in - GOAL
        return missed

    def _record_proofs(self, values: dict[str, int]) -> None:
        self._values |= values
        self._order.sort(key=lambda move: -self._proof(move))

    def _proof(self, move: str) -> int:
        """The value of a move if it is proved, and otherwise 0."""
        value = self._values.get(move, 0)
        return value if abs(value) > PROVED else 0

    def _line(self, move: str) -> Iterator[str]:
        """`move` and the best moves that follow it, up to a goal if one comes."""
        position = self._tactics.position
        while True:
            yield move
            played = position.play(directions_in(move))
            if played.goal:
                return
            position = played.after
            tactics = Tactics(position)
            if tactics.winning:
                move = min(tactics.winning, key=len)
            else:
                move = self._search.best_known(tactics.mover, tactics.drawn, position.ball).digits


def _landing(end: Point) -> Point:
    """The point that stands for `end`. All goals into one gate are one idea."""
    if scorer := GATES.get(end):
        return ATTACKED_BY[scorer][0]
    return end
