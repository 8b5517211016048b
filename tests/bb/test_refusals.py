"""Actions that break a rule, wrong dice, and options that do not go together."""

import pytest

from tests.bb.calls import KEEPER, KICKERS, PASS, QUICK, SHORT, bb
from tests.helpers import run

REFUSALS = [
    ("shot p9 --aim h+2", None, "bad-square", '"p9"'),
    (f"{QUICK} --away h24", None, "square-taken", "h24"),
    (f'{QUICK} --away "a20 ag7"', None, "bad-player", "ag7"),
    (f'{QUICK} {KEEPER} --away "a20 keeper"', None, "two-keepers", "a20"),
    ("shot h24 --aim h+2", None, "no-player", "h24"),
    ('shot h24 --home "h24 down" --aim h+2', None, "player-down", "h24"),
    ("shot h13 --home h13 --aim h+2", None, "out-of-range", "h13"),
    ("pass a10 m15 --home a10", None, "out-of-range", "m15"),
    ("pass a10 h21 --home a10", None, "out-of-range", "h21"),
    ("pass a10 a10 --home a10", None, "bad-target", "a10"),
    (f"{SHORT} --aim e+2", None, "bad-aim", "e+2"),
    (f"{QUICK} --home h25 --interceptor h25", None, "bad-interceptor", "h25"),
    (f"{SHORT} --aim h+2 --after-pass", None, "after-pass", "h21"),
    (f"{QUICK} --kickoff-turn", None, "kickoff-turn", "kick-off"),
    ("pass g13 h13 --kickoff " + KICKERS, None, "bad-kickoff", "h13"),
    ("kickoff --kicking home --to h14 --home h13 --home h14", None, "bad-kickoff", "h14"),
    ("push h25 --into h+1", None, "bad-push", "h25"),
    ("push d26 --into d+1", None, "bad-push", "d+1"),
    (f"{SHORT} --aim h+2", "4", "too-few-dice", "Die 2, the D8 for the drift"),
    (QUICK, "4 4", "unused-dice", "From die 2"),
    (QUICK, "7", "bad-die", 'the D6 for the kick, cannot be "7"'),
    (QUICK, "4 r 4", "bad-reroll", "before die 2"),
    (QUICK, "1 r 1 r 5", "bad-reroll", "twice"),
    ('shot h24 --home "h24 shoot" --aim h+2', "1 r 5", "bad-reroll", "Shoot"),
]


@pytest.mark.parametrize(("call", "dice", "code", "says"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_refusal(call, dice, code, says, view):
    error = bb(call, dice, view, status=1)["error"]
    is_square = says[0].islower() and len(says) < 4
    if is_square:
        says = view(says)
    assert error["code"] == code
    assert says in error["message"]


def test_nothing_is_told_when_the_dice_are_wrong():
    assert run("bb", *QUICK.split(), "--dice", "2 2", status=1).stdout == ""


@pytest.mark.parametrize(
    "call",
    [
        "shot --aim h+2",
        f"{QUICK} --range short",
        f"{QUICK} --zones 0",
        "shot --range short --aim h+2 --home h20",
        f"{QUICK} --dice 4 --ask",
        f"{PASS} --bad-kick",
        "odds --range short --map",
        f"{QUICK} --by away",
        "pass",
        "pass h10 --range short",
        f"{PASS} --catcher-ag 3",
        "pass --range short --home h10",
        "pass --range short --interceptor h10",
        f"{PASS} --interceptor-ag 3",
        f"{QUICK} --interceptor-zones 0",
        "odds --map --interceptor-ag 4 -o map.svg",
        "odds --range short --to h12",
        "odds h10 --home h10 --to h12 --aim h+2",
        "odds h10 --home h10 --to h12 --reach 2",
        "odds --range short --catch-modifier 1",
    ],
)
def test_wrong_calls(call):
    assert "error" in run("bb", *call.split(), status=2).stderr


@pytest.mark.parametrize(
    ("call", "dice", "advice"),
    [
        (QUICK, "", "Add it to --dice, or use --ask."),
        ("shot h24 --aim h+2", "3", 'with --home "h24" or --away "h24", or in --position.'),
    ],
)
def test_advice_names_the_options(call, dice, advice):
    assert bb(call, dice, status=1)["error"]["message"].endswith(advice)


@pytest.mark.parametrize(
    "call",
    [
        "--pass",
        "--pass --range short --keeper none",
        "--pass --range short --home h10",
        "--range short --to h12",
        "h10 --pass --home h10",
        "h10 --to h12 --home h10 --catcher-ag 4",
    ],
)
def test_the_odds_of_a_pass_leave_no_option_unused(call):
    assert run("bb", "odds", *call.split(), status=2).stdout == ""
