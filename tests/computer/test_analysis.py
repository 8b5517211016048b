"""`analyse` as a command, at the prompt and in Python, held against the plain prover."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.computer.prover import (
    HOUSE_RULES,
    allows,
    crowded,
    forcing_moves,
    game_after,
    gets_goal,
    goal_at_the_end,
    is_safe,
    opponent,
    position_of,
    scorer_of,
    scoring_moves,
)
from tests.helpers import EXAMPLES, read, run, run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper import Game, IllegalMove, Rules
from xrsoccer_paper.computer.analysis import MOST_IDEAS, analyse
from xrsoccer_paper.computer.search import Effort

NEAR_THE_GATE = ("--moves", "000 000 206 163", "--seed", 1)
pytestmark = pytest.mark.usefixtures("little_effort")


@pytest.mark.parametrize(
    ("rules", "top"), [*((rules, 3) for rules in HOUSE_RULES), (HOUSE_RULES[0], 6)], ids=str
)
def test_every_proof_holds_and_no_goal_in_one_or_two_is_missed(rules, top):
    seen = set()
    for seed, game in enumerate(crowded(rules)):
        ideas = analyse(position_of(game), top, seed=seed)
        turn = game.turn
        for idea in ideas:
            assert idea.line[0] == idea.move
            assert game.play(idea.move).ball == idea.ball
            game.undo()
            scorer = goal_at_the_end(game, idea.line)
            seen.add((idea.goal_for == turn, idea.goal_in))
            if not idea.goal_for:
                assert idea.goal_in is None and abs(idea.value) < 20
                assert is_safe(game, idea.move) and not gets_goal(game, idea.move, turn, 2)
                continue
            assert idea.value == (100 if idea.goal_for == turn else -100)
            assert scorer == idea.goal_for and len(idea.line) <= 2 * idea.goal_in + 1
            if idea.goal_in <= 3:
                assert gets_goal(game, idea.move, idea.goal_for, idea.goal_in)
            if idea.goal_for != turn:
                assert allows(game, idea.move) == (idea.goal_in if idea.goal_in <= 2 else None)
        if scoring_moves(game):
            assert (ideas[0].goal_for, ideas[0].goal_in) == (turn, 1)
        elif forcing_moves(game):
            assert (ideas[0].goal_for, ideas[0].goal_in) == (turn, 2)
        values = [idea.value for idea in ideas]
        assert values == sorted(values, reverse=True)
        landings = [idea.ball for idea in ideas if not scorer_of(game, idea.move)]
        assert len(set(landings)) == len(landings)
    assert seen >= {(True, 1), (True, 2), (True, 3), (False, 1), (False, 2), (False, None)}


@settings(max_examples=10)
@given(upto=st.integers(0, 150), top=st.integers(1, MOST_IDEAS), seed=st.none() | st.integers(0, 9))
def test_a_shorter_list_is_the_start_of_the_longest(upto, top, seed):
    game = read((EXAMPLES / "full-game.xrs").read_bytes())[0].record.game
    position = game.before(upto + 1).position
    longest = analyse(position, MOST_IDEAS, seed=seed)
    assert analyse(position, top, seed=seed) == longest[:top]
    values = [idea.value for idea in longest]
    assert values == sorted(values, reverse=True)


def test_the_verdict_and_the_best_move_do_not_depend_on_top():
    call = ("analyse", EXAMPLES / "first-game.xrs", "--upto", 17, "--seed", 1, "--top")
    assert run(*call, 8).stdout.startswith(run(*call, 1).stdout)


def test_an_own_goal_is_a_goal_in_no_moves():
    game = Game.from_position("g2:2 g2:1 g2:0 g2:7 g2:6", "g2", "home")
    own = game.analyse(20)[-1]
    assert (own.goal_for, own.goal_in, own.value, own.line) == ("away", 0, -100, [own.move])
    assert scorer_of(game, own.move) == "away"


def test_the_json_is_one_line_with_the_best_move_first():
    [found] = run_json("analyse", *NEAR_THE_GATE)
    assert (list(found), found["turn"], len(found["moves"])) == (["turn", "moves"], "home", 3)
    best = found["moves"][0]
    ball = game_after(["000", "000", "206", "163"]).play(best["move"]).ball
    proof = {"value": 100, "goal_for": "home", "goal_in": 1}
    assert best == {"move": best["move"], "ball": ball, "line": [best["move"]], **proof}
    assert len(best["move"]) == 2


def test_a_proof_and_a_guess_are_worded_apart():
    proved = run("analyse", *NEAR_THE_GATE, "--top", 1).stdout
    guessed = run("analyse", "--moves", "012", "--seed", 1).stdout
    assert "Proved: Home scores in 1 move." in proved and "guess" not in proved
    assert guessed.count("A guess") == 4 and "Proved" not in guessed


def test_upto_then_top_and_seed():
    call = ("analyse", "--top", 5, "--seed", 2, "--moves")
    [whole] = run_json(*call, "012 444 222")
    assert [whole] == run_json(*call, "012 333 666", "--upto", 1, "--then", "444 222")
    assert (whole["turn"], len({move["ball"] for move in whole["moves"]})) == ("away", 5)


def test_seconds_replace_the_count(monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.computer.analysis.EFFORT", None)
    [found] = run_json("analyse", "--moves", "012", "--seconds", 0.01)
    assert len(found["moves"]) == 3


@pytest.mark.parametrize("option", ["--top 0", "--top 21", "--seconds 0", "--seconds nan"])
def test_a_wrong_option_is_named(option):
    assert option.split()[0] in run("analyse", "--moves", "012", *option.split(), status=2).stderr


def test_an_illegal_continuation_and_a_finished_game_are_refused():
    [covered] = run_json("analyse", "--moves", "012", "--then", "654", status=1)
    [over] = run_json("analyse", EXAMPLES / "first-game.xrs", status=1)
    assert (covered["error"]["code"], over["error"]["code"]) == ("covers-line", "game-over")


def test_the_ideas_are_drawn_beside_the_json():
    [found] = run_json("analyse", "--moves", "012", "--seed", 1, "-o", "ideas.pdf")
    [page] = read_pdf("ideas.pdf")
    assert all(f"To {move['ball']}." in page.text for move in found["moves"])
    assert_fit_to_print(page)


def test_the_prompt_gives_the_commands_answer_and_plays_nothing():
    _, said = run_json("referee", "--seed", 1, input="012\nanalyse")
    [found] = run_json("analyse", "--moves", "012", "--seed", 1)
    assert {key: said[key] for key in found} == found and said["state"]["ball"] == "i12"


def test_in_python():
    game = game_after(["000", "000", "206", "163"], Rules(goals=1))
    before = game.record()
    ideas = game.analyse()
    assert (len(ideas), len(game.analyse(top=1)), game.record()) == (3, 1, before)
    assert ideas[0]._fields == ("move", "ball", "line", "value", "goal_for", "goal_in")
    for top in (0, 21, 1.5, "3"):
        with pytest.raises(ValueError, match="from 1 to 20"):
            game.analyse(top)
    game.play(ideas[0].move)
    with pytest.raises(IllegalMove):
        game.analyse()


def test_a_forced_goal_is_seen_even_with_no_effort_for_the_search():
    harms = []
    for game in crowded(HOUSE_RULES[0]):
        for idea in analyse(position_of(game), 3, Effort(1), seed=1):
            harms.append(allows(game, idea.move))
            assert harms[-1] == (idea.goal_in if idea.goal_for == opponent(game) else None)
    assert 2 in harms
