"""Templates: the colours, sizes and wording of a sheet or a diagram.

A built-in template is also the schema of its layout: a user's file may set any of its keys, and
takes the rest from it. Its [words] stand over those that the language has for that layout.
"""

import os
import re
import tomllib
from collections.abc import Sequence
from copy import copy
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


class Template:
    def __init__(self, values: dict[str, Any], typeface: Typeface, language: Language) -> None:
        self.layout: str = values["layout"]
        self.description: str = values["description"]
        self.colours: dict[str, str] = values["colours"]
        self.typeface, self.language = copy(typeface), language
        self.typeface.language = language.say(Message("diagram.language"))
        self.warnings: list[InputWarning] = []  # About a user's file.
        self._values = values

    def colour(self, key: str) -> str:
        return self.colours[key]

    def size(self, key: str) -> float:
        return float(self._values["sizes"][key])

    def changed(self, section: str, **values: object) -> "Template":
        changed = self._values | {section: self._values[section] | values}
        return Template(changed, self.typeface, self.language)

    def shows(self, key: str) -> bool:
        return bool(self._values["show"][key])

    def pen(self, colour: str, width: float) -> Pen:
        return Pen(self.colour(colour), width)

    def font(
        self, key: str, colour: str = "ink", weight: Weight = "regular", scale: float = 1
    ) -> Font:
        return self.typeface.font(self._values["type"][key] * scale, self.colour(colour), weight)

    def word(self, name: str, /, **fields: object) -> str:
        """The layout's own wording, or else the one that all layouts share."""
        key = f"{self.layout}.{name}"
        is_own = key in self.language.words or key in english().words
        return self.language.say(Message(key if is_own else f"common.{name}", **fields))


def built_in_path(name: str) -> str:
    return os.path.join(TEMPLATES, f"{name}.toml")


def load_template(
    name: str, layouts: Sequence[str], typeface: Typeface, language: Language
) -> Template:
    """A built-in template by its name, or a user's by its path. The first layout is the default."""
    if name.lower() in layouts:
        return Template(_built_in(name.lower()), typeface, language)
    if not os.path.exists(name):
        advice = f"{choices_for(name, layouts)} Or give the path of a .toml file."
        raise WrongCall(f"There is no template {quoted(name, 80)}.", advice)
    file = TomlFile(name, "bad-template")
    file.check_format(FORMAT)
    layout = plain(str(file.values.pop("layout", layouts[0]))).lower()
    if layout not in layouts:
        cause = f"This command has no layout {quoted(layout)}."
        raise file.fault("", "layout", cause, choices_for(layout, layouts))
    values = _built_in(layout)
    file.check_keys("", file.values, [*values, "words"])
    if "words" in file.values:
        language = language.with_words(words_in(file, "words", layout))
        del file.values["words"]
    template = Template(_merged(file, values), typeface, language)
    template.warnings = file.warnings
    return template


def diagram_style(language: Language, typeface: Typeface | None = None) -> Template:
    return load_template(DIAGRAMS[0], DIAGRAMS, typeface or Typeface(), language)


def _built_in(name: str) -> dict[str, Any]:
    with open(built_in_path(name), "rb") as file:
        return tomllib.load(file)


def _merged(file: TomlFile, values: dict[str, Any]) -> dict[str, Any]:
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
    return value
