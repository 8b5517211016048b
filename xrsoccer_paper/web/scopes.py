"""The scopes of games and walls. Each holds an identity, since a name can be used again."""

import io
import re
import secrets
from pathlib import Path

from werkzeug.exceptions import NotFound

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.records.reader import GAME_MEGABYTES
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.stored_games import ID_TAG, StoredGame, game_path
from xrsoccer_paper.web.stored_tournaments import Seating, seat_of, stored_tournament, table_state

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
    with TournamentFolder(str(tournament)).open_store() as store:
        return _scope("wall", store.identity, tournament.name)


def table_scope(game: str, seating: Seating) -> str:
    return _scope("game", _identity_of_table(seating), game)


def _scope(kind: str, identity: str, name: str) -> str:
    """The name counts too, or a link would open every copy."""
    return f"{kind} {identity} {name}"


def _give_identity(path: Path) -> str:
    identity = secrets.token_hex(_ID_BYTES)
    stored = StoredGame(path)
    stored.session.record.tags[ID_TAG] = identity
    stored.save()
    return identity


def _identity_of_table(seating: Seating) -> str:
    """The players count too, since seats may be changed by hand within one draw."""
    return f"{seating.draw} {seating.players}"


def _identity_of_game(path: Path) -> str | None:
    if seat := seat_of(path):
        table = table_state(stored_tournament(path.parent), seat)
        return _identity_of_table(table.seating) if table else None
    with open(path, "rb") as file:
        data = read_at_most(file, 2 * GAME_MEGABYTES)  # UTF-16 takes double.
    for line in read_lines(io.BytesIO(data)):
        if found := _WRITTEN_ID.search(line.plain):
            return found[1]
    return None
