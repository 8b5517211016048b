"""A set-up: what stands on a sheet, what its lines prove, and the position to play from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text, listed, some_of
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.pitch import ATTACKED_BY, CENTRE, EMPTY, GATES, NAMES, Part, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES, Rules, Score, Side, side_name

# How a caller can supply the "ball" and the "turn", for the advice of a fault.
Ways = Mapping[str, Text]
BY_SETTINGS: Ways = {"ball": Message("proof.set_ball"), "turn": Message("proof.set_turn")}


class Proof(NamedTuple):
    """What is known of a sheet. What was neither given nor follows from the lines is None."""

    rules: Rules
    free: bytes
    ball: Point | None
    turn: Side | None
    score: Score
    winner: Side | None
    loose_ends: list[Point]
    warnings: list[Message]

    @property
    def unknown(self) -> list[str]:
        """Which of "ball" and "turn" must still be given before the sheet can be played from."""
        unknown = []
        if self.ball is None:
            unknown.append("ball")
        if not (self.turn or self.winner):
            unknown.append("turn")
        return unknown

    def position(self, ways: Ways = BY_SETTINGS) -> Position:
        """The position to play from. Raises `BadPosition` if the ball or the turn is unknown."""
        if self.ball is None or self.unknown:
            cause = Message(f"proof.unknown_{'_'.join(self.unknown)}")
            advice = Message("proof.give", what=listed(map(ways.get, self.unknown)))
            refusal = BadPosition(cause, advice)
            refusal.suggestions += self.warnings
            raise refusal
        turn = self.turn or "home"
        return Position(self.rules, self.free, self.ball, turn, self.score, self.winner)


class Setup(NamedTuple):
    """Lines in any order, and perhaps the ball and the turn. No game need lead to it."""

    lines: Sequence[Part] = ()
    ball: Point | None = None
    turn: Side | None = None

    def proof(self, rules: Rules) -> Proof:
        """What the sheet proves. Raises `BadPosition` if it cannot be played from."""
        free = pitch.with_lines(EMPTY, self.lines)
        score = Score(home=_goals(free, "home"), away=_goals(free, "away"))
        winner = _winner(score, rules)
        if self.ball is not None and not winner:
            check_ball(free, self.ball)

        odd = _odd_points(free)
        loose_ends = [point for point in odd if free[point]]
        # The first carry leaves an odd point that is yellow.
        is_before_carry_or_goal = not any(score) and odd == loose_ends
        ball = None
        turn = None
        warnings = []
        if winner:
            ball = _winning_point(free, winner)
        elif is_before_carry_or_goal:
            lines = list(pitch.drawn_lines(free))
            warnings = _flaws_of_a_trail(lines, loose_ends)
            if not warnings:
                ball = loose_ends[0]
                moves_played = len(lines) // PARTS_OF_A_MOVE
                turn = SIDES[moves_played % 2]
                if lines:
                    warnings = self._contradictions(ball, turn)

        # What was given outranks what the lines prove.
        if self.ball is not None:
            ball = self.ball
        if self.turn and not winner:
            turn = self.turn
        return Proof(rules, free, ball, turn, score, winner, loose_ends, warnings)

    def _contradictions(self, ball: Point, turn: Side) -> list[Message]:
        warnings = []
        if self.ball is not None and self.ball != ball:
            warnings.append(Message("proof.other_ball", at=NAMES[ball], given=NAMES[self.ball]))
        if self.turn not in (None, turn):
            warnings.append(Message("proof.other_turn", name=side_name(turn)))
        return warnings


def check_ball(free: bytes, ball: Point) -> None:
    if ball in GATES:
        raise BadPosition(Message("proof.ball_on_gate", at=NAMES[ball]))
    if not free[ball]:
        raise BadPosition(Message("proof.ball_stuck", at=NAMES[ball]), Message("proof.see_carry"))


def _lines_at(free: bytes, point: Point) -> int:
    """How many drawn lines meet at a point."""
    return (EMPTY[point] ^ free[point]).bit_count()


def _goals(free: bytes, side: Side) -> int:
    return sum(_lines_at(free, gate) for gate in ATTACKED_BY[side])


def _winner(score: Score, rules: Rules) -> Side | None:
    winners = [side for side in SIDES if score.of(side) >= rules.goals]
    if len(winners) > 1:
        advice = Message("proof.game_is_to", count=rules.goals)
        raise BadPosition(Message("proof.both_won", score=score), advice)
    return winners[0] if winners else None


def _winning_point(free: bytes, winner: Side) -> Point | None:
    """The gate point of the last goal, which is known only if all the winner's goals went there."""
    scored_on = [gate for gate in ATTACKED_BY[winner] if _lines_at(free, gate)]
    return scored_on[0] if len(scored_on) == 1 else None


def _odd_points(free: bytes) -> list[Point]:
    """The points where an odd number of lines meet. The kick-off counts as one at the centre."""
    odd = {point for point in pitch.FIELD if _lines_at(free, point) % 2}
    return sorted(odd ^ {CENTRE})


def _flaws_of_a_trail(lines: list[Part], loose_ends: list[Point]) -> list[Message]:
    """How the lines differ from one trail of whole moves from the centre, as a game begins."""
    reached = {CENTRE}
    apart = lines
    while joining := [line for line in apart if not reached.isdisjoint(line)]:
        reached.update(*joining)
        apart = [line for line in apart if line not in joining]
    flaws = []
    if len(loose_ends) > 1:
        flaws.append(Message("proof.no_trail", points=some_of(pitch.names(loose_ends))))
    if apart:
        flaws.append(Message("proof.apart", lines=some_of(map(pitch.line_name, apart), 3)))
    if not flaws and len(lines) % PARTS_OF_A_MOVE:
        flaws.append(Message("proof.odd_count", at=NAMES[loose_ends[0]], count=len(lines)))
    return flaws
