"""Lines to games as they were written: their tags, titles, moves and ends. Nothing is judged."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.lines import Line, lines_of, too_large
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.records import bare_numbers
from xrsoccer_paper.records.comments import has_second_opener
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.scanner import Scanner
from xrsoccer_paper.records.spans import Movetext, Segment, Span
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS, Tag
from xrsoccer_paper.records.titles import reads_as_title
from xrsoccer_paper.records.tokens import BrokenTag, MoveOrScore, Nonsense, Note, Number

GAME_MEGABYTES = 2
_MOST_LINES = 100_000
_NAME_TAGS = ("Home", "Away")
_SIGNS_OF_A_GAME = {Move, MoveOrScore, Nonsense, BrokenTag}


class Budget:
    """How much text one game may have. It is held whole, so there must be a limit."""

    def __init__(self) -> None:
        self.is_spent = False
        self._characters = GAME_MEGABYTES * MEGABYTE
        self._lines = _MOST_LINES

    def spend(self, line: Line, characters: int, lines: int = 1) -> None:
        """Count some text, and raise a fault at `line` if it is too much."""
        self._characters -= characters
        self._lines -= lines
        if self._characters < 0 or self._lines < 0:
            self.is_spent = True
            limit = f"{GAME_MEGABYTES} MB" if self._characters < 0 else f"{_MOST_LINES:,} lines"
            raise too_large("game's text", Place(line.number), limit)


class WrittenGame:
    def __init__(self, number: int = 1, follows_moves: bool = False) -> None:
        self.number = number  # In its file, from 1.
        self.follows_moves = follows_moves  # The game above it has moves.
        self.titles: list[Segment] = []
        self.tags: dict[str, Tag] = {}  # By name in lower case.
        self.body = Movetext()
        self.is_table = False  # Each line opens with a bare number.
        self.stray_above: Span | None = None  # The game before, if it is one bare move.
        self.budget = Budget()
        self.guessed_line: Line | None = None  # The first that was not UTF-8.

    @property
    def has_moves(self) -> bool:
        return Move in self.body.kinds

    @property
    def names_a_player(self) -> bool:
        return any(map(self.tag, _NAME_TAGS))

    def tag(self, name: str) -> Tag | None:
        return self.tags.get(name.lower())


def split_games(lines: Iterable[Line]) -> Iterator[WrittenGame]:
    """The games of a file, one at a time. There is at least one, if only to hold a fault."""
    return _Reader(iter(lines)).games()


def read_line(line: Line, later: Iterable[Line], record: Record) -> tuple[list[Tag], Movetext]:
    """The tags and moves of a line that adds to `record`. Its comment may run on in `later`."""
    scanner = Scanner(iter(later))
    scanner.name_players(record.tags)
    tags: list[Tag] = []
    body = Movetext()
    for item in scanner.scan(line, under_way=bool(record.game.moves)):
        if isinstance(item, Tag):
            tags.append(item)
            scanner.name_players(record.tags | {tag.name: tag.value for tag in tags[-2:]})
            continue
        is_first = not (tags or body.tokens)
        if is_first and bare_numbers.opens_with_move_number(item, record.position.next_move):
            bare_numbers.read_first_as_number(item)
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
    lines = lines_of(text)
    scanner = Scanner(lines)
    scanner.name_players(record.tags)
    body = Movetext()
    for line in lines:
        for item in scanner.scan(line, under_way=True):
            if isinstance(item, Tag):
                raise item.span.fault("bad-tag", "A tag cannot stand among these moves.")
            body.add(item)
    body.decide_moves_or_scores()
    return body


class _Held(NamedTuple):
    """A title or a comment, until it is known whether it heads the next game."""

    segment: Segment
    is_title: bool


class _Reader:
    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._scanner = Scanner(self._comment_lines())
        self._game = WrittenGame()
        self._held: list[_Held] = []

    def games(self) -> Iterator[WrittenGame]:
        try:
            for line in self._lines:
                self._game.budget.spend(line, len(line.text))
                for item in self._scanner.scan(line, self._game.has_moves):
                    if type(item) is Segment:
                        if item.tokens and type(item.tokens[0]) is BrokenTag:
                            yield from self._end_game_at_broken_tag(item.tokens[0], item)
                        self._add_segment(item)
                    elif type(item) is Tag and self._names_another_author(item):
                        first = self._game.tags["author"]
                        self._add_tag(first._replace(value=f"{first.value}, {item.value}"))
                    elif type(item) is Tag:
                        yield from self._end_game_at(item.name)
                        self._add_tag(item)
        except Fault as fault:
            if self._game.budget.is_spent:  # Whatever this is, it is no game to report on.
                self._game = WrittenGame(self._game.number)
                self._held.clear()
            self._release_held()
            self._add_fault(fault)
        else:
            self._release_held()
            if not (self._game.tags or self._game.body.kinds & _SIGNS_OF_A_GAME):
                self._game.body = Movetext()
                advice = Message("record.holds_moves")
                self._add_fault(Fault("no-game", Message("record.no_game"), advice))
        yield self._game

    def _comment_lines(self) -> Iterator[Line]:
        """The further lines of a comment, which count by their size alone."""
        for line in self._lines:
            self._game.budget.spend(line, len(line.text) + 1, lines=0)
            yield line

    def _names_another_author(self, tag: Tag) -> bool:
        """Lines such as `Author: Kim` may stand several to a game, as titles may."""
        first = self._game.tag("Author")
        if not first or tag.name != "Author" or self._game.has_moves:
            return False
        return first.is_plain or tag.is_plain

    def _end_game_at(self, tag_name: str) -> Iterator[WrittenGame]:
        """Yield the game and start another, if this tag is a repeat or stands under moves."""
        game = self._game
        if game.tag(tag_name) or (game.has_moves and tag_name not in CLOSING_TAGS):
            yield game
            self._game = WrittenGame(game.number + 1, follows_moves=game.has_moves)
            self._scanner.name_players({})
            if game.has_moves and len(game.body.tokens) == 1 and not game.names_a_player:
                self._game.stray_above = game.body.span(0)

    def _end_game_at_broken_tag(self, tag: BrokenTag, segment: Segment) -> Iterator[WrittenGame]:
        """A broken tag still starts its game, so that the game above it is not blamed."""
        if segment.span(0).opens_line and (tag.name in KNOWN_TAGS or '"' in segment.text(0)):
            yield from self._end_game_at(tag.name)

    def _add_tag(self, tag: Tag) -> None:
        game = self._game
        self._release_held()
        self._note_encoding(tag.span.line)
        game.tags[tag.name.lower()] = tag
        if tag.name in _NAME_TAGS:
            given = filter(None, map(game.tag, _NAME_TAGS))
            self._scanner.name_players({each.name: each.value for each in given})

    def _add_segment(self, segment: Segment) -> None:
        if not segment.tokens:
            return
        game = self._game
        if segment.start == 0:
            if not game.has_moves and bare_numbers.opens_a_table(segment):
                game.is_table = True
            if game.is_table:
                bare_numbers.read_first_as_number(segment)
        if type(segment.tokens[0]) is not Number:
            is_title = reads_as_title(segment) and not self._goes_on_in_words(segment)
            if is_title or self._may_head_a_game(segment):
                self._held.append(_Held(segment, is_title))
                return
        if self._held or segment.line.guessed:
            self._release_held()
            self._note_encoding(segment.line)
        game.body.add(segment)

    def _add_fault(self, fault: Fault) -> None:
        """End the game with a fault, which is raised when the moves before it have been played."""
        self._game.body.tokens.append(fault)
        self._game.body.kinds.add(Fault)

    def _goes_on_in_words(self, segment: Segment) -> bool:
        """Whether it is such as `up up left`, right under other moves."""
        if not self._game.has_moves:
            return False
        body = self._game.body
        is_next_line = body.line(len(body.tokens) - 1).number + 1 == segment.line.number
        return is_next_line and all(type(token) in (Move, Note) for token in segment.tokens)

    def _may_head_a_game(self, segment: Segment) -> bool:
        """Whether it is a `#` line, or only comments under such a line or under a title."""
        first = segment.tokens[0]
        if type(first) is not Note:
            return False
        if self._held:
            return all(type(token) is Note for token in segment.tokens)
        return first.opener == "#" and segment.span(0).opens_line

    def _release_held(self) -> None:
        """Give what was held to the present game."""
        for segment, is_title in self._held:
            self._note_encoding(segment.line)
            if is_title and not self._game.has_moves:
                self._game.titles.append(segment)
            else:
                self._game.body.add(segment)
        self._held.clear()

    def _note_encoding(self, line: Line) -> None:
        if line.guessed and not self._game.guessed_line:
            self._game.guessed_line = line
