"""The faults of a set-up for the kick-off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted
from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import LETTERS, OPPONENT, Side, Square
from xrsoccer_paper.bb.players import Formation

MOST_PLAYERS = 11
MOST_IN_A_WIDE_ZONE = 2
FEWEST_ON_THE_LINE = 3


class SetupFault(NamedTuple):
    code: str
    message: str
    squares: Sequence[Square] = ()


def setup_faults(formation: Formation, kicking: Side) -> list[SetupFault]:
    """Return every fault, with those of the kicking side first."""
    kickers = [player.square for player in formation.team(kicking)]
    faults = list(_faults_of_either_side(kicking, kickers, board.KICKING_LINE[kicking]))
    spot = board.KICK_OFF_SQUARE[kicking]
    if spot not in kickers:
        message = f"{kicking.title()} has no kicker on {spot}."
        faults.append(SetupFault("no-kicker", message, [spot]))

    defending = OPPONENT[kicking]
    defenders = [player.square for player in formation.team(defending)]
    faults += _faults_of_either_side(defending, defenders, board.DEFENDING_LINE[defending])
    if inside := sorted(board.CIRCLE.intersection(defenders)):
        message = f"{defending.title()} stands in the centre circle, on {listed(inside)}."
        faults.append(SetupFault("in-circle", message, inside))
    return faults


def _faults_of_either_side(
    side: Side, squares: list[Square], line: frozenset[Square]
) -> Iterator[SetupFault]:
    team = side.title()
    if len(squares) > MOST_PLAYERS:
        message = f"{team} has {len(squares)} players, and the most is {MOST_PLAYERS}."
        yield SetupFault("too-many-players", message)

    if strays := [square for square in squares if board.half_of(square) != side]:
        message = f"{team} stands in the opponents' half, on {listed(strays)}."
        yield SetupFault("wrong-half", message, strays)

    for zone in board.WIDE_ZONES:
        wide = [square for square in squares if square.column in zone]
        if len(wide) > MOST_IN_A_WIDE_ZONE:
            where = f"the wide zone {LETTERS[zone[0]]} to {LETTERS[zone[-1]]} ({listed(wide)})"
            message = (
                f"{team} has {len(wide)} players in {where}; the most is {MOST_IN_A_WIDE_ZONE}."
            )
            yield SetupFault("wide-zone", message, wide)

    on_the_line = len(line.intersection(squares))
    if on_the_line < FEWEST_ON_THE_LINE:
        players = counted(on_the_line, "player")
        names = " ".join(str(square) for square in sorted(line))
        message = (
            f"{team} has {players} on its centre line ({names}), and needs {FEWEST_ON_THE_LINE}."
        )
        yield SetupFault("thin-line", message, sorted(line))
