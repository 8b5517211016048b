"""Tables and results on the command line."""

import os
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

import click

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import MEGABYTE, reading
from xrsoccer_paper.base.messages import Joined, Message, some_of
from xrsoccer_paper.base.tables import Row, Table, is_workbook, read_table, without_side_files
from xrsoccer_paper.base.text import clipped_apart, quoted, safe_line
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.spreadsheets import lists, results
from xrsoccer_paper.spreadsheets.pairs import BYE
from xrsoccer_paper.spreadsheets.results import Result
from xrsoccer_paper.spreadsheets.round_file import ROUND_HEADER
from xrsoccer_paper.tournament.model import System
from xrsoccer_paper.tournament.single_rounds import stored_round
from xrsoccer_paper.tournament.standings import Standing, shown_tie_breaks, tie_breaks_in_words

read_options = options.together(options.columns, options.encoding, options.house_rules)


def table_in(path: str, encoding: str | None) -> Table:
    with source.opened(path) as file:
        return read_table(file, path, encoding)


def pairs_table_in(path: str, encoding: str | None) -> Table:
    """For a tournament's own round file, return the seats that its store has."""
    stored = stored_round(path)
    if stored is None:
        return table_in(path, encoding)
    lines = [ROUND_HEADER[:4]]
    for number, result in stored.items():
        lines.append([result.round, str(number), result.home, result.away or BYE])
    rows = [Row(number, cells, ", ".join(cells)) for number, cells in enumerate(lines, 1)]
    return Table(rows, delimiter="", warnings=[])


def warn_once(path: str, warnings: Iterable[InputWarning]) -> None:
    """Show each warning once, however often the file is read in this run."""
    shown = click.get_current_context().meta.setdefault("warnings shown", set())
    for warning in warnings:
        key = (os.path.realpath(path), repr(warning))
        if key not in shown:
            shown.add(key)
            console.show_warnings(path, [warning])


def players_in(path: str, columns: Sequence[str], encoding: str | None) -> list[str]:
    """Return the names, and say how the list was read."""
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
    """Return the games that count and the number of faulty ones. Show each fault and warning."""
    given = without_side_files(paths)
    distinct = {os.path.realpath(path): path for path in given}
    found = []
    faults = 0
    for path in distinct.values():
        for outcome in _results_in(path, columns, encoding, rules):
            if isinstance(outcome, Fault):
                console.show_fault(outcome)
                faults += 1
            else:
                found.append(outcome)
    if len(distinct) < len(given):
        console.warn(Message("results.file_twice"))
    counted, warnings = results.added_up(found)
    for warning in warnings:
        console.warn(warning)
    return counted, faults


def _results_in(
    path: str, columns: Sequence[str], encoding: str | None, rules: RuleOptions
) -> Iterable[Result | Fault]:
    if stored := stored_round(path):
        for warning in results.about_missing(stored.values()):
            console.warn(warning)
        return stored.values()
    with reading(path):
        table = None if _is_record(path) else table_in(path, encoding)
        typed = table and results.table_results(table, columns, Rules(**rules).goals)
    if not typed:
        return _results_of_games(path, table, encoding, rules)
    warn_once(path, typed.warnings)
    if typed.unused:
        console.say(Joined(safe_line(path), typed.account("results.read"), by=": "), err=True)
    return typed.found


def _is_record(path: str) -> bool:
    """Text that is too long for a table can only be an archive of games."""
    if path.lower().endswith(".xrs"):
        return True
    return not is_workbook(path) and os.path.getsize(path) > MEGABYTE


def _results_of_games(
    path: str, table: Table | None, encoding: str | None, rules: RuleOptions
) -> Iterator[Result | Fault]:
    """`table` is the same file, which may turn out to be a class list."""
    for _, game in source.Source((path,), None, None, encoding, rules, None).games():
        is_blank = not (game.record.game.has_begun or game.record.tags)
        if table and is_blank and lists.is_class_list(table):
            advice = Message("results.from_a_list")
            yield Fault("bad-table", Message("results.is_list"), advice, file=path)
            return
        warn_once(path, game.warnings)
        if game.fault:
            yield results.bare_result(game) or game.fault
        else:
            yield results.record_result(game.record)


def say_standings(
    rows: Sequence[Standing], system: System = "swiss", order: Message | None = None
) -> None:
    """Show the table and a legend of its tie-breaks, or `order` in the legend's place."""
    figures = ["won", "lost", "unfinished", *shown_tie_breaks(rows, system), "for", "against"]
    names = [normalize("NFC", row.name) for row in rows]
    lines: list[Sequence[object]] = [
        [Message(f"standings.{key}") for key in ("rank", "player", *figures)]
    ]
    for row, name in zip(rows, names, strict=True):
        numbers = [row.figures[key] for key in figures]
        lines.append([row.rank, clipped_apart(name, names, 30), *numbers])
    console.say_table(lines, names=[1])
    console.say_remarks([("", order or tie_breaks_in_words(rows, system))])
