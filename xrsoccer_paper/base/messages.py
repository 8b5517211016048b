"""What is said, as values: a key and its fields. A language turns them into words, at the edge.

A wording has three kinds of field:

    {name}                  a value
    {count:# move|# moves}  a plural form, in which # is the number
    {@goals}                a setting, which each front end spells in its own way
"""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from gettext import c2py
from typing import Any

from xrsoccer_paper.base.text import nearest

TEMPLATES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "templates")
FIELD = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")


class Message:
    """Code may branch on the `key`. The `values` are for `Language.say` alone."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return english().say(self)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.key)


class English(Message):
    """A sentence that is not translated, but has fields or names a setting. It is its own key."""


class Joined(Message):
    """Several texts as one. Empty ones are left out."""

    def __init__(self, *parts: object, by: str = " ") -> None:
        super().__init__("")
        self.parts = [part for part in parts if part or part == 0]
        self.by = by

    def __repr__(self) -> str:
        return f"Joined(*{self.parts}, by={self.by!r})"

    def __bool__(self) -> bool:
        return bool(self.parts)


# A plain string is the same in every language: a name, a move, or a rare fault in English.
Text = str | Message


@dataclass(frozen=True)
class Language:
    words: Mapping[str, str]  # By keys such as `verdict.legal`. English has those that are missing.
    plural: str = "n != 1"  # Which form a number takes, as gettext writes it.
    spell_setting: Callable[[str], str] = '"{}"'.format
    file: str = ""  # A user's own.

    def with_words(self, words: Mapping[str, str]) -> "Language":
        return replace(self, words={**self.words, **words})

    def say(self, text: object) -> str:
        if not isinstance(text, Message):
            return str(text)
        if isinstance(text, Joined):
            return text.by.join(map(self.say, text.parts))
        source = self if text.key in self.words else english()
        wording = text.key if isinstance(text, English) else source.words[text.key]
        return FIELD.sub(lambda field: self._filled(field, text, source.plural), wording)

    def _filled(self, field: re.Match[str], message: Message, plural: str) -> str:
        name, forms = field.groups()
        if name.startswith("@"):
            return self.spell_setting(name[1:])
        value = message.values[name]
        if forms is None or not isinstance(value, int):
            return self.say(value)
        choices = forms.split("|")
        # The last form stands for any that the wording leaves out.
        form = choices[: plural_rule(plural)(value) + 1][-1]
        separator = self.say(Message("list.thousands")) if value >= 1000 else ""
        return form.replace("#", f"{value:,}".replace(",", separator))


plural_rule = cache(c2py)


def language_path(code: str) -> str:
    return os.path.join(TEMPLATES, "languages", f"{code}.toml")


@cache
def english() -> Language:
    with open(language_path("en"), "rb") as file:
        contents = tomllib.load(file)
    words = {}
    for section, wordings in contents.items():
        if isinstance(wordings, dict):
            for name, wording in wordings.items():
                words[f"{section}.{name}"] = wording
    return Language(words)


def setting(name: str) -> Message:
    return English(f"{{@{name}}}")


def listed(items: Iterable[object], last_word: str = "and") -> Message:
    """Return the items as "a, b and c". `last_word` is "and" or "or"."""
    items = list(items)
    if len(items) < 2:
        return Joined(*items)
    return Message(f"list.{last_word}", first=Joined(*items[:-1], by=", "), last=items[-1])


def some_of(items: Iterable[object], most: int = 8) -> Message:
    """List the first `most` items, and say how many more there are."""
    items = list(items)
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], Message("list.more", count=len(items) - most)])


def choices_for(word: str, choices: Iterable[str]) -> str:
    """A suggestion, in English, for a word that is none of the choices."""
    choices = list(choices)
    guess = nearest(word, choices)
    offer = f"The choices are {listed(choices)}."
    return f"Did you mean {guess}? {offer}" if guess else offer
