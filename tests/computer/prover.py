"""A plain exhaustive search on the public interface, and seeded positions to use it on."""

import random
from copy import copy
from functools import cache
from itertools import count, product

from xrsoccer_paper import Game, Rules

HOUSE_RULES = [Rules(11, *pair) for pair in product(("pass", "continue"), ("mover", "next"))]
LOST_GAME = """
701 343 177 555 010 555 011 445 701 444 277 543 070 352 571 603 222 355 211 343 177 434 607 433
170 553 011 356 300 356 570 533 171 435 760 553 011 455 200 643 277 632 202 465 571 642 571 634
600 544 710 355 711 632 257 644
""".split()  # noqa: SIM905


def game_after(moves, rules=None):
    game = Game(rules)
    for move in moves:
        game.play(move)
    return game


def position_of(game):
    return game._game.position


def scorer_of(game, move):
    goal = game.play(move).goal
    game.undo()
    return goal and goal["for"]


def gets_goal(game, move, side, within):
    """Whether `side` surely gets the next goal, by `within` of its moves, this one included."""
    if game.turn == side:
        within -= 1
    goal = game.play(move).goal
    try:
        if goal or not within:
            return bool(goal) and goal["for"] == side
        some_or_all = any if game.turn == side else all
        return some_or_all(gets_goal(game, reply, side, within) for reply in game.legal_moves())
    finally:
        game.undo()


def scoring_moves(game):
    return [move for move in game.legal_moves() if scorer_of(game, move) == game.turn]


def forcing_moves(game):
    quiet = [move for move in game.legal_moves() if not scorer_of(game, move)]
    return [move for move in quiet if gets_goal(game, move, game.turn, 2)]


def opponent(game):
    return "away" if game.turn == "home" else "home"


def allows(game, move):
    """In how many moves, up to two, the opponent then gets a goal."""
    return next((n for n in (0, 1, 2) if gets_goal(game, move, opponent(game), n)), None)


def is_safe(game, move):
    return allows(game, move) is None


def goal_at_the_end(game, line):
    """Plays the line, which must be legal and stop at a goal, and takes it back."""
    goals = [game.play(move).goal for move in line]
    for _ in line:
        game.undo()
    assert not any(goals[:-1])
    return goals[-1] and goals[-1]["for"]


@cache
def random_moves(rules, seed):
    game = Game(rules)
    rng = random.Random(seed)
    while not game.winner:
        game.play(rng.choice(game.legal_moves()))
    return game.moves


@cache
def crowded(rules):
    """Positions from the last 60 moves of random games, where a plain search is quick."""
    found = []
    for seed in count():
        moves = [report.move for report in random_moves(rules, seed)]
        game = game_after(moves[:-60], rules)
        for number, move in enumerate(moves[-60:]):
            if number % 3 == seed % 3 and len(game.legal_moves()) <= 40:
                found.append(copy(game))
            game.play(move)
        if len(found) >= 70:
            break
    return found
