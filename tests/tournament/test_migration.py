"""A folder of format 1, and one that has lost its store."""

import itertools
import os
import shutil
import sqlite3
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import CASES, ROOT
from tests.tournament.folders import begin, contents, edit, refusal, rows, said, step, type_scores
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament.folder import TournamentFolder

CUP = TournamentFolder("cup")
SAMPLE = ROOT / "tests" / "samples" / "tournament"


@pytest.fixture
def old():
    shutil.copytree(SAMPLE, "cup")


def summary():
    """All that a tournament holds, without its identities."""
    stored = CUP.stored()
    games = [
        (draw.round, table.number, *map(stored.names.get, table.players), table.outcome)
        for draw in stored.draws
        for table in draw.tables
    ]
    return stored.settings, [(player.name, player.is_absent) for player in stored.players], games


def teachers_files():
    return {name: data for name, data in contents().items() if name.endswith((".xlsx", ".xrs"))}


def delete_row(name, row):
    book = openpyxl.load_workbook(Path("cup", name))
    book.active.delete_rows(row)
    book.save(Path("cup", name))


def test_format_1_opens_whole_and_its_workbooks_are_not_written(old):
    before = teachers_files()
    state = step()
    assert (state["round"], state["missing"]) == (2, [1, 2])
    settings, players, games = summary()
    assert (settings.title, settings.rounds, settings.final) == ("Spring cup", 3, 2)
    assert [name for name, is_absent in players if is_absent] == ["Dev"]
    assert [(*game[:-1], game[-1] and game[-1].winner) for game in games] == [
        (1, 1, "Bo", "Ada", "away"),
        (1, 2, "Łucja", "Cleo", "home"),
        (1, 3, "Dev", "home"),
        (2, 1, "Ada", "Łucja", None),
        (2, 2, "Cleo", "Bo", None),
    ]
    step("--rename", "Bo", "Bob")
    assert teachers_files() == before
    assert b"format = 2" in contents()["tournament.toml"]


def test_reported_tags_are_taken_in_once(old):
    Path("cup/round-2-table-1.xrs").write_text(
        '[Home "Łucja"]\n[Away "Ada"]\n[Reported "1:0"]\n', "utf-8"
    )
    Path("cup/round-1-table-1.xrs").write_text('[Reported "1:0"]\n')
    Path("cup/round-2-table-2.xrs").write_text('[Home "Ada"]\n[Reported "+:-"]\n')
    assert step()["missing"] == [2]
    first, second = CUP.stored().draws
    assert (second.tables[0].source, second.tables[0].outcome.score) == ("report", Score(0, 1))
    assert (first.tables[0].source, first.tables[0].outcome.winner) == ("organiser", "away")
    Path("cup/round-2-table-1.xrs").unlink()
    assert step()["missing"] == [2]


def test_the_workbooks_of_format_1_go_on_as_forms(old):
    step()
    type_scores(2)
    assert step()["round"] == 3


def test_an_unstamped_copy_of_a_discarded_draw_is_not_taken(old):
    window = openpyxl.load_workbook("cup/round-2.xlsx")
    edit("players.xlsx", A7="Fay", A8="Gus")
    drawn = step("--redraw")
    window.active["E2"] = 1
    window.active["F2"] = 0
    window.save("cup/round-2.xlsx")
    assert "saved from a draw that no longer counts" in said()
    assert (step()["tables"], step()["missing"]) == (drawn["tables"], [1, 2, 3])


def test_a_spelling_that_was_mended_only_on_the_list_is_one_player(old):
    edit("players.xlsx", A4="Cleopa")
    assert step()["tables"][1]["home"] == "Cleopa"
    assert len(CUP.stored().players) == 5


def test_a_player_who_was_deleted_from_the_list_keeps_their_games(old):
    delete_row("players.xlsx", 3)
    assert '"Bo" is in round-2.xlsx but not on the list' in said()
    assert summary()[1][-1] == ("Bo", True)


@pytest.mark.parametrize(
    ("case", "round", "table"),
    [
        ("dropout-in-all-play-all", 3, 1),
        ("row-deleted", 1, 4),
        ("swiss-dead-end", 2, 2),
        ("final-reorders-the-rest", 4, 2),
    ],
)
def test_a_row_that_was_deleted_under_format_1_is_found_again(case, round, table):
    shutil.copytree(CASES / "tournaments" / case, "cup")
    name = f"round-{round}.xlsx"
    lost = rows(name)[table][2:4]
    delete_row(name, table + 1)
    assert f"{name} has no row for table {table}" in said()
    [game] = [game for game in summary()[2] if game[:2] == (round, table)]
    assert set(game[2:4]) == set(lost)


def test_a_workbook_that_cannot_be_read_puts_the_migration_off(old):
    good = contents()["round-1.xlsx"]
    Path("cup/round-1.xlsx").write_bytes(good[:900])
    assert "round-1.xlsx" in said(status=1)
    assert b"format = 1" in contents()["tournament.toml"]
    Path("cup/round-1.xlsx").write_bytes(good)
    assert step()["round"] == 2


class Killed(BaseException):
    pass


def test_the_migration_can_be_killed_before_each_statement_and_each_write(old, monkeypatch):
    before = teachers_files()
    CUP.step(with_pdfs=False)
    expected = summary()
    connect = sqlite3.connect
    for fatal in itertools.count():
        shutil.rmtree("cup")
        shutil.copytree(SAMPLE, "cup")
        calls = itertools.count()

        def mortal(function, calls=calls, fatal=fatal):
            def call(*arguments):
                if next(calls) >= fatal:
                    raise Killed
                return function(*arguments)

            return call

        class Connection(sqlite3.Connection):
            def execute(self, query, *values):
                run = super().execute
                return (run if query.startswith("SELECT") else mortal(run))(query, *values)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", mortal(os.replace))
            patch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Connection))
            try:
                CUP.step(with_pdfs=False)
                break
            except Killed:
                pass
        CUP.step(with_pdfs=False)
        assert (summary(), teachers_files()) == (expected, before)
    assert fatal > 20


def test_a_lost_store_is_rebuilt_only_with_consent():
    begin()
    type_scores(1)
    step()
    edit("players.xlsx", B3="x")
    step()
    expected = summary()
    draws = [draw.id for draw in CUP.stored().draws]
    before = teachers_files()
    Path("cup/tournament.sqlite").unlink()
    assert "--rebuild" in refusal()
    step("--rebuild")
    assert (summary(), teachers_files()) == (expected, before)
    assert [draw.id for draw in CUP.stored().draws] == draws
    step("--rename", rows("round-2.xlsx")[1][2], "Zoe")
    assert rows("round-2.xlsx")[1][2] == "Zoe"
