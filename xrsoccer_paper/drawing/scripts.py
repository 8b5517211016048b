"""Writing that is not one letter after another from left to right, and marks that take no room."""

import re
import unicodedata
from importlib.util import find_spec

# Stands where text was cut. Being a character, it reaches the page through any joining or wrapping.
CUT = "\u2063"
# Unicode's left-to-right mark.
END_OF_NAME = "\u200e"
_JOINERS = "\u200c\u200d"
INVISIBLE = CUT + END_OF_NAME + _JOINERS
_RIGHT_TO_LEFT_MARK = "\u200f"
_ACCENT = "\U000e01ef"  # The last variation selector: an accent that no text uses.

# The first and last code points of what a shaper must set.
# Not a regular expression, since compiling such ranges would slow the start.
_COMPLEX = [
    (0x300, 0x36F),  # Accents that stand alone.
    (0x590, 0x1CFF),  # From Hebrew and Arabic to the alphabets of South and South-East Asia.
    (0xA800, 0xABFF),  # More of South and South-East Asia.
    (0xFB1D, 0xFDFF),  # Presentation forms of Hebrew and Arabic.
    (0xFE70, 0xFEFC),  # More of those of Arabic.
    (0x10800, 0x11FFF),  # Historic and rare alphabets of the same regions.
    (0x1E800, 0x1EFFF),  # Adlam and others from right to left.
]
_HIDDEN = str.maketrans("", "", INVISIBLE)
_MIRRORED = dict(zip("()[]{}<>«»", ")(][}{><»«", strict=True))
_BRACKET = f"[{re.escape(''.join(_MIRRORED))}]"

# `_kinds` spells a text with one of these for each character, so that patterns can search it:
#   R  a letter from right to left    C  a complex letter from left to right    L  another letter
#   m  a mark on a letter             9  a digit                                .  anything else
_KIND_OF_BIDI_CLASS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m", "BN": "m"}
_STRETCH = """(?x)
    C[Cm]*                  # A complex word.
    | Lm+                   # A letter with its marks.
    | m*R[Rm]*              # A word that has been turned, so its marks stand before their letters.
    | (?: (?!Lm|m*R) [^C] )+  # All up to the next of those.
"""
_TO_SHAPE = "[CR]|Lm"
_BOTH_WAYS = "R.*L.*R"
_RUN_OF_R = r"R(?:[Rm.]*R)?m*"
_PUNCTUATION_BEFORE_R = r"^\.+R"
_PUNCTUATION_AFTER_R = r"R[m.]*$"


def is_complex(text: str) -> bool:
    """Tells whether any letter of the text may have to be joined, stacked or turned."""
    if text.isascii():
        return False
    codes = map(ord, set(text))
    return any(first <= code <= last for code in codes for first, last in _COMPLEX)


def visible(text: str) -> str:
    return text.translate(_HIDDEN)


def unmarked(text: str) -> str:
    """Returns the text without the marks that only a page needs."""
    return text.replace(CUT, "").replace(END_OF_NAME, "")


def isolated(name: str) -> str:
    """Marks the end of a name from right to left, lest it carry off a number that follows it."""
    if is_complex(name) and _has_right_to_left(name):
        return name + END_OF_NAME
    return name


def mixes_directions(text: str) -> bool:
    """Tells whether this is likely a sentence from right to left, which a line would take apart."""
    if not is_complex(text):
        return False
    return any(re.search(_BOTH_WAYS, _kinds(stretch)) for stretch in text.split(END_OF_NAME))


def missing_libraries(text: str) -> list[str]:
    """Returns the libraries that this text needs, and this computer lacks."""
    missing = []
    if _has_right_to_left(text) and not _has("bidi"):
        missing.append("python-bidi")
    if re.search(_TO_SHAPE, _kinds(text)) and not _has("uharfbuzz"):
        missing.append("uharfbuzz")
    return missing


def in_order(text: str) -> list[str]:
    """Returns a line as it shows from left to right, in words to shape and what lies between."""
    shown = _reordered(text) if _has_right_to_left(text) else text
    stretches = re.finditer(_STRETCH, _kinds(shown))
    return [shown[stretch.start() : stretch.end()] for stretch in stretches]


def needs_shaping(text: str) -> bool:
    return bool(re.search(_TO_SHAPE, _kinds(text))) and _has("uharfbuzz")


def as_read(word: str) -> str:
    """Returns a word of `in_order` with its first letter first, as a shaper takes it."""
    return word[::-1] if _has_right_to_left(word) else word


def _reordered(text: str) -> str:
    if not _has("bidi"):
        return _with_words_turned(text)
    from bidi import get_display

    text = re.sub(f"[^ {END_OF_NAME}]+", _with_punctuation, text)
    # The library leaves mirroring to us. A bracket was turned if its accent comes out before it.
    accented = re.sub(_BRACKET, rf"\g<0>{_ACCENT}", text)
    shown = get_display(accented, base_dir="L")
    bracket = f"(?P<kept>{_BRACKET}){_ACCENT}|{_ACCENT}(?P<turned>{_BRACKET})"
    shown = re.sub(bracket, _mirrored_if_turned, shown)
    return shown.replace(_RIGHT_TO_LEFT_MARK, "")


def _has(module: str) -> bool:
    """Windows on Arm has no wheel of python-bidi or uharfbuzz, and a browser none of the first."""
    return find_spec(module) is not None


def _with_words_turned(text: str) -> str:
    """Turns each run of words from right to left. That is all that a plain name needs."""
    letters = list(text)
    for run in re.finditer(_RUN_OF_R, _kinds(text)):
        letters[run.start() : run.end()] = reversed(text[run.start() : run.end()])
    return "".join(letters)


def _mirrored_if_turned(found: re.Match[str]) -> str:
    return found["kept"] or _MIRRORED[found["turned"]]


def _with_punctuation(found: re.Match[str]) -> str:
    """Adds marks that keep the punctuation at either end with a word from right to left."""
    word = found[0]
    kinds = _kinds(word)
    if re.search(_PUNCTUATION_BEFORE_R, kinds):
        word = _RIGHT_TO_LEFT_MARK + word
    if re.search(_PUNCTUATION_AFTER_R, kinds):
        word += _RIGHT_TO_LEFT_MARK
    return word


def _has_right_to_left(text: str) -> bool:
    return "R" in _kinds(text)


def _kinds(text: str) -> str:
    return "".join(map(_kind, text))


def _kind(character: str) -> str:
    kind = _KIND_OF_BIDI_CLASS.get(unicodedata.bidirectional(character), ".")
    if kind == "L" and is_complex(character):
        return "C"
    return kind
