"""A game record: a game with its tags, titles, comments and variations."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import OPPONENT, Rules, Side, side_name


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
        self.states_all_rules = True  # When written. Otherwise only those that have a tag.

    @classmethod
    def new(cls, rules: Rules) -> "Record":
        return cls(Game(Position(rules)))

    @property
    def position(self) -> Position:
        return self.game.position

    def given_name(self, side: Side) -> str:
        return self.tags.get(side.title(), "").strip()

    def name(self, side: Side) -> Text:
        """`Ada`, or `Home`: short, and safe to show."""
        own, other = (clipped(self.given_name(s), 24) for s in (side, OPPONENT[side]))
        return side_name(side) if own in ("", other, side.title()) else own

    def label(self, side: Side) -> Text:
        """`Ada (Home)`, or `Home`."""
        name, role = self.name(side), side_name(side)
        return role if name == role else Message("player.with_side", name=name, side=role)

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
