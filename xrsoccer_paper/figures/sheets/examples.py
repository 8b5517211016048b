"""The few moves behind each picture of the `rules` and `strategy` sheets."""

from typing import NamedTuple

from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import POINT_NAMED
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record


class Example(NamedTuple):
    """Moves on an empty pitch. The engine plays them, so a picture cannot break the rules."""

    ball: str
    mover: Side
    moves: str  # The last may be one to refuse.
    in_colour: int  # How many of the last legal moves.
    corner: str  # The picture's bottom left point.


# The keys of both tables are those of the wording under each picture.
RULES = {
    "move": Example("g10", "home", "012 335", in_colour=2, corner="g9"),
    "covered": Example("g10", "home", "122 506", in_colour=1, corner="f9"),
    "yellow": Example("f10", "away", "202 524 746 171", in_colour=1, corner="e9"),
    "carry": Example("g10", "away", "603 025 247 461", in_colour=1, corner="e9"),
    "goal": Example("e16", "home", "110", in_colour=1, corner="e16"),
}
# Ideas that win games, as `tests/benchmarks/strategy.py` measures.
IDEAS = {
    "forward": Example("g8", "home", "010 565", in_colour=2, corner="e7"),
    "block": Example("g8", "home", "107 444 701 234", in_colour=2, corner="e7"),
    "middle": Example("j14", "home", "777", in_colour=1, corner="f14"),
    "wall": Example("e9", "home", "222 456 010", in_colour=1, corner="e6"),
    "danger": Example("f2", "home", "012 444", in_colour=2, corner="e1"),
    "force": Example("g15", "home", "107 444 701", in_colour=1, corner="e14"),
}


def scene_of(example: Example) -> Scene:
    setup = Setup((), POINT_NAMED[example.ball], example.mover)
    game = Game(setup.proof(Rules(goals=1)).position())
    fault = None
    try:
        for move in example.moves.split():
            game.play(directions_in(move))
    except IllegalMove as refusal:
        fault = refusal
    played = len(game.moves)
    scene = stretch(Record(game), played - example.in_colour + 1, played)
    return scene._replace(fault=fault, past_matters=True)
