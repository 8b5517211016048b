"""A game to the clean form of its record."""

import re

from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.tags import RULE_TAGS, format_tag

_LINE_WIDTH = 79


def format_record(log: Log, form: Form = "digits") -> str:
    head = [escaped(title) for title in log.titles]
    head += [format_tag(name, value) for name, value in _true_tags(log).items()]
    moves = format_moves(log, form)
    return "\n".join([*head, "", moves] if moves else head) + "\n"


def format_moves(log: Log, form: Form = "digits") -> str:
    """The numbered moves, with their claims and comments."""
    lines = [*map(format_comment, log.comments.get(0, [])), ""]
    for report in log.position.history:
        comments = log.comments.get(report.number, [])
        marks = comments[0] if comments and re.fullmatch("[!?]+", comments[0]) else ""
        entry = f"{report.number}. {format_move(report, form)}{marks}{_claims(report)}"
        if lines[-1] and len(lines[-1]) + 2 + len(entry) > _LINE_WIDTH:
            lines.append("")
        lines[-1] += f"  {entry}" if lines[-1] else entry
        for comment in comments[1:] if marks else comments:
            lines[-1] = f"{lines[-1]} {format_comment(comment)}".lstrip()
            lines.append("")
    return "\n".join(lines).rstrip("\n")


def _claims(report: Report) -> str:
    restarts = report.goal is not None and report.goal.restart is not None
    ball = f" @{NAMES[report.ball]}" if report.carries or restarts else ""
    return f"{ball} {report.score}" if report.goal else ball


def _true_tags(log: Log) -> dict[str, str]:
    """The tags, with those that the game decides brought up to date."""
    position = log.position
    tags = log.tags | {name: str(getattr(position.rules, f)) for name, f in RULE_TAGS.items()}
    if "Result" in tags and (position.winner or tags["Result"].strip() not in ("*", "?", "")):
        tags["Result"] = str(position.score)
    tags.pop("Resigned", None)
    return tags | {"Resigned": position.resigned} if position.resigned else tags
