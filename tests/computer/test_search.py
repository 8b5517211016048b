"""What the search guesses, and how soon it finds what can be proved."""

from tests.computer.prover import LOST_GAME, game_after, goal_at_the_end, position_of
from xrsoccer_paper import Game, Rules
from xrsoccer_paper.computer.analysis import analyse
from xrsoccer_paper.computer.evaluation import GOAL, RANK, guess, mover, worth
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.search import BEYOND, Effort, Search
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import POINT_NAMED
from xrsoccer_paper.game.routes import line

HOME, AWAY = mover("home", Rules()), mover("away", Rules())
CENTRE = POINT_NAMED["g10"]


def test_a_point_is_worth_its_ranks_towards_the_gate():
    home = [worth("home")[POINT_NAMED[name]] for name in ("g7", "g10", "g13", "g19", "g1")]
    assert home == [-3 * RANK, 0, 3 * RANK, GOAL, -GOAL]
    assert worth("away")[POINT_NAMED["g7"]] == 3 * RANK
    assert 0 < worth("home")[POINT_NAMED["a13"]] < 3 * RANK


def test_the_guess_is_the_best_point_in_reach_less_half_a_move():
    assert guess(HOME, 0, CENTRE) == guess(AWAY, 0, CENTRE) == 1.5 * RANK
    assert guess(HOME, 0, POINT_NAMED["g16"]) == GOAL - 1
    no_way_ahead = line(CENTRE, 7) | line(CENTRE, 0) | line(CENTRE, 1)
    assert 0 < guess(HOME, no_way_ahead, CENTRE) < 0.6 * RANK


def test_a_line_across_the_way_counts_against_whoever_meets_it():
    across = line(POINT_NAMED["g12"], 2)
    assert guess(HOME, across, CENTRE) < guess(HOME, 0, CENTRE) < guess(AWAY, across, CENTRE)


def test_the_known_best_move_is_tried_first_and_then_the_best_guesses():
    tactics = Tactics(position_of(game_after(LOST_GAME[:20])))
    search, known = Search(HOME, AWAY, Effort()), tactics.moves[tactics.quiet[40]]
    state = (HOME, tactics.drawn, tactics.position.ball)
    first, *others = search._in_order(*state, 3, (1, 0, 0, known))
    assert first == known and sorted([first, *others]) == sorted(tactics.moves.values())
    for_the_reply = [guess(AWAY, tactics.drawn | lines, rest) for rest, lines, _ in others[:40]]
    assert for_the_reply == sorted(for_the_reply)


def test_a_reply_is_searched_as_plain_minimax_would():
    def after_the_best_reply(tactics, move):
        drawn, ball = tactics.after(move)
        replies = tactics.other.moves(drawn, ball)
        return min(guess(tactics.mover, drawn | lines, rest) for rest, lines, _ in replies)

    tactics = Tactics(position_of(game_after(LOST_GAME[:6])))
    search = Search(tactics.mover, tactics.other, Effort())
    errors = [
        search.value(tactics.mover, tactics.drawn, tactics.moves[move], 1, -BEYOND, BEYOND, 0)
        - after_the_best_reply(tactics, move)
        for move in tactics.quiet[:40]
    ]
    assert min(errors) == 0 and errors.count(0) >= 20  # It tries only the likeliest replies.


def test_a_goal_in_three_is_found_on_a_small_effort():
    game = game_after(LOST_GAME[:55], Rules(goals=1))
    [idea] = analyse(position_of(game), 1, Effort(30_000), seed=1)
    assert (idea.goal_for, idea.goal_in) == ("away", 3)
    assert goal_at_the_end(game, idea.line) == "away"


def test_strong_beats_normal_even_on_little_effort(little_effort):
    winners = []
    for seed, side in enumerate(["home", "away"] * 2):
        game = Game(Rules(goals=1))
        while not game.winner:
            game.play(choose(position_of(game), "strong" if game.turn == side else "normal", seed))
        winners.append(game.winner)
    assert winners == ["home", "away"] * 2
