"""The three levels, and the reason for a move."""

import random
from typing import Final, Literal, NamedTuple

from xrsoccer_paper.computer.evaluation import worth
from xrsoccer_paper.computer.search import Search
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game import illegal
from xrsoccer_paper.game.position import Position

Level = Literal["easy", "normal", "strong"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")
STRONG_BUDGET = 1_500_000  # Positions. A count, not a time, so that a seed gives the same game.
_EASY_CHOICES = 3


class Hint(NamedTuple):
    move: str
    reason: str  # A code, which is the same in every language.


def choose(
    position: Position, level: Level, seed: object = None, budget: int = STRONG_BUDGET
) -> Hint:
    if position.winner:
        raise illegal.game_over(position.winner)
    # Seeded for each move, so that an undo or a resumed game changes nothing.
    rng = random.Random(None if seed is None else f"{seed} {position.next_move - 1}")
    tactics = Tactics(position)
    move = pick(tactics, level, rng, budget)
    return Hint(move, _reason(move, tactics))


def pick(tactics: Tactics, level: Level, rng: random.Random, budget: int = STRONG_BUDGET) -> str:
    if tactics.goals:
        return min(tactics.goals, key=len)
    if level == "strong" and tactics.forcing:
        return rng.choice(tactics.forcing)
    moves = (level != "easy" and tactics.safe) or tactics.quiet or list(tactics.moves)
    values = worth(tactics.mover)
    choices = [tactics.moves[move] for move in rng.sample(moves, len(moves))]
    if level == "easy":
        return max(choices[:_EASY_CHOICES], key=lambda option: values[option.rest]).digits
    search = Search(tactics.rules, budget if level == "strong" else 0)
    return search.best(choices, tactics.mover).digits


def _reason(move: str, tactics: Tactics) -> str:
    """Only what is proved."""
    if move in tactics.goals:
        return "scores"
    if move in tactics.forcing:
        return "forces a goal"
    if len(tactics.moves) == 1:
        return "the only move"
    if not tactics.safe:
        return "there is no defence"
    if move not in tactics.safe:
        return "risks a goal"
    if len(tactics.safe) == 1:
        return "the only defence"
    return "keeps the gate safe" if len(tactics.safe) < len(tactics.moves) else "plays for ground"
