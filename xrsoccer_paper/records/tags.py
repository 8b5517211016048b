"""Tags: the known names, what their values mean, the form in brackets, and a start from them."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple
from unicodedata import normalize

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import escaped, is_unsafe, plain, quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.points import format_lines, parse_lines, parse_point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES, Rules, Score, Side
from xrsoccer_paper.game.setup import Proof, Setup
from xrsoccer_paper.records.grammar import parse_score
from xrsoccer_paper.records.spans import Span
from xrsoccer_paper.records.tokens import BrokenTag

RULE_TAGS = {rule.tag: rule for rule in HOUSE_RULES}
CLOSING_TAGS = ("Result", "Resigned")
_ABOUT_TAGS = ("Event", "Site", "Date", "Round", "Home", "Away")
KNOWN_TAGS = (*_ABOUT_TAGS, *RULE_TAGS, *CLOSING_TAGS, "DrawnLines")
# In lower case. Without the first, the other two are ordinary tags.
SETUP_TAGS = ("drawnlines", "ball", "turn")

_ACCENT_FORMS: Final = ("NFC", "NFD")
_SPELLING = {name.lower(): name for name in KNOWN_TAGS}
_OPENING = r"""\[\s*+([^\W\d][\w -]*+)\s*+[:=]?\s*+(["'])"""
BY_TAGS = {"ball": Message("proof.tag_ball"), "turn": Message("proof.tag_turn")}


class Tag(NamedTuple):
    name: str
    value: str
    span: Span
    is_plain: bool = False


def spelled(name: str) -> str:
    """A known name in its own spelling, and any other as it is."""
    return _SPELLING.get(re.sub("[ _-]", "", name).lower(), name.strip())


def parse_tag(line: Line, start: int) -> tuple[Tag | BrokenTag, int]:
    """The tag in brackets at `start`, and where it ends. A broken one takes the whole line."""
    opening = re.compile(_OPENING).match(line.plain, start)
    closing = _closing(opening) if opening else None
    if not opening or not closing or _swallows_a_tag(opening, closing):
        name = re.compile(r"\[\s*+(\w*)").match(line.plain, start)
        return BrokenTag(spelled(name[1] if name else "")), len(line.plain)
    value = line.own(opening.end(), closing.start())
    if line.plain[start - 1 : start] == '"' and value.startswith('"') and value.endswith('"'):
        value = value[1:-1].replace('""', '"')  # A spreadsheet doubles the quotes inside a cell.
    value = re.sub(r"\\(u[0-9a-f]{4}|.)", _unescaped, value)
    return Tag(spelled(opening[1]), value, Span(line, start, closing.end())), closing.end()


def format_tag(name: str, value: str) -> str:
    value = value.replace("\\", "\\\\")
    # Curly quotes count as quotes, but can end a value only beside a bracket.
    has_bracket = re.search(r"[\[\]]", plain(value))
    quotes = {c for c in value if c == '"' or (has_bracket and plain(c) == '"')}
    value = "".join("\\" + c if c in quotes else c for c in value)
    return f'[{name} "{escaped(value)}"]'


def with_controls_restored(text: str) -> str:
    """Undo `escaped`, in a comment or a title."""
    return re.sub(r"\\(u[0-9a-f]{4})", _unescaped, text) if "\\" in text else text


def rule_value(tag: Tag) -> int | str:
    rule, word = RULE_TAGS[tag.name], _word(tag)
    value = int(word) if re.fullmatch("[0-9]{1,2}", word) else word
    if value not in rule.choices:
        raise _bad_value(tag, rule.choices_in_words)
    return value


def result_value(tag: Tag) -> Score | None:
    score = parse_score(_word(tag))
    if score is None and _word(tag) not in ("*", "?", ""):
        raise _bad_value(tag, "a score such as 2:1, Home first, or *")
    return score


def resigned_value(tag: Tag, tags: Mapping[str, str]) -> Side:
    side = sides_by_name(tags).get(_word(tag))
    if side is None:
        raise _bad_value(tag, "home or away")
    return side


def sides_by_name(tags: Mapping[str, str]) -> dict[str, Side | None]:
    """What each side may be called, in lower case. A name that both have means neither."""
    home, away = (plain(tags.get(side.title(), "")).strip().lower() for side in SIDES)
    names: dict[str, Side | None] = {home: None} if home == away else {home: "home", away: "away"}
    names.pop("", None)
    # An accent may be a character of its own in one place and not in another.
    names = {normalize(form, name): side for name, side in names.items() for form in _ACCENT_FORMS}
    return names | {side: side for side in SIDES}


def _word(tag: Tag) -> str:
    return plain(tag.value).strip().lower()


def _bad_value(tag: Tag, expected: str) -> Exception:
    cause = f"{tag.name} cannot be {quoted(tag.value)}."
    return tag.span.fault("bad-tag", cause, f"It is {expected}.")


def _closing(opening: re.Match[str]) -> re.Match[str] | None:
    """The first quote and bracket that no backslash escapes."""
    # One pattern for the whole value would hold some 200 bytes for each of its characters.
    quote = opening[2]
    marks = re.compile(rf"\\.|{quote}\s*+\]").finditer(opening.string, opening.end())
    return next((mark for mark in marks if mark[0].startswith(quote)), None)


def _swallows_a_tag(opening: re.Match[str], closing: re.Match[str]) -> bool:
    """As in `[Home "Ada] [Away "Bo"]`, where a closing quote was forgotten."""
    value, quote = opening.string[opening.end() : closing.start()], opening[2]
    return "[" in value and quote in re.sub(r"\\.", "", value)


def _unescaped(found: re.Match[str]) -> str:
    code = found[1]
    if len(code) > 1:
        character = chr(int(code[1:], 16))
        return character if is_unsafe(character) or character in "=+-@(){}" else found[0]
    return code if plain(code) in ("\\", '"', "'") else found[0]


def proof_of(tags: Mapping[str, str], rules: Rules, spans: Mapping[str, Span]) -> Proof:
    """What the tags prove. `spans` has the places of tags, by their names in lower case."""
    values = {name.lower(): value.strip() for name, value in tags.items()}
    ball, turn, blamed = None, None, "drawnlines"
    try:
        lines = parse_lines(values[blamed])
        Setup(lines).proof(rules)
        name = values.get(blamed := "turn")
        if name and not (turn := sides_by_name(tags).get(plain(name).lower())):
            raise BadPosition(f"Turn cannot be {quoted(name)}.", "It is home or away.")
        if name := values.get(blamed := "ball"):
            ball = parse_point(name)
        return Setup(lines, ball, turn).proof(rules)
    except Fault as fault:
        fault.place = spans[blamed].place if blamed in spans else None
        raise


def with_start(tags: Mapping[str, str], start: Position) -> dict[str, str]:
    """`tags`, with those that give `start` in place of any others of their kind."""
    kept = {name: value for name, value in tags.items() if name.lower() not in SETUP_TAGS}
    follows = Setup(list(pitch.drawn_lines(start.free))).proof(start.rules)
    kept["DrawnLines"] = format_lines(start.free)
    kept |= {"Ball": pitch.NAMES[start.ball]} if follows.ball != start.ball else {}
    return kept | ({"Turn": start.turn} if follows.turn != start.turn and not start.winner else {})
