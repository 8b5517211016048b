"""Where the dice come from, and the referee's way through a chain of throws."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import English, listed
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.bb.board import Square
from xrsoccer_paper.bb.throws import D2, ActionResult, Die, Faces, Throw

# An r needs no space round it, so "1r5" is three words.
_FACE_OR_REROLL = re.compile(r"[^\s,;r]+|r")


class Dice:
    """Dice that are rolled by the program, which spends no re-roll."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def face(self, die: Die, purpose: str) -> int:
        return self._random.randint(1, len(die.values))

    def wants_reroll(self, purpose: str) -> bool:
        return False

    def finish(self) -> None:
        """Refuse any dice that are left over."""


class GivenDice(Dice):
    """Dice that the players give in their order, with `r` for a re-roll, as in `1 r 5`."""

    def __init__(self, text: str) -> None:
        self._left = _FACE_OR_REROLL.findall(plain(text).lower())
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
        if not self._reroll_is_next():
            return False
        self._left.pop(0)
        return True

    def finish(self) -> None:
        self._refuse_a_reroll()
        if self._left:
            rest = quoted(" ".join(self._left))
            used = listed(dict.fromkeys(self._purposes))
            cause = f"From die {len(self._purposes) + 1} on, {rest} is left over."
            advice = f"The action ended after the {used}. Check the order."
            raise Fault("unused-dice", cause, advice)

    def _reroll_is_next(self) -> bool:
        return bool(self._left) and self._left[0] == "r"

    def _refuse_a_reroll(self) -> None:
        if self._reroll_is_next():
            cause = f"The r before die {len(self._purposes) + 1} re-rolls nothing."
            advice = (
                "An r follows a failed agility roll. Shoot needs none, and no roll is re-rolled"
                " twice."
            )
            raise Fault("bad-reroll", cause, advice)


class ThrowReport(NamedTuple):
    """What happened in one throw."""

    name: str
    words: str
    faces: Faces  # As the dice show them.
    path: list[Square]


def resolve(
    first: Throw, dice: Dice, on_throw: Callable[[ThrowReport], None] = lambda report: None
) -> ActionResult:
    """Follow the chain to its result, and report each throw as soon as it is made."""

    def make(throw: Throw, name: str, purpose: str) -> Faces:
        """Throw the dice, and return what they count as."""
        faces = tuple(dice.face(die, purpose) for die in throw.dice)
        values = tuple(die.values[face - 1] for die, face in zip(throw.dice, faces, strict=True))
        words = throw.explain(values) + _note_on_distance_dice(throw, faces)
        on_throw(ThrowReport(name, words, faces, throw.path(values)))
        return values

    current: Throw | ActionResult = first
    while isinstance(current, Throw):
        purpose = current.name.lower()
        values = make(current, current.name, purpose)
        has_failed = current.roll is not None and not current.roll.succeeds(values[0])
        if has_failed and (current.has_skill or dice.wants_reroll(purpose)):
            name = "Shoot" if current.has_skill else "Re-roll"
            values = make(current, name, f"{purpose}'s re-roll")
        current = current.then(values)
    dice.finish()
    return current


def _note_on_distance_dice(throw: Throw, faces: Faces) -> str:
    shown = [str(face) for die, face in zip(throw.dice, faces, strict=True) if die is D2]
    if not shown:
        return ""
    return f" Distance dice: {' '.join(shown)} (4 or more counts 2)."
