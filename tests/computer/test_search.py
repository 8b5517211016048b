"""What the search guesses, and how soon it finds what can be proved."""

from tests.computer.prover import LOST_GAME, game_after, goal_at_the_end, is_safe, position_of
from tests.helpers import EXAMPLES
from xrsoccer_paper import Game, Rules, read_games
from xrsoccer_paper.computer.analysis import analyse
from xrsoccer_paper.computer.evaluation import GOAL, ONE_ROW, guess, mover, worth
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.search import PROVED, Effort, Search
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import POINT_NAMED
from xrsoccer_paper.game.routes import line

HOME = mover("home", Rules())
AWAY = mover("away", Rules())
CENTRE = POINT_NAMED["g10"]


def test_a_point_is_worth_its_rows_towards_the_gate():
    home = [worth("home")[POINT_NAMED[name]] for name in ("g7", "g10", "g13", "g19", "g1")]
    assert home == [-3 * ONE_ROW, 0, 3 * ONE_ROW, GOAL, -GOAL]
    assert worth("away")[POINT_NAMED["g7"]] == 3 * ONE_ROW
    assert 0 < worth("home")[POINT_NAMED["a13"]] < 3 * ONE_ROW


def test_the_guess_is_the_best_point_in_reach_less_half_a_move():
    assert guess(HOME, 0, CENTRE) == guess(AWAY, 0, CENTRE) == 1.5 * ONE_ROW
    assert guess(HOME, 0, POINT_NAMED["g16"]) == GOAL - 1
    no_way_ahead = line(CENTRE, 7) | line(CENTRE, 0) | line(CENTRE, 1)
    assert 0 < guess(HOME, no_way_ahead, CENTRE) < 0.6 * ONE_ROW


def test_a_line_across_the_way_counts_against_whoever_meets_it():
    across = line(POINT_NAMED["g12"], 2)
    assert guess(HOME, across, CENTRE) < guess(HOME, 0, CENTRE) < guess(AWAY, across, CENTRE)


def test_the_known_best_move_is_tried_first_and_then_the_best_guesses():
    tactics = Tactics(position_of(game_after(LOST_GAME[:20])))
    search = Search(HOME, AWAY, Effort())
    known = tactics.moves[tactics.quiet[40]]
    moves = list(search._in_order(HOME, tactics.drawn, tactics.position.ball, depth=3, first=known))
    assert moves[0] == known
    assert sorted(moves, key=lambda move: move.digits) == list(tactics.moves.values())
    for_the_reply = [guess(AWAY, tactics.drawn | move.lines, move.end) for move in moves[1:41]]
    assert for_the_reply == sorted(for_the_reply)


def test_a_reply_is_searched_as_plain_minimax_would():
    def after_the_best_reply(tactics, move):
        drawn, ball = tactics.after(move)
        replies = tactics.other.moves(drawn, ball)
        return min(guess(tactics.mover, drawn | reply.lines, reply.end) for reply in replies)

    tactics = Tactics(position_of(game_after(LOST_GAME[:6])))
    search = Search(tactics.mover, tactics.other, Effort())
    errors = [
        search.value(tactics.mover, tactics.drawn, tactics.moves[move], depth=1)
        - after_the_best_reply(tactics, move)
        for move in tactics.quiet[:40]
    ]
    assert min(errors) == 0 and errors.count(0) >= 20  # It tries only the likeliest replies.


def test_a_position_is_not_lost_while_an_unlikely_move_is_safe():
    [played] = read_games(EXAMPLES / "full-game.xrs")
    moves = [report.move for report in played.moves]
    game = game_after(moves[:44], played.rules)
    defence = Tactics(position_of(game))
    likeliest_first = defence.mover.moves(defence.drawn, defence.position.ball)
    first_safe = next(n for n, move in enumerate(likeliest_first, 1) if is_safe(game, move.digits))
    assert first_safe > 14

    attack = Tactics(position_of(game_after(moves[:43], played.rules)))
    search = Search(attack.mover, attack.other, Effort())
    assert abs(search.value(attack.mover, attack.drawn, attack.moves[moves[43]], depth=2)) < PROVED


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
