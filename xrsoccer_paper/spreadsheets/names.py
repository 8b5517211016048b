"""Players' names: when two are one, when they may be, and their order."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import Row
from xrsoccer_paper.base.text import quoted

# Letters whose stroke or ligature Unicode does not take apart.
_BARE = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
LONGEST_NAME = 200
_SHORTEST_MISSPELT = 5  # Shorter names that differ by a letter are mostly different names.
_MOST_ALIKE = 5
# Not a number or an initial, which are there to tell players apart.
_LETTER_OF_A_WORD = r"(?<=[^\W\d])[^\W\d]|[^\W\d](?=[^\W\d])"
_NO_NAME = r"^[-\d\s.,/%?*_]*$|:|(?:^|\s)#\D"
# As `folded` gives them, in our seven languages.
_PEOPLE = (
    "players|pupils|students|children|graczy|uczniow|osob|игроков|учеников|учащихся|человек"
    "|гравців|учнів|осіб|spieler|schuler|kinder|jugadores|alumnos|joueurs|eleves"
)
_SUM = (
    "(?:grand |sub ?)?totals?|sum|count|razem|suma|ogolem|lacznie|итого?|всего|сумма|разом|усього"
    "|всього|сума|gesamt(?:zahl|summe)?|insgesamt|summe|anzahl|totales|totaux|somme|effectif"
)
_TOTAL = f"(?:{_SUM})(?: (?:de |des |d )?(?:{_PEOPLE}))?"


@lru_cache(maxsize=4096)  # Each step of a tournament looks up every name in every saved round.
def key_of(name: str) -> str:
    """Return what is the same however a name is capitalised or spaced."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def folded(text: str) -> str:
    """Return the text without capitals and accents, so that Łucja stands near Lucy."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_BARE))
    return "".join(c for c in letters if not unicodedata.combining(c))


def look_alike(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the pairs that differ only by accents, the order of their words, or one letter."""
    by_spelling = defaultdict(list)
    for name in names:
        for spelling in sorted(_loose_spellings(name)):
            by_spelling[spelling].append(name)
    groups = [alike[:_MOST_ALIKE] for alike in by_spelling.values()]
    pairs = [pair for group in groups for pair in combinations(group, 2)]
    yield from dict.fromkeys(pairs)


def _loose_spellings(name: str) -> set[str]:
    words = re.findall(r"\w+", folded(name[:LONGEST_NAME]))
    if not words:
        return set()
    whole = " ".join(words)
    spellings = {" ".join(sorted(words))}
    if len(whole) >= _SHORTEST_MISSPELT - 1:  # It may be a longer name that lacks a letter.
        spellings.add(whole)
    if len(whole) >= _SHORTEST_MISSPELT:
        for letter in re.finditer(_LETTER_OF_A_WORD, whole):
            spellings.add(whole[: letter.start()] + whole[letter.end() :])
    return spellings


def check_length(row: Row, *names: str) -> None:
    if any(len(name) > LONGEST_NAME for name in names):
        raise row.fault("too-large", Message("class.long_name", most=LONGEST_NAME))


def is_name_like(text: str) -> bool:
    """Whether it is unlike `0`, `Class: 4c`, `#N/A` and a total."""
    return not (re.search(_NO_NAME, text) or is_total(text))


def is_total(text: str) -> bool:
    """Whether it labels a sum, as `Total`, `Razem 27` and `27 pupils` do."""
    words = re.findall(r"[^\W\d_]+", folded(text[:LONGEST_NAME]))
    if re.fullmatch(_TOTAL, " ".join(words)):
        return True
    return len(words) == 1 and text[:1].isdigit() and bool(re.fullmatch(_PEOPLE, words[0]))


def left_out(row: Row, text: str) -> InputWarning:
    """Return the warning for a row whose text is no name."""
    is_bare_total = is_total(text) and not re.search(r"[\d:]", text)
    return row.warning("class.total" if is_bare_total else "class.no_name", text=quoted(text))


def is_bye(name: str) -> bool:
    return key_of(name) == "bye"
