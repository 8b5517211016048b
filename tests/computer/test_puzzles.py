from copy import copy
from pathlib import Path

import pytest

from tests.computer.prover import LOST_GAME, allows, forcing_moves, game_after, scoring_moves
from tests.helpers import run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf, steps
from xrsoccer_paper.computer.puzzles import Puzzle


@pytest.mark.parametrize(("level", "count"), [("easy", 6), ("normal", 2), ("strong", 1)])
def test_puzzles_have_exactly_their_solutions(level, count):
    puzzles = run_json("puzzles", "--level", level, "--count", count, "--seed", 3)
    assert len({puzzle["moves"] for puzzle in puzzles}) == count and not list(Path().iterdir())
    for puzzle in puzzles:
        game = game_after(puzzle["moves"].split())
        goals = scoring_moves(game)
        assert puzzle["solutions"] == (goals or forcing_moves(game)) != []
        assert puzzle["goal_in"] == (1 if goals else 2) == (1 if level == "easy" else 2)
        assert len(puzzle["solutions"]) <= {"easy": 2, "normal": 98, "strong": 1}[level]


def test_the_answer_shows_the_reply_that_runs_furthest_and_the_goal_after_it():
    game = game_after(LOST_GAME)
    game.play(next(move for move in game.legal_moves() if allows(game, move) == 2))
    solutions = forcing_moves(game)
    reply, goal = Puzzle(copy(game._game), goal_in=2, solutions=solutions).sequel()
    game.play(solutions[0])
    rows = {move: int(copy(game).play(move).ball[1:]) for move in game.legal_moves()}
    assert game.turn == "home" and rows[reply] == max(rows.values()) > min(rows.values())
    game.play(reply)
    assert goal in scoring_moves(game)


def test_puzzles_are_big_enough_for_a_pencil_with_the_answers_last():
    puzzles = run_json("puzzles", "--level", "easy", "--count", 3, "--seed", 1, "-o", "puzzles.pdf")
    first, second, answers = read_pdf("puzzles.pdf")
    assert all(puzzle["solutions"][0] in answers.text for puzzle in puzzles)
    assert min(steps(point.centre[0] for point in second.squarish(0.8, 1.1))) >= 9
    assert_fit_to_print(first)
