"""The earlier slip behind a fault is offered, and never applied."""

import pytest

from tests.helpers import (
    cases,
    read,
    record_of,
)
from xrsoccer_paper.game.pitch import NAMES


@pytest.mark.parametrize("separator", ["", " "])
def test_an_earlier_slip_is_offered_and_never_applied(separator):
    moves = cases("games")[0]["moves"].split()
    moves[30] = "313"  # For 314.
    [game] = read("\n".join(map(separator.join, moves)))
    assert game.fault.move > 31
    assert "Move 31 may be 314, not 313 (line 31): then the rest of the record is legal." in map(
        str, game.fault.suggestions
    )
    assert game.record.game.moves[30].digits == "313"


def test_a_slip_is_found_though_another_follows_later():
    moves = cases("games")[0]["moves"].split()
    moves[30], moves[150] = "313", "040"
    assert "314, not 313" in str(read(" ".join(moves))[0].fault)


def test_a_false_claim_points_to_the_slip():
    moves = cases("games")[0]["moves"].split()[:60]
    moves[30:32] = (
        "313",
        f"{moves[31]} @{NAMES[record_of(cases('games')[0]).game.moves[31].ball]}",
    )
    [game] = read(" ".join(moves))
    assert (game.fault.code, game.fault.move) == ("wrong-ball", 32)
    assert "Move 31 may be 314, not 313" in str(game.fault)


def test_no_slip_is_offered_where_almost_any_change_would_do():
    assert read("012 444 040")[0].fault.suggestions == []


def test_lone_digits_have_lost_no_zeros():
    assert "zero" not in str(read("012 6 5 4")[0].fault)
