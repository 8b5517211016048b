"""`tournament.toml`: what was chosen for a tournament, where a person can read and change it."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.base.messages import Joined, Language, Message, choices_for
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game.rules import HOUSE_RULES, Rules
from xrsoccer_paper.tournament.model import SYSTEMS, Settings

SETTINGS = "tournament.toml"
FROM_A_ZIP = ".from-a-zip"  # An empty file in the folder of a tournament that came in so.
FORMAT = 2
MOST_ROUNDS = 999
LARGEST_FINAL = 1000

_CHOICES: dict[str, Any] = {
    "system": SYSTEMS,
    "rounds": range(MOST_ROUNDS + 1),
    "final": range(LARGEST_FINAL + 1),
    **{rule.name: rule.choices for rule in HOUSE_RULES},
}


class SettingsFile(NamedTuple):
    format: int
    settings: Settings
    first_list: str  # Only in format 1: the fingerprint of the list that the tournament began with.


def as_values(settings: Settings) -> dict[str, Any]:
    """The settings by their keys in the file, where each house rule has its own."""
    values = asdict(settings)
    rules: dict[str, Any] = values.pop("rules")
    return values | rules


def from_values(values: Mapping[str, Any]) -> Settings:
    """A key that is left out has its usual value."""
    others = dict(values)
    rules = {rule.name: others.pop(rule.name, rule.default) for rule in HOUSE_RULES}
    return Settings(rules=Rules(**rules), **others)


def settings_bytes(settings: Settings) -> bytes:
    values = {"format": FORMAT} | as_values(settings)
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items()]
    return "".join(lines).encode(errors="replace")


def read_settings(folder: str) -> SettingsFile:
    file = TomlFile(os.path.join(folder, SETTINGS), "bad-tournament")
    if "format" not in file.values:
        cause = f"This is no tournament's file: it lacks the line format = {FORMAT}."
        raise file.fault("", "format", cause, "Put the line back, or choose another folder.")
    version = 1 if file.values["format"] == 1 else FORMAT
    file.check_format(version)
    first_list = str(file.values.pop("first_list", ""))
    usual = as_values(Settings())
    file.check_keys("", file.values, usual)
    for key, value in file.values.items():
        file.check_kind("", key, value, type(usual[key]))
        _check_choice(file, key, value)
    return SettingsFile(version, from_values(file.values), first_list)


def font_of(settings: Settings, folder: str | Path) -> str | None:
    """Its path may be relative to the folder, so that the two can move together."""
    if not settings.font:
        return None
    if _is_from_a_zip(folder):
        return _path_within(folder, settings.font)
    return os.path.join(folder, settings.font)


def language_of(settings: Settings, folder: str | Path) -> Language:
    name = settings.language
    if name.lower() not in LANGUAGES and _is_from_a_zip(folder):
        name = _path_within(folder, name)
    language, _ = load_language(name)
    return language


def _is_from_a_zip(folder: str | Path) -> bool:
    return os.path.exists(os.path.join(folder, FROM_A_ZIP))


def _path_within(folder: str | Path, name: str) -> str:
    """Someone else may have written the settings, so a path that leads out is not even tried."""
    path = Path(os.path.abspath(os.path.join(folder, name)))
    if not path.is_relative_to(os.path.abspath(folder)):
        raise Fault("bad-tournament", Message("keeping.file_outside", name=quoted(name, 80)))
    return str(path)


@contextmanager
def from_settings_file(folder: str) -> Iterator[None]:
    """Name the settings file in a fault, which comes of a font or a language that it names."""
    try:
        yield
    except Fault as fault:
        cause = Joined(fault.file, fault.cause, by=": ")
        path = os.path.join(folder, SETTINGS)
        raise Fault("bad-tournament", cause, Joined(*fault.suggestions), file=path) from fault


def _check_choice(file: TomlFile, key: str, value: Any) -> None:
    if key not in _CHOICES or value in _CHOICES[key]:
        return
    choices = _CHOICES[key]
    if isinstance(choices, range):
        advice = f"It is from {choices[0]} to {choices[-1]}."
    else:
        advice = choices_for(value, choices)
    raise file.fault("", key, f"{key} cannot be {value!r:.40}.", advice)
