"""Characters that phones, chats and word processors put in place of plain ones."""

import unicodedata
from array import array
from collections.abc import Sequence
from functools import lru_cache

_STAND_INS = {
    '"': "“”„‟″«»",
    "'": "‘’‚‛′",
    "-": "−•",
    " ": "\x85\u2028\u2029",
    ",": "、",
    ".": "。",
    "...": "…",
    ">": "→",
    "": "\ufe0e\ufe0f",
}
_PLAIN = {fancy: plain for plain, stand_ins in _STAND_INS.items() for fancy in stand_ins}
_PLAIN_BY_CATEGORY = {"Zs": " ", "Pd": "-", "Cf": ""}


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    # A full-width backslash stays as it is, or it would become an escape inside a name.
    if "！" <= character <= "～" and character != "＼":
        return unicodedata.normalize("NFKC", character)
    if character in _PLAIN:
        return _PLAIN[character]
    return _PLAIN_BY_CATEGORY.get(unicodedata.category(character), character)


def plain(text: str) -> str:
    return text if text.isascii() else "".join(map(_plain_character, text))


def origins(text: str) -> Sequence[int]:
    """For each character of `plain(text)`, and for its end, the index that it has in `text`."""
    indices = array("i")
    for index, character in enumerate(text):
        indices.extend([index] * len(_plain_character(character)))
    indices.append(len(text))
    return indices
