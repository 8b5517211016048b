"""A pass between two squares, or by its range alone."""

from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb import kicks, throws
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.ranges import Range, out_of_range, range_between
from xrsoccer_paper.bb.throws import ActionResult, AgilityRoll, Branch, Faces, Modifier, Throw

TO_CATCH_AN_ACCURATE_PASS = +1


class Catcher(NamedTuple):
    name: str
    square: Square | None  # None where the players have given just a range.
    agility: int
    zones: int
    modifier: int = 0
    is_opponent: bool = False

    def catch(self, *, accurate: bool) -> Throw:
        modifiers = []
        if accurate:
            modifiers.append(Modifier(TO_CATCH_AN_ACCURATE_PASS, "an accurate pass"))
        modifiers.append(throws.coach_modifier(self.modifier))
        modifiers.append(throws.zones_modifier(self.zones))
        held = f"{self.name} holds the ball."
        caught = ActionResult("caught", held, self.square, turnover=self.is_opponent)
        bounce = f"The ball bounces from {self.square or 'his square'}."
        dropped = ActionResult("dropped", bounce, self.square, may_be_undone=True)
        roll = AgilityRoll(self.agility, modifiers)
        return roll.throw(
            "Catch", self.name, success=Branch("caught", caught), failure=Branch("dropped", dropped)
        )


class Pass(NamedTuple):
    formation: Formation
    start: Square
    target: Square
    interceptor: Square | None = None
    modifier: int = 0
    catch_modifier: int = 0

    @property
    def passer(self) -> Player:
        return self.formation.must_stand_on(self.start, "kicker")

    @property
    def range(self) -> Range:
        if self.target == self.start:
            raise Fault("bad-target", f"A pass from {self.start} must go to another square.")
        band = range_between(self.start, self.target)
        if band is None:
            raise out_of_range(self.start, self.target)
        return band

    def throw(self, *, bad_kick: bool = False) -> Throw:
        """Return the first throw of the pass."""
        passer = self.passer
        band = self.range
        scatter = kicks.scatter(
            "Scatter", self.target, band, lambda end: self._landing(end, accurate=False)
        )
        if bad_kick:
            kick = scatter
        else:
            kicker = Kicker.of(passer, self.formation, self.modifier)
            on_target = self._landing(self.target, accurate=True)
            kick = kicks.kick(kicker, self.formation, band, accurate=on_target, inaccurate=scatter)
        interceptor = kicks.interceptor_on(self.interceptor, self.formation, passer.side)
        return kicks.interception(interceptor, kick)

    def __str__(self) -> str:
        return f"{self.passer} passes to {self.target}, at {self.range.name} range."

    def _landing(self, square: Square, *, accurate: bool) -> Throw | ActionResult:
        player = self.formation.standing_on(square)
        if player is None:
            result = kicks.loose_ball(square, self.formation)
            return result._replace(may_be_undone=not square.behind)
        catcher = Catcher(
            name=str(player),
            square=square,
            agility=player.agility,
            zones=self.formation.tackle_zones(player),
            modifier=self.catch_modifier,
            is_opponent=player.side != self.passer.side,
        )
        return catcher.catch(accurate=accurate)


def pass_by_range(kicker: Kicker, band: Range, mate: Catcher, *, bad_kick: bool) -> Throw:
    """Return the first throw of a pass with no squares. The coach sees where a miss comes down."""

    def land(faces: Faces) -> ActionResult:
        where = kicks.scatter_words(faces)
        words = (
            f"The ball comes down {where} of the team-mate. A player who stands there must try to"
            " catch it, and on any other square it bounces. Behind a back line it is a goal kick,"
            " and over a side line a throw-in."
        )
        return ActionResult("in-play", words, where, may_be_undone=True)

    def explain(faces: Faces) -> str:
        return f"D8 {faces[0]}: {kicks.scatter_words(faces)} from the team-mate."

    scatter = Throw("Scatter", band.scatter_dice, land, explain)
    if bad_kick:
        return scatter
    catch = mate.catch(accurate=True)
    return kicks.kick(kicker, Formation(), band, accurate=catch, inaccurate=scatter)
