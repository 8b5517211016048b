"""Shots and passes by their range, with no squares."""

import pytest

from tests.bb.calls import bb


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
