"""What passes and shots share: the interception, the kick, scatter and a loose ball."""

import math
from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb import throws
from xrsoccer_paper.bb.board import COLUMNS, PENALTY_AREA, Side, Square
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.ranges import Range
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

TO_INTERCEPT = -2
_NEAR_THE_WAY = 2  # In squares. Generous, since the ruler on the table decides.


class Kicker(NamedTuple):
    side: Side
    square: Square | None  # None where the players have given just a range.
    agility: int
    zones: int
    shoot: bool
    modifier: int = 0

    @classmethod
    def of(cls, player: Player, formation: Formation, modifier: int) -> "Kicker":
        zones = formation.tackle_zones(player)
        return cls(player.side, player.square, player.agility, zones, player.shoot, modifier)


class Interceptor(NamedTuple):
    name: str
    square: Square | None  # None where the players have given just a range.
    agility: int
    zones: int


def interceptor_on(square: Square | None, formation: Formation, side: Side) -> Interceptor | None:
    """Return the player on `square`, if one is named, as the interceptor of a kick by `side`."""
    if square is None:
        return None
    player = formation.must_stand_on(square, "interceptor")
    if player.side == side:
        raise Fault("bad-interceptor", f"{player} cannot intercept a team-mate's kick.")
    return Interceptor(str(player), square, player.agility, formation.tackle_zones(player))


def interception(interceptor: Interceptor | None, kick: Throw) -> Throw:
    """Return the interceptor's roll, before `kick`. With no interceptor, return `kick`."""
    if interceptor is None:
        return kick
    zones = throws.zones_modifier(interceptor.zones)
    roll = AgilityRoll(interceptor.agility, [Modifier(TO_INTERCEPT, "an interception"), zones])
    words = f"{interceptor.name} intercepts the ball."
    taken = ActionResult("intercepted", words, interceptor.square)
    return roll.throw(
        "Intercept",
        interceptor.name,
        success=Branch("intercepted", taken),
        failure=Branch("missed", kick),
    )


def interceptor_warning(square: Square, start: Square, target: Square) -> str | None:
    """Return a warning if `square` is not beside the line from `start` to `target`."""
    dx = target.column - start.column
    dy = target.row - start.row
    x = square.column - start.column
    y = square.row - start.row
    # Both are multiplied by the length of the line, which keeps them whole numbers.
    along = x * dx + y * dy
    aside = abs(x * dy - y * dx)
    is_between = 0 <= along <= dx**2 + dy**2
    if is_between and aside <= _NEAR_THE_WAY * math.hypot(dx, dy):
        return None
    return f"The interceptor on {square} is not near the ball's way. Check with the ruler."


def kick(
    kicker: Kicker,
    formation: Formation,
    band: Range,
    *,
    accurate: Throw | ActionResult,
    inaccurate: Throw,
) -> Throw:
    modifiers = [
        Modifier(band.to_kick, f"{band.name} range"),
        throws.zones_modifier(kicker.zones),
        throws.coach_modifier(kicker.modifier),
    ]
    roll = AgilityRoll(kicker.agility, modifiers, is_kick=True)
    throw = roll.throw(
        "Kick",
        "The kicker",
        success=Branch("accurate", accurate),
        failure=Branch("inaccurate", inaccurate),
        fumble=_fumble(kicker.square, formation),
    )
    throw.has_skill = kicker.shoot
    return throw


def scatter(
    name: str, start: Square, band: Range, land: Callable[[Square], Throw | ActionResult]
) -> Throw:
    """Return the throw that moves the ball from `start`. `land` says what follows at its end."""

    def end(faces: Faces) -> Square:
        direction, *distances = faces
        return start.moved(DIRECTIONS[direction], sum(distances))

    def then(faces: Faces) -> Throw | ActionResult:
        return land(end(faces))

    def explain(faces: Faces) -> str:
        return f"D8 {faces[0]}: {scatter_words(faces)} from {start}, {arrival_words(end(faces))}."

    def path(faces: Faces) -> list[Square]:
        return [start, end(faces)]

    return Throw(name, band.scatter_dice, then, explain, path)


def scatter_words(faces: Faces) -> str:
    """Return words such as "3 squares north"."""
    direction, *distances = faces
    return f"{counted(sum(distances), 'square')} {DIRECTION_NAMES[direction]}"


def arrival_words(square: Square) -> str:
    """Return words such as "to h+2" or "beyond the side line"."""
    if square.is_frame:
        return f"to the frame at {square}"
    return f"to {square}" if square.column in COLUMNS else str(square)


def loose_ball(square: Square, formation: Formation) -> ActionResult:
    """Return what becomes of a ball that nobody holds and that is no goal."""
    if square.behind:
        return goal_kick(square.behind, formation)
    if player := formation.standing_on(square):
        return _lands_on(player, "in-play", "The ball")
    if square.is_on_board:
        return ActionResult("in-play", f"The ball comes down on {square} and bounces.", square)
    return ActionResult("out", "The ball is out over the side line, and is thrown in.")


def goal_kick(side: Side, formation: Formation) -> ActionResult:
    lead = f"A goal kick for {side.title()}:"
    keeper = formation.keeper(side)
    if keeper and not keeper.down:
        words = f"{lead} the keeper on {keeper.square} gets the ball."
        return ActionResult("goal-kick", words, keeper.square)
    nearest = _nearest_to_the_penalty_area(side, formation)
    if len(nearest) == 1:
        [square] = nearest
        return ActionResult("goal-kick", f"{lead} the player on {square} gets the ball.", square)
    who = f"on {listed(nearest, 'or')}" if nearest else "in or nearest to the penalty area"
    words = f"{lead} the coach gives the ball to the standing player {who}."
    return ActionResult("goal-kick", words, choices=nearest)


def _nearest_to_the_penalty_area(side: Side, formation: Formation) -> tuple[Square, ...]:
    """Return the squares of the side's standing players who are in its area, or nearest to it."""

    def distance(square: Square) -> int:
        return min(square.steps_to(inside) for inside in PENALTY_AREA[side])

    standing = [player.square for player in formation.team(side) if not player.down]
    least = min(map(distance, standing), default=0)
    return tuple(square for square in standing if distance(square) == least)


def _lands_on(player: Player, outcome: str, lead: str) -> ActionResult:
    words = f"{lead} comes down on {player}, who must try to catch it by the base game."
    return ActionResult(outcome, words, player.square, lands_on=player.square)


def _fumble(start: Square | None, formation: Formation) -> Throw:
    def then(faces: Faces) -> ActionResult:
        if start is None:
            return _fumble_towards(DIRECTION_NAMES[faces[0]])
        return _fumble_onto(start.moved(DIRECTIONS[faces[0]]), formation)

    def explain(faces: Faces) -> str:
        return f"D8 {faces[0]}: one square {DIRECTION_NAMES[faces[0]]}."

    def path(faces: Faces) -> list[Square]:
        if start is None:
            return []
        return [start, start.moved(DIRECTIONS[faces[0]])]

    return Throw("Fumble", (D8,), then, explain, path)


def _fumble_towards(direction: str) -> ActionResult:
    words = (
        f"A fumble: the ball comes down one square {direction} of the kicker. A player who stands"
        " there must try to catch it by the base game."
    )
    return ActionResult("fumble", words, direction)


def _fumble_onto(square: Square, formation: Formation) -> ActionResult:
    if player := formation.standing_on(square):
        return _lands_on(player, "fumble", "A fumble: the ball")
    if square.is_on_board:
        return ActionResult("fumble", f"A fumble: the ball lies on {square}.", square)
    lead = "A fumble cannot score" if square.is_mouth else "A fumble"
    words = f"{lead}: the ball leaves the board, and the base game takes over."
    return ActionResult("fumble", words)
