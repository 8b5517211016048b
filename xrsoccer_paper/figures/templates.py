"""Templates: the colours, sizes and wording of a sheet or a diagram.

A built-in template is also the schema of its layout: a user's file may set any of its keys, and
takes the rest from it. Its [words] stand over those that the language has for that layout.
"""

import os
import re
import tomllib
from collections.abc import Sequence
from copy import copy, deepcopy
from typing import Any

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import InputWarning, WrongCall
from xrsoccer_paper.base.languages import words_in
from xrsoccer_paper.base.messages import TEMPLATES, Language, Message, choices_for, english
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, Font, Pen, Weight

SHEETS = ("match", "plain", "pocket", "scoresheet", "rules", "strategy")
DIAGRAMS = ("diagram",)
FORMAT = 1
_COLOUR = "#([0-9a-fA-F]{3}){1,2}"  # Such as #6A2C91 or #639.


class Template:
    def __init__(self, values: dict[str, Any], typeface: Typeface, language: Language) -> None:
        self.layout: str = values["layout"]
        self.description: str = values["description"]
        self.colours: dict[str, str] = values["colours"]
        self.language = language
        self.typeface = copy(typeface)  # Templates in other languages may share the original.
        self.typeface.language = language.say(Message("diagram.language"))
        self.warnings: list[InputWarning] = []  # About a user's file.
        self.values = values

    def colour(self, key: str) -> str:
        return self.colours[key]

    def size(self, key: str) -> float:
        return float(self.values["sizes"][key])

    def changed(self, section: str, **values: object) -> "Template":
        """Returns a copy with other values for some keys of one section."""
        changed = self.values | {section: self.values[section] | values}
        return Template(changed, self.typeface, self.language)

    def shows(self, key: str) -> bool:
        return bool(self.values["show"][key])

    def pen(self, colour: str, width: float) -> Pen:
        return Pen(self.colour(colour), width)

    def font(
        self, key: str, colour: str = "ink", weight: Weight = "regular", scale: float = 1
    ) -> Font:
        return self.typeface.font(self.values["type"][key] * scale, self.colour(colour), weight)

    def word(self, name: str, /, **fields: object) -> str:
        """Returns the layout's own wording, or else the one that all layouts share."""
        key = f"{self.layout}.{name}"
        if key not in self.language.words and key not in english().words:
            key = f"common.{name}"
        return self.language.say(Message(key, **fields))


def built_in_path(name: str) -> str:
    return os.path.join(TEMPLATES, f"{name}.toml")


def load_template(
    name: str, layouts: Sequence[str], typeface: Typeface, language: Language
) -> Template:
    """Loads a built-in template by its name, or a user's by its path."""
    if name.lower() in layouts:
        return Template(_built_in(name.lower()), typeface, language)
    if not os.path.exists(name):
        advice = f"{choices_for(name, layouts)} Or give the path of a .toml file."
        raise WrongCall(f"There is no template {quoted(name, 80)}.", advice)
    return _users_template(name, layouts, typeface, language)


def _users_template(
    path: str, layouts: Sequence[str], typeface: Typeface, language: Language
) -> Template:
    """Loads a template's file. One that names no layout has the first of `layouts`."""
    file = TomlFile(path, "bad-template")
    file.check_format(FORMAT)
    layout = plain(str(file.values.pop("layout", layouts[0]))).lower()
    if layout not in layouts:
        cause = f"This command has no layout {quoted(layout)}."
        raise file.fault("", "layout", cause, choices_for(layout, layouts))
    defaults = _built_in(layout)
    file.check_keys("", file.values, [*defaults, "words"])
    if "words" in file.values:
        language = language.with_words(words_in(file, "words", layout))
        del file.values["words"]
    template = Template(_merged(file, defaults), typeface, language)
    template.warnings = file.warnings
    return template


def diagram_style(language: Language, typeface: Typeface | None = None) -> Template:
    return load_template(DIAGRAMS[0], DIAGRAMS, typeface or Typeface(), language)


def _built_in(name: str) -> dict[str, Any]:
    with open(built_in_path(name), "rb") as file:
        return tomllib.load(file)


def _merged(file: TomlFile, defaults: dict[str, Any]) -> dict[str, Any]:
    """Returns the defaults, with the file's checked values in place of those that it sets."""
    values = deepcopy(defaults)
    for section, given in file.values.items():
        file.check_kind("", section, given, type(defaults[section]))
        if not isinstance(given, dict):
            values[section] = given
            continue
        file.check_keys(section, given, defaults[section])
        for key, value in given.items():
            values[section][key] = _checked(file, section, key, value, defaults[section][key])
    return values


def _checked(file: TomlFile, section: str, key: str, value: Any, default: Any) -> Any:
    # Beyond these ranges, things on the page would run into each other.
    if section == "type":
        _check_range(file, section, key, value, least=SMALLEST_TYPE, most=1.5 * default, unit="pt")
    elif section == "sizes":
        _check_range(file, section, key, value, least=0.05, most=2 * default, unit="mm")
    else:
        file.check_kind(section, key, value, type(default))
    if section == "colours":
        return _six_digit_colour(file, key, value)
    return value


def _check_range(
    file: TomlFile, section: str, key: str, value: Any, *, least: float, most: float, unit: str
) -> None:
    file.check_kind(section, key, value, float)
    if not least <= value <= round(most, 2):
        raise file.fault(section, key, f"{key} must be from {least:g} to {most:g} {unit}.")


def _six_digit_colour(file: TomlFile, key: str, colour: str) -> str:
    if not re.fullmatch(_COLOUR, colour):
        advice = 'Write it as "#6A2C91": two hexadecimal digits each for red, green and blue.'
        raise file.fault("colours", key, f"{quoted(colour)} is not a colour.", advice)
    digits = colour.removeprefix("#")
    if len(digits) == 3:
        return "#" + "".join(2 * digit for digit in digits)
    return colour
