"""Each rule as a call, its dice, and where the ball ends."""

import pytest

from tests.bb.calls import KEEPER, KICKERS, PASS, QUICK, SHORT, bb
from tests.helpers import cases, run_json

RULES = {
    "agility needs 7 minus AG": (f"{SHORT} --aim h+2", "4 D2", "goal h+3"),
    "a failed kick scatters 2 D2 at short range": (f"{SHORT} --aim h+2", "3 D7 4 1", "in-play h25"),
    "a natural 1 fumbles": ('shot h24 --home "h24 ag6" --aim h+2', "1 D4", "fumble g24"),
    "a total of 1 fumbles": ('shot h17 --home "h17 ag6" --aim h+2', "2 D2", "fumble h18"),
    "a natural 6 succeeds": (f"{QUICK} --modifier -9", "6", "goal h+2"),
    "a tackle zone gives -1": (f"{QUICK} --away g23", "3 D2 1", "goal h+3"),
    "a player who is down has no zone": (f'{QUICK} --away "g23 down"', "3", "goal h+2"),
    "a fumble off the board is still a fumble": (
        "shot h26 --home h26 --aim h+2",
        "1 D2",
        "fumble None",
    ),
    "long range drifts twice": ("shot h18 --home h18 --aim h+2", "5 D5 D5", "goal j+2"),
    "a bomb drifts three times, and only the end counts": (
        "shot h14 --home h14 --aim h+3",
        "6 D2 D2 D7 D7 1 1 1 1",
        "in-play h26",
    ),
    "range is measured to height 1": ("shot h24 --home h24 --aim h+3", "3", "goal h+3"),
    "aim takes h2": ("shot h24 --home h24 --aim H2", "3", "goal h+2"),
    "a quick shot is -1 to save": (f"{QUICK} {KEEPER}", "3 4", "goal h+2"),
    "a save": (f"{QUICK} {KEEPER}", "3 5", "saved h26"),
    "the save modifier": (f"{QUICK} {KEEPER} --save-modifier 1", "3 4", "saved h26"),
    "the keeper feels tackle zones": (f"{QUICK} {KEEPER} --home g25", "3 5", "goal h+2"),
    "the keeper reaches two files": (f'{QUICK} --away "f26 keeper"', "3 5", "saved f26"),
    "but not three": (f'{QUICK} --away "e26 keeper"', "3", "goal h+2"),
    "unless the reach says so": (f'{QUICK} --away "e26 keeper" --reach 3', "3 5", "saved e26"),
    "a keeper off his line cannot save": (f'{QUICK} --away "f25 keeper"', "3", "goal h+2"),
    "nor one who is down": (f'{QUICK} --away "h26 keeper down"', "3", "goal h+2"),
    "a rebound into the mouth is a goal": (
        f"{SHORT} --aim h+3 {KEEPER}",
        "4 D2 D7 1 1",
        "goal h+2",
    ),
    "a rebound at the keeper is saved at -2": (
        f"{SHORT} --aim h+3 {KEEPER}",
        "4 D2 D7 1 4 6",
        "saved h26",
    ),
    "where a 5 is not enough": (f"{SHORT} --aim h+3 {KEEPER}", "4 D2 D7 1 4 5", "goal h+1"),
    "a rebound may hit the frame again": (f"{SHORT} --aim h+3", "4 D2 D5 1 1 D6 1 1", "goal h+2"),
    "a goal kick goes to the keeper": (f"{SHORT} --aim h+3 {KEEPER}", "3 D2 1 1", "goal-kick h26"),
    "or to the nearest who stands": (
        f'{SHORT} --aim h+3 --away "h26 keeper down" --away c22 --away h19',
        "3 D2 1 1",
        "goal-kick c22",
    ),
    "or the coach chooses": (
        f"{SHORT} --aim h+3 --away e23 --away k26",
        "3 D2 1 1",
        "goal-kick None",
    ),
    "the corner behind the side line is a goal kick": (
        f"shot f14 --home f14 --aim f+1 {KEEPER}",
        "5 D4 6 6 6 6",
        "goal-kick h26",
    ),
    "over the side line is out": ("shot f14 --home f14 --aim f+1", "5 D6 6 6 6 6", "out None"),
    "Shoot re-rolls once": ('shot h24 --home "h24 shoot" --aim h+2', "1 1 D5", "fumble i24"),
    "r re-rolls a kick and a save": (f"{QUICK} {KEEPER}", "1 r 5 2 r 6", "saved h26"),
    "an interception is at -2": (
        f"{SHORT} --aim h+2 --away h23 --interceptor h23",
        "5 4 D2",
        "goal h+3",
    ),
    "and ends the kick": (
        f'{SHORT} --aim h+2 --away "h23 ag4" --interceptor h23',
        "5",
        "intercepted h23",
    ),
    "after a pass, from inside the area": (f"{QUICK} --after-pass", "3", "goal h+2"),
    "an accurate pass is +1 to catch": (f"{PASS} --home h15", "4 3", "caught h15"),
    "an inaccurate one is not": (f"{PASS} --home h17", "3 D2 1 1 3", "dropped h17"),
    "the catch modifier": (f"{PASS} --home h15 --catch-modifier -1", "4 3", "dropped h15"),
    "a pass to a player who is down": (f'{PASS} --home "h15 down"', "4", "in-play h15"),
    "a pass over the side line": ("pass a10 a12 --home a10", "2 D4 1", "out None"),
    "a pass cannot score": (f"pass h23 h26 --home h23 {KEEPER}", "2 D2 1", "goal-kick h26"),
    "a pass behind the own back line": (
        'pass h3 g1 --home h3 --home "j2 keeper"',
        "2 D7 1",
        "goal-kick j2",
    ),
    "the kick-off table": ("kickoff --kicking home", "6 6", "pitch-invasion h13"),
    "the kick-off with its pass": (
        f"kickoff --kicking home --to g13 {KICKERS}",
        "3 4 3 3",
        "caught g13",
    ),
    "Bad Kick needs no agility roll": (
        f"kickoff --kicking home --to g13 {KICKERS}",
        "3 3 D7 4",
        "in-play g11",
    ),
    "nor as a pass of its own": (
        f"pass h13 g13 {KICKERS} --kickoff --bad-kick",
        "D7 4",
        "in-play g11",
    ),
    "armour must be exceeded": ("push h26 --into g+1", "4 4", "reserves None"),
    "stunned in the mouth is the reserves": (
        'push h26 --into h+1 --away "h26 av7"',
        "4 4 3 4",
        "reserves None",
    ),
    "hurt in the mouth": ("push h26 --into h+1", "4 5 5 5", "badly-hurt None"),
    **{
        f"a post and {dice}": ("push f26 --into e+1", dice, f"{injury} None")
        for dice, injury in [
            ("3 4", "stunned"),
            ("4 4", "knocked-out"),
            ("4 5", "knocked-out"),
            ("5 6", "seriously-injured"),
            ("6 6", "dead"),
        ]
    },
    "blocking the keeper on a 2": ("block-keeper", "2", "sent-off None"),
    "and on a 3": ("block-keeper", "3", "play-on None"),
}


@pytest.mark.parametrize(("call", "dice", "expected"), RULES.values(), ids=RULES)
def test_rule(call, dice, expected, view):
    answer = bb(call, dice, view)
    assert f"{answer['outcome']} {answer['ball']}" == view(expected)


def test_turnovers(view):
    calls = [
        (QUICK, "3"),
        (f"{QUICK} {KEEPER}", "3 6"),
        (f"{PASS} --home h15", "4 3"),
        (f"{PASS} --away h15", "4 3"),
    ]
    assert [bb(*call, view)["turnover"] for call in calls] == [False, True, False, True]
    assert "turnover unless a team-mate" in bb(PASS, "4", view)["message"]


@pytest.mark.parametrize(
    ("target", "band"),
    [
        ("b4", "quick"),
        ("c4", "short"),
        ("d7", "short"),
        ("a8", "long"),
        ("c11", "long"),
        ("d11", "bomb"),
        ("b14", "bomb"),
    ],
)
def test_the_edges_of_the_ranges(target, band, view):
    assert bb(f"pass a1 {target} --home a1", "6", view)["range"] == band


def test_the_shared_shots():
    for case in cases("bb-shots"):
        [answer] = run_json(*case["args"])
        assert {key: answer.get(key, case["args"]) for key in case} == case


@pytest.mark.parametrize(
    ("call", "dice", "outcome", "square"),
    [
        (f"shot j22 --aim h+1 --home j22 {KEEPER}", "6 D7", "in-play", "h26"),
        ("shot --range short --by home --aim h+1", "6 D7", "in-play", "h26"),
        (f"{SHORT} --aim f+1 --home e25", "4 D4 D7 1 1", "in-play", "e25"),
        (f"{QUICK} --home g24", "1 D4", "fumble", "g24"),
        (f"{PASS} --away h11", "1 D2", "fumble", "h11"),
        ('shot j22 --aim h+1 --home j22 --away "h26 down"', "6 D7", "in-play", None),
        (f"{QUICK} {KEEPER}", "3 5", "saved", None),
        (f"{PASS} --home h15", "4 2", "dropped", None),
    ],
)
def test_a_loose_ball_on_a_standing_player(call, dice, outcome, square, view):
    answer = bb(call, dice, view)
    assert (answer["outcome"], answer["lands_on"]) == (outcome, square and view(square))
    assert ("must try to catch it by the base game" in answer["message"]) == bool(square)


def test_a_fumble_into_the_mouth_is_no_goal(view):
    assert "cannot score" in bb("shot h26 --home h26 --aim h+2", "1 D2", view)["message"]
