"""Lines to records: where one game ends and the next begins. Nothing is judged here."""

from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.records import rows
from xrsoccer_paper.records.scanner import Scanner
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS
from xrsoccer_paper.records.tokens import Token, fault_token

_NOT_MOVES = {"comment", "number", "score", "turn", "ball", "goal"}


class Record:
    """One game as it was written."""

    def __init__(self, number: int, follows_moves: bool) -> None:
        self.number = number
        self.follows_moves = follows_moves
        self.titles: list[Token] = []
        self.tags: dict[str, Token] = {}  # By name in lower case.
        self.body: list[Token] = []
        self.has_moves = False
        self.in_rows = False
        self.guessed_line: Line | None = None  # The first that was not UTF-8.

    def tag(self, name: str) -> Token | None:
        return self.tags.get(name.lower())

    def players(self) -> dict[str, str]:
        return {name: tag.value.value for name in ("Home", "Away") if (tag := self.tag(name))}

    def is_ended_by(self, tag: Token) -> bool:
        name = tag.value.name if tag.kind == "tag" else tag.value
        return name.lower() in self.tags or (self.has_moves and name not in CLOSING_TAGS)


def read_records(lines: Iterable[Line]) -> Iterator[Record]:
    """The games of a file, one at a time. There is at least one, if only to hold a fault."""
    reader = _Reader(lines)
    try:
        while (tokens := reader.next_line()) is not None:
            yield from reader.take(tokens)
    except Fault as fault:
        yield reader.finish([fault_token(fault)])
    else:
        yield reader.finish([])


class _Reader:
    def __init__(self, lines: Iterable[Line]) -> None:
        self._scanner = Scanner(lines)
        self._record = Record(1, follows_moves=False)
        # Titles and `#` lines, until it is known whether they head the next game.
        self._held: list[Token] = []

    def next_line(self) -> list[Token] | None:
        record = self._record
        if not record.in_rows and (clean := self._scanner.skip_clean_lines(record.has_moves)):
            return [clean]
        tokens = self._scanner.scan(record.has_moves)
        if not tokens:
            return tokens
        if not record.has_moves and rows.opens_a_table(tokens):
            record.in_rows = True
        if record.in_rows and not self._scanner.span[0]:  # After a comment, the row goes on.
            tokens = rows.with_row_number(tokens)
        return rows.with_title(tokens, self._scanner.span)

    def take(self, tokens: list[Token]) -> Iterator[Record]:
        """File the tokens of a line, and give any games that they end."""
        for token in tokens:
            if token.kind == "tag" or _is_broken_heading(token):
                if self._record.is_ended_by(token):
                    yield self._record
                    self._record = Record(self._record.number + 1, self._record.has_moves)
                self._add_tag(token)
            elif token.kind == "title" or (token.kind == "comment" and self._may_head(token)):
                self._held.append(token)
            else:
                self._release_held()
                self._record.body.append(token)
                self._record.has_moves |= token.kind in ("move", "clean")
        if self._scanner.guessed_line and not self._held:
            self._note_encoding(self._scanner.guessed_line)

    def finish(self, faults: list[Token]) -> Record:
        self._release_held()
        record = self._record
        record.body += faults
        if not record.tags and all(token.kind in _NOT_MOVES for token in record.body):
            mend = 'A record holds moves, as in "1. 012 2. 444".'
            record.body = [fault_token(Fault("no-game", "There is no game here.", mend))]
        return record

    def _may_head(self, comment: Token) -> bool:
        return bool(self._held) or (comment.text.startswith("#") and comment.opens_line)

    def _add_tag(self, token: Token) -> None:
        self._release_held()
        if token.kind == "tag":
            self._record.tags[token.value.name.lower()] = token
        else:
            self._record.body.append(token)
        self._scanner.name_players(self._record.players())

    def _release_held(self) -> None:
        record = self._record
        for token in self._held:
            self._note_encoding(token.line)
            if token.kind == "comment":
                record.body.append(token)
            elif record.has_moves:
                record.body += token.value.tokens
            else:
                record.titles.append(token)
        self._held.clear()

    def _note_encoding(self, line: Line) -> None:
        if line.guessed and not self._record.guessed_line:
            self._record.guessed_line = line


def _is_broken_heading(token: Token) -> bool:
    """A broken tag still starts its game, so that the game above it is not blamed."""
    if token.kind != "broken-tag" or not token.opens_line:
        return False
    return token.value in KNOWN_TAGS or '"' in token.text
