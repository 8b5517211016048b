"""How long "Next" takes: the whole page of a puzzle that the server has not found before."""

import statistics
import time

from tests.benchmarks.measuring import Figure
from tests.web.asking import serving
from xrsoccer_paper.computer import LEVELS

NUMBERS = range(2, 102)


def seconds_for(server, address):
    start = time.perf_counter()
    status, _ = server.ask(address)
    assert status == 200
    return time.perf_counter() - start


def figures():
    with serving() as server:
        for kind in ("goal", "carry"):
            for level in LEVELS:
                seconds_for(server, f"/puzzles/{kind}/{level}/1")  # "Next" follows a first one.
                times = [seconds_for(server, f"/puzzles/{kind}/{level}/{n}") for n in NUMBERS]
                what = f"the next {level} {kind} puzzle, the slowest of {len(times)}"
                detail = f"the median is {statistics.median(times):.2f} s"
                yield Figure(what, max(times), "s", at_most=1, detail=detail)
