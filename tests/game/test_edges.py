"""What whole games seldom reach: a nearly full sheet, far carries and odd set-ups."""

import pytest

from tests.helpers import digits, random_record, read
from tests.refusals import refusal
from xrsoccer_paper import Rules
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carry, explain
from xrsoccer_paper.game.illegal import refused_parts
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.pitch import NAMES, POINT_NAMED
from xrsoccer_paper.game.points import format_lines, parse_direction, parse_lines, parse_points
from xrsoccer_paper.game.position import Position, restart_point
from xrsoccer_paper.game.routes import Mover, drawn_in, free_of
from xrsoccer_paper.game.setup import Setup


def open_only(names):
    points = parse_points(names)
    return bytearray(point in points for point in pitch.POINTS)


def name(point):
    return None if point is None else NAMES[point]


@pytest.mark.parametrize(
    ("stuck", "side", "heading", "left", "ruling"),
    [
        ("a1", "home", 5, "m19", ("m19", None, None, False, None)),
        ("a1", "away", 5, "m19", ("m19", None, None, True, None)),
        ("m19", "home", 1, "a1", ("a1", None, None, True, None)),
        ("m19", "away", 1, "a1", ("a1", None, None, False, None)),
        ("g10", "home", 0, "g9 g13", ("g13", "ahead", "g9", False, "g9")),
        ("g10", "home", 0, "g9 g11", ("g11", "ahead", "g9", False, None)),
        ("g10", "home", 0, "g11 i10 a19", ("g11", "nearest", "i10", False, None)),
        ("g10", "away", 0, "g9 f10", ("f10", "ranks", "g9", False, None)),
        ("g10", "home", 4, "f10 h10", ("h10", "side", "f10", False, None)),
        ("g10", "away", 4, "f10 h10", ("f10", "side", "h10", False, None)),
        ("h10", "home", 0, "g10 i10", ("g10", "side", "i10", False, None)),
        ("f10", "away", 0, "e10 g10", ("g10", "side", "e10", False, None)),
    ],
)
def test_a_carry_and_its_reason(stuck, side, heading, left, ruling):
    made = carry(open_only(left), POINT_NAMED[stuck], side, heading)
    test, second, goes_back, nearer = explain(made)
    assert (name(made.to), test, name(second), goes_back, name(nearer)) == ruling


def test_a_sheet_with_no_open_point():
    gate = open_only("g19")
    assert refusal(carry, gate, 0, "home", 5)[0] == "no-open-point"
    assert refusal(restart_point, gate, "home")[0] == "no-open-point"


@pytest.mark.parametrize("rules", [Rules(), Rules(11, "continue", "next")])
def test_the_searchs_moves_agree_with_play(rules):
    for report in random_record(rules, 1).game.moves[-120:-1:10]:
        position = report.after
        mover = Mover(position.turn, rules)
        drawn = drawn_in(position.free)
        found = sorted(mover.moves(drawn, position.ball), key=lambda route: route.digits)
        assert [route.digits for route in found] == legal_moves(position)
        played = [position.play(digits(route.digits)) for route in found]
        assert [(route.end, free_of(drawn | route.lines)) for route in found] == [
            (move.goal.at if move.goal else move.ball, move.after.free) for move in played
        ]
        scores = any(move.goal and not move.goal.own for move in played)
        assert mover.can_score(drawn, position.ball) == scores


def test_a_goal_is_in_reach_from_three_steps_away():
    reach = [Mover("home", Rules()).can_score(0, p) for p in parse_points("g15 g16 c19 b19 g2")]
    assert reach == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("012 440", "i12-i11 i11-i10 i10-i11"),
        ("222 222 02", "m10-m11"),
        ("0122", "g10-g11 g11-h12 h12-i12 i12-j12"),
        ("012 x%", ""),
    ],
)
def test_the_lines_of_a_refused_move(text, lines):
    assert " ".join(map(pitch.line_name, refused_parts(read(text)[0].fault))) == lines


def test_directions_and_traces():
    assert [parse_direction(text) for text in (" 3", "nw")] == [3, 7]
    for text in ("8", "01", "g10"):
        said = f'"{text}" is not a direction. Give 0 to 7, or N, NE, E and so on.'
        assert refusal(parse_direction, text) == ("bad-position", None, said)
    for lines, traces in [("g10:025", "g10:025"), ("g9-g11 a3-a1", "a1:00 g9:00")]:
        assert format_lines(pitch.with_lines(pitch.EMPTY, parse_lines(lines))) == traces


@pytest.mark.parametrize(
    ("lines", "ball", "turn", "warning"),
    [
        ("g10:012", "i12", "away", ""),
        ("g10:012", "a1", None, "The trail from g10 ends on i12, not a1."),
        ("g10:012", None, "home", "By the number of lines it would be Away's turn."),
        ("", "a1", "away", ""),
        ("c3:0246", None, None, "Nothing joins c3-c4, c3-d3, c4-d4 and 1 more to g10."),
        ("c3:025", None, None, "Nothing joins c3-c4, c3-d4 and c4-d4 to g10."),
    ],
)
def test_what_contradicts_a_trail(lines, ball, turn, warning):
    proof = Setup(parse_lines(lines), POINT_NAMED.get(ball), turn).proof(Rules())
    assert " ".join(map(str, proof.warnings)) == warning


def test_a_won_sheet_has_its_ball_in_the_gate_if_only_one_point_was_scored_on():
    for lines, ball in [("g18-g19 f18-g19", "g19"), ("g18-g19 f18-f19", None)]:
        proof = Setup(parse_lines(lines), None, "away").proof(Rules(goals=2))
        assert (name(proof.ball), proof.turn, proof.winner) == (ball, None, "home")
    assert Position(Rules()).play((0, 1, 2)).after.next_move == 2
