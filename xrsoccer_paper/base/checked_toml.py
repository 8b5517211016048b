"""TOML files of users, with faults that name the line, the key and the choices."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import SIZE_LIMIT, Line, read_lines, too_large
from xrsoccer_paper.base.messages import choices_for
from xrsoccer_paper.base.text import clipped, quoted

_KINDS: dict[type, str] = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list in square brackets",
    dict: "a [section]",
}


class TomlFile:
    def __init__(self, path: str, code: str) -> None:
        """`code` is the code of this file's faults."""
        self.path = path
        self._code = code
        self._lines: list[Line] = []
        with reading(path), open(path, "rb") as file:
            size = 0
            for line in read_lines(file):
                size += len(line.text) + 1
                if size > SIZE_LIMIT:
                    raise too_large("file", Place(line.number))
                self._lines.append(line)
        guessed = [line for line in self._lines if line.guessed]
        self.warnings = [guessed[0].encoding_warning("resave")] if guessed else []
        self.values = self._parsed()

    def check_format(self, known: int) -> None:
        if str(self.values.pop("format", known)) != str(known):
            cause = f"This version of xrsoccer reads such files in format {known} only."
            raise self.fault("", "format", cause, f"Upgrade xrsoccer, or write format = {known}.")

    def place_of_value(self, key: str, text: str) -> Place | None:
        """Where a string stands in the value of a top-level key."""
        start = self._place("", key)
        for line in self._lines[start.line - 1 :] if start else []:
            if (at := line.plain.find(f'"{text}"')) >= 0:
                return line.place(at + 1, at + 1 + len(text))
        return start

    def check_keys(self, section: str, table: Mapping[str, Any], known: Iterable[str]) -> None:
        known = list(known)
        for key in table:
            if key not in known:
                where = f" in [{section}]" if section else ""
                cause = f"There is no key {quoted(key)}{where}."
                raise self.fault(section, key, cause, choices_for(key, known))

    def check_kind(self, section: str, key: str, value: object, kind: type) -> None:
        if type(value) is not kind and (type(value), kind) != (int, float):
            shown = quoted(value) if isinstance(value, str) else _KINDS.get(type(value), "a date")
            raise self.fault(section, key, f"{key} must be {_KINDS[kind]}, not {shown}.")

    def fault(self, section: str, key: str, cause: str, advice: str = "") -> Fault:
        return Fault(self._code, cause, advice, place=self._place(section, key), file=self.path)

    def _parsed(self) -> dict[str, Any]:
        """A line that fails with look-alike characters is tried once more with plain ones."""
        texts = [line.text for line in self._lines]
        for _ in range(200):
            try:
                return tomllib.loads("\n".join(texts))
            except (ValueError, RecursionError) as error:
                fault = self._syntax_fault(error)
            if (
                not (place := fault.place)
                or texts[place.line - 1] == self._lines[place.line - 1].plain
            ):
                break
            texts[place.line - 1] = self._lines[place.line - 1].plain
        raise fault

    def _syntax_fault(self, error: Exception) -> Fault:
        found = re.fullmatch(r"(?s)(.*) \(at (?:line (\d+), column (\d+)|end of .*)\)", str(error))
        reason, place = "a value is too long or too deeply nested", None
        if found:
            line = self._lines[int(found[2]) - 1 if found[2] else -1]
            place = Place(line.number, int(found[3] or len(line.text) + 1), line.text)
            reason = clipped(found[1][:1].lower() + found[1][1:], 80)
        advice = 'Lines look like name = "text" or size = 0.9, with a full stop for decimals.'
        cause = f"This is not valid TOML: {reason}."
        return Fault(self._code, cause, advice, place=place, file=self.path)

    def _place(self, section: str, key: str) -> Place | None:
        current = ""
        for line in self._lines:
            header = re.match(r"\s*+\[++\s*+([^\]\s]++)", line.plain)
            current = header[1] if header else current
            start = line.plain.find(key)
            is_header = header and not section and current == key
            is_entry = current == section and line.plain.split("=")[0].strip(" \t\"'") == key
            if is_header or is_entry:
                return line.place(start, start + len(key))
        return None
