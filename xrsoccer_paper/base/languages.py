"""Language files, built in or a user's own, and the words that a template sets."""

import os
from contextlib import suppress
from typing import Any

from xrsoccer_paper.base import messages
from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import InputWarning, WrongCall
from xrsoccer_paper.base.messages import Language, choices_for, english, listed
from xrsoccer_paper.base.text import quoted, safe_line

LANGUAGES = ("en", "pl", "ru", "de", "es", "fr", "uk")
# The sections that [common] serves.
LAYOUTS = ("match", "plain", "pocket", "scoresheet", "rules", "strategy", "standings", "diagram")

_LONGEST_WORDING = 2000
_CARRY = "back only ahead nearest nearest_back ranks side middle right behind"
_FINDINGS = "missed_goal missed_forced_goal gave_goal_away gave_own_goal allowed_forced_goal"
_REFUSALS = "covers_line off_pitch too_short too_long"
# Sentences that figures share with the referee. Stored files may have them under [diagram].
_SHARED_WITH_DIAGRAMS = {
    **{side: f"player.{side}" for side in ("home", "away")},
    **{f"why_{name}": f"carry.{name}" for name in _CARRY.split()},
    **{name: f"review.{name}" for name in (*_FINDINGS.split(), "nothing_found")},
    **{f"refused_{name}": f"illegal.{name}" for name in _REFUSALS.split()},
    "ball_on": "state.ball_on",
}


def load_language(name: str) -> tuple[Language, list[InputWarning]]:
    """A built-in language by its code, or a user's by its path."""
    if name.lower() == "en":
        return english(), []
    is_built_in = name.lower() in LANGUAGES
    if not (is_built_in or os.path.exists(name)):
        advice = f"{choices_for(name, LANGUAGES)} Or give the path of a .toml file."
        raise WrongCall(f"There is no language {quoted(name, 80)}.", advice)
    file = TomlFile(messages.language_path(name.lower()) if is_built_in else name, "bad-template")
    file.check_format(1)
    plural, words = _plural_in(file), dict[str, str]()
    sections = dict.fromkeys([*LAYOUTS, *(key.partition(".")[0] for key in english().words)])
    file.check_keys("", file.values, sections)
    # The more general a section, the earlier it is read, so that the others stand over it.
    for section in sorted(file.values, key=lambda name: (name != "common", name != "diagram")):
        words |= words_in(file, section, section)
    return Language(words, plural, file=file.path), file.warnings


def words_in(file: TomlFile, table: str, section: str) -> dict[str, str]:
    """The wordings in a `table` of the file, checked against a `section` of the English ones."""
    given, meanings, words = file.values[table], _meanings(section), dict[str, str]()
    file.check_kind("", table, given, dict)
    file.check_keys(table, given, meanings)
    for name, wording in given.items():
        file.check_kind(table, name, wording, str)
        if len(wording) > _LONGEST_WORDING:
            raise file.fault(table, name, f"{name} is longer than {_LONGEST_WORDING:,} characters.")
        # Layouts differ in their fields, so a common word serves only those that it fits.
        used, models = fields_of(wording), meanings[name]
        fitting = [key for key, model in models.items() if used <= fields_of(model)]
        if not fitting:
            known = fields_of(next(iter(models.values())))
            cause = f"{name} has no field {quoted(f'{{{min(used - known)}}}')}."
            choices = listed(f"{{{field}}}" for field in sorted(known)) if known else "none"
            raise file.fault(table, name, cause, f"Its fields are: {choices}.")
        words |= dict.fromkeys(fitting, "\n".join(map(safe_line, wording.split("\n"))))
    return words


def fields_of(wording: str) -> set[str]:
    return {name for name, _ in messages.FIELD.findall(wording)}


def _meanings(section: str) -> dict[str, dict[str, str]]:
    """For each name that a section may hold: the keys that it sets, with their English words."""
    meanings: dict[str, dict[str, str]] = {}
    sources = (section, *LAYOUTS) if section == "common" else (section,)
    for key, wording in english().words.items():
        source, _, name = key.partition(".")
        if source in sources:
            meanings.setdefault(name, {})[key] = wording
        elif source == "common" and section in LAYOUTS:
            meanings.setdefault(name, {})[f"{section}.{name}"] = wording
    for name, key in _SHARED_WITH_DIAGRAMS.items() if "diagram" in sources else ():
        meanings.setdefault(name, {})[key] = english().words[key]
    return meanings


def _plural_in(file: TomlFile) -> str:
    plural: Any = file.values.pop("plural", english().plural)
    file.check_kind("", "plural", plural, str)
    with suppress(ValueError, ArithmeticError):
        if min(map(messages.plural_rule(plural), range(1000))) >= 0:
            return str(plural)
    advice = 'Write it as gettext does, such as "n != 1".'
    raise file.fault("", "plural", f"{quoted(plural)} is no rule for plural forms.", advice)
