"""Verdicts in words: what to draw, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry, explain, leaning
from xrsoccer_paper.game.illegal import attempt_of
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import NAMES, OPPOSITE, strokes
from xrsoccer_paper.game.position import Goal, Report
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Score, Side, unusual
from xrsoccer_paper.records.record import Record


class Remark(NamedTuple):
    """One line of an answer. A headline has no label."""

    label: Text
    text: Text


def says(*sentences: Text) -> Remark:
    return Remark("", Joined(*sentences))


def labelled(kind: str, *sentences: Text) -> Remark:
    return Remark(Message(f"label.{kind}"), Joined(*sentences))


def verdict(
    report: Report, record: Record, *, across: bool = False, is_computers: bool = False
) -> list[Remark]:
    """The answer to a legal move. With `across`, a move of Away's is given in both readings."""
    key = "verdict.plays" if is_computers else "verdict.legal"
    move = report.digits if is_computers else reading(report, across)
    headline = Message(key, number=report.number, name=record.name(report.player), move=move)
    return [says(headline), *consequences(report, record)]


def reading(report: Report, across: bool) -> Text:
    """A move's digits, and also as its player typed them if that was from across the table."""
    if not across or report.player == "home":
        return report.digits
    seen = as_typed(report.digits, report.player, across)
    return Message("verdict.from_across", seen=seen, move=report.digits)


def as_typed(digits: str, player: Side, across: bool) -> str:
    """A move on the sheet, as its player must type it."""
    if across and player == "away":
        return "".join(str(OPPOSITE[direction]) for direction in directions_in(digits))
    return digits


def stroke_words(stroke: Iterable[pitch.Point]) -> str:
    return " - ".join(NAMES[point] for point in stroke)


def consequences(report: Report, record: Record, *, score_known: bool = True) -> list[Remark]:
    """What to draw and to mark for a move, and any carry or goal."""
    remarks = []
    carries = {carry.stuck: carry for carry in report.carries}
    for stroke in strokes(report.parts):
        remarks.append(labelled("draw", stroke_words(stroke)))
        if carry := carries.get(stroke[-1]):
            remarks += carry_remarks(carry, record)
    if report.new_yellow:
        points = listed(pitch.names(report.new_yellow))
        remarks.insert(1, labelled("yellow", Message("verdict.mark", points=points)))
    if report.goal:
        remarks += _goal_remarks(report.goal, report.score if score_known else None, record)
    return remarks


def carry_remarks(carry: Carry, record: Record) -> list[Remark]:
    lift = Message("carry.lift", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    return [labelled("carry", lift), labelled("why", why(carry, record.name(carry.made_for)))]


def why(carry: Carry, name: Text) -> Message:
    """The reason for a carry, which was made for the player called `name`."""
    reason = explain(carry)
    tie_break, east = leaning(carry.stuck, carry.made_for, carry.heading)
    test: str
    if reason.test is None:
        test = "only"
    elif reason.test == "side" and tie_break == "right" and east < 0:
        test = "left"  # Away's right hand is the sheet's left.
    elif reason.test == "side":
        test = tie_break
    elif reason.test == "nearest" and reason.goes_back:
        test = "nearest_back"
    else:
        test = reason.test
    other = None if reason.runner_up is None else NAMES[reason.runner_up]
    way = Message("carry.east" if east > 0 else "carry.west")
    decided = Message(f"carry.{test}", name=name, to=NAMES[carry.to], other=other, way=way)
    if reason.goes_back and other:
        return Joined(Message("carry.back", name=name), decided)
    if reason.nearer_behind is not None:
        return Joined(decided, Message("carry.behind", behind=NAMES[reason.nearer_behind]))
    return decided


def refusal(fault: Fault, record: Record, *, across: bool = False) -> list[Remark]:
    """The answer to typed text that was not accepted."""
    attempt = attempt_of(fault)
    advice = [labelled("help", suggestion) for suggestion in fault.suggestions]
    if attempt is None:
        return [labelled("refused", fault.cause), *advice]
    turn = record.position.turn
    typed = "?"
    if place := fault.place:
        start = place.column - 1
        typed = clipped(place.text[start : start + place.width])
    headline = Message("verdict.not_legal", number=fault.move, name=record.name(turn), move=typed)
    remarks = [says(headline), labelled("why", fault.cause), *advice]
    if fault.code != "too-long":
        free = pitch.with_lines(record.position.free, attempt.parts)
        ways = free_directions(free, attempt.ball, flipped=across and turn == "away")
        remarks.append(labelled("free", ways))
    return remarks


def hint_remarks(hint: tuple[str, str], record: Record, *, across: bool = False) -> list[Remark]:
    """A hint in words. `hint` is a move in digits, and the code of the reason for it."""
    digits, code = hint
    report = record.position.play(directions_in(digits))
    headline = Message(
        "hint.could_play",
        name=record.name(report.player),
        move=reading(report, across),
        reason=Message(f"hint.{code.replace(' ', '_')}"),
    )
    way = ", ".join(map(stroke_words, strokes(report.parts)))
    remarks = [says(headline), labelled("way", way)]
    for carry in report.carries:
        remarks += carry_remarks(carry, record)
    return remarks


def hint_beside_board(move: Report, code: str, record: Record) -> Remark:
    """A hint that is drawn, so that it needs no digits. `code` is that of its reason."""
    other = record.name(OPPONENT[move.player])
    reason = Message(f"board_hint.{code.replace(' ', '_')}", other=other)
    carry = Message("board_hint.carried") if move.carries else ""
    return Remark(Message("playing.hint"), Joined(Message("board_hint.follow"), reason, carry))


def free_directions(free: bytes, point: pitch.Point, flipped: bool) -> Message:
    directions = list(pitch.DIRECTIONS_IN[free[point]])
    if flipped:
        directions = sorted(OPPOSITE[direction] for direction in directions)
    key = "verdict.free_from_across" if flipped else "verdict.free"
    return Message(key, at=NAMES[point], digits=listed(directions, "or"))


def score_line(score: Score, record: Record) -> Message:
    names = {"home": record.name("home"), "away": record.name("away")}
    return Message("state.score", **names, home_goals=score.home, away_goals=score.away)


def state_line(record: Record) -> Message:
    """The score, and who has won or who moves from where."""
    position = record.position
    resigned = record.game.resigned
    name = record.label(position.winner or position.turn)
    if resigned:
        state = Message("state.resigned", loser=record.name(resigned), name=name)
    elif position.winner:
        state = Message("state.won", name=name)
    else:
        state = Message("state.to_move_from", name=name, at=NAMES[position.ball])
    return Joined(score_line(position.score, record), state)


def heading(record: Record) -> Message:
    """The players and the house rules."""
    rules = record.position.rules
    names = {side: record.label(side) for side in SIDES}
    variants = [(name, value) for name, value in unusual(rules).items() if name != "goals"]
    terms = [Message(f"house_rules.{name}_{value}") for name, value in variants]
    goals = Message("house_rules.goals", count=rules.goals)
    return Message("state.heading", **names, terms=Joined(goals, *terms, by=", "))


def attack_line(record: Record) -> Message:
    return Message("state.attack", home=record.name("home"), away=record.name("away"))


def _goal_remarks(goal: Goal, score: Score | None, record: Record) -> list[Remark]:
    scorer = record.name(goal.scorer)
    conceder = record.name(OPPONENT[goal.scorer])
    cheer = Message("verdict.own_goal" if goal.own else "verdict.goal", name=scorer)
    scored = labelled("goal", cheer, score_line(score, record) if score else "")
    if goal.restart is None:
        return [scored, labelled("end", Message("verdict.wins", name=scorer))]
    key = "verdict.restart" if goal.restart == pitch.CENTRE else "verdict.restart_aside"
    mover = Message("verdict.moves_again" if goal.own else "verdict.moves_next", name=conceder)
    return [scored, labelled("restart", Message(key, at=NAMES[goal.restart]), mover)]
