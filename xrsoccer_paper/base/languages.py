"""Language files, built in or a user's own, and the words that a template sets."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress

from xrsoccer_paper.base import messages
from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault, InputWarning, WrongCall
from xrsoccer_paper.base.language_migration import former_keys, with_todays_fields
from xrsoccer_paper.base.lines import WESTERN_CODE_PAGE
from xrsoccer_paper.base.messages import Language, choices_for, english, listed
from xrsoccer_paper.base.text import quoted, safe_line

# Not in the language files, or a menu of languages would have to load them all.
OWN_NAMES = {
    "en": "English",
    "pl": "Polski",
    "ru": "Русский",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "uk": "Українська",
}
LANGUAGES = tuple(OWN_NAMES)
# The sections that [common] serves.
LAYOUTS = ("match", "plain", "pocket", "scoresheet", "rules", "strategy", "standings", "diagram")

_LONGEST_WORDING = 2000
_CODE_PAGES = {"pl": 1250, "ru": 1251, "uk": 1251}


def load_language(name: str) -> tuple[Language, list[InputWarning]]:
    """Load a built-in language by its code, or a user's by its path."""
    if name.lower() == "en":
        return english(), []
    is_built_in = name.lower() in LANGUAGES
    if not (is_built_in or os.path.exists(name)):
        advice = f"{choices_for(name, LANGUAGES)} Or give the path of a .toml file."
        raise WrongCall(f"There is no language {quoted(name, 80)}.", advice)
    path = messages.language_path(name.lower()) if is_built_in else name
    file = TomlFile(path, "bad-template")
    file.check_format(1)
    plural = _take_plural(file)
    return Language(_all_words(file), plural, file=file.path), file.warnings


def code_page_of(name: str) -> int:
    """Return the code page in which Windows saves text for the speakers of a language."""
    return _CODE_PAGES.get(name.lower(), WESTERN_CODE_PAGE)


def words_in(file: TomlFile, table: str, section: str) -> dict[str, str]:
    """Return the wordings in a `table` of the file, checked against a `section` of English."""
    given = file.values[table]
    file.check_kind("", table, given, dict)
    todays_names = _keys_by_name(section, english().words)
    former = former_keys()
    former_names = _keys_by_name(section, former)
    file.check_keys(table, [name for name in given if name not in former_names], todays_names)

    words: dict[str, str] = {}
    # Former names come first, so that today's stand over them.
    for name in sorted(given, key=lambda name: name not in former_names):
        renamed = (former[key] for key in former_names.get(name, []))
        keys = [*todays_names.get(name, []), *filter(None, renamed)]
        for key, wording in _checked_wordings(file, table, name, keys).items():
            words[_as_set_in(section, key)] = "\n".join(map(safe_line, wording.split("\n")))
    return words


def fields_of(wording: str) -> set[str]:
    return {name for name, _ in messages.FIELD.findall(wording)}


def _all_words(file: TomlFile) -> dict[str, str]:
    """Return the wordings of every section. One in its key's own section stands over any other."""
    former_sections = set(map(_section_of, former_keys()))
    sections = dict.fromkeys([*LAYOUTS, *map(_section_of, english().words)])
    file.check_keys("", [name for name in file.values if name not in former_sections], sections)
    in_own_section: dict[str, str] = {}
    from_elsewhere: dict[str, str] = {}
    for section in sorted(file.values, key=lambda name: name != "common"):
        for key, wording in words_in(file, section, section).items():
            if _section_of(key) == section:
                in_own_section[key] = wording
            else:
                from_elsewhere[key] = wording
    return from_elsewhere | in_own_section


def _section_of(key: str) -> str:
    return key.partition(".")[0]


def _keys_by_name(section: str, keys: Iterable[str]) -> dict[str, list[str]]:
    """Return the names that a section may hold, each with those of `keys` that it words."""
    sources = {section}
    if section == "common":
        sources.update(LAYOUTS)
    elif section in LAYOUTS:
        sources.add("common")
    prefixes = tuple(f"{source}." for source in sources)
    by_name: dict[str, list[str]] = {}
    for key in keys:
        if key.startswith(prefixes):
            by_name.setdefault(key.partition(".")[2], []).append(key)
    return by_name


def _as_set_in(section: str, key: str) -> str:
    """A common word that stands in a layout's section is set for that layout alone."""
    source, _, name = key.partition(".")
    if source == "common" and section in LAYOUTS:
        return f"{section}.{name}"
    return key


def _checked_wordings(file: TomlFile, table: str, name: str, keys: list[str]) -> dict[str, str]:
    """Return the wording of `name` for each of the `keys` that has all of its fields."""
    given = file.values[table][name]
    file.check_kind(table, name, given, str)
    if len(given) > _LONGEST_WORDING:
        raise file.fault(table, name, f"{name} is longer than {_LONGEST_WORDING:,} characters.")
    wordings = {}
    for key in keys:
        if (wording := with_todays_fields(key, given)) is not None:
            wordings[key] = wording
    # Layouts differ in their fields, so a common word serves only those that it fits.
    fitting = {
        key: wording
        for key, wording in wordings.items()
        if fields_of(wording) <= fields_of(english().words[key])
    }
    if wordings and not fitting:
        raise _unknown_field(file, table, name, wordings)
    return fitting


def _unknown_field(file: TomlFile, table: str, name: str, wordings: Mapping[str, str]) -> Fault:
    key, wording = next(iter(wordings.items()))
    known = fields_of(english().words[key])
    unknown = min(fields_of(wording) - known)
    cause = f"{name} has no field {quoted('{' + unknown + '}')}."
    choices = listed("{" + field + "}" for field in sorted(known)) if known else "none"
    return file.fault(table, name, cause, f"Its fields are: {choices}.")


def _take_plural(file: TomlFile) -> str:
    """Take the rule for plural forms out of the file's values, and return it."""
    plural: str = file.values.pop("plural", english().plural)
    file.check_kind("", "plural", plural, str)
    with suppress(ValueError, ArithmeticError):
        if min(map(messages.plural_rule(plural), range(1000))) >= 0:
            return plural
    advice = 'Write it as gettext does, such as "n != 1".'
    raise file.fault("", "plural", f"{quoted(plural)} is no rule for plural forms.", advice)
