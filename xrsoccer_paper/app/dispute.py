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
Ruling = Report | IllegalMove


class _Question(NamedTuple):
    """Something that the players can see on their sheet, and answer with yes or no."""

    subject: frozenset[Point]  # A point, or the two ends of a line.
    text: Message
    lines: list[Part]
    means_drawn: bool  # The answer which means that `lines` are drawn.

    @property
    def is_about_a_line(self) -> bool:
        return len(self.subject) == 2


class Dispute:
    """One move on a sheet. Every line that nobody has mentioned counts as free."""

    def __init__(
        self, ball: Point, mover: Side, rules: Rules, drawn: Iterable[Part], yellow: Iterable[Point]
    ) -> None:
        lines = [*drawn, *(line for point in yellow for line in _lines_at(point))]
        # Only the lines nearby are given, so they prove no score.
        self.position = Position(rules, pitch.with_lines(pitch.EMPTY, lines), ball, mover)
        check_ball(self.position.free, ball)

    def judge(self, move: Move, ask: Ask | None = None) -> Ruling:
        """With `ask`, put the questions that decide the verdict, until none is left."""
        settled: set[frozenset[Point]] = set()
        while True:
            ruling = self._ruling(move)
            unsettled = (each for each in self._questions(ruling) if each.subject not in settled)
            question = next(unsettled, None)
            if ask is None or question is None:
                return ruling
            settled.add(question.subject)
            if ask(question.text) == question.means_drawn:
                free = pitch.with_lines(self.position.free, question.lines)
                self.position = self.position._replace(free=free)

    def remarks(self, ruling: Ruling) -> list[Remark]:
        if isinstance(ruling, IllegalMove):
            return [labelled("not_legal", ruling.message)]
        verdict = Message(
            "dispute.legal",
            name=side_name(ruling.player),
            at=NAMES[ruling.start],
            move=ruling.digits,
        )
        nameless = Record.new(self.position.rules)
        return [says(verdict), *consequences(ruling, nameless, score_known=False)]

    def assumptions(self, ruling: Ruling) -> Text:
        """What the verdict took to be free, for the players to check."""
        questions = {question.subject: question for question in self._questions(ruling)}
        lines = []
        points = []
        for question in questions.values():
            if question.is_about_a_line:
                lines.append(pitch.line_name(question.lines[0]))
            else:
                points += pitch.names(question.subject)
        if lines and points:
            return Message("dispute.takes_both", lines=listed(lines), points=listed(points))
        if points:
            return Message("dispute.takes_points", points=listed(points))
        if lines:
            return Message("dispute.takes_lines", lines=listed(lines))
        return ""

    def _ruling(self, move: Move) -> Ruling:
        try:
            return self.position.play(move.steps)
        except IllegalMove as refusal:
            if refusal.code == "covers-line":
                _, target = refused_parts(refusal)[-1]
                if not self.position.free[target]:
                    refusal.suggestions.append(Message("dispute.all_drawn", at=NAMES[target]))
            return refusal

    def _questions(self, ruling: Ruling) -> Iterator[_Question]:
        """What the ruling rests on, in the order of play."""
        if isinstance(ruling, Report):
            yield from _questions_on_the_way(ruling.parts, ruling.carries)
            yield from _questions_after_a_legal_move(ruling)
        elif (attempt := attempt_of(ruling)) is not None:
            yield from _questions_on_the_way(attempt.parts, attempt.carries)
            if attempt.parts and self._would_a_stuck_ball_matter(ruling):
                _, last_point = attempt.parts[-1]
                if attempt.ball == last_point:
                    yield _has_free_line(last_point, attempt.parts)

    def _would_a_stuck_ball_matter(self, refusal: IllegalMove) -> bool:
        """It would end the move early or, by a house rule, let it go on from somewhere else."""
        if refusal.code == "too-short":
            return True
        return self.position.rules.after_carry == "continue" and refusal.code != "too-long"


def _questions_on_the_way(lines: Sequence[Part], carries: Iterable[Carry]) -> Iterator[_Question]:
    """Whether each line of a move is free, and each point that the ball is carried to is open."""
    carried_to = {made.stuck: made.to for made in carries}
    for drawn, line in enumerate(lines, 1):
        yield _is_drawn(line)
        _, end = line
        comes_back = any(later_end == end for _, later_end in lines[drawn:])
        if end in carried_to and not comes_back:
            yield _is_yellow(carried_to[end], lines[:drawn])


def _questions_after_a_legal_move(report: Report) -> Iterator[_Question]:
    """Whether more points turn yellow, from the ball backwards, and where play restarts."""
    passed = dict.fromkeys(point for line in reversed(report.parts) for point in reversed(line))
    for point in passed:
        if point not in report.new_yellow:
            yield _has_free_line(point, report.parts)
    if report.goal and report.goal.restart is not None:
        yield _is_yellow(report.goal.restart, report.parts)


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
    """The lines that can be drawn from a point, without those in `but`, whichever way they run."""
    directions = pitch.DIRECTIONS_IN[pitch.EMPTY[point]]
    ends = (point + pitch.STEP[direction] for direction in directions)
    return [(point, end) for end in ends if (point, end) not in but and (end, point) not in but]


def _is_drawn(line: Part) -> _Question:
    text = Message("dispute.is_drawn", line=pitch.line_name(line))
    return _Question(frozenset(line), text, [line], means_drawn=True)


def _is_yellow(point: Point, played: Sequence[Part]) -> _Question:
    is_touched = any(point in line for line in played)
    text = Message("dispute.turns_yellow" if is_touched else "dispute.is_yellow", at=NAMES[point])
    return _Question(frozenset([point]), text, _lines_at(point, but=played), means_drawn=True)


def _has_free_line(point: Point, played: Sequence[Part]) -> _Question:
    text = Message("dispute.has_free_line", at=NAMES[point])
    return _Question(frozenset([point]), text, _lines_at(point, but=played), means_drawn=False)
