"""Pushes into the goal, and blocking the keeper."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Player
from xrsoccer_paper.bb.throws import D6, Faces, Result, Throw, added_up

# Each injury, and the sums of 2D6 that give it.
INJURIES = {"stunned": range(2, 8), "knocked-out": range(8, 10), "badly-hurt": range(10, 11)}
INJURIES |= {"seriously-injured": range(11, 12), "dead": range(12, 13)}
SENT_OFF_UP_TO = 2
_FOUL = "That was the turn's foul."


def push(player: Player, into: Square) -> Throw:
    if player.square.steps_to(into) != 1 or not (into.is_mouth or into.is_frame):
        advice = "A push goes from the end zone to the next square at height 1, in files e to k."
        cause = f"A player on {player.square} cannot be pushed into {into}."
        raise Fault("bad-push", cause, advice)
    if into.is_frame:
        words = f"The player stays on {player.square}: stunned."
        stunned = Result("stunned", words, turnover=False)
        return _injury("The push does not move the player", stunned)
    reserves = Result("reserves", "The player goes to the reserves.", turnover=False)
    injury = _injury("The player leaves the board", reserves)

    def then(faces: Faces) -> Throw | Result:
        return injury if sum(faces) > player.armour else reserves

    def explain(faces: Faces) -> str:
        verdict = "breaks" if then(faces) is injury else "holds"
        return f"{added_up(faces)} against AV{player.armour}: it {verdict}."

    return Throw("Armour", (D6, D6), then, explain)


def block_keeper() -> Throw:
    sent_off = Result("sent-off", f"The blocker is sent off. {_FOUL}", turnover=False)
    play_on = Result("play-on", f"Play on. {_FOUL}", turnover=False)

    def explain(faces: Faces) -> str:
        return f"D6 {faces[0]}, and the referee acts on 1 or {SENT_OFF_UP_TO}."

    return Throw("Foul", (D6,), lambda f: sent_off if f[0] <= SENT_OFF_UP_TO else play_on, explain)


def _injury(lead: str, stunned: Result) -> Throw:
    names = {roll: name for name, rolls in INJURIES.items() for roll in rolls}

    def words(faces: Faces) -> str:
        return names[sum(faces)].replace("-", " ")

    def then(faces: Faces) -> Result:
        if sum(faces) in INJURIES["stunned"]:
            return stunned
        return Result(names[sum(faces)], f"{lead}: {words(faces)}.", turnover=False)

    return Throw("Injury", (D6, D6), then, lambda faces: f"{added_up(faces)}: {words(faces)}.")
