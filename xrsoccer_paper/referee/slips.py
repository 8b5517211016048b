"""The earlier slip behind a line that the referee has refused."""

from contextlib import suppress

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.advice.slips import Search
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay

_MOST_NAMED = 5


def slips_before(record: Record, refused: str, computer: Side | None) -> list[str]:
    """`refused` is the typed line from the move that failed, as on the sheet."""
    trial, number = record.branch(1), record.position.next_move
    try:
        body = read_moves(
            " ".join([*(move.digits for move in record.game.moves), "\n", refused]), record
        )
    except Fault:
        return []
    replay = Replay(trial, body, None)
    with suppress(Fault):
        replay.run()
    search = Search(trial, body, replay.starts, lambda _: None)
    untyped = {move.number for move in record.game.moves if move.player == computer}
    offers = []
    for slip in (slip for slip in search.likeliest() if slip.move not in untyped):
        if slip.move >= number:
            offers.append(f"{slip}.")
        elif slip.meant and slip.written:
            offers.append(f"{slip}. If so, type: fix {slip.move} {slip.meant}")
        else:
            offers.append(f"{slip}. If so, type undo {number - slip.move} and go on from there.")
    moves = sorted({slip.move for slip in search.wrong_digits} - {number, *untyped})[-_MOST_NAMED:]
    if moves and not offers:
        where = f"a slip in move {listed(moves, 'or')}, or a move left out"
        return [f"If this move is on your sheet, type log and look for {where}."]
    return offers
