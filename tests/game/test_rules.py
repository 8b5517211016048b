"""One small test for each rule and ruling, to be checked by eye against docs/rules.md."""

import pytest

from tests.helpers import digits
from xrsoccer_paper import Game, IllegalMove, Rules
from xrsoccer_paper.figures.text_board import ASCII, BoardStyle, text_board
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carry, explain
from xrsoccer_paper.game.pitch import NAMES, POINT_NAMED
from xrsoccer_paper.game.position import Position, restart_point

TO_THE_GATE = "000 000 206"  # Leaves the ball on g17, with Away to move.
ROUND_THE_CENTRE = "025 247 461"  # One more triangle, 603, uses the last lines of g10.


def played(moves, **rules):
    game = Game(Rules(**rules))
    for move in moves.split():
        game.play(move)
    return game


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.code, caught.value.part


def with_yellow(names):
    free = bytearray(pitch.EMPTY)
    for name in names.split():
        free[POINT_NAMED[name]] = 0
    return free


def test_the_pitch_has_890_lines_and_eleven_into_each_gate():
    assert sum(byte.bit_count() for byte in pitch.EMPTY) == 2 * 890
    assert sum(pitch.EMPTY[gate].bit_count() for gate in pitch.GATES) == 2 * 11


def test_home_moves_first_from_g10_and_directions_are_fixed_to_the_sheet():
    game = Game()
    assert (game.turn, game.ball) == ("home", "g10")
    assert game.play("000").ball == "g13"
    assert (game.turn, game.play("000").ball) == ("away", "g16")


def test_lines_may_turn_cross_and_touch_for_no_extra_move():
    position = Position(Rules())
    for move in ("147", "522"):
        position = position.play(digits(move)).after
    assert position.turn == "home"
    board = text_board(position, BoardStyle(ASCII), rows=range(9, 11))
    assert [row[20:37] for row in board] == [
        "e   f   g   h   i",
        ".   .   .   .   .",
        "      /   X |    ",
        ".   .---.---O   .",
    ]


def test_no_line_is_drawn_twice_in_either_direction():
    assert refusal(played("012"), "654") == ("covers-line", 1)
    assert refusal(Game(), "040") == ("covers-line", 2)
    with pytest.raises(IllegalMove, match="h12-i12, which move 1 already drew"):
        played("012").play("502")


def test_the_ball_may_run_along_the_edge_but_not_leave():
    assert played("666 666").play("000").ball == "a13"
    assert refusal(played("666 666"), "066") == ("off-pitch", 2)


def test_a_move_has_three_lines():
    assert refusal(Game(), "01") == ("too-short", 3)
    assert refusal(Game(), "0123") == ("too-long", 4)


def test_the_point_just_left_turns_yellow():
    game = played("666 666 444 444 443 602")
    assert game.ball == "b2"
    assert game.yellow == []
    assert game.play("5").new_yellow == ["a1"]


def test_a_carry_happens_on_the_third_line_too_and_draws_no_line():
    report = played(ROUND_THE_CENTRE).play("603")
    assert report.carries == [{"from": "g10", "to": "h10"}]
    assert (report.new_yellow, len(report.parts)) == (["g10"], 3)


def test_a_carry_ends_the_move_unless_the_house_rule_says_continue():
    moves = "666 666 444 444 443 602"
    assert refusal(played(moves), "522") == ("too-long", 2)
    game = played(moves, after_carry="continue")
    assert refusal(game, "5") == ("too-short", 2)
    assert game.play("522").parts == [["b2", "a1"], ["b1", "c1"], ["c1", "d1"]]


def test_a_third_part_carry_may_be_the_next_players():
    # Away's last triangle ends on g10 with a line due north, so the ball goes to the right.
    moves = "724 146 502 360"
    assert played(moves, third_part_carry="mover").ball == "f10"
    assert played(moves, third_part_carry="next").ball == "h10"


@pytest.mark.parametrize(
    ("stuck", "side", "last", "yellow", "to", "test"),
    [
        ("c10", "home", "N", "b10 d10 c11 b11", "d11", "nearest"),  # Not c9, which is behind.
        ("c10", "away", "N", "b10 d10", "c9", "nearest"),
        ("c10", "home", "N", "b10", "d10", "ranks"),  # Level beats straight ahead.
        ("c10", "home", "NW", "", "b10", "side"),
        ("c10", "home", "SE", "", "d10", "side"),
        ("c10", "home", "S", "", "d10", "side"),  # Towards column g.
        ("k10", "home", "N", "", "j10", "side"),
        ("g10", "home", "N", "", "h10", "side"),  # The mover's right.
        ("g10", "away", "N", "", "f10", "side"),
        ("g18", "home", "N", "f18 h18", "i18", "side"),  # Never into the gate on g19.
        ("a19", "home", "N", "b19 c19 d19 e19 i19 j19 k19 l19", "m19", "ahead"),
        ("a19", "home", "N", "b19 c19 d19 e19 i19 j19 k19 l19 m19", "a18", "nearest"),  # Back.
    ],
)
def test_the_four_tests_of_a_carry(stuck, side, last, yellow, to, test):
    made = carry(
        with_yellow(f"{stuck} {yellow}"), POINT_NAMED[stuck], side, pitch.COMPASS.index(last)
    )
    assert (NAMES[made.to], explain(made).test) == (to, test)


def test_any_line_scores_and_the_player_who_conceded_restarts():
    game = played(TO_THE_GATE + " 163")
    assert refusal(game, "006")[0] == "too-long"
    report = game.play("00")
    assert report.goal == {"for": "home", "own": False, "at": "h19", "restart": "g10"}
    assert (game.turn, game.ball, game.score) == ("away", "g10", {"home": 1, "away": 0})
    assert refusal(game, "000") == ("covers-line", 1)  # Lines stay.


def test_after_an_own_goal_the_same_player_moves_again():
    game = played(TO_THE_GATE)
    assert game.play("00").goal == {"for": "home", "own": True, "at": "g19", "restart": "g10"}
    assert game.turn == "away"


@pytest.mark.parametrize(
    ("yellow", "side", "point"),
    [
        ("", "home", "g10"),
        ("g10", "home", "h10"),  # Level, and on the right.
        ("g10", "away", "f10"),
        ("g10 f10 h10", "home", "g11"),  # Ahead.
        ("g10 f10 h10 g9 g11", "away", "f9"),
        ("g10 f10 h10 g9 g11 h11", "home", "f11"),  # Ahead comes before right.
    ],
)
def test_the_restart_is_on_the_most_central_open_point(yellow, side, point):
    assert NAMES[restart_point(with_yellow(yellow), side)] == point


def test_the_winning_goal_has_no_restart_and_ends_the_game():
    game = played(TO_THE_GATE + " 00", goals=1)
    assert (game.winner, game.turn, game.ball, game.legal_moves()) == ("home", None, "g19", [])
    assert refusal(game, "444") == ("game-over", None)


def test_a_resignation_wins_whatever_the_score_and_can_be_undone():
    game = played(TO_THE_GATE + " 00")
    game.resign("home")
    assert (game.winner, game.score) == ("away", {"home": 1, "away": 0})
    game.undo()
    assert (game.winner, game.score) == (None, {"home": 1, "away": 0})
