"""Lines to games as they were written: their rows, titles and ends. Nothing is judged."""

import re
from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.lines import Line, lines_of, too_large
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.records import tokens
from xrsoccer_paper.records.comments import has_second_opener
from xrsoccer_paper.records.grammar import may_spell_a_move
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.scanner import Scanner
from xrsoccer_paper.records.spans import Movetext, Span, Stretch
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS, Tag, with_controls_restored
from xrsoccer_paper.records.tokens import BrokenTag, MoveOrScore, Nonsense, Note, Number, TurnClaim

GAME_MEGABYTES = 2
_MOST_LINES = 100_000


class Budget:
    """How much text one game may have. It is held whole, so there must be a limit."""

    def __init__(self) -> None:
        self.is_spent = False
        self._characters, self._lines = GAME_MEGABYTES * MEGABYTE, _MOST_LINES

    def spend(self, line: Line, characters: int, lines: int = 1) -> None:
        self._characters -= characters
        self._lines -= lines
        if self._characters < 0 or self._lines < 0:
            self.is_spent = True
            limit = f"{GAME_MEGABYTES} MB" if self._characters < 0 else f"{_MOST_LINES:,} lines"
            raise too_large("game's text", Place(line.number), limit)


class WrittenGame:
    def __init__(self, number: int = 1, follows_moves: bool = False) -> None:
        self.number = number  # In its file, from 1.
        self.follows_moves = follows_moves
        self.titles: list[Stretch] = []
        self.tags: dict[str, Tag] = {}  # By name in lower case.
        self.body = Movetext()
        self.in_rows = False
        self.stray_above: Span | None = None  # The game before, if it is one bare move.
        self.budget = Budget()
        self.guessed_line: Line | None = None  # The first that was not UTF-8.

    @property
    def has_moves(self) -> bool:
        return Move in self.body.kinds

    def tag(self, name: str) -> Tag | None:
        return self.tags.get(name.lower())


def split_games(lines: Iterable[Line]) -> Iterator[WrittenGame]:
    """The games of a file, one at a time. There is at least one, if only to hold a fault."""
    return _Reader(iter(lines)).games()


def read_line(line: Line, later: Iterable[Line], record: Record) -> tuple[list[Tag], Movetext]:
    """A line on its own that adds to `record`. Its comment may run on in `later`."""
    scanner, tags, body = Scanner(iter(later)), list[Tag](), Movetext()
    scanner.name_players(record.tags)
    for item in scanner.scan(line, under_way=bool(record.game.moves)):
        if isinstance(item, Tag):
            tags.append(item)
            scanner.name_players(record.tags | {tag.name: tag.value for tag in tags[-2:]})
            continue
        if not (tags or body.tokens) and _is_numbered(item, record.position.next_move):
            _take_bare_number(item)
        body.add(item)
    for index, note in body.notes():
        if has_second_opener(note):
            cause = "This comment holds the start of another, so it seems to be left open."
            raise body.span(index).fault("open-comment", cause)
    # Nobody types a score alone, but a move cut short is common.
    body.decide_moves_or_scores(dashed=Move not in body.kinds)
    return tags, body


def read_moves(text: str, record: Record) -> Movetext:
    """Moves with their numbers, claims and comments, that add to `record`."""
    lines, body = lines_of(text), Movetext()
    scanner = Scanner(lines)
    scanner.name_players(record.tags)
    for item in (item for line in lines for item in scanner.scan(line, under_way=True)):
        if isinstance(item, Tag):
            raise item.span.fault("bad-tag", "A tag cannot stand among these moves.")
        body.add(item)
    body.decide_moves_or_scores()
    return body


class _Reader:
    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._scanner = Scanner(self._comment_lines())
        self._game = WrittenGame()
        # Titles and `#` lines, until it is known whether they head the next game.
        self._held: list[tuple[Stretch, bool]] = []

    def games(self) -> Iterator[WrittenGame]:
        fault = None
        try:
            for line in self._lines:
                self._game.budget.spend(line, len(line.text))
                for item in self._scanner.scan(line, self._game.has_moves):
                    if isinstance(item, Tag):
                        yield from self._end_game_at(item.name)
                        self._add_tag(item)
                    elif item.tokens:
                        if type(first := item.tokens[0]) is BrokenTag and _is_heading(first, item):
                            yield from self._end_game_at(first.name)
                        self._add_row(item)
        except Fault as error:
            fault = error
            if self._game.budget.is_spent:  # Whatever this is, it is no game to report on.
                self._game, self._held = WrittenGame(self._game.number), []
        yield self._last_game(fault)

    def _comment_lines(self) -> Iterator[Line]:
        for line in self._lines:
            self._game.budget.spend(line, len(line.text) + 1, lines=0)
            yield line

    def _end_game_at(self, tag_name: str) -> Iterator[WrittenGame]:
        game = self._game
        if tag_name.lower() in game.tags or (game.has_moves and tag_name not in CLOSING_TAGS):
            yield game
            self._game = WrittenGame(game.number + 1, game.has_moves)
            self._scanner.name_players({})
            is_named = game.tag("Home") or game.tag("Away")
            if game.has_moves and len(game.body.tokens) == 1 and not is_named:
                self._game.stray_above = game.body.span(0)

    def _add_tag(self, tag: Tag) -> None:
        game = self._game
        self._release_held()
        self._note_encoding(tag.span.line)
        game.tags[tag.name.lower()] = tag
        if tag.name in ("Home", "Away"):
            sides = filter(None, map(game.tag, ("Home", "Away")))
            self._scanner.name_players({side.name: side.value for side in sides})

    def _add_row(self, row: Stretch) -> None:
        game = self._game
        if not row.start and (game.in_rows or Move not in game.body.kinds):
            game.in_rows = game.in_rows or _opens_a_table(row)
            if game.in_rows:
                _take_bare_number(row)
        if type(row.tokens[0]) is not Number:
            is_title = _reads_as_title(row) and not self._goes_on_in_words(row)
            if is_title or self._may_head(row):
                self._held.append((row, is_title))
                return
        if self._held or row.line.guessed:
            self._release_held()
            self._note_encoding(row.line)
        game.body.add(row)

    def _goes_on_in_words(self, row: Stretch) -> bool:
        """Right under other moves, `up up left` heads no further game."""
        game, last = self._game, len(self._game.body.tokens) - 1
        is_next = game.has_moves and game.body.line(last).number + 1 == row.line.number
        return is_next and all(type(token) in (Move, Note) for token in row.tokens)

    def _may_head(self, row: Stretch) -> bool:
        if type(first := row.tokens[0]) is not Note:
            return False
        if self._held:
            return all(type(token) is Note for token in row.tokens)
        return first.opener == "#" and row.span(0).opens_line

    def _release_held(self) -> None:
        for row, is_title in self._held:
            self._note_encoding(row.line)
            if is_title and not self._game.has_moves:
                self._game.titles.append(row)
            else:
                self._game.body.add(row)
        self._held.clear()

    def _note_encoding(self, line: Line) -> None:
        if line.guessed and not self._game.guessed_line:
            self._game.guessed_line = line

    def _last_game(self, fault: Fault | None) -> WrittenGame:
        self._release_held()
        game = self._game
        if not (fault or game.tags or game.body.kinds & {Move, MoveOrScore, Nonsense, BrokenTag}):
            advice = Message("record.holds_moves")
            game.body, fault = Movetext(), Fault("no-game", Message("record.no_game"), advice)
        if fault:
            game.body.tokens.append(fault)
            game.body.kinds.add(Fault)
        return game


def _is_heading(tag: BrokenTag, row: Stretch) -> bool:
    """A broken tag still starts its game, so that the game above it is not blamed."""
    return row.span(0).opens_line and (tag.name in KNOWN_TAGS or '"' in row.text(0))


def _opens_a_table(row: Stretch, numbers: str = "0?1") -> bool:
    """Whether a game's moves open with a bare number that does not join a lone digit."""
    first, *rest = row.tokens[:2]
    is_joined = rest and tokens.is_lone_part(first) and row.joins(first, 1)
    return not is_joined and bool(re.fullmatch(numbers, row.text(0)))


def numbered_on(body: Movetext) -> Movetext:
    """A table that does not start at 1 is known by its first two rows, which count on."""
    top = [row for row in body.rows if Move in map(type, row.tokens[1:])][:2]
    heads = [int(row.text(0)) for row in top if _opens_a_table(row, "[1-9][0-9]?")]
    if len(heads) < 2 or heads[0] + 1 != heads[1]:
        return body
    table = Movetext()
    for row in body.rows:
        _take_bare_number(row)
        table.add(row)
    return table


def _is_numbered(row: Stretch, next_move: int) -> bool:
    """Whether a line on its own opens with the bare number of its move, or of its pair."""
    if len(row.tokens) < 2 or row.text(0) not in (str(next_move), str((next_move + 1) // 2)):
        return False
    is_cell = not row.pieces[1].startswith(" ")
    return is_cell or type(row.tokens[0]) is not Move or (next_move == 1 and _opens_a_table(row))


def _take_bare_number(row: Stretch) -> None:
    head = next((index for index, token in enumerate(row.tokens) if type(token) is not Note), None)
    if head is not None and re.fullmatch("[0-9]{1,3}", row.text(head)):
        row.tokens[head] = Number(int(row.text(head)))


def _reads_as_title(row: Stretch) -> bool:
    has_words = any(tokens.may_be_prose(t) or type(t) in (BrokenTag, TurnClaim) for t in row.tokens)
    if row.follows_tag or not has_words:
        return False
    words = [index for index, token in enumerate(row.tokens) if type(token) is not Note]
    if isinstance(row.tokens[words[0]], Number | BrokenTag) or _holds_a_whole_move(row, words):
        return False
    # Names with no move after them are a table's header, or a heading such as `Ada - Bo`.
    names_alone = all(type(row.tokens[i]) is TurnClaim and row.pieces[i][-1] != ":" for i in words)
    return names_alone or any(_is_ordinary(row, index) for index in words)


def title_of(row: Stretch) -> str:
    return with_controls_restored(row.line.own(row.start, row.end).strip().strip(",;|\t "))


def _holds_a_whole_move(row: Stretch, words: list[int]) -> bool:
    run = 0
    for index in words:
        word = Nonsense() if tokens.may_be_prose(row.tokens[index]) else row.tokens[index]
        # Four points are a move from the ball, but four digits are likely a year.
        if type(word) is Move and len(word.steps) in (3, 3 + (word.form == "points")):
            return True
        joined = run and row.joins(row.tokens[index - 1], index)
        run = run + 1 if joined else int(tokens.is_lone_part(word))
        if run == 3:
            return True
    return False


def _is_ordinary(row: Stretch, index: int) -> bool:
    word = row.tokens[index]
    if not (tokens.may_be_prose(word) or isinstance(word, BrokenTag)):
        return False
    return word == Nonsense(is_date=True) or not may_spell_a_move(row.text(index))
