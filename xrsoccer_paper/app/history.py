"""Changing a game's past: taking moves back, playing them again, and mending one."""

from dataclasses import dataclass
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.record import (
    Annotation,
    Comment,
    IllegalVariation,
    Record,
    Variation,
)
from xrsoccer_paper.records.replay import read_variation, read_variations_again
from xrsoccer_paper.records.writer import format_variation, text_of


@dataclass(frozen=True)
class Resignation:
    side: Side


@dataclass(frozen=True)
class TakenBack:
    digits: str
    annotations: tuple[Annotation, ...]


@dataclass(frozen=True)
class Mend:
    number: int
    old: str
    new: str
    length: int  # Of the game when it was mended, in moves.
    resigned: Side | None  # Until then. A mend that wins the game ends a resignation.


Undone = TakenBack | Resignation | Mend


class Played(NamedTuple):
    """A game without its start."""

    moves: list[str]
    resigned: Side | None = None

    @classmethod
    def of(cls, game: Game) -> "Played":
        return cls([move.digits for move in game.moves], game.resigned)

    def from_start_of(self, other: Game) -> Game:
        """Raises `IllegalMove` if the moves cannot be played from there."""
        game = Game(other.start)
        for move in self.moves:
            game.play(directions_in(move))
        if self.resigned:
            game.resign(self.resigned)
        return game


class CannotMend(Fault):
    """With the mend, move `number` would be refused."""

    def __init__(self, refusal: IllegalMove, number: int, lead: Message) -> None:
        super().__init__(refusal.code, Joined(lead, refusal.cause, Message("fix.unchanged")))
        self.suggestions = refusal.suggestions
        self.refusal = refusal
        self.move = number
        self.part = refusal.part


class History:
    """Undoes and redoes a record's moves, mends and resignation, and loses none of its text."""

    def __init__(self, record: Record) -> None:
        self.undone: list[Undone] = []  # The last is the next to be redone.
        self.mends: list[Mend] = []  # The last is the next to be undone.
        # The game before its last change, if that calls for an eraser.
        self.on_paper: Played | None = None
        self._record = record

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    @property
    def last_mend(self) -> Mend | None:
        """The mend after which nothing has been played, if there is one."""
        game = self._record.game
        if not self.mends:
            return None
        mend = self.mends[-1]
        is_last = mend.length == len(game.moves) and game.resigned in (None, mend.resigned)
        return mend if is_last else None

    def note_move(self) -> None:
        """After a move is played. What was undone becomes its variation, if it has any text."""
        record = self._record
        number = len(record.game.moves)
        following = self.undone[-1] if self.undone else None
        if isinstance(following, TakenBack) and following.digits == record.game.moves[-1].digits:
            self.undone.pop()  # That is a redo by hand.
            _annotate(record, number, following.annotations)
            self.on_paper = None
            return
        if variation := self._undone_with_text(number):
            record.annotate(number, variation)
        self._forget_undone(kept_moves=number - 1)

    def give_up_undone(self) -> None:
        """Before any other change. What was undone becomes a comment, if it has any text."""
        record = self._record
        length = len(record.game.moves)
        if variation := self._undone_with_text(length + 1):
            record.annotate(length, Comment(format_variation(variation)))
        self._forget_undone(kept_moves=length)

    def take_back(self) -> TakenBack | Resignation:
        game = self._record.game
        undone: TakenBack | Resignation
        if game.resigned:
            undone = Resignation(game.resigned)
        else:
            node = self._record.node(len(game.moves))
            undone = TakenBack(node.move.digits, node.annotations)
            self._record.clear_annotations(node.move.number)
        game.undo()
        self.undone.append(undone)
        return undone

    def undo_mend(self) -> None:
        mend = self.mends[-1]
        had_winner = self._record.position.winner is not None
        game = _with_move(self._record.game, mend.number, mend.old)
        if mend.resigned and had_winner and not game.position.winner:
            game.resign(mend.resigned)
        self._put_in_place(game, mend.number)
        self.undone.append(self.mends.pop())

    def redo(self) -> None:
        undone = self.undone[-1]
        _do_again(undone, self._record)
        self.undone.pop()
        if isinstance(undone, Mend):
            self.mends.append(undone)

    def mend(self, branch: Record) -> list[Text]:
        """Put the last move of `branch` in place of the record's own, and replay those after it.

        Returns warnings about variations that no longer fit. After a fault, nothing has changed.
        """
        record = self._record
        game = record.game
        new = branch.game.moves[-1]
        old = game.moves[new.number - 1]
        mended = _with_move(game, new.number, new.digits)
        for after in branch.annotated:
            record.annotate(after, *branch.annotations(after))
        if new.digits == old.digits:
            return []
        self.give_up_undone()
        self.mends.append(Mend(new.number, old.digits, new.digits, len(game.moves), game.resigned))
        self.on_paper = Played.of(game)
        return self._put_in_place(mended, new.number)

    def _put_in_place(self, game: Game, mended: int) -> list[Text]:
        self._record.game = game
        return read_variations_again(self._record, mended)

    def _undone_with_text(self, first: int) -> Variation | None:
        """The undone moves from move `first` on, unless nothing is written about any of them."""
        if not any(isinstance(each, TakenBack) and each.annotations for each in self.undone):
            return None
        branch = self._record.branch(first)
        unfitting = []
        for undone in reversed(self.undone):
            if not isinstance(undone, TakenBack):
                continue
            try:
                _do_again(undone, branch)
            except IllegalMove:  # It followed a mend, which has been undone too.
                unfitting += [Comment(text_of(each)) for each in undone.annotations]
        if len(branch.game.moves) < first:
            self._record.annotate(first - 1, *unfitting)
            return None
        branch.annotate(len(branch.game.moves), *unfitting)
        return Variation(branch, first)

    def _forget_undone(self, kept_moves: int) -> None:
        self.undone.clear()
        self.mends = [mend for mend in self.mends if mend.length <= kept_moves]
        self.on_paper = None


def _do_again(undone: Undone, record: Record) -> None:
    match undone:
        case Resignation(side):
            record.game.resign(side)
        case TakenBack(digits, annotations):
            move = record.game.play(directions_in(digits))
            _annotate(record, move.number, annotations)
        case Mend(number=number, new=new):
            record.game = _with_move(record.game, number, new)
            read_variations_again(record, number)


def _annotate(record: Record, number: int, annotations: tuple[Annotation, ...]) -> None:
    """A variation is read anew, since only its text outlasts the program."""
    for annotation in annotations:
        if isinstance(annotation, Variation | IllegalVariation):
            annotation, _warnings = read_variation(text_of(annotation), record, number)
        record.annotate(number, annotation)


def _with_move(game: Game, number: int, digits: str) -> Game:
    """A game of its own with another move `number`, and the directions of the later ones."""
    mended = game.before(number)
    mended.play(directions_in(digits))
    for move in game.moves[number:]:
        try:
            mended.play(move.directions)
        except IllegalMove as refusal:
            lead = Message("fix.spoils", number=move.number, move=move.digits)
            raise CannotMend(refusal, move.number, lead) from None
    if game.resigned and not mended.position.winner:
        mended.resign(game.resigned)
    return mended
