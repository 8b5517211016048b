"""Rulings on a game with no log, from what the players can see on their sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, carry
from xrsoccer_paper.game.illegal import Attempt, BadPosition, IllegalMove, attempt_of, refused_parts
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import GATES, NAMES, Direction, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.game.setup import check_ball
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import Remark, consequences, says

Ask = Callable[[str], bool]


class _Question(NamedTuple):
    subject: frozenset[Point]  # A point, or the two ends of a line.
    text: str
    means_drawn: bool  # The answer which means that `lines` are drawn.
    lines: list[Part]


class Dispute:
    """One move on a sheet. Every line that nobody has mentioned counts as free."""

    def __init__(
        self, ball: Point, mover: Side, rules: Rules, drawn: Iterable[Part], yellow: Iterable[Point]
    ) -> None:
        lines = [*drawn, *(line for point in yellow for line in _lines_at(point))]
        # Only the lines nearby are given, so they prove no score.
        self.position = Position(rules, pitch.with_lines(pitch.EMPTY, lines), ball, mover)
        check_ball(self.position.free, ball)

    def judge(self, move: Move, ask: Ask | None = None) -> Report | IllegalMove:
        """With `ask`, put the questions that decide the verdict, until none is left."""
        settled: set[frozenset[Point]] = set()
        while True:
            ruling = self._ruling(move)
            questions = (q for q in self._questions(ruling) if q.subject not in settled)
            question = next(questions, None)
            if ask is None or question is None:
                return ruling
            settled.add(question.subject)
            if ask(question.text) == question.means_drawn:
                free = pitch.with_lines(self.position.free, question.lines)
                self.position = self.position._replace(free=free)

    def remarks(self, ruling: Report | IllegalMove) -> list[Remark]:
        if isinstance(ruling, IllegalMove):
            return [Remark("Not legal", str(ruling))]
        verdict = f"{ruling.player.title()}, from {NAMES[ruling.start]}: {ruling.digits} is legal."
        nameless = Record.new(self.position.rules)
        return [says(verdict), *consequences(ruling, nameless, score_known=False)]

    def assumptions(self, ruling: Report | IllegalMove) -> str:
        """What the verdict took to be free, for the players to check."""
        subjects = {q.subject: q for q in self._questions(ruling)}
        lines = [pitch.line_name(q.lines[0]) for s, q in subjects.items() if len(s) == 2]
        points = [NAMES[min(subject)] for subject in subjects if len(subject) == 1]
        taken = [f"{listed(lines)} to be free"] if lines else []
        taken += [f"{listed(points)} to have a free line left"] if points else []
        return f"This takes {', and '.join(taken)}." if taken else ""

    def _ruling(self, move: Move) -> Report | IllegalMove:
        try:
            return self.position.play(move.steps)
        except IllegalMove as refusal:
            if refusal.code == "covers-line":
                target = refused_parts(refusal)[-1][1]
                if not self.position.free[target]:
                    refusal.suggestions.append(
                        f"{NAMES[target]} is yellow, so all its lines are drawn."
                    )
            return refusal

    def _questions(self, ruling: Report | IllegalMove) -> Iterator[_Question]:
        """What the ruling rests on, in the order of play."""
        trace: Report | Attempt | None = (
            ruling if isinstance(ruling, Report) else attempt_of(ruling)
        )
        if trace is None:
            return
        parts, carried_to = trace.parts, {made.stuck: made.to for made in trace.carries}
        for drawn, part in enumerate(parts, 1):
            yield _Question(frozenset(part), f"Is {pitch.line_name(part)} drawn?", True, [part])
            if part[1] in carried_to and all(end != part[1] for _, end in parts[drawn:]):
                yield _is_yellow(carried_to[part[1]], parts[:drawn])
        if isinstance(ruling, IllegalMove):
            # A stuck ball would end the move here, or let it go on from somewhere else.
            goes_on = self.position.rules.after_carry == "continue" and ruling.code != "too-long"
            if (goes_on or ruling.code == "too-short") and parts and trace.ball == parts[-1][1]:
                yield _has_free_line(trace.ball, parts)
            return
        passed = dict.fromkeys(point for part in reversed(parts) for point in reversed(part))
        yield from (_has_free_line(p, parts) for p in passed if p not in ruling.new_yellow)
        if ruling.goal and ruling.goal.restart is not None:
            yield _is_yellow(ruling.goal.restart, parts)


def settle_carry(
    stuck: Point, side: Side, heading: Direction, yellow: Iterable[Point], ask: Ask | None = None
) -> Carry:
    """With `ask`, go through the candidates in their order until one is open."""
    if stuck in GATES:
        cause = f"{NAMES[stuck]} is a gate point: a part that ends there is a goal, not a carry."
        raise BadPosition(cause)
    if pitch.neighbour(stuck, pitch.OPPOSITE[heading]) is None:
        cause = f"No part can reach {NAMES[stuck]} in direction {heading}: it starts off the pitch."
        raise BadPosition(cause, "--last is the way the ball was going.")
    free = bytearray(pitch.EMPTY)
    for point in (stuck, *yellow):
        free[point] = 0
    while True:
        made = carry(free, stuck, side, heading)
        if ask is None or not ask(f"Is {NAMES[made.to]} yellow?"):
            return made
        free[made.to] = 0


def _lines_at(point: Point, but: Sequence[Part] = ()) -> list[Part]:
    lines = ((point, point + pitch.STEP[d]) for d in pitch.DIRECTIONS_IN[pitch.EMPTY[point]])
    return [line for line in lines if line not in but and line[::-1] not in but]


def _is_yellow(point: Point, parts: Sequence[Part]) -> _Question:
    when = ", counting this move's lines" if any(point in part for part in parts) else ""
    text = f"Is {NAMES[point]} yellow{when}?"
    return _Question(frozenset([point]), text, True, _lines_at(point, but=parts))


def _has_free_line(point: Point, parts: Sequence[Part]) -> _Question:
    text = f"Has {NAMES[point]} a free line left, besides this move's?"
    return _Question(frozenset([point]), text, False, _lines_at(point, but=parts))
