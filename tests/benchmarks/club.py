import random
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.helpers import run


def figures():
    rng, rounds = random.Random(1), []
    Path("class.txt").write_text("".join(f"Player {n}\n" for n in range(300)))
    for number in range(1, 6):
        run("pair", "class.txt", *rounds, "--seed", 1, "-o", path := Path(f"round-{number}.csv"))
        header, *rows = path.read_text().splitlines()
        path.write_text(
            "\n".join([header, *(row[:-1] + rng.choice(["1,0", "0,1"]) for row in rows)])
        )
        rounds.append(path)
    [seconds] = best_seconds(command("pair", "class.txt", *rounds, "-o", "next.xlsx"), rounds=3)
    yield Figure("the sixth round for 300 players, as a workbook", seconds, "s", at_most=3)
