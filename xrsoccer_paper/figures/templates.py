"""Templates: the colours, sizes and wording of a sheet or a diagram.

A built-in template is also the schema of its layout: a user's file may set any of its keys, and
takes the rest from it.
"""

import os
import re
import tomllib
from collections.abc import Sequence
from contextlib import nullcontext
from importlib.resources import as_file, files
from importlib.resources.abc import Traversable
from typing import Any

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import InputWarning, WrongCall
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.messages import choices_for, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Font, Pen, Weight

SHEETS = ("match", "plain", "pocket", "scoresheet", "rules")
DIAGRAMS = ("diagram",)
LAYOUTS = (*SHEETS, *DIAGRAMS, "standings")
LANGUAGES = ("pl", "ru", "de", "es", "fr")
FORMAT = 1

_FIELD = r"\{([^{}]*)\}"
_LONGEST_WORDING = 2000


class Template:
    def __init__(self, values: dict[str, Any], typeface: Typeface) -> None:
        self.layout: str = values["layout"]
        self.description: str = values["description"]
        self.typeface = typeface
        self.warnings: list[tuple[str, list[InputWarning]]] = []  # By file.
        self._values = values

    def colour(self, key: str) -> str:
        return str(self._values["colours"][key])

    def adopt_colours(self, other: "Template") -> None:
        """For a diagram that stands on a sheet."""
        self._values["colours"] |= other._values["colours"]

    def size(self, key: str) -> float:
        return float(self._values["sizes"][key])

    def enlarged(self, key: str, times: float) -> "Template":
        sizes = self._values["sizes"] | {key: self.size(key) * times}
        return Template(self._values | {"sizes": sizes}, self.typeface)

    def shows(self, key: str) -> bool:
        return bool(self._values["show"][key])

    def hide(self, key: str) -> None:
        self._values["show"][key] = False

    def pen(self, colour: str, width: float) -> Pen:
        return Pen(self.colour(colour), width)

    def font(
        self, key: str, colour: str = "ink", weight: Weight = "regular", scale: float = 1
    ) -> Font:
        return self.typeface.font(self._values["type"][key] * scale, self.colour(colour), weight)

    def word(self, key: str, **fields: object) -> str:
        return re.sub(_FIELD, lambda field: str(fields[field[1]]), self._values["words"][key])


def built_in_path(name: str) -> Traversable:
    return files("xrsoccer_paper") / "templates" / f"{name}.toml"


def language_path(code: str) -> Traversable:
    return files("xrsoccer_paper") / "templates" / "languages" / f"{code}.toml"


def load_template(
    name: str, layouts: Sequence[str], typeface: Typeface, language: str = "en"
) -> Template:
    """A built-in template by its name, or a user's by its path. The first layout is the default.

    The user's words stand over the language's, and those over the English ones.
    """
    file, layout = None, name.lower()
    if layout not in layouts:
        if not os.path.exists(name):
            advice = f"{choices_for(name, layouts)} Or give the path of a .toml file."
            raise WrongCall(f"There is no template {quoted(name, 80)}.", advice)
        file = TomlFile(name, "bad-template")
        file.check_format(FORMAT)
        layout = plain(str(file.values.pop("layout", layouts[0]))).lower()
        if layout not in layouts:
            cause = f"This command has no layout {quoted(layout)}."
            raise file.fault("", "layout", cause, choices_for(layout, layouts))
    values = _merged(file, _built_in(layout)) if file else _built_in(layout)
    template = Template(values, typeface)
    template.warnings = [(name, file.warnings)] if file else []
    if language.lower() != "en":
        words, warnings = _translation(language, layout)
        values["words"] |= words | (file.values.get("words", {}) if file else {})
        template.warnings.append((language, warnings))
    return template


def _translation(language: str, layout: str) -> tuple[dict[str, str], list[InputWarning]]:
    """A language has a section for each layout, and `[common]` for the words that several share."""
    english = {name: _built_in(name)["words"] for name in LAYOUTS}
    english["common"] = {key: text for words in english.values() for key, text in words.items()}
    if language.lower() not in LANGUAGES and not os.path.exists(language):
        advice = f"{choices_for(language, ['en', *LANGUAGES])} Or give the path of a .toml file."
        raise WrongCall(f"There is no language {quoted(language, 80)}.", advice)
    with (
        as_file(language_path(language.lower()))
        if language.lower() in LANGUAGES
        else nullcontext(language) as path
    ):
        file = TomlFile(str(path), "bad-template")
    file.check_format(FORMAT)
    file.check_keys("", file.values, english)
    for section, words in file.values.items():
        file.check_kind("", section, words, dict)
        file.check_keys(section, words, english[section])
        for key, wording in words.items():
            file.check_kind(section, key, wording, str)
            # Layouts differ in their fields, so a common word is checked where it is used.
            if section != "common":
                _check_wording(file, section, key, wording, english[section][key])
            elif key in english[layout] and key not in file.values.get(layout, {}):
                _check_wording(file, section, key, wording, english[layout][key])
    words = file.values.get("common", {}) | file.values.get(layout, {})
    return {key: text for key, text in words.items() if key in english[layout]}, file.warnings


def diagram_style(typeface: Typeface) -> Template:
    return load_template(DIAGRAMS[0], DIAGRAMS, typeface)


def _built_in(name: str) -> dict[str, Any]:
    return tomllib.loads(built_in_path(name).read_text("utf-8"))


def _merged(file: TomlFile, values: dict[str, Any]) -> dict[str, Any]:
    file.check_keys("", file.values, values)
    for section, given in file.values.items():
        file.check_kind("", section, given, type(values[section]))
        if not isinstance(given, dict):
            values[section] = given
            continue
        file.check_keys(section, given, values[section])
        for key, value in given.items():
            values[section][key] = _checked(file, section, key, value, values[section][key])
    return values


def _checked(file: TomlFile, section: str, key: str, value: Any, default: Any) -> Any:
    is_number = section in ("sizes", "type")
    file.check_kind(section, key, value, float if is_number else type(default))
    if is_number:
        # Beyond these, things on the page would run into each other.
        least, most = (SMALLEST_TYPE, 1.5 * default) if section == "type" else (0.05, 2 * default)
        if not least <= value <= round(most, 2):
            unit = "pt" if section == "type" else "mm"
            raise file.fault(section, key, f"{key} must be from {least:g} to {most:g} {unit}.")
    elif section == "colours":
        if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", value):
            advice = 'Write it as "#6A2C91": two hexadecimal digits each for red, green and blue.'
            raise file.fault(section, key, f"{quoted(value)} is not a colour.", advice)
        return value if len(value) == 7 else "#" + "".join(2 * digit for digit in value[1:])
    elif section == "words":
        _check_wording(file, section, key, value, default)
    return value


def _check_wording(file: TomlFile, section: str, key: str, wording: str, english: str) -> None:
    fields = re.findall(_FIELD, english)
    if len(wording) > _LONGEST_WORDING:
        raise file.fault(section, key, f"{key} is longer than {_LONGEST_WORDING:,} characters.")
    for field in re.findall(_FIELD, wording):
        if field not in fields:
            known = listed(f"{{{name}}}" for name in fields) or "none"
            cause = f"{key} has no field {quoted(f'{{{field}}}')}."
            raise file.fault(section, key, cause, f"Its fields are: {known}.")
