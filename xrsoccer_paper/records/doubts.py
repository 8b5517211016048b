"""Warnings: text that reads without a fault, and may still not be what was meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from xrsoccer_paper.base.faults import Doubt
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.words import nearest, quoted
from xrsoccer_paper.game.pitch import COMPASS, POINT_NAMED
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.records.comments import has_second_opener
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import Record
from xrsoccer_paper.records.tags import CLOSING_TAGS, KNOWN_TAGS, RULE_TAGS

_EXAMPLES = {
    "Goals": "3",
    "AfterCarry": "continue",
    "ThirdPartCarry": "next",
    "Resigned": "away",
    "Result": "2:1",
}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_COUNT = rf"(\d{{1,2}}|{'|'.join(_COUNTS)})"
_PHRASES = {
    "Goals": rf"\b(?:(?:first|play\w{{0,3}}|game|match|up) to|best of|goals?(?: to win)?)"
    rf"\W{{1,5}}{_COUNT}\b|\b{_COUNT}[ -]goals?\b|(?:first|golden) goal|sudden death",
    "ThirdPartCarry": r"(?:third|3rd)\W?part|carr?y\W{1,5}(?:mover|next)\b",
    "AfterCarry": r"after\W?(?:an? )?carr?y|carr?y\W{1,5}(?:pass|continue)|continue after",
    "Resigned": r"resign|\b(?:gives?|gave) up\b|forfeit|walkover|\bwinner\W{1,3}\w",
}
_NAME_WITHOUT_SIGN = r'(?i)"?(home|away)"?[,;\t][\s"]*+(?!home|away)[^,;\t]++'
_DIRECTION = "|".join(["(?:north|south|up|down)?(?:east|west|left|right)?", *COMPASS]).lower()


def doubts_about(record: Record, position: Position, numbering: Numbering) -> list[Doubt]:
    doubts = [
        *([record.guessed_line.encoding_doubt()] if record.guessed_line else []),
        *_about_titles(record, position),
        *_about_tags(record, position),
        *_about_the_start(record),
        *_about_comments(record),
        *_about_short_pairs(position, numbering),
    ]
    return sorted(doubts, key=lambda doubt: doubt.line)


def _about_titles(record: Record, position: Position) -> Iterator[Doubt]:
    for title in record.titles:
        text, line = title.value.text, title.line.number
        head = re.match(r"\W*+([^\W\d][^\d:=]{2,20}?)\s*+[:=\d]", plain(text))
        rule = _rule_in(text, position) or (head and _rule_called(head[1]))
        if rule:
            yield Doubt(f"{quoted(text)} was read as a title. {_how_to_set(rule)}", line)
        elif named := re.fullmatch(_NAME_WITHOUT_SIGN, text):
            mend = f'To name the player, write "{named[1].title()}:", with a colon.'
            yield Doubt(f"{quoted(text)} was read as a title. {mend}", line)
        elif _may_be_a_move(text):
            mend = "If it is a move, write it as 012, N-NE-E or g11-h12-i12."
            yield Doubt(f"{quoted(text)} was read as a title. {mend}", line)


def _about_tags(record: Record, position: Position) -> Iterator[Doubt]:
    for tag in record.tags.values():
        (name, value, is_plain), line = tag.value, tag.line.number
        if name in _EXAMPLES:
            continue
        is_known = name in KNOWN_TAGS
        if not is_known and (rule := _rule_called(name) or _rule_in(f"{name} {value}", position)):
            yield Doubt(f"The tag {quoted(name)} has no effect. {_how_to_set(rule)}", line)
        elif is_known and (rule := _rule_in(value, position)):
            yield Doubt(f"{name} was read as {quoted(value)}. {_how_to_set(rule)}", line)
        elif is_plain and _may_be_a_move(value):
            yield Doubt(
                f"{name} was read as {quoted(value)}. Put moves on a line of their own.", line
            )


def _about_the_start(record: Record) -> Iterator[Doubt]:
    """A stray tag can cut a game in two, and a stray bracket can hide its moves."""
    tags = list(record.tags.values())
    opening = [tag for tag in tags if tag.value.name not in CLOSING_TAGS] or tags
    if record.follows_moves and len(opening) == 1 and opening[0].value.plain:
        message = (
            f"{quoted(opening[0].text)} starts a new game. If it is a remark, put it in braces."
        )
        yield Doubt(message, opening[0].line.number)
    if not tags or any(token.kind not in ("comment", "number") for token in record.body):
        return
    comments = (token for token in record.body if token.kind == "comment")
    if hiding := next((token for token in comments if _may_be_a_move(token.value)), None):
        yield Doubt(
            "This game has no moves, but this comment seems to hold some.", hiding.line.number
        )
    elif record.number > 1:
        message = (
            "This tag starts a game with no moves. A game's tags go above its moves, once each."
        )
        yield Doubt(message, tags[0].line.number)


def _about_comments(record: Record) -> Iterator[Doubt]:
    for token in record.body:
        if token.kind != "comment":
            continue
        if has_second_opener(token):
            yield Doubt(
                f"This comment takes in {quoted(token.value)}. Was it left open?", token.line.number
            )
        elif token.text[1:2].isdigit() and re.fullmatch(r"#\d+\W+[0-7]{3}\W*", token.text):
            message = f"{quoted(token.text)} is a comment. Number a move as 12. and not as #12."
            yield Doubt(message, token.line.number)


def _about_short_pairs(position: Position, numbering: Numbering) -> Iterator[Doubt]:
    if numbering.by_move:
        return
    for (number, first), (_, following) in pairwise(numbering.rows):
        if following - first == 1 and not position.history[first - 1].goal:
            message = f"Pair {number.value} has one move and no goal. Was a move left out?"
            yield Doubt(message, number.line.number)


def _how_to_set(rule: str) -> str:
    effect = "end the game" if rule in CLOSING_TAGS else "set a house rule"
    return f'To {effect}, write a tag such as [{rule} "{_EXAMPLES[rule]}"].'


def _rule_called(name: str) -> str | None:
    """The tag that `name` nearly is."""
    return nearest(re.sub(r"[\W_]", "", name), [*RULE_TAGS, *CLOSING_TAGS], 0.78)


def _rule_in(text: str, position: Position) -> str | None:
    """The tag that `text` seems to stand for, unless the game agrees with it already."""
    text = plain(text).lower()
    if not re.search("to|of|goal|death|part|car|after|resign|up|forfeit|over|winner", text):
        return None
    goals = position.rules.goals
    for rule, phrase in _PHRASES.items():
        if found := re.search(phrase, text):
            agrees = {str(goals), _COUNTS[goals - 1]} & set(found.groups())
            if not (agrees or (rule == "Resigned" and position.resigned)):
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
