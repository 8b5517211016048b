"""Lines to tags and rows of tokens. Nonsense becomes a token too, so that nothing is skipped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import SEPARATORS, Move
from xrsoccer_paper.game.rules import HOUSE_RULES, PARTS_OF_A_MOVE
from xrsoccer_paper.records.comments import parse_comment, read_long_comment
from xrsoccer_paper.records.grammar import WORD, gap_end, meaning_of
from xrsoccer_paper.records.spans import Span, Stretch
from xrsoccer_paper.records.tags import KNOWN_TAGS, Tag, parse_tag, sides_by_name, spelled
from xrsoccer_paper.records.tokens import MoveOrScore, TurnClaim, may_be_prose

_LONGEST_NAME = 200


class Scanner:
    def __init__(self, later: Iterator[Line]) -> None:
        """A comment may run on in the `later` lines."""
        self._later = later
        self._names = sides_by_name({})

    def name_players(self, tags: Mapping[str, str]) -> None:
        """Their names may stand before their moves."""
        names = sides_by_name({s: tags.get(s, "")[:_LONGEST_NAME] for s in ("Home", "Away")})
        self._names = {name: side for name, side in names.items() if not name.isdigit()}

    def scan(self, line: Line, under_way: bool) -> Iterator[Stretch | Tag]:
        """`under_way`: the game has a move already."""
        tags, at = _plain_tags(line, under_way)
        yield from tags
        row, by_word = Stretch(line, at, bool(tags)), self._needs_care(line)
        while (at := self._take_words(row, at, by_word)) < len(line.plain):
            start = gap_end(line.plain, at)
            if start == len(line.plain):
                break
            found = (parse_tag if line.plain[start] == "[" else parse_comment)(line, start)
            if found and not isinstance(found[0], Tag):
                at = row.take(found[0], at, found[1])
                continue
            row.end = start
            yield row
            if found and isinstance(found[0], Tag):
                yield found[0]
                at, by_word = found[1], True
            else:
                comment, line, at = read_long_comment(line, start, self._later)
                yield comment
                by_word = self._needs_care(line)
            row = Stretch(line, at, follows_tag=bool(found))
        yield row

    def _needs_care(self, line: Line) -> bool:
        """Whether a word may be a player's name, or a comment may hold look-alikes to keep."""
        if line.plain is not line.text and "{" in line.plain:
            return True
        return any(map(line.plain.lower().__contains__, self._names))

    def _take_words(self, row: Stretch, at: int, by_word: bool) -> int:
        """Up to a comment, a tag or the line's end. Returns where the last word ends."""
        text = row.line.plain
        if not by_word:
            words = _words().findall(text, at)
            is_cut_short = words and not words[-1]
            row.pieces += (words := words[:-1] if is_cut_short else words)
            row.tokens += map(meaning_of, words)
            return at + len("".join(words)) if is_cut_short else len(text)
        while (word := _words().match(text, at)) and word[1] and "{" not in word[1]:
            token, end = self._turn_claim(text, at) or (meaning_of(word[1]), word.end())
            at = row.take(token, at, end)
        return at

    def _turn_claim(self, text: str, at: int) -> tuple[TurnClaim, int] | None:
        """A side or a player's name, with a colon or in a cell of its own."""
        start = gap_end(text, at)
        for name, side in self._names.items():
            end = start + len(name)
            if text[start:end].lower() != name:
                continue
            if colon := re.compile(r'"? *+:').match(text, end):
                return TurnClaim(side), colon.end()
            ends_cell = re.compile(r'"? *+(?:[,;|\t]|- |$)').match(text, end)
            if ends_cell and may_be_prose(meaning_of(name)):
                return TurnClaim(side), end
        return None


def _any_of(names: Iterable[str]) -> str:
    return "|".join(re.sub("(?<=.)(?=[A-Z])", "[ _-]?", name) for name in names)


_PADDING = SEPARATORS.replace(r"\s", " \t") + '"'
_GAP = f'[{SEPARATORS}"]++'
_ANY_NAME = _any_of(KNOWN_TAGS)
_WITH_SIGN = rf'({_ANY_NAME})[\s"]*+[:=]'
_GOALS_WITHOUT_SIGN = rf'(goals)(?={_GAP}[0-9]++\s*+(?:$|[,;|"({{]|{_ANY_NAME}))'
_CHOICES = (rule.tag for rule in HOUSE_RULES if isinstance(rule.default, str))
_CHOICE_WITHOUT_SIGN = rf"({_any_of(_CHOICES)})(?={_GAP}\w)"
_HEAD = rf"(?i)\b(?:{_WITH_SIGN}|{_GOALS_WITHOUT_SIGN}|{_CHOICE_WITHOUT_SIGN})"


def _plain_tags(line: Line, under_way: bool) -> tuple[list[Tag], int]:
    """Tags such as `Home: Ada` or `Goals 1` that open a line, and their end: at any `#` comment."""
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


@cache
def _words() -> re.Pattern[str]:
    return re.compile(WORD)  # Slow, and a blank sheet does without.
