"""Warnings: text that reads without a fault, and may still not be what was meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import nearest, plain, quoted
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import SEPARATORS, Move
from xrsoccer_paper.game.pitch import COMPASS, POINT_NAMED
from xrsoccer_paper.game.rules import HOUSE_RULES, PARTS_OF_A_MOVE, SIDES
from xrsoccer_paper.records.commands import prose_of
from xrsoccer_paper.records.comments import has_second_opener, is_variation
from xrsoccer_paper.records.grammar import meaning_of
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import WrittenGame
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Segment
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS, SETUP_TAGS, Tag
from xrsoccer_paper.records.titles import title_of
from xrsoccer_paper.records.tokens import Nonsense, Note, Number, TurnClaim

_EXAMPLES = {
    **{rule.tag: rule.example for rule in HOUSE_RULES},
    "Resigned": "away",
    "Result": "2:1",
    "DrawnLines": "g10:012",
}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_COUNT = rf"(\d{{1,2}}|{'|'.join(_COUNTS)})"
# How people put some tags into words. Any tag is also known by a name that is near its own.
_PHRASES = {
    "Goals": rf"\b(?:(?:first|play\w{{0,3}}|game|match|up) to|best of|goals?(?: to win)?)"
    rf"\W{{1,5}}{_COUNT}\b|\b{_COUNT}[ -]goals?\b|(?:first|golden) goal|sudden death",
    "ThirdPartCarry": r"(?:third|3rd)\W?part|carr?y\W{1,5}(?:mover|next)\b",
    "AfterCarry": r"after\W?(?:an? )?carr?y|carr?y\W{1,5}(?:pass|continue)|continue after",
    "Resigned": r"resign|\b(?:gives?|gave) up\b|forfeit|walkover|\bwinner\W{1,3}\w",
}
_RESIGNS = re.compile(r"(?i)\b(?:resign(?:s|ed|ation)|g[ai]ves? up|forfeit)")
_WORD_OF_A_COMMENT = re.compile(f"[^{SEPARATORS}#]+")
_NUMBER_OR_DASH = re.compile("[0-9]{1,3}|-")
_NAME_WITHOUT_SIGN = r'(?i)"?(?P<side>home|away)"?[,;\t][\s"]*+(?!home|away)[^,;\t]++'
_NAME_BEFORE_VALUE = r"\W*+(?P<name>[^\W\d][^\d:=]{2,20}?)\s*+[:=\d]"
_BALL_OR_TURN = r"(?i)(?P<name>ball|turn)\b"
_LEAST_LIKENESS = 0.78  # Of a misspelt tag to its true name.

_MOVE_IN_DIGITS = r"\b[0-7]{3}\b|\b[0-7](?:[ -][0-7]){2}\b"
# One slip of a finger, as in 2x4, O1Z or gll-hl2-il2.
_MISTYPED_MOVE = r"(?=.*\d)(?:[0-7]..|[oil][0-7].|\w{1,3}-\w{1,3}-\w{1,3})"
_NUMBER_OR_ORDINAL = r"[\d-]+|\d(?:st|nd|rd|th)"
_POINT = r"(?<![a-z])[a-m]\d+"
_DIRECTION = "|".join(["(?:north|south|up|down)?(?:east|west|left|right)?", *COMPASS]).lower()


def warnings_about(
    written: WrittenGame, record: Record, numbering: Numbering
) -> Iterator[InputWarning]:
    game = record.game
    if written.guessed_line:
        yield written.guessed_line.encoding_warning()
    for title in written.titles:
        if message := _about_title(title, written, game):
            yield InputWarning(message, title.line.number)
    for tag in written.tags.values():
        if message := _about_tag(tag, written, game):
            yield InputWarning(message, tag.span.line.number)
    yield from _about_a_game_cut_in_two(written)
    yield from _about_missing_moves(written)
    for index, note in written.body.notes():
        if message := _about_comment(note, game):
            yield InputWarning(message, written.body.line(index).number)
    yield from _about_short_pairs(written.body, game, numbering)


def _about_title(title: Segment, written: WrittenGame, game: Game) -> Text | None:
    """A warning if the title seems to be meant as a tag, a table's header or a move."""
    text = title_of(title)
    goes_by_order = game.start.turn == "home" and TurnClaim not in written.body.kinds
    advice: Text
    if rule := _rule_in(text, game) or _rule_heading(text):
        advice = _how_to_set(rule)
    elif found := re.fullmatch(_NAME_WITHOUT_SIGN, text):
        advice = f'To name the player, write "{found["side"].title()}:", with a colon.'
    elif goes_by_order and _puts_away_first(title):
        how = "but moves are read from left to right, Home's first. Swap the columns"
        return f"The header {quoted(text)} puts Away first, {how}."
    elif written.tag("DrawnLines") and (found := re.match(_BALL_OR_TURN, text)):
        advice = f'Write the tag in brackets: [{found["name"].title()} "…"].'
    elif _may_be_a_move(text):
        advice = Message("record.if_a_move")
    else:
        return None
    return Joined(Message("record.as_title", text=quoted(text)), advice)


def _about_tag(tag: Tag, written: WrittenGame, game: Game) -> Text | None:
    """A warning if the tag has no effect, or if its value seems to hold a rule or a move."""
    if tag.name in _EXAMPLES:
        return None
    if tag.name.lower() in SETUP_TAGS:
        if written.tag("DrawnLines"):
            return None
        advice = 'To start from a position, add [DrawnLines "g10:012"] or [DrawnLines ""].'
        return f"The tag {quoted(tag.name)} has no effect. {advice}"
    if tag.name not in KNOWN_TAGS:
        if rule := _rule_called(tag.name) or _rule_in(f"{tag.name} {tag.value}", game):
            return f"The tag {quoted(tag.name)} has no effect. {_how_to_set(rule)}"
    elif rule := _rule_in(tag.value, game):
        return f"{tag.name} was read as {quoted(tag.value)}. {_how_to_set(rule)}"
    if tag.is_plain and _may_be_a_move(tag.value):
        return f"{tag.name} was read as {quoted(tag.value)}. Put moves on a line of their own."
    return None


def _about_a_game_cut_in_two(written: WrittenGame) -> Iterator[InputWarning]:
    """A remark such as `Round: 2` starts a new game, and one such as `101` is a game."""
    tags = list(written.tags.values())
    opening = [tag for tag in tags if tag.name not in CLOSING_TAGS] or tags
    if written.follows_moves and len(opening) == 1 and opening[0].is_plain:
        span = opening[0].span
        message = f"{quoted(span.text)} starts a new game. If it is a remark, put it in braces."
        yield InputWarning(message, span.line.number)
    elif written.stray_above and written.has_moves:
        span = written.stray_above
        message = f"{quoted(span.text)} was read as a game of its own, of one move."
        yield InputWarning(f"{message} If it is none, put it in braces.", span.line.number)


def _about_missing_moves(written: WrittenGame) -> Iterator[InputWarning]:
    """A stray bracket can hide a game's moves, and a stray tag can start a game with none."""
    body = written.body
    has_only_tags = written.tags and body.kinds <= {Note, Number}
    if not has_only_tags or written.tag("DrawnLines"):
        return
    if written.names_a_player and written.tag("Resigned"):  # A forfeit.
        return
    if hiding := [index for index, note in body.notes() if _may_be_a_move(prose_of(note.text))]:
        message = "This game has no moves, but this comment seems to hold some."
        yield InputWarning(message, body.line(hiding[0]).number)
    elif written.number > 1:
        first_tag = next(iter(written.tags.values()))
        advice = "A game's tags go above its moves, once each."
        message = f"This tag starts a game with no moves. {advice}"
        yield InputWarning(message, first_tag.span.line.number)


def _about_comment(note: Note, game: Game) -> Text | None:
    """A warning if the comment seems to be left open, or to be meant as moves or a resignation."""
    if has_second_opener(note):
        return f"This comment takes in {quoted(note.text)}. Was it left open?"
    if is_variation(note):
        return None
    if _holds_only_moves(note.text):
        if note.opener == "#":
            advice = "Number a move as 12. and not as #12."
        else:
            advice = "To play them, take the brackets away."
        return f"The comment {quoted(note.text)} holds moves, which are not played. {advice}"
    if not game.position.winner and _RESIGNS.search(prose := prose_of(note.text)):
        return f"{quoted(prose)} is only a comment. {_how_to_set('Resigned')}"
    return None


def _holds_only_moves(text: str) -> bool:
    steps = 0
    for word in _WORD_OF_A_COMMENT.finditer(plain(text)):
        token = meaning_of(word[0])
        if isinstance(token, Nonsense) and not _NUMBER_OR_DASH.fullmatch(word[0]):
            return False
        if isinstance(token, Move) and not _is_a_year(token):
            steps += len(token.steps)
    return steps >= PARTS_OF_A_MOVE


def _is_a_year(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) > PARTS_OF_A_MOVE


def _puts_away_first(title: Segment) -> bool:
    """Whether it is a table's header, and no heading such as `Bo - Ada`, with Away first."""
    cells = re.split("[,;|\t]", title.line.plain.lower())
    sides = [token.side for token in title.tokens if isinstance(token, TurnClaim)]
    if not sides:
        sides = [side for cell in cells for side in SIDES if re.search(rf"\b{side}\b", cell)]
    return len(cells) > 1 and sides[:2] == ["away", "home"]


def _about_short_pairs(body: Movetext, game: Game, numbering: Numbering) -> Iterator[InputWarning]:
    """Where moves are numbered in pairs, only a goal ends a pair after one move."""
    if numbering.by_move:
        return
    firsts = list(numbering.numbered)
    if game.start.turn == "away" and 1 in firsts:
        firsts.remove(1)  # Home has no move in that pair.
    for first, following in pairwise(firsts):
        index = numbering.numbered[first]
        number = body.tokens[index]
        if following == first + 1 and not game.moves[first - 1].goal and type(number) is Number:
            message = f"Pair {number.value} has one move and no goal. Was a move left out?"
            yield InputWarning(message, body.line(index).number)


def _how_to_set(rule: str) -> str:
    if rule in CLOSING_TAGS:
        effect = "end the game"
    elif rule == "DrawnLines":
        effect = "start from a position"
    else:
        effect = "set a house rule"
    return f'To {effect}, write a tag such as [{rule} "{_EXAMPLES[rule]}"].'


def _rule_heading(text: str) -> str | None:
    """The tag that `text` nearly starts with, as `Gaols: 3` does."""
    found = re.match(_NAME_BEFORE_VALUE, plain(text))
    return _rule_called(found["name"]) if found else None


def _rule_called(name: str) -> str | None:
    """The tag that `name` nearly is."""
    return nearest(re.sub(r"[\W_]", "", name), _EXAMPLES, _LEAST_LIKENESS)


def _rule_in(text: str, game: Game) -> str | None:
    """The tag that `text` seems to stand for, unless the game agrees with it already."""
    text = plain(text).lower()
    goals = game.start.rules.goals
    for rule, phrase in _PHRASES.items():
        if found := re.search(phrase, text):
            agrees = {str(goals), _COUNTS[goals - 1]} & set(found.groups())
            if not (agrees or (rule == "Resigned" and game.resigned)):
                return rule
    return None


def _may_be_a_move(text: str) -> bool:
    text = plain(text).lower().strip()
    if re.search(_MOVE_IN_DIGITS, text):
        return True
    if re.fullmatch(_MISTYPED_MOVE, text):
        return not re.fullmatch(_NUMBER_OR_ORDINAL, text)
    points = [name for name in re.findall(_POINT, text) if name in POINT_NAMED]
    if len(points) > 1:
        return True
    words = re.findall(r"[^\W_]+", text)
    others = [word for word in words if not re.fullmatch(_DIRECTION, word)]
    directions = len(words) - len(others)
    if directions == 2:  # The third may be misspelt.
        return all(len(word) <= 2 for word in others)
    return directions > 2
