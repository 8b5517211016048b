"""What a row is as a whole: a numbered row of a table, or a title."""

import re

from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.records import tokens
from xrsoccer_paper.records.grammar import may_spell_a_move
from xrsoccer_paper.records.spans import Movetext, Row
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import BrokenTag, Nonsense, Note, Number, TurnClaim


def opens_a_table(row: Row, numbers: str = "0?1") -> bool:
    """Whether a game's moves open with a bare number that does not join a lone digit."""
    first, *rest = row.tokens[:2]
    is_joined = rest and tokens.is_lone_part(first) and row.joins(first, 1)
    return not is_joined and bool(re.fullmatch(numbers, row.text(0)))


def numbered_on(body: Movetext) -> Movetext:
    """A table that does not start at 1 is known by its first two rows, which count on."""
    top = [row for row in body.rows if Move in map(type, row.tokens[1:])][:2]
    heads = [int(row.text(0)) for row in top if opens_a_table(row, "[1-9][0-9]?")]
    if len(heads) < 2 or heads[0] + 1 != heads[1]:
        return body
    table = Movetext()
    for row in body.rows:
        take_bare_number(row)
        table.add(row)
    return table


def is_numbered(row: Row, next_move: int) -> bool:
    """Whether a line on its own opens with the bare number of its move, or of its pair."""
    if len(row.tokens) < 2 or row.text(0) not in (str(next_move), str((next_move + 1) // 2)):
        return False
    is_cell = not row.pieces[1].startswith(" ")
    return is_cell or type(row.tokens[0]) is not Move or (next_move == 1 and opens_a_table(row))


def take_bare_number(row: Row) -> None:
    head = next((index for index, token in enumerate(row.tokens) if type(token) is not Note), None)
    if head is not None and re.fullmatch("[0-9]{1,3}", row.text(head)):
        row.tokens[head] = Number(int(row.text(head)))


def reads_as_title(row: Row) -> bool:
    has_words = any(tokens.may_be_prose(t) or type(t) in (BrokenTag, TurnClaim) for t in row.tokens)
    if row.follows_tag or not has_words:
        return False
    words = [index for index, token in enumerate(row.tokens) if type(token) is not Note]
    if isinstance(row.tokens[words[0]], Number | BrokenTag) or _holds_a_whole_move(row, words):
        return False
    # Names with no move after them are a table's header, or a heading such as `Ada - Bo`.
    names_alone = all(type(row.tokens[i]) is TurnClaim and row.pieces[i][-1] != ":" for i in words)
    return names_alone or any(_is_ordinary(row, index) for index in words)


def title_of(row: Row) -> str:
    return with_controls_restored(row.line.own(row.start, row.end).strip().strip(",;|\t "))


def _holds_a_whole_move(row: Row, words: list[int]) -> bool:
    run = 0
    for index in words:
        word = Nonsense() if tokens.may_be_prose(row.tokens[index]) else row.tokens[index]
        # Four points are a move from the ball, but four digits are likely a year.
        if type(word) is Move and len(word.steps) in (3, 3 + (word.form == "points")):
            return True
        joined = run and row.joins(row.tokens[index - 1], index)
        run = run + 1 if joined else int(tokens.is_lone_part(word))
        if run == 3:
            return True
    return False


def _is_ordinary(row: Row, index: int) -> bool:
    word = row.tokens[index]
    if not (tokens.may_be_prose(word) or isinstance(word, BrokenTag)):
        return False
    return word == Nonsense(is_date=True) or not may_spell_a_move(row.text(index))
