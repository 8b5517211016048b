"""A game record: a game with its tags, titles, comments and variations."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT, Rules, Side


class Comment(NamedTuple):
    text: str
    variation: "Record | None" = None  # The game as it would have gone with other moves.
    has_fault: bool = False  # It is written as a variation, but is not legal.


class Record:
    def __init__(
        self, game: Game, tags: Mapping[str, str] | None = None, titles: Iterable[str] = ()
    ) -> None:
        self.game = game
        self.tags = dict(tags or {})
        self.titles = list(titles)
        # By the number of the move that they follow; 0 is before the first.
        self.comments: dict[int, list[Comment]] = {}

    @classmethod
    def new(cls, rules: Rules) -> "Record":
        return cls(Game(Position(rules)))

    @property
    def position(self) -> Position:
        return self.game.position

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

    def add_comment(self, text: str) -> None:
        """To the last move."""
        if text:
            self.comments.setdefault(len(self.game.moves), []).append(Comment(text))

    def texts(self, number: int) -> list[str]:
        """The words of the comments on a move."""
        return [comment.text for comment in self.comments.get(number, ())]

    def with_game(self, game: Game) -> "Record":
        twin = Record(game, self.tags, self.titles)
        twin.comments = {number: comments[:] for number, comments in self.comments.items()}
        return twin

    def branch(self, number: int, *moves: str) -> "Record":
        """The same players' game, with `moves` in place of move `number` and all after it."""
        other = Record(self.game.before(number), self.tags)
        for move in moves:
            other.game.play(directions_in(move))
        return other
