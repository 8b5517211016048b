"""Writing a comment on a move, or changing one, while others may be doing the same."""

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.records.commands import Commands, read_commands
from xrsoccer_paper.records.marks import is_mark
from xrsoccer_paper.records.record import Comment, Mark, Record


def texts_on(record: Record, number: int) -> list[str]:
    """The comments and marks of move `number`, as they are written."""
    return [each.text for each in record.annotations(number) if isinstance(each, Comment | Mark)]


def write_comment(record: Record, number: int, text: str, instead_of: str | None) -> None:
    """Put `text` in place of another of the move's texts, or with None add it.

    An empty text removes the other. No text is added that the move has already.
    """
    text = text.replace("\r\n", "\n").strip()
    is_new = text == instead_of or text not in texts_on(record, number)
    written = [Mark(text) if is_mark(text) else Comment(text)] if text and is_new else []
    annotations = list(record.annotations(number))
    if instead_of is None:
        annotations += written
    else:
        at = annotations.index(Mark(instead_of) if is_mark(instead_of) else Comment(instead_of))
        annotations[at : at + 1] = written
    record.clear_annotations(number)
    record.annotate(number, *annotations)


def warnings_on(record: Record, number: int) -> list[Text]:
    """What is wrong with the commands on move `number`."""
    commands = Commands()
    warnings = []
    for text in texts_on(record, number):
        commands, wrong = read_commands(text, commands)
        warnings += [each.warning for each in wrong]
    return warnings
