"""A game to the clean form of its record."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.words import code_of, escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.reader import split_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.rows import title_of
from xrsoccer_paper.records.tags import CLOSING_TAGS, RULE_TAGS, format_tag
from xrsoccer_paper.records.words import is_mark

_LINE_WIDTH = 79


def format_records(records: Iterable[Record], form: Form = "digits") -> Iterator[str]:
    """The games of one file, each with the blank line that parts it from the one before."""
    before = None
    for record in records:
        yield "\n" * (before is not None) + format_record(record, form, before)
        before = record


def format_record(record: Record, form: Form = "digits", before: Record | None = None) -> str:
    """`before` is the game above this one in its file."""
    tags = _true_tags(record)
    if before and (next(iter(tags)) in CLOSING_TAGS or not before.game.moves):
        # Here only a repeated tag starts a game, and every game has the house rules.
        tags = dict.fromkeys(RULE_TAGS, "") | tags
    head = [_format_title(title, before) for title in record.titles]
    head += [format_tag(*tag) for tag in tags.items()]
    moves = format_moves(record, form)
    return "\n".join([*head, "", moves] if moves else head) + "\n"


def record_bytes(text: str, path: str) -> bytes:
    """Under a name that a spreadsheet opens, no cell may start as a formula does."""
    if path.lower().endswith((".csv", ".tsv", ".tab")):
        text = re.sub(r'(?m)((?:^|[,;\t])[ "]*+)([=+@-])', lambda m: m[1] + code_of(m[2]), text)
    return text.encode()


def format_moves(record: Record, form: Form = "digits", *, every_ball: bool = False) -> str:
    """The numbered moves, with their claims and comments."""
    lines = [*map(format_comment, record.texts(0)), ""]
    for report in record.game.moves:
        comments = record.texts(report.number)
        marks = comments[0] if comments and re.fullmatch("[!?]+", comments[0]) else ""
        entry = f"{report.number}. {format_move(report, form)}{marks}{_claims(report, every_ball)}"
        if lines[-1] and len(lines[-1]) + 2 + len(entry) > _LINE_WIDTH:
            lines.append("")
        lines[-1] += f"  {entry}" if lines[-1] else entry
        for comment in comments[1:] if marks else comments:
            if lines[-1] and is_mark(comment) and comment.strip("!?"):
                lines[-1] += f" {comment}"
                continue
            lines[-1] = f"{lines[-1]} {format_comment(comment)}".lstrip()
            lines.append("")
    return "\n".join(lines).rstrip("\n")


def _claims(report: Report, every_ball: bool) -> str:
    restarts = report.goal is not None and report.goal.restart is not None
    ball = f" @{NAMES[report.ball]}" if every_ball or report.carries or restarts else ""
    return f"{ball} {report.score}" if report.goal else ball


def _true_tags(record: Record) -> dict[str, str]:
    """The tags, with those that the game decides brought up to date."""
    position = record.position
    tags = record.tags | {name: str(getattr(position.rules, f)) for name, f in RULE_TAGS.items()}
    if "Result" in tags and (position.winner or tags["Result"].strip() not in ("*", "?", "")):
        tags["Result"] = str(position.score)
    tags.pop("Resigned", None)
    return tags | {"Resigned": resigned} if (resigned := record.game.resigned) else tags


def _format_title(title: str, before: Record | None) -> str:
    """A title that would now read as a tag, or as a claim of the game above, becomes a comment."""
    names = [format_tag(side.title(), before.given_name(side)) for side in SIDES] if before else []
    written = next(split_games(lines_of("\n".join([*names, escaped(title)]))))
    stays_a_title = list(map(title_of, written.titles)) == [title]
    return escaped(title) if stays_a_title else f"# {escaped(title)}"
