"""The level `fair`: it judges moves as `normal` does, but notices only some of them.

Like a person it has hasty games and careful ones. A steady player would not lie between its
neighbours: one that notices enough to beat `normal` now and then never loses to `easy`.
"""

from collections.abc import Sequence
from random import Random

from xrsoccer_paper.computer.analysis import shuffled
from xrsoccer_paper.computer.tactics import Tactics

_OPENING_MOVES = 2
# How many moves it notices. These were found by matches against `easy` and `normal`.
_IN_THE_OPENING = 12
_WHEN_HASTY = 2
_WHEN_CAREFUL = 150


def noticed_moves(tactics: Tactics, played: Sequence[str], rng: Random) -> list[str]:
    """The quiet moves that it thinks of. It looks on for as long as they all lose ground."""
    enough = _moves_to_notice(played)
    here = tactics.mover.worth[tactics.position.ball]
    noticed = []
    for move in shuffled(tactics.quiet, rng):
        noticed.append(move)
        if len(noticed) >= enough and any(tactics.gain(seen) >= here for seen in noticed):
            break
    return noticed


def _moves_to_notice(played: Sequence[str]) -> int:
    """The opening decides, so the number outlasts an undo or a break with no need to store it."""
    if len(played) < _OPENING_MOVES:
        return _IN_THE_OPENING
    opening = " ".join(played[:_OPENING_MOVES])
    return Random(opening).choice((_WHEN_HASTY, _WHEN_CAREFUL))
