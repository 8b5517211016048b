"""Leading zeros that a spreadsheet has dropped."""

from collections.abc import Sequence
from contextlib import suppress

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext


def lost_zeros(record: Record, body: Movetext, starts: Sequence[int]) -> list[str]:
    """A spreadsheet drops every leading zero, so name all such moves, and not one at each try."""
    trial, index, mended = record.branch(len(starts)), starts[-1], []
    body, moves = body.for_trials(), trial.game.moves
    while isinstance(short := body.tokens[index], Move) and _may_lack_a_zero(short):
        number = trial.position.next_move
        body.tokens[index] = Move(short.form, (0, *short.steps))
        replay = Replay(trial, body, None, index)
        with suppress(Fault):
            replay.run()
        if len(moves) >= number:
            mended.append(f"move {number} ({moves[number - 1].digits})")
        if len(moves) == number - 1 + len(replay.starts):
            break  # Every move that was tried has been played.
        index = replay.starts[-1]
    return [f"A leading zero seems to be lost from {listed(mended[1:])} too."] if mended[1:] else []


def _may_lack_a_zero(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) < PARTS_OF_A_MOVE
