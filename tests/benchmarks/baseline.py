"""The opponents that `strong` is measured against, and games between players."""

import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.helpers import digits
from xrsoccer_paper import Rules
from xrsoccer_paper.computer import player
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import GATES, POINTS, coordinates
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
    file, rank = coordinates(point)
    return (rank - 9) * FACING[side] * (1 - abs(file - 6) / 30)


VALUES = {side: [_value(point, side) for point in POINTS] for side in SIDES}


def baseline(position, rng):
    """Looks at its own move and the reply. Shuffling first breaks ties at random."""
    tactics, values = Tactics(position), VALUES[position.turn]
    moves = list(tactics.moves)
    rng.shuffle(moves)
    best, chosen = -1000, None
    for move in moves:
        drawn, ball = tactics.after(move)
        worst = values[ball] if ball in GATES else 1000
        for rest, _, _ in () if ball in GATES else tactics.other.moves(drawn, ball):
            worst = min(worst, values[rest])
            if worst <= best:
                break
        if worst > best:
            best, chosen = worst, move
    return chosen


def first_wins(first, second, seed, share=1):
    """One game to one goal. The first player is Home in the even games."""
    position, rng, side = Position(Rules(goals=1)), random.Random(seed), SIDES[seed % 2]
    with patch.object(player, "STRONG", Effort(player.STRONG.guesses // share)):
        while not position.winner:
            level = first if position.turn == side else second
            is_baseline = level == "baseline"
            move = baseline(position, rng) if is_baseline else player.choose(position, level, seed)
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


def against_release(folder, seed):
    """Whether today's `strong` wins, its time for each move, the release's, and its peak in MB."""
    position, side = Position(Rules(goals=1)), SIDES[seed % 2]
    moves, ours, theirs = [], [], []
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
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return position.winner == side, ours, theirs, peak
