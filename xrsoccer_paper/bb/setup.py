"""The faults of a set-up for the kick-off."""

from collections.abc import Iterator

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import counted, listed
from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import LETTERS, OPPONENT, Side, Square
from xrsoccer_paper.bb.players import Position

MOST_PLAYERS = 11
MOST_IN_A_WIDE_ZONE = 2
FEWEST_ON_THE_LINE = 3


def setup_faults(position: Position, kicking: Side) -> list[Fault]:
    return [
        Fault(code, f"{side.title()} {what}.")
        for side in (kicking, OPPONENT[kicking])
        for code, what in _faults(side, [p.square for p in position.team(side)], side == kicking)
    ]


def _faults(side: Side, squares: list[Square], kicks: bool) -> Iterator[tuple[str, str]]:
    if len(squares) > MOST_PLAYERS:
        yield "too-many-players", f"has {len(squares)} players, and the most is {MOST_PLAYERS}"
    if strays := [square for square in squares if board.half_of(square) != side]:
        yield "wrong-half", f"stands in the opponents' half, on {listed(strays)}"
    for zone in board.WIDE_ZONES:
        wide = [square for square in squares if square.file in zone]
        if len(wide) > MOST_IN_A_WIDE_ZONE:
            where = f"the wide zone {LETTERS[zone[0]]} to {LETTERS[zone[-1]]} ({listed(wide)})"
            yield (
                "wide-zone",
                f"has {len(wide)} players in {where}; the most is {MOST_IN_A_WIDE_ZONE}",
            )
    line = (board.KICKING_LINE if kicks else board.DEFENDING_LINE)[side]
    if (count := len(line.intersection(squares))) < FEWEST_ON_THE_LINE:
        where = f"its centre line ({' '.join(map(str, sorted(line)))})"
        yield (
            "thin-line",
            f"has {counted(count, 'player')} on {where}, and needs {FEWEST_ON_THE_LINE}",
        )
    if kicks and board.KICK_OFF_SQUARE[side] not in squares:
        yield "no-kicker", f"has no kicker on {board.KICK_OFF_SQUARE[side]}"
    if not kicks and (inside := sorted(board.CIRCLE.intersection(squares))):
        yield "in-circle", f"stands in the centre circle, on {listed(inside)}"
