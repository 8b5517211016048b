"""Likely causes of text that is no move, and of a move that is not legal."""

import re
from collections.abc import Iterator

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import HOW_TO_MOVE, ROSE, Move, directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Span
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.tokens import BrokenTag, Nonsense, Token

LOST_ZERO = "notation.lost_zero"
ONE_CELL = Message("notation.one_cell")
THREE_LINES = Message("notation.three_lines")
_BRACES = Message("notation.braces", open="{", close="}")
_TYPED_BRACES = Message("notation.typed_braces", open="{", close="}")
_DATE = "If a spreadsheet made a date of a move such as 7-6-1, format its column as text."
_DIGITS_FOR_LETTERS = str.maketrans("oil", "011")
_HEADINGS = ("game", "match", "round", "table")

_DIGIT_IN_NEXT_CELL = r" *+[,;|\t-]\s*+[0-7]\b"
_DIGIT_AFTER_SPACE = r" +[0-7]\b"
_ANY_DIGITS = "[0-9](?:-?[0-9]){0,5}"
_MOVE_AFTER_NAME = r'[:",;\t][\s",;]*+[0-7]{2}'
_COMPASS_DIRECTION = "[NS]?[EW]|[NS]"


def unreadable(token: Token, index: int, body: Movetext, record: Record) -> Fault:
    """The fault of a token that has no meaning among moves."""
    if isinstance(token, Fault):
        return token
    span = body.span(index)
    if isinstance(token, BrokenTag):
        advice = 'A tag looks like [Home "Ada"], and a comment like {good move}.'
        return span.fault("bad-tag", f"{quoted(span.text)} is not a well-formed tag.", advice)
    cause = Message("notation.not_a_move", text=quoted(span.text))
    return span.fault("bad-token", cause, _for_word(token, span, record))


def explain_refusal(refusal: Fault, body: Movetext, indices: list[int], record: Record) -> None:
    """Give a refusal its place and suggestions. `indices` are those of the move's tokens."""
    tokens = [body.tokens[index] for index in indices]
    parts = [token for token in tokens if isinstance(token, Move)]
    first = body.span(indices[0])
    last = body.span(indices[-1])
    refusal.place = first.line.place(first.start, last.end - len(parts[-1].marks))
    is_first_part = not record.game.moves and len(parts[0].steps) == 1
    has_chess_tags = {"black", "white"} <= {name.lower() for name in record.tags}
    if is_first_part and has_chess_tags:
        refusal.suggestions.append(Message("notation.other_game"))
        return
    move = Move(parts[0].form, tuple(step for part in parts for step in part.steps))
    span = first._replace(end=first.end - len(parts[0].marks))
    refusal.suggestions += _for_move(refusal, move, span, record.position)


def fit_to_typing(fault: Fault) -> None:
    """What a person has just typed or tapped has been through no spreadsheet."""
    advice = [_for_typing(each) for each in fault.suggestions if not _is_about_cells(each)]
    if fault.code == "too-short":
        advice.insert(0, THREE_LINES)
    fault.suggestions = advice


def fit_to_one_typed_move(fault: Fault) -> None:
    """Where a move alone is asked for, a word is no remark either."""
    fault.suggestions = [HOW_TO_MOVE if each is _BRACES else each for each in fault.suggestions]
    fit_to_typing(fault)


def _is_about_cells(advice: Text) -> bool:
    return isinstance(advice, Message) and advice.key in (LOST_ZERO, ONE_CELL.key)


def _for_typing(advice: Text) -> Text:
    if advice is _BRACES:
        return _TYPED_BRACES
    return HOW_TO_MOVE if advice is _DATE else advice


def _for_move(refusal: Fault, move: Move, span: Span, position: Position) -> Iterator[Text]:
    """Suggestions for a refused move. `span` is that of its first, or only, word."""
    if move.form == "points":
        point = str(move.steps[0])
        if re.fullmatch("[il][0-7]{2}", point) and refusal.code == "off-pitch":
            yield _letter_for_digit(point)
        return
    digits = "".join(map(str, move.steps))
    following = span.following(20)
    is_lone_digit = move.form == "digits" and len(digits) == 1
    if is_lone_digit and re.match(_DIGIT_IN_NEXT_CELL, following):
        yield ONE_CELL
        return
    is_whole_word = span.text == digits and not re.match(_DIGIT_AFTER_SPACE, following)
    padded = digits.zfill(PARTS_OF_A_MOVE)
    if is_whole_word and padded != digits and _is_legal(padded, position):
        yield Message(LOST_ZERO, move=padded)
    if move.form == "dashed" and len(digits) == 2:
        yield Message("notation.score", score=":".join(digits))
    if refusal.code == "too-long" and refusal.part and move.form != "words":
        played = digits[: refusal.part - 1]
        surplus = digits[refusal.part - 1 :]
        if len(surplus) > 1:
            yield Message("notation.two_moves", first=played, second=surplus[:PARTS_OF_A_MOVE])


def _for_word(token: Token, span: Span, record: Record) -> Text:
    """The likeliest advice for a word that means nothing."""
    word = span.text.lower().rstrip("!?")
    if re.fullmatch(_ANY_DIGITS, word):
        return Joined(Message("notation.keypad"), *(f"  {row}" for row in ROSE), by="\n")
    if re.fullmatch("[0-7oil]{1,3}", word):
        return _letter_for_digit(word)
    if re.fullmatch("[nesw]{2,6}", word):
        ways = _compass_readings(word.upper())
        return Message("notation.dashes", moves=listed(ways or ["N-NE-E"], "or"))
    if "resign" in (span.text + span.following(40)).lower():
        return Message("notation.resigned")
    if token == Nonsense(is_date=True):
        return _DATE
    if word in sides_by_name(record.tags):
        return "Put a colon after a player's name."
    if span.opens_line and word in _HEADINGS:
        return 'If a new game starts here, put a tag under this line, such as [Round "2"].'
    if not word.rstrip(":").isalpha():
        return HOW_TO_MOVE
    following = span.following(9)
    if word.endswith(":"):
        following = ":" + following
    if re.match(_MOVE_AFTER_NAME, following) and not all(map(record.given_name, SIDES)):
        return 'If it is a player, name both above the moves, as in "Home: Ada" and "Away: Bo".'
    return _BRACES


def _letter_for_digit(word: str) -> Message:
    return Message("notation.letter", move=word.translate(_DIGITS_FOR_LETTERS))


def _compass_readings(letters: str, parts: int = PARTS_OF_A_MOVE) -> list[str]:
    """The ways to cut `letters` into so many compass directions, each with its dashes."""
    if parts == 1:
        return [letters] if re.fullmatch(_COMPASS_DIRECTION, letters) else []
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
