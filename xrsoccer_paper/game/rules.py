"""The two sides, the score and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from xrsoccer_paper.base.messages import listed

Side = Literal["home", "away"]
SIDES: Final[tuple[Side, Side]] = ("home", "away")
OPPONENT: Final[dict[Side, Side]] = {"home": "away", "away": "home"}
# Home faces north and has the east on the right; Away has it all the other way round.
FACING: Final[dict[Side, int]] = {"home": 1, "away": -1}

PARTS_OF_A_MOVE = 3
MOST_GOALS = 11  # Eleven lines lead into a gate, and each goal uses one.
CARRY_RULES = {"after_carry": ("pass", "continue"), "third_part_carry": ("mover", "next")}

# The house rules that options set, by their fields of `Rules`.
RuleOptions = Mapping[str, Any]


class Score(NamedTuple):
    home: int = 0
    away: int = 0

    def of(self, side: Side) -> int:
        return self.home if side == "home" else self.away

    def with_goal(self, side: Side) -> "Score":
        return Score(self.home + (side == "home"), self.away + (side == "away"))

    def __str__(self) -> str:
        return f"{self.home}:{self.away}"


@dataclass(frozen=True)
class Rules:
    """The house rules of a game.

    `goals` is the number of goals that win. With `after_carry="continue"` the mover draws the
    remaining parts after a carry. With `third_part_carry="next"` a carry after the third part is
    made for the other player.
    """

    goals: int = MOST_GOALS
    after_carry: Literal["pass", "continue"] = "pass"
    third_part_carry: Literal["mover", "next"] = "mover"

    def __post_init__(self) -> None:
        if type(self.goals) is not int or not 1 <= self.goals <= MOST_GOALS:
            raise ValueError(f"goals is a whole number from 1 to {MOST_GOALS}, not {self.goals!r}")
        for rule, choices in CARRY_RULES.items():
            if (value := getattr(self, rule)) not in choices:
                raise ValueError(f"{rule} is {listed(map(repr, choices), 'or')}, not {value!r}")
