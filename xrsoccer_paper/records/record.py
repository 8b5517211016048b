"""A game record: tags, titles, and a tree of moves with their marks, comments and variations.

The moves themselves are those of `Record.game`. A `Node` is one of them with its annotations,
and a `Variation` among those has nodes of its own.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import clipped_apart
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, Rules, Side, side_name
from xrsoccer_paper.records.commands import Commands, read_commands
from xrsoccer_paper.records.marks import SIGN_OF_NUMBER, is_mark

_LONGEST_NAME = 24


@dataclass(frozen=True, slots=True)
class Comment:
    text: str


@dataclass(frozen=True, slots=True)
class Mark:
    """A judgement of a move, such as `!?` or `$5`."""

    text: str

    @property
    def sign(self) -> str:
        """The mark as it is shown: `!?` for `$5`."""
        return SIGN_OF_NUMBER.get(self.text, self.text)


@dataclass(frozen=True, slots=True)
class Variation:
    """Other moves in place of move `first` and all after it."""

    record: "Record"  # The whole game as it would have gone.
    first: int

    @property
    def opening(self) -> "tuple[Annotation, ...]":
        """What is written before its first move."""
        return self.record.annotations(self.first - 1)

    @property
    def nodes(self) -> "list[Node]":
        return self.record.nodes(self.first)


@dataclass(frozen=True, slots=True)
class IllegalVariation:
    """A variation that cannot be played. It is kept as it was written, without its brackets."""

    text: str


Annotation = Comment | Mark | Variation | IllegalVariation


class Node(NamedTuple):
    """A move, and what is written after it, in the order of the record."""

    move: Report
    annotations: tuple[Annotation, ...]

    @property
    def marks(self) -> list[Mark]:
        return [each for each in self.annotations if isinstance(each, Mark)]

    @property
    def comments(self) -> list[Comment | IllegalVariation]:
        """What is shown as prose."""
        return [each for each in self.annotations if isinstance(each, Comment | IllegalVariation)]

    @property
    def variations(self) -> list[Variation]:
        return [each for each in self.annotations if isinstance(each, Variation)]

    @property
    def signs(self) -> str:
        """Its marks as they are shown after the move."""
        return "".join(mark.sign for mark in self.marks)


class Record:
    def __init__(
        self, game: Game, tags: Mapping[str, str] | None = None, titles: Iterable[str] = ()
    ) -> None:
        self.game = game
        self.tags = dict(tags or {})
        self.titles = list(titles)
        self.states_all_rules = True  # When written. Otherwise only those that have a tag.
        # By the number of the move that they follow; 0 is before the first.
        self._annotations: dict[int, list[Annotation]] = {}

    @classmethod
    def new(cls, rules: Rules) -> "Record":
        return cls(Game(Position(rules)))

    @property
    def position(self) -> Position:
        return self.game.position

    def given_name(self, side: Side) -> str:
        return self.tags.get(side.title(), "").strip()

    def short_name(self, side: Side, most: int = _LONGEST_NAME) -> str:
        """The given name, cut so that it can still be told from the opponent's."""
        return clipped_apart(self.given_name(side), [self.given_name(OPPONENT[side])], most)

    def name(self, side: Side) -> Text:
        """`Ada`, or `Home`: short, and safe to show."""
        own = self.short_name(side)
        opponents = self.short_name(OPPONENT[side])
        return side_name(side) if own in ("", opponents, side.title()) else own

    def label(self, side: Side) -> Text:
        """`Ada (Home)`, or `Home`."""
        name = self.name(side)
        role = side_name(side)
        return role if name == role else Message("player.with_side", name=name, side=role)

    @property
    def opening(self) -> tuple[Annotation, ...]:
        """What is written before the first move."""
        return self.annotations(0)

    def node(self, number: int) -> Node:
        """Move `number`, counted from 1, with its annotations."""
        return Node(self.game.moves[number - 1], self.annotations(number))

    def nodes(self, first: int = 1) -> list[Node]:
        """The main line, from move `first` on."""
        return [Node(move, self.annotations(move.number)) for move in self.game.moves[first - 1 :]]

    @property
    def annotated(self) -> list[int]:
        """The numbers of the moves that have annotations, in order. The opening is 0."""
        return sorted(self._annotations)

    def annotations(self, number: int) -> tuple[Annotation, ...]:
        """What is written after move `number`."""
        return tuple(self._annotations.get(number, ()))

    def commands(self, number: int) -> Commands:
        """What the comments on move `number` ask of the figure that ends there."""
        commands = Commands()
        for annotation in self.annotations(number):
            if isinstance(annotation, Comment):
                commands, _ = read_commands(annotation.text, commands)
        return commands

    def annotate(self, number: int, *annotations: Annotation) -> None:
        """Add them to move `number`, after those that it has."""
        if annotations:
            self._annotations.setdefault(number, []).extend(annotations)

    def clear_annotations(self, number: int) -> None:
        self._annotations.pop(number, None)

    def add_comment(self, text: str, number: int | None = None) -> None:
        """Add a comment to move `number`, by default the last. One such as `!?` is a mark."""
        if number is None:
            number = len(self.game.moves)
        if text:
            self.annotate(number, Mark(text) if is_mark(text) else Comment(text))

    def with_game(self, game: Game) -> "Record":
        """A copy that has the moves of `game`."""
        twin = Record(game, self.tags, self.titles)
        twin._annotations = {number: own.copy() for number, own in self._annotations.items()}
        return twin

    def branch(self, number: int, *moves: str) -> "Record":
        """The same players' game, with `moves` in place of move `number` and all after it."""
        other = Record(self.game.before(number), self.tags)
        for move in moves:
            other.game.play(directions_in(move))
        return other
