"""How rolls, turnovers and warnings are told."""

import shlex

import pytest

from tests.bb.calls import KICKERS, PASS, bb
from tests.helpers import run, words


@pytest.mark.parametrize(
    ("more", "dice", "says"),
    [
        (
            "--zones 2",
            "2 1",
            "2, minus 1 for long range and minus 2 for 2 tackle zones, which makes -1. That is 1 or"
            " less: a fumble.",
        ),
        (
            "--modifier 2",
            "3 6",
            "3, minus 1 for long range and plus 2 for weather or a skill, which makes 4. AG3 needs"
            " 4: accurate.",
        ),
        ("--zones 2", "6 6", "a natural 6: accurate."),
    ],
)
def test_a_roll_in_words(more, dice, says):
    assert (
        bb(f"pass --range long {more}", dice)["rolls"][0]["message"] == f"The kicker rolls {says}"
    )


@pytest.mark.parametrize(
    ("band", "dice", "told"),
    [
        ("short", "6 5", "D8 5: east from h+2, to i+2."),
        ("long", "6 5 2", "D8 5, 2: east then north from h+2, to i+3."),
        ("bomb", "6 5 2 4", "D8 5, 2, 4: east, north then west from h+2, to h+3."),
    ],
)
def test_a_drift_names_its_steps_in_order(band, dice, told):
    answer = bb(f"shot --range {band} --aim h+2 --keeper none", dice)
    assert answer["rolls"][1]["message"] == told


@pytest.mark.parametrize(
    ("call", "dice"),
    [
        (f"{PASS} --home h15", "4 1"),
        (PASS, "4"),
        ("pass a10 a12 --home a10", "2 4 1"),
        ("pass --range short", "4 1"),
        ("pass --range short", "2 2 1 1"),
    ],
)
def test_a_loose_pass_speaks_once_of_a_turnover(call, dice):
    said = words(run("bb", *shlex.split(call), "--dice", dice).stdout)
    assert said.lower().count("turnover") == 1
    assert said.endswith("It is a turnover unless a team-mate then catches it.")


def test_a_pass_behind_the_line_is_a_turnover_for_good():
    said = words(run("bb", "pass", "a24", "a26", "--home", "a24", "--dice", "2 2 1").stdout)
    assert "Turnover. A goal kick" in said and "unless" not in said


@pytest.mark.parametrize(
    "call",
    [
        "shot h18 --aim h+2 --seed 1",
        "pass h18 h25 --seed 1",
        "odds h18 --aim h+2",
        "odds h18 --to h25",
    ],
)
@pytest.mark.parametrize(
    ("square", "warns"), [("h22", False), ("j22", False), ("k22", True), ("h17", True)]
)
def test_an_interceptor_far_from_the_way(call, square, warns, view):
    args = view(f"{call} --home h18 --away {square} --interceptor {square}").split()
    assert ("not near the ball's way" in run("bb", *args).stderr) == warns


def test_an_interceptor_beyond_the_target_of_a_kick_off():
    call = f"kickoff --kicking home --to g13 {KICKERS} --away e14 --interceptor e14 --seed 1"
    assert "not near the ball's way" in run("bb", *call.split()).stderr
