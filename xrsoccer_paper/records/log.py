"""A game with all that a record says about it."""

from collections.abc import Mapping

from xrsoccer_paper.base.words import clipped, counted
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT, Rules, Side


class Log:
    def __init__(self, rules: Rules, tags: Mapping[str, str] | None = None) -> None:
        self.position = Position(rules)
        self.tags = dict(tags or {})
        self.titles: list[str] = []
        # By the number of the move that they follow; 0 is before the first.
        self.comments: dict[int, list[str]] = {}

    @classmethod
    def at(cls, position: Position, tags: Mapping[str, str] | None = None) -> "Log":
        log = cls(position.rules, tags)
        log.position = position
        return log

    def given_name(self, side: Side) -> str:
        return self.tags.get(side.title(), "").strip()

    def name(self, side: Side) -> str:
        """`Ada`, or `Home`: short, and safe to show."""
        own, other = (clipped(self.given_name(s), 24) for s in (side, OPPONENT[side]))
        return own if own and own != other else side.title()

    def label(self, side: Side) -> str:
        """`Ada (Home)`, or `Home`."""
        name = self.name(side)
        return name if name == side.title() else f"{name} ({side.title()})"

    def no_such_move(self, number: int) -> str:
        played = counted(len(self.position.history), "move")
        return f"There is no move {number}: the game has {played}."

    def add_comment(self, text: str) -> None:
        """To the last move."""
        if text:
            self.comments.setdefault(len(self.position.history), []).append(text)

    def with_position(self, position: Position) -> "Log":
        twin = Log.at(position, self.tags)
        twin.titles = self.titles
        twin.comments = {number: texts[:] for number, texts in self.comments.items()}
        return twin
