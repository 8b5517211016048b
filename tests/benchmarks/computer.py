import time

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.helpers import EXAMPLES, cases, record_of
from xrsoccer_paper.computer.player import choose


def figures():
    times = best_seconds(*(command("puzzles", "--seed", seed) for seed in (1, 2, 3)), rounds=1)
    yield Figure("12 normal puzzles, the slowest of three seeds", max(times), "s", at_most=30)
    [seconds] = best_seconds(
        command("review", EXAMPLES / "full-game.xrs", "-o", "review.pdf"), rounds=2
    )
    yield Figure("the review of a game of 318 moves, as a booklet", seconds, "s", at_most=30)

    times = []
    for case in cases("games")[:4]:
        end = record_of(case).game
        for length in range(0, len(end.moves), 25):
            position, start = end.after(length).position, time.perf_counter()
            choose(position, "strong", 1)
            times.append(time.perf_counter() - start)
    detail = f"the mean is {sum(times) / len(times):.2f} s"
    yield Figure(
        f"strong's slowest move in {len(times)} positions",
        max(times),
        "s",
        at_most=1.2,
        detail=detail,
    )
