"""Games to one goal, with sides alternating. They are seeded, so every run gives the same count."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.benchmarks.baseline import first_wins
from tests.benchmarks.measuring import Figure
from xrsoccer_paper.computer.player import STRONG_BUDGET

# The two players, the games, the share of strong's budget, and the wins that the first needs.
MATCHES = [
    ("normal", "easy", 40, 1, 30),
    ("strong", "normal", 40, 1, 30),
    ("strong", "baseline", 100, 10, 90),
    ("strong", "baseline", 20, 1, 18),
]


def figures():
    with ProcessPoolExecutor() as pool:
        for first, second, games, share, needed in MATCHES:
            play = partial(first_wins, first, second, budget=STRONG_BUDGET // share)
            wins = sum(pool.map(play, range(games)))
            handicap = f" with 1/{share} of its budget" if share > 1 else ""
            yield Figure(
                f"{first}{handicap} against {second}, of {games} games", wins, "wins", needed
            )
