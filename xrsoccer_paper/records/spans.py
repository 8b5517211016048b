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


class Span(NamedTuple):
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
        padding = re.compile(f"""[{SEPARATORS}"'=-]*+""")
        return bool(padding.fullmatch(self.line.plain, 0, self.start))

    def following(self, length: int | None = None) -> str:
        return self.line.plain[self.end : length and self.end + length]

    def fault(self, code: str, cause: Text, advice: Text = "") -> Fault:
        return Fault(code, cause, advice, place=self.place)


class Stretch:
    """A line, or as much of it as stands between tags and comments of several lines."""

    __slots__ = ("end", "follows_tag", "line", "pieces", "start", "tokens")

    def __init__(self, line: Line, start: int, follows_tag: bool = False) -> None:
        self.line, self.start, self.end = line, start, len(line.plain)
        self.follows_tag = follows_tag
        self.tokens: list[Token] = []
        self.pieces: list[str] = []  # For each token, its text with the gap before it.

    def take(self, token: Token, start: int, end: int) -> int:
        """Add a token whose gap starts at `start`. Returns `end`."""
        self.tokens.append(token)
        self.pieces.append(self.line.plain[start:end])
        return end

    def text(self, index: int) -> str:
        return without_gap(self.pieces[index])

    def span(self, index: int) -> Span:
        end = self.start + sum(map(len, self.pieces[: index + 1]))
        return Span(self.line, end - len(self.text(index)), end)

    def joins(self, part: Token, index: int) -> bool:
        """Whether the token at `index` is the next lone part after `part`."""
        token = self.tokens[index]
        if not (type(part) is Move and type(token) is Move and token.form == part.form):
            return False
        # Commas, semicolons and tabs part a spreadsheet's cells, which may each hold a number.
        is_spaced = self.pieces[index].lstrip(" ") == self.text(index)
        return is_lone_part(token) and (part.form != "digits" or is_spaced)


class Movetext:
    """The tokens of one game, apart from its tags and titles."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.kinds: set[type] = set()
        self.rows: list[Stretch] = []
        self._firsts: list[int] = []  # For each row, the index of its first token.

    def add(self, row: Stretch) -> None:
        self.rows.append(row)
        self._firsts.append(len(self.tokens))
        self.tokens += row.tokens
        self.kinds.update(map(type, row.tokens))

    def decide_moves_or_scores(self, dashed: bool = False) -> None:
        if MoveOrScore in self.kinds:
            dashed = dashed or any(type(t) is Move and t.form == "dashed" for t in self.tokens)
            for index, token in enumerate(self.tokens):
                if type(token) is MoveOrScore:
                    self.tokens[index] = token.move if dashed else token.score

    def for_trials(self) -> "Movetext":
        """A twin whose tokens may be changed."""
        twin = copy(self)
        twin.tokens = self.tokens[:]
        return twin

    def row_of(self, index: int) -> tuple[Stretch, int]:
        """A token's row, and its index there."""
        row = bisect_right(self._firsts, index) - 1
        return self.rows[row], index - self._firsts[row]

    def line(self, index: int) -> Line:
        return self.row_of(index)[0].line

    def span(self, index: int) -> Span:
        return Stretch.span(*self.row_of(index))

    def notes(self) -> list[tuple[int, Note]]:
        tokens = self.tokens if Note in self.kinds else ()
        return [(index, token) for index, token in enumerate(tokens) if type(token) is Note]
