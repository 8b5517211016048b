"""`up up left` is a form of the one grammar of moves."""

import pytest

from tests.helpers import moves_of, read, run, run_json
from xrsoccer_paper import Game, IllegalMove


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. up up left 2. down down left", "006 446"),
        ("222 up up left {good} down-left, down, down!", "222 006 544"),
        ("222\nup up left\nleft left down\n[Home 'Next']", "222 006 664"),
        ("222 up up left left left down", "222 006 664"),
        ("222 up up left, left left down @g11", "222 006 664"),
        ("Home: 222 Away: up up left Home: left left down", "222 006 664"),
        ("1,up up left\n2,down down left", "006 446"),
    ],
)
def test_among_the_moves_of_a_record(text, moves):
    game = read(text)[0]
    assert (game.fault, moves_of(game.record)) == (None, moves)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("up right up right up left", "too-long"),
        ("up up up up", "too-long"),
        ("up up down lfet", "bad-token"),
    ],
)
def test_a_doubtful_run_is_refused_whole(text, code):
    [game] = read(f"222 {text}")
    assert (game.fault.code, moves_of(game.record)) == (code, "222")


def test_above_the_first_move_it_is_a_title_with_a_warning():
    [game] = read("up up left\n444")
    assert (game.record.titles, moves_of(game.record)) == (["up up left"], "444")
    assert str(game.warnings[0].message).startswith('"up up left" was read as a title.')


def test_names_and_titles_that_are_directions_stay_so():
    first, second = read("Home: North West\nAway: East\nEast, 012\n\nUp North\nHome: West\n444")
    assert (first.record.tags, first.fault.code) == (
        {"Home": "North West", "Away": "East"},
        "wrong-turn",
    )
    assert (second.record.titles, second.record.tags) == (["Up North"], {"Home": "West"})


def test_in_python_judge_and_then():
    assert Game().play("Up up-right  right").move == "012"
    assert Game().play("up left, up, up").move == "700"
    with pytest.raises(IllegalMove, match="is not a move"):
        Game().play("up up lfet")
    assert (
        run_json("judge", "up", "up", "left", "--ball", "g10", "--by", "home")[0]["move"] == "006"
    )
    assert "2. 446" in run("diagram", "--moves", "012", "--then", "down down left").stdout
