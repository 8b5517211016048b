"""The opponent that `strong` is measured against, and games between players."""

import random

from tests.helpers import digits
from xrsoccer_paper import Rules
from xrsoccer_paper.computer.player import STRONG_BUDGET, choose
from xrsoccer_paper.game.moves import options
from xrsoccer_paper.game.pitch import GATES, POINTS, coordinates
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import FACING, OPPONENT, SIDES


def _value(point, side):
    if point in GATES:
        return 100 if GATES[point] == side else -100
    file, rank = coordinates(point)
    return (rank - 9) * FACING[side] * (1 - abs(file - 6) / 30)


VALUES = {side: [_value(point, side) for point in POINTS] for side in SIDES}


def baseline(position, rng):
    """Looks at its own move and the reply. Shuffling first breaks ties at random."""
    side, rules, values = position.turn, position.rules, VALUES[position.turn]
    moves = list(options(position.free, position.ball, side, rules))
    rng.shuffle(moves)
    best, chosen = -1000, None
    for move in moves:
        worst = values[move.rest] if move.rest in GATES else 1000
        for reply in (
            ()
            if move.rest in GATES
            else options(move.lines_after(), move.rest, OPPONENT[side], rules)
        ):
            worst = min(worst, values[reply.rest])
            if worst <= best:
                break
        if worst > best:
            best, chosen = worst, move
    return chosen.digits


def first_wins(first, second, seed, budget=STRONG_BUDGET):
    """One game to one goal. The first player is Home in the even games."""
    position, rng, side = Position(Rules(goals=1)), random.Random(seed), SIDES[seed % 2]
    while not position.winner:
        player = first if position.turn == side else second
        move = (
            baseline(position, rng)
            if player == "baseline"
            else choose(position, player, seed, budget).move
        )
        position = position.play(digits(move)).after
    return position.winner == side
