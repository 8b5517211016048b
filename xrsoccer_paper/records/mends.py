"""Likely causes of text that is no move, and of a move that is not legal."""

import re

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import listed, quoted
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import HOW_TO_MOVE, ROSE, Move, directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.tokens import Token

_DIGITS_FOR_LETTERS = str.maketrans("oil", "011")


def unreadable(token: Token, log: Log) -> Fault:
    """The fault of a token that has no meaning among moves."""
    if token.kind == "broken-tag":
        mend = 'A tag looks like [Home "Ada"], and a comment like {good move}.'
        return token.fault("bad-tag", f"{quoted(token.text)} is not a well-formed tag.", mend)
    return token.fault("bad-token", f"{quoted(token.text)} is not a move.", _for_word(token, log))


def for_illegal_move(refusal: Fault, move: Move, token: Token, log: Log) -> list[str]:
    """`token` is the first, or only, token of the move as it was written."""
    position = log.position
    is_first_move = not position.history and token.value.length == 1
    if is_first_move and {"black", "white"} <= {name.lower() for name in log.tags}:
        return ["This looks like a record of classic paper soccer, which is a different game."]
    digits = "".join(map(str, move.directions))
    rest_of_line = token.line.plain[token.end : token.end + 20]
    mends = []
    is_lone_digit = move.form == "digits" and move.length == 1
    if is_lone_digit and re.match(r" *+[,;|\t-]\s*+[0-7]\b", rest_of_line):
        mends.append("Lone digits join across spaces only: write 012 or 0 1 2.")
    is_whole_word = token.text == digits and not re.match(r" +[0-7]\b", rest_of_line)
    if move.form == "digits" and is_whole_word and len(digits) < PARTS_OF_A_MOVE:
        padded = digits.zfill(PARTS_OF_A_MOVE)
        if _is_legal(padded, position):
            mends.append(
                f"If a leading zero is missing (a spreadsheet drops it), the move is {padded}."
            )
    if move.form == "dashed" and move.length == 2:
        mends.append(f"If this is the score, write it with a colon: {':'.join(digits)}.")
    if refusal.code == "too-long" and refusal.part and len(digits) >= refusal.part + 1:
        first, second = digits[: refusal.part - 1], digits[refusal.part - 1 :][:PARTS_OF_A_MOVE]
        mends.append(f"If these are two moves, put a space between them: {first} {second}.")
    if move.points and re.fullmatch("[il][0-7]{2}", move.points[0]) and refusal.code == "off-pitch":
        mends.append(_letter_for_digit(move.points[0]))
    return mends


def _for_word(token: Token, log: Log) -> str:
    word = token.text.lower().rstrip("!?")
    if re.fullmatch("[0-9](?:-?[0-9]){0,5}", word):
        rose = "\n".join(f"  {row}" for row in ROSE)
        return f"Directions are 0 to 7 on this compass rose, not those of a numeric keypad:\n{rose}"
    if re.fullmatch("[0-7oil]{1,3}", word):
        return _letter_for_digit(word)
    if re.fullmatch("[nesw]{2,6}", word):
        ways = _compass_readings(word.upper())
        return f"Put dashes between the directions: {listed(ways or ['N-NE-E'], 'or')}."
    if "resign" in token.line.plain[token.start : token.end + 40].lower():
        return 'A resignation is written [Resigned "home"] or [Resigned "away"].'
    if token.kind == "date":
        return "If a spreadsheet made a date of a move such as 7-6-1, format its column as text."
    if word in sides_by_name(log.tags):
        return "Put a colon after a player's name."
    if token.opens_line and word in ("game", "match", "round", "table"):
        return 'If a new game starts here, put a tag under this line, such as [Round "2"].'
    after = token.line.plain[token.end : token.end + 9]
    heads_a_move = re.match(r'[:",;\t][\s",;]*+[0-7]{2}', ":" * word.endswith(":") + after)
    if heads_a_move and word.rstrip(":").isalpha() and not all(map(log.given_name, SIDES)):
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
        position.preview(directions_in(digits))
    except IllegalMove:
        return False
    return True
