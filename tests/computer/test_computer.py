"""The computer, held against a plain exhaustive search on the public interface."""

from functools import cache
from pathlib import Path

import pytest

from tests.helpers import (
    EXAMPLES,
    cases,
    moves_of,
    read,
    record_of,
    rules_of,
    run,
    run_json,
    run_process,
)
from tests.pdf_reading import assert_fit_to_print, read_pdf, steps
from xrsoccer_paper import Game, Rules
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.position import Position

LITTLE = 20_000  # The proofs must hold whatever the budget.


def each_move(game, moves=None):
    """Plays each move for the length of one step of the loop."""
    for move in game.legal_moves() if moves is None else moves:
        goal = game.play(move).goal
        try:
            yield move, goal and goal["for"]
        finally:
            game.undo()


def scoring_moves(game):
    mover = game.turn
    return [move for move, scorer in each_move(game) if scorer == mover]


def can_score(game):
    mover = game.turn
    return any(scorer == mover for _, scorer in each_move(game))


def forcing_moves(game):
    mover = game.turn

    def is_forced():
        return all(
            scorer == mover or (not scorer and can_score(game)) for _, scorer in each_move(game)
        )

    return [move for move, scorer in each_move(game) if not scorer and is_forced()]


def is_safe(game, move):
    return all(not scorer and not can_score(game) for _, scorer in each_move(game, [move]))


def defends(game, move):
    return all(not forcing_moves(game) for _ in each_move(game, [move]))


def game_after(moves, rules=None):
    game = Game(rules)
    for move in moves:
        game.play(move)
    return game


@cache
def late_positions():
    """Crowded positions under every house rule, where a plain search is quick."""
    found = []
    for case in (case for case in cases("games") if case["goals"] == 11):
        moves, end = case["moves"].split(), record_of(case).game
        for length in range(len(moves) - 60, len(moves), 3):
            position = end.after(length).position
            if len(Tactics(position).moves) < 60:
                found.append((position, game_after(moves[:length], rules_of(case))))
    return found


def test_the_tactics_agree_with_plain_search():
    seen = set()
    for position, game in late_positions():
        tactics = Tactics(position)
        assert tactics.goals == scoring_moves(game)
        assert tactics.forcing == forcing_moves(game)
        assert tactics.safe == [move for move in game.legal_moves() if is_safe(game, move)]
        seen |= {kind for kind in ("goals", "forcing") if getattr(tactics, kind)}
        seen |= {position.rules.after_carry, position.rules.third_part_carry}
    assert seen == {"goals", "forcing", "pass", "continue", "mover", "next"}


def test_strong_misses_no_goal_forced_goal_or_defence_and_says_so():
    reasons = set()
    for position, _ in late_positions():
        tactics = Tactics(position)
        move, reason = choose(position, "strong", 1, LITTLE)
        assert move in (tactics.goals or tactics.forcing or tactics.safe or tactics.moves)
        assert (reason == "scores") == bool(tactics.goals)
        assert (reason == "forces a goal") == bool(tactics.forcing and not tactics.goals)
        assert reason != "the only defence" or tactics.safe == [move]
        reasons.add(reason)
    assert reasons >= {"scores", "forces a goal", "the only defence", "there is no defence"}


def test_easy_avoids_own_goals_and_normal_sees_the_reply():
    for seed, (position, _) in enumerate(late_positions()):
        tactics = Tactics(position)
        assert choose(position, "easy", seed).move in (
            tactics.goals + tactics.quiet or tactics.moves
        )
        assert choose(position, "normal", seed).move in (
            tactics.goals or tactics.safe or tactics.moves
        )


def test_a_seed_gives_the_same_move_in_any_process():
    call = ("hint", "--moves", "012 444", "--seed", 5, "--json")
    assert (
        run_process(*call, env={"PYTHONHASHSEED": "1"}).stdout.split()
        == run(*call).stdout_bytes.split()
    )
    assert len({choose(Position(Rules()), "easy", seed).move for seed in range(9)}) > 1


@pytest.mark.parametrize("command", ["hint", "review"])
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


def test_the_review_says_what_plain_search_proves():
    case = cases("games")[0]
    moves, rules = case["moves"].split(), rules_of(case)
    options = ("--after-carry", rules.after_carry, "--third-part-carry", rules.third_part_carry)
    findings = run_json("review", "--moves", case["moves"], *options)[0]["findings"]
    first = len(moves) - 45
    game, expected = game_after(moves[:first], rules), []
    for number, move in enumerate(moves[first:], first + 1):
        goals = scoring_moves(game)
        winning = goals or forcing_moves(game)
        better = winning or [other for other in game.legal_moves() if is_safe(game, other)]
        if winning and move not in winning:
            expected.append((number, "missed-goal" if goals else "missed-forced-goal"))
        if better and move not in goals and not is_safe(game, move):
            expected.append((number, "gave-goal-away"))
        if move not in goals and is_safe(game, move) and not defends(game, move):
            better = winning or [other for other in better if defends(game, other)]
            expected += [(number, "allowed-forced-goal")] * bool(better)
        assert all(found["better"] in better for found in findings if found["number"] == number)
        game.play(move)
    assert [(f["number"], f["kind"]) for f in findings if f["number"] > first] == expected
    assert len({kind for _, kind in expected}) == 4


def test_the_review_as_a_booklet():
    said = run("review", EXAMPLES / "first-game.xrs", "-o", "review.pdf").stdout
    [page] = read_pdf("review.pdf")[:1]
    assert "Move 18" in said and "Better" in page.text
    assert_fit_to_print(page)
    run("review", "--moves", "012", "-o", "review.pdf")
    assert "Longer plans were not searched" in read_pdf("review.pdf")[0].text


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


def test_a_move_that_allows_a_forced_goal_is_found():
    moves = "221 455 202 545 663 543 111 455 000 544 611 345"
    [finding] = run_json("review", "--goals", 1, "--moves", moves)[0]["findings"]
    assert (finding["number"], finding["kind"]) == (9, "allowed-forced-goal")
    before = moves.split()[:8]
    assert forcing_moves(game_after([*before, "000"], Rules(goals=1)))
    defended = game_after([*before, finding["better"]], Rules(goals=1))
    assert not can_score(defended) and not forcing_moves(defended)
