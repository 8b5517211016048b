"""Variations: other moves in place of one that was played."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.record import Comment, Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.writer import format_variation


def read_variation(
    text: str, record: Record, number: int, pair: int | None = None
) -> tuple[Comment, list[str]]:
    """`text` in place of move `number`, and warnings. In a game in pairs, `pair` is that move's."""
    try:
        if not number:
            raise Fault("bad-token", "There is no move before it.")
        other = record.branch(number)
        warnings = play_on(other, text, pair)
        if len(other.game.moves) < number:
            raise Fault("bad-token", "It has no move.")
    except Fault as fault:
        where = f" Move {fault.move}:" if fault.move else ""
        warning = f"The variation ({clipped(text)}) is kept as a comment.{where} {fault}"
        return Comment(text, has_fault=True), [warning]
    return as_comment(other, number), warnings


def play_on(record: Record, text: str, pair: int | None = None) -> list[str]:
    """Play the moves of `text` or raise the first fault. Returns any warnings."""
    body = read_moves(text, record)
    replay = Replay(record, body, Numbering(body, record.position.next_move, pair))
    replay.run()
    return [warning.message for warning in replay.warnings]


def as_comment(variation: Record, number: int) -> Comment:
    return Comment(format_variation(variation, number), variation)


def check_again(record: Record, first: int) -> list[str]:
    """After a change of the game, for the variations from move `first` on. Returns warnings."""
    warnings = []
    for number, comments in record.comments.items():
        for index, comment in enumerate(comments):
            if number >= first and (comment.variation or comment.has_fault):
                comments[index], found = read_variation(comment.text, record, number)
                warnings += found
    return warnings
