"""The faults of a set-up for the kick-off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import LETTERS, OPPONENT, Side, Square
from xrsoccer_paper.bb.players import Position

MOST_PLAYERS = 11
MOST_IN_A_WIDE_ZONE = 2
FEWEST_ON_THE_LINE = 3


class SetupFault(NamedTuple):
    code: str
    message: str
    squares: Sequence[Square] = ()


def setup_faults(position: Position, kicking: Side) -> list[SetupFault]:
    return [
        fault._replace(message=f"{side.title()} {fault.message}.")
        for side in (kicking, OPPONENT[kicking])
        for fault in _faults(side, [p.square for p in position.team(side)], side == kicking)
    ]


def _faults(side: Side, squares: list[Square], kicks: bool) -> Iterator[SetupFault]:
    if len(squares) > MOST_PLAYERS:
        what = f"has {len(squares)} players, and the most is {MOST_PLAYERS}"
        yield SetupFault("too-many-players", what)
    if strays := [square for square in squares if board.half_of(square) != side]:
        what = f"stands in the opponents' half, on {listed(strays)}"
        yield SetupFault("wrong-half", what, strays)
    for zone in board.WIDE_ZONES:
        wide = [square for square in squares if square.file in zone]
        if len(wide) > MOST_IN_A_WIDE_ZONE:
            where = f"the wide zone {LETTERS[zone[0]]} to {LETTERS[zone[-1]]} ({listed(wide)})"
            what = f"has {len(wide)} players in {where}; the most is {MOST_IN_A_WIDE_ZONE}"
            yield SetupFault("wide-zone", what, wide)
    line = sorted((board.KICKING_LINE if kicks else board.DEFENDING_LINE)[side])
    if (count := len(set(line).intersection(squares))) < FEWEST_ON_THE_LINE:
        where = f"its centre line ({' '.join(map(str, line))})"
        what = f"has {counted(count, 'player')} on {where}, and needs {FEWEST_ON_THE_LINE}"
        yield SetupFault("thin-line", what, line)
    if kicks and (spot := board.KICK_OFF_SQUARE[side]) not in squares:
        yield SetupFault("no-kicker", f"has no kicker on {spot}", [spot])
    if not kicks and (inside := sorted(board.CIRCLE.intersection(squares))):
        yield SetupFault("in-circle", f"stands in the centre circle, on {listed(inside)}", inside)
