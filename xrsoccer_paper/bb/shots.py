"""A shot: drift or scatter, the frame, rebounds and the keeper."""

from functools import cache
from itertools import product
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb import kicks, throws
from xrsoccer_paper.bb.board import (
    OPPONENT,
    PENALTY_AREA,
    Side,
    Square,
    goal_square,
    mouth,
    own_square,
)
from xrsoccer_paper.bb.kicks import Interceptor, Kicker
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.ranges import Range, out_of_range, range_between
from xrsoccer_paper.bb.throws import (
    D8,
    DIRECTION_NAMES,
    DIRECTIONS,
    ActionResult,
    AgilityRoll,
    Branch,
    Faces,
    Modifier,
    Throw,
)

USUAL_REACH = 2
TO_SAVE_A_REBOUND = -2


class Flights(NamedTuple):
    """What follows a kick that is no fumble."""

    accurate: Throw | ActionResult
    inaccurate: Throw


class Defence:
    """The goal and its keeper: all that follows the kick."""

    def __init__(
        self, formation: Formation, side: Side, reach: int = USUAL_REACH, modifier: int = 0
    ) -> None:
        self.formation = formation
        self.side = side
        self._reach = reach
        self._modifier = modifier
        self._keeper = _keeper_who_can_save(formation, side)
        # Each throw is built only once, so that endless rebounds are a loop in a finite chain.
        self.flights = cache(self._build_flights)
        self._cached_landing = cache(self._build_landing)

    def describe(self) -> str:
        if self._keeper is None:
            return "No keeper stands in the end zone."
        modifier = f", {self._modifier:+} to save" if self._modifier else ""
        keeper = f"The keeper (AG{self._keeper.agility}{modifier})"
        return f"{keeper} covers {self._reach} columns on each side, by a house rule."

    def with_formation(self, formation: Formation) -> "Defence":
        return Defence(formation, self.side, self._reach, self._modifier)

    def _build_flights(self, aim: Square, band: Range) -> Flights:
        accurate = self._drift(aim, band) if band.drift_steps else self._landing(aim, band)
        inaccurate = kicks.scatter("Scatter", aim, band, lambda end: self._landing(end, band))
        return Flights(accurate, inaccurate)

    def _drift(self, aim: Square, band: Range) -> Throw:
        def path(faces: Faces) -> list[Square]:
            squares = [aim]
            for face in faces:
                squares.append(squares[-1].moved(DIRECTIONS[face]))
            return squares

        def then(faces: Faces) -> Throw | ActionResult:
            return self._landing(path(faces)[-1], band)

        def explain(faces: Faces) -> str:
            *earlier, last = (DIRECTION_NAMES[face] for face in faces)
            directions = f"{', '.join(earlier)} then {last}" if earlier else last
            arrival = kicks.arrival_words(path(faces)[-1])
            return f"D8 {', '.join(map(str, faces))}: {directions} from {aim}, {arrival}."

        return Throw("Drift", (D8,) * band.drift_steps, then, explain, path)

    def _landing(
        self, square: Square, band: Range, *, rebounded: bool = False
    ) -> Throw | ActionResult:
        """Return what follows when the ball comes down on `square`."""
        # Only in the mouth does a rebound land unlike any other ball.
        return self._cached_landing(square, band, rebounded and square.is_mouth)

    def _build_landing(self, square: Square, band: Range, rebounded: bool) -> Throw | ActionResult:
        if square.is_frame:
            return kicks.scatter(
                "Rebound", square, band, lambda end: self._landing(end, band, rebounded=True)
            )
        if square.is_mouth:
            return self._in_the_mouth(square, band, rebounded)
        return kicks.loose_ball(square, self.formation)

    def _in_the_mouth(self, square: Square, band: Range, rebounded: bool) -> Throw | ActionResult:
        """Return the keeper's roll to save, or a goal if he gets none."""
        keeper = self._keeper
        if keeper is None:
            return self._goal(square, " No keeper stands in the end zone.")
        columns_away = abs(keeper.square.column - square.column)
        if rebounded and (columns_away > 0 or square.height > 1):
            return self._goal(square, " A rebound can be saved only right behind the keeper.")
        if columns_away > self._reach:
            reason = f" It is beyond the keeper's reach of {self._reach} (house rule)."
            return self._goal(square, reason)
        return self._save(keeper, square, band, rebounded)

    def _save(self, keeper: Player, square: Square, band: Range, rebounded: bool) -> Throw:
        who = f"The keeper on {keeper.square}"
        modifiers = [Modifier(band.to_save, f"{band.name} range")]
        if rebounded:
            modifiers.append(Modifier(TO_SAVE_A_REBOUND, "a rebound"))
        else:
            who += ", in reach by the house rule,"
        modifiers.append(throws.coach_modifier(self._modifier))
        modifiers.append(throws.zones_modifier(self.formation.tackle_zones(keeper)))
        words = f"Saved: the keeper on {keeper.square} holds the ball."
        return AgilityRoll(keeper.agility, modifiers).throw(
            "Save",
            who,
            success=Branch("saved", ActionResult("saved", words, keeper.square)),
            failure=Branch("beaten", self._goal(square)),
        )

    def _goal(self, square: Square, reason: str = "") -> ActionResult:
        words = f"Goal, at {square}!{reason} {self.side.title()} kicks off."
        return ActionResult("goal", words, square, turnover=False)


def _keeper_who_can_save(formation: Formation, side: Side) -> Player | None:
    """Return the side's keeper, if he stands in its end zone."""
    keeper = formation.keeper(side)
    if keeper is None or keeper.down:
        return None
    is_in_end_zone = keeper.square == own_square(side, keeper.square.column, 1)
    return keeper if is_in_end_zone else None


class Shooter(NamedTuple):
    """A kicker in front of a defence, before the choice of where to aim."""

    kicker: Kicker
    defence: Defence
    given_range: Range | None = None
    interceptor: Interceptor | None = None

    @property
    def interceptor_square(self) -> Square | None:
        return self.interceptor.square if self.interceptor else None

    @property
    def other_players(self) -> list[Player]:
        players = self.defence.formation.at.values()
        return [player for player in players if player.square != self.kicker.square]

    def range_to(self, aim: Square) -> Range | None:
        """Return the shot's range, which is measured to height 1 of the column aimed at."""
        if self.kicker.square is None:
            return self.given_range
        return range_between(self.kicker.square, goal_square(self.defence.side, aim.column, 1))

    def shot_at(self, aim: Square) -> tuple[Throw, Range]:
        """Return the first throw of the shot, and its range."""
        if not aim.is_mouth:
            advice = "The mouth is columns f to j, at heights 1 to 3."
            raise Fault("bad-aim", f"{aim} is not in the mouth of the goal.", advice)
        band = self.range_to(aim)
        if band is None:
            raise out_of_range(self.kicker.square, aim)
        formation = self.defence.formation
        accurate, inaccurate = self.defence.flights(aim, band)
        kick = kicks.kick(self.kicker, formation, band, accurate=accurate, inaccurate=inaccurate)
        return kicks.interception(self.interceptor, kick), band


def check_may_shoot(kicker: Kicker, *, after_pass: bool, kickoff_turn: bool) -> None:
    if kickoff_turn:
        raise Fault("kickoff-turn", "Nobody may shoot in the kick-off turn.")
    if after_pass and not may_shoot_after_a_pass(kicker):
        cause = "After a pass, only a player inside the opponents' penalty area may shoot"
        raise Fault("after-pass", f"{cause}, and {kicker.square} is outside it.")


def may_shoot_after_a_pass(kicker: Kicker) -> bool:
    """A kicker with no square is taken to stand in the penalty area."""
    return kicker.square is None or kicker.square in PENALTY_AREA[OPPONENT[kicker.side]]


def fits_the_penalty_area(band: Range) -> bool:
    """Whether any shot from inside the penalty area has this range."""
    targets = [square for square in mouth("home") if square.height == 1]
    shots = product(PENALTY_AREA["home"], targets)
    return any(range_between(start, target) == band for start, target in shots)
