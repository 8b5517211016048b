"""Tags: the known names, what their values mean, the form in brackets, and a start from them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NamedTuple
from unicodedata import normalize

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import code_of, escaped, is_unsafe, plain, quoted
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
OPEN_RESULTS = ("*", "?", "")  # The values of Result that claim no score.
_ABOUT_TAGS = ("Event", "Site", "Date", "Round", "Author", "Home", "Away")
KNOWN_TAGS = (*_ABOUT_TAGS, *RULE_TAGS, *CLOSING_TAGS, "DrawnLines")
# In lower case. Without the first, the other two are ordinary tags.
SETUP_TAGS = ("drawnlines", "ball", "turn")

_ACCENT_FORMS: Final = ("NFC", "NFD")
_SPELLING = {name.lower(): name for name in KNOWN_TAGS}
_OPENING = r"""\[\s*+(?P<name>[^\W\d][\w -]*+)\s*+[:=]?\s*+(?P<quote>["'])"""
_BROKEN_OPENING = r"\[\s*+(?P<name>\w*)"
_ESCAPE = r"\\(?:u(?P<code>[0-9a-f]{4})|(?P<character>.))"
_ESCAPED_CODE = r"\\u(?P<code>[0-9a-f]{4})"
_BEFORE_A_CODE = "(?=u[0-9a-f]{4})"
# How a fault in a set-up names the ball and the turn.
BY_TAGS = {"ball": Message("proof.tag_ball"), "turn": Message("proof.tag_turn")}


class Tag(NamedTuple):
    name: str
    value: str
    span: Span
    is_plain: bool = False  # It is written without brackets.


def spelled(name: str) -> str:
    """A known name in its own spelling, and any other as it is."""
    return _SPELLING.get(re.sub("[ _-]", "", name).lower(), name.strip())


def parse_tag(line: Line, start: int) -> tuple[Tag | BrokenTag, int]:
    """The tag in brackets at `start`, and where it ends. A broken one takes the whole line."""
    opening = re.compile(_OPENING).match(line.plain, start)
    closing = _closing(opening) if opening else None
    if not opening or not closing or _swallows_a_tag(opening, closing):
        broken = re.compile(_BROKEN_OPENING).match(line.plain, start)
        return BrokenTag(spelled(broken["name"] if broken else "")), len(line.plain)
    value = line.own(opening.end(), closing.start())
    is_in_a_cell = line.plain[start - 1 : start] == '"'
    if is_in_a_cell and value.startswith('"') and value.endswith('"'):
        value = value[1:-1].replace('""', '"')  # A spreadsheet doubles the quotes inside a cell.
    value = re.sub(_ESCAPE, _unescaped, value)
    end = closing.end()
    return Tag(spelled(opening["name"]), value, Span(line, start, end)), end


def format_tag(name: str, value: str) -> str:
    value = value.replace("\\", "\\\\")
    quotes = {'"'}
    # Curly quotes count as quotes, but can end a value only beside a bracket.
    if re.search(r"[\[\]]", plain(value)):
        quotes |= {character for character in value if plain(character) == '"'}
    for quote in quotes:
        value = value.replace(quote, "\\" + quote)
    return f'[{name} "{escaped(value)}"]'


def with_controls_restored(text: str) -> str:
    """Undo `escaped`, in a comment or a title."""
    return re.sub(_ESCAPED_CODE, _unescaped, text) if "\\" in text else text


def with_codes_kept(text: str) -> str:
    """Spell out a backslash that `with_controls_restored` could take for the start of a code."""
    return re.sub(rf"\\{_BEFORE_A_CODE}", lambda found: code_of(found[0]), text)


def rule_value(tag: Tag) -> int | str:
    rule = RULE_TAGS[tag.name]
    word = _word(tag)
    value = int(word) if re.fullmatch("[0-9]{1,2}", word) else word
    if value not in rule.choices:
        raise _bad_value(tag, rule.choices_in_words)
    return value


def result_value(tag: Tag) -> Score | None:
    score = parse_score(_word(tag))
    if score is None and _word(tag) not in OPEN_RESULTS:
        raise _bad_value(tag, "a score such as 2:1, Home first, or *")
    return score


def resigned_value(tag: Tag, tags: Mapping[str, str]) -> Side:
    side = sides_by_name(tags).get(_word(tag))
    if side is None:
        raise _bad_value(tag, "home or away")
    return side


def sides_by_name(tags: Mapping[str, str]) -> dict[str, Side | None]:
    """What each side may be called, in lower case. A name that both have means neither."""
    home = plain(tags.get("Home", "")).strip().lower()
    away = plain(tags.get("Away", "")).strip().lower()
    given: dict[str, Side | None] = {home: None} if home == away else {home: "home", away: "away"}
    given.pop("", None)
    names = {}
    for name, side in given.items():
        # An accent may be a character of its own in one place and not in another.
        for form in _ACCENT_FORMS:
            names[normalize(form, name)] = side
    return names | {side: side for side in SIDES}


def _word(tag: Tag) -> str:
    return plain(tag.value).strip().lower()


def _bad_value(tag: Tag, expected: str) -> Fault:
    cause = f"{tag.name} cannot be {quoted(tag.value)}."
    return tag.span.fault("bad-tag", cause, f"It is {expected}.")


def _closing(opening: re.Match[str]) -> re.Match[str] | None:
    """The first quote and bracket that no backslash escapes."""
    # One pattern for the whole value would hold some 200 bytes for each of its characters.
    quote = opening["quote"]
    marks = re.compile(rf"\\.|{quote}\s*+\]").finditer(opening.string, opening.end())
    return next((mark for mark in marks if mark[0].startswith(quote)), None)


def _swallows_a_tag(opening: re.Match[str], closing: re.Match[str]) -> bool:
    """Whether a closing quote was forgotten, as in `[Home "Ada] [Away "Bo"]`."""
    value = opening.string[opening.end() : closing.start()]
    return "[" in value and opening["quote"] in re.sub(r"\\.", "", value)


def _unescaped(escape: re.Match[str]) -> str:
    """What an escape stands for. One that the writer never makes stays as it is."""
    if escape["code"]:
        character = chr(int(escape["code"], 16))
        is_ours = is_unsafe(character) or character in "=+-@()" or plain(character) in ("{", "}")
        if character == "\\":
            is_ours = bool(re.compile(_BEFORE_A_CODE).match(escape.string, escape.end()))
    else:
        character = escape["character"]
        is_ours = plain(character) in ("\\", '"', "'")
    return character if is_ours else escape[0]


def proof_of(tags: Mapping[str, str], rules: Rules, spans: Mapping[str, Span]) -> Proof:
    """What the tags prove. `spans` has the places of tags, by their names in lower case."""
    values = {name.lower(): value.strip() for name, value in tags.items()}
    with _faults_at(spans.get("drawnlines")):
        lines = parse_lines(values["drawnlines"])
        Setup(lines).proof(rules)
    with _faults_at(spans.get("turn")):
        turn = _turn_named(values["turn"], tags) if values.get("turn") else None
    with _faults_at(spans.get("ball")):
        ball = parse_point(values["ball"]) if values.get("ball") else None
        return Setup(lines, ball, turn).proof(rules)


def _turn_named(name: str, tags: Mapping[str, str]) -> Side:
    side = sides_by_name(tags).get(plain(name).lower())
    if side is None:
        raise BadPosition(f"Turn cannot be {quoted(name)}.", "It is home or away.")
    return side


@contextmanager
def _faults_at(span: Span | None) -> Iterator[None]:
    """Give the place of `span` to any fault that is raised."""
    try:
        yield
    except Fault as fault:
        fault.place = span.place if span else None
        raise


def with_start(tags: Mapping[str, str], start: Position) -> dict[str, str]:
    """`tags`, with those that give `start` in place of any others of their kind."""
    kept = {name: value for name, value in tags.items() if name.lower() not in SETUP_TAGS}
    kept["DrawnLines"] = format_lines(start.free)
    by_lines_alone = Setup(list(pitch.drawn_lines(start.free))).proof(start.rules)
    if by_lines_alone.ball != start.ball:
        kept["Ball"] = pitch.NAMES[start.ball]
    if by_lines_alone.turn != start.turn and not start.winner:
        kept["Turn"] = start.turn
    return kept
