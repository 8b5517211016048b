"""An action as a chain of throws, each of which leads to another throw or to a result.

The rules are written once, in this form. The referee follows one path through the chain with
real dice, and the odds follow them all.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb.board import Square, SquareOffset

Faces = tuple[int, ...]


class Die(NamedTuple):
    name: str
    values: tuple[int, ...]  # What each face counts as.


D6 = Die("D6", (1, 2, 3, 4, 5, 6))
D8 = Die("D8", (1, 2, 3, 4, 5, 6, 7, 8))
D2 = Die("D6 as a D2", (1, 1, 1, 2, 2, 2))

# A D8 is a direction that is fixed to the board.
DIRECTIONS: dict[int, SquareOffset] = {
    1: (-1, 1),
    2: (0, 1),
    3: (1, 1),
    4: (-1, 0),
    5: (1, 0),
    6: (-1, -1),
    7: (0, -1),
    8: (1, -1),
}
DIRECTION_NAMES = {
    1: "north-west",
    2: "north",
    3: "north-east",
    4: "west",
    5: "east",
    6: "south-west",
    7: "south",
    8: "south-east",
}


class ActionResult(NamedTuple):
    """How an action ends."""

    outcome: str
    words: str
    ball: Square | str | None = None  # A direction, if the players' squares are not known.
    turnover: bool = True
    choices: tuple[Square, ...] = ()  # For the coach, who must then say where the ball goes.
    lands_on: Square | None = None  # The player who must try a catch, by the base game.
    may_be_undone: bool = False  # A team-mate may yet catch it, and so avoid the turnover.

    @property
    def conclusion(self) -> str:
        if self.may_be_undone:
            return f"{self.words} It is a turnover unless a team-mate then catches it."
        return f"Turnover. {self.words}" if self.turnover else self.words


@dataclass(eq=False)
class Throw:
    """Dice that are thrown together, and what follows from them.

    `then`, `explain` and `path` are each given what the dice count as.
    """

    name: str
    dice: tuple[Die, ...]
    then: Callable[[Faces], "Throw | ActionResult"]
    explain: Callable[[Faces], str]
    path: Callable[[Faces], list[Square]] = lambda faces: []  # The ball's way.
    roll: "AgilityRoll | None" = None  # Only these can be re-rolled.
    has_skill: bool = False  # A failure is re-rolled without asking.


class Branch(NamedTuple):
    """One way in which an agility roll can go."""

    verdict: str
    follows: Throw | ActionResult


class Modifier(NamedTuple):
    amount: int
    reason: str

    def __str__(self) -> str:
        sign = "plus" if self.amount > 0 else "minus"
        return f"{sign} {abs(self.amount)} for {self.reason}"


class AgilityRoll(NamedTuple):
    agility: int
    modifiers: list[Modifier]
    is_kick: bool = False

    @property
    def target(self) -> int:
        return 7 - self.agility

    def total(self, face: int) -> int:
        return face + sum(modifier.amount for modifier in self.modifiers)

    def fumbles(self, face: int) -> bool:
        if not self.is_kick or face == 6:
            return False
        return face == 1 or self.total(face) <= 1

    def succeeds(self, face: int) -> bool:
        if face in (1, 6):
            return face == 6
        return self.total(face) >= self.target and not self.fumbles(face)

    def explain(self, face: int) -> str:
        if face in (1, 6):
            return f"rolls a natural {face}"
        rolled = str(face)
        terms = [str(modifier) for modifier in self.modifiers if modifier.amount]
        if terms:
            rolled += f", {listed(terms)}, which makes {self.total(face)}"
        if self.fumbles(face):
            return f"rolls {rolled}. That is 1 or less"
        return f"rolls {rolled}. AG{self.agility} needs {self.target}"

    def throw(
        self, name: str, who: str, *, success: Branch, failure: Branch, fumble: Throw | None = None
    ) -> Throw:
        """Return this roll as a throw of the chain."""

        def branch(face: int) -> Branch:
            if fumble and self.fumbles(face):
                return Branch("a fumble", fumble)
            return success if self.succeeds(face) else failure

        def then(faces: Faces) -> Throw | ActionResult:
            [face] = faces
            return branch(face).follows

        def explain(faces: Faces) -> str:
            [face] = faces
            return f"{who} {self.explain(face)}: {branch(face).verdict}."

        return Throw(name, (D6,), then, explain, roll=self)


def zones_modifier(zones: int) -> Modifier:
    reason = "a tackle zone" if zones == 1 else counted(zones, "tackle zone")
    return Modifier(-zones, reason)


def coach_modifier(amount: int) -> Modifier:
    return Modifier(amount, "weather or a skill")


def added_up(faces: Faces) -> str:
    first, second = faces
    return f"{first} + {second} = {sum(faces)}"
