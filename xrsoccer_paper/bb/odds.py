"""The exact odds of a shot or a pass, from the same chain of throws that the referee follows."""

from collections import Counter, defaultdict, deque
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.ranges import Range, out_of_range
from xrsoccer_paper.bb.shots import Defence, Shooter, may_shoot_after_a_pass
from xrsoccer_paper.bb.throws import Faces, Throw

_MISSES = ("goal-kick", "in-play", "out", "fumble", "intercepted")
SHOT_OUTCOMES = ("goal", "saved", *_MISSES)
PASS_OUTCOMES = ("caught", "dropped", *_MISSES)


class _End(NamedTuple):
    """As much of a result as the odds tell apart."""

    outcome: str
    turnover: bool


# The chance of each end, or of each throw that is still to be worked out.
_Chances = defaultdict[Throw | _End, Fraction]


class Odds(NamedTuple):
    aim: Square
    range: Range
    chances: dict[str, Fraction]

    @property
    def goal(self) -> Fraction:
        return self.chances["goal"]


class PassOdds(NamedTuple):
    chances: dict[str, Fraction]
    completed: Fraction  # That a team-mate catches. An opponent's catch is `caught` too.


class Solver:
    """Remembers what it has worked out, since the shots at one goal share most of their throws."""

    def __init__(self, *, reroll: bool = False) -> None:
        """With `reroll`, the coach spends a re-roll on a failed kick."""
        self.reroll = reroll
        self._solved: dict[Throw, _Chances] = {}

    def odds(self, shooter: Shooter, aim: Square) -> Odds:
        throw, band = shooter.shot_at(aim)
        return Odds(aim, band, _by_outcome(self._ends(throw), SHOT_OUTCOMES))

    def pass_odds(self, throw: Throw) -> PassOdds:
        ends = self._ends(throw)
        completed = ends.get(_End("caught", turnover=False), Fraction())
        return PassOdds(_by_outcome(ends, PASS_OUTCOMES), completed)

    def every_aim(self, shooter: Shooter) -> list[Odds]:
        """Return the odds for each square of the mouth that is in range, by column and height."""
        aims = board.mouth(shooter.defence.side)
        return [self.odds(shooter, aim) for aim in aims if shooter.range_to(aim)]

    def _ends(self, first: Throw) -> _Chances:
        """Return the chance of each end of the chain that starts with `first`."""
        equations = self._equations(first)
        _eliminate_throws(equations)
        self._solved |= equations
        return equations[first]

    def _equations(self, first: Throw) -> dict[Throw, _Chances]:
        """Return what follows `first`, and what follows each unsolved throw that it leads to."""
        equations: dict[Throw, _Chances] = {}
        waiting = deque([first])
        while waiting:
            throw = waiting.popleft()
            if throw in equations:
                continue
            chances = self._what_follows(throw)
            later_throws = [follows for follows in chances if isinstance(follows, Throw)]
            for later in later_throws:
                if later in self._solved:
                    _substitute(chances, later, self._solved[later])
                else:
                    waiting.append(later)
            equations[throw] = chances
        return equations

    def _what_follows(self, throw: Throw) -> _Chances:
        """Return the chance of each throw or end that comes straight after `throw`."""
        counts = Counter[Throw | _End]()
        for faces, weight in self._weights(throw).items():
            follows = throw.then(faces)
            if isinstance(follows, Throw):
                counts[follows] += weight
            else:
                counts[_End(follows.outcome, follows.turnover)] += weight
        total = counts.total()
        chances = {follows: Fraction(count, total) for follows, count in counts.items()}
        return defaultdict(Fraction, chances)

    def _weights(self, throw: Throw) -> dict[Faces, int]:
        """Return how often each fall of the dice is the one that counts, beside the others."""
        # Every value of a die is on equally many faces.
        falls = list(product(*(sorted(set(die.values)) for die in throw.dice)))
        roll = throw.roll
        if roll is None:
            return dict.fromkeys(falls, 1)
        is_rerolled = throw.has_skill or (self.reroll and roll.is_kick)
        if not is_rerolled:
            return dict.fromkeys(falls, 1)
        # Of all pairs of rolls, a face counts as the second after each failed first one.
        # A success also counts as the first, whatever the second would have been.
        successes = [faces for faces in falls if roll.succeeds(faces[0])]
        weights = dict.fromkeys(falls, len(falls) - len(successes))
        for faces in successes:
            weights[faces] += len(falls)
        return weights


def best(shooter: Shooter, choices: list[Odds]) -> Odds:
    """Return the first of the choices with the best chance of a goal."""
    if not choices:
        raise out_of_range(shooter.kicker.square, "the goal")
    return max(choices, key=lambda odds: odds.goal)


def odds_map(solver: Solver, shooter: Shooter, *, after_pass: bool) -> dict[Square, Odds]:
    """Return the best shot of the same kicker from every free square in range."""
    kicker = shooter.kicker
    others = shooter.other_players
    squares = {Square(column, row) for column, row in product(board.COLUMNS, board.ROWS)}
    free_squares = sorted(squares - {player.square for player in others})
    # The short form's tackle zones belong to no player, so they count on every square.
    extra_zones = kicker.zones if kicker.square is None else 0
    # The kicker's place matters to the defence only as a tackle zone on the keeper.
    defences: dict[int, Defence] = {}
    best_shots = {}
    for square in free_squares:
        player = Player(kicker.side, square)
        formation = Formation([*others, player])
        moved = kicker._replace(square=square, zones=formation.tackle_zones(player) + extra_zones)
        if after_pass and not may_shoot_after_a_pass(moved):
            continue
        keeper = formation.keeper(shooter.defence.side)
        zones_on_keeper = formation.tackle_zones(keeper) if keeper else 0
        if zones_on_keeper not in defences:
            defences[zones_on_keeper] = shooter.defence.with_formation(formation)
        from_here = Shooter(moved, defences[zones_on_keeper])
        if choices := solver.every_aim(from_here):
            best_shots[square] = best(from_here, choices)
    return best_shots


def _eliminate_throws(equations: dict[Throw, _Chances]) -> None:
    """Leave only ends in the equations, by Gauss-Jordan elimination."""
    for throw, chances in reversed(equations.items()):
        if throw in chances:
            # A rebound can lead back to itself. This is the sum of that endless series.
            again = chances.pop(throw)
            for follows in chances:
                chances[follows] /= 1 - again
        for other in equations.values():
            if throw in other:
                _substitute(other, throw, chances)


def _substitute(chances: _Chances, throw: Throw, after_throw: _Chances) -> None:
    """Replace `throw` in `chances` with what follows it."""
    chance = chances.pop(throw)
    for follows, share in after_throw.items():
        chances[follows] += chance * share


def _by_outcome(ends: _Chances, outcomes: tuple[str, ...]) -> dict[str, Fraction]:
    chances = dict.fromkeys(outcomes, Fraction())
    for end, chance in ends.items():
        assert isinstance(end, _End)
        chances[end.outcome] += chance
    return chances
