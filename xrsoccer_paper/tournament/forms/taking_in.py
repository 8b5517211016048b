"""Taking in what a person has changed in the workbooks.

Only the difference from a file's own revision is taken, so an old copy undoes nothing.
"""

import sqlite3
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.spreadsheets.forms import Stamp
from xrsoccer_paper.tournament.forms.list_changes import ListChanges
from xrsoccer_paper.tournament.forms.revisions import UNSTAMPED, Revision, Revisions
from xrsoccer_paper.tournament.forms.round_changes import RoundChanges
from xrsoccer_paper.tournament.forms.rows import Names, at_row, table_rows
from xrsoccer_paper.tournament.forms.workbook import (
    PLAYERS,
    PLAYERS_DRAW,
    Workbook,
    open_workbook,
    origin,
    round_name,
)
from xrsoccer_paper.tournament.model import Tournament


class TakenIn(NamedTuple):
    tournament: Tournament
    notices: list[Text]  # Of what has just happened.
    warnings: list[Text]  # Of what is amiss, which each step finds again.


def take_in(folder: str, database: sqlite3.Connection, tournament: Tournament) -> TakenIn:
    """Call it inside the step's transaction, before the step's own change. It raises no fault."""
    revisions = Revisions(database)
    notices: list[Text] = []
    warnings: list[Text] = []
    rounds = {round_name(draw.round): draw.round for draw in tournament.draws}
    for name in (PLAYERS, *rounds):
        try:
            workbook = open_workbook(folder, name)
            if workbook is None or revisions.written_as(name, workbook.digest):
                continue
            if name == PLAYERS:
                taken = _take_list(workbook, revisions, tournament)
            else:
                taken = _take_round(workbook, rounds[name], revisions, tournament)
            tournament = taken.tournament
            notices += taken.notices
            warnings += taken.warnings
        except Fault as fault:
            warnings.append(Message("workbook.unreadable", file=name, cause=fault.cause))
    return TakenIn(tournament, notices, warnings)


def _take_list(workbook: Workbook, revisions: Revisions, tournament: Tournament) -> TakenIn:
    form = workbook.players_form(Names(tournament.players).keys)
    stamp = Stamp(PLAYERS_DRAW, form.stamp.revision if form.stamp else UNSTAMPED)
    known = revisions.find(stamp)
    likeliest = known or revisions.newest(PLAYERS_DRAW)
    before = revisions.player_rows(likeliest.stamp) if likeliest else []
    changes = ListChanges(tournament)
    changes.recall(revisions.owners(stamp.revision), form.rows)
    rows = changes.take(before, form.rows)
    revisions.keep(Revision(PLAYERS, stamp, read=workbook.digest), rows)
    revisions.keep_owners(stamp.revision, changes.owners(rows))
    warnings = [at_row(PLAYERS, warning.line, warning.message) for warning in form.warnings]
    return TakenIn(changes.tournament, changes.notices, [*warnings, *changes.warnings])


def _take_round(
    workbook: Workbook, number: int, revisions: Revisions, tournament: Tournament
) -> TakenIn:
    draw = tournament.draws[number - 1]
    stamp = origin(workbook, draw, Names(tournament.players), revisions)
    if stamp.draw != draw.id:
        return TakenIn(tournament, [], [])  # The renewal moves it aside, and says so.
    if revisions.find(stamp):
        before = revisions.table_rows(stamp)
    else:  # Nothing tells what it once held, so its empty cells withdraw nothing.
        before = [row._replace(goals=None) for row in table_rows(tournament, draw)]
    form = workbook.round_form()
    changes = RoundChanges(tournament, number)
    rows = changes.take(before, form.rows)
    revisions.keep(Revision(workbook.name, stamp, read=workbook.digest), rows)
    warnings = [at_row(workbook.name, warning.line, warning.message) for warning in form.warnings]
    return TakenIn(changes.tournament, changes.notices, [*warnings, *changes.warnings])
