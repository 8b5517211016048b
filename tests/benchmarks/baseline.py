"""The opponents that `strong` is measured against, and games between players."""

import math
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tests.helpers import digits
from xrsoccer_paper import Rules
from xrsoccer_paper.computer import player
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import CENTRE, GATES, POINTS, coordinates
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import FACING, SIDES

RELEASE = "88f604e"
_REPOSITORY = Path(__file__).parents[2]
# Reads the moves so far, and answers with its own and the processor time that it took.
_RELEASED_STRONG = """
import sys, time
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules
for line in sys.stdin:
    seed, *moves = line.split()
    position = Position(Rules(goals=1))
    for move in moves:
        position = position.play(map(int, move)).after
    start = time.process_time()
    print(choose(position, "strong", int(seed)).move, time.process_time() - start, flush=True)
"""


def _value(point, side):
    if point in GATES:
        return 100 if GATES[point] == side else -100
    column, row = coordinates(point)
    centre_column, centre_row = coordinates(CENTRE)
    rows_gained = (row - centre_row) * FACING[side]
    return rows_gained * (1 - abs(column - centre_column) / 30)


VALUES = {side: [_value(point, side) for point in POINTS] for side in SIDES}


def baseline(position, rng):
    """Looks at its own move and the reply. Shuffling first breaks ties at random."""
    tactics = Tactics(position)
    moves = list(tactics.moves)
    rng.shuffle(moves)
    best = -math.inf
    chosen = None
    for move in moves:
        value = _after_worst_reply(tactics, move, to_beat=best)
        if value > best:
            best = value
            chosen = move
    return chosen


def _after_worst_reply(tactics, move, to_beat):
    """What a move is worth after the reply, or at least enough to show that it is no better."""
    values = VALUES[tactics.position.turn]
    drawn, ball = tactics.after(move)
    if ball in GATES:
        return values[ball]
    worst = math.inf
    for reply in tactics.other.moves(drawn, ball):
        worst = min(worst, values[reply.end])
        if worst <= to_beat:
            break
    return worst


def first_wins(first, second, seed, share=1):
    """Whether `first` wins a game to one goal, as Home if the seed is even."""
    position = Position(Rules(goals=1))
    rng = random.Random(seed)
    side = SIDES[seed % 2]
    played = []
    with patch.object(player, "STRONG", Effort(player.STRONG.guesses // share)):
        while not position.winner:
            level = first if position.turn == side else second
            if level == "baseline":
                move = baseline(position, rng)
            else:
                move = player.choose(position, level, seed, played)
            played.append(move)
            position = position.play(digits(move)).after
    return position.winner == side


def unpack_release(folder):
    call = ["git", "-C", _REPOSITORY, "archive", RELEASE, "xrsoccer_paper"]
    archive = subprocess.run(call, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


@contextmanager
def _released_strong(folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _RELEASED_STRONG], cwd=folder, **pipes) as process:

        def ask(seed, moves):
            print(seed, *moves, file=process.stdin, flush=True)
            move, seconds = process.stdout.readline().split()
            return move, float(seconds)

        yield ask


class Outcome(NamedTuple):
    """How today's `strong` did in a game against the release's."""

    won: bool
    our_seconds: list[float]  # For each move.
    their_seconds: list[float]
    megabytes: float


def against_release(folder, seed):
    position = Position(Rules(goals=1))
    side = SIDES[seed % 2]
    moves = []
    ours = []
    theirs = []
    with _released_strong(folder) as ask:
        while not position.winner:
            if position.turn == side:
                start = time.process_time()
                move = player.choose(position, "strong", seed)
                ours.append(time.process_time() - start)
            else:
                move, seconds = ask(seed, moves)
                theirs.append(seconds)
            moves.append(move)
            position = position.play(digits(move)).after
    return Outcome(position.winner == side, ours, theirs, _peak_megabytes())


def _peak_megabytes():
    status = Path("/proc/self/status").read_text()
    kibibytes = int(status.split("VmHWM:")[1].split()[0])
    return kibibytes * 1024 / 1e6
