"""The levels and their hints, held against the plain prover."""

from pathlib import Path

import pytest

from tests.computer.prover import (
    HOUSE_RULES,
    LOST_GAME,
    allows,
    crowded,
    forcing_moves,
    game_after,
    gets_goal,
    is_safe,
    opponent,
    position_of,
    scoring_moves,
)
from tests.helpers import EXAMPLES, moves_of, read, run, run_json, run_process, words
from xrsoccer_paper import Game, Rules, read_games
from xrsoccer_paper.computer.player import choose, hint
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.position import Position


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
def test_the_tactics_and_every_reason_agree_with_plain_search(rules, little_effort):
    reasons = set()
    for seed, game in enumerate(crowded(rules)):
        position = position_of(game)
        moves = game.legal_moves()
        tactics = Tactics(position)
        allowed = {move: allows(game, move) for move in moves}
        goals = scoring_moves(game)
        forcing = forcing_moves(game)
        assert (tactics.goals, tactics.forcing) == (goals, forcing)
        assert {move: tactics.allows(move) for move in moves} == allowed
        safe = [move for move in moves if allowed[move] is None]
        longest = [m for m in moves if allowed[m] == max(n or 0 for n in allowed.values())]
        no_reply = [move for move in moves if allowed[move] in (None, 2)]
        no_own_goal = [move for move in moves if allowed[move] != 0]
        for level, good in [
            ("easy", goals or no_own_goal or moves),
            ("fair", goals or no_own_goal or moves),
            ("normal", goals or no_reply or no_own_goal or moves),
            ("strong", goals or forcing or safe or longest),
        ]:
            move, reason = hint(position, level, seed)
            assert move in good and move == choose(position, level, seed)
            assert (reason == "scores") == bool(goals)
            assert (reason == "forces a goal") == (move in forcing)
            if reason == "leads to a goal":
                assert any(gets_goal(game, move, game.turn, n) for n in range(3, 12))
            elif reason == "there is no defence":
                other = opponent(game)
                assert all(any(gets_goal(game, m, other, n) for n in range(3, 12)) for m in safe)
            elif reason not in ("scores", "forces a goal"):
                assert {
                    "the only move": moves == [move],
                    "the only defence": safe == [move],
                    "keeps the gate safe": move in safe and 1 < len(safe) < len(moves),
                    "risks a goal": safe and move not in safe,
                    "plays for ground": safe == moves,
                }[reason]
            reasons.add(reason)
    assert reasons >= {"scores", "forces a goal", "keeps the gate safe", "there is no defence"}


@pytest.mark.parametrize(("seed", "side"), list(enumerate(["home", "away"] * 2)))
def test_normal_beats_easy(seed, side):
    game = Game(Rules(goals=1))
    while not game.winner:
        game.play(choose(position_of(game), "normal" if game.turn == side else "easy", seed))
    assert game.winner == side


def test_a_move_that_allows_a_forced_goal_is_no_defence():
    [played] = read_games(EXAMPLES / "full-game.xrs")
    game = game_after([report.move for report in played.moves[:292]], played.rules)
    assert allows(game, "467") == 2 and not any(is_safe(game, m) for m in game.legal_moves())
    [said] = run_json("hint", EXAMPLES / "full-game.xrs", "--upto", 292)
    assert said == {"move": "467", "reason": "there is no defence"}


def test_a_lost_game_is_called_lost_and_its_winning_move_a_win():
    call = ("hint", "--goals", 1, "--moves", " ".join(LOST_GAME), "--seed", 1)
    [lost] = run_json(*call)
    assert lost["reason"] == "there is no defence"
    assert allows(game_after(LOST_GAME, Rules(1)), lost["move"]) == 2
    assert "leads to a goal, whatever the replies" in words(run(*call, "--upto", 55).stdout)


def test_a_hint_shows_its_carry(little_effort):
    for game in crowded(HOUSE_RULES[0]):
        carries = game.play(hint(position_of(game), "strong", 1).move).carries
        game.undo()
        if carries:
            said = run("hint", "-", "--seed", 1, input=game.record()).stdout
            assert carries[0]["to"] in said.partition("Carry")[2]
            return
    pytest.fail("no hint had a carry")


def test_a_seed_gives_the_same_move_in_any_process():
    call = ("hint", "--moves", "012 444", "--seed", 5, "--json")
    assert (
        run_process(*call, env={"PYTHONHASHSEED": "1"}).stdout.split()
        == run(*call).stdout_bytes.split()
    )
    assert len({choose(Position(Rules()), "easy", seed) for seed in range(9)}) > 1


@pytest.mark.parametrize("command", ["hint", "analyse", "review"])
def test_a_faulty_record_gets_a_message_and_no_move(command):
    assert (
        run_json(command, EXAMPLES / "disputed.xrs", status=1)[0]["error"]["code"] == "covers-line"
    )


def test_a_finished_game_gets_no_hint():
    assert "The game is over" in run("hint", EXAMPLES / "first-game.xrs", status=1).stderr


def test_the_computer_replies_and_undo_takes_back_both_moves():
    call = ("referee", "game.xrs", "--computer", "away", "--seed", 1)
    mine, reply, undone, redone = run_json(*call, input="012\nundo\nredo")
    assert (mine["player"], reply["player"], undone["state"]["ball"]) == ("home", "away", "g10")
    assert redone["state"]["ball"] == reply["ball"]
    record = read(Path("game.xrs").read_bytes())[0].record
    assert (moves_of(record), record.tags["Away"]) == (f"012 {reply['move']}", "Computer")


def test_the_computer_opens_as_home_and_its_move_alone_cannot_be_undone():
    opening, refused = run_json("referee", "--computer", "home", input="undo", status=1)
    assert (opening["number"], refused["error"]["code"]) == (1, "nothing-to-undo")


def test_the_position_in_which_a_player_resigned_gets_a_hint_and_a_ruling():
    Path("game.xrs").write_text('[Resigned "home"]\n000 000 206 163')
    assert "The game is over" in run("hint", "game.xrs", status=1).stderr
    assert run_json("hint", "game.xrs", "--upto", 4) == [{"move": "00", "reason": "scores"}]
    assert "is legal" in run("judge", "00", "--from", "game.xrs", "--upto", 4).stdout
