"""Games to one goal, with sides alternating. They are seeded, so every run gives the same count."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from statistics import mean

from tests.benchmarks.baseline import RELEASE, against_release, first_wins, unpack_release
from tests.benchmarks.measuring import Figure, milliseconds

# The two players, the games, the share of strong's budget, and the wins that the first needs.
MATCHES = [
    ("normal", "easy", 40, 1, 30),
    ("strong", "normal", 40, 10, 30),
    ("strong", "baseline", 100, 10, 90),
]


def figures():
    # New processes, so that the memory of this one does not count.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        yield from _against_the_release(pool)
        for first, second, games, share, needed in MATCHES:
            play = partial(first_wins, first, second, share=share)
            wins = sum(pool.map(play, range(games)))
            handicap = f" with 1/{share} of its budget" if share > 1 else ""
            yield Figure(
                f"{first}{handicap} against {second}, of {games} games", wins, "wins", needed
            )


def _against_the_release(pool):
    os.mkdir(folder := os.path.abspath("release"))
    unpack_release(folder)
    games = pool.map(partial(against_release, folder), range(40))
    wins, ours, theirs, peaks = zip(*games, strict=True)
    yield Figure(f"strong against strong of {RELEASE}, of 40 games", sum(wins), "wins", 32)
    ours, theirs = mean(chain(*ours)), mean(chain(*theirs))
    detail = milliseconds(ours, theirs)
    yield Figure("  its time for a move", ours / theirs, "times", at_most=1, detail=detail)
    yield Figure("  its memory", max(peaks), "MB", at_most=150)
