"""Play a made-up game to one goal: score if you can, and otherwise move at random."""

import random

from xrsoccer_paper import Game, Rules


def scores(game: Game, move: str) -> bool:
    report = game.play(move)
    game.undo()
    return report.goal is not None and not report.goal["own"]


rng = random.Random(1)
game = Game(Rules(goals=1))
while game.winner is None:
    moves = game.legal_moves()
    report = game.play(rng.choice([move for move in moves if scores(game, move)] or moves))
    print(f"{report.number}. {report.move} @{report.ball}")
print(f"# {game.winner} wins")
