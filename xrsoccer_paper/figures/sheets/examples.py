"""The few moves behind each picture of the `rules` and `strategy` sheets."""

from typing import NamedTuple

from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import explain
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import EMPTY, POINT_NAMED, STEP, Direction, Point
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


class CarryExample(NamedTuple):
    """One line that gets the ball stuck. The engine says where it goes."""

    ball: str
    mover: Side
    line: Direction
    yellow: str  # The points that were yellow before.
    corner: str  # The picture's bottom left point.


# The keys of these tables are those of the wording under each picture.
RULES = {
    "move": Example("g10", "home", "012 335", in_colour=2, corner="g9"),
    "covered": Example("g10", "home", "122 506", in_colour=1, corner="f9"),
    "yellow": Example("f10", "away", "202 524 746 171", in_colour=1, corner="e9"),
    "carry": Example("g10", "away", "603 025 247 461", in_colour=1, corner="e9"),
    "goal": Example("e16", "home", "110", in_colour=1, corner="e16"),
}
# The steps of the carry, each with a case that it decides.
CARRIES = {
    "ahead": CarryExample("c9", "home", 1, yellow="c10 e10 c11 d11", corner="b9"),
    "nearest": CarryExample("c9", "home", 1, yellow="c10 e10", corner="b9"),
    "row": CarryExample("c9", "home", 1, yellow="e10", corner="b9"),
    "side": CarryExample("e9", "home", 7, yellow="", corner="b9"),
    "middle": CarryExample("i9", "home", 0, yellow="", corner="g9"),
    "right": CarryExample("g7", "away", 4, yellow="", corner="e5"),
    "back": CarryExample(
        "c18", "home", 1, yellow="a19 b19 c19 e19 i19 j19 k19 l19 m19", corner="b17"
    ),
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


def scene_of_carry(example: CarryExample) -> Scene:
    ball = POINT_NAMED[example.ball]
    stuck = ball + STEP[example.line]
    yellow = {stuck, *(POINT_NAMED[name] for name in example.yellow.split())}
    drawn = [
        line
        for line in pitch.free_lines(EMPTY)
        if yellow.intersection(line) and set(line) != {ball, stuck}
    ]
    game = Game(Setup(drawn, ball, example.mover).proof(Rules()).position())
    game.play([example.line])
    return stretch(Record(game), 1, 1)._replace(past_matters=True, is_about_carry=True)


def loser_in(scene: Scene) -> Point | None:
    """Returns the point that came closest to getting the carried ball."""
    reason = explain(scene.moves[0].carries[0])
    return reason.runner_up if reason.nearer_behind is None else reason.nearer_behind
