"""Lines to tags and segments of tokens. Nonsense becomes a token too, so nothing is skipped."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.records.comments import parse_comment, read_long_comment
from xrsoccer_paper.records.grammar import WORD, gap_end, meaning_of
from xrsoccer_paper.records.plain_tags import plain_tags
from xrsoccer_paper.records.spans import Segment
from xrsoccer_paper.records.tags import Tag, parse_tag, sides_by_name
from xrsoccer_paper.records.tokens import TurnClaim, may_be_prose

_LONGEST_NAME = 200
_COLON = r'"? *+:'
_END_OF_CELL = r'"? *+(?:[,;|\t]|- |$)'


class Scanner:
    def __init__(self, later: Iterator[Line]) -> None:
        """A comment may run on in the `later` lines."""
        self._later = later
        self._names = sides_by_name({})
        self._word = _word_pattern()

    def name_players(self, tags: Mapping[str, str]) -> None:
        """Take the players' names from `tags`, since a name may stand before a move."""
        short = {tag: tags.get(tag, "")[:_LONGEST_NAME] for tag in ("Home", "Away")}
        names = sides_by_name(short)
        self._names = {name: side for name, side in names.items() if not name.isdigit()}

    def scan(self, line: Line, under_way: bool) -> Iterator[Segment | Tag]:
        """The tags and segments of a line. `under_way` says that the game has a move already."""
        if line.plain[:1].isdigit():  # As most lines of moves do, and no tag does.
            segment = Segment(line, 0)
        else:
            tags, end = plain_tags(line, under_way)
            yield from tags
            segment = Segment(line, end, follows_tag=bool(tags))
        at = segment.start
        word_by_word = self._needs_each_word_seen(line)
        while True:
            if word_by_word:
                at = self._add_words_and_names(segment, at)
            else:
                at = self._add_words(segment, at)
            if at == segment.end:
                break
            start = gap_end(line.plain, at)
            if start == segment.end:
                break
            found = (
                parse_tag(line, start) if line.plain[start] == "[" else parse_comment(line, start)
            )
            if found is None:  # A comment that goes on past this line.
                segment.end = start
                yield segment
                comment, line, at = read_long_comment(line, start, self._later)
                yield comment
                segment = Segment(line, at)
                word_by_word = self._needs_each_word_seen(line)
                continue
            item, end = found
            if isinstance(item, Tag):
                segment.end = start
                yield segment
                yield item
                segment = Segment(line, end, follows_tag=True)
                word_by_word = True  # The tag may have named a player.
            else:
                segment.add(item, at, end)
            at = end
        yield segment

    def _needs_each_word_seen(self, line: Line) -> bool:
        """Whether a word may be a player's name, or a comment may hold look-alikes to keep."""
        if line.plain is not line.text and "{" in line.plain:
            return True
        text = line.plain.lower()
        for name in self._names:  # noqa: SIM110 (`any` costs more, and this runs for every line.)
            if name in text:
                return True
        return False

    def _add_words(self, segment: Segment, at: int) -> int:
        """Add the words up to a comment, a tag or the line's end. Returns where the last ends."""
        words = self._word.findall(segment.line.plain, at)
        end = segment.end
        if words and not words[-1]:  # An empty word stands for the rest of the line.
            words.pop()
            end = at + sum(map(len, words))
        segment.pieces += words
        segment.tokens += map(meaning_of, words)
        return end

    def _add_words_and_names(self, segment: Segment, at: int) -> int:
        """Like `_add_words`, but it knows the players' names and stops at every comment."""
        text = segment.line.plain
        while found := self._word.match(text, at):
            word = found[1]
            if not word or "{" in word:
                break
            token, end = self._turn_claim(text, at) or (meaning_of(word), found.end())
            segment.add(token, at, end)
            at = end
        return at

    def _turn_claim(self, text: str, at: int) -> tuple[TurnClaim, int] | None:
        """A side or a player's name, with a colon or in a cell of its own, and where it ends."""
        start = gap_end(text, at)
        for name, side in self._names.items():
            end = start + len(name)
            if text[start:end].lower() != name:
                continue
            if colon := re.compile(_COLON).match(text, end):
                return TurnClaim(side), colon.end()
            if re.compile(_END_OF_CELL).match(text, end) and may_be_prose(meaning_of(name)):
                return TurnClaim(side), end
        return None


@cache
def _word_pattern() -> re.Pattern[str]:
    return re.compile(WORD)  # Slow, and a blank sheet does without.
