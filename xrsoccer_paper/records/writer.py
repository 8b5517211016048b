"""A game to the clean form of its record."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.words import escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.reader import read_records
from xrsoccer_paper.records.tags import CLOSING_TAGS, RULE_TAGS, format_tag

_LINE_WIDTH = 79


def format_records(logs: Iterable[Log], form: Form = "digits") -> Iterator[str]:
    """The games of one file, each with the blank line that parts it from the one before."""
    before = None
    for log in logs:
        yield "\n" * (before is not None) + format_record(log, form, before)
        before = log


def format_record(log: Log, form: Form = "digits", before: Log | None = None) -> str:
    """`before` is the game above this one in its file."""
    tags = _true_tags(log)
    if before and (next(iter(tags)) in CLOSING_TAGS or not before.position.history):
        # Here only a repeated tag starts a game, and every game has the house rules.
        tags = dict.fromkeys(RULE_TAGS, "") | tags
    head = [_format_title(title, before) for title in log.titles]
    head += [format_tag(*tag) for tag in tags.items()]
    moves = format_moves(log, form)
    return "\n".join([*head, "", moves] if moves else head) + "\n"


def format_moves(log: Log, form: Form = "digits", *, every_ball: bool = False) -> str:
    """The numbered moves, with their claims and comments."""
    lines = [*map(format_comment, log.comments.get(0, [])), ""]
    for report in log.position.history:
        comments = log.comments.get(report.number, [])
        marks = comments[0] if comments and re.fullmatch("[!?]+", comments[0]) else ""
        entry = f"{report.number}. {format_move(report, form)}{marks}{_claims(report, every_ball)}"
        if lines[-1] and len(lines[-1]) + 2 + len(entry) > _LINE_WIDTH:
            lines.append("")
        lines[-1] += f"  {entry}" if lines[-1] else entry
        for comment in comments[1:] if marks else comments:
            lines[-1] = f"{lines[-1]} {format_comment(comment)}".lstrip()
            lines.append("")
    return "\n".join(lines).rstrip("\n")


def _claims(report: Report, every_ball: bool) -> str:
    restarts = report.goal is not None and report.goal.restart is not None
    ball = f" @{NAMES[report.ball]}" if every_ball or report.carries or restarts else ""
    return f"{ball} {report.score}" if report.goal else ball


def _true_tags(log: Log) -> dict[str, str]:
    """The tags, with those that the game decides brought up to date."""
    position = log.position
    tags = log.tags | {name: str(getattr(position.rules, f)) for name, f in RULE_TAGS.items()}
    if "Result" in tags and (position.winner or tags["Result"].strip() not in ("*", "?", "")):
        tags["Result"] = str(position.score)
    tags.pop("Resigned", None)
    return tags | {"Resigned": position.resigned} if position.resigned else tags


def _format_title(title: str, before: Log | None) -> str:
    """A title that would now read as a tag, or as a claim of the game above, becomes a comment."""
    names = [format_tag(side.title(), before.given_name(side)) for side in SIDES] if before else []
    record = next(read_records(lines_of("\n".join([*names, escaped(title)]))))
    stays_a_title = [token.value.text for token in record.titles] == [title]
    return escaped(title) if stays_a_title else f"# {escaped(title)}"
