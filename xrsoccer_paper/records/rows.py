"""What a line is as a whole: a numbered row of a table, or a title."""

import re
from typing import NamedTuple

from xrsoccer_paper.records.tags import with_controls_restored
from xrsoccer_paper.records.tokens import Token, is_lone_part, joins


class Title(NamedTuple):
    text: str
    tokens: list[Token]  # What the line is, should it turn out to stand among moves.


def opens_a_table(tokens: list[Token]) -> bool:
    """Whether a game's moves open with a bare `1` that does not join a lone digit."""
    if not tokens or tokens[0].kind != "move" or tokens[0].text not in ("1", "01"):
        return False
    return len(tokens) == 1 or not (
        is_lone_part(tokens[0]) and joins(tokens[0], tokens[0], tokens[1])
    )


def is_numbered_row(tokens: list[Token], next_move: int) -> bool:
    """Whether a line on its own opens with the bare number of its move, or of its pair."""
    if len(tokens) < 2 or tokens[0].text not in (str(next_move), str((next_move + 1) // 2)):
        return False
    is_cell = tokens[0].line.plain[tokens[0].end] != " "
    return is_cell or tokens[0].kind != "move" or (next_move == 1 and opens_a_table(tokens))


def with_row_number(tokens: list[Token]) -> list[Token]:
    head = next((index for index, token in enumerate(tokens) if token.kind != "comment"), None)
    if head is None or not re.fullmatch("[0-9]{1,3}", tokens[head].text):
        return tokens
    number = tokens[head]._replace(kind="number", value=int(tokens[head].text))
    return [*tokens[:head], number, *tokens[head + 1 :]]


def with_title(tokens: list[Token], span: tuple[int, int]) -> list[Token]:
    """Make one token of a line that could be a title, up to its first tag.

    `span` is the part of the line outside comments of several lines.
    """
    first = 1 if span[0] else 0
    last = next((i for i, token in enumerate(tokens) if token.kind == "tag"), len(tokens))
    words = [token for token in tokens[first:last] if token.kind != "comment"]
    if not words or not _reads_as_title(words):
        return tokens
    line = words[0].line
    end = tokens[last].start if last < len(tokens) else span[1]
    text = with_controls_restored(line.own(span[0], end).strip().strip(",;|\t "))
    title = Token("title", Title(text, tokens[first:last]), line, words[0].start, words[-1].end)
    return [*tokens[:first], title, *tokens[last:]]


def _reads_as_title(words: list[Token]) -> bool:
    if words[0].kind in ("number", "broken-tag") or _holds_a_whole_move(words):
        return False
    # Names with no move after them are a table's header, or a heading such as `Ada - Bo`.
    names_alone = all(word.kind == "turn" and not word.text.endswith(":") for word in words)
    return names_alone or any(map(_is_ordinary, words))


def _holds_a_whole_move(words: list[Token]) -> bool:
    run = 0
    for before, word in zip([words[0], *words], words, strict=False):
        # Four points are a move from the ball, but four digits are likely a year.
        if word.kind == "move" and word.value.length in ((3, 4) if word.value.points else (3,)):
            return True
        joined = run and word is not before and joins(before, before, word)
        run = run + 1 if joined else int(is_lone_part(word))
        if run == 3:
            return True
    return False


def _is_ordinary(word: Token) -> bool:
    """A date, or letters that are neither compass directions nor stand-ins for 0 and 1."""
    if word.kind not in ("word", "broken-tag"):
        return word.kind == "date"
    letters = {character for character in word.text.lower() if character.isalpha()}
    return not (letters <= set("nesw") or letters <= set("oil"))
