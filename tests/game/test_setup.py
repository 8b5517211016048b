"""What the lines of a sheet prove."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import cases, house_rules, random_record, rules_of, seeds
from xrsoccer_paper import Game, Rules
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.points import format_lines, parse_lines
from xrsoccer_paper.game.setup import Setup


def proof(drawn, **rules):
    return Setup(parse_lines(drawn)).proof(Rules(**rules))


def state(game):
    return {key: getattr(game, key) for key in ("ball", "turn", "score", "yellow", "winner")}


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["drawn"][:12])
def test_the_shared_positions(case):
    given = [] if case["proved"] else [case["state"]["ball"], case["state"]["turn"]]
    game = Game.from_position(case["drawn"], *given, rules=rules_of(case))
    assert state(game) == case["state"]
    numbers = [game.play(move).number for move in case["then"].split()]
    assert numbers == list(range(1, len(numbers) + 1))
    assert state(game) == case["state_then"]
    found = Setup(parse_lines(case["drawn"])).proof(rules_of(case))
    assert (not found.unknown, len(list(pitch.drawn_lines(found.free)))) == (
        case["proved"],
        case["lines"],
    )


@given(house_rules, seeds, st.floats(0, 1))
def test_a_game_stopped_anywhere_plays_on_from_its_shuffled_lines(rules, seed, share):
    whole = random_record(rules, seed).game
    rng = random.Random(seed)
    for stop in (int(share * len(whole.moves)), rng.randint(0, 12), len(whole.moves)):
        true = whole.after(stop).position
        lines = [part[:: rng.choice([1, -1])] for m in whole.moves[:stop] for part in m.parts]
        rng.shuffle(lines)
        unasked = Setup(lines).proof(rules)
        assert unasked.ball in (None, true.ball) and unasked.turn in (None, true.turn)
        assert (unasked.score, unasked.winner, unasked.warnings) == (true.score, true.winner, [])
        assert pitch.with_lines(pitch.EMPTY, parse_lines(format_lines(true.free))) == true.free
        position = Setup(lines, true.ball, true.turn).proof(rules).position({})
        for move in whole.moves[stop:]:
            position = position.play(move.directions).after
            assert position._replace(next_move=0) == move.after._replace(next_move=0)


@pytest.mark.parametrize(
    "drawn",
    [
        "g10:012",
        "G10 : 0-1-2",
        "g10:N-NE-E",
        "i12:654 g10-g11",
        "g10:01 2",
        "g10-g11 12",
        "g10-g11-h12-i12",
    ],
)
def test_the_forms_of_lines(drawn):
    assert format_lines(proof(drawn).free) == "g10:012"


@pytest.mark.parametrize(
    ("drawn", "says"),
    [
        ("a1:06", '"a1:06" leaves the pitch, going from a2 in direction 6.'),
        ("f1:2", "From f1 to g1 would join two gate points."),
        ("a1-b3", "No straight line runs from a1 to b3."),
        ("a19-b1", "No straight line runs from a19 to b1."),
        ("012", '"012" is not a line.'),
        ("g10:018", '"g10:018" is not a line.'),
        ("n3:0", '"n3" is not a point.'),
        ("f18-f19 f2-f1", "Both players would have won: the lines into the gates make it 1:1."),
    ],
)
def test_what_cannot_stand_on_a_sheet(drawn, says):
    with pytest.raises(Fault) as refusal:
        proof(drawn, goals=1)
    assert (refusal.value.code, str(refusal.value.cause)) == ("bad-position", says)


@pytest.mark.parametrize(
    ("drawn", "loose", "says"),
    [
        ("g10:01 i12:444", "h12 i9 i12", "they have loose ends on h12, i9 and i12."),
        ("g10:012 a1:025", "i12", "Nothing joins a1-a2, a1-b2 and a2-b2 to g10."),
        ("g10:0124", "i11", "The trail from g10 to i11 has 4 lines, and a move has three."),
    ],
)
def test_lines_that_are_no_trail_prove_nothing_and_say_where(drawn, loose, says):
    found = proof(drawn)
    assert (found.unknown, pitch.names(found.loose_ends)) == (["ball", "turn"], loose.split())
    assert says in str(found.warnings[0])


def test_a_finished_game_has_no_turn_and_its_ball_is_in_the_gate():
    won = proof("g10-g19", goals=1)
    assert (won.winner, won.ball, won.unknown) == ("home", pitch.POINT_NAMED["g19"], [])
    assert proof("g10-g19 f18-f19", goals=2).unknown == ["ball"]


def test_a_ball_or_turn_against_the_trail_is_taken_with_a_warning():
    found = Setup(parse_lines("g10:012"), pitch.POINT_NAMED["a1"], "home").proof(Rules())
    assert (found.ball, found.turn) == (0, "home")
    assert list(map(str, found.warnings)) == [
        "The trail from g10 ends on i12, not a1.",
        "By the number of lines it would be Away's turn.",
    ]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("g10-g19",), "Give ball= and turn=."),
        (("a1:0 a1:1 a1:2", "a1", "home"), "cannot rest on a1: no free line is left there"),
        (("", "g1"), "a gate point"),
        (("", "a1", "white"), "'home' or 'away'"),
    ],
)
def test_python_refuses_with_a_value_error(arguments, says):
    with pytest.raises(ValueError, match=says):
        Game.from_position(*arguments)
