"""A game to the clean form of its record."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.text import code_of, escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES
from xrsoccer_paper.records.comments import format_comment
from xrsoccer_paper.records.reader import split_games, title_of
from xrsoccer_paper.records.record import (
    Annotation,
    IllegalVariation,
    Mark,
    Node,
    Record,
    Variation,
)
from xrsoccer_paper.records.tags import CLOSING_TAGS, RULE_TAGS, format_tag

_LINE_WIDTH = 79
_BETWEEN_MOVES = "  "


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
    """The numbered moves, with their claims and annotations. A comment ends its line."""
    lines = [_format_annotation(annotation, form) for annotation in record.opening]
    line = ""
    for node in record.nodes():
        entry = _format_entry(node, form, every_ball=every_ball)
        if not line:
            line = entry
        elif len(line) + len(_BETWEEN_MOVES) + len(entry) <= _LINE_WIDTH:
            line += _BETWEEN_MOVES + entry
        else:
            lines.append(line)
            line = entry
        for annotation in _after_entry(node):
            if line and isinstance(annotation, Mark) and not _is_suffix(annotation):
                line += f" {annotation.text}"
            else:
                lines.append(f"{line} {_format_annotation(annotation, form)}".lstrip())
                line = ""
    return "\n".join([*lines, line]).rstrip("\n")


def format_variation(variation: Variation, form: Form = "digits") -> str:
    """The variation on one line, without its brackets."""
    words = [_format_within_line(annotation, form) for annotation in variation.opening]
    for node in variation.nodes:
        words.append(_format_entry(node, form, every_ball=False))
        words += [_format_within_line(annotation, form) for annotation in _after_entry(node)]
    return " ".join(words)


def text_of(annotation: Annotation) -> str:
    """What it says, without its brackets."""
    return format_variation(annotation) if isinstance(annotation, Variation) else annotation.text


def _format_entry(node: Node, form: Form, *, every_ball: bool) -> str:
    """A move with its number, its `!` or `?`, and the ball and score where they are news."""
    move = node.move
    entry = f"{move.number}. {format_move(move, form)}"
    if node.annotations and _is_suffix(node.annotations[0]):
        entry += text_of(node.annotations[0])
    if every_ball or move.carries or (move.goal and move.goal.restart is not None):
        entry += f" @{NAMES[move.ball]}"
    if move.goal:
        entry += f" {move.score}"
    return entry


def _after_entry(node: Node) -> tuple[Annotation, ...]:
    """The annotations that the move's entry leaves to be written."""
    if node.annotations and _is_suffix(node.annotations[0]):
        return node.annotations[1:]
    return node.annotations


def _is_suffix(annotation: Annotation) -> bool:
    """Whether it is a mark that is joined to its move, as in `012!?`."""
    return isinstance(annotation, Mark) and not annotation.text.strip("!?")


def _format_annotation(annotation: Annotation, form: Form) -> str:
    if isinstance(annotation, Variation):
        return f"({format_variation(annotation, form)})"
    if isinstance(annotation, IllegalVariation):
        return "(" + "\n".join(map(escaped, annotation.text.split("\n"))) + ")"
    return format_comment(annotation.text)


def _format_within_line(annotation: Annotation, form: Form) -> str:
    """The annotation in a form that neither holds a line end nor needs one after it."""
    if isinstance(annotation, Variation | IllegalVariation):
        return escaped(_format_annotation(annotation, form))
    text = re.sub("[{}]", lambda brace: code_of(brace[0]), escaped(annotation.text))
    return "{" + text + "}"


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
