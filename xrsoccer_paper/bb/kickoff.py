"""The kick-off: its table, and the pass that follows."""

from collections.abc import Callable

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import KICK_OFF_SQUARE, Side, half_of
from xrsoccer_paper.bb.passes import Pass
from xrsoccer_paper.bb.throws import D6, ActionResult, Faces, Throw, added_up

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
_BAD_KICK = 6
# These events may move or fell a player, or change a modifier.
_MAY_CHANGE_THE_PASS = (4, 7, 8, 10, 11, 12)


def check_kick_off_pass(kick: Pass, side: Side) -> None:
    """Refuse a pass that `side` may not kick off with."""
    square = KICK_OFF_SQUARE[side]
    if kick.passer.side != side or kick.start != square:
        cause = f"{side.title()} kicks off with a player of its own on {square}."
        raise Fault("bad-kickoff", cause)
    mate = kick.formation.standing_on(kick.target)
    if mate is None or mate.side != side or half_of(kick.target) != side:
        cause = (
            f"The kick-off goes to a standing team-mate in {side.title()}'s own half, and there is"
            f" none on {kick.target}."
        )
        raise Fault("bad-kickoff", cause)


def kick_off(side: Side, then_pass: Pass | None, how_to_pass: Callable[[bool], str]) -> Throw:
    """Return the roll on the kick-off table, which leads to the pass if one is named.

    `how_to_pass` is told whether the table gave Bad Kick, and says how to play the pass on its own.
    """
    if then_pass is None:
        return _table_alone(side, how_to_pass)
    check_kick_off_pass(then_pass, side)
    return _table_and_pass(then_pass, how_to_pass(False))


def _table_alone(side: Side, how_to_pass: Callable[[bool], str]) -> Throw:
    square = KICK_OFF_SQUARE[side]

    def then(faces: Faces) -> ActionResult:
        outcome = KICK_OFF_TABLE[sum(faces)].lower().replace(" ", "-")
        is_bad_kick = sum(faces) == _BAD_KICK
        words = (
            f"{side.title()}'s kicker on {square} may not move, and must pass to a team-mate in "
            "his own half this turn. That is the turn's pass, and nobody may shoot. "
            f"When its time comes, play it with:\n{how_to_pass(is_bad_kick)}"
        )
        return ActionResult(outcome, words, square, turnover=False)

    return Throw("Kick-off", (D6, D6), then, _explain_event)


def _table_and_pass(kick: Pass, how_to_pass_anew: str) -> Throw:
    usual_pass = kick.throw()
    bad_pass = kick.throw(bad_kick=True)

    def then(faces: Faces) -> Throw:
        return bad_pass if sum(faces) == _BAD_KICK else usual_pass

    def explain(faces: Faces) -> str:
        words = _explain_event(faces)
        if sum(faces) in _MAY_CHANGE_THE_PASS:
            words += (
                " If it changes anything for the pass, ignore the pass below. Play it anew, giving"
                f" the players as they then stand:\n{how_to_pass_anew}"
            )
        return words

    return Throw("Kick-off", (D6, D6), then, explain)


def _explain_event(faces: Faces) -> str:
    if sum(faces) == _BAD_KICK:
        effect = "The pass is inaccurate."
    else:
        effect = "Play it as in the base game, before the pass."
    return f"{added_up(faces)}: {KICK_OFF_TABLE[sum(faces)]}. {effect}"
