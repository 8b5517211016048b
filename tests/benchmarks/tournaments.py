"""A tournament's figures are processor time, which other work on the machine changes least."""

import gc
import os
import random
import time
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.helpers import EXAMPLES, run
from tests.tournament.folders import begin, type_scores
from tests.web.asking import organiser, shown_fields
from xrsoccer_paper.app.jobs import run_here
from xrsoccer_paper.tournament.folder import TournamentFolder

HOME_WINS = (EXAMPLES / "first-game.xrs").read_text().partition("}")[2]


def figures():
    yield _pairing()
    seconds = _slowest_draw("class", players=30, rounds=5, play=_type_any_scores)
    yield Figure("`tournament`, the slowest round for 30", seconds, "s", at_most=2)
    seconds = _slowest_draw("typed", players=300, rounds=9, play=_type_any_scores)
    yield Figure("`tournament`, the slowest round for 300", seconds, "s", at_most=5)
    seconds = _slowest_draw("played", players=300, rounds=9, play=_record_home_wins)
    yield Figure("the same with records, and Home always wins", seconds, "s", at_most=5)
    _record_home_wins("played", 9, 150)
    Path("played/round-9-table-150.xrs").unlink()  # The last result would print the diplomas.
    seconds = _slowest_result("played")
    yield Figure("a result at the desk, with 300 players' records", seconds, "s", at_most=0.2)
    seconds = _slowest_result("typed")
    yield Figure("the same with 8 saved workbooks instead", seconds, "s", at_most=0.2)


def _pairing():
    rng = random.Random(1)
    rounds = []
    Path("class.txt").write_text("".join(f"Player {n}\n" for n in range(300)))
    for number in range(1, 6):
        path = Path(f"round-{number}.csv")
        run("pair", "class.txt", *rounds, "--seed", 1, "-o", path)
        header, *rows = path.read_text().splitlines()
        path.write_text(
            "\n".join([header, *(row[:-1] + rng.choice(["1,0", "0,1"]) for row in rows)])
        )
        rounds.append(path)
    [seconds] = best_seconds(command("pair", "class.txt", *rounds, "-o", "next.xlsx"), rounds=3)
    return Figure("the sixth round for 300 players, as a workbook", seconds, "s", at_most=3)


def _slowest_draw(folder, players, rounds, play):
    """The whole command with its PDFs, from the second round on."""
    begin("--goals", 1, names=[f"Player {n}" for n in range(players)], folder=folder)
    taken = []
    for number in range(1, rounds):
        play(folder, number, players // 2)
        before = _seconds_of_children()
        command("tournament", folder)()
        taken.append(_seconds_of_children() - before)
        assert len(TournamentFolder(folder).stored().draws) == number + 1
    return max(taken)


def _seconds_of_children():
    times = os.times()
    return times.children_user + times.children_system


def _type_any_scores(folder, round, tables):
    rng = random.Random(round)
    type_scores(round, {table + 1: rng.choice([(1, 0), (0, 1)]) for table in range(tables)}, folder)


def _record_home_wins(folder, round, tables):
    cup = TournamentFolder(folder).stored()
    for table in cup.draws[round - 1].tables:
        tags = f'[Home "{cup.names[table.home]}"]\n[Away "{cup.names[table.away]}"]\n'
        Path(folder, f"round-{round}-table-{table.number}.xrs").write_text(tags + HOME_WINS)


def _slowest_result(folder):
    """Of five in the newest round, each from the tap to the page that answers it."""
    teacher = organiser(run_job=run_here)
    desk = f"/tournaments/{folder}/"
    gc.freeze()  # As `serve` does. A pass over all that is loaded would add 0.07 s to some taps.
    page = teacher.get(desk).text
    taken = []
    for table in range(1, 6):
        fields = shown_fields(page, table) | {"table": table}
        before = time.process_time()
        answer = teacher.post(desk, do="result", score="0:1", **fields)
        taken.append(time.process_time() - before)
        assert answer.status_code == 200
    gc.unfreeze()
    tables = TournamentFolder(folder).stored().draws[-1].tables
    assert [table.winner for table in tables[:5]] == [table.away for table in tables[:5]]
    return max(taken)
