"""A game to the clean form of its record."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.text import code_of, escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.grammar import is_mark
from xrsoccer_paper.records.reader import split_games, title_of
from xrsoccer_paper.records.record import Comment, Record
from xrsoccer_paper.records.tags import CLOSING_TAGS, RULE_TAGS, format_tag

_LINE_WIDTH = 79


def format_records(records: Iterable[Record], form: Form = "digits") -> Iterator[str]:
    """The games of one file, each with the blank line that parts it from the one before."""
    before = None
    for record in records:
        yield ("\n" if before else "") + format_record(record, form, before)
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
    """The numbered moves, with their claims, comments and variations."""
    lines = [*(_format_comment(comment, 0, form) for comment in record.comments.get(0, [])), ""]
    for report in record.game.moves:
        entry, comments = _entry(report, record, form, every_ball)
        if lines[-1] and len(lines[-1]) + 2 + len(entry) > _LINE_WIDTH:
            lines.append("")
        lines[-1] += f"  {entry}" if lines[-1] else entry
        for comment in comments:
            if lines[-1] and is_mark(comment.text) and comment.text.strip("!?"):
                lines[-1] += f" {comment.text}"
                continue
            lines[-1] = f"{lines[-1]} {_format_comment(comment, report.number, form)}".lstrip()
            lines.append("")
    return "\n".join(lines).rstrip("\n")


def format_variation(variation: Record, first: int, form: Form = "digits") -> str:
    """On one line, and without its brackets."""
    words = [_in_line(lead, first - 1, form) for lead in variation.comments.get(first - 1, [])]
    for report in variation.game.moves[first - 1 :]:
        entry, comments = _entry(report, variation, form, every_ball=False)
        words += [entry, *(_in_line(comment, report.number, form) for comment in comments)]
    return " ".join(words)


def _in_line(comment: Comment, number: int, form: Form) -> str:
    if comment.variation or comment.has_fault:
        return escaped(_format_comment(comment, number, form))
    return "{" + re.sub("[{}]", lambda brace: code_of(brace[0]), escaped(comment.text)) + "}"


def as_comment(variation: Record, number: int) -> Comment:
    return Comment(format_variation(variation, number), variation)


def _entry(
    report: Report, record: Record, form: Form, every_ball: bool
) -> tuple[str, list[Comment]]:
    """A move with its number, marks and claims, and the comments that are left to write."""
    comments = record.comments.get(report.number, [])
    marks = comments[0].text if comments and re.fullmatch("[!?]+", comments[0].text) else ""
    entry = f"{report.number}. {format_move(report, form)}{marks}"
    if every_ball or report.carries or (report.goal and report.goal.restart is not None):
        entry += f" @{NAMES[report.ball]}"
    if report.goal:
        entry += f" {report.score}"
    return entry, comments[1:] if marks else comments


def _format_comment(comment: Comment, number: int, form: Form) -> str:
    if comment.variation:
        return f"({format_variation(comment.variation, number, form)})"
    if comment.has_fault:
        return "(" + "\n".join(map(escaped, comment.text.split("\n"))) + ")"
    return format_comment(comment.text)


def _true_tags(record: Record) -> dict[str, str]:
    """The tags, with those that the game decides brought up to date."""
    position = record.position
    stated = (rule for rule in HOUSE_RULES if rule.tag in record.tags or record.states_all_rules)
    tags = record.tags | {rule.tag: str(getattr(position.rules, rule.name)) for rule in stated}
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
