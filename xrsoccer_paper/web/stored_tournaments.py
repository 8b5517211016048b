"""The tournaments in the served folder, and how one of their tables stands."""

import re
from pathlib import Path
from typing import NamedTuple

from flask import abort

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.tournament import progress
from xrsoccer_paper.tournament.folder import TournamentFolder, is_tournament
from xrsoccer_paper.tournament.model import DrawId, Outcome, Source, Table, Tournament
from xrsoccer_paper.tournament.records import record_name
from xrsoccer_paper.tournament.settings import SETTINGS
from xrsoccer_paper.tournament.store import STORE
from xrsoccer_paper.web.folder import refuse_symlinks_in
from xrsoccer_paper.web.site import site

_SERVED_FOLDER = "-"  # Its name in addresses, if it is a tournament itself.
_FILE_OF_A_TABLE = re.compile(r"round-(?P<round>[1-9][0-9]{0,3})-table-(?P<table>[1-9][0-9]{0,3})")


class ListedTournament(NamedTuple):
    name: str  # In addresses.
    label: str


class Seat(NamedTuple):
    """Where a game is played in a tournament."""

    round: int
    table: int


class Seating(NamedTuple):
    """Which game a form or a link is for. A rename leaves it as it is."""

    draw: DrawId
    table: int
    players: str

    @classmethod
    def of(cls, draw: DrawId, table: Table) -> "Seating":
        return cls(draw, table.number, f"{table.home}-{table.away}")


class TableState(NamedTuple):
    """All that a table's page shows beside its record."""

    seating: Seating
    names: tuple[str, ...]
    entered_by: Source | None  # None while only the record speaks.
    entered: Outcome | None
    why_closed: Message | None


def listed_tournaments() -> list[ListedTournament]:
    folder = site().folder
    files = [*folder.find(f"*/{SETTINGS}"), *folder.find(f"*/{STORE}")]
    names = sorted({file.parent.name for file in files})
    listed = [ListedTournament(name, label=name) for name in names]
    if is_tournament(str(folder.root)):
        listed.insert(0, ListedTournament(_SERVED_FOLDER, label=folder.root.name))
    return listed


def tournament_path(name: str) -> Path:
    """Its folder. If there is no such tournament, the request ends with "not found"."""
    path = site().folder.path("" if name == _SERVED_FOLDER else name)
    if not is_tournament(str(path)):
        abort(404)
    refuse_symlinks_in(path)
    return path


def stored_tournament(path: Path) -> Tournament:
    """As the last step left it. Each revision is loaded once, since every phone asks so often."""
    refuse_symlinks_in(path)
    loaded = site().tournaments
    with TournamentFolder(str(path)).open_store() as store:
        revision = store.revision
        if path not in loaded or loaded[path][0] != revision:
            loaded[path] = (revision, store.load())
        _, tournament = loaded[path]
    return tournament


def game_at(name: str, seat: Seat) -> str:
    """The name that a table's game has in addresses."""
    stem = Path(record_name(seat.round, seat.table)).stem
    return stem if name == _SERVED_FOLDER else f"{name}/{stem}"


def seat_of(path: Path) -> Seat | None:
    found = _FILE_OF_A_TABLE.fullmatch(path.stem)
    if found and is_tournament(str(path.parent)):
        return Seat(round=int(found["round"]), table=int(found["table"]))
    return None


def table_state(tournament: Tournament, seat: Seat) -> TableState | None:
    """None if the tournament has no game there."""
    if seat.round > len(tournament.draws):
        return None
    draw = tournament.draws[seat.round - 1]
    table = next((table for table in draw.tables if table.number == seat.table), None)
    if table is None or table.away is None:
        return None
    is_entered = table.source in ("organiser", "report")
    return TableState(
        seating=Seating.of(draw.id, table),
        names=tuple(tournament.names[player] for player in table.players),
        entered_by=table.source if is_entered else None,
        entered=table.outcome if is_entered else None,
        why_closed=_why_closed(tournament, seat.round),
    )


def _why_closed(tournament: Tournament, round: int) -> Message | None:
    if round < len(tournament.draws):
        return Message("playing.closed")
    if progress.is_finished(tournament):
        return Message("playing.tournament_over")
    return None
