"""Puzzles: positions from played-out games in which the mover can score by force."""

import random
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import FACING, PARTS_OF_A_MOVE, Rules

# Earlier positions are too bare to be puzzles, and in later ones a goal no longer sends the ball
# far from the gates.
_MOVES = range(13, 151)
_MOST_EASY_SOLUTIONS = 2
_MOVES_PER_SOLUTION = 4  # At least. Where most moves work, there is nothing to find.
_CASUAL_CHOICES = 3
_LIKELY_MOVES = 30  # Where none of these forces a goal, the others are not worth the time.


class Puzzle(NamedTuple):
    game: Game
    goal_in: int  # The solver's own moves.
    solutions: list[str]

    def sequel(self) -> tuple[str, ...]:
        """The reply to the first solution that runs furthest, and the goal that follows it."""
        after = self.game.position.play(directions_in(self.solutions[0])).after
        if self.goal_in == 1 or not Tactics(after).quiet:
            return ()
        reply = best_defence(after)
        goals = Tactics(after.play(directions_in(reply)).after).goals
        return reply, min(goals, key=len)


def best_defence(position: Position) -> str:
    """A goal, or else the move that runs furthest, if possible out of the attacker's reach."""
    replies = Tactics(position)
    if replies.goals:
        return min(replies.goals, key=len)
    escapes = [move for move in replies.quiet if not replies.other.can_score(*replies.after(move))]
    return max(escapes or replies.quiet or replies.moves, key=replies.gain)


def puzzles(level: Level, seed: int) -> Iterator[Puzzle]:
    """Endless puzzles, each from a game of its own. No two have the same ball and answer."""
    rng = random.Random(seed)
    seen: set[tuple[object, ...]] = set()
    while True:
        for puzzle in _in_one_game(level, rng):
            idea = (puzzle.game.position.ball, *puzzle.solutions)
            if idea not in seen:
                seen.add(idea)
                yield puzzle
                break


def _in_one_game(level: Level, rng: random.Random) -> Iterator[Puzzle]:
    game = Game(Position(Rules()))
    goal_in = 1 if level == "easy" else 2
    while game.position.next_move < _MOVES.stop and not game.position.winner:
        tactics = Tactics(game.position)
        if _is_in_view(game.position) and (solutions := _solutions(tactics, level)):
            yield Puzzle(copy(game), goal_in, solutions)
        game.play(directions_in(_casual_move(tactics, rng)))


def _casual_move(tactics: Tactics, rng: random.Random) -> str:
    """A goal, or the best of a few moves. A puzzle takes hundreds, so no level is quick enough."""
    if tactics.can_score:
        return min(tactics.goals, key=len)
    position = tactics.position
    moves = rng.choices(legal_moves(position), k=_CASUAL_CHOICES)

    def gain(move: str) -> int:
        report = position.play(directions_in(move))
        return tactics.mover.worth[report.goal.at if report.goal else report.ball]

    return max(moves, key=gain)


def _is_in_view(position: Position) -> bool:
    """Whether the ball is near enough to the gate for a figure large enough for a pencil."""
    steps = pitch.steps_to_score(position.ball, position.turn)
    return position.next_move in _MOVES and steps <= 2 * PARTS_OF_A_MOVE


def _solutions(tactics: Tactics, level: Level) -> list[str]:
    """Every first move that works, if this is a puzzle of that level."""
    if level == "easy":
        if not tactics.can_score:
            return []
        is_hidden = all(_needs_thought(move, tactics) for move in tactics.goals)
        return tactics.goals if is_hidden and len(tactics.goals) <= _MOST_EASY_SOLUTIONS else []
    if tactics.can_score or not tactics.can_force_among(_LIKELY_MOVES):
        return []
    if level == "strong" and len(tactics.forcing) > 1:
        return []
    if _MOVES_PER_SOLUTION * len(tactics.forcing) > len(tactics.moves):
        return []
    return tactics.forcing


def _needs_thought(move: str, tactics: Tactics) -> bool:
    """Whether a goal takes all three lines, and is no straight run at the gate."""
    vectors = [pitch.VECTORS[direction] for direction in directions_in(move)]
    runs_straight = all(north == FACING[tactics.mover.side] for _, north in vectors)
    return len(move) == PARTS_OF_A_MOVE and not runs_straight
