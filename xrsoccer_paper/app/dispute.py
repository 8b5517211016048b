"""Rulings on a game with no log, from what the players can see on their sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text, listed
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, carry
from xrsoccer_paper.game.illegal import BadPosition, IllegalMove, attempt_of, refused_parts
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import GATES, NAMES, Direction, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import Rules, Side, side_name
from xrsoccer_paper.game.setup import check_ball
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import Remark, consequences, labelled, says

Ask = Callable[[Text], bool]


class _Question(NamedTuple):
    subject: frozenset[Point]  # A point, or the two ends of a line.
    text: Message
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
            return [labelled("not_legal", ruling.message)]
        name, start = side_name(ruling.player), NAMES[ruling.start]
        verdict = Message("dispute.legal", name=name, at=start, move=ruling.digits)
        nameless = Record.new(self.position.rules)
        return [says(verdict), *consequences(ruling, nameless, score_known=False)]

    def assumptions(self, ruling: Report | IllegalMove) -> Text:
        """What the verdict took to be free, for the players to check."""
        subjects = {q.subject: q for q in self._questions(ruling)}
        lines = [pitch.line_name(q.lines[0]) for s, q in subjects.items() if len(s) == 2]
        points = [NAMES[min(subject)] for subject in subjects if len(subject) == 1]
        if lines and points:
            return Message("dispute.takes_both", lines=listed(lines), points=listed(points))
        if points:
            return Message("dispute.takes_points", points=listed(points))
        return Message("dispute.takes_lines", lines=listed(lines)) if lines else ""

    def _ruling(self, move: Move) -> Report | IllegalMove:
        try:
            return self.position.play(move.steps)
        except IllegalMove as refusal:
            if refusal.code == "covers-line":
                target = refused_parts(refusal)[-1][1]
                if not self.position.free[target]:
                    refusal.suggestions.append(Message("dispute.all_drawn", at=NAMES[target]))
            return refusal

    def _questions(self, ruling: Report | IllegalMove) -> Iterator[_Question]:
        """What the ruling rests on, in the order of play."""
        trace = ruling if isinstance(ruling, Report) else attempt_of(ruling)
        if trace is None:
            return
        parts, carried_to = trace.parts, {made.stuck: made.to for made in trace.carries}
        for drawn, part in enumerate(parts, 1):
            is_drawn = Message("dispute.is_drawn", line=pitch.line_name(part))
            yield _Question(frozenset(part), is_drawn, True, [part])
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
        raise BadPosition(Message("carry.from_gate", at=NAMES[stuck]))
    if pitch.neighbour(stuck, pitch.OPPOSITE[heading]) is None:
        cause = Message("carry.unreachable", at=NAMES[stuck], digit=heading)
        raise BadPosition(cause, Message("carry.what_last_is"))
    free = bytearray(pitch.EMPTY)
    for point in (stuck, *yellow):
        free[point] = 0
    while True:
        made = carry(free, stuck, side, heading)
        if ask is None or not ask(_is_yellow(made.to, ()).text):
            return made
        free[made.to] = 0


def _lines_at(point: Point, but: Sequence[Part] = ()) -> list[Part]:
    lines = ((point, point + pitch.STEP[d]) for d in pitch.DIRECTIONS_IN[pitch.EMPTY[point]])
    return [line for line in lines if line not in but and line[::-1] not in but]


def _is_yellow(point: Point, parts: Sequence[Part]) -> _Question:
    is_touched = any(point in part for part in parts)
    text = Message("dispute.turns_yellow" if is_touched else "dispute.is_yellow", at=NAMES[point])
    return _Question(frozenset([point]), text, True, _lines_at(point, but=parts))


def _has_free_line(point: Point, parts: Sequence[Part]) -> _Question:
    text = Message("dispute.has_free_line", at=NAMES[point])
    return _Question(frozenset([point]), text, False, _lines_at(point, but=parts))
