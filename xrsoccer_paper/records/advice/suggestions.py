"""Likely causes of text that is no move, and of a move that is not legal."""

import re
from collections.abc import Iterator

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import HOW_TO_MOVE, ROSE, Move, directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Span
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.tokens import BrokenTag, Nonsense, Token

LOST_ZERO = "If a leading zero is missing (a spreadsheet drops it)"
ONE_CELL = "Lone digits join across spaces only: write 012 or 0 1 2, in a spreadsheet in one cell."
_DIGITS_FOR_LETTERS = str.maketrans("oil", "011")


def unreadable(token: Token, span: Span, record: Record) -> Fault:
    """The fault of a token that has no meaning among moves."""
    if isinstance(token, BrokenTag):
        advice = 'A tag looks like [Home "Ada"], and a comment like {good move}.'
        return span.fault("bad-tag", f"{quoted(span.text)} is not a well-formed tag.", advice)
    advice = _for_word(token, span, record)
    return span.fault("bad-token", f"{quoted(span.text)} is not a move.", advice)


def explain_refusal(refusal: Fault, body: Movetext, taken: list[int], record: Record) -> None:
    """Give a refusal its place and suggestions. `taken` has the indices of the move's tokens."""
    parts = [token for index in taken if isinstance(token := body.tokens[index], Move)]
    first, last = body.span(taken[0]), body.span(taken[-1])
    refusal.place = first.line.place(first.start, last.end - len(parts[-1].marks))
    is_first_part = not record.game.moves and len(parts[0].steps) == 1
    if is_first_part and {"black", "white"} <= {name.lower() for name in record.tags}:
        advice = "This looks like a record of classic paper soccer, which is a different game."
        refusal.suggestions.append(advice)
    else:
        move = Move(parts[0].form, tuple(step for part in parts for step in part.steps))
        span = first._replace(end=first.end - len(parts[0].marks))
        refusal.suggestions += _for_move(refusal, move, span, record.position)


def _for_move(refusal: Fault, move: Move, span: Span, position: Position) -> Iterator[str]:
    """`span` is that of the first, or only, word of the move."""
    digits, rest_of_line = "".join(map(str, move.steps)), span.following(20)
    if move.form == "points":
        if (
            re.fullmatch("[il][0-7]{2}", first := str(move.steps[0]))
            and refusal.code == "off-pitch"
        ):
            yield _letter_for_digit(first)
        return
    is_lone_digit = move.form == "digits" and len(digits) == 1
    if is_lone_digit and re.match(r" *+[,;|\t-]\s*+[0-7]\b", rest_of_line):
        yield ONE_CELL
        return
    is_whole_word = span.text == digits and not re.match(r" +[0-7]\b", rest_of_line)
    padded = digits.zfill(PARTS_OF_A_MOVE)
    if is_whole_word and padded != digits and _is_legal(padded, position):
        yield f"{LOST_ZERO}, the move is {padded}."
    if move.form == "dashed" and len(digits) == 2:
        yield f"If this is the score, write it with a colon: {':'.join(digits)}."
    if refusal.code == "too-long" and refusal.part and len(digits) >= refusal.part + 1:
        first, second = digits[: refusal.part - 1], digits[refusal.part - 1 :][:PARTS_OF_A_MOVE]
        yield f"If these are two moves, put a space between them: {first} {second}."


def _for_word(token: Token, span: Span, record: Record) -> str:
    word = span.text.lower().rstrip("!?")
    if re.fullmatch("[0-9](?:-?[0-9]){0,5}", word):
        rose = "\n".join(f"  {row}" for row in ROSE)
        return f"Directions are 0 to 7 on this compass rose, not those of a numeric keypad:\n{rose}"
    if re.fullmatch("[0-7oil]{1,3}", word):
        return _letter_for_digit(word)
    if re.fullmatch("[nesw]{2,6}", word):
        ways = _compass_readings(word.upper())
        return f"Put dashes between the directions: {listed(ways or ['N-NE-E'], 'or')}."
    if "resign" in (span.text + span.following(40)).lower():
        return 'A resignation is written [Resigned "home"] or [Resigned "away"].'
    if token == Nonsense(is_date=True):
        return "If a spreadsheet made a date of a move such as 7-6-1, format its column as text."
    if word in sides_by_name(record.tags):
        return "Put a colon after a player's name."
    if span.opens_line and word in ("game", "match", "round", "table"):
        return 'If a new game starts here, put a tag under this line, such as [Round "2"].'
    after = span.following(9)
    heads_a_move = re.match(r'[:",;\t][\s",;]*+[0-7]{2}', ":" * word.endswith(":") + after)
    if heads_a_move and word.rstrip(":").isalpha() and not all(map(record.given_name, SIDES)):
        return 'If it is a player, name both above the moves, as in "Home: Ada" and "Away: Bo".'
    if word.rstrip(":").isalpha():
        return "Put a remark in braces, {like this}, also in a spreadsheet's cell."
    return HOW_TO_MOVE


def _letter_for_digit(word: str) -> str:
    return f"Did you type a letter for a digit, and mean {word.translate(_DIGITS_FOR_LETTERS)}?"


def _compass_readings(letters: str, parts: int = PARTS_OF_A_MOVE) -> list[str]:
    if parts == 1:
        return [letters] if re.fullmatch("[NS]?[EW]|[NS]", letters) else []
    return [
        f"{head}-{tail}"
        for cut in (1, 2)
        for head in _compass_readings(letters[:cut], 1)
        for tail in _compass_readings(letters[cut:], parts - 1)
    ]


def _is_legal(digits: str, position: Position) -> bool:
    try:
        position.play(directions_in(digits))
    except IllegalMove:
        return False
    return True
