"""The pieces of a record, and what a single word means."""

import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.notation import parse_word
from xrsoccer_paper.game.rules import Score

_LONGEST_USUAL_WORD = 16

# Each kind, and its value.
Kind = Literal[
    "move",  # Move, perhaps a lone part
    "pair",  # `2-1`, a move or a score as the game's way of writing decides: (Move, Score)
    "number",  # int
    "ball",  # the name of a point
    "score",  # Score, or None for `*`
    "goal",  # None
    "turn",  # Side, or None for a name that both players have
    "comment",  # its text
    "tag",  # Tag
    "broken-tag",  # its name, as far as it can be told
    "date",  # None
    "word",  # None: text that is none of the above
    "title",  # Title
    "clean",  # CleanLines, until they are played or scanned
    "fault",  # a Fault that stopped the reading
]


class Token(NamedTuple):
    kind: Kind
    value: Any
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
        return bool(re.compile(r"""[\s,;|"'=-]*+""").fullmatch(self.line.plain, 0, self.start))

    def fault(self, code: str, cause: str, mend: str = "") -> Fault:
        return Fault(code, cause, mend, place=self.place)


def fault_token(fault: Fault) -> Token:
    return Token("fault", fault, Line(0, ""), 0, 0)


def meaning_of(word: str) -> tuple[Kind, Any]:
    return _meaning_of(word) if len(word) > _LONGEST_USUAL_WORD else _remembered_meaning_of(word)


def _meaning_of(word: str) -> tuple[Kind, Any]:
    move = parse_word(word)
    score = parse_score(word)
    if move is not None:
        return ("move", move) if score is None else ("pair", (move, score))
    if score is not None or word == "*":
        return "score", score
    return ("goal" if word.lower() == "goal" else "word"), None


_remembered_meaning_of = lru_cache(maxsize=4096)(_meaning_of)


def parse_score(text: str) -> Score | None:
    found = re.fullmatch(r"([0-9]{1,2}) ?[:-] ?([0-9]{1,2})", text)
    return Score(int(found[1]), int(found[2])) if found else None


def is_lone_part(token: Token) -> bool:
    return token.kind == "move" and token.value.length == 1


def joins(part: Token, before: Token, following: Token) -> bool:
    """Whether `following` is the next lone part after `part`; `before` stands just before it."""
    if not is_lone_part(following) or following.line is not part.line:
        return False
    # Commas, semicolons and tabs part a spreadsheet's cells, which may each hold a number.
    gap = part.line.plain[before.end : following.start]
    form = part.value.form
    return following.value.form == form and (form != "digits" or not gap.strip(" "))
