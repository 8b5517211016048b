"""Move numbers with no full stop, as in a table's first column. They look like moves."""

import re

from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.records.spans import Movetext, Segment
from xrsoccer_paper.records.tokens import Note, Number, is_lone_part


def opens_a_table(row: Segment) -> bool:
    """Whether it opens with a bare 1."""
    return _opens_with_number(row, "0?1")


def opens_with_move_number(row: Segment, next_move: int) -> bool:
    """Whether a line on its own opens with the bare number of its move, or of its pair."""
    pair = (next_move + 1) // 2
    if len(row.tokens) < 2 or row.text(0) not in (str(next_move), str(pair)):
        return False
    is_cell = not row.pieces[1].startswith(" ")
    return is_cell or type(row.tokens[0]) is not Move or (next_move == 1 and opens_a_table(row))


def read_first_as_number(row: Segment) -> None:
    """Make the row's first word a move number, if it is all digits."""
    for index, token in enumerate(row.tokens):
        if type(token) is not Note:
            if re.fullmatch("[0-9]{1,3}", row.text(index)):
                row.tokens[index] = Number(int(row.text(index)))
            return


def counts_on(body: Movetext) -> bool:
    """Whether its first two rows have bare numbers in sequence: a table need not start at 1."""
    with_moves = [row for row in body.segments if Move in map(type, row.tokens[1:])]
    numbers = [int(row.text(0)) for row in with_moves[:2] if _opens_with_number(row, "[1-9][0-9]?")]
    return len(numbers) == 2 and numbers[0] + 1 == numbers[1]


def as_table(body: Movetext) -> Movetext:
    """The same moves, with the first word of each row read as a number."""
    table = Movetext()
    for row in body.segments:
        read_first_as_number(row)
        table.add(row)
    return table


def _opens_with_number(row: Segment, pattern: str) -> bool:
    """Whether its first word fits `pattern`, and is not the first of several lone digits."""
    first = row.tokens[0]
    if len(row.tokens) > 1 and is_lone_part(first) and row.joins(first, 1):
        return False
    return bool(re.fullmatch(pattern, row.text(0)))
