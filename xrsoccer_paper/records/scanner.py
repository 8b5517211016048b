"""Lines to tags and rows of tokens. Nonsense becomes a token too, so that nothing is skipped."""

import re
from collections.abc import Iterator, Mapping

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.records.comments import parse_comment, read_long_comment
from xrsoccer_paper.records.grammar import WORD, gap_end, meaning_of
from xrsoccer_paper.records.plain_tags import parse_plain_tags
from xrsoccer_paper.records.spans import Row
from xrsoccer_paper.records.tags import Tag, parse_tag, sides_by_name
from xrsoccer_paper.records.tokens import TurnClaim, may_be_prose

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

    def scan(self, line: Line, under_way: bool) -> Iterator[Row | Tag]:
        """`under_way`: the game has a move already."""
        tags, at = parse_plain_tags(line, under_way)
        yield from tags
        row, by_word = Row(line, at, bool(tags)), self._needs_care(line)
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
            row = Row(line, at, follows_tag=bool(found))
        yield row

    def _needs_care(self, line: Line) -> bool:
        """Whether a word may be a player's name, or a comment may hold look-alikes to keep."""
        if line.plain is not line.text and "{" in line.plain:
            return True
        return any(map(line.plain.lower().__contains__, self._names))

    def _take_words(self, row: Row, at: int, by_word: bool) -> int:
        """Up to a comment, a tag or the line's end. Returns where the last word ends."""
        text = row.line.plain
        if not by_word:
            words = WORD.findall(text, at)
            is_cut_short = words and not words[-1]
            row.pieces += (words := words[:-1] if is_cut_short else words)
            row.tokens += map(meaning_of, words)
            return at + len("".join(words)) if is_cut_short else len(text)
        while (word := WORD.match(text, at)) and word[1] and "{" not in word[1]:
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
