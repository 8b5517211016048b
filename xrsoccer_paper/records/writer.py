"""A game to the clean form of its record."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.reader import read_records
from xrsoccer_paper.records.tags import CLOSING_TAGS, RULE_TAGS, format_tag

_LINE_WIDTH = 79


def format_records(logs: Iterable[Log], form: Form = "digits") -> Iterator[str]:
    """The games of one file, each with the blank line that parts it from the one before."""
    before = None
    for log in logs:
        # Where no moves end a game, only a repeated tag does, and every game has the house rules.
        is_closing = next(iter(log.tags), None) in CLOSING_TAGS
        rules_first = before is not None and (is_closing or not before.position.history)
        yield "\n" * (before is not None) + format_record(log, form, rules_first=rules_first)
        before = log


def format_record(log: Log, form: Form = "digits", *, rules_first: bool = False) -> str:
    tags = (dict.fromkeys(RULE_TAGS, "") if rules_first else {}) | _true_tags(log)
    head = [*map(_format_title, log.titles), *(format_tag(*tag) for tag in tags.items())]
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


def _format_title(title: str) -> str:
    """At the head of its own line, a title could turn into a tag. Then it becomes a comment."""
    record = next(read_records(lines_of(escaped(title))))
    stays_a_title = [token.value.text for token in record.titles] == [title]
    return escaped(title) if stays_a_title else f"# {escaped(title)}"
