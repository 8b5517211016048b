"""The scopes of games and walls. Each holds an identity, since a name can be used again."""

import io
import re
import secrets
from functools import lru_cache
from pathlib import Path

from werkzeug.exceptions import NotFound

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.club.folder import SETTINGS, Folder
from xrsoccer_paper.club.settings import read_settings
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.reader import GAME_MEGABYTES
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_games import ID_TAG, Seat, StoredGame, game_path, seat_of
from xrsoccer_paper.web.versions import fingerprint

_ID_BYTES = 6
# Searched for without reading the game, so that a link outlasts a mistake in the record.
_WRITTEN_ID = re.compile(rf"""\[\s*{ID_TAG}\W+([0-9a-f]{{{2 * _ID_BYTES}}})["']""", re.IGNORECASE)


def game_scope(game: str) -> str | None:
    """The scope of the game that has this name now. None if no link can lead to it."""
    try:
        identity = _identity_of_game(game_path(game))
    except (NotFound, Fault, OSError):
        return None
    return _scope("game", identity, game) if identity else None


def scope_to_share(game: str) -> str:
    """The game's scope. A record gets its identity with its first link."""
    path = game_path(game)
    with site().folder.lock(path):
        identity = _identity_of_game(path) or _give_identity(path)
    return _scope("game", identity, game)


def wall_scope(tournament: Path) -> str:
    return _scope("wall", _identity_in_tournament(tournament), tournament.name)


def _scope(kind: str, identity: str, name: str) -> str:
    """The name counts too, or a link would open every copy."""
    return f"{kind} {identity} {name}"


def _give_identity(path: Path) -> str:
    identity = secrets.token_hex(_ID_BYTES)
    stored = StoredGame(path)
    stored.session.record.tags[ID_TAG] = identity
    stored.save()
    return identity


def _identity_of_game(path: Path) -> str | None:
    if seat := seat_of(path):
        return _identity_in_tournament(path.parent, seat)
    with open(path, "rb") as file:
        data = read_at_most(file, 2 * GAME_MEGABYTES)  # UTF-16 takes double.
    for line in read_lines(io.BytesIO(data)):
        if found := _WRITTEN_ID.search(line.plain):
            return found[1]
    return None


def _identity_in_tournament(tournament: Path, seat: Seat | None = None) -> str:
    """What tells a tournament, or one of its tables, from a later one in the same place."""
    settings = read_settings(str(tournament / SETTINGS))
    players = None
    if seat:
        workbook = tournament / f"round-{seat.round}.xlsx"
        saved = workbook.stat().st_mtime_ns if workbook.exists() else None
        players = _players_by_table(tournament, seat.round, saved).get(seat.table)
    return fingerprint((settings.seed, settings.first_list, players))


@lru_cache(maxsize=16)
def _players_by_table(tournament: Path, round: int, _saved: int | None) -> dict[int, list[str]]:
    """Read once each time that the round is saved, since every phone asks every second."""
    tables = Folder(str(tournament), Rules()).typed(round, checks_names=False)
    return {table: sorted(map(key_of, seats.players)) for table, seats in tables.items()}
