"""Lines to tokens. Text that means nothing becomes a token too, so that nothing is skipped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records.clean_lines import CLEAN_WORDS, CleanLines, opens_a_game
from xrsoccer_paper.records.comments import OpenComment, parse_comment
from xrsoccer_paper.records.plain_tags import parse_plain_tags
from xrsoccer_paper.records.tags import parse_tag, sides_by_name
from xrsoccer_paper.records.tokens import Token, meaning_of

_SEPARATORS = r"""[\s,;|"']+|=(?=")|(?:-++|/|[=_]{3,}+)(?![^\s,;|])"""
_LONGEST_NAME = 200
_MONTH = r"""
    jan(?:uary?)? | feb(?:ruary?)? | mar(?:ch)? | märz | apr(?:il)? | ma[iy] | jun[ei]? | jul[iy]?
  | aug(?:ust)? | sep(?:t|tember)? | o[ck]t(?:ober)? | nov(?:ember)? | de[cz](?:ember)?
"""
_DATE = rf"""
    [0-9]{{4}}[./-][0-9?]{{1,2}}[./-][0-9?]{{1,2}}
  | [0-9]{{1,2}}[./-]\ ?[0-9]{{1,2}}[./-]\ ?[0-9]{{4}}
  | [0-9]{{1,2}}[./][0-9]{{1,2}}[./][0-9]{{2}}
  | [0-9]{{1,2}}-[0-9]{{1,2}}-[0-9]{{2}}
  | [0-9]{{1,2}}\.?\ ?(?:[^\W\d]{{3,}}+\ [0-9]{{4}} | (?:{_MONTH}) (?![,;\s]+[0-7]{{3}}\b))
"""
_PIECE = rf"""(?ix)
    (?P<date> (?:{_DATE}) (?![\w:]) )
  | (?:move\ ?)? (?P<number> [0-9]{{1,4}})
    (?: \.\ ?\.{{2,}} | \.\.?\)? | \) | :(?![^\s,;|"]) | :(?=[0-7]{{3}}) )
  | (?:@|-?>) \s*+ (?P<ball> [a-z][0-9]{{1,2}}) \b
  | (?P<word> [^\s,;|"{{(\#\[@>]+ (?<!-(?=>)) | . )
"""


class Scanner:
    """Cuts one line after another into tokens."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._put_back: Iterable[Line] = []
        self._comment: OpenComment | None = None
        self._players: dict[str, str] = {}
        self._names = sides_by_name({})
        self.span = (0, 0)  # The part of the last line outside comments of several lines.
        self.guessed_line: Line | None = None  # Of the last scan, if it was not UTF-8.

    @property
    def is_in_comment(self) -> bool:
        return self._comment is not None

    def name_players(self, tags: Mapping[str, str]) -> None:
        """Their names may stand before their moves."""
        self._players = {side: tags.get(side, "")[:_LONGEST_NAME] for side in ("Home", "Away")}
        self._names = sides_by_name(self._players)

    def skip_clean_lines(self, under_way: bool) -> Token | None:
        """One token for all the clean lines that come next, if there are any."""
        if self._comment or self._put_back:
            return None
        found = CleanLines([], [])
        try:
            for line in self._lines:
                if not (words := line.text.split()):
                    continue
                is_clean = CLEAN_WORDS.issuperset(words) and not line.guessed
                if not (is_clean and (under_way or found.lines or opens_a_game(words))):
                    self._put_back = [line]
                    break
                found.lines.append(line)
                found.words.extend(words)
        except Fault as fault:
            self._put_back = _raising(fault)  # The moves before it still count.
        self.guessed_line = None
        return Token("clean", found, found.lines[0], 0, 0) if found.lines else None

    def scan(self, under_way: bool) -> list[Token] | None:
        """The next line's tokens, or None at the end. `under_way`: the game has a move already."""
        if self._comment:
            comment, line, at, self.guessed_line = self._comment.read_on(self._lines)
            self._comment, self.span = None, (at, len(line.plain))
            return [comment, *self._tokens(line, at)]
        lines, self._put_back = chain(self._put_back, self._lines), []
        for line in lines:
            if line.plain:
                self.span, self.guessed_line = (0, len(line.plain)), line if line.guessed else None
                tags = parse_plain_tags(line, under_way)
                return [*tags, *self._tokens(line, tags[-1].end if tags else 0)]
        return None

    def _tokens(self, line: Line, at: int) -> Iterator[Token]:
        text, separators = line.plain, re.compile(_SEPARATORS)
        while True:
            while gap := separators.match(text, at):
                at = gap.end()
            if at == len(text):
                return
            if text[at] in "{(#":
                comment = parse_comment(line, at)
                if isinstance(comment, OpenComment):
                    self._comment, self.span = comment, (self.span[0], at)
                    return
                found = [comment]
            elif text[at] == "[":
                found = [tag := parse_tag(line, at)]
                if tag.kind == "tag" and tag.value.name in ("Home", "Away"):
                    self.name_players(self._players | {tag.value.name: tag.value.value})
            else:
                found = _turn_claim(line, at, self._names) or _piece(line, at)
            yield from found
            at = found[-1].end


def with_clean_lines_scanned(tokens: Iterable[Token]) -> list[Token]:
    scanned = []
    for token in tokens:
        if token.kind != "clean":
            scanned.append(token)
            continue
        scanner = Scanner(token.value.lines)
        while line_tokens := scanner.scan(under_way=True):
            scanned += line_tokens
    return scanned


def _raising(fault: Fault) -> Iterator[Line]:
    yield from ()
    raise fault


def _turn_claim(line: Line, at: int, names: Mapping[str, Side | None]) -> list[Token]:
    """A side or a player's name, with a colon or in a cell of its own."""
    for name, side in names.items():
        end = at + len(name)
        if line.plain[at:end].lower() != name or name.isdigit():
            continue
        colon = re.compile(r'"? *+:').match(line.plain, end)
        if colon:
            return [Token("turn", side, line, at, colon.end())]
        ends_cell = re.compile(r'"? *+(?:[,;|\t]|- |$)').match(line.plain, end)
        if ends_cell and meaning_of(name)[0] == "word":
            return [Token("turn", side, line, at, end)]
    return []


def _piece(line: Line, at: int) -> list[Token]:
    found = re.compile(_PIECE).match(line.plain, at)
    assert found, "any character is a word at least"
    end = found.end()
    if found["date"]:
        return [Token("date", None, line, at, end)]
    if found["number"]:
        return [Token("number", int(found["number"]), line, at, end)]
    if found["ball"]:
        return [Token("ball", found["ball"].lower(), line, at, end)]
    word = found["word"].rstrip("'")
    bare = word.rstrip("!?")
    kind, value = meaning_of(bare)
    marks = Token("comment", word[len(bare) :], line, at + len(bare), end)
    if not bare:
        return [marks]
    if marks.value and kind in ("move", "pair"):
        return [Token(kind, value, line, at, marks.start), marks]
    return [Token(kind, value, line, at, at + len(word))]
