"""The game at a table of a tournament."""

import os
from dataclasses import asdict

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.tournament.changes import find_player
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.records import record_name


def table_game(
    folder: str, tournament: Tournament, round: int, table: int
) -> tuple[GameFile, Record]:
    """Until it has a move, a table's game follows the draw and the tournament's house rules."""
    file = GameFile(os.path.join(folder, record_name(round, table)))
    rules = tournament.settings.rules
    try:
        kept, _ = file.load(asdict(rules), None)
    except Fault:  # It may state house rules of its own.
        kept, _ = file.load({}, None)
    if kept.game.has_begun:
        _follow_renames(kept, tournament)
        return file, kept
    home, away = _seated(tournament, round, table)
    record = Record.new(rules)
    record.tags = kept.tags | {"Round": str(round), "Home": home, "Away": away}
    if resigned := kept.game.resigned:
        record.game.resign(resigned)
    return file, record


def _follow_renames(record: Record, tournament: Tournament) -> None:
    for tag in ("Home", "Away"):
        written = record.tags.get(tag, "")
        player = find_player(tournament, written)
        if player and written in player.former_names:
            record.tags[tag] = player.name


def _seated(tournament: Tournament, round: int, number: int) -> tuple[str, str]:
    names = {player.id: player.name for player in tournament.players}
    for draw in tournament.draws:
        for table in draw.tables:
            if draw.round == round and table.number == number and table.away is not None:
                return names[table.home], names[table.away]
    raise Fault("bad-table", Message("folder.no_game", round=round, table=number))
