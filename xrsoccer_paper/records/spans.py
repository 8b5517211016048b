"""Tokens with the text that they came from. A token's place is worked out only when asked for."""

import re
from bisect import bisect_right
from copy import copy
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.game.notation import SEPARATORS, Move
from xrsoccer_paper.records.grammar import without_gap
from xrsoccer_paper.records.tokens import MoveOrScore, Note, Token, is_lone_part

_PADDING = f"""[{SEPARATORS}"'=-]*+"""


class Span(NamedTuple):
    """Some characters of a line: `line.plain[start:end]`."""

    line: Line
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line.plain[self.start : self.end]

    @property
    def place(self) -> Place:
        return self.line.place(self.start, self.end)

    @property
    def opens_line(self) -> bool:
        """Whether only padding stands before it."""
        return bool(re.compile(_PADDING).fullmatch(self.line.plain, 0, self.start))

    def following(self, length: int | None = None) -> str:
        """The rest of its line, or the next `length` characters."""
        if length is None:
            return self.line.plain[self.end :]
        return self.line.plain[self.end : self.end + length]

    def fault(self, code: str, cause: Text, advice: Text = "") -> Fault:
        return Fault(code, cause, advice, place=self.place)


class Segment:
    """The tokens of a line, or of as much of it as stands between tags and long comments."""

    __slots__ = ("end", "follows_tag", "line", "long_comment", "pieces", "start", "tokens")

    def __init__(self, line: Line, start: int, follows_tag: bool = False) -> None:
        self.line = line
        self.start = start
        self.end = len(line.plain)
        self.follows_tag = follows_tag
        self.tokens: list[Token] = []
        self.pieces: list[str] = []  # For each token, its text with the gap before it.
        self.long_comment = ""  # All its lines, if the one token is a comment over several.

    def add(self, token: Token, start: int, end: int) -> None:
        """Add a token whose gap starts at `start`."""
        self.tokens.append(token)
        self.pieces.append(self.line.plain[start:end])

    def text(self, index: int) -> str:
        return without_gap(self.pieces[index])

    def span(self, index: int) -> Span:
        end = self.start + sum(map(len, self.pieces[: index + 1]))
        return Span(self.line, end - len(self.text(index)), end)

    def number_of_line_with(self, text: str) -> int:
        """In a long comment, the first line that has the text. Otherwise the segment's own."""
        return self.line.number + self.long_comment.count("\n", 0, self.long_comment.find(text) + 1)

    def joins(self, part: Token, index: int) -> bool:
        """Whether the token at `index` is the next lone part after `part`."""
        token = self.tokens[index]
        if not (type(part) is Move and type(token) is Move and token.form == part.form):
            return False
        # Commas, semicolons and tabs divide a spreadsheet's cells, which may each hold a number.
        is_spaced = self.pieces[index].lstrip(" ") == self.text(index)
        return is_lone_part(token) and (part.form != "digits" or is_spaced)


class Movetext:
    """The tokens of one game, apart from its tags and titles."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.kinds: set[type] = set()  # The types of the tokens.
        self.segments: list[Segment] = []
        self._firsts: list[int] = []  # For each segment, the index of its first token.

    def add(self, segment: Segment) -> None:
        self.segments.append(segment)
        self._firsts.append(len(self.tokens))
        self.tokens += segment.tokens
        self.kinds.update(map(type, segment.tokens))

    def decide_moves_or_scores(self, dashed: bool = False) -> None:
        """Make each `2-1` a move if `dashed`, or if another move is in dashes; or else a score."""
        if MoveOrScore not in self.kinds:
            return
        forms = {token.form for token in self.tokens if type(token) is Move}
        are_moves = dashed or "dashed" in forms
        for index, token in enumerate(self.tokens):
            if type(token) is MoveOrScore:
                self.tokens[index] = token.move if are_moves else token.score

    def for_trials(self) -> "Movetext":
        """A copy whose tokens may be changed."""
        twin = copy(self)
        twin.tokens = self.tokens.copy()
        return twin

    def locate(self, index: int) -> tuple[Segment, int]:
        """A token's segment, and its index there."""
        number = bisect_right(self._firsts, index) - 1
        return self.segments[number], index - self._firsts[number]

    def line(self, index: int) -> Line:
        segment, _ = self.locate(index)
        return segment.line

    def span(self, index: int) -> Span:
        segment, index_there = self.locate(index)
        return segment.span(index_there)

    def notes(self) -> list[tuple[int, Note]]:
        """The comments, each with its index."""
        if Note not in self.kinds:
            return []
        return [(index, token) for index, token in enumerate(self.tokens) if type(token) is Note]
