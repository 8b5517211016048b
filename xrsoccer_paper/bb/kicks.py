"""What passes and shots share: ranges, the interception, the kick, scatter and a loose ball."""

import math
from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb import throws
from xrsoccer_paper.bb.board import FILES, PENALTY_AREA, Side, Square
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.throws import D2, D8, WAY_NAMES, WAYS, AgilityRoll, Die, Faces, Result, Throw

TO_INTERCEPT = -2
_NEAR_THE_WAY = 2  # In squares. Generous, since the ruler on the table decides.


class Range(NamedTuple):
    name: str
    reach: int  # The most that dx² + dy² may be.
    to_kick: int
    scatter_dice: int  # The D2s for the distance of an inaccurate kick or a rebound.
    drift_steps: int
    to_save: int

    @property
    def dice(self) -> tuple[Die, ...]:
        """Of a scatter: one D8 for the direction, and the D2s for the distance."""
        return D8, *[D2] * self.scatter_dice


RANGES = {
    "quick": Range("quick", 10, +1, 1, 0, -1),
    "short": Range("short", 45, 0, 2, 1, 0),
    "long": Range("long", 104, -1, 3, 2, +1),
    "bomb": Range("bomb", 170, -2, 4, 3, +2),
}
# Near enough by the formula, but the base game's ruler just misses them.
_BEYOND_THE_RULER = ({12, 5}, {11, 7})


def range_between(start: Square, end: Square) -> Range | None:
    across, along = abs(start.file - end.file), abs(start.rank - end.rank)
    if {across, along} in _BEYOND_THE_RULER:
        return None
    return next((band for band in RANGES.values() if across**2 + along**2 <= band.reach), None)


def out_of_range(start: Square | None, target: object) -> Fault:
    cause = f"From {start}, {target} is out of range."
    return Fault("out-of-range", cause, "The longest kick goes 13 squares in a straight line.")


class Kicker(NamedTuple):
    side: Side
    square: Square | None  # None where the players have given just a range.
    agility: int
    zones: int
    shoot: bool
    modifier: int = 0

    @classmethod
    def of(cls, player: Player, position: Position, modifier: int) -> "Kicker":
        zones = position.tackle_zones(player)
        return cls(player.side, player.square, player.agility, zones, player.shoot, modifier)


def interception(position: Position, side: Side, square: Square | None, kick: Throw) -> Throw:
    """The throw that comes before `kick`, if the other coach names an interceptor."""
    if square is None:
        return kick
    player = position.must_stand_on(square, "interceptor")
    if player.side == side:
        raise Fault("bad-interceptor", f"{player} cannot intercept a team-mate's kick.")
    zones = throws.zones_modifier(position.tackle_zones(player))
    roll = AgilityRoll(player.agility, [(TO_INTERCEPT, "an interception"), zones])
    taken = Result("intercepted", f"{player} intercepts the ball.", square)
    return roll.throw("Intercept", str(player), ("intercepted", taken), ("missed", kick))


def interceptor_warning(square: Square, start: Square, target: Square) -> str | None:
    (dx, dy), (x, y) = ((s.file - start.file, s.rank - start.rank) for s in (target, square))
    # Both are times the length of the way, which keeps them whole numbers.
    along, aside = x * dx + y * dy, abs(x * dy - y * dx)
    if 0 <= along <= dx**2 + dy**2 and aside <= _NEAR_THE_WAY * math.hypot(dx, dy):
        return None
    return f"The interceptor on {square} is not near the ball's way. Check with the ruler."


def kick(
    kicker: Kicker, position: Position, band: Range, accurate: Throw | Result, inaccurate: Throw
) -> Throw:
    modifiers = [(band.to_kick, f"{band.name} range"), throws.zones_modifier(kicker.zones)]
    modifiers.append(throws.coach_modifier(kicker.modifier))
    roll = AgilityRoll(kicker.agility, modifiers, is_kick=True)
    branches = ("accurate", accurate), ("inaccurate", inaccurate)
    throw = roll.throw("Kick", "The kicker", *branches, _fumble(kicker.square, position))
    throw.has_skill = kicker.shoot
    return throw


def scatter(
    name: str, start: Square, band: Range, land: Callable[[Square], Throw | Result]
) -> Throw:
    def end(faces: Faces) -> Square:
        return start.moved(WAYS[faces[0]], sum(faces[1:]))

    def explain(faces: Faces) -> str:
        return f"D8 {faces[0]}: {scattered(faces)} from {start}, {place(end(faces))}."

    return Throw(name, band.dice, lambda f: land(end(f)), explain, lambda f: [start, end(f)])


def scattered(faces: Faces) -> str:
    return f"{counted(sum(faces[1:]), 'square')} {WAY_NAMES[faces[0]]}"


def place(square: Square) -> str:
    if square.is_frame:
        return f"to the frame at {square}"
    return f"to {square}" if square.file in FILES else str(square)


def loose_ball(square: Square, position: Position) -> Result:
    """Where a ball ends that nobody holds and that is no goal."""
    if square.behind:
        return goal_kick(square.behind, position)
    if player := position.standing_on(square):
        return _onto(player, "in-play", "The ball")
    if square.is_on_board:
        return Result("in-play", f"The ball comes down on {square} and bounces.", square)
    return Result("out", "The ball is out over the side line, and is thrown in.")


def goal_kick(side: Side, position: Position) -> Result:
    lead = f"A goal kick for {side.title()}:"
    keeper = position.keeper(side)
    if keeper and not keeper.down:
        words = f"{lead} the keeper on {keeper.square} gets the ball."
        return Result("goal-kick", words, keeper.square)
    standing = (player.square for player in position.team(side) if not player.down)
    distances = {s: min(map(s.steps_to, PENALTY_AREA[side])) for s in standing}
    nearest = tuple(s for s, distance in distances.items() if distance == min(distances.values()))
    if len(nearest) == 1:
        return Result("goal-kick", f"{lead} the player on {nearest[0]} gets the ball.", nearest[0])
    who = f"on {listed(nearest, 'or')}" if nearest else "in or nearest to the penalty area"
    words = f"{lead} the coach gives the ball to the standing player {who}."
    return Result("goal-kick", words, choices=nearest)


def _onto(player: Player, outcome: str, lead: str) -> Result:
    words = f"{lead} comes down on {player}, who must try to catch it by the base game."
    return Result(outcome, words, player.square, lands_on=player.square)


def _fumble(start: Square | None, position: Position) -> Throw:
    def then(faces: Faces) -> Result:
        if start is None:
            way = WAY_NAMES[faces[0]]
            words = (
                f"A fumble: the ball comes down one square {way} of the kicker. A player who stands"
                " there must try to catch it by the base game."
            )
            return Result("fumble", words, way)
        end = start.moved(WAYS[faces[0]])
        if player := position.standing_on(end):
            return _onto(player, "fumble", "A fumble: the ball")
        if not end.is_on_board:
            lead = "A fumble cannot score" if end.is_mouth else "A fumble"
            words = f"{lead}: the ball leaves the board, and the base game takes over."
            return Result("fumble", words)
        return Result("fumble", f"A fumble: the ball lies on {end}.", end)

    def path(faces: Faces) -> list[Square]:
        return [start, start.moved(WAYS[faces[0]])] if start else []

    return Throw("Fumble", (D8,), then, lambda f: f"D8 {f[0]}: one square {WAY_NAMES[f[0]]}.", path)
