"""Titles: lines of prose above a game, and how to tell them from moves with a fault."""

from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.grammar import may_spell_a_move
from xrsoccer_paper.records.spans import Segment
from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import (
    BrokenTag,
    Nonsense,
    Note,
    Number,
    Token,
    TurnClaim,
    is_lone_part,
    may_be_prose,
)


def title_of(segment: Segment) -> str:
    written = segment.line.own(segment.start, segment.end)
    return with_controls_restored(written.strip().strip(",;|\t "))


def reads_as_title(segment: Segment) -> bool:
    tokens = segment.tokens
    has_prose = any(
        may_be_prose(token) or type(token) in (BrokenTag, TurnClaim) for token in tokens
    )
    if segment.follows_tag or not has_prose:
        return False
    words = [index for index, token in enumerate(tokens) if type(token) is not Note]
    if isinstance(tokens[words[0]], Number | BrokenTag) or _holds_a_whole_move(segment, words):
        return False
    # Names with no move after them are a table's header, or a heading such as `Ada - Bo`.
    if all(_is_name_without_colon(segment, index) for index in words):
        return True
    return any(_is_ordinary_word(segment, index) for index in words)


def _holds_a_whole_move(segment: Segment, words: list[int]) -> bool:
    """Whether the tokens at the indices `words` have a move, in one piece or in lone parts."""
    parts_in_a_run = 0
    for index in words:
        token = segment.tokens[index]
        if _is_whole_move(token):
            return True
        if parts_in_a_run and segment.joins(segment.tokens[index - 1], index):
            parts_in_a_run += 1
        elif is_lone_part(token) and not may_be_prose(token):
            parts_in_a_run = 1
        else:
            parts_in_a_run = 0
        if parts_in_a_run == PARTS_OF_A_MOVE:
            return True
    return False


def _is_whole_move(token: Token) -> bool:
    if type(token) is not Move or may_be_prose(token):
        return False
    # Four points are a move from the ball, but four digits are likely a year.
    if token.form == "points" and len(token.steps) == PARTS_OF_A_MOVE + 1:
        return True
    return len(token.steps) == PARTS_OF_A_MOVE


def _is_name_without_colon(segment: Segment, index: int) -> bool:
    return type(segment.tokens[index]) is TurnClaim and not segment.pieces[index].endswith(":")


def _is_ordinary_word(segment: Segment, index: int) -> bool:
    """Whether it is a date, or prose that is no misspelt move."""
    token = segment.tokens[index]
    if not (may_be_prose(token) or isinstance(token, BrokenTag)):
        return False
    return token == Nonsense(is_date=True) or not may_spell_a_move(segment.text(index))
