"""A pass, and the kick-off with its table."""

from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb import kicks
from xrsoccer_paper.bb.board import KICK_OFF_SQUARE, Side, Square, half_of
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.ranges import Range, out_of_range, range_between
from xrsoccer_paper.bb.throws import D6, Faces, Result, Throw, agility_throw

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

_BAD_KICK = "Bad Kick"
_MAY_BE_UNDONE = " If a team-mate catches it in the base game's {}, there is no turnover."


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
            kick = kicks.kick(kicker, band, self._landing(self.target, True), kick)
        return kicks.interception(self.position, passer.side, self.interceptor, kick)

    def check_as_kick_off(self, side: Side) -> None:
        if (self.passer.side, self.start) != (side, KICK_OFF_SQUARE[side]):
            cause = f"{side.title()} kicks off with a player of its own on {KICK_OFF_SQUARE[side]}."
            raise Fault("bad-kickoff", cause)
        mate = self.position.standing_on(self.target)
        if mate is None or mate.side != side or half_of(self.target) != side:
            cause = f"The kick-off goes to a standing team-mate in {side.title()}'s own half"
            raise Fault("bad-kickoff", f"{cause}, and there is none on {self.target}.")

    def _landing(self, square: Square, accurate: bool) -> Throw | Result:
        catcher = self.position.standing_on(square)
        if catcher is None:
            note = _MAY_BE_UNDONE.format("bounce" if square.is_on_board else "throw-in")
            return kicks.loose_ball(square, self.position, note)
        modifiers = (
            (TO_CATCH_AN_ACCURATE_PASS * accurate, "accurate"),
            (self.catch_modifier, "modifier"),
        )
        roll = kicks.roll_of(catcher, self.position, *modifiers)
        lost = catcher.side != self.passer.side
        caught = Result("caught", f"{catcher} holds the ball.", square, turnover=lost)
        bounce = f"The ball bounces from {square}.{_MAY_BE_UNDONE.format('bounce')}"
        dropped = Result("dropped", bounce, square)
        return agility_throw("Catch", str(catcher), roll, ("caught", caught), ("dropped", dropped))


def kick_off(side: Side, then_pass: Pass | None) -> Throw:
    """The roll on the kick-off table, and then the pass, if one is named."""
    passes = {}
    if then_pass:
        then_pass.check_as_kick_off(side)
        passes = {is_bad: then_pass.throw(bad_kick=is_bad) for is_bad in (False, True)}

    def explain(faces: Faces) -> str:
        event = KICK_OFF_TABLE[sum(faces)]
        effect = "The pass is inaccurate." if event == _BAD_KICK else "Play it as in the base game."
        return f"{faces[0]} + {faces[1]} = {sum(faces)}: {event}. {effect}"

    def then(faces: Faces) -> Throw | Result:
        event, square = KICK_OFF_TABLE[sum(faces)], KICK_OFF_SQUARE[side]
        words = (
            f"{side.title()}'s kicker on {square} may not move, and must pass to a team-mate in "
            "the own half this turn. That is the turn's pass, and nobody may shoot."
        )
        named = Result(event.lower().replace(" ", "-"), words, square, turnover=False)
        return passes.get(event == _BAD_KICK, named)

    return Throw("Kick-off", (D6, D6), then, explain)
