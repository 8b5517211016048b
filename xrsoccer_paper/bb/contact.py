"""Pushes into the goal, and blocking the keeper."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.players import Player
from xrsoccer_paper.bb.throws import D6, Faces, Result, Throw

# Each injury, and the highest 2D6 that gives it.
INJURIES = {"stunned": 7, "knocked-out": 9, "badly-hurt": 10, "seriously-injured": 11, "dead": 12}
SENT_OFF_UP_TO = 2


def push(player: Player, into: Square) -> Throw:
    if player.square.steps_to(into) != 1 or not (into.is_mouth or into.is_frame):
        advice = "A push goes from the end zone to the next square at height 1, in files e to k."
        raise Fault(
            "bad-push", f"A player on {player.square} cannot be pushed into {into}.", advice
        )
    if into.is_frame:
        return _injury(f"The player stays on {player.square}", mild=None)
    reserves = Result("reserves", "The player goes to the reserves.", turnover=False)
    injury = _injury("The player leaves the board", mild=reserves)

    def breaks(faces: Faces) -> bool:
        return sum(faces) > player.armour

    def explain(faces: Faces) -> str:
        return (
            f"{_sum(faces)} against AV{player.armour}: it {'breaks' if breaks(faces) else 'holds'}."
        )

    return Throw("Armour", (D6, D6), lambda faces: injury if breaks(faces) else reserves, explain)


def block_keeper() -> Throw:
    def then(faces: Faces) -> Result:
        if faces[0] <= SENT_OFF_UP_TO:
            return Result(
                "sent-off", "The blocker is sent off. That was the turn's foul.", turnover=False
            )
        return Result("play-on", "Play on. That was the turn's foul.", turnover=False)

    def explain(faces: Faces) -> str:
        return f"D6 {faces[0]}, and the referee acts on 1 or {SENT_OFF_UP_TO}."

    return Throw("Foul", (D6,), then, explain)


def _injury(lead: str, mild: Result | None) -> Throw:
    """`mild` takes the place of being stunned."""

    def injury(faces: Faces) -> str:
        return next(name for name, highest in INJURIES.items() if sum(faces) <= highest)

    def then(faces: Faces) -> Result:
        name = injury(faces)
        if mild and name == "stunned":
            return mild
        where = lead if name == "stunned" or mild else "The push does not move the player"
        return Result(name, f"{where}: {name.replace('-', ' ')}.", turnover=False)

    return Throw("Injury", (D6, D6), then, lambda f: f"{_sum(f)}: {injury(f).replace('-', ' ')}.")


def _sum(faces: Faces) -> str:
    return f"{faces[0]} + {faces[1]} = {sum(faces)}"
