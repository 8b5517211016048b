"""An analysis and a review in words, as JSON, and as notes in a record."""

from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Language, Message, Text
from xrsoccer_paper.computer.analysis import Idea
from xrsoccer_paper.computer.review import Review, TurningPoint
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import OPPONENT, Side
from xrsoccer_paper.records.commands import as_comment
from xrsoccer_paper.records.record import Comment, Record, Variation
from xrsoccer_paper.records.writer import text_of
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import Remark, as_typed, says, state_line

_LEAST_LEAD = 1.5  # In rows. A smaller lead is within the error of a guess.


def outlook(idea: Idea, mover: Side, record: Record) -> Message:
    """Who is ahead after a move, as a proof or as a guess."""
    if idea.goal_for:
        key = "analysis.sure_goal" if idea.goal_in else "analysis.own_goal"
        return Message(key, name=record.name(idea.goal_for), count=idea.goal_in)
    if abs(idea.value) < _LEAST_LEAD:
        return Message("analysis.level")
    leader = record.name(mover if idea.value > 0 else OPPONENT[mover])
    return Message("analysis.ahead", name=leader, count=round(abs(idea.value)))


def idea_words(idea: Idea, mover: Side, record: Record) -> Message:
    if idea.goal_for:
        return outlook(idea, mover, record)
    whole, tenths = f"{idea.value:+.1f}".split(".")
    value = Message("list.decimal", whole=whole, tenths=tenths)
    return Message("analysis.guess", at=idea.ball, value=value)


def analysis_remarks(ideas: Sequence[Idea], record: Record, across: bool = False) -> list[Remark]:
    turn = record.position.turn
    remarks = [says(state_line(record)), says(outlook(ideas[0], turn, record))]
    for idea in ideas:
        words = Joined(idea_words(idea, turn, record), _line(idea))
        remarks.append(Remark(as_typed(idea.move, turn, across), words))
    return remarks


def analysis_json(ideas: Sequence[Idea], record: Record) -> Json:
    return {"turn": record.position.turn, "moves": [idea._asdict() for idea in ideas]}


def turning_words(point: TurningPoint, record: Record) -> tuple[Message, Message]:
    """A remark on the move that was played, and one on the better line."""
    loses = Message("review.loses_ground", move=point.played.digits, count=round(point.lost))
    on_played = Joined(loses, _proof(point.sequel, point.played.player, record))
    return on_played, Joined(_looks_better(point, record), _line(point.better))


def _looks_better(point: TurningPoint, record: Record) -> Message:
    looks_better = Message("review.looks_better", move=point.better.move)
    return Joined(looks_better, _proof(point.better, point.played.player, record))


def review_remarks(record: Record, review: Review) -> list[Remark]:
    def remark_on(played: Report, words: Message) -> Remark:
        label = Message("review.move", number=played.number)
        return Remark(label, Message("review.by", name=record.name(played.player), finding=words))

    remarks = []
    for first, *others in review.mistakes:
        words = Joined(first.message, *(finding.harm for finding in others))
        remarks.append(remark_on(first.played, words))
    if not remarks:
        remarks.append(says(Message("review.nothing_found")))
    if points := review.turning_points:
        remarks.append(says(Message("review.turning_points")))
        for point in points:
            remarks.append(remark_on(point.played, Joined(*turning_words(point, record))))
    if count := len(review.mistakes) + len(points):
        remarks.append(says(Message("review.total", count=count)))
    return remarks


def review_json(record: Record, review: Review) -> Json:
    def move(played: Report) -> Json:
        return {"number": played.number, "player": played.player, "move": played.digits}

    findings = [
        move(found.played) | {"kind": found.kind, "better": found.better, "message": found.message}
        for found in review.findings
    ]
    points = [
        {
            **move(point.played),
            "lost": point.lost,
            "better": point.better.move,
            "line": point.better.line,
            "message": Joined(*turning_words(point, record)),
        }
        for point in review.turning_points
    ]
    return {"findings": findings, "turning_points": points}


class Note(NamedTuple):
    """What a review says of one move, and what it would play instead."""

    played: Report
    harm: Message
    better_line: Sequence[str]
    advice: Message  # On the better line.

    def variation(self, record: Record) -> Variation:
        number = self.played.number
        return Variation(record.branch(number, *self.better_line), number)


def notes_of(review: Review, record: Record) -> list[Note]:
    notes = [
        Note(found.played, found.harm, [found.better], Message("review.better", move=found.better))
        for found in review.findings
    ]
    for point in review.turning_points:
        on_played, _ = turning_words(point, record)
        advice = _looks_better(point, record)
        notes.append(Note(point.played, on_played, point.better.line, advice))
    return notes


def annotate(record: Record, review: Review, language: Language) -> None:
    """Add what was found as comments, and the better moves as variations, once each."""
    for note in notes_of(review, record):
        played = note.played
        comment = Comment(as_comment(language.say(note.harm)))
        for annotation in (comment, note.variation(record)):
            if text_of(annotation) not in map(text_of, record.annotations(played.number)):
                record.annotate(played.number, annotation)


def _proof(idea: Idea, mover: Side, record: Record) -> Text:
    return outlook(idea, mover, record) if idea.goal_for else ""


def _line(idea: Idea) -> Text:
    """The moves expected from here on, if there is more than the idea's own."""
    return Message("analysis.line", moves=" ".join(idea.line)) if len(idea.line) > 1 else ""
