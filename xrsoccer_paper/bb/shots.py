"""A shot: drift or scatter, the frame, rebounds and the keeper."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb import kicks, throws
from xrsoccer_paper.bb.board import OPPONENT, PENALTY_AREA, Side, Square, goal_square, own_square
from xrsoccer_paper.bb.kicks import Kicker, Range, out_of_range, range_between
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.throws import D8, WAY_NAMES, WAYS, AgilityRoll, Faces, Result, Throw

USUAL_REACH = 2
TO_SAVE_A_REBOUND = -2


class Defence:
    """All that follows the kick. Each throw is made once, so rebounds form a finite chain."""

    def __init__(
        self, position: Position, side: Side, reach: int = USUAL_REACH, modifier: int = 0
    ) -> None:
        self.position, self.side = position, side
        self._reach, self._modifier = reach, modifier
        keeper = position.keeper(side)
        is_in_end_zone = keeper and keeper.square == own_square(side, keeper.square.file, 1)
        self._keeper = keeper if keeper and is_in_end_zone and not keeper.down else None
        self.flights, self._land_once = cache(self._flights), cache(self._land)

    def describe(self) -> str:
        if self._keeper is None:
            return "No keeper stands in the end zone."
        modifier = f", {self._modifier:+} to save" if self._modifier else ""
        keeper = f"The keeper (AG{self._keeper.agility}{modifier})"
        return f"{keeper} covers {self._reach} files on each side, by a house rule."

    def in_position(self, position: Position) -> "Defence":
        return Defence(position, self.side, self._reach, self._modifier)

    def _flights(self, aim: Square, band: Range) -> tuple[Throw | Result, Throw]:
        """What follows an accurate kick, and an inaccurate one."""
        accurate = self._drift(aim, band) if band.drift_steps else self._landing(aim, band)
        return accurate, kicks.scatter("Scatter", aim, band, lambda end: self._landing(end, band))

    def _drift(self, aim: Square, band: Range) -> Throw:
        def path(faces: Faces) -> list[Square]:
            return list(accumulate((WAYS[face] for face in faces), Square.moved, initial=aim))

        def explain(faces: Faces) -> str:
            *earlier, last = (WAY_NAMES[face] for face in faces)
            ways = f"{', '.join(earlier)} then {last}" if earlier else last
            end = kicks.place(path(faces)[-1])
            return f"D8 {', '.join(map(str, faces))}: {ways} from {aim}, {end}."

        dice = (D8,) * band.drift_steps
        return Throw("Drift", dice, lambda f: self._landing(path(f)[-1], band), explain, path)

    def _landing(self, square: Square, band: Range, rebounded: bool = False) -> Throw | Result:
        """Only in the mouth does a rebound land unlike any other ball."""
        return self._land_once(square, band, rebounded and square.is_mouth)

    def _land(self, square: Square, band: Range, rebounded: bool) -> Throw | Result:
        if square.is_frame:
            return kicks.scatter("Rebound", square, band, lambda to: self._landing(to, band, True))
        if not square.is_mouth:
            return kicks.loose_ball(square, self.position)
        keeper = self._keeper
        if keeper is None:
            return self._goal(square, " No keeper stands in the end zone.")
        files_away = abs(keeper.square.file - square.file)
        if rebounded and (files_away or square.height > 1):
            return self._goal(square, " A rebound can be saved only right behind the keeper.")
        if files_away > self._reach:
            reason = f" It is beyond the keeper's reach of {self._reach} (house rule)."
            return self._goal(square, reason)
        modifiers = [
            (band.to_save, f"{band.name} range"),
            (TO_SAVE_A_REBOUND if rebounded else 0, "a rebound"),
            throws.coach_modifier(self._modifier),
            throws.zones_modifier(self.position.tackle_zones(keeper)),
        ]
        roll, at = AgilityRoll(keeper.agility, modifiers), keeper.square
        reach = "" if rebounded else ", in reach by the house rule,"
        saved = Result("saved", f"Saved: the keeper on {at} holds the ball.", at)
        branches = ("saved", saved), ("beaten", self._goal(square))
        return roll.throw("Save", f"The keeper on {at}{reach}", *branches)

    def _goal(self, square: Square, reason: str = "") -> Result:
        words = f"Goal, at {square}!{reason} {self.side.title()} kicks off."
        return Result("goal", words, square, turnover=False)


class Shooter(NamedTuple):
    """A kicker in front of a defence, before the choice of where to aim."""

    kicker: Kicker
    defence: Defence
    given_range: Range | None = None
    interceptor: Square | None = None

    @property
    def other_players(self) -> list[Player]:
        return [p for p in self.defence.position.at.values() if p.square != self.kicker.square]

    def range_to(self, aim: Square) -> Range | None:
        """A shot is measured to the foot of the file that it is aimed at."""
        if self.kicker.square is None:
            return self.given_range
        return range_between(self.kicker.square, goal_square(self.defence.side, aim.file, 1))

    def shot_at(self, aim: Square) -> tuple[Throw, Range]:
        if not aim.is_mouth:
            advice = "The mouth is files f to j, at heights 1 to 3."
            raise Fault("bad-aim", f"{aim} is not in the mouth of the goal.", advice)
        band, defence = self.range_to(aim), self.defence
        if band is None:
            raise out_of_range(self.kicker.square, aim)
        kick = kicks.kick(self.kicker, defence.position, band, *defence.flights(aim, band))
        return kicks.interception(defence.position, self.kicker.side, self.interceptor, kick), band


def check_may_shoot(kicker: Kicker, *, after_pass: bool, kickoff_turn: bool) -> None:
    if kickoff_turn:
        raise Fault("kickoff-turn", "Nobody may shoot in the kick-off turn.")
    if after_pass and not may_shoot_after_a_pass(kicker):
        cause = "After a pass, only a player inside the opponents' penalty area may shoot"
        raise Fault("after-pass", f"{cause}, and {kicker.square} is outside it.")


def may_shoot_after_a_pass(kicker: Kicker) -> bool:
    return kicker.square in PENALTY_AREA[OPPONENT[kicker.side]]
