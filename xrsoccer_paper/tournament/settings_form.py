"""`tournament.toml` as a form: edits to it are taken in, and it follows the store."""

import os

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Text
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.model import Settings, Tournament
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.tournament.settings import (
    FORMAT,
    SETTINGS,
    as_values,
    from_values,
    read_settings,
    settings_bytes,
)
from xrsoccer_paper.tournament.store import Store

_LAST_READING = "settings as last read"


def take_in(folder: str, store: Store, tournament: Tournament) -> tuple[Tournament, list[Text]]:
    """A file with a fault changes nothing, and is named."""
    if not os.path.lexists(os.path.join(folder, SETTINGS)):
        return tournament, []
    current = as_values(tournament.settings)
    before = store.note(_LAST_READING, current)
    try:
        values = as_values(read_settings(folder).settings)
        edits = {key: value for key, value in values.items() if value != before.get(key)}
        if edits:
            settings = from_values(current | edits)
            Printer(settings, folder)
            tournament = changes.change_settings(tournament, settings).tournament
    except Fault as fault:
        where = f"{SETTINGS}:{fault.place.line}:" if fault.place else f"{SETTINGS}:"
        other_file = "" if fault.file.endswith(SETTINGS) else fault.file
        return tournament, [Joined(where, Joined(other_file, fault.message, by=": "))]
    store.set_note(_LAST_READING, values)
    return tournament, []


def renew(folder: str, store: Store, settings: Settings) -> list[Text]:
    """Write the file if it is missing or behind. Returns the notice of a failed write."""
    path = os.path.join(folder, SETTINGS)
    if os.path.lexists(path) and not _is_behind(folder, store, settings):
        return []
    try:
        files.write_files({path: settings_bytes(settings)})
    except Fault as fault:
        return [fault.message]
    store.set_note(_LAST_READING, as_values(settings))
    return []


def _is_behind(folder: str, store: Store, settings: Settings) -> bool:
    """A file with an edit that has not been taken in is left for its author to mend."""
    try:
        file = read_settings(folder)
    except Fault:
        return False
    if as_values(file.settings) != store.note(_LAST_READING):
        return False
    return file.format != FORMAT or file.settings != settings
