"""Reports, positions and faults in the shapes that JSON and the Python interface promise.

A `message` stays a value here, for whoever writes the JSON to put into words.
"""

from collections.abc import Iterable
from typing import Any

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Goal, Position, Report
from xrsoccer_paper.game.setup import Proof
from xrsoccer_paper.records.checking import CheckedGame

Json = dict[str, Any]


def report_json(report: Report) -> Json:
    return {
        "number": report.number,
        "player": report.player,
        "move": report.digits,
        "parts": [[NAMES[start], NAMES[end]] for start, end in report.parts],
        "new_yellow": pitch.names(report.new_yellow),
        "carries": [carry_json(carry) for carry in report.carries],
        "goal": _goal_json(report.goal) if report.goal else None,
        "ball": NAMES[report.ball],
        "score": report.score._asdict(),
    }


def carry_json(carry: Carry) -> Json:
    return {"from": NAMES[carry.stuck], "to": NAMES[carry.to]}


def state_json(position: Position | Proof) -> Json:
    return {
        "ball": None if position.ball is None else NAMES[position.ball],
        "turn": None if position.winner else position.turn,
        "score": position.score._asdict(),
        "yellow": pitch.names(pitch.yellow_points(position.free)),
        "winner": position.winner,
    }


def fault_json(fault: Fault) -> Json:
    return {
        "code": fault.code,
        "message": fault.message,
        "line": fault.place.line if fault.place else None,
        "column": fault.place.column if fault.place else None,
        "move": fault.move,
        "part": fault.part,
    }


def _goal_json(goal: Goal) -> Json:
    restart = None if goal.restart is None else NAMES[goal.restart]
    return {"for": goal.scorer, "own": goal.own, "at": NAMES[goal.at], "restart": restart}


def game_json(file: str, game: CheckedGame) -> Json:
    return {
        "file": file,
        "game": game.number,
        "ok": game.fault is None,
        "tags": game.record.tags,
        "titles": game.record.titles,
        "moves": [report_json(report) for report in game.record.game.moves],
        "state": state_json(game.record.position),
        "error": fault_json(game.fault) if game.fault else None,
        "warnings": [warning._asdict() for warning in game.warnings],
    }


def proof_json(proof: Proof, warnings: Iterable[Json] = ()) -> Json:
    return {
        "lines": [pitch.line_name(line) for line in sorted(pitch.drawn_lines(proof.free))],
        "state": state_json(proof),
        "unknown": proof.unknown,
        "loose_ends": pitch.names(proof.loose_ends),
        "warnings": [*warnings, *({"message": text, "line": None} for text in proof.warnings)],
    }
