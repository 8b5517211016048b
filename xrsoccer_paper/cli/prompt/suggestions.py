"""Fitting a fault's advice to the prompt, where a line may also be a word such as `undo`."""

import re

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import nearest, quoted
from xrsoccer_paper.cli.prompt.words import COMMANDS, what_to_type
from xrsoccer_paper.game.notation import WAY_WORD
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.records.grammar import may_spell_a_move
from xrsoccer_paper.records.spans import Span

_RESIGN_BY_TAG = ("claim.resigned", "notation.resigned")  # Advice for a record, not the prompt.
_LEAST_LIKENESS = 0.6  # Of a mistyped word to a known one.
_END_OF_THE_MOVES = re.compile(r"[{(#@]")  # A comment, a variation or a claim.
_WORD = re.compile(r"[^\W_]+\b(?![.):]\s)")  # But not a label, such as `1.` or `Ada:`.


def fit_to_the_prompt(fault: Fault, line: Line, position: Position) -> None:
    fault.suggestions = [_for_the_prompt(advice) for advice in fault.suggestions]
    if word := _unknown_first_word(fault, line):
        if stray := _stray_word(line):
            fault.cause = Message("notation.not_a_direction", text=quoted(stray.text.lower()))
            fault.place = stray.place
            fault.suggestions = [Message("notation.directions")]
        elif guess := nearest(word, COMMANDS, _LEAST_LIKENESS):
            fault.suggestions = [Message("prompt.did_you_mean", word=guess)]
        else:
            fault.suggestions = [what_to_type(position)]
    elif fault.code == "bad-token" and position.winner:
        fault.suggestions = [what_to_type(position)]
    elif fault.code == "game-over":
        fault.suggestions = [Message("prompt.after_the_game")]


def _for_the_prompt(advice: Text) -> Text:
    if isinstance(advice, Message) and advice.key in _RESIGN_BY_TAG:
        return Message("prompt.who_resigned")
    return advice


def _unknown_first_word(fault: Fault, line: Line) -> str | None:
    """The line's first word, if the fault is about it and it is no attempt at a move."""
    words = line.plain.split()
    if fault.code != "bad-token" or not fault.place or not words:
        return None
    first = words[0]
    is_about_first = fault.place.column <= line.plain.find(first) + 1
    if is_about_first and first.isalpha() and not may_spell_a_move(first):
        return first
    return None


def _stray_word(line: Line) -> Span | None:
    """The word that spoils what seems meant as a move in words."""
    moves, *_ = _END_OF_THE_MOVES.split(line.plain.lower())
    words = list(_WORD.finditer(moves))
    strays = [word for word in words if not re.fullmatch(WAY_WORD, word.group())]
    if not strays:
        return None
    has_a_direction = len(strays) < len(words)
    if has_a_direction or strays[0].group().startswith(("forward", "backward")):
        return Span(line, *strays[0].span())
    return None
