"""`fair` against its neighbours, in games to one goal. It was tuned on seeds from 10,000 up."""

from tests.benchmarks.baseline import first_wins
from tests.benchmarks.measuring import Figure

GAMES = 200
WINS = {"easy": (140, 180), "normal": (20, 60)}


def figures():
    for neighbour, (least, most) in WINS.items():
        wins = sum(first_wins("fair", neighbour, seed) for seed in range(GAMES))
        what = f"fair against {neighbour}, of {GAMES} games"
        yield Figure(what, wins, "wins", at_least=least, at_most=most, detail=f"at most {most}")
