"""Marks: judgements of a move as in chess, such as `!?`, or PGN's numbers for them, `$5`."""

import re

_MARK = r"[!?‼⁇⁉⁈±∓⩲⩱∞□]|\$[0-9]{1,3}|\+/?[-=]|[-=]/?\+|="
_CLOSING_MARKS = re.compile(f"(?:{_MARK}){{1,4}}$")
_LONGEST_MARKS = 16  # Four of the longest mark, `$255`.

SIGN_OF_NUMBER = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}


def is_mark(text: str) -> bool:
    return bool(text) and not without_marks(text)


def without_marks(word: str) -> str:
    """The word without the marks at its end."""
    if word[-1:].isalnum() and "$" not in word:
        return word
    word = word.rstrip("!?")
    found = _CLOSING_MARKS.search(word[-_LONGEST_MARKS:])
    return word.removesuffix(found[0]) if found else word
