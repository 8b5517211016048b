"""Tables and results on the command line."""

import os
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from xrsoccer_paper.base.files import MEGABYTE, reading
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import Table, is_workbook, read_table
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.cli import console, source
from xrsoccer_paper.club import results
from xrsoccer_paper.club.results import Result
from xrsoccer_paper.club.standings import COLUMNS
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.reports.as_json import Json


def table_in(path: str, encoding: str | None) -> Table:
    with source.opened(path) as file:
        return read_table(file, path, encoding)


def read_results(
    paths: Sequence[str], columns: Sequence[str], encoding: str | None, rules: RuleOptions
) -> tuple[list[Result], int]:
    """Shows every warning and faulty game, and returns how many of those were left out."""
    found, faults, warnings = list[Result](), 0, list[Message]()
    for path in {os.path.realpath(path): path for path in paths}.values():
        with reading(path):
            is_archive = not is_workbook(path) and os.path.getsize(path) > MEGABYTE
            is_record = is_archive or path.lower().endswith(".xrs")
            typed = None if is_record else results.table_results(table_in(path, encoding), columns)
        if typed:
            found += typed[0]
            console.show_warnings(path, typed[1])
            continue
        for _, game in source.Source((path,), None, None, encoding, rules, None).games():
            console.show_warnings(path, game.warnings)
            result = results.bare_result(game) if game.fault else results.record_result(game.record)
            if result:
                found.append(result)
            elif game.fault:
                console.show_fault(game.fault)
                faults += 1
    if len(set(map(os.path.realpath, paths))) < len(paths):
        warnings.append(Message("results.file_twice"))
    found = results.once_each(found, warnings)
    for warning in (*warnings, *results.warnings_about(found)):
        console.warn(warning)
    return found, faults


def say_standings(rows: Iterable[Json], *, ranked: bool = True) -> None:
    keys = ("rank", "player", *COLUMNS)[0 if ranked else 1 :]
    shown = (row | {"player": clipped(normalize("NFC", row["player"]), 30)} for row in rows)
    heads = [Message(f"standings.{key}") for key in keys]
    console.say_table([heads, *([row[key] for key in keys] for row in shown)], [int(ranked)])
