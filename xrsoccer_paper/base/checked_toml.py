"""TOML files of users, with faults that name the line, the key and the choices."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, read_lines, too_large
from xrsoccer_paper.base.messages import choices_for
from xrsoccer_paper.base.text import clipped, quoted, uncapitalised

_KINDS: dict[type, str] = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list in square brackets",
    dict: "a [section]",
}
_MOST_MENDED_LINES = 200
_SECTION_HEADER = r"\s*+\[++\s*+(?P<name>[^\]\s]++)"
# tomllib tells the place of an error only in its sentence.
_TOMLLIB_ERROR = (
    r"(?s)(?P<reason>.*) \(at (?:line (?P<line>\d+), column (?P<column>\d+)|end of .*)\)"
)


def _read(path: str) -> list[Line]:
    lines = []
    size = 0
    with reading(path), open(path, "rb") as file:
        for line in read_lines(file):
            size += len(line.text) + 1
            if size > SIZE_LIMIT:
                raise too_large("file", Place(line.number))
            lines.append(line)
    return lines


class TomlFile:
    """A file's `values`, with checks whose faults point into its lines."""

    def __init__(self, path: str, code: str) -> None:
        """`code` is the code of this file's faults."""
        self.path = path
        self._code = code
        self._lines = _read(path)
        guessed = [line for line in self._lines if line.guessed]
        self.warnings = [guessed[0].encoding_warning("resave")] if guessed else []
        self.values = self._parsed()

    def check_format(self, known: int) -> None:
        """Take `format` out of the values, and refuse any but the `known` one."""
        given = self.values.pop("format", known)
        if str(given) != str(known):
            cause = f"This version of xrsoccer reads such files in format {known} only."
            raise self.fault("", "format", cause, f"Upgrade xrsoccer, or write format = {known}.")

    def place_of_value(self, key: str, text: str) -> Place | None:
        """Find where a string stands in the value of a top-level key."""
        start = self._place("", key)
        if start is None:
            return None
        for line in self._lines[start.line - 1 :]:
            if (at := line.plain.find(f'"{text}"')) >= 0:
                return line.place(at + 1, at + 1 + len(text))
        return start

    def check_keys(self, section: str, given: Iterable[str], known: Iterable[str]) -> None:
        known = list(known)
        for key in given:
            if key not in known:
                where = f" in [{section}]" if section else ""
                cause = f"There is no key {quoted(key)}{where}."
                raise self.fault(section, key, cause, choices_for(key, known))

    def check_kind(self, section: str, key: str, value: object, kind: type) -> None:
        is_whole_number = kind is float and type(value) is int
        if type(value) is not kind and not is_whole_number:
            shown = quoted(value) if isinstance(value, str) else _KINDS.get(type(value), "a date")
            raise self.fault(section, key, f"{key} must be {_KINDS[kind]}, not {shown}.")

    def fault(self, section: str, key: str, cause: str, advice: str = "") -> Fault:
        return Fault(self._code, cause, advice, place=self._place(section, key), file=self.path)

    def _parsed(self) -> dict[str, Any]:
        """A line that fails with look-alike characters is tried once more with plain ones."""
        texts = [line.text for line in self._lines]
        for _ in range(_MOST_MENDED_LINES):
            try:
                return tomllib.loads("\n".join(texts))
            except (ValueError, RecursionError) as error:
                fault = self._syntax_fault(error)
            if fault.place is None:
                break
            index = fault.place.line - 1
            if texts[index] == self._lines[index].plain:
                break
            texts[index] = self._lines[index].plain
        raise fault

    def _syntax_fault(self, error: Exception) -> Fault:
        reason = "a value is too long or too deeply nested"
        place = None
        if found := re.fullmatch(_TOMLLIB_ERROR, str(error)):
            if found["line"]:
                line = self._lines[int(found["line"]) - 1]
                column = int(found["column"])
            else:
                line = self._lines[-1]
                column = len(line.text) + 1
            place = Place(line.number, column, line.text)
            reason = clipped(uncapitalised(found["reason"]), 80)
        advice = 'Lines look like name = "text" or size = 0.9, with a full stop for decimals.'
        cause = f"This is not valid TOML: {reason}."
        return Fault(self._code, cause, advice, place=place, file=self.path)

    def _place(self, section: str, key: str) -> Place | None:
        """Find a key of a section. With no section, the key may be a section's own name."""
        current_section = ""
        for line in self._lines:
            header = re.match(_SECTION_HEADER, line.plain)
            if header:
                current_section = header["name"]
            written_key = line.plain.partition("=")[0].strip(" \t\"'")
            is_header = header and not section and current_section == key
            is_entry = current_section == section and written_key == key
            if is_header or is_entry:
                start = line.plain.find(key)
                return line.place(start, start + len(key))
        return None
