"""The two sides, the score and the house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Final, Literal, NamedTuple, cast

from xrsoccer_paper.base.messages import Message, listed

Side = Literal["home", "away"]
SIDES: Final[tuple[Side, Side]] = ("home", "away")
OPPONENT: Final[dict[Side, Side]] = {"home": "away", "away": "home"}
# Home faces north and has the east on the right; Away has it all the other way round.
FACING: Final[dict[Side, int]] = {"home": 1, "away": -1}

PARTS_OF_A_MOVE = 3
MOST_GOALS = 11  # Eleven lines lead into a gate, and each goal uses one.

# The house rules that were given, by their fields of `Rules`.
RuleOptions = Mapping[str, Any]


class Score(NamedTuple):
    home: int = 0
    away: int = 0

    def of(self, side: Side) -> int:
        return self.home if side == "home" else self.away

    def with_goal(self, side: Side) -> "Score":
        if side == "home":
            return Score(self.home + 1, self.away)
        return Score(self.home, self.away + 1)

    def __str__(self) -> str:
        return f"{self.home}:{self.away}"


class HouseRule(NamedTuple):
    """All that options, tags, forms and words need to know of a field of `Rules`."""

    name: str
    default: int | str
    choices: Sequence[Any]
    example: int | str
    summary: str

    @property
    def tag(self) -> str:
        return self.name.title().replace("_", "")

    @property
    def choices_in_words(self) -> str:
        if isinstance(self.choices, range):
            return f"a number from {self.choices[0]} to {self.choices[-1]}"
        return str(listed(self.choices, "or"))


def _house_rule(*, default: Any, choices: Sequence[Any], example: int | str, summary: str) -> Any:
    """A field of `Rules` that carries the rest of its `HouseRule`."""
    about = {"choices": choices, "example": example, "summary": summary}
    return field(default=default, metadata=about)


@dataclass(frozen=True)
class Rules:
    """The house rules of a game.

    `goals` is the number of goals that win. With `after_carry="continue"` the mover draws the
    remaining lines after a carry. With `third_part_carry="next"` a carry after the third line is
    made for the other player.
    """

    goals: int = _house_rule(
        default=MOST_GOALS,
        choices=range(1, MOST_GOALS + 1),
        example=3,
        summary="the goals that win",
    )
    after_carry: Literal["pass", "continue"] = _house_rule(
        default="pass",
        choices=("pass", "continue"),
        example="continue",
        summary="whether a carry ends the move",
    )
    third_part_carry: Literal["mover", "next"] = _house_rule(
        default="mover",
        choices=("mover", "next"),
        example="next",
        summary="whose carry it is after a third line",
    )

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES:
            value = getattr(self, rule.name)
            if type(value) is not type(rule.default) or value not in rule.choices:
                raise ValueError(f"{rule.name} is {rule.choices_in_words}, not {value!r}")


HOUSE_RULES: Final = [
    HouseRule(rule.name, cast(Any, rule.default), **rule.metadata) for rule in fields(Rules)
]


def unusual(rules: Rules) -> dict[str, Any]:
    """The house rules that differ from their defaults."""
    values = ((rule, getattr(rules, rule.name)) for rule in HOUSE_RULES)
    return {rule.name: value for rule, value in values if value != rule.default}


def side_name(side: Side) -> Message:
    return Message(f"player.{side}")
