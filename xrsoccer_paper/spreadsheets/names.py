"""Players' names: when two are one, when they may be, and their order."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import Row

# Letters whose stroke or ligature Unicode does not take apart.
_BARE = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_LONGEST = 200
_SHORTEST_MISSPELT = 5  # Shorter names that differ by a letter are mostly different names.


def key_of(name: str) -> str:
    """A name is one player however it is capitalised or spaced."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def folded(text: str) -> str:
    """Without capitals and accents, so that Łucja stands near Lucy."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_BARE))
    return "".join(c for c in letters if not unicodedata.combining(c))


def look_alike(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Those that differ only by accents, the order of their words, or one letter."""
    groups = defaultdict(list)
    for name in names:
        words = re.findall(r"\w+", folded(name[:_LONGEST]))
        forms = {" ".join(sorted(words))} if words else set()
        whole = " ".join(words)
        if len(whole) >= _SHORTEST_MISSPELT - 1:
            forms.add(whole)
        if len(whole) >= _SHORTEST_MISSPELT:
            # Numbers and initials are there to tell players apart.
            slips = re.finditer(r"(?<=[^\W\d])[^\W\d]|[^\W\d](?=[^\W\d])", whole)
            forms |= {whole[: slip.start()] + whole[slip.end() :] for slip in slips}
        for form in sorted(forms):
            groups[form].append(name)
    pairs = (pair for group in groups.values() for pair in combinations(group[:5], 2))
    yield from dict.fromkeys(pairs)


def check_length(row: Row, *names: str) -> None:
    if any(len(name) > _LONGEST for name in names):
        raise row.fault("too-large", Message("class.long_name", most=_LONGEST))


def is_name_like(text: str) -> bool:
    """Unlike `0`, `Total: 4` and `#N/A`."""
    return not re.search(r"^[-\d\s.,/%?*_]*$|:|(?:^|\s)#\D", text)


def is_bye(name: str) -> bool:
    return key_of(name) == "bye"
