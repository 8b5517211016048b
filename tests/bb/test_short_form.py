"""Shots and passes by their range, with no squares."""

import pytest

from tests.bb.calls import bb
from tests.helpers import run


@pytest.mark.parametrize(
    ("band", "row"), [("quick", 24), ("short", 21), ("long", 18), ("bomb", 14)]
)
def test_the_short_form_agrees_with_the_long_one(band, row, view):
    short = f"--range {band} --by home --ag 4 --shoot --zones 1 --keeper g --keeper-ag 2"
    long = f'h{row} --home "h{row} ag4 shoot" --away h{row - 1} --away "g26 keeper ag2"'
    short = view(short)
    long = view(long)
    assert bb(f"odds {short} --aim h+1") == bb(f"odds {long} --aim h+1")
    for seed in range(15):
        first, second = (bb(f"shot {form} --aim h+1 --seed {seed}") for form in (short, long))
        assert first["rolls"] == second["rolls"]
        assert first == second or first["outcome"] == second["outcome"] == "fumble"


@pytest.mark.parametrize(
    ("options", "players", "share"),
    [
        ("--interceptor-ag 3", "--away h23", "1/6"),
        ("--interceptor-zones 0", "--away h23", "1/6"),
        ("--interceptor-ag 5", '--away "h23 ag5"', "1/2"),
        ("--interceptor-ag 5 --interceptor-zones 1", '--away "h23 ag5" --home g23', "1/3"),
    ],
)
def test_an_interceptor_in_the_short_form(options, players, share):
    short = bb(f"odds --range short {options}")
    assert short == bb(
        f'odds h21 --home h21 --away "h26 keeper" {players} --interceptor h23 --aim {short["aim"]}'
    )
    assert short["odds"]["intercepted"] == share
    assert bb(f"odds --pass --range short {options}")["odds"]["intercepted"] == share


@pytest.mark.parametrize(
    ("action", "dice", "outcome"),
    [("shot --aim h+2 --keeper none", "5 2", "goal"), ("pass", "4 3", "caught")],
)
def test_the_interceptor_rolls_first(action, dice, outcome):
    call = f"{action} --range short --interceptor-ag 4"
    taken = bb(call, "5")
    assert (taken["outcome"], taken["ball"], taken["turnover"]) == ("intercepted", None, True)
    assert bb(call, f"4 {dice}")["outcome"] == outcome


@pytest.mark.parametrize("command", ["shot --seed 1", "odds"])
@pytest.mark.parametrize(
    ("band", "warns"), [("quick", False), ("short", False), ("long", True), ("bomb", True)]
)
def test_after_a_pass_the_kicker_is_taken_to_be_in_the_area(command, band, warns):
    call = f"bb {command} --range {band} --aim h+2".split()
    said = run(*call, "--after-pass")
    assumption, rest = said.stdout.split("\n", 1)
    assert "taken to be in the penalty area" in assumption and rest == run(*call).stdout
    assert ("No shot from the penalty area" in said.stderr) == warns
    beside_json = run(*call, "--after-pass", "--json")
    assert assumption in beside_json.stderr and beside_json.stdout == run(*call, "--json").stdout


@pytest.mark.parametrize("form", ["--range quick --keeper f", 'j22 --home j22 --away "g26 keeper"'])
def test_a_shot_with_no_aim_takes_the_best(form, view):
    form = view(form)
    aim = bb(f"odds {form}")["aim"]
    assert bb(f"shot {form} --seed 1") == {**bb(f"shot {form} --aim {aim} --seed 1"), "aim": aim}


def test_a_shot_says_when_it_chose_the_aim():
    call = ("bb", "shot", "--range", "quick", "--keeper", "f", "--seed", 1)
    assert "at i+2, at quick range. That is the best aim." in run(*call).stdout
    assert "best" not in run(*call, "--aim", "i+2").stdout


def test_the_short_form_is_home_unless_told():
    call = "shot --range short --aim h+2 --keeper none"
    assert [bb(call + by, "5 2")["ball"] for by in ("", " --by away")] == ["h+3", "h+1"]


@pytest.mark.parametrize(
    ("more", "dice", "expected"),
    [
        ("", "4 3", ("caught", None, False)),
        ("", "4 2", ("dropped", None, True)),
        ("", "4 2 r 3", ("caught", None, False)),
        ("--catcher-ag 4", "4 2", ("caught", None, False)),
        ("--catcher-zones 1", "4 3", ("dropped", None, True)),
        ("--catch-modifier -1", "4 3", ("dropped", None, True)),
        ("--ag 4 --modifier 1", "2 3", ("caught", None, False)),
        ("--shoot", "1 4 3", ("caught", None, False)),
        ("--zones 1", "4 1 4 2", ("in-play", "3 squares north-west", True)),
        ("--kickoff --bad-kick", "7 1 1", ("in-play", "2 squares south", True)),
        ("", "1 5", ("fumble", "east", True)),
    ],
)
def test_a_pass_in_the_short_form(more, dice, expected, view):
    answer = bb(view(f"pass --range short --by home {more}"), dice)
    assert (answer["outcome"], answer["ball"], answer["turnover"]) == expected


def test_the_short_form_gives_a_fumble_as_a_direction():
    assert bb("shot --range quick --aim h+2 --keeper none", "1 1")["ball"] == "north-west"


@pytest.mark.parametrize(
    ("options", "completed"),
    [
        ("--pass", "1/3"),
        ("--catcher-ag 4", "5/12"),
        ("--ag 4 --catcher-zones 1", "1/3"),
        ("--pass --modifier 1 --catch-modifier -2", "2/9"),
        ("--pass --reroll", "1/2"),
    ],
)
def test_the_odds_of_a_pass_in_the_short_form(options, completed):
    answer = bb(f"odds --range short {options}")
    assert (answer["to"], answer["range"], answer["completed"]) == (None, "short", completed)
