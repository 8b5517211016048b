"""The levels of play, and the reason for a move."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.computer import PlayLevel
from xrsoccer_paper.computer.analysis import Analysis, seeded, shuffled
from xrsoccer_paper.computer.evaluation import guess
from xrsoccer_paper.computer.fair import noticed_moves
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.computer.tactics import Tactics, in_play
from xrsoccer_paper.game.position import Position

STRONG = Effort(guesses=200_000)
_EASY_CHOICES = 3


class Hint(NamedTuple):
    move: str
    reason: str  # A code, which is the same in every language.


def choose(
    position: Position, level: PlayLevel, seed: object = None, played: Sequence[str] = ()
) -> str:
    """The level's move. Only `fair` needs the moves `played` so far."""
    return pick(in_play(position), level, seeded(seed, position), played)


def hint(
    position: Position, level: PlayLevel, seed: object = None, played: Sequence[str] = ()
) -> Hint:
    tactics = in_play(position)
    rng = seeded(seed, position)
    if level != "strong" or tactics.goals:
        move = pick(tactics, level, rng, played)
        return Hint(move, _reason(move, tactics))
    analysis = Analysis(tactics, STRONG, rng)
    idea = analysis.idea(analysis.best[0])
    has_long_proof = idea.goal_in is not None and idea.goal_in > 2
    if has_long_proof and len(tactics.moves) > 1:
        wins = idea.goal_for == position.turn
        return Hint(idea.move, "leads to a goal" if wins else "there is no defence")
    return Hint(idea.move, _reason(idea.move, tactics))


def pick(tactics: Tactics, level: PlayLevel, rng: random.Random, played: Sequence[str] = ()) -> str:
    if tactics.goals:
        return min(tactics.goals, key=len)
    if level == "strong":
        return Analysis(tactics, STRONG, rng).best[0]
    moves = tactics.quiet or list(tactics.moves)  # An own goal only if there is nothing else.
    if level == "easy":
        return max(shuffled(moves, rng)[:_EASY_CHOICES], key=tactics.gain)
    if not tactics.quiet:
        return rng.choice(moves)
    if level == "fair":
        moves = noticed_moves(tactics, played, rng)
    return _worst_for_the_reply(tactics, moves, rng)


def _worst_for_the_reply(tactics: Tactics, quiet: list[str], rng: random.Random) -> str:
    """Of these moves, one with no goal in reply if possible, and the worst position to face."""
    other = tactics.other
    defences = [move for move in quiet if not other.can_score(*tactics.after(move))]
    moves = shuffled(defences or quiet, rng)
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
