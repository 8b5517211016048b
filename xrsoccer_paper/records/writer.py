"""A record as text, in its clean form."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.text import code_of, escaped
from xrsoccer_paper.game.notation import Form, format_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES
from xrsoccer_paper.records.commands import prose_of
from xrsoccer_paper.records.comments import escaped_by_line, format_comment, format_in_variation
from xrsoccer_paper.records.reader import split_games
from xrsoccer_paper.records.record import (
    Annotation,
    IllegalVariation,
    Mark,
    Node,
    Record,
    Variation,
)
from xrsoccer_paper.records.tags import CLOSING_TAGS, OPEN_RESULTS, RULE_TAGS, format_tag
from xrsoccer_paper.records.titles import title_of

_LINE_WIDTH = 79
_BETWEEN_MOVES = "  "
_SPREADSHEETS = (".csv", ".tsv", ".tab")
_FORMULA = r'(?m)(?P<cell_start>(?:^|[,;\t])[ "]*+)(?P<sign>[=+@-])'


def format_records(records: Iterable[Record], form: Form = "digits") -> Iterator[str]:
    """The games of one file, each with the blank line that parts it from the one before."""
    before = None
    for record in records:
        text = format_record(record, form, before)
        yield "\n" + text if before else text
        before = record


def format_record(record: Record, form: Form = "digits", before: Record | None = None) -> str:
    """The titles, tags and moves. `before` is the game above this one in its file."""
    tags = _true_tags(record)
    if before and (next(iter(tags)) in CLOSING_TAGS or not before.game.moves):
        # Here only a repeated tag starts a game, and every game has the house rules.
        tags = dict.fromkeys(RULE_TAGS, "") | tags
    lines = [_format_title(title, before) for title in record.titles]
    lines += [format_tag(name, value) for name, value in tags.items()]
    if moves := format_moves(record, form):
        lines += ["", moves]
    return "\n".join(lines) + "\n"


def record_bytes(text: str, path: str) -> bytes:
    """The bytes for `path`. Under a name that a spreadsheet opens, no cell starts a formula."""
    if path.lower().endswith(_SPREADSHEETS):
        text = re.sub(_FORMULA, lambda found: found["cell_start"] + code_of(found["sign"]), text)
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
    """The variation without its brackets. Only its own comments break the line."""
    words = [_format_within_variation(annotation, form) for annotation in variation.opening]
    for node in variation.nodes:
        words.append(_format_entry(node, form, every_ball=False))
        words += [_format_within_variation(annotation, form) for annotation in _after_entry(node)]
    return " ".join(words)


def text_of(annotation: Annotation) -> str:
    """What it says, without its brackets."""
    return format_variation(annotation) if isinstance(annotation, Variation) else annotation.text


def shown_texts(annotations: Iterable[Annotation]) -> list[str]:
    """What they say to a reader. A comment that has only commands says nothing."""
    texts = (prose_of(text_of(annotation)) for annotation in annotations)
    return [text for text in texts if text]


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
        return f"({escaped_by_line(annotation.text)})"
    return format_comment(annotation.text)


def _format_within_variation(annotation: Annotation, form: Form) -> str:
    """The annotation in a form that needs no line end after it. Only a comment holds any."""
    if isinstance(annotation, Variation | IllegalVariation):
        return escaped(_format_annotation(annotation, form))
    return format_in_variation(annotation.text)


def _true_tags(record: Record) -> dict[str, str]:
    """The tags, with those that the game decides brought up to date."""
    position = record.position
    tags = dict(record.tags)
    for rule in HOUSE_RULES:
        if record.states_all_rules or rule.tag in tags:
            tags[rule.tag] = str(getattr(position.rules, rule.name))
    if "Result" in tags and (position.winner or tags["Result"].strip() not in OPEN_RESULTS):
        tags["Result"] = str(position.score)
    tags.pop("Resigned", None)
    if resigned := record.game.resigned:
        tags["Resigned"] = resigned
    return tags


def _format_title(title: str, before: Record | None) -> str:
    """The title, or a comment if it would read as a tag or as a claim of the game above."""
    names = [format_tag(side.title(), before.given_name(side)) for side in SIDES] if before else []
    written = next(split_games(lines_of("\n".join([*names, escaped(title)]))))
    stays_a_title = list(map(title_of, written.titles)) == [title]
    return escaped(title) if stays_a_title else f"# {escaped(title)}"
