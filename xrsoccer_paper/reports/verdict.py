"""Verdicts in words: what to draw, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import clipped, counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, Reason, explain, leaning
from xrsoccer_paper.game.goals import Goal
from xrsoccer_paper.game.illegal import attempt_of
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import NAMES, OPPOSITE, strokes
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import OPPONENT, Score
from xrsoccer_paper.records.record import Record


class Remark(NamedTuple):
    """One line of an answer. A headline has no label."""

    label: str
    text: str


def says(text: str) -> Remark:
    return Remark("", text)


def verdict(
    report: Report, record: Record, *, across: bool = False, is_computers: bool = False
) -> list[Remark]:
    """With `across`, a move of Away's is given in both readings."""
    mover = f"Move {report.number}, {record.name(report.player)}"
    headline = (
        f"{mover} plays {report.digits}."
        if is_computers
        else f"{mover}: {reading(report, across)} is legal."
    )
    return [says(headline), *consequences(report, record)]


def reading(report: Report, across: bool) -> str:
    if not across or report.player == "home":
        return report.digits
    as_seen = "".join(str(OPPOSITE[direction]) for direction in report.directions)
    return f"{as_seen} from across ({report.digits} on the sheet)"


def stroke_words(stroke: Iterable[pitch.Point]) -> str:
    return " - ".join(NAMES[point] for point in stroke)


def consequences(report: Report, record: Record, *, score_known: bool = True) -> list[Remark]:
    remarks = []
    carries = {carry.stuck: carry for carry in report.carries}
    for stroke in strokes(report.parts):
        remarks.append(Remark("Draw", stroke_words(stroke)))
        if carry := carries.get(stroke[-1]):
            remarks += carry_remarks(carry, record)
    if report.new_yellow:
        points = listed(pitch.names(report.new_yellow))
        remarks.insert(1, Remark("Yellow", f"Mark {points}: no free line is left there."))
    if report.goal:
        remarks += _goal_remarks(report.goal, report.score if score_known else None, record)
    return remarks


def carry_remarks(carry: Carry, record: Record) -> list[Remark]:
    lift = f"The ball is stuck on {NAMES[carry.stuck]}. Lift it to {NAMES[carry.to]}."
    return [Remark("Carry", lift), Remark("Why", _why(carry, explain(carry), record))]


def refusal(fault: Fault, record: Record, *, across: bool = False) -> list[Remark]:
    """The answer to a line that was not accepted."""
    attempt = attempt_of(fault)
    if attempt is None:
        return [
            Remark("Refused", fault.cause),
            *(Remark("Help", advice) for advice in fault.suggestions),
        ]
    place = fault.place
    typed = clipped(place.text[place.column - 1 :][: place.width]) if place else "That"
    mover = f"Move {fault.move}, {record.name(record.position.turn)}"
    remarks = [says(f"{mover}: {typed} is not legal. Draw nothing.")]
    remarks += [
        Remark("Why", fault.cause),
        *(Remark("Help", advice) for advice in fault.suggestions),
    ]
    if fault.code != "too-long":
        free = pitch.with_lines(record.position.free, attempt.parts)
        flipped = across and record.position.turn == "away"
        remarks.append(Remark("Free", free_directions(free, attempt.ball, flipped)))
    return remarks


def hint_remarks(hint: tuple[str, str], record: Record, *, across: bool = False) -> list[Remark]:
    """`hint` is a move in digits, and the reason for it."""
    report = record.position.play(directions_in(hint[0]))
    way = ", ".join(map(stroke_words, strokes(report.parts)))
    headline = f"{record.name(report.player)} could play {reading(report, across)}: {hint[1]}."
    return [says(headline), Remark("Way", way)]


def free_directions(free: bytes, point: pitch.Point, flipped: bool) -> str:
    directions = sorted(OPPOSITE[d] if flipped else d for d in pitch.DIRECTIONS_IN[free[point]])
    view = ", as seen from across" if flipped else ""
    return f"From {NAMES[point]} the ball can go {listed(directions, 'or')}{view}."


def score_line(score: Score, record: Record) -> str:
    return f"{record.name('home')} {score.home}, {record.name('away')} {score.away}"


def state_line(record: Record) -> str:
    """The score, and who has won or who moves from where."""
    position = record.position
    score = score_line(position.score, record)
    if position.winner is None:
        return f"{score}. {record.label(position.turn)} is to move from {NAMES[position.ball]}."
    resigned = f"{record.name(record.game.resigned)} resigned, so " if record.game.resigned else ""
    return f"{score}. {resigned}{record.label(position.winner)} has won."


def heading(record: Record) -> str:
    """The players and the house rules."""
    rules = record.position.rules
    terms = [f"{record.label('home')} against {record.label('away')}"]
    terms.append(f"first to {counted(rules.goals, 'goal')}")
    if rules.after_carry == "continue":
        terms.append("a move goes on after a carry")
    if rules.third_part_carry == "next":
        terms.append("a third-part carry is the next player's")
    return ", ".join(terms) + "."


def _goal_remarks(goal: Goal, score: Score | None, record: Record) -> list[Remark]:
    scorer, conceder = record.name(goal.scorer), record.name(OPPONENT[goal.scorer])
    cheer = f"An own goal! It counts for {scorer}." if goal.own else f"{scorer} scores!"
    remarks = [Remark("Goal", f"{cheer} {score_line(score, record)}." if score else cheer)]
    if goal.restart is None:
        return [*remarks, Remark("End", f"{scorer} wins the game.")]
    place = "" if goal.restart == pitch.CENTRE else ", the most central open point"
    moves = "moves again" if goal.own else "moves next"
    restart = f"Put the ball on {NAMES[goal.restart]}{place}. {conceder} {moves}."
    return [*remarks, Remark("Restart", restart)]


def _why(carry: Carry, reason: Reason, record: Record) -> str:
    to, player = NAMES[carry.to], record.name(carry.made_for)
    if reason.runner_up is None:
        return f"{to} is the only open point left."
    tie = f"{to} and {NAMES[reason.runner_up]} are equally near"
    if reason.test == "ahead":
        why = f"{to} is the only open point level or ahead for {player}."
    elif reason.test == "nearest":
        way = "" if reason.goes_back else f" level or ahead for {player}"
        why = f"{to} is the nearest open point{way}."
    elif reason.test == "ranks":
        level = pitch.coordinates(carry.to)[1] == pitch.coordinates(carry.stuck)[1]
        why = f"{tie}, but {to} is {'on the same rank' if level else 'fewer ranks away'}."
    else:
        why = f"{tie}, {_side_test(carry, player)}."
    if reason.goes_back:
        return f"Nothing is open level or ahead for {player}, so the ball goes back. {why}"
    if reason.nearer_behind is not None:
        return f"{why} {NAMES[reason.nearer_behind]} is nearer, but behind."
    return why


def _side_test(carry: Carry, player: str) -> str:
    why, east = leaning(carry.stuck, carry.made_for, carry.heading)
    return {
        "side": f"and the last part was heading {'east' if east > 0 else 'west'}",
        "middle": "and a straight part sends the ball towards file g",
        "right": f"and a straight part on file g sends the ball to the right of {player}",
    }[why]


def attack_line(record: Record) -> str:
    return f"{record.name('home')} attacks the top gate, and {record.name('away')} the bottom one."
