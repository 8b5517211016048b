"""A workbook as it lies in the folder: what it holds, and which revision it came from."""

import hashlib
import os
import re
from functools import lru_cache
from typing import NamedTuple

from xrsoccer_paper.base import files
from xrsoccer_paper.spreadsheets.forms import (
    Form,
    PlayerRow,
    Stamp,
    TableRow,
    read_players_form,
    read_round_form,
)
from xrsoccer_paper.tournament.forms.revisions import UNSTAMPED, Revisions
from xrsoccer_paper.tournament.forms.rows import Names
from xrsoccer_paper.tournament.model import Draw

PLAYERS = "players.xlsx"
PLAYERS_DRAW = "players"  # What the list has in its stamp, since it belongs to no draw.

_MEGABYTES = 20

# The desk and the projector meet the same saved bytes at every step.
_players_form = lru_cache(maxsize=4)(read_players_form)
_round_form = lru_cache(maxsize=64)(read_round_form)


class Workbook(NamedTuple):
    name: str
    data: bytes

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:24]

    def players_form(self, known: frozenset[str]) -> Form[PlayerRow]:
        return _players_form(self.data, known)

    def round_form(self) -> Form[TableRow]:
        return _round_form(self.data)


def round_name(number: int) -> str:
    return f"round-{number}.xlsx"


def round_numbers(folder: str) -> list[int]:
    """The rounds that have a workbook in the folder."""
    with files.reading(folder):
        found = [
            re.fullmatch(r"round-([1-9][0-9]{0,3})\.xlsx", name) for name in os.listdir(folder)
        ]
    return sorted(int(match[1]) for match in found if match)


def open_workbook(folder: str, name: str) -> Workbook | None:
    """None if there is no such file."""
    path = os.path.join(folder, name)
    if not os.path.isfile(path):
        return None
    with files.reading(path), open(path, "rb") as file:
        return Workbook(name, files.read_at_most(file, _MEGABYTES))


def origin(workbook: Workbook, draw: Draw, names: Names, revisions: Revisions) -> Stamp:
    """Return the stamp of a saved round, or work one out if it has none.

    Such a file is taken for the `draw`'s, unless its bytes or its seats are those of another.
    """
    form = workbook.round_form()
    if form.stamp:
        return form.stamp
    if known := revisions.read_as(workbook.name, workbook.digest):
        return known.stamp
    seats = set(map(names.seats, form.rows))
    if seats != {table.players for table in draw.tables}:
        for other in revisions.draws_of(workbook.name):
            newest = revisions.newest(other)
            if newest and seats == set(map(names.seats, revisions.table_rows(newest.stamp))):
                return Stamp(other, UNSTAMPED)
    return Stamp(draw.id, UNSTAMPED)
