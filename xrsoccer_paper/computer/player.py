"""The three levels, and the reason for a move."""

import random
from typing import NamedTuple

from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.analysis import Analysis, seeded
from xrsoccer_paper.computer.evaluation import best_reach
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics, in_play
from xrsoccer_paper.game.position import Position

STRONG = Effort(200_000)
_EASY_CHOICES = 3


class Hint(NamedTuple):
    move: str
    reason: str  # A code, which is the same in every language.


def choose(position: Position, level: Level, seed: object = None) -> str:
    return pick(in_play(position), level, seeded(seed, position))


def hint(position: Position, level: Level, seed: object = None) -> Hint:
    tactics, rng = in_play(position), seeded(seed, position)
    if level != "strong" or tactics.goals:
        move = pick(tactics, level, rng)
        return Hint(move, _reason(move, tactics))
    analysis = Analysis(tactics, STRONG, rng)
    idea = analysis.idea(analysis.best[0])
    if (idea.goal_in or 0) > 2 and len(tactics.moves) > 1:
        wins = idea.goal_for == position.turn
        return Hint(idea.move, "leads to a goal" if wins else "there is no defence")
    return Hint(idea.move, _reason(idea.move, tactics))


def pick(tactics: Tactics, level: Level, rng: random.Random) -> str:
    if tactics.goals:
        return min(tactics.goals, key=len)
    if level == "strong":
        return Analysis(tactics, STRONG, rng).best[0]
    moves = tactics.quiet or list(tactics.moves)
    if level == "easy":
        return max(rng.sample(moves, len(moves))[:_EASY_CHOICES], key=tactics.gain)
    other = tactics.other
    moves = [m for m in tactics.quiet if not other.can_score(*tactics.after(m))] or moves
    moves = rng.sample(moves, len(moves))
    if not tactics.quiet:
        return moves[0]
    return min(moves, key=lambda move: best_reach(other, *tactics.after(move)))


def _reason(move: str, tactics: Tactics) -> str:
    """All but the last are proved."""
    if move in tactics.goals:
        return "scores"
    if move in tactics.forcing:
        return "forces a goal"
    if len(tactics.moves) == 1:
        return "the only move"
    others = sorted(tactics.moves.keys() - {move}, key=tactics.gain)
    has_other_defence = any(map(tactics.is_safe, reversed(others)))
    if not tactics.is_safe(move):
        return "risks a goal" if has_other_defence else "there is no defence"
    if not has_other_defence:
        return "the only defence"
    return "plays for ground" if all(map(tactics.is_safe, others)) else "keeps the gate safe"
