"""Where the dice come from, and the referee's way through a chain of throws."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple, Protocol

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.throws import D2, Die, Faces, Result, Throw


class Dice(Protocol):
    def face(self, die: Die, purpose: str) -> int: ...

    def wants_reroll(self, purpose: str) -> bool: ...

    def finish(self) -> None: ...


class RolledDice:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def face(self, die: Die, purpose: str) -> int:
        return self._random.randint(1, len(die.values))

    def wants_reroll(self, purpose: str) -> bool:
        return False

    def finish(self) -> None:
        pass


class GivenDice:
    """Faces in their order, with `r` for a re-roll, as in `1 r 5`."""

    def __init__(self, text: str) -> None:
        self._left = re.findall(r"[^\s,;r]+|r", plain(text).lower())
        self._used = 0
        self._purposes: list[str] = []

    def face(self, die: Die, purpose: str) -> int:
        self._used += 1
        self._purposes.append(purpose)
        which = f"Die {self._used}, the {die.name} for the {purpose},"
        if not self._left:
            raise Fault("too-few-dice", f"{which} is missing.", "Add it to --dice, or use --ask.")
        given = self._left.pop(0)
        if given == "r":
            raise self._misplaced_reroll()
        if given not in map(str, range(1, len(die.values) + 1)):
            advice = f"It shows 1 to {len(die.values)}. Put a space between dice."
            raise Fault("bad-die", f"{which} cannot be {quoted(given)}.", advice)
        return int(given)

    def wants_reroll(self, purpose: str) -> bool:
        wanted = self._left[:1] == ["r"]
        del self._left[:wanted]
        return wanted

    def finish(self) -> None:
        if self._left[:1] == ["r"]:
            self._used += 1
            raise self._misplaced_reroll()
        if self._left:
            cause = f"From die {self._used + 1} on, {quoted(' '.join(self._left))} is left over."
            used = listed(dict.fromkeys(self._purposes))
            raise Fault(
                "unused-dice", cause, f"The action ended after the {used}. Check the order."
            )

    def _misplaced_reroll(self) -> Fault:
        advice = (
            "An r follows a failed agility roll. Shoot needs none, and no roll is re-rolled twice."
        )
        return Fault("bad-reroll", f"The r before die {self._used} re-rolls nothing.", advice)


class Step(NamedTuple):
    name: str
    words: str
    faces: Faces
    path: list[Square]


def resolve(
    throw: Throw | Result, dice: Dice, on_step: Callable[[Step], None] = lambda step: None
) -> Result:
    while isinstance(throw, Throw):
        values = _throw(throw, throw.name, dice, on_step)
        failed = throw.roll and not throw.roll.succeeds(values[0])
        if failed and (throw.has_skill or dice.wants_reroll(throw.name.lower())):
            values = _throw(throw, "Shoot" if throw.has_skill else "Re-roll", dice, on_step)
        throw = throw.then(values)
    dice.finish()
    return throw


def _throw(throw: Throw, name: str, dice: Dice, on_step: Callable[[Step], None]) -> Faces:
    purpose = throw.name.lower() + "'s re-roll" * (name != throw.name)
    faces = tuple(dice.face(die, purpose) for die in throw.dice)
    values = tuple(die.values[face - 1] for die, face in zip(throw.dice, faces, strict=True))
    halved = [str(face) for die, face in zip(throw.dice, faces, strict=True) if die is D2]
    note = f" Distance dice: {' '.join(halved)} (4 or more counts 2)." if halved else ""
    on_step(Step(name, throw.explain(values) + note, faces, throw.path(values)))
    return values
