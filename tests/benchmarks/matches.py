"""Games to one goal, with sides alternating. They are seeded, so every run gives the same count."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import mean
from typing import NamedTuple

from tests.benchmarks.baseline import RELEASE, against_release, first_wins, unpack_release
from tests.benchmarks.measuring import Figure, milliseconds


class Match(NamedTuple):
    first: str
    second: str
    games: int
    wins_needed: int  # By the first.
    share: int = 1  # `strong` gets one in so many of its guesses.


MATCHES = [
    Match("normal", "easy", games=40, wins_needed=30),
    Match("strong", "normal", games=40, wins_needed=30, share=10),
    Match("strong", "baseline", games=100, wins_needed=90, share=10),
]


def figures():
    # New processes, so that the memory of this one does not count.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        yield from _against_the_release(pool)
        for first, second, games, needed, share in MATCHES:
            play = partial(first_wins, first, second, share=share)
            wins = sum(pool.map(play, range(games)))
            handicap = f" with 1/{share} of its budget" if share > 1 else ""
            yield Figure(
                f"{first}{handicap} against {second}, of {games} games", wins, "wins", needed
            )


def _against_the_release(pool):
    folder = os.path.abspath("release")
    os.mkdir(folder)
    unpack_release(folder)
    games = list(pool.map(partial(against_release, folder), range(40)))
    wins = sum(game.won for game in games)
    yield Figure(f"strong against strong of {RELEASE}, of 40 games", wins, "wins", at_least=32)
    ours = mean(seconds for game in games for seconds in game.our_seconds)
    theirs = mean(seconds for game in games for seconds in game.their_seconds)
    detail = milliseconds(ours, theirs)
    yield Figure("  its time for a move", ours / theirs, "times", at_most=1, detail=detail)
    yield Figure("  its memory", max(game.megabytes for game in games), "MB", at_most=150)
