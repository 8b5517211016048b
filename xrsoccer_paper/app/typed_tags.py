"""Tags that are typed during a game. Before its first move they may change how it starts."""

from dataclasses import replace
from typing import Any

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records import tags
from xrsoccer_paper.records.tags import Tag


class TypedTags:
    def __init__(self, session: Session) -> None:
        self._session = session
        # All the tags, held back from the record while their set-up lacks its ball or its turn.
        self._waiting: dict[str, str] = {}

    def set(self, tag: Tag) -> None:
        """Put the tag into the record, or raise a fault and change nothing."""
        record = self._session.record
        _check(tag)
        rules = _rules_with(tag, record.position.rules)
        values = _values_with(tag, self._waiting or record.tags)
        start = _start_given_by(values, rules, tag)
        if start != record.game.start:
            if record.game.moves or record.game.resigned:
                is_rule = tag.name in tags.RULE_TAGS
                key = "prompt.rule_is_fixed" if is_rule else "prompt.start_is_fixed"
                raise tag.span.fault("bad-tag", Message(key))
            if start is None:
                self._waiting = values
                return
            self._session.history.give_up_undone()
            record.game = Game(start)
        record.tags = values
        self._waiting = {}

    def check_ready_for_a_move(self) -> None:
        """Raise a fault that says what a waiting set-up lacks."""
        if self._waiting:
            tags.proof_of(self._waiting, self._session.position.rules, {}).position(tags.BY_TAGS)


def _check(tag: Tag) -> None:
    if tag.name == "Resigned":
        raise tag.span.fault("bad-tag", Message("prompt.resign_is_a_word"))
    if tag.name == "Result":
        tags.result_value(tag)


def _rules_with(tag: Tag, rules: Rules) -> Rules:
    if tag.name not in tags.RULE_TAGS:
        return rules
    setting: dict[str, Any] = {tags.RULE_TAGS[tag.name].name: tags.rule_value(tag)}
    return replace(rules, **setting)


def _values_with(tag: Tag, values: dict[str, str]) -> dict[str, str]:
    """A tag that is there already keeps its spelling and its place."""
    name = next((name for name in values if name.lower() == tag.name.lower()), tag.name)
    return values | {name: tag.value}


def _start_given_by(values: dict[str, str], rules: Rules, typed: Tag) -> Position | None:
    """None if the lines do not show the ball or the turn. A fault points at `typed`."""
    if "DrawnLines" not in values:
        return Position(rules)
    proof = tags.proof_of(values, rules, {typed.name.lower(): typed.span})
    return None if proof.unknown else proof.position(tags.BY_TAGS)
