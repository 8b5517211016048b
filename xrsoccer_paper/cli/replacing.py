"""Asking before a game is written over."""

import os
from collections.abc import Iterable

import click

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.words import harmless
from xrsoccer_paper.cli import console
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.replacing import holds_a_record, would_lose_something


def names_a_picture(path: str) -> bool:
    return os.path.splitext(path)[1].lower() in (".pdf", ".svg", ".png")


def clear_for_picture(path: str) -> None:
    with reading(path):
        at_risk = holds_a_record(path)
    if at_risk:
        _confirm(f"{harmless(path)} holds the record of a game.")


def clear_for_records(
    path: str, logs: Iterable[Log], rules: RuleOptions, encoding: str | None = None
) -> None:
    with reading(path):
        at_risk = would_lose_something(path, logs, rules, encoding)
    if at_risk:
        _confirm(f"{harmless(path)} holds another game, or something else that would be lost.")


def _confirm(risk: str) -> None:
    if not (console.is_interactive() and click.confirm(f"{risk} Replace it?", err=True)):
        mend = "It was left as it is. Choose another name, or add --force."
        raise Fault("would-replace", risk, mend)
