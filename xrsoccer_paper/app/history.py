"""Changing a game's past: taking moves back, playing them again, and mending one."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.record import Node, Record
from xrsoccer_paper.records.replay import read_variations_again


class Resignation(NamedTuple):
    side: Side


Undone = Node | Resignation


class History:
    """Undoes and redoes one move or resignation of a record at a time, with its annotations."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._undone: list[Undone] = []  # The last is the next to be redone.

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def forget_undone(self) -> None:
        """For when the game goes another way, so that what was undone no longer fits."""
        self._undone.clear()

    def undo(self) -> Undone:
        game = self._record.game
        undone: Undone
        if game.resigned:
            undone = Resignation(game.resigned)
        else:
            undone = self._record.node(len(game.moves))
            self._record.clear_annotations(undone.move.number)
        game.undo()
        self._undone.append(undone)
        return undone

    def redo(self) -> None:
        undone = self._undone.pop()
        if isinstance(undone, Resignation):
            self._record.game.resign(undone.side)
        else:
            self._record.game.play(undone.move.directions)
            self._record.annotate(undone.move.number, *undone.annotations)

    def mend(self, branch: Record) -> list[Text]:
        """Put the last move of `branch` in place of the record's own, and replay those after it.

        Returns warnings about variations that no longer fit. After a fault, nothing has changed.
        """
        record = self._record
        mended = branch.game
        number = len(mended.moves)
        _replay(record.game.moves[number:], mended)
        if record.game.resigned and not mended.position.winner:
            mended.resign(record.game.resigned)
        record.game = mended
        for after in branch.annotated:
            record.annotate(after, *branch.annotations(after))
        self.forget_undone()
        return list(read_variations_again(record, number))


def cannot_mend(refusal: IllegalMove, number: int, lead: Message) -> Fault:
    """The fault of a mend with which move `number` would be refused."""
    fault = Fault(refusal.code, Joined(lead, refusal.cause), Message("fix.unchanged"))
    fault.move = number
    fault.part = refusal.part
    return fault


def _replay(moves: Iterable[Report], game: Game) -> None:
    for move in moves:
        try:
            game.play(move.directions)
        except IllegalMove as refusal:
            lead = Message("fix.spoils", number=move.number, move=move.digits)
            raise cannot_mend(refusal, move.number, lead) from None
