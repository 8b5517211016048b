"""The three levels, and the reason for a move."""

import random
from typing import NamedTuple

from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.analysis import Analysis, seeded, shuffled
from xrsoccer_paper.computer.evaluation import guess
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics, in_play
from xrsoccer_paper.game.position import Position

STRONG = Effort(guesses=200_000)
_EASY_CHOICES = 3


class Hint(NamedTuple):
    move: str
    reason: str  # A code, which is the same in every language.


def choose(position: Position, level: Level, seed: object = None) -> str:
    return pick(in_play(position), level, seeded(seed, position))


def hint(position: Position, level: Level, seed: object = None) -> Hint:
    tactics = in_play(position)
    rng = seeded(seed, position)
    if level != "strong" or tactics.goals:
        move = pick(tactics, level, rng)
        return Hint(move, _reason(move, tactics))
    analysis = Analysis(tactics, STRONG, rng)
    idea = analysis.idea(analysis.best[0])
    has_long_proof = idea.goal_in is not None and idea.goal_in > 2
    if has_long_proof and len(tactics.moves) > 1:
        wins = idea.goal_for == position.turn
        return Hint(idea.move, "leads to a goal" if wins else "there is no defence")
    return Hint(idea.move, _reason(idea.move, tactics))


def pick(tactics: Tactics, level: Level, rng: random.Random) -> str:
    if tactics.goals:
        return min(tactics.goals, key=len)
    if level == "strong":
        return Analysis(tactics, STRONG, rng).best[0]
    moves = tactics.quiet or list(tactics.moves)  # An own goal only if there is nothing else.
    if level == "easy":
        return max(shuffled(moves, rng)[:_EASY_CHOICES], key=tactics.gain)
    return _worst_for_the_reply(tactics, rng) if tactics.quiet else rng.choice(moves)


def _worst_for_the_reply(tactics: Tactics, rng: random.Random) -> str:
    """The move of level `normal`: no goal in reply if possible, and the worst position to face."""
    other = tactics.other
    defences = [move for move in tactics.quiet if not other.can_score(*tactics.after(move))]
    moves = shuffled(defences or tactics.quiet, rng)
    return min(moves, key=lambda move: guess(other, *tactics.after(move)))


def _reason(move: str, tactics: Tactics) -> str:
    """The code of the reason for a move, by what `Tactics` proves of it and of the others."""
    if move in tactics.goals:
        return "scores"
    if move in tactics.forcing:
        return "forces a goal"
    if len(tactics.moves) == 1:
        return "the only move"
    others = sorted(tactics.moves.keys() - {move}, key=tactics.gain)  # The least gain first.
    has_other_defence = any(map(tactics.is_safe, reversed(others)))
    if not tactics.is_safe(move):
        return "risks a goal" if has_other_defence else "there is no defence"
    if not has_other_defence:
        return "the only defence"
    return "plays for ground" if all(map(tactics.is_safe, others)) else "keeps the gate safe"
