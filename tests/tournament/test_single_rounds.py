"""`pair`, `standings` and `sheet --pairs` agree with a tournament."""

import os
import random
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run, run_json
from tests.tournament.folders import begin, contents, type_scores
from tests.tournament.playing import drawn, entry, new, with_scores
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import TournamentFolder, start
from xrsoccer_paper.tournament.single_rounds import pairings
from xrsoccer_paper.tournament.standings import standings


def ranked(*games):
    Path("games.csv").write_text("\n".join(["Home,Away,Home goals,Away goals", *games]))
    [answer] = run_json("standings", "games.csv")
    return answer["standings"]


def test_the_first_round_is_drawn_by_lot_and_a_seed_repeats_it():
    rounds = [run_json("pair", EXAMPLES / "class.csv", "--seed", seed) for seed in (1, 1, 2)]
    assert rounds[0] == rounds[1] != rounds[2]
    assert list(rounds[0][3]) == ["round", "table", "home", "away"] and rounds[0][3]["away"] is None


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (6, 4), (12, 0), (27, 0)])
def test_the_same_files_give_a_tournaments_draws_and_order(count, rounds):
    rng = random.Random(count)
    cup = new(count, seed=7, rounds=rounds)
    Path("list.txt").write_text("\n".join(reversed(cup.names.values())))
    options = ["--seed", 7, *(["--rounds", rounds] if rounds else [])]
    files = []
    for number in range(1, cup.settings.rounds + 1):
        cup = with_scores(drawn(cup), lambda *_: rng.choice([(1, 0), (0, 2), (3, 1), (1, 1)]))
        seats = pairings(cup, number)
        assert run_json("pair", "list.txt", *files, *options) == [s._asdict() for s in seats]
        lines = ["Round,Home,Away,Result"]
        for seat, table in zip(seats, cup.draws[-1].tables, strict=True):
            lines.append(f"{number},{seat.home},{seat.away or 'BYE'},{table.outcome.score}")
        files.append(Path(f"{number}.csv"))
        files[-1].write_text("\n".join(lines))
    [answer] = run_json("standings", *files)
    assert answer["standings"] == [row.as_json() for row in standings(cup)]


def test_tie_breaks_worked_by_hand():
    rows = ranked(
        *("A,B,2,0", "C,D,2,1", "E,BYE,,"),
        *("A,C,1,2", "E,B,-,+", "D,BYE,,"),
        *("C,E,2,0", "A,D,1,1"),  # B misses this round.
    )
    assert [(r["player"], r["won"], r["buchholz"], r["sonneborn_berger"]) for r in rows] == [
        ("C", 3, 1 + 1 + 1, 3),
        ("A", 1, 1 + 3 + 1, 1),  # Level with D and E, and ahead on goal difference.
        ("D", 1, 3 + 1 + 1, 1),
        ("E", 1, 1 + 1 + 3, 1),
        ("B", 1, 1 + 1, 1),
    ]
    assert [row["rank"] for row in rows] == [1, 2, 3, 4, 5]


def test_a_win_among_the_level_outweighs_goals_and_is_shown():
    games = ["A,B,1,0", "B,C,9,0", "C,D,1,0", "D,A,1,0", "A,X,1,0", "B,Y,1,0"]
    games += ["X,Z,1,0", "Y,Z,1,0", "Y,W,1,0", "Y,V,1,0", "X,V,1,0"]
    assert [row["player"] for row in ranked(*games) if row["player"] in "AB"] == ["B", "A"]
    assert "H2H" not in run("standings", "games.csv").stdout
    games.append("A,C,0,0")  # This brings A's Buchholz level with B's.
    first, second = (row for row in ranked(*games) if row["player"] in "AB")
    assert (first["player"], first["buchholz"], second["buchholz"]) == ("A", 6, 6)
    assert first["rank"] < second["rank"] and first["for"] < second["for"]
    assert (first["head_to_head"], second["head_to_head"]) == (1, 0)
    legend = " ".join(run("standings", "games.csv").stdout.split())
    for key in ("Bh (Buchholz: ", "SB (Sonneborn–Berger: ", "H2H: wins among"):
        assert key in legend


def test_a_game_against_oneself_is_won_and_lost():
    Path("game.xrs").write_text('[Home "Ada"]\n[Away "Ada"]\n[Goals "1"]\n000 000 000')
    [row] = run_json("check", "game.xrs", "--standings")[-1]["standings"]
    assert (row["won"], row["lost"], row["unfinished"], row["head_to_head"]) == (1, 1, 0, 0)


def test_a_tournaments_round_file_is_read_through_its_store():
    start("cup", ["Ash", "Birch", "Cedar", "Elm"], {"seed": 1})
    folder = TournamentFolder("cup")
    [draw] = folder.step(changes.draw_next, with_pdfs=False).tournament.draws
    workbook = Path("cup/round-1.xlsx")
    behind = workbook.read_bytes()
    folder.quiet_step(lambda t: changes.enter_result(t, draw.id, 1, "organiser", entry((2, 1))))
    folder.quiet_step(lambda t: changes.rename(t, draw.tables[0].home, "Oak"))
    workbook.write_bytes(behind + b"\0")  # As if saved from a window that stayed open.
    [answer] = run_json("standings", workbook)
    assert [answer["standings"][0][key] for key in ("player", "won", "for")] == ["Oak", 1, 2]
    assert run("standings", workbook).stderr.count("is missing") == 1
    assert 'The first is "Oak"' in run("sheet", "--pairs", workbook).stderr


def test_a_read_only_folder_is_read_with_its_newest_scores(monkeypatch):
    begin()
    type_scores(1)
    before = contents()
    access = os.access  # Permissions would not hold root back.
    monkeypatch.setattr(os, "access", lambda path, mode: path != "cup" and access(path, mode))
    [answer] = run_json("standings", "cup/round-1.xlsx")
    assert [row["won"] for row in answer["standings"]] == [1] * 4 + [0] * 4
    assert {seat["round"] for seat in run_json("pair", "list.txt", "cup/round-1.xlsx")} == {2}
    run("sheet", "--pairs", "cup/round-1.xlsx")
    assert contents() == before
