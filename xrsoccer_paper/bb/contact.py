"""Pushes into the goal, and blocking the keeper."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Player
from xrsoccer_paper.bb.throws import D6, ActionResult, Faces, Throw, added_up

# Each injury, and the sums of 2D6 that give it.
INJURIES = {
    "stunned": range(2, 8),
    "knocked-out": range(8, 10),
    "badly-hurt": range(10, 11),
    "seriously-injured": range(11, 12),
    "dead": range(12, 13),
}
SENT_OFF_UP_TO = 2
_FOUL = "That was the turn's foul."


def push(player: Player, into: Square) -> Throw:
    if player.square.steps_to(into) != 1 or not (into.is_mouth or into.is_frame):
        advice = "A push goes from the end zone to the next square at height 1, in columns e to k."
        cause = f"A player on {player.square} cannot be pushed into {into}."
        raise Fault("bad-push", cause, advice)
    if into.is_frame:
        words = f"The player stays on {player.square}: stunned."
        stunned = ActionResult("stunned", words, turnover=False)
        return _injury("The push does not move the player", if_stunned=stunned)
    reserves = ActionResult("reserves", "The player goes to the reserves.", turnover=False)
    injury = _injury("The player leaves the board", if_stunned=reserves)

    def breaks_armour(faces: Faces) -> bool:
        return sum(faces) > player.armour

    def then(faces: Faces) -> Throw | ActionResult:
        return injury if breaks_armour(faces) else reserves

    def explain(faces: Faces) -> str:
        verdict = "breaks" if breaks_armour(faces) else "holds"
        return f"{added_up(faces)} against AV{player.armour}: it {verdict}."

    return Throw("Armour", (D6, D6), then, explain)


def block_keeper() -> Throw:
    sent_off = ActionResult("sent-off", f"The blocker is sent off. {_FOUL}", turnover=False)
    play_on = ActionResult("play-on", f"Play on. {_FOUL}", turnover=False)

    def explain(faces: Faces) -> str:
        return f"D6 {faces[0]}, and the referee acts on 1 or {SENT_OFF_UP_TO}."

    def then(faces: Faces) -> ActionResult:
        return sent_off if faces[0] <= SENT_OFF_UP_TO else play_on

    return Throw("Foul", (D6,), then, explain)


def _injury(lead: str, *, if_stunned: ActionResult) -> Throw:
    """Return the injury roll. `lead` opens the words for anything worse than stunned."""
    injuries = {total: injury for injury, totals in INJURIES.items() for total in totals}

    def in_words(faces: Faces) -> str:
        return injuries[sum(faces)].replace("-", " ")

    def then(faces: Faces) -> ActionResult:
        injury = injuries[sum(faces)]
        if injury == "stunned":
            return if_stunned
        return ActionResult(injury, f"{lead}: {in_words(faces)}.", turnover=False)

    def explain(faces: Faces) -> str:
        return f"{added_up(faces)}: {in_words(faces)}."

    return Throw("Injury", (D6, D6), then, explain)
