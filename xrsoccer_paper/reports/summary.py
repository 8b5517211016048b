"""Whole games in words: one game in full, or a line for each of many."""

from xrsoccer_paper.base.text import clipped, counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.verdict import Remark, heading, says, state_line, verdict


def summary(game: CheckedGame, *, verbose: bool) -> list[Remark]:
    record, moves = game.record, game.record.game.moves
    remarks = [*(says(clipped(title, 300)) for title in record.titles), says(heading(record))]
    for report in moves:
        remarks += verdict(report, record) if verbose else _events(report, record)
    if yellow := pitch.names(pitch.yellow_points(record.position.free)):
        remarks.append(Remark("Yellow", f"{counted(len(yellow), 'point')}: {' '.join(yellow)}"))
    if game.fault:
        tally = f"{counted(len(moves), 'legal move')} before the fault."
    else:
        tally = f"{counted(len(moves), 'move')}, all legal." if moves else "No moves yet."
    return [*remarks, says(f"{tally} {state_line(record)}")]


def one_line(game: CheckedGame) -> str:
    record, position = game.record, game.record.position
    if game.fault:
        end = f"FAULT at move {game.fault.move}" if game.fault.move else "FAULT"
    else:
        end = f"{record.name(position.winner)} won" if position.winner else "unfinished"
        end += " by resignation" if record.game.resigned else ""
    title = f" ({clipped(record.titles[0])})" if record.titles else ""
    moves = counted(len(record.game.moves), "move")
    return f"{record.name('home')} {position.score} {record.name('away')}, {moves}, {end}{title}"


def _events(report: Report, record: Record) -> list[Remark]:
    move = f"Move {report.number}, {record.name(report.player)}:"
    events = [
        Remark("Carry", f"{move} from {NAMES[carry.stuck]} to {NAMES[carry.to]}.")
        for carry in report.carries
    ]
    if goal := report.goal:
        restart = "" if goal.restart is None else f" Restart on {NAMES[goal.restart]}."
        kind = "own goal" if goal.own else "goal"
        events.append(
            Remark("Goal", f"{move} {kind} on {NAMES[goal.at]}, {report.score}.{restart}")
        )
    return events
