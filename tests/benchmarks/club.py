import random
import shutil
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.club.folders import begin, step, type_scores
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
    for players, rounds, goal in ((30, 5, 2), (300, 9, 6)):
        seconds = max(_seconds_for_each_round(players, rounds, rng))
        yield Figure(f"`tournament`, the slowest round for {players}", seconds, "s", at_most=goal)


def _seconds_for_each_round(players, rounds, rng):
    """From the second on, with the PDFs."""
    folder, draw = f"cup-{players}", command("tournament", "copy")
    begin(names=[f"Player {n}" for n in range(players)], folder=folder)

    def in_a_copy():
        shutil.rmtree("copy", ignore_errors=True)
        shutil.copytree(folder, "copy")
        draw()

    for number in range(1, rounds):
        scores = {table + 1: rng.choice([(1, 0), (0, 1)]) for table in range(players // 2)}
        type_scores(number, scores, folder)
        yield from best_seconds(in_a_copy, rounds=2)
        assert step(folder=folder)["round"] == number + 1
