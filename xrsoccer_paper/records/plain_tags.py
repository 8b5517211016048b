"""Tags without brackets, as in `Home: Ada, Away: Bo` or `Goals 1`."""

import re
from collections.abc import Iterable

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import SEPARATORS, Move
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.grammar import meaning_of
from xrsoccer_paper.records.spans import Span
from xrsoccer_paper.records.tags import KNOWN_TAGS, RULE_TAGS, Tag, spelled
from xrsoccer_paper.records.tokens import MoveOrScore, may_be_prose


def _any_of(names: Iterable[str]) -> str:
    return "|".join(re.sub("(?<=.)(?=[A-Z])", "[ _-]?", name) for name in names)


_PADDING = SEPARATORS.replace(r"\s", " \t") + '"'
_GAP = f'[{SEPARATORS}"]++'
_ANY_NAME = _any_of(KNOWN_TAGS)
_WITH_SIGN = rf'({_ANY_NAME})[\s"]*+[:=]'
_GOALS_WITHOUT_SIGN = rf'(goals)(?={_GAP}[0-9]++\s*+(?:$|[,;|"({{]|{_ANY_NAME}))'
_CHOICES = (name for name, rule in RULE_TAGS.items() if isinstance(rule.default, str))
_CHOICE_WITHOUT_SIGN = rf"({_any_of(_CHOICES)})(?={_GAP}\w)"
_HEAD = rf"(?i)\b(?:{_WITH_SIGN}|{_GOALS_WITHOUT_SIGN}|{_CHOICE_WITHOUT_SIGN})"


def parse_plain_tags(line: Line, under_way: bool) -> tuple[list[Tag], int]:
    """The plain tags of a line that opens with one, and where they end: at any `#` comment."""
    if line.plain[:1].isdigit():
        return [], 0
    text = line.plain.partition("#")[0]
    opening = len(text) - len(text.lstrip(_PADDING + "'-"))
    if not text[opening : opening + 1].isalpha():
        return [], 0
    first = re.compile(_HEAD).match(text, opening)
    if not first or _is_turn_claim(first[0], text[first.end() :], under_way):
        return [], 0
    heads = list(re.finditer(_HEAD, text))
    ends = [head.start() for head in heads[1:]] + [len(text)]
    return [_tag(line, head, end) for head, end in zip(heads, ends, strict=True)], len(text)


def _tag(line: Line, head: re.Match[str], end: int) -> Tag:
    raw = line.plain[head.end() : end]
    start = head.end() + len(raw) - len(raw.lstrip(_PADDING))
    value = raw.strip(_PADDING).removesuffix(" -").rstrip(_PADDING)
    stop = start + len(value)
    if value.count('"') % 2:  # The quote of `Ada "Ace"` is the name's own, and no cell's.
        if line.plain[stop : stop + 1] == '"':
            stop += 1
        elif line.plain[start - 1] == '"':
            start -= 1
    name = spelled(head[head.lastindex or 0])
    return Tag(name, line.own(start, stop), Span(line, head.start(), stop), is_plain=True)


def _is_turn_claim(head: str, rest: str, under_way: bool) -> bool:
    """`Home: 012` says whose move it is, and `Home: Ada` who plays."""
    if not re.fullmatch(r"(?i)(home|away)\W*:", head):
        return False
    rest = re.sub(r"\{[^}]*+\}?|\([^)]*+\)?|[@>!?]", " ", rest)
    words = [word for word in re.split(f"""[{SEPARATORS}"'=]+""", rest) if word.strip("-")]
    if not words:
        return under_way
    if under_way and re.search("[0-9]", words[0]):
        return True
    move = meaning_of(words[0])
    if not isinstance(move, Move):
        return isinstance(move, MoveOrScore)
    if move.form == "words":  # `Home: North West` is a name.
        whole = meaning_of(" ".join(words[:PARTS_OF_A_MOVE]))
        return under_way and isinstance(whole, Move) and len(whole.steps) == PARTS_OF_A_MOVE
    # A lone part may be an initial or a name, as in `Home: E Smith` and `Away: Se`.
    if len(words) == 1 and len(move.steps) == 1 and move.form == "compass":
        return under_way
    return len(move.steps) > 1 or not any(may_be_prose(meaning_of(w)) for w in words[1:3])
