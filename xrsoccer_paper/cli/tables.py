"""Tables and results on the command line."""

import os
from collections.abc import Iterable, Sequence
from unicodedata import normalize

import click

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import MEGABYTE, reading
from xrsoccer_paper.base.messages import Joined, Message, some_of
from xrsoccer_paper.base.tables import Table, is_workbook, read_table, without_side_files
from xrsoccer_paper.base.text import clipped_apart, quoted, safe_line
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.club.standings import COLUMNS
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets import lists, results
from xrsoccer_paper.spreadsheets.results import Result

read_options = options.together(options.columns, options.encoding, options.house_rules)


def table_in(path: str, encoding: str | None) -> Table:
    with source.opened(path) as file:
        return read_table(file, path, encoding)


def warn_once(path: str, warnings: Iterable[InputWarning]) -> None:
    """However often the file is read in this run."""
    shown = click.get_current_context().meta.setdefault("warnings shown", set())
    for warning in warnings:
        if (key := (os.path.realpath(path), repr(warning))) not in shown:
            shown.add(key)
            console.show_warnings(path, [warning])


def players_in(path: str, columns: Sequence[str], encoding: str | None) -> list[str]:
    """Says how the list was read."""
    with reading(path):
        if path.lower().endswith(".xrs"):
            raise Fault("bad-table", Message("class.is_games"), Message("class.first"))
        listed = lists.read_players(table_in(path, encoding), columns)
    warn_once(path, listed.warnings)
    names = Message("class.names", names=some_of(map(quoted, listed.found), 3))
    console.say(listed.account("class.read_from"), names, err=True)
    return listed.found


def read_results(
    paths: Sequence[str], columns: Sequence[str], encoding: str | None, rules: RuleOptions
) -> tuple[list[Result], int]:
    """Shows every warning and faulty game, and returns how many of those were left out."""
    found, faults, paths = list[Result](), 0, without_side_files(paths)
    for path in {os.path.realpath(path): path for path in paths}.values():
        with reading(path):
            is_archive = not is_workbook(path) and os.path.getsize(path) > MEGABYTE
            is_record = is_archive or path.lower().endswith(".xrs")
            table = None if is_record else table_in(path, encoding)
            typed = table and results.table_results(table, columns, Rules(**rules).goals)
        if typed:
            found += typed.found
            warn_once(path, typed.warnings)
            if typed.unused:
                account = typed.account("results.read")
                console.say(Joined(safe_line(path), account, by=": "), err=True)
            continue
        for _, game in source.Source((path,), None, None, encoding, rules, None).games():
            is_blank = not (game.record.game.has_begun or game.record.tags)
            if table and is_blank and lists.is_class_list(table):
                cause, advice = Message("results.is_list"), Message("results.from_a_list")
                console.show_fault(Fault("bad-table", cause, advice, file=path))
                faults += 1
                break
            warn_once(path, game.warnings)
            result = results.bare_result(game) if game.fault else results.record_result(game.record)
            if result:
                found.append(result)
            elif game.fault:
                console.show_fault(game.fault)
                faults += 1
    if len(set(map(os.path.realpath, paths))) < len(paths):
        console.warn(Message("results.file_twice"))
    found, warnings = results.added_up(found)
    for warning in warnings:
        console.warn(warning)
    return found, faults


def say_standings(rows: Iterable[Json], *, ranked: bool = True) -> None:
    keys = ("rank", "player", *COLUMNS)[0 if ranked else 1 :]
    shown = [row | {"player": normalize("NFC", row["player"])} for row in rows]
    names = [row["player"] for row in shown]
    for row in shown:
        row["player"] = clipped_apart(row["player"], names, 30)
    heads = [Message(f"standings.{key}") for key in keys]
    console.say_table([heads, *([row[key] for key in keys] for row in shown)], [int(ranked)])
