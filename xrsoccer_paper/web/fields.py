"""Reads the menus of a form. The pages offer no other values, so any other is a bad request."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from flask import abort, request

from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.paper import local_paper, paper_setting
from xrsoccer_paper.game.rules import HOUSE_RULES

Choice = TypeVar("Choice")
PAPER_NAMES = ("a4", "letter", "a5", "a3")
_ENCODINGS = ("", "cp1250", "cp1251", "cp1252", "mac-roman", "utf-16")
_LONGEST_TYPED_MOVE = 200
_SEPARATORS = re.compile(r"[\s,-]")  # The board draws a move whatever stands between its digits.
_ONE_MOVE = re.compile("[0-7]{1,3}")


def chosen(name: str, choices: Sequence[Choice], default: Choice | None = None) -> Choice:
    """The choice that a field names. A missing field names the default, or else the first."""
    if default is None:
        default = choices[0]
    given = request.values.get(name, str(default))
    by_text = {str(choice): choice for choice in choices}
    if given not in by_text:
        abort(400)
    return by_text[given]


def chosen_rules() -> dict[str, Any]:
    return {rule.name: chosen(rule.name, rule.choices, rule.default) for rule in HOUSE_RULES}


def chosen_encoding() -> str | None:
    """The encoding of an uploaded file, or None if it is to be worked out."""
    return chosen("encoding", _ENCODINGS) or None


def chosen_paper() -> str:
    """One of `PAPER_NAMES`, by default the paper of this country."""
    local = paper_setting(local_paper())
    return chosen("paper", PAPER_NAMES, default=local if local in PAPER_NAMES else None)


def typed_move() -> Line:
    """The move that a board's form has sent, as text that may be anything."""
    typed = request.form.get("move", "")[:_LONGEST_TYPED_MOVE]
    digits = _SEPARATORS.sub("", typed)
    return Line(1, digits if _ONE_MOVE.fullmatch(digits) else safe_line(typed))
