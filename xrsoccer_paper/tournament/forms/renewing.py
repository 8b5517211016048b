"""Renewing the workbooks that are as we wrote them, and saying where the others are behind."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.spreadsheets.forms import PlayerRow, Stamp, TableRow, players_bytes, round_bytes
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament.forms.behind import list_behind, round_behind
from xrsoccer_paper.tournament.forms.revisions import Revision, Revisions
from xrsoccer_paper.tournament.forms.rows import Names, player_rows, table_rows, with_present_names
from xrsoccer_paper.tournament.forms.workbook import (
    PLAYERS,
    PLAYERS_DRAW,
    Workbook,
    open_workbook,
    origin,
    round_name,
    round_numbers,
)
from xrsoccer_paper.tournament.model import Draw, Tournament

Row = TypeVar("Row", PlayerRow, TableRow)


class _Replacement(NamedTuple):
    name: str
    old: bytes | None  # None if there is no such file.
    new: bytes | None  # None for a round that is no longer drawn.
    keeps_copy: bool = False
    is_unread: bool = False  # Whether the old file may hold something that was never taken in.


@dataclass
class Renewal:
    replacements: list[_Replacement] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)


def plan_renewal(folder: str, database: sqlite3.Connection, tournament: Tournament) -> Renewal:
    """Call it last in the step's transaction: a revision is stored before any file carries it."""
    planner = _Planner(folder, Revisions(database), tournament)
    # A file that cannot be read is left alone. `take_in` has reported it.
    with suppress(Fault):
        planner.plan_list()
    for draw in tournament.draws:
        with suppress(Fault):
            planner.plan_round(draw)
    for number in round_numbers(folder):
        if number > len(tournament.draws):
            with suppress(Fault):
                planner.plan_undrawn(number)
    if planner.renewal.warnings:
        planner.renewal.warnings.append(Message("workbook.delete_to_renew"))
    return planner.renewal


class Renewed(NamedTuple):
    written: list[str]  # Bare names.
    notices: list[Text]
    warnings: list[Text]


def renew(folder: str, renewal: Renewal) -> Renewed:
    """Call it after the commit."""
    written = []
    notices: list[Text] = []
    warnings = list(renewal.warnings)
    for name, old, new, keeps_copy, is_unread in renewal.replacements:
        path = os.path.join(folder, name)
        try:
            if keeps_copy:
                copy = files.keep_copy(path)
                if is_unread:
                    notices.append(Message("workbook.other_draw", file=name, copy=copy.name))
            if new is None:
                with files.as_fault(path):
                    os.remove(path)
            else:
                files.write_if_unchanged(path, new, old)
                written.append(name)
        except files.ChangedMeanwhile:
            continue  # Someone has just saved it, and the next step reads that.
        except Fault as fault:
            warnings.append(fault.message)
    return Renewed(written, notices, warnings)


class _Planner:
    def __init__(self, folder: str, revisions: Revisions, tournament: Tournament) -> None:
        self.renewal = Renewal()
        self._folder = folder
        self._revisions = revisions
        self._tournament = tournament
        self._names = Names(tournament.players)

    def plan_list(self) -> None:
        rows = player_rows(self._tournament)
        workbook = open_workbook(self._folder, PLAYERS)
        if workbook:
            ours = self._revisions.written_as(PLAYERS, workbook.digest)
            if ours and not ours.read and self._revisions.player_rows(ours.stamp) == rows:
                return
            if not ours or self._is_open(PLAYERS):
                shown = workbook.players_form(self._names.keys).rows
                self.renewal.warnings += list_behind(shown, self._tournament)
                return
        data = self._new_revision(PLAYERS, PLAYERS_DRAW, rows, players_bytes)
        owners = {key_of(player.name): player.id for player in self._tournament.players}
        self._revisions.keep_owners(self._revisions.newest_number(PLAYERS_DRAW), owners)
        old = workbook.data if workbook else None
        self.renewal.replacements.append(_Replacement(PLAYERS, old, data))

    def plan_round(self, draw: Draw) -> None:
        name = round_name(draw.round)
        rows = table_rows(self._tournament, draw)
        workbook = open_workbook(self._folder, name)
        if workbook is None:
            replacement = _Replacement(name, None, None)
        elif self._is_of_another_draw(workbook, draw):
            replacement = self._moving_aside(workbook)
        else:
            ours = self._revisions.written_as(name, workbook.digest)
            if ours and not ours.read and self._revisions.table_rows(ours.stamp) == rows:
                return
            if not ours or self._is_open(name):
                names = Names(self._tournament.players, draw.players)
                shown = with_present_names(workbook.round_form().rows, self._tournament, draw)
                self.renewal.warnings += round_behind(name, shown, rows, names)
                return
            replacement = _Replacement(name, workbook.data, None)
        data = self._new_revision(name, draw.id, rows, partial(round_bytes, draw.round))
        self.renewal.replacements.append(replacement._replace(new=data))

    def plan_undrawn(self, number: int) -> None:
        """A file that merely has the name of a later round is not ours to move."""
        workbook = open_workbook(self._folder, round_name(number))
        if workbook and self._revisions.draws_of(workbook.name):
            self.renewal.replacements.append(self._moving_aside(workbook))

    def _is_of_another_draw(self, workbook: Workbook, draw: Draw) -> bool:
        if self._revisions.newest(draw.id) is None:
            return True  # This draw has had no workbook yet.
        if ours := self._revisions.written_as(workbook.name, workbook.digest):
            return ours.stamp.draw != draw.id
        return origin(workbook, draw, self._names, self._revisions).draw != draw.id

    def _moving_aside(self, workbook: Workbook) -> _Replacement:
        name = workbook.name
        is_ours = self._revisions.written_as(name, workbook.digest)
        is_read = self._revisions.read_as(name, workbook.digest)
        is_unread = not (is_ours or is_read)
        return _Replacement(name, workbook.data, None, keeps_copy=True, is_unread=is_unread)

    def _is_open(self, name: str) -> bool:
        """Excel and LibreOffice leave these beside a file that they have open."""
        marks = (f"~${name}", f".~lock.{name}#")
        return any(os.path.exists(os.path.join(self._folder, mark)) for mark in marks)

    def _new_revision(
        self,
        name: str,
        draw: str,
        rows: Sequence[Row],
        as_bytes: Callable[[Sequence[Row], Stamp], bytes],
    ) -> bytes:
        stamp = Stamp(draw, self._revisions.newest_number(draw) + 1)
        workbook = Workbook(name, as_bytes(rows, stamp))
        self._revisions.keep(Revision(name, stamp, written=workbook.digest), rows)
        return workbook.data
