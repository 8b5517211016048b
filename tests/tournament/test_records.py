"""A table's result follows its record."""

from pathlib import Path

import pytest

from tests.helpers import EXAMPLES
from tests.tournament.folders import NAMES, begin, contents, edit, refusal, step, type_scores
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import records
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.tournament.model import Outcome

# Home wins 1:0 with its last move.
MOVES = (EXAMPLES / "first-game.xrs").read_text().partition("}")[2]
RECORD = Path("cup/round-1-table-1.xrs")


@pytest.fixture
def seats():
    """Home and Away at table 1."""
    table = begin("--goals", 1, names=NAMES[:6])["tables"][0]
    return [table["home"], table["away"]]


def record(names, moves=MOVES):
    tags = [f'[{tag} "{name}"]\n' for tag, name in zip(("Home", "Away"), names, strict=False)]
    RECORD.write_text("".join(tags) + moves)


def winners(state):
    return [(row["player"], row["for"]) for row in state["standings"] if row["won"]]


@pytest.mark.parametrize(("order", "winner"), [([0, 1], 0), ([1, 0], 1), ([], 0)])
def test_a_finished_record_is_the_result(seats, order, winner):
    record([seats[side] for side in order])
    state = step()
    assert (winners(state), state["missing"]) == ([(seats[winner], 1)], [2, 3])
    type_scores(1, {1: ()})
    assert step()["round"] == 2


def test_an_undone_goal_or_a_deleted_record_withdraws_the_result(seats):
    record(seats)
    assert step()["missing"] == [2, 3]
    record(seats, "064 636")
    assert step()["missing"] == [1, 2, 3]
    assert "game in progress" in refusal("--redraw")
    record(seats)
    assert step()["missing"] == [2, 3]
    RECORD.unlink()
    assert step()["missing"] == [1, 2, 3]


def test_an_empty_record_is_no_result(seats):
    record([], "")
    state = step()
    assert (state["missing"], state["warnings"]) == ([1, 2, 3], [])


def test_a_resignation_is_kept_as_one(seats):
    record(seats, '[Resigned "home"]\n064 636')
    [draw] = TournamentFolder("cup").quiet_step().draws
    assert draw.tables[0].outcome == Outcome(Score(0, 0), "away", "resignation")


def test_a_typed_score_stands_over_a_record(seats):
    record(seats)
    edit("round-1.xlsx", E2=1, F2=0)
    assert not step()["warnings"]
    edit("round-1.xlsx", E2=0, F2=1)
    state = step()
    assert winners(state) == [(seats[1], 1)]
    assert "table-1.xrs (1:0) is not the one that was typed (0:1)" in state["warnings"][0]


@pytest.mark.parametrize(
    ("names", "moves", "part"),
    [(["Xan", "Yul"], MOVES, "does not count"), ([], "064 064 444 000", "table-1.xrs:1")],
)
def test_a_faulty_record_is_named_and_counts_for_nobody(seats, names, moves, part):
    record(names, moves)
    state = step()
    assert state["missing"] == [1, 2, 3]
    assert part in state["warnings"][0]
    type_scores(1)
    assert step()["round"] == 2


def test_a_record_with_a_former_name_still_counts(seats):
    record(seats)
    step("--rename", seats[0], "Zed")
    assert winners(step()) == [("Zed", 1)]


def test_the_records_of_a_discarded_draw_are_moved_aside(seats):
    record([])
    played = RECORD.read_bytes()
    step("--back-to", 0)
    assert step()["missing"] == [1, 2, 3]
    assert not RECORD.exists()
    assert contents()["round-1-table-1.xrs.bak"] == played
    record([])
    assert step()["missing"] == [2, 3]


def test_a_record_is_played_again_only_when_its_bytes_change(seats, monkeypatch):
    record(seats)
    step()
    monkeypatch.delattr(records, "check_game")
    assert step()["missing"] == [2, 3]
