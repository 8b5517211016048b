"""The exact odds of a shot or a pass, from the same chain of throws that the referee follows."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.kicks import Range, out_of_range
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.shots import Defence, Shooter, may_shoot_after_a_pass
from xrsoccer_paper.bb.throws import Throw

_MISSES = ("goal-kick", "in-play", "out", "fumble", "intercepted")
SHOT_OUTCOMES, PASS_OUTCOMES = ("goal", "saved", *_MISSES), ("caught", "dropped", *_MISSES)

# An outcome, and whether it is a turnover.
_End = tuple[str, bool]
# The chance of each end, or of each throw that is still to be worked out.
_Chances = defaultdict[Throw | _End, Fraction]


class Odds(NamedTuple):
    aim: Square
    range: Range
    chances: dict[str, Fraction]

    @property
    def goal(self) -> Fraction:
        return self.chances["goal"]


class Solver:
    """Remembers what it has worked out, since the shots at one goal share most of their throws."""

    def __init__(self, *, reroll: bool = False) -> None:
        """With `reroll`, the coach spends a re-roll on a failed kick."""
        self.reroll = reroll
        self._solved: dict[Throw, _Chances] = {}

    def odds(self, shooter: Shooter, aim: Square) -> Odds:
        throw, band = shooter.shot_at(aim)
        return Odds(aim, band, self._chances(throw, SHOT_OUTCOMES))

    def pass_odds(self, throw: Throw) -> tuple[dict[str, Fraction], Fraction]:
        """Also the chance that a team-mate catches, since an opponent's catch is `caught` too."""
        chances = self._chances(throw, PASS_OUTCOMES)
        return chances, self._solved[throw].get(("caught", False), Fraction())

    def every_aim(self, shooter: Shooter) -> list[Odds]:
        """By file, then height, for the squares that are in range."""
        aims = board.mouth(shooter.defence.side)
        return [self.odds(shooter, aim) for aim in aims if shooter.range_to(aim)]

    def _chances(self, throw: Throw, outcomes: tuple[str, ...]) -> dict[str, Fraction]:
        self._solve(throw)
        chances = dict.fromkeys(outcomes, Fraction())
        for end, chance in self._solved[throw].items():
            assert not isinstance(end, Throw)
            chances[end[0]] += chance
        return chances

    def _solve(self, first: Throw) -> None:
        """Gauss-Jordan elimination, which also sums the endless series of rebounds."""
        rows: dict[Throw, _Chances] = {}
        waiting = [first]
        for throw in waiting:
            if throw not in rows:
                rows[throw] = row = self._next_steps(throw)
                for known in [step for step in row if step in self._solved]:
                    assert isinstance(known, Throw)
                    _substitute(row, known, self._solved[known])
                waiting += [step for step in row if isinstance(step, Throw)]
        for throw, row in reversed(rows.items()):
            if again := row.pop(throw, None):
                for step in row:
                    row[step] /= 1 - again
            for other in rows.values():
                if throw in other:
                    _substitute(other, throw, row)
        self._solved |= rows

    def _next_steps(self, throw: Throw) -> _Chances:
        # Every value of a die is on equally many faces.
        cases = list(product(*(sorted(set(die.values)) for die in throw.dice)))
        weights = [1] * len(cases)
        roll = throw.roll
        if roll and (throw.has_skill or (self.reroll and roll.is_kick)):
            failures = sum(not roll.succeeds(face) for (face,) in cases)
            # A face counts after each failed first roll, and a success also as the first roll.
            weights = [failures + (len(cases) if roll.succeeds(f) else 0) for (f,) in cases]
        counts = Counter[Throw | _End]()
        for case, weight in zip(cases, weights, strict=True):
            step = throw.then(case)
            counts[step if isinstance(step, Throw) else (step.outcome, step.turnover)] += weight
        total = counts.total()
        return defaultdict(Fraction, {step: Fraction(n, total) for step, n in counts.items() if n})


def best(shooter: Shooter, choices: list[Odds]) -> Odds:
    """The first of those with the best chance of a goal."""
    if not choices:
        raise out_of_range(shooter.kicker.square, "the goal")
    return max(choices, key=lambda odds: odds.goal)


def odds_map(solver: Solver, shooter: Shooter, *, after_pass: bool) -> dict[Square, Odds]:
    """The best shot of the same kicker from every free square in range."""
    kicker, defence = shooter.kicker, shooter.defence
    others = shooter.other_players
    squares = {Square(*place) for place in product(board.FILES, board.RANKS)}
    extra_zones = 0 if kicker.square else kicker.zones
    # The kicker's place matters to the defence only as a tackle zone on the keeper.
    defences: dict[int, Defence] = {}
    chart = {}
    for square in sorted(squares - {player.square for player in others}):
        player = Player(kicker.side, square)
        position = Position([*others, player])
        moved = kicker._replace(square=square, zones=position.tackle_zones(player) + extra_zones)
        if after_pass and not may_shoot_after_a_pass(moved):
            continue
        keeper = position.keeper(defence.side)
        marked = position.tackle_zones(keeper) if keeper else 0
        here = Shooter(moved, defences.setdefault(marked, defence.in_position(position)))
        if choices := solver.every_aim(here):
            chart[square] = best(here, choices)
    return chart


def _substitute(row: _Chances, throw: Throw, solved: _Chances) -> None:
    chance = row.pop(throw)
    for step, share in solved.items():
        row[step] += chance * share
