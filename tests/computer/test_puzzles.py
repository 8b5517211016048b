from pathlib import Path

import pytest

from tests.computer.prover import forcing_moves, game_after, scoring_moves
from tests.helpers import run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf, steps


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


def test_puzzles_are_big_enough_for_a_pencil_with_the_answers_last():
    puzzles = run_json("puzzles", "--level", "easy", "--count", 3, "--seed", 1, "-o", "puzzles.pdf")
    first, second, answers = read_pdf("puzzles.pdf")
    assert all(puzzle["solutions"][0] in answers.text for puzzle in puzzles)
    assert min(steps(dot.centre[0] for dot in second.squarish(0.8, 1.1))) >= 9
    assert_fit_to_print(first)
