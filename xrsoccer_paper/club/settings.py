"""`tournament.toml`: what was chosen at the start."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, choices_for
from xrsoccer_paper.game.rules import HOUSE_RULES, Rules

SYSTEMS = ("swiss", "all-play-all", "knockout")
MOST_ROUNDS, LARGEST_FINAL = 999, 1000
_CHOICES = {"system": SYSTEMS, "rounds": range(MOST_ROUNDS + 1), "final": range(LARGEST_FINAL + 1)}


class Settings(NamedTuple):
    title: str = ""
    language: str = "en"
    paper: str = "a4"
    font: str = ""
    system: str = "swiss"
    rounds: int = 0  # Before the final. 0 is as many as the system needs.
    final: int = 0  # The players in it.
    seed: int = 0
    first_list: str = ""  # A fingerprint, by which the first command is known again.
    rules: Rules = Rules()

    def flat(self) -> dict[str, Any]:
        """With a key for each house rule, as in the file."""
        return {k: v for k, v in self._asdict().items() if k != "rules"} | asdict(self.rules)

    def changed(self, values: dict[str, Any]) -> "Settings":
        flat = self.flat() | values
        return Settings(rules=Rules(**{r.name: flat.pop(r.name) for r in HOUSE_RULES}), **flat)

    def as_toml(self) -> bytes:
        values = {"format": 1} | self.flat()
        lines = (f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in values.items())
        return "".join(lines).encode(errors="replace")


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """For the use of settings that nobody has just given: they come from this file."""
    try:
        yield
    except Fault as fault:
        cause = Joined(fault.file, fault.cause, by=": ") if fault.file else fault.cause
        raise Fault("bad-tournament", cause, Joined(*fault.suggestions), file=path) from fault


def read_settings(path: str) -> Settings:
    file, usual = TomlFile(path, "bad-tournament"), Settings().flat()
    if "format" not in file.values:
        cause = "This is no tournament's file: it lacks the line format = 1."
        raise file.fault("", "format", cause, "Put the line back, or choose another folder.")
    file.check_format(1)
    file.check_keys("", file.values, usual)
    allowed: dict[str, Any] = _CHOICES | {rule.name: rule.choices for rule in HOUSE_RULES}
    for key, value in file.values.items():
        file.check_kind("", key, value, type(usual[key]))
        if value not in (choices := allowed.get(key, [value])):
            span = f"It is from {choices[0]} to {choices[-1]}."
            advice = span if isinstance(choices, range) else choices_for(value, choices)
            raise file.fault("", key, f"{key} cannot be {value!r:.40}.", advice)
    return Settings().changed(file.values)
