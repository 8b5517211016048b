"""Where the dice come from, and the referee's way through a chain of throws."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import English, listed
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.throws import D2, Die, Faces, Result, Throw


class Dice:
    """Rolled by the program, which spends no re-roll."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def face(self, die: Die, purpose: str) -> int:
        return self._random.randint(1, len(die.values))

    def wants_reroll(self, purpose: str) -> bool:
        return False

    def finish(self) -> None:
        """Refuse any dice that are left over."""


class GivenDice(Dice):
    """Faces in their order, with `r` for a re-roll, as in `1 r 5`."""

    def __init__(self, text: str) -> None:
        self._left = re.findall(r"[^\s,;r]+|r", plain(text).lower())
        self._purposes: list[str] = []  # Of the dice that were used.

    def face(self, die: Die, purpose: str) -> int:
        self._refuse_a_reroll()
        self._purposes.append(purpose)
        which = f"Die {len(self._purposes)}, the {die.name} for the {purpose},"
        if not self._left:
            cause = f"{which} is missing."
            raise Fault("too-few-dice", cause, English("Add it to {@dice}, or use {@ask}."))
        given = self._left.pop(0)
        if given not in map(str, range(1, len(die.values) + 1)):
            advice = f"It shows 1 to {len(die.values)}. Put a space between dice."
            raise Fault("bad-die", f"{which} cannot be {quoted(given)}.", advice)
        return int(given)

    def wants_reroll(self, purpose: str) -> bool:
        wanted = self._left[:1] == ["r"]
        if wanted:
            self._left.pop(0)
        return wanted

    def finish(self) -> None:
        self._refuse_a_reroll()
        if self._left:
            rest, used = quoted(" ".join(self._left)), listed(dict.fromkeys(self._purposes))
            cause = f"From die {len(self._purposes) + 1} on, {rest} is left over."
            advice = f"The action ended after the {used}. Check the order."
            raise Fault("unused-dice", cause, advice)

    def _refuse_a_reroll(self) -> None:
        if self._left[:1] == ["r"]:
            cause = f"The r before die {len(self._purposes) + 1} re-rolls nothing."
            advice = "An r follows a failed agility roll. Shoot needs none, and no roll is"
            raise Fault("bad-reroll", cause, f"{advice} re-rolled twice.")


class Roll(NamedTuple):
    name: str
    words: str
    faces: Faces
    path: list[Square]


_OnStep = Callable[[Roll], None]


def resolve(throw: Throw | Result, dice: Dice, on_step: _OnStep = lambda step: None) -> Result:
    while isinstance(throw, Throw):
        purpose = throw.name.lower()
        values = _throw(throw, throw.name, purpose, dice, on_step)
        failed = throw.roll and not throw.roll.succeeds(values[0])
        if failed and (throw.has_skill or dice.wants_reroll(purpose)):
            name = "Shoot" if throw.has_skill else "Re-roll"
            values = _throw(throw, name, f"{purpose}'s re-roll", dice, on_step)
        throw = throw.then(values)
    dice.finish()
    return throw


def _throw(throw: Throw, name: str, purpose: str, dice: Dice, on_step: _OnStep) -> Faces:
    faces = tuple(dice.face(die, purpose) for die in throw.dice)
    values = tuple(die.values[face - 1] for die, face in zip(throw.dice, faces, strict=True))
    halved = [str(face) for die, face in zip(throw.dice, faces, strict=True) if die is D2]
    note = f" Distance dice: {' '.join(halved)} (4 or more counts 2)." if halved else ""
    on_step(Roll(name, throw.explain(values) + note, faces, throw.path(values)))
    return values
