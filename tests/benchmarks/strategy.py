"""The ideas of the strategy sheet, and the worth of the first move, in seeded games to one goal."""

import math
import random
from functools import partial

from tests.benchmarks.measuring import Figure
from xrsoccer_paper.computer.analysis import Analysis
from xrsoccer_paper.computer.player import pick
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.figures.sheets.examples import IDEAS
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import CENTRE, GATES, STEP, coordinates, point_at, steps_to_score
from xrsoccer_paper.game.routes import free_of
from xrsoccer_paper.game.rules import FACING, Rules
from xrsoccer_paper.game.setup import Setup

START = Setup().proof(Rules(goals=1)).position()
EAST = 2
SMALL_EFFORT = Effort(3000)


def rows_gained(tactics, point):
    _, row = coordinates(point)
    _, ball_row = coordinates(tactics.position.ball)
    return (row - ball_row) * FACING[tactics.position.turn]


# The habits. Each gives a move a mark: the higher, the better.


def forward(tactics, move):
    """The rows gained up to the end of the last line. It does not foresee a carry."""
    return rows_gained(tactics, tactics.position.ball + sum(STEP[int(digit)] for digit in move))


def two_forward(tactics, move):
    return min(forward(tactics, move), 2)


def carry(tactics, move):
    return rows_gained(tactics, tactics.moves[move].end)


def middle(tactics, move):
    column, _ = coordinates(tactics.moves[move].end)
    centre_column, _ = coordinates(CENTRE)
    return -abs(column - centre_column)


def danger(tactics, move):
    return not tactics.other.can_score(*tactics.after(move))


def force(tactics, move):
    position = tactics.position
    return steps_to_score(position.ball, position.turn) <= 7 and move in tactics.forcing


def wall(tactics, move):
    """Lines along a row, within two columns and three rows: those behind less those ahead."""
    drawn, ball = tactics.after(move)
    column, row = coordinates(ball)
    facing = FACING[tactics.position.turn]
    lines = drawn.to_bytes(len(START.free), "little")
    mark = 0
    for ahead in (-3, -2, -1, 1, 2, 3):
        points = (point_at(column + east, row + ahead * facing) for east in range(-2, 2))
        count = sum(lines[point] >> EAST & 1 for point in points if point is not None)
        mark += count if ahead < 0 else -count
    return mark


def block(tactics, move):
    """The fewer rows the reply can gain by going forward with every line, the better."""
    drawn, ball = tactics.after(move)
    free = free_of(drawn)
    reached = {ball}
    back = (3, 4, 5) if tactics.position.turn == "home" else (7, 0, 1)
    for gained in range(3):
        reached = {p + STEP[d] for p in reached for d in back if free[p] >> d & 1}
        if not reached:
            return -gained
        if reached & GATES.keys():
            break
    return -3


def play(home, away, seed):
    """Play a game and return its winner."""
    position = START
    rng = random.Random(seed)
    players = {"home": home, "away": away}
    while not position.winner:
        move = players[position.turn](Tactics(position), rng)
        position = position.play(directions_in(move)).after
    return position.winner


def simple(habits, tactics, rng):
    """Scores if it can and avoids own goals. Each habit breaks the ties of the one before."""
    moves = tactics.goals or tactics.quiet or list(tactics.moves)
    for habit in habits:
        marks = [habit(tactics, move) for move in moves]
        best = max(marks)
        moves = [move for move, mark in zip(moves, marks, strict=True) if mark == best]
    return rng.choice(moves)


def wins(habits, others, games):
    """How many games `habits` win against `others`, with sides alternating."""
    ours = partial(simple, habits)
    theirs = partial(simple, others)
    as_home = sum(play(ours, theirs, seed) == "home" for seed in range(0, games, 2))
    as_away = sum(play(theirs, ours, seed) == "away" for seed in range(1, games, 2))
    return as_home + as_away


def normal(tactics, rng):
    return pick(tactics, "normal", rng)


def searching(tactics, rng):
    return Analysis(tactics, SMALL_EFFORT, rng).best[0]


# The habits with the idea, those without it, and the games. Only the sheet's ideas must win.
MATCHES = {
    "forward": ([forward], [two_forward], 200),
    "block": ([forward, block], [forward], 200),
    "middle": ([forward, middle], [forward], 200),
    "danger": ([danger, forward], [forward], 400),
    "wall": ([forward, wall], [forward], 400),
    "force": ([force, danger, forward], [danger, forward], 600),
    "carry": ([carry], [forward], 1000),
}


def share(what, won, games, must_win=False):
    """The margin is the widest that a 95% interval can have, which it has at an even share."""
    margin = 98 / math.sqrt(games)
    needed = round(50 + margin, 1) if must_win else None
    return Figure(what, 100 * won / games, "%", needed, detail=f"{won} of {games}, ±{margin:.1f}")


def figures():
    for idea, (habits, others, games) in MATCHES.items():
        won = wins(habits, others, games)
        yield share(f"won with the idea '{idea}'", won, games, must_win=idea in IDEAS)
    for player, games in ((normal, 800), (searching, 150)):
        won = sum(play(player, player, seed) == "home" for seed in range(games))
        yield share(f"won by the first to move, {player.__name__} against itself", won, games)
