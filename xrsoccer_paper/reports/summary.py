"""Whole games in words, in full or in a line, and what the lines of a sheet prove."""

from collections.abc import Iterator

from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.setup import Proof
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.verdict import Remark, heading, labelled, says, score_line, state_line

_LONGEST_TITLE = 300


def summary(game: CheckedGame, *, verbose: bool) -> list[Remark]:
    record = game.record
    moves = record.game.moves
    remarks = [_result(game)]
    remarks += [says(clipped(title, _LONGEST_TITLE)) for title in record.titles]
    remarks.append(says(heading(record)))
    for report in moves:
        remarks += verdict.verdict(report, record) if verbose else _events(report, record)
    if yellow := pitch.names(pitch.yellow_points(record.position.free)):
        points = Message("summary.yellow", count=len(yellow), points=" ".join(yellow))
        remarks.append(labelled("yellow", points))
    return remarks


def _result(game: CheckedGame) -> Remark:
    moves = game.record.game.moves
    if game.fault:
        tally = "before_fault"
    elif moves:
        tally = "all_legal"
    else:
        tally = "no_moves"
    return says(Message(f"summary.{tally}", count=len(moves)), state_line(game.record))


def one_line(game: CheckedGame) -> Message:
    record = game.record
    position = record.position
    if game.fault:
        key = "summary.fault_at" if game.fault.move else "summary.fault"
        end = Message(key, number=game.fault.move)
    elif position.winner:
        key = "summary.won_by_resignation" if record.game.resigned else "summary.won"
        end = Message(key, name=record.name(position.winner))
    else:
        end = Message("summary.unfinished")
    score = Joined(record.name("home"), position.score, record.name("away"))
    line = Message("summary.line", score=score, count=len(record.game.moves), end=end)
    return Joined(line, f"({clipped(record.titles[0])})" if record.titles else "")


def proof_remarks(proof: Proof, players: Record) -> list[Remark]:
    lines = Message("proof.lines", count=len(list(pitch.drawn_lines(proof.free))))
    remarks = [says(lines, score_line(proof.score, players), _proved_state(proof, players))]
    if yellow := pitch.names(pitch.yellow_points(proof.free)):
        remarks.append(labelled("yellow", *yellow))
    if proof.loose_ends and proof.loose_ends != [proof.ball]:
        points = " ".join(pitch.names(proof.loose_ends))
        remarks.append(labelled("loose", Message("proof.loose", points=points)))
    return remarks


def _proved_state(proof: Proof, players: Record) -> Text:
    """Who has won, or as much as is known of who moves and from where."""
    ball = None if proof.ball is None else NAMES[proof.ball]
    if proof.winner:
        return Message("state.won", name=players.label(proof.winner))
    if proof.turn:
        key = "state.to_move_from" if ball else "state.to_move"
        return Message(key, name=players.label(proof.turn), at=ball)
    return Message("state.ball_on", at=ball) if ball else ""


def _events(report: Report, record: Record) -> Iterator[Remark]:
    """The carries and the goal of a move."""
    move = {"number": report.number, "name": record.name(report.player)}
    for carry in report.carries:
        carried = Message("summary.carry", **move, stuck=NAMES[carry.stuck], to=NAMES[carry.to])
        yield labelled("carry", carried)
    if goal := report.goal:
        key = "summary.own_goal" if goal.own else "summary.goal"
        scored = Message(key, **move, at=NAMES[goal.at], score=report.score)
        restart = "" if goal.restart is None else Message("summary.restart", at=NAMES[goal.restart])
        yield labelled("goal", scored, restart)
