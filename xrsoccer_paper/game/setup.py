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
        known = {"ball": self.ball is not None, "turn": self.turn or self.winner}
        return [what for what, is_known in known.items() if not is_known]

    def position(self, ways: Ways = BY_SETTINGS) -> Position:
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
        """Or a `bad-position` fault, if the sheet cannot be played from."""
        free = pitch.with_lines(EMPTY, self.lines)
        meeting = [(empty ^ left).bit_count() for empty, left in zip(EMPTY, free, strict=True)]
        score = Score(*(sum(meeting[gate] for gate in ATTACKED_BY[side]) for side in SIDES))
        winners = [side for side in SIDES if score.of(side) >= rules.goals]
        if len(winners) > 1:
            advice = Message("proof.game_is_to", count=rules.goals)
            raise BadPosition(Message("proof.both_won", score=score), advice)
        winner = winners[0] if winners else None
        if self.ball is not None and not winner:
            check_ball(free, self.ball)

        meeting[CENTRE] += 1  # The kick-off.
        odd = [point for point in pitch.FIELD if meeting[point] % 2]
        loose_ends = [point for point in odd if free[point]]
        ball, turn, warnings = None, None, []
        if winner:
            scored_on = [gate for gate in ATTACKED_BY[winner] if meeting[gate]]
            ball = scored_on[0] if len(scored_on) == 1 else None
        elif not any(score) and odd == loose_ends:  # The first carry leaves an odd yellow point.
            lines = list(pitch.drawn_lines(free))
            if not (warnings := _flaws_of_a_trail(lines, loose_ends)):
                ball, turn = loose_ends[0], SIDES[len(lines) // PARTS_OF_A_MOVE % 2]
                warnings = self._contradictions(ball, turn) if lines else []
        ball, turn = ball if self.ball is None else self.ball, None if winner else self.turn or turn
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


def _flaws_of_a_trail(lines: list[Part], loose_ends: list[Point]) -> list[Message]:
    """Before any carry or goal, a game is one trail of whole moves from the centre."""
    reached, apart = {CENTRE}, lines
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
