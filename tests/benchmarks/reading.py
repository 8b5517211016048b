"""The reader's limits, and how often it finds a planted slip."""

import random
import sys
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command, peak_megabytes
from tests.helpers import random_record, read
from xrsoccer_paper import Rules

ENDLESS = {
    "line": ("", "0"),
    "tag": ('[Home "', "a"),
    "comment": ("012 {", "word word word\n"),
    "comment of empty lines": ("012 {", "\n"),
}
ENDLESS_GAMES = {
    "short comments": ("012 ", "{a}\n"),
    "titles": ("", "Cup\n"),
    "words among names": ("", "home x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x\n"),
}
# Each takes a length, in characters.
ODD_SHAPES = {
    "one comment": lambda n: "012 {" + "ab\n" * (n // 3) + "}",
    "tags": lambda n: "".join(f'[T{i:06} "a"]\n' for i in range(n // 14)),
    "games on one line": lambda n: '[Home "é"] 9 ' * (n // 14),
    "opening brackets": lambda n: "[" * n,
    "unclosed tags": lambda n: '[a "x]' * (n // 6),
    "round brackets": lambda n: "(()" * (n // 3),
    "separators": lambda n: "012" + ", - ;" * (n // 5),
    "plain tags": lambda n: "Home: a " * (n // 8),
    "one name": lambda n: f'[Home "{"a " * (n // 4)}"]\n' + "b\n" * (n // 4),
}
FEEDER = "import sys; w = sys.stdout.write; w({!r})\nwhile True: w({!r} * 9999)"


def figures():
    for name, (opening, filler) in ENDLESS.items():
        feeder = [sys.executable, "-c", FEEDER.format(opening, filler)]
        peaks = []
        [seconds] = best_seconds(
            lambda f=feeder, p=peaks: p.append(peak_megabytes("check", "-", fed_by=f, status=1)),
            rounds=3,
        )
        yield Figure(f"refusing an endless {name}", seconds, "s", at_most=1)
        yield Figure("  its memory", max(peaks), "MB", at_most=100)
    for name, (opening, filler) in ENDLESS_GAMES.items():
        feeder, peaks = [sys.executable, "-c", FEEDER.format(opening, filler)], []
        [seconds] = best_seconds(
            lambda f=feeder, p=peaks: p.append(peak_megabytes("check", "-", fed_by=f, status=1)),
            rounds=1,
        )
        yield Figure(f"refusing endless {name}", seconds, "s", at_most=10)
        yield Figure("  its memory", max(peaks), "MB", at_most=500)
    Path("faulty.xrs").write_text("".join(f'[Round "{n}"] {_with_slip(n)}\n' for n in range(400)))
    [seconds] = best_seconds(command("check", "faulty.xrs", status=1), rounds=2)
    yield Figure("400 faulty games", seconds, "s", at_most=5)
    Path("tag.xrs").write_text(f'[Home "{"a" * 1_000_000}"]\n012\n')
    yield Figure(
        "reading a tag just below 1 MB", peak_megabytes("check", "tag.xrs"), "MB", at_most=100
    )
    for name, shape in ODD_SHAPES.items():
        small, large = shape(90_000), shape(900_000)
        short, long = best_seconds(lambda t=small: read(t), lambda t=large: read(t), rounds=3)
        # Quadratic work would take 100 times as long.
        yield Figure(
            f"ten times as much: {name}",
            long / short,
            "times",
            at_most=20,
            detail=f"{long:.2f} s for 900 kB",
        )
    yield _slips()


def _with_slip(seed):
    moves = [report.digits for report in random_record(Rules(), seed).game.moves]
    return " ".join([*moves[:200], "040", *moves[201:]])


def _slips():
    rng, shown, found = random.Random(1), 0, 0
    for seed in range(200):
        moves = [report.digits for report in random_record(Rules(), seed).game.moves]
        index = rng.randrange(len(moves))
        true, part = moves[index], rng.randrange(len(moves[index]))
        moves[index] = (
            true[:part] + rng.choice("01234567".replace(true[part], "")) + true[part + 1 :]
        )
        fault = read(" ".join(moves))[0].fault
        if fault and fault.move - (index + 1) <= 20:
            offers = [advice for advice in map(str, fault.suggestions) if " may be " in advice]
            shown += 1
            found += len(offers) <= 3 and any(
                f"Move {index + 1} may be {true}," in o for o in offers
            )
    what = "planted slips that show within 20 moves, and are offered"
    return Figure(what, 100 * found / shown, "%", at_least=90, detail=f"{found} of {shown}")
