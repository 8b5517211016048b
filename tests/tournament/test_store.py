"""The store: what it keeps, processes that race or are killed, and its loss."""

import itertools
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import ROOT, process_environment, run_json
from tests.pdf_reading import read_pdf
from tests.tournament.folders import (
    NAMES,
    begin,
    contents,
    edit,
    refusal,
    rows,
    seated,
    step,
    type_scores,
)
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import TournamentFolder, start
from xrsoccer_paper.tournament.model import Entry, Outcome
from xrsoccer_paper.tournament.store import transaction

CUP = TournamentFolder("cup")
# Enters a result for each table that it is given, and prints those that were accepted.
TAPPING = """
import sys
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.tournament.model import Entry, Outcome

print("ready", flush=True)
sys.stdin.readline()
for table in map(int, sys.argv[2:]):
    entry = Entry(Outcome(Score(table % 9 + 1, 0), "home"), 1.0)
    try:
        TournamentFolder("cup").quiet_step(
            lambda cup: changes.enter_result(cup, sys.argv[1], table, "organiser", entry)
        )
    except Fault:
        continue
    print(table, flush=True)
"""


def tapping(tables):
    """A process that starts to enter results when it is sent a line."""
    call = [sys.executable, "-c", TAPPING, CUP.stored().draws[-1].id, *map(str, tables)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen(call, env=process_environment(), text=True, **pipes)
    assert process.stdout.readline() == "ready\n"
    return process


def go(*processes):
    for process in processes:
        process.stdin.write("\n")
        process.stdin.flush()


def accepted(process):
    with process:
        return {int(line): int(line) % 9 + 1 for line in process.stdout}


def home_goals(draw):
    return {table.number: table.outcome.score.home for table in draw.tables if table.entries}


def start_for(tables):
    start("cup", [f"Player {number}" for number in range(2 * tables)], {"seed": 1})
    CUP.quiet_step(changes.draw_next)


def test_what_is_saved_is_loaded_and_a_discarded_draw_is_kept():
    start_for(2)
    cup = CUP.stored()
    entry = Entry(Outcome(Score(2, 3), "home", "resignation"), 12.5)
    cup = changes.enter_result(cup, cup.draws[0].id, 2, "report", entry).tournament
    cup = changes.note_moves(cup, cup.draws[0].id, 1, True).tournament
    cup = changes.rename(cup, cup.players[0].id, "Łucja").tournament
    cup = changes.mark_absent(cup, cup.players[1].id, True).tournament
    with transaction("cup") as store:
        store.save(cup)
    with transaction("cup") as store:
        assert store.load() == cup
        store.save(cup.after(0))
    with transaction("cup") as store:
        assert (store.load().draws, store.discarded_draws()) == ((), cup.draws)


def test_the_results_of_two_racing_processes_all_count():
    start_for(16)
    odd = tapping(range(1, 17, 2))
    even = tapping(range(2, 17, 2))
    go(odd, even)
    entered = accepted(odd) | accepted(even)
    assert len(entered) == 16
    assert home_goals(CUP.stored().draws[0]) == entered
    assert {row[1]: row[4] for row in rows("round-1.xlsx")[1:]} == entered


def test_a_result_that_races_a_new_draw_stays_with_its_own():
    start_for(16)
    process = tapping(range(1, 17))
    go(process)
    first = int(process.stdout.readline())
    CUP.quiet_step(lambda cup: changes.draw_next(cup.after(0)))
    entered = accepted(process) | {first: 2}
    assert home_goals(CUP.quiet_step().draws[0]) == {}
    with transaction("cup") as store:
        [discarded] = store.discarded_draws()
    assert home_goals(discarded) == entered


def test_a_killed_process_loses_no_accepted_result():
    start_for(30)
    process = tapping(range(1, 31))
    go(process)
    entered = {int(process.stdout.readline()): goals for goals in (2, 3, 4)}
    process.kill()
    entered |= accepted(process)
    after = CUP.step(with_pdfs=False)
    kept = home_goals(after.tournament.draws[0])
    assert entered.items() <= kept.items()
    assert after.notices == []
    assert {row[1]: row[4] for row in rows("round-1.xlsx")[1:] if row[4]} == kept


class Killed(BaseException):
    pass


@pytest.mark.parametrize("stage", ["start", "draw", "redraw", "finish"])
def test_a_kill_between_any_two_writes(stage, monkeypatch):
    begin("--rounds", 2, names=NAMES[:4], folder="before")
    if stage == "start":
        shutil.rmtree("before")
        Path("before").mkdir()
        options = ["--list", "list.txt", "--seed", 1]
    elif stage == "redraw":
        edit("players.xlsx", "before", A6="Ivy")
        Path("before/round-1-table-1.xrs").write_text('[Event "Spring"]')
        options = ["--redraw"]
    else:
        type_scores(1, folder="before")
        options = ["--rounds", 1 if stage == "finish" else 3]

    def outcome():
        state = step(*options)
        kept = {name: data for name, data in contents().items() if name.endswith(".toml")}
        workbooks = {path.name: rows(path.name) for path in Path("cup").glob("*.xlsx")}
        pdfs = {path.name: read_pdf(path)[0].text for path in Path("cup").glob("*.pdf")}
        return state, kept, workbooks, pdfs, list(Path("cup").glob("*.xrs"))

    shutil.copytree("before", "cup")
    expected = outcome()
    for writes in itertools.count():
        shutil.rmtree("cup")
        shutil.copytree("before", "cup")
        if survives(options, writes, monkeypatch):
            break
        if stage == "redraw":  # The sheets never belong to another draw than the store's.
            assert ("Ivy" in seated(step())) == ("Ivy" in read_pdf("cup/round-1.pdf")[0].text)
        assert outcome() == expected
    assert writes >= 3


def survives(options, writes, monkeypatch):
    """Run the command, and kill it before it replaces one file more than `writes`."""
    made = itertools.count()

    def replace_or_die(draft, path):
        if next(made) == writes:
            raise Killed
        shutil.move(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr("os.replace", replace_or_die)
        try:
            step(*options)
        except Killed:
            return False
    return True


@pytest.mark.parametrize("left", [None, b"", b"Not a database. " * 99])
def test_a_lost_store_is_rebuilt_only_with_consent(left):
    begin()
    type_scores(1)
    before = step()
    store = Path("cup/tournament.sqlite")
    store.unlink()
    if left is not None:
        store.write_bytes(left)
    assert "--rebuild" in refusal()
    assert run_json("tournament", "cup", status=1)[0]["error"]["code"] == "lost-store"
    after = step("--rebuild")
    assert (after["tables"], after["standings"]) == (before["tables"], before["standings"])
    assert contents().get("tournament.sqlite.bak") == (left or None)


def test_a_sound_store_is_not_rebuilt():
    begin()
    before = contents()
    step("--rebuild")
    assert contents() == before


def test_a_newer_store_is_refused():
    shutil.copytree(ROOT / "tests" / "samples" / "tournament-2", "cup")
    with closing(sqlite3.connect("cup/tournament.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 2")
    assert "Upgrade xrsoccer" in refusal("--rebuild")


def test_what_the_projector_takes_in_is_said_to_the_organiser_once():
    begin()
    edit("players.xlsx", A2="Adah")
    assert CUP.quiet_step().players[0].name == "Adah"
    [notice] = step()["warnings"]
    assert "Adah" in notice
    assert step()["warnings"] == []


def test_a_fault_that_is_mended_before_the_organiser_looks_is_not_said():
    begin()
    edit("round-1.xlsx", E2="won", F2=0)
    CUP.quiet_step(lambda cup: changes.change_settings(cup, replace(cup.settings, title="Cup")))
    edit("round-1.xlsx", E2=1)
    assert step()["warnings"] == []


def test_the_organiser_hears_of_a_workbook_that_the_projector_moved_aside():
    begin()
    old = contents()["round-1.xlsx"]
    step("--redraw")
    Path("cup/round-1.xlsx").write_bytes(old)
    edit("round-1.xlsx", E2=1, F2=0)
    CUP.quiet_step()
    [notice] = step()["warnings"]
    assert "round-1.xlsx.2.bak" in notice
