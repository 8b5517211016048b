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
from xrsoccer_paper.records.claims import Numbering
from xrsoccer_paper.records.comments import has_second_opener, is_variation
from xrsoccer_paper.records.grammar import meaning_of
from xrsoccer_paper.records.reader import WrittenGame, title_of
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.spans import Movetext, Stretch
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS, SETUP_TAGS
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
_NAME_WITHOUT_SIGN = r'(?i)"?(home|away)"?[,;\t][\s"]*+(?!home|away)[^,;\t]++'
_DIRECTION = "|".join(["(?:north|south|up|down)?(?:east|west|left|right)?", *COMPASS]).lower()


def warnings_about(
    written: WrittenGame, record: Record, numbering: Numbering
) -> list[InputWarning]:
    return [
        *([written.guessed_line.encoding_warning()] if written.guessed_line else []),
        *_about_titles(written, record.game),
        *_about_tags(written, record.game),
        *_about_the_start(written),
        *_about_comments(written.body, record.game),
        *_about_short_pairs(written.body, record.game, numbering),
    ]


def _about_titles(written: WrittenGame, game: Game) -> Iterator[InputWarning]:
    for title in written.titles:
        text, line = title_of(title), title.line.number
        names_no_turn = game.start.turn == "home" and TurnClaim not in written.body.kinds
        head = re.match(r"\W*+([^\W\d][^\d:=]{2,20}?)\s*+[:=\d]", plain(text))
        if rule := _rule_in(text, game) or (head and _rule_called(head[1])):
            advice: Text = _how_to_set(rule)
        elif named := re.fullmatch(_NAME_WITHOUT_SIGN, text):
            advice = f'To name the player, write "{named[1].title()}:", with a colon.'
        elif names_no_turn and _puts_away_first(title):
            how = "but moves are read from left to right, Home's first. Swap the columns"
            yield InputWarning(f"The header {quoted(text)} puts Away first, {how}.", line)
            continue
        elif written.tag("DrawnLines") and (head := re.match(r"(?i)(ball|turn)\b", text)):
            advice = f'Write the tag in brackets: [{head[1].title()} "…"].'
        elif _may_be_a_move(text):
            advice = Message("record.if_a_move")
        else:
            continue
        yield InputWarning(Joined(Message("record.as_title", text=quoted(text)), advice), line)


def _about_tags(written: WrittenGame, game: Game) -> Iterator[InputWarning]:
    for tag in written.tags.values():
        (name, value, _, is_plain), line = tag, tag.span.line.number
        if name in _EXAMPLES or name.lower() in SETUP_TAGS:
            if name not in _EXAMPLES and not written.tag("DrawnLines"):
                advice = 'To start from a position, add [DrawnLines "g10:012"] or [DrawnLines ""].'
                yield InputWarning(f"The tag {quoted(name)} has no effect. {advice}", line)
            continue
        is_known = name in KNOWN_TAGS
        if not is_known and (rule := _rule_called(name) or _rule_in(f"{name} {value}", game)):
            yield InputWarning(f"The tag {quoted(name)} has no effect. {_how_to_set(rule)}", line)
        elif is_known and (rule := _rule_in(value, game)):
            yield InputWarning(f"{name} was read as {quoted(value)}. {_how_to_set(rule)}", line)
        elif is_plain and _may_be_a_move(value):
            advice = "Put moves on a line of their own."
            yield InputWarning(f"{name} was read as {quoted(value)}. {advice}", line)


def _about_the_start(written: WrittenGame) -> Iterator[InputWarning]:
    """A stray tag can cut a game in two, and a stray bracket can hide its moves."""
    tags, body = list(written.tags.values()), written.body
    opening = [tag for tag in tags if tag.name not in CLOSING_TAGS] or tags
    if written.follows_moves and len(opening) == 1 and opening[0].is_plain:
        span = opening[0].span
        message = f"{quoted(span.text)} starts a new game. If it is a remark, put it in braces."
        yield InputWarning(message, span.line.number)
    elif (stray := written.stray_above) and written.has_moves:
        message = f"{quoted(stray.text)} was read as a game of its own, of one move."
        yield InputWarning(f"{message} If it is none, put it in braces.", stray.line.number)
    is_forfeit = (written.tag("Home") or written.tag("Away")) and written.tag("Resigned")
    if not tags or body.kinds - {Note, Number} or written.tag("DrawnLines") or is_forfeit:
        return
    if hiding := [index for index, note in body.notes() if _may_be_a_move(note.text)]:
        message = "This game has no moves, but this comment seems to hold some."
        yield InputWarning(message, body.line(hiding[0]).number)
    elif written.number > 1:
        advice = "A game's tags go above its moves, once each."
        line = tags[0].span.line.number
        yield InputWarning(f"This tag starts a game with no moves. {advice}", line)


def _about_comments(body: Movetext, game: Game) -> Iterator[InputWarning]:
    for index, note in body.notes():
        if has_second_opener(note):
            message = f"This comment takes in {quoted(note.text)}. Was it left open?"
        elif is_variation(note):
            continue
        elif _holds_only_moves(note.text):
            number = "Number a move as 12. and not as #12."
            advice = number if note.opener == "#" else "To play them, take the brackets away."
            message = f"The comment {quoted(note.text)} holds moves, which are not played. {advice}"
        elif not game.position.winner and _RESIGNS.search(note.text):
            message = f"{quoted(note.text)} is only a comment. {_how_to_set('Resigned')}"
        else:
            continue
        yield InputWarning(message, body.line(index).number)


def _holds_only_moves(text: str) -> bool:
    steps = 0
    for word in _WORD_OF_A_COMMENT.finditer(plain(text)):
        token = meaning_of(word[0])
        if isinstance(token, Nonsense) and not _NUMBER_OR_DASH.fullmatch(word[0]):
            return False
        steps += len(token.steps) if isinstance(token, Move) and not _is_a_year(token) else 0
    return steps >= PARTS_OF_A_MOVE


def _is_a_year(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) > PARTS_OF_A_MOVE


def _puts_away_first(title: Stretch) -> bool:
    """A table's header, as opposed to a heading such as `Bo - Ada`."""
    sides = [token.side for token in title.tokens if isinstance(token, TurnClaim)]
    cells = re.split("[,;|\t]", title.line.plain.lower())
    sides = sides or [s for cell in cells for s in SIDES if re.search(rf"\b{s}\b", cell)]
    return len(cells) > 1 and sides[:2] == ["away", "home"]


def _about_short_pairs(body: Movetext, game: Game, numbering: Numbering) -> Iterator[InputWarning]:
    whole = (first for first in numbering.rows if first > 1 or game.start.turn == "home")
    for first, following in () if numbering.by_move else pairwise(whole):
        number = body.tokens[index := numbering.rows[first]]
        if following - first == 1 and not game.moves[first - 1].goal and type(number) is Number:
            message = f"Pair {number.value} has one move and no goal. Was a move left out?"
            yield InputWarning(message, body.line(index).number)


def _how_to_set(rule: str) -> str:
    effect = "end the game" if rule in CLOSING_TAGS else "set a house rule"
    effect = "start from a position" if rule == "DrawnLines" else effect
    return f'To {effect}, write a tag such as [{rule} "{_EXAMPLES[rule]}"].'


def _rule_called(name: str) -> str | None:
    """The tag that `name` nearly is."""
    return nearest(re.sub(r"[\W_]", "", name), _EXAMPLES, 0.78)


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
    pieces = re.findall(r"[^\W_]+", text)
    if re.search(r"\b[0-7]{3}\b|\b[0-7](?:[ -][0-7]){2}\b", text):
        return True
    # One slip of a finger, as in 2x4, O1Z or gll-hl2-il2.
    if re.fullmatch(r"(?=.*\d)(?:[0-7]..|[oil][0-7].|\w{1,3}-\w{1,3}-\w{1,3})", text):
        return not re.fullmatch(r"[\d-]+|\d(?:st|nd|rd|th)", text)
    if sum(point in POINT_NAMED for point in re.findall(r"(?<![a-z])[a-m]\d+", text)) > 1:
        return True
    others = [piece for piece in pieces if not re.fullmatch(_DIRECTION, piece)]
    directions = len(pieces) - len(others)
    return directions > 2 or (directions == 2 and all(len(piece) < 3 for piece in others))
