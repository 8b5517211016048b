"""Writing that is not one letter after another from left to right, and marks that take no room."""

import re
import unicodedata

# Stands where text was cut. Being a character, it reaches the page through any joining or wrapping.
CUT = "\u2063"
# Unicode's left-to-right mark.
END_OF_NAME = "\u200e"
_JOINERS = "\u200c\u200d"
INVISIBLE = CUT + END_OF_NAME + _JOINERS
_RIGHT_TO_LEFT_MARK = "\u200f"
_ACCENT = "\U000e01ef"  # The last variation selector: an accent that no text uses.

# Accents that stand alone, and the alphabets of the Middle East and of South and South-East Asia.
# Not a regular expression, since compiling such ranges would slow the start.
_COMPLEX = [(0x300, 0x36F), (0x590, 0x1CFF), (0xA800, 0xABFF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFC)]
_COMPLEX += [(0x10800, 0x11FFF), (0x1E800, 0x1EFFF)]
_HIDDEN = str.maketrans("", "", INVISIBLE)
_MIRRORED = dict(zip("()[]{}<>«»", ")(][}{><»«", strict=True))
_BRACKET = f"[{re.escape(''.join(_MIRRORED))}]"
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m", "BN": "m"}


def is_complex(text: str) -> bool:
    return not text.isascii() and any(
        first <= code <= last for code in map(ord, set(text)) for first, last in _COMPLEX
    )


def visible(text: str) -> str:
    return text.translate(_HIDDEN)


def unmarked(text: str) -> str:
    """For use off the page."""
    return text.replace(CUT, "").replace(END_OF_NAME, "")


def isolated(name: str) -> str:
    """So that a name from right to left does not carry off a number that follows it."""
    return name + END_OF_NAME if is_complex(name) and "R" in _kinds(name) else name


def mixes_directions(text: str) -> bool:
    """Whether this is likely a sentence from right to left, which a line would take apart."""
    parts = text.split(END_OF_NAME) if is_complex(text) else []
    return any(re.search("R.*L.*R", _kinds(part)) for part in parts)


def in_order(text: str) -> list[str]:
    """A line as it shows from left to right, parted into words to shape and what lies between."""
    shown = _reordered(text) if "R" in _kinds(text) else text
    # A word from right to left has been turned, so its marks stand before their letters.
    stretches = re.finditer("C[Cm]*|Lm+|m*R[Rm]*|(?:(?!Lm|m*R)[^C])+", _kinds(shown))
    return [shown[stretch.start() : stretch.end()] for stretch in stretches]


def needs_shaping(text: str) -> bool:
    return bool(re.search("[CR]|Lm", _kinds(text)))


def as_read(word: str) -> str:
    """A word of `in_order` with its first letter first, as a shaper takes it."""
    return word[::-1] if "R" in _kinds(word) else word


def _reordered(text: str) -> str:
    from bidi import get_display

    text = re.sub(f"[^ {END_OF_NAME}]+", _with_punctuation, text)
    # The library leaves mirroring to us. A bracket was turned if its accent comes out before it.
    accented = re.sub(_BRACKET, rf"\g<0>{_ACCENT}", text)
    shown = re.sub(
        f"({_BRACKET}){_ACCENT}|{_ACCENT}({_BRACKET})",
        lambda found: found[1] or _MIRRORED[found[2]],
        get_display(accented, base_dir="L"),
    )
    return shown.replace(_RIGHT_TO_LEFT_MARK, "")


def _with_punctuation(word: re.Match[str]) -> str:
    """Marks keep the punctuation at either end with a word from right to left."""
    before = _RIGHT_TO_LEFT_MARK if re.match(r"\.+R", _kinds(word[0])) else ""
    after = _RIGHT_TO_LEFT_MARK if re.search(r"R[m.]*$", _kinds(word[0])) else ""
    return before + word[0] + after


def _kinds(text: str) -> str:
    """A letter for each character: R right to left, C complex, L other letters, m mark, 9 digit.

    All else is a full stop.
    """
    kinds = ((c, _KINDS.get(unicodedata.bidirectional(c), ".")) for c in text)
    return "".join("C" if kind == "L" and is_complex(c) else kind for c, kind in kinds)
