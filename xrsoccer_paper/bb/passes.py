"""A pass, and the kick-off with its table."""

from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb import kicks, throws
from xrsoccer_paper.bb.board import KICK_OFF_SQUARE, Side, Square, half_of
from xrsoccer_paper.bb.kicks import Kicker, Range, out_of_range, range_between
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.throws import D6, AgilityRoll, Faces, Result, Throw, added_up

KICK_OFF_TABLE = {
    2: "Riot",
    3: "Get the Ref",
    4: "Perfect Defence",
    5: "Cheering Fans",
    6: "Bad Kick",
    7: "Weather",
    8: "Quick Snap",
    9: "Brilliant Coaching",
    10: "Blitz",
    11: "Throw a Rock",
    12: "Pitch Invasion",
}
TO_CATCH_AN_ACCURATE_PASS = +1

_BAD_KICK = 6
# These events may move or fell a player, or change a modifier.
_MAY_CHANGE_THE_PASS = (4, 7, 8, 10, 11, 12)


class Catcher(NamedTuple):
    name: str
    square: Square | None  # None where the players have given just a range.
    agility: int
    zones: int
    modifier: int = 0
    is_opponent: bool = False

    def catch(self, *, accurate: bool) -> Throw:
        modifiers = [
            (TO_CATCH_AN_ACCURATE_PASS if accurate else 0, "an accurate pass"),
            throws.coach_modifier(self.modifier),
            throws.zones_modifier(self.zones),
        ]
        held = f"{self.name} holds the ball."
        caught = Result("caught", held, self.square, turnover=self.is_opponent)
        bounce = f"The ball bounces from {self.square or 'his square'}."
        dropped = Result("dropped", bounce, self.square, may_be_undone=True)
        roll = AgilityRoll(self.agility, modifiers)
        return roll.throw("Catch", self.name, ("caught", caught), ("dropped", dropped))


class Pass(NamedTuple):
    position: Position
    start: Square
    target: Square
    interceptor: Square | None = None
    modifier: int = 0
    catch_modifier: int = 0

    @property
    def passer(self) -> Player:
        return self.position.must_stand_on(self.start, "kicker")

    @property
    def range(self) -> Range:
        if self.target == self.start:
            raise Fault("bad-target", f"A pass from {self.start} must go to another square.")
        band = range_between(self.start, self.target)
        if band is None:
            raise out_of_range(self.start, self.target)
        return band

    def throw(self, *, bad_kick: bool = False) -> Throw:
        passer, band = self.passer, self.range
        kick = kicks.scatter("Scatter", self.target, band, lambda end: self._landing(end, False))
        if not bad_kick:
            kicker = Kicker.of(passer, self.position, self.modifier)
            kick = kicks.kick(kicker, self.position, band, self._landing(self.target, True), kick)
        return kicks.interception(self.position, passer.side, self.interceptor, kick)

    def __str__(self) -> str:
        return f"{self.passer} passes to {self.target}, at {self.range.name} range."

    def check_as_kick_off(self, side: Side) -> None:
        if (self.passer.side, self.start) != (side, KICK_OFF_SQUARE[side]):
            cause = f"{side.title()} kicks off with a player of its own on {KICK_OFF_SQUARE[side]}."
            raise Fault("bad-kickoff", cause)
        mate = self.position.standing_on(self.target)
        if mate is None or mate.side != side or half_of(self.target) != side:
            cause = f"The kick-off goes to a standing team-mate in {side.title()}'s own half"
            raise Fault("bad-kickoff", f"{cause}, and there is none on {self.target}.")

    def _landing(self, square: Square, accurate: bool) -> Throw | Result:
        player = self.position.standing_on(square)
        if player is None:
            return kicks.loose_ball(square, self.position)._replace(may_be_undone=not square.behind)
        zones, is_opponent = self.position.tackle_zones(player), player.side != self.passer.side
        who = Catcher(str(player), square, player.agility, zones, self.catch_modifier, is_opponent)
        return who.catch(accurate=accurate)


def pass_by_range(kicker: Kicker, band: Range, mate: Catcher, *, bad_kick: bool) -> Throw:
    """With no squares known, the coach must see where an inaccurate pass has come down."""

    def land(faces: Faces) -> Result:
        way = kicks.scattered(faces)
        words = (
            f"The ball comes down {way} of the team-mate. A player who stands there must try to"
            " catch it, and on any other square it bounces. Behind a back line it is a goal kick,"
            " and over a side line a throw-in."
        )
        return Result("in-play", words, way, may_be_undone=True)

    def explain(faces: Faces) -> str:
        return f"D8 {faces[0]}: {kicks.scattered(faces)} from the team-mate."

    scatter = Throw("Scatter", band.dice, land, explain)
    if bad_kick:
        return scatter
    return kicks.kick(kicker, Position(), band, mate.catch(accurate=True), scatter)


def kick_off(side: Side, then_pass: Pass | None, how_to_pass: Callable[[bool], str]) -> Throw:
    """The roll on the kick-off table, and then the pass, if one is named.

    `how_to_pass` names the way to play the pass on its own, after Bad Kick or not.
    """
    square, passes = KICK_OFF_SQUARE[side], {}
    if then_pass:
        then_pass.check_as_kick_off(side)
        passes = {is_bad: then_pass.throw(bad_kick=is_bad) for is_bad in (False, True)}

    def explain(faces: Faces) -> str:
        effect = "Play it as in the base game, before the pass."
        if sum(faces) == _BAD_KICK:
            effect = "The pass is inaccurate."
        elif then_pass and sum(faces) in _MAY_CHANGE_THE_PASS:
            effect += (
                " If it changes anything for the pass, ignore the pass below. Play it anew, giving"
                f" the players as they then stand:\n{how_to_pass(False)}"
            )
        return f"{added_up(faces)}: {KICK_OFF_TABLE[sum(faces)]}. {effect}"

    def then(faces: Faces) -> Throw | Result:
        event, is_bad = KICK_OFF_TABLE[sum(faces)], sum(faces) == _BAD_KICK
        words = (
            f"{side.title()}'s kicker on {square} may not move, and must pass to a team-mate in "
            "his own half this turn. That is the turn's pass, and nobody may shoot. "
            f"When its time comes, play it with:\n{how_to_pass(is_bad)}"
        )
        named = Result(event.lower().replace(" ", "-"), words, square, turnover=False)
        return passes.get(is_bad, named)

    return Throw("Kick-off", (D6, D6), then, explain)
