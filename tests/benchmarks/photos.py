"""Simulated photos, on seeds that the reader was not tuned on."""

import io
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command, peak_megabytes
from tests.photo.simulator import photo
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.photo.loading import load
from xrsoccer_paper.photo.reading import read_sheet

FIRST_SEED = 5000


def outcome(kind, seed, cut=False):
    jpeg, lines = photo(kind, FIRST_SEED + seed, cut=cut)
    try:
        reading, _ = read_sheet(load(io.BytesIO(jpeg)))
    except Fault:
        return "refused"
    return "exact" if set(reading.lines) == lines else "doubted" if reading.doubtful else "silent"


def figures():
    Path("large.jpg").write_bytes(photo("phone", FIRST_SEED, size=(3000, 4000))[0])
    [seconds] = best_seconds(command("scan", "large.jpg", "--check", "check.png"), rounds=3)
    yield Figure("a photo of 12 megapixels, with its check picture", seconds, "s", at_most=4)
    yield Figure("  its memory", peak_megabytes("scan", "large.jpg"), "MB", at_most=600)
    with ProcessPoolExecutor() as pool:
        everything = []
        for what, kinds, goal in (
            ("scans", ["scan"] * 100, 95),
            ("phone pictures, half with rings and poor erasing", ["phone", "rings"] * 50, 85),
            ("rough pictures", ["rough"] * 40, 50),
        ):
            everything += (ends := list(pool.map(outcome, kinds, range(len(kinds)))))
            detail = f"{ends.count('exact')} of {len(ends)}, {ends.count('refused')} refused"
            yield Figure(
                f"{what} read exactly",
                100 * ends.count("exact") / len(ends),
                "%",
                goal,
                detail=detail,
            )
        silent = everything.count("silent")
        detail = f"{silent} of {len(everything)}"
        yield Figure(
            "wrong with no doubt raised",
            100 * silent / len(everything),
            "%",
            at_most=2,
            detail=detail,
        )
        refused = list(pool.map(outcome, ["phone"] * 20, range(20), [True] * 20)).count("refused")
        yield Figure("of 20 cut sheets, refused", refused, "", 20)
