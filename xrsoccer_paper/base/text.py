"""Text that somebody else wrote: showing it safely, and making its look-alike characters plain."""

import re
import unicodedata
from array import array
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

# What could steer a terminal, reorder a line or break a file: controls, direction overrides,
# and code points that are no characters.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"

# What phones, chats and word processors put in place of plain characters.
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


def is_unsafe(character: str) -> bool:
    return re.match(_UNSAFE, character) is not None


def code_of(character: str) -> str:
    return f"\\u{ord(character):04x}"


def escaped(text: str) -> str:
    """Spell out unsafe characters as `\\u001b`."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda found: code_of(found[0]), text)


def safe_line(text: str) -> str:
    """The text on one line, fit for a terminal or a page."""
    return escaped(re.sub("[\t\r\n]", " ", text))


def clipped(text: str, most: int = 40) -> str:
    text = safe_line(text[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."


def clipped_apart(name: str, others: Iterable[str], most: int) -> str:
    """As `clipped`, but where another name would then look the same, keep what differs."""
    short = clipped(name, most)
    if len(name) <= most:
        return short
    twins = [other for other in others if other != name and clipped(other, most) == short]
    if not twins:
        return short
    first_difference = max(_common_start(name, twin) for twin in twins)
    start = clipped(name, most // 2 + 1)
    room = most - len(start)
    earliest = max(0, first_difference - room + len("x..."))
    word_breaks = [found.end() for found in re.finditer("[ -]", name[earliest:first_difference])]
    resumes_at = earliest + max(word_breaks, default=0)
    return start + clipped(name[resumes_at:], room)


def _common_start(one: str, other: str) -> int:
    """How many characters the two begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def quoted(text: str, most: int = 40) -> str:
    return f'"{clipped(text, most)}"'


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def counted(count: int, noun: str) -> str:
    """Return "1 game" or "2 games", for a sentence that stays in English."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    """The choice that `word` most likely misspells."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    found = get_close_matches(word[:40].lower(), by_lower_case, n=1, cutoff=likeness)
    return by_lower_case[found[0]] if found else None


def columns(text: str) -> int:
    """The width of a safe line on a terminal."""
    from wcwidth import wcswidth

    return wcswidth(text)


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
