"""What the lines of a sheet prove, as words and as JSON."""

from collections.abc import Iterable

from xrsoccer_paper.base.text import counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.setup import Proof
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json, state_json
from xrsoccer_paper.reports.verdict import Remark, says, score_line


def proof_remarks(proof: Proof, players: Record) -> list[Remark]:
    lines = counted(len(list(pitch.drawn_lines(proof.free))), "line")
    if proof.winner:
        state = f"{players.label(proof.winner)} has won."
    elif proof.turn:
        start = "" if proof.ball is None else f" from {NAMES[proof.ball]}"
        state = f"{players.label(proof.turn)} is to move{start}."
    else:
        state = "" if proof.ball is None else f"The ball is on {NAMES[proof.ball]}."
    remarks = [says(f"{lines}. {score_line(proof.score, players)}. {state}".rstrip())]
    if yellow := pitch.names(pitch.yellow_points(proof.free)):
        remarks.append(Remark("Yellow", " ".join(yellow)))
    if proof.loose_ends and proof.loose_ends != [proof.ball]:
        why = "the ball may be there or was carried there, or a line is missing"
        remarks.append(Remark("Loose", f"{' '.join(pitch.names(proof.loose_ends))}: {why}."))
    return remarks


def proof_json(proof: Proof, warnings: Iterable[Json] = ()) -> Json:
    return {
        "lines": [pitch.line_name(line) for line in sorted(pitch.drawn_lines(proof.free))],
        "state": state_json(proof),
        "unknown": proof.unknown,
        "loose_ends": pitch.names(proof.loose_ends),
        "warnings": [*warnings, *({"message": text, "line": None} for text in proof.warnings)],
    }
