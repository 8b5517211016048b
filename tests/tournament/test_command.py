"""`xrsoccer tournament`, from the list to the diplomas."""

import os
import re
import shutil
import sqlite3
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import ROOT, run, run_json
from tests.pdf_reading import read_pdf
from tests.tournament.folders import (
    NAMES,
    begin,
    contents,
    edit,
    mark_absent,
    play_out,
    refusal,
    rows,
    said,
    seated,
    step,
    type_scores,
)
from xrsoccer_paper.tournament.folder import start


@pytest.mark.parametrize(
    ("options", "rounds"),
    [(["--final", 4], 5), (["--system", "all-play-all"], 5), (["--system", "knockout"], 3)],
)
def test_a_whole_tournament(options, rounds):
    *_, last = play_out(begin(*options, names=NAMES[:5]))
    assert (last["round"], last["missing"], last["warnings"]) == (rounds, [], [])
    assert set(contents()) == {
        *("tournament.toml", "tournament.sqlite", "players.xlsx", "standings.pdf", "diplomas.pdf"),
        *(f"round-{n + 1}.{kind}" for n in range(rounds) for kind in ("xlsx", "pdf")),
    }
    before = contents()
    assert "over. First place: Ada. Print cup/standings.pdf" in said()
    assert contents() == before
    [plain] = run_json("standings", *Path("cup").glob("round-*.xlsx"))
    totals = [{r["player"]: (r["won"], r["for"]) for r in s["standings"]} for s in (plain, last)]
    assert totals[0] == totals[1]


def test_json():
    state = begin(names=NAMES[:3])
    assert list(state) == ["round", "finished", "tables", "missing", "standings", "warnings"]
    assert (state["round"], state["finished"], state["missing"]) == (1, False, [1])
    assert state["tables"][1] == {"round": 1, "table": 2, "home": "Ada", "away": None}
    assert state["standings"][0] == {
        "rank": 1,
        "player": "Ada",
        "won": 1,
        "lost": 0,
        "unfinished": 0,
        "for": 0,
        "against": 0,
        "buchholz": 1,
        "sonneborn_berger": 1,
        "head_to_head": 0,
    }
    assert run_json("tournament", "none", status=1)[0]["error"]["code"] == "bad-tournament"


def test_missing_scores_are_named_and_repeating_changes_no_byte():
    begin("--title", "Class 4c", "--goals", 1)
    type_scores(1, {2: (), 4: ()})
    before = step(), contents()
    assert (
        "Round 1 has no result yet from tables 2 and 4. Type the scores into cup/round-1" in said()
    )
    assert (begin("--title", "Class 4c", "--goals", 1), contents()) == before
    assert before[0]["missing"] == [2, 4]
    type_scores(1)
    assert "Drawn: Round 2. Print cup/round-2.pdf." in said()


def test_a_seed_repeats_a_tournament():
    a, b, c = (
        play_out(begin("--final", 2, "--seed", seed, folder=folder), folder)
        for folder, seed in (("a", 5), ("b", 5), ("c", 6))
    )
    assert a == b and a[0] != c[0]
    assert contents("a")["round-4.pdf"] == contents("b")["round-4.pdf"]


def test_the_list_takes_columns_and_an_encoding_and_namesakes_are_numbered_once():
    Path("list.csv").write_bytes("Kto;Nr\nŁucja;1\nŁucja;2\nZoś;3\n".encode("cp1250"))
    step("--list", "list.csv", "--columns", "Kto", "--encoding", "cp1250")
    assert rows("players.xlsx") == [
        ["Name", "Absent"],
        *([name, None] for name in ("Łucja", "Łucja (2)", "Zoś")),
    ]
    assert "need --list" in refusal("--columns", "Kto", status=2)


@pytest.mark.parametrize(
    "names",
    [["=1+1", "+A", "@home", "'t Hart", "007", "TRUE"], ["Home", "Away"], ["Player 1", "Player 2"]],
)
def test_names_stay_text(names):
    start("cup", names, {"system": "all-play-all", "seed": 1})
    states = play_out(step())
    assert all(seated(state) == sorted(names) for state in states)
    for name in ("players.xlsx", "round-1.xlsx"):
        sheet = openpyxl.load_workbook(f"cup/{name}").active
        assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_absence_and_arrival_in_swiss():
    begin()
    type_scores(1)
    mark_absent("Bo", "ill")
    edit("players.xlsx", A10="Ivy")
    assert seated(step()) == sorted({*NAMES, "Ivy"} - {"Bo"})
    type_scores(2)
    mark_absent("Bo", None)
    assert seated(step()) == [*NAMES, "Ivy"]


@pytest.mark.parametrize("system", ["all-play-all", "knockout"])
def test_elsewhere_the_absent_forfeit_and_nobody_joins_after_a_result(system):
    begin("--system", system)
    type_scores(1)
    edit("players.xlsx", A10="Ivy")
    mark_absent("Ada")
    state = step()
    assert "Ivy" not in seated(state)
    assert "Ivy" in state["warnings"][0]
    [row] = (row for row in rows("round-2.xlsx") if "Ada" in row)
    assert row[4:] == (["-", "+"] if row[2] == "Ada" else ["+", "-"])
    assert row[1] not in state["missing"]
    assert step("--redraw")["tables"] == state["tables"]


@pytest.mark.parametrize("system", ["swiss", "all-play-all", "knockout"])
def test_redraw_seats_a_late_arrival(system):
    first = begin("--system", system)
    old = contents()["round-1.xlsx"]
    edit("players.xlsx", A10="Ivy")
    state = step()
    assert state["tables"] == first["tables"] and "round 1: Ivy" in state["warnings"][0]
    assert seated(state := step("--redraw")) == [*NAMES, "Ivy"] and not state["warnings"]
    assert "Ivy" in read_pdf("cup/round-1.pdf")[0].text
    assert contents()["round-1.xlsx.bak"] == old


@pytest.mark.parametrize("system", ["swiss", "knockout"])
@pytest.mark.parametrize("score", [(1, 0), (0, 0), ("+", "-"), ("-", "-")])
def test_redraw_loses_no_result(system, score):
    begin("--system", system)
    edit("round-1.xlsx", E2=score[0], F2=score[1])
    assert "Round 1 has a result" in refusal("--redraw")


def test_a_level_score_is_unfinished_but_a_knockout_needs_a_winner():
    begin("--rounds", 1, "--final", 2)
    type_scores(1, {1: (1, 1)})
    assert sum(row["unfinished"] for row in step()["standings"]) == 2
    type_scores(2, {1: (1, 1)})
    assert step()["missing"] == [1] and "toss a coin" in said()
    type_scores(2, {1: ("–", "+")})
    state = step()
    assert state["finished"] and state["standings"][0]["player"] == state["tables"][0]["away"]


def test_a_corrected_old_score_changes_the_standings_and_no_round():
    begin()
    loser = max(rows("round-1.xlsx")[1][2:4])
    type_scores(1)
    tables, before = step()["tables"], contents()
    type_scores(1, {1: rows("round-1.xlsx")[1][:3:-1]})
    state = step()
    assert state["tables"] == tables
    assert loser in [row["player"] for row in state["standings"] if row["won"]]
    changed = {name for name, data in contents().items() if data != before[name]}
    assert changed == {"round-1.xlsx", "round-2.pdf", "standings.pdf", "tournament.sqlite"}


def test_an_old_score_that_is_rubbed_out_holds_up_the_draw():
    begin()
    type_scores(1)
    step()
    type_scores(2)
    type_scores(1, {3: (None, None)})
    state = step()
    assert state["round"] == 2
    assert state["warnings"] == [
        "round-1.xlsx: The score 1:0 of table 3 was rubbed out, and no longer counts.",
        "Round 1 has no result yet from table 3.",
    ]
    assert "Type the scores into cup/round-1.xlsx" in said()


def test_rounds_and_final_change_on_the_way():
    assert play_out(begin("--rounds", 1))[-1]["round"] == 1
    assert step("--rounds", 2)["round"] == 2 and "diplomas.pdf" not in contents()
    assert "less than the 2 rounds" in refusal("--rounds", 1)
    step("--final", 4)
    type_scores(2)
    assert "Round 3, the semi-finals" in said()
    assert "has --final 4" in refusal("--final", 2) and "has --rounds 2" in refusal("--rounds", 5)
    assert "not drawn again" in refusal("--redraw", "--final", 0)
    assert "Round 3, the final" in said("--redraw", "--final", 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--system", "knockout"], "has --system swiss"),
        (["--goals", 3], "has --goals 1"),
        (["--after-carry", "continue"], "has --after-carry pass"),
        (["--seed", 2], "has --seed 1"),
        (["--final", 1], "at least two players"),
        (["--list", ROOT / "examples" / "class.csv"], "began with another list"),
    ],
)
def test_what_cannot_change(options, message):
    begin("--goals", 1)
    type_scores(1)
    assert message in refusal(*options)


def test_a_bad_start_makes_no_folder():
    listed = ("--list", ROOT / "examples" / "class.csv")
    assert "There is no tournament in cup." in refusal()
    assert "takes neither" in refusal(*listed, "--system", "knockout", "--final", 4)
    assert "a5 or larger" in refusal(*listed, "--paper", "100x100mm", status=2)
    assert not os.path.exists("cup")


def test_too_few_are_present():
    begin("--rounds", 2, names=NAMES[:2])
    type_scores(1)
    mark_absent("Bo")
    assert "Fewer than two players are present" in refusal()
    mark_absent("Bo", None)
    assert "meet again" in step()["warnings"][0]


def test_the_tournament_keeps_its_language(monkeypatch):
    monkeypatch.setenv("XRSOCCER_LANG", "pl")
    begin()
    polish = said(), contents()
    monkeypatch.setenv("XRSOCCER_LANG", "de")
    assert (said(), contents()) == polish and "Runda" in read_pdf("cup/round-1.pdf")[0].text
    assert "no result yet" in said("--lang", "en", "--title", "Spring") and "no result" in said()
    assert {"Spring", "Standings"} <= set(read_pdf("cup/standings.pdf")[0].text.split())


def test_a_deleted_pdf_is_made_again():
    play_out(begin("--rounds", 2))
    before = contents()
    for path in Path("cup").glob("*.pdf"):
        path.unlink()
    step()
    assert contents() == before


@pytest.mark.parametrize(
    "name", ["players.xlsx", "round-1.xlsx", "round-3.xlsx", "tournament.toml"]
)
def test_a_start_replaces_no_file(name):
    os.mkdir("cup")
    Path("cup", name).write_text("mine = 1")
    assert name in refusal("--list", ROOT / "examples" / "class.csv")


def test_files_that_are_not_ours_are_left_alone():
    os.mkdir("cup")
    run("sheet", "-o", "cup/standings.pdf")
    for name in ("notes.txt", "round-1.pdf", "diplomas.pdf", "~$round-1.xlsx"):
        Path("cup", name).write_text("mine")
    before, (first, last) = contents(), play_out(begin("--rounds", 1))
    assert before.items() <= contents().items()
    assert [[text.split()[0] for text in state["warnings"]] for state in (first, last)] == [
        ["round-1.pdf", "standings.pdf"],
        ["round-1.pdf", "standings.pdf", "diplomas.pdf"],
    ]


def test_one_rename_is_enough():
    begin()
    type_scores(1)
    assert "Adah" in said("--rename", "ada", "Adah")
    [row] = (row for row in step()["standings"] if row["player"] == "Adah")
    assert row["won"] == 1
    assert "Adah" in read_pdf("cup/round-2.pdf")[0].text
    assert "is taken" in refusal("--rename", "Adah", "Bo")
    assert "Cleo" in refusal("--rename", "Cleoo", "Zed")


def test_someone_listed_by_mistake_is_removed_until_they_have_a_result():
    first, second, *_ = begin()["tables"]
    assert "--redraw" in said("--remove", first["home"])
    assert step()["tables"][0] == first | {"home": first["away"], "away": None}
    type_scores(1, {3: ()})
    assert second["home"] in refusal("--remove", second["home"])


@pytest.mark.parametrize("system", ["swiss", "all-play-all", "knockout"])
def test_going_back_keeps_a_copy_and_waits_for_the_correction(system):
    play_out(begin("--system", system, names=NAMES[:4]))
    typed = contents()["round-2.xlsx"]
    assert "to draw round 2" in said("--back-to", 1)
    assert contents()["round-2.xlsx.bak"] == typed
    assert not {"round-2.xlsx", "round-2.pdf", "diplomas.pdf"} & set(contents())
    state = step()
    assert (state["round"], state["missing"]) == (2, [1, 2])
    refusal("--back-to", 2)


def test_the_organiser_overrules_the_lot():
    begin("--rounds", 1, "--final", 2, names=NAMES[:6])
    type_scores(1)
    state = step()
    [left_out] = {row["player"] for row in state["standings"] if row["won"]} - set(seated(state))
    assert left_out in state["warnings"][0]
    assert left_out in seated(step("--prefer", left_out))


def test_a_refusal_of_one_option_stops_them_all():
    begin()
    refusal("--rename", "Ada", "Adah", "--title", "Spring", "--remove", "Nobody")


def test_an_edit_of_the_settings_is_taken_in():
    begin()
    path = Path("cup/tournament.toml")
    edited = path.read_text().replace('title = ""', 'title = "Autumn"  # Ours.')
    path.write_text(edited)
    assert step()["warnings"] == []
    assert "Autumn" in read_pdf("cup/round-1.pdf")[0].text
    assert path.read_text() == edited
    path.unlink()
    step()
    assert 'format = 2\ntitle = "Autumn"' in path.read_text()


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ("format = 3", "format"),
        ('system = "swis"', "Did you mean swiss?"),
        ('system = "knockout"', "can no longer be changed"),
        ("rounds = -1", "from 0 to 999"),
        ('rounds = "five"', "rounds"),
        ("final = 1", "at least two players"),
        ("goals = 0", "goals cannot be 0"),
        ("title = Spring", "tournament.toml:2"),
        ('paper = "a44"', "a44"),
        ('language = "zz"', "zz"),
        ('font = "gone.ttf"', "gone.ttf"),
    ],
)
def test_damaged_settings_are_named_and_change_nothing(line, part):
    begin(names=NAMES[:2])
    path = Path("cup/tournament.toml")
    path.write_text(re.sub(f"(?m)^{line.split()[0]} = .*", line, path.read_text()))
    before = contents()
    [warning] = step()["warnings"]
    assert warning.startswith("tournament.toml")
    assert part in warning
    assert contents() == before


@pytest.mark.parametrize(
    ("sample", "warnings"),
    [("tournament", ["round-1.xlsx does not show what counts at table 2."]), ("tournament-2", [])],
)
def test_the_stored_samples_open(sample, warnings):
    shutil.copytree(ROOT / "tests" / "samples" / sample, "cup")
    state = step()
    assert (state["round"], state["missing"], state["warnings"][:1]) == (2, [1, 2], warnings)
    assert {row["player"] for row in state["standings"] if row["won"]} == {"Ada", "Dev", "Łucja"}
    assert seated(state) == ["Ada", "Bo", "Cleo", "Łucja"]
    assert "Spring cup" in read_pdf("cup/standings.pdf")[0].text


def test_a_read_only_folder_is_named_as_the_cause(monkeypatch):
    begin()
    before = contents()
    connect = sqlite3.connect  # Permissions would not hold root back.
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **_: connect(f"file:{path}?mode=ro", uri=True)
    )
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    answer = run("tournament", "cup", "--rename", "Ada", "Zoe", status=1)
    assert "is read-only" in answer.stderr and "Copy the whole folder" in answer.stderr
    assert contents() == before


def test_an_absence_is_remarked_on_once_and_only_if_the_game_is_open():
    begin()
    mark_absent("Ada")
    assert step()["warnings"][0].startswith("Ada is marked absent, but is still seated")
    assert step()["warnings"] == []
    mark_absent("Bo")
    type_scores(1)
    assert step()["warnings"] == []


def test_plain_news_is_no_warning():
    begin()
    answer = run("tournament", "cup", "--rename", "Ada", "Zoe", "--remove", "Bo")
    assert answer.stderr == ""
    assert answer.stdout.startswith("Ada is now called Zoe, in every round.\nBo was taken off")
    Path("cup/round-1.xlsx").write_text("broken")
    assert run("tournament", "cup").stderr.startswith("warning: ")
