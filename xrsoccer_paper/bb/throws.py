"""An action as a chain of throws, each of which leads to another throw or to a result.

The rules are written once, in this form. The referee follows one path through the chain with
real dice, and the odds follow them all.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb.board import Square

Faces = tuple[int, ...]


class Die(NamedTuple):
    name: str
    values: tuple[int, ...]  # What each face counts as.


D6 = Die("D6", (1, 2, 3, 4, 5, 6))
D8 = Die("D8", (1, 2, 3, 4, 5, 6, 7, 8))
D2 = Die("D6 as a D2", (1, 1, 1, 2, 2, 2))

# A D8 is a direction that is fixed to the board.
WAYS = dict(enumerate([(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)], 1))
WAY_NAMES = {1: "north-west", 2: "north", 3: "north-east", 4: "west", 5: "east"}
WAY_NAMES |= {6: "south-west", 7: "south", 8: "south-east"}


class Result(NamedTuple):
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
    """The functions take what the dice count as."""

    name: str
    dice: tuple[Die, ...]
    then: Callable[[Faces], "Throw | Result"]
    explain: Callable[[Faces], str]
    path: Callable[[Faces], list[Square]] = lambda faces: []  # The ball's way.
    roll: "AgilityRoll | None" = None  # Only these can be re-rolled.
    has_skill: bool = False  # A failure is re-rolled without asking.


Branch = tuple[str, Throw | Result]  # A few words, and what follows.


class AgilityRoll(NamedTuple):
    agility: int
    modifiers: list[tuple[int, str]]  # Each amount, and what it is for.
    is_kick: bool = False

    @property
    def target(self) -> int:
        return 7 - self.agility

    def total(self, face: int) -> int:
        return face + sum(amount for amount, _ in self.modifiers)

    def fumbles(self, face: int) -> bool:
        return self.is_kick and face != 6 and min(face, self.total(face)) <= 1

    def succeeds(self, face: int) -> bool:
        if face in (1, 6):
            return face == 6
        return self.total(face) >= self.target and not self.fumbles(face)

    def explain(self, face: int) -> str:
        if face in (1, 6):
            return f"rolls a natural {face}"
        terms = [
            f"{'plus' if amount > 0 else 'minus'} {abs(amount)} for {reason}"
            for amount, reason in self.modifiers
            if amount
        ]
        sum_ = f"{face}, {listed(terms)}, which makes {self.total(face)}" if terms else face
        if self.fumbles(face):
            return f"rolls {sum_}. That is 1 or less"
        return f"rolls {sum_}. AG{self.agility} needs {self.target}"

    def throw(
        self, name: str, who: str, success: Branch, failure: Branch, fumble: Throw | None = None
    ) -> Throw:
        def branch(faces: Faces) -> Branch:
            if fumble and self.fumbles(faces[0]):
                return "a fumble", fumble
            return success if self.succeeds(faces[0]) else failure

        def explain(faces: Faces) -> str:
            return f"{who} {self.explain(faces[0])}: {branch(faces)[0]}."

        return Throw(name, (D6,), lambda faces: branch(faces)[1], explain, roll=self)


def zones_modifier(zones: int) -> tuple[int, str]:
    return -zones, "a tackle zone" if zones == 1 else counted(zones, "tackle zone")


def coach_modifier(amount: int) -> tuple[int, str]:
    return amount, "weather or a skill"


def added_up(faces: Faces) -> str:
    return f"{faces[0]} + {faces[1]} = {sum(faces)}"
