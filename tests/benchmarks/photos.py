"""Simulated photos, on seeds that the reader was not tuned on."""

import io
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.measuring import Figure, best_seconds, command, peak_megabytes
from tests.photo.simulator import KINDS, photo
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.photo.loading import load
from xrsoccer_paper.photo.reading import read_sheet

FIRST_SEED = 31000
# What the pictures are, their kinds in the simulator, and how many in 100 must be exact.
UNWORN = [
    ("scans", ["scan"] * 100, 95),
    ("phone pictures, half with rings and poor erasing", ["phone", "rings"] * 50, 85),
    ("rough pictures", ["rough"] * 40, 50),
]
WORN = [
    (f"{kind} sheets", [kind] * 40, goal)
    for kinds, goal in (
        (["folded", "shadowed", "photocopied", "mirrored"], 90),
        (["scribbled", "doodled", "shaky"], 60),
    )
    for kind in kinds
]


class Outcome(NamedTuple):
    kind: str
    is_refused: bool = True
    wrong: int = 0
    unflagged: int = 0
    doubts: int = 0


def outcome(kind, seed, cut=False):
    jpeg, lines = photo(kind, FIRST_SEED + seed, cut=cut)
    try:
        reading, _ = read_sheet(load(io.BytesIO(jpeg)).image)
    except Fault:
        return Outcome(kind)
    wrong, doubtful = set(reading.lines) ^ lines, set(reading.doubtful)
    return Outcome(kind, False, len(wrong), len(wrong - doubtful), len(doubtful))


def share(what, holds, more="", **goal):
    detail = f"{sum(holds)} of {len(holds)}{more}"
    return Figure(what, 100 * sum(holds) / len(holds), "%", detail=detail, **goal)


def figures():
    Path("large.jpg").write_bytes(photo("phone", FIRST_SEED, size=(3000, 4000))[0])
    [seconds] = best_seconds(command("scan", "large.jpg", "--check", "check.png"), rounds=3)
    yield Figure("a photo of 12 megapixels, with its check picture", seconds, "s", at_most=4)
    yield Figure("  its memory", peak_megabytes("scan", "large.jpg"), "MB", at_most=600)
    with ProcessPoolExecutor() as pool:
        everything = []
        for what, kinds, goal in WORN + UNWORN:
            everything += (ends := list(pool.map(outcome, kinds, range(len(kinds)))))
            more = (
                f", {sum(end.is_refused for end in ends)} refused"
                f", {sum(end.unflagged > 0 for end in ends)} with an unflagged wrong line"
                f", median of {median(end.doubts for end in ends if not end.is_refused):g} doubts"
            )
            exact = [not end.is_refused and not end.wrong for end in ends]
            yield share(f"{what} read exactly", exact, more, at_least=goal)
        unflagged = [end.unflagged > 0 for end in everything]
        yield share("all, with a wrong line that is not flagged", unflagged, at_most=5)
        unworn = [end for end in everything if not KINDS[end.kind].wear]
        silent = [end.wrong > 0 and not end.doubts for end in unworn]
        yield share("unworn sheets, wrong with no doubt raised", silent, at_most=2)
        clean = [end.doubts for end in everything if end.kind in ("scan", "phone")]
        yield Figure("doubtful lines of a clean photo, median", median(clean), "", at_most=0.1)
        cut = pool.map(outcome, ["phone"] * 20, range(20), [True] * 20)
        yield Figure("of 20 cut sheets, refused", sum(end.is_refused for end in cut), "", 20)
