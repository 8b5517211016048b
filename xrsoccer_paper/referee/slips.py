"""The earlier slip behind a line that the referee has refused."""

from contextlib import suppress

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, listed
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.advice.slips import Search
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.reports.verdict import as_typed

_MOST_NAMED = 5


def slips_before(
    record: Record, refused: str, computer: Side | None, across: bool
) -> list[Message]:
    """`refused` is the line from the move that failed, as on the sheet. Advice is as typed."""
    trial, number = record.branch(1), record.position.next_move
    played = " ".join(move.digits for move in record.game.moves)
    try:
        body = read_moves(f"{played}\n{refused}", record)
    except Fault:
        return []
    replay = Replay(trial, body, None)
    with suppress(Fault):
        replay.run()
    search = Search(trial, body, replay.starts, lambda _: None)
    untyped = {move.number for move in record.game.moves if move.player == computer}
    offers = []
    for slip in (slip for slip in search.likeliest() if slip.move not in untyped):
        player = trial.game.before(slip.move).position.turn
        meant, written = (as_typed(move, player, across) for move in (slip.meant, slip.written))
        slip = slip._replace(meant=meant, written=written)
        if slip.move >= number:
            offers.append(Message("slip.in_this_line", slip=slip.message))
        elif slip.meant and slip.written:
            offers.append(Message("slip.fix", slip=slip.message, number=slip.move, move=slip.meant))
        else:
            count = len(set(range(slip.move, number)) - untyped)  # As `undo` counts them.
            offers.append(Message("slip.undo", slip=slip.message, count=count))
    moves = sorted({slip.move for slip in search.wrong_digits} - {number, *untyped})[-_MOST_NAMED:]
    return [Message("slip.look", numbers=listed(moves, "or"))] if moves and not offers else offers
