"""Tags as people write them, without brackets: `Home: Ada`, `Goals 3`."""

import re
from collections.abc import Iterable

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import SEPARATORS, Move
from xrsoccer_paper.game.rules import HOUSE_RULES, PARTS_OF_A_MOVE
from xrsoccer_paper.records.grammar import meaning_of
from xrsoccer_paper.records.spans import Span
from xrsoccer_paper.records.tags import KNOWN_TAGS, Tag, spelled
from xrsoccer_paper.records.tokens import MoveOrScore, may_be_prose


def _any_of(names: Iterable[str]) -> str:
    """A pattern for these names, in which `AfterCarry` may also be `after carry`."""
    return "|".join(re.sub("(?<=.)(?=[A-Z])", "[ _-]?", name) for name in names)


_PADDING = SEPARATORS.replace(r"\s", " \t") + '"'  # The characters, for `str.strip`.
_GAP = f'[{SEPARATORS}"]++'
_ANY_NAME = _any_of(KNOWN_TAGS)
_NAME_OF_A_CHOICE = _any_of(rule.tag for rule in HOUSE_RULES if isinstance(rule.default, str))
_WITH_SIGN = rf'({_ANY_NAME})[\s"]*+[:=]'
_GOALS_WITHOUT_SIGN = rf'(goals)(?={_GAP}[0-9]++\s*+(?:$|[,;|"({{]|{_ANY_NAME}))'
_CHOICE_WITHOUT_SIGN = rf"({_NAME_OF_A_CHOICE})(?={_GAP}\w)"
# What stands before a tag's value. The one group that matches is the tag's name.
_HEAD = rf"(?i)\b(?:{_WITH_SIGN}|{_GOALS_WITHOUT_SIGN}|{_CHOICE_WITHOUT_SIGN})"

_SIDE_WITH_COLON = r"(?i)(home|away)\W*:"
_COMMENT_OR_SIGN = r"\{[^}]*+\}?|\([^)]*+\)?|[@>!?]"
_BETWEEN_WORDS = f"""[{SEPARATORS}"'=]+"""


def plain_tags(line: Line, under_way: bool) -> tuple[list[Tag], int]:
    """The tags that open a line, and where they end, which is at any `#` comment.

    `under_way` says that the game has a move already.
    """
    text = line.plain.partition("#")[0]
    start = len(text) - len(text.lstrip(_PADDING + "'-"))
    if not text[start : start + 1].isalpha():
        return [], 0
    first = re.compile(_HEAD).match(text, start)
    if not first or _is_turn_claim(first[0], text[first.end() :], under_way):
        return [], 0
    heads = list(re.finditer(_HEAD, text))
    ends = [head.start() for head in heads[1:]] + [len(text)]
    return [_tag(line, head, end) for head, end in zip(heads, ends, strict=True)], len(text)


def _tag(line: Line, head: re.Match[str], end: int) -> Tag:
    """The tag whose value stands between `head` and `end`."""
    padded = line.plain[head.end() : end]
    value = padded.strip(_PADDING).removesuffix(" -").rstrip(_PADDING)
    start = end - len(padded.lstrip(_PADDING))
    stop = start + len(value)
    if value.count('"') % 2:  # The quote of `Ada "Ace"` is the name's own, and no cell's.
        if line.plain[stop : stop + 1] == '"':
            stop += 1
        elif line.plain[start - 1] == '"':
            start -= 1
    name = next(group for group in head.groups() if group)
    return Tag(spelled(name), line.own(start, stop), Span(line, head.start(), stop), is_plain=True)


def _is_turn_claim(head: str, rest: str, under_way: bool) -> bool:
    """Whether it says whose move it is, as `Home: 012`, and not who plays, as `Home: Ada`."""
    if not re.fullmatch(_SIDE_WITH_COLON, head):
        return False
    rest = re.sub(_COMMENT_OR_SIGN, " ", rest)
    words = [word for word in re.split(_BETWEEN_WORDS, rest) if word.strip("-")]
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
    if len(move.steps) > 1:
        return True
    # A lone part may be an initial or a name, as in `Home: E Smith` and `Away: Se`.
    if len(words) == 1 and move.form == "compass":
        return under_way
    return not any(may_be_prose(meaning_of(word)) for word in words[1:PARTS_OF_A_MOVE])
